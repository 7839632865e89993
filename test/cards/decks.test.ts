import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { BUILT_IN_CARDS, BUILT_IN_DECKS, findBuiltInCard, findBuiltInDeck } from '../../src/cards/index.js';
import { habitsOf } from '../../src/engine/index.js';
import type { CardDef } from '../../src/model/card.js';
import { idleIn } from '../../src/model/idle-in-deck.js';
import { supportOf } from '../../src/model/support.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { findListFile } from '../../src/table/decks/list-files.js';
import { freshGame } from '../support/scenario.js';

function cardsOf(name: string, players = 4) {
  return findBuiltInDeck(name)!
    .list(players)
    .flatMap(({ card, count }) => new Array<CardDef>(count).fill(card));
}

function spellsOf(name: string, players = 4) {
  return [...new Set(cardsOf(name, players).flatMap((card) => (card.token ? [] : [card.name])))];
}

/** Ten games of up to twelve Horde turns, in which the table takes every default and sweeps the board now and then. */
function pace(rules: string, deck: string) {
  const seen = { turns: 0, questions: 0, attacks: 0 };
  for (let seed = 1; seed <= 10; seed++) {
    const table = freshGame(rules, { deck: cardsOf(deck, 3), players: 3, stacked: false, life: 100_000, seed });
    let swept = 0;
    while (!table.result && (table.state.turn.hordeTurns < 12 || table.waiting !== 'turn')) {
      const { hordeTurns } = table.state.turn;
      if (table.question?.ask === 'hit') {
        seen.attacks++;
        table.take();
      } else if (table.question) {
        seen.questions++;
        table.next();
      } else if (table.waiting === 'blocks') {
        seen.attacks++;
        table.take();
      } else if (table.waiting === 'turn' && hordeTurns >= swept + 4) {
        swept = hordeTurns;
        table.wipe({ how: 'destroy' });
      } else table.next();
    }
    seen.turns += table.state.turn.hordeTurns;
  }
  return seen;
}

/** A list file is checked in test/decks/list-files.test.ts. */
const CODED = RULE_SETS.filter(({ deck }) => !findListFile(deck));

describe.each(CODED)('the deck of $id', (set) => {
  const { id, deck, players } = set;

  test('attacks on most turns, and asks under one question a turn', () => {
    const { turns, questions, attacks } = pace(id, deck);
    expect(attacks).toBeGreaterThan(turns / 2);
    expect(questions).toBeLessThan(turns);
  }, 60_000);

  // A challenge deck's list is its publisher's.
  const ours = test.skipIf(cardsOf(deck).every(({ challenge }) => challenge));

  ours.each([players.min, players.max])('has at least 20 different spells for %i players', (count) => {
    expect(spellsOf(deck, count).length).toBeGreaterThanOrEqual(20);
  });

  ours.each([players.min, players.max])('has a legendary creature for %i players', (count) => {
    expect(cardsOf(deck, count).some(({ legendary, types }) => legendary && types.includes('creature'))).toBe(true);
  });

  test.each([players.min, players.max])('has no idle card for %i players', (count) => {
    const cards = cardsOf(deck, count);
    const habits = habitsOf(set);
    const whyIdle = idleIn(
      cards.map((card) => ({ card })),
      habits,
    );
    expect(cards.filter((card) => supportOf(card, habits) !== 'auto' || whyIdle(card))).toEqual([]);
  });

  test('has a short summary, and lists each card once', () => {
    const found = findBuiltInDeck(deck)!;
    const cards = found.list(players.max).map(({ card }) => card);
    expect(found.summary).toMatch(/^.{1,100}$/);
    expect(new Set(cards).size).toBe(cards.length);
  });
});

test('every built-in deck belongs to a rule set', () => {
  expect(BUILT_IN_DECKS.map(({ name }) => name).sort()).toEqual(CODED.map(({ deck }) => deck).sort());
});

test('zombies is 100 cards, 60 of them tokens, with at least 25 different spells', () => {
  expect(cardsOf('zombies')).toHaveLength(100);
  expect(cardsOf('zombies').filter(({ token }) => token)).toHaveLength(60);
  expect(spellsOf('zombies').length).toBeGreaterThanOrEqual(25);
});

test('undead is 200 cards', () => {
  expect(cardsOf('undead')).toHaveLength(200);
});

test('artifacts is 30 tokens and 20 spells for one player', () => {
  expect(cardsOf('artifacts', 1)).toHaveLength(50);
  expect(cardsOf('artifacts', 1).filter(({ token }) => token)).toHaveLength(30);
});

test.each([2, 3, 4])('for %i players artifacts has twice the tokens, and 15 more artifact creatures', (players) => {
  const alone = cardsOf('artifacts', 1);
  const added = alone.reduce((rest, card) => rest.toSpliced(rest.indexOf(card), 1), cardsOf('artifacts', players));
  const spells = added.filter(({ token }) => !token);
  expect(added.filter(({ token }) => token)).toEqual(alone.filter(({ token }) => token));
  expect(spells.map(({ types }) => types)).toEqual(new Array(15).fill(['artifact', 'creature']));
});

test.each([
  ['Zombie', 2, []],
  ['Goblin', 1, []],
  ['Construct', 0, []],
  ['Golem', 3, []],
  ['Servo', 1, []],
  ['Thopter', 1, ['flying']],
  ['Phyrexian Wurm', 3, ['deathtouch']],
  ['Treasure', undefined, []],
])('the bare name %s means the token that lists have always meant by it', (name, power, keywords) => {
  const found = findBuiltInCard(name);
  expect([found?.token, found?.power, found?.keywords]).toEqual([true, power, keywords]);
});

test.each([
  ['goblins', 72, 88],
  ['wilds', 54, 66],
  ['lich', 60, Infinity],
])('%s has from %d to %d cards', (name, least, most) => {
  expect(cardsOf(name).length).toBeGreaterThanOrEqual(least);
  expect(cardsOf(name).length).toBeLessThanOrEqual(most);
});

test.each(
  Object.entries({
    zombies: [
      'Bad Moon',
      'Death Baron',
      'Grave Titan',
      'Army of the Damned',
      'Vengeful Dead',
      'Noxious Ghoul',
      'Soulless One',
      'Plague Wind',
      'Josu Vess, Lich Knight',
    ],
    undead: [
      'Boneknitter',
      'Graveborn Muse',
      'Shambling Ghoul',
      'Living Death',
      'Rise of the Dark Realms',
      'Gravecrawler',
      'Moan of the Unhallowed',
      'Army of the Damned',
      'Noxious Ghoul',
      'Vengeful Dead',
      'Mikaeus, the Unhallowed',
    ],
    artifacts: ['Wurmcoil Engine', 'Nullstone Gargoyle', 'Tempered Steel', 'Darksteel Forge', 'Urza, Chief Artificer'],
    goblins: ['Muxus, Goblin Grandee', 'Goblin Piledriver', 'Siege-Gang Commander'],
    wilds: [
      'Prey Upon',
      'Territorial Allosaurus',
      'Gnarlid Colony',
      'Yew Spirit',
      'Ivy Elemental',
      'Ghalta, Primal Hunger',
      'Craterhoof Behemoth',
    ],
    lich: [
      'Essence Drain',
      'Festering Goblin',
      'Child of Night',
      'Undead Servant',
      'Necromantic Summons',
      'Miasmic Mummy',
      'Delirium Skeins',
      'Disentomb',
      'Corpse Churn',
      'Soul Salvage',
      "Demon's Horn",
      "Kraken's Eye",
    ],
  }),
)('%s has its signature cards', (name, cards) => {
  expect(spellsOf(name)).toEqual(expect.arrayContaining(cards));
});

test('every built-in card is named in a scenario test', () => {
  const tests = readdirSync(import.meta.dirname, { recursive: true, encoding: 'utf8' })
    .filter((file) => file.endsWith('.test.ts') && file !== 'decks.test.ts')
    .map((file) => readFileSync(join(import.meta.dirname, file), 'utf8'))
    .join('\n');
  expect(BUILT_IN_CARDS.map(({ name }) => name).filter((name) => !tests.includes(name))).toEqual([]);
});
