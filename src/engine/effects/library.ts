import type { DigEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { moveCards, propose } from '../changes/propose.js';
import { topOfLibrary } from '../changes/zones.js';
import type { Game } from '../game.js';
import { sample, shuffled } from '../random.js';
import { traitsIn } from '../statics/layers.js';
import { matches } from '../statics/matching.js';
import { isUnder } from '../statics/restrictions.js';
import { bind, doing, numberOf, setResult } from './context.js';

/** It picks at random under every rule set, since asking the players would show them the library. */
export function dig(
  game: Game,
  context: Context,
  { depth, filter, take = Infinity, to, tapped, optional, rest }: DigEffect,
): void {
  const how = { ...doing(context), from: 'library' } as const;
  const count = depth === undefined ? game.state.zones.library.length : numberOf(game, context, depth);
  const open = topOfLibrary(game, count).filter((card) => !isUnder(game, 'unsearchable', card));
  const seen = depth === undefined ? open.filter((card) => !isUnder(game, 'no-search', card)) : open;
  if (seen.length < open.length) game.note('The Horde cannot search its library.');
  game.work += 2 * seen.length;
  const fitting = seen.filter((card) => matches(filter, card, traitsIn(game, card, 'library'), { self: context.self }));
  const taken = sample(game, fitting, take);
  const cause = to === 'battlefield' ? 'reanimate' : to === 'hand' ? 'draw' : 'mill';
  bind(context, moveCards(game, taken, { ...how, to, tapped, cause }));
  setResult(context, taken.length);
  const gone = new Set(taken);
  const others = shuffled(
    game,
    seen.filter((card) => !gone.has(card)),
  );
  if (depth === undefined && (taken.length > 0 || !optional)) propose(game, { kind: 'shuffle' });
  else if (rest === 'bottom') moveCards(game, others, { ...how, to: 'library', position: 'bottom', cause: 'tuck' });
  else if (rest) moveCards(game, others, { ...how, to: rest, cause: rest === 'exile' ? 'exile' : 'mill' });
}

export function shuffleGraveyard(game: Game, context: Context): void {
  const route = { ...doing(context), from: 'graveyard', to: 'library', position: 'shuffle', cause: 'tuck' } as const;
  setResult(context, moveCards(game, game.state.zones.graveyard, route).length);
}
