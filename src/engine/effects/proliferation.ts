import { controllerOf, isOnSide } from '../../model/controller.js';
import type { Context } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { trackOf } from '../board/history.js';
import { groupedBy } from '../board/tally.js';
import { propose } from '../changes/propose.js';
import type { Game } from '../game.js';
import { touchable } from '../statics/restrictions.js';
import { doing, instruct } from './context.js';
import { changeTrack } from './tracking.js';

/** Those of the Horde's own numbers that are counters. */
const COUNTERS = ['energy', 'experience'] as const;

function isBad(counter: string): boolean {
  return isHarmful({ do: 'counters', what: { pick: 'self' }, counter, count: 1 });
}

/** It takes what only helps: its own side's permanents with no bad counter, and its opponents' with no other kind. */
export function proliferate(game: Game, context: Context): void {
  const { you } = context;
  const { source } = doing(context);
  const { zones, poison } = game.state;
  const marked = zones.battlefield.filter(({ counters, phased }) => counters && !phased);
  const gains = touchable(game, marked).flatMap((card) => {
    const kinds = Object.keys(card.counters ?? {});
    const own = isOnSide('you', you, controllerOf(card), game.allied);
    return kinds.every((counter) => isBad(counter) !== own) ? kinds.map((counter) => ({ card, counter })) : [];
  });
  for (const [counter, all] of groupedBy(gains, (each) => each.counter))
    propose(game, { kind: 'counters', cards: all.map(({ card }) => card), counter, count: 1, source });
  for (const [seat, count] of poison.entries()) {
    const who = game.sharesLife ? 'team' : seat;
    if (count > 0 && isOnSide('opponents', you, who, game.allied))
      propose(game, { kind: 'poison', who, change: 1, cause: 'effect', source });
  }
  for (const track of you === 'horde' ? COUNTERS : [])
    if (trackOf(game, track) > 0) changeTrack(game, context, { do: 'track', track, amount: 1 });
  instruct(game, context, { do: 'proliferate' });
}
