import type { CardDef } from '../../model/card.js';
import { sidesOf, type ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { Refusal } from '../../model/refusal.js';
import type { Permanent } from '../../model/state.js';
import { askCreatures } from '../ask.js';
import type { ZoneMove } from '../change.js';
import type { Game } from '../game.js';
import { creaturesOf, scopeOf } from '../layers.js';
import { amountOf } from '../matching.js';
import { creations, moveCards, propose } from '../propose.js';
import { printedTraits } from '../traits.js';
import { subjectsOf } from './objects.js';
import { instruct } from './players.js';

type Reanimation = Extract<ObjectEffect, { do: 'reanimate' }>;

const FORM = 'such as "Serra Angel 4/4 flying"';

function askForTheirs(game: Game, { self }: Context, all: boolean, ours: readonly Permanent[]): CardDef[] {
  const { name } = game.defOf(self);
  if (all)
    return askCreatures(
      game,
      `${name} takes the creature cards in your graveyards. List them, one a line, ${FORM}.`,
      self.def,
    );
  const [rival] = ours.map((card) => printedTraits(game.defOf(card)));
  const bar = rival ? `beats its ${rival.name} (mana value ${rival.manaValue})` : 'is there';
  const text =
    `${name} takes the creature card with the highest mana value from any graveyard. ` +
    `If one of yours ${bar}, describe it, ${FORM}.`;
  const described = askCreatures(game, text, self.def);
  if (described.length > 1) throw new Refusal(`${name} takes one creature. Describe only that one.`);
  return described;
}

/** Returns false when it needed a target and no graveyard had one. */
export function reanimate(game: Game, context: Context, effect: Reanimation): boolean {
  const { what, under, tapped } = effect;
  const found = subjectsOf(game, context, effect);
  const { theirs } = sidesOf(effect);
  const all = what.pick === 'each';
  const taken = theirs && under === 'you' ? askForTheirs(game, context, all, found.cards) : [];
  const ours = found.zone === 'graveyard' && (all || taken.length === 0) ? found.cards : [];

  const count = effect.counters ? amountOf(scopeOf(game, context), effect.counters.count) : 0;
  const counters = effect.counters && count > 0 ? { [effect.counters.counter]: count } : undefined;
  const how = { cause: 'reanimate', by: 'horde', source: context.self.def, tapped, counters } as const;
  const moves = [
    ...ours.map((card): ZoneMove => ({ ...how, card, from: 'graveyard', to: 'battlefield' })),
    ...taken.flatMap((card) => creations(game, game.indexOf(card), 1, { ...how, origin: 'taken' })),
  ];
  if (theirs && under === 'owner') instruct(game, context, effect);
  context.it = propose(game, { kind: 'move', moves }).map((card) => ({ ...card }));
  context.result = moves.length;
  return moves.length > 0 || what.pick !== 'target' || what.optional === true;
}

/** The dead are set aside first, so those that die to it stay dead. */
export function swapDead(game: Game, context: Context): void {
  const how = { by: 'horde', source: context.self.def } as const;
  const dead = game.state.zones.graveyard.filter((card) => game.defOf(card).types.includes('creature'));
  instruct(game, context, { do: 'swap-dead' });
  const aside = new Set(moveCards(game, dead, { ...how, from: 'graveyard', to: 'exile', cause: 'exile' }));
  moveCards(game, creaturesOf(game), { ...how, from: 'battlefield', to: 'graveyard', cause: 'sacrifice' });
  const returning = game.state.zones.exile.filter((card) => aside.has(card));
  moveCards(game, returning, { ...how, from: 'exile', to: 'battlefield', cause: 'reanimate' });
}
