import { readdirSync, readFileSync } from 'node:fs';
import { beforeAll, describe, expect, test } from 'vitest';
import { findBuiltInCard } from '../../src/cards/index.js';
import { applyMove, habitsOf, type Game } from '../../src/engine/index.js';
import type { CardDef } from '../../src/model/card.js';
import type { Move } from '../../src/model/move.js';
import { matters, supportOf } from '../../src/model/support.js';
import { compileCard } from '../../src/oracle/index.js';
import { findRuleSet, startGame } from '../../src/rulesets/index.js';
import { encode } from '../../src/store/codec.js';
import { describeCard, logLines } from '../../src/view/index.js';
import { cardsOf } from '../support/scenario.js';
import { hasSharedData, sharedDataPath } from '../support/shared-data.js';
import { catalogue } from './catalogue.js';

const classic = findRuleSet('classic')!;
const isAuto = (card: CardDef) => supportOf(card, habitsOf(classic)) === 'auto';
const share = (cards: CardDef[]) => cards.filter(isAuto).length / cards.length;
const BROKEN_WORDS = /undefined|NaN|\[object|~/;

/** Casts the card behind a Zombie, attacks, plays another turn, and then destroys everything. */
function play(card: CardDef, rules = classic): Game {
  const list = cardsOf(['Zombie', card, '12 Filler', '3 Walking Corpse', '12 Filler']);
  const deck = { name: 'trial', entries: list.map((each) => ({ card: each, count: 1 })) };
  const { game } = startGame(rules, {
    deck,
    players: 2,
    seed: 1,
    stacked: true,
    setupTurns: 1,
    life: 500,
    findCard: findBuiltInCard,
  });
  const { state } = game;
  state.zones.graveyard.push(
    ...cardsOf(['2 Walking Corpse']).map((each) => ({ id: game.tick(), def: game.indexOf(each) })),
  );
  const make = (move: Move) => {
    const events = applyMove(game, move);
    if (!events.some(({ type }) => type === 'instruction')) return;
    const told = JSON.stringify(logLines({ game, seats: ['Ann', 'Bob'] }, events));
    if (BROKEN_WORDS.test(told)) throw new Error(told);
  };
  const untilPlayersTurn = () => {
    for (let moves = 0; state.prompt.kind !== 'turn' && state.prompt.kind !== 'over'; moves++) {
      if (moves > 200) throw new Error('It never gives the turn back.');
      make({ type: state.prompt.kind === 'blocks' ? 'take' : 'next' });
    }
  };
  for (const move of [{ type: 'next' }, { type: 'next' }, { type: 'wipe', how: 'destroy' }] as const) {
    untilPlayersTurn();
    const empty =
      move.type === 'wipe' && !state.zones.battlefield.some((each) => game.defOf(each).types.includes('creature'));
    if (!state.result && !empty) make(move);
  }
  untilPlayersTurn();
  return game;
}

function faultsOf(cards: CardDef[], trial: (card: CardDef) => void) {
  return cards.flatMap((card) => {
    try {
      trial(card);
      return [];
    } catch (error) {
      return [`${card.name}: ${String(error)}`];
    }
  });
}

describe.skipIf(!hasSharedData)('the whole catalogue', { timeout: 900_000 }, () => {
  let all: CardDef[] = [];
  let cards: CardDef[] = [];
  beforeAll(() => {
    all = catalogue().map(compileCard);
    cards = all.filter(({ token, types }) => !token && types.length > 0);
  }, 300_000);

  test('three in four creature cards are run in full', () => {
    expect(share(cards.filter(({ types }) => types.includes('creature')))).toBeGreaterThanOrEqual(0.78);
  });

  test('nineteen in twenty nontoken cards of the public lists are run in full', () => {
    const named = new Map(cards.flatMap((card) => [card.name, card.name.split(' // ')[0]].map((name) => [name, card])));
    const folder = sharedDataPath('decks', 'clean');
    const copies = readdirSync(folder)
      .flatMap((file) => readFileSync(`${folder}/${file}`, 'utf8').split('\n'))
      .flatMap((line) => {
        const [, count, name] = /^(\d+) (.+)$/.exec(line.trim()) ?? [];
        return named.has(name) ? new Array<CardDef>(Number(count)).fill(named.get(name)!) : [];
      });
    expect(share(copies)).toBeGreaterThanOrEqual(0.95);
  });

  test('every card can be saved, and every one that is run in full can be described', () => {
    const { setup } = play(findBuiltInCard('Zombie')!);
    expect(() => encode('setup', { ...setup, cards: all })).not.toThrow();
    expect(
      all
        .filter(isAuto)
        .flatMap((card) => describeCard({ ...card, abilities: card.abilities.filter(({ kind }) => kind !== 'unread') }))
        .filter((line) => BROKEN_WORDS.test(line)),
    ).toEqual([]);
  });

  test('every card that is run in full can be cast, attack and die', () => {
    expect(faultsOf(all.filter(isAuto), play)).toEqual([]);
  });

  test('so can those whose activated abilities are used', () => {
    const lich = findRuleSet('lich')!;
    const habits = habitsOf(lich);
    const active = cards.filter(
      (card) =>
        supportOf(card, habits) === 'auto' &&
        card.abilities.some((each) => each.kind === 'activated' && matters(each, habits)),
    );
    expect(faultsOf(active, (card) => play(card, lich))).toEqual([]);
  });
});
