import type { CardDef } from '../../model/card.js';
import { PLUS_ONE, type CreateEffect, type Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/state.js';
import { choose } from '../choose.js';
import type { Game } from '../game.js';
import { creaturesOf, scopeOf, traitsOf } from '../layers.js';
import { amountOf, matches } from '../matching.js';
import { alter } from '../permanents.js';
import { creations, create, propose } from '../propose.js';
import { fireForHorde } from '../triggers.js';
import { candidatesOf } from './objects.js';

function remember(context: Context, cards: readonly Permanent[]): void {
  context.it = cards.map((card) => ({ ...card }));
  context.result = cards.length;
}

function makeEach(
  game: Game,
  context: Context,
  cards: readonly CardDef[],
  effect: Omit<CreateEffect, 'do' | 'token'>,
): void {
  const count = amountOf(scopeOf(game, context), effect.count);
  const attacking = effect.attacking && game.state.agenda.some((frame) => frame.do === 'blocks');
  const how = {
    by: 'horde',
    source: context.self.def,
    tapped: effect.tapped,
    attacking,
    origin: effect.taken ? 'taken' : 'made',
  } as const;
  const copies = new Map<CardDef, number>();
  for (const card of cards) copies.set(card, (copies.get(card) ?? 0) + count);
  const moves = [...copies].flatMap(([card, total]) =>
    creations(game, game.indexOf(effect.taken ? card : { ...card, token: true }), total, how),
  );
  remember(context, propose(game, { kind: 'move', moves }));
}

export function createTokens(game: Game, context: Context, effect: CreateEffect): void {
  makeEach(game, context, [effect.token], effect);
}

/** A copy is of the printed card, even one that has left. */
export function copy(game: Game, context: Context, effect: Extract<Effect, { do: 'copy' }>): void {
  const { of } = effect;
  const seen = of.pick === 'self' ? [context.self] : (context.it ?? []);
  const { zone, cards } = 'group' in of ? candidatesOf(game, context, of) : { zone: undefined, cards: seen };
  const originals =
    of.pick === 'target' || of.pick === 'one'
      ? choose(game, cards, of.count ?? 1, zone === 'graveyard' ? 'recover' : 'help')
      : cards;
  makeEach(
    game,
    context,
    originals.map((card) => game.defOf(card)),
    effect,
  );
}

export function amass(game: Game, context: Context, { subtype, count }: Extract<Effect, { do: 'amass' }>): void {
  const source = context.self.def;
  const counters = amountOf(scopeOf(game, context), count);
  const armies = creaturesOf(game).filter((card) =>
    matches({ is: 'subtype', subtype: 'Army' }, card, traitsOf(game, card)),
  );
  const subtypes = [subtype, 'Army'];
  const token: CardDef = {
    name: subtypes.join(' '),
    cost: '',
    types: ['creature'],
    subtypes,
    colors: ['B'],
    power: 0,
    toughness: 0,
    token: true,
    keywords: [],
    abilities: [],
  };
  const army =
    armies.length > 0
      ? choose(game, armies, 1, 'counters')
      : create(game, game.indexOf(token), 1, { by: 'horde', source }).slice(0, 1);
  for (const card of army) {
    if (!traitsOf(game, card).subtypes.includes(subtype)) card.also = [...(card.also ?? []), subtype];
  }
  game.touch();
  if (counters > 0) alter(game, army, { kind: 'counters', counter: PLUS_ONE, count: counters }, source);
  remember(context, army);
}

const RING_LEVELS = 4;

export function tempt(game: Game): void {
  const [bearer] = choose(game, creaturesOf(game), 1, 'help');
  const level = Math.min(RING_LEVELS, (game.state.counters.ring ?? 0) + 1);
  game.state.counters.ring = level;
  for (const card of game.state.zones.battlefield) delete card.bearer;
  if (bearer) bearer.bearer = true;
  game.touch();
  game.note(
    `The Ring tempts the Horde (${level} of ${RING_LEVELS})${bearer ? `, and ${game.defOf(bearer).name} bears it` : ''}.`,
  );
  fireForHorde(game, 'tempted');
}
