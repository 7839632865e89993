import type { DigEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Game } from '../game.js';
import { scopeOf } from '../layers.js';
import { amountOf, matches } from '../matching.js';
import { moveCards, propose } from '../propose.js';
import { sample, shuffled } from '../random.js';
import { printedTraits } from '../traits.js';
import { topOfLibrary } from '../zones.js';

/** It picks at random under every rule set, since asking the players would show them the library. */
export function dig(
  game: Game,
  context: Context,
  { depth, filter, take = Infinity, to, tapped, rest }: DigEffect,
): void {
  const how = { from: 'library', by: 'horde', source: context.self.def } as const;
  const count = depth === undefined ? game.state.zones.library.length : amountOf(scopeOf(game, context), depth);
  const seen = topOfLibrary(game, count).filter((card) => !game.rules.parts.some((part) => part.buries?.(game, card)));
  const taken = sample(
    game,
    seen.filter((card) => matches(filter, card, printedTraits(game.defOf(card)), context.self.id)),
    take,
  );
  const cause = to === 'battlefield' ? 'reanimate' : to === 'hand' ? 'draw' : 'mill';
  context.it = moveCards(game, taken, { ...how, to, tapped, cause }).map((card) => ({ ...card }));
  context.result = taken.length;

  const others = shuffled(
    game,
    seen.filter((card) => !taken.includes(card)),
  );
  if (depth === undefined) propose(game, { kind: 'shuffle' });
  else if (rest === 'bottom') moveCards(game, others, { ...how, to: 'library', position: 'bottom', cause: 'tuck' });
  else if (rest) moveCards(game, others, { ...how, to: rest, cause: rest === 'exile' ? 'exile' : 'mill' });
}

export function shuffleGraveyard(game: Game, context: Context): void {
  const route = {
    from: 'graveyard',
    to: 'library',
    position: 'shuffle',
    cause: 'tuck',
    by: 'horde',
    source: context.self.def,
  } as const;
  context.result = moveCards(game, game.state.zones.graveyard, route).length;
}
