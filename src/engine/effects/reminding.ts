import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { OurEvent } from '../../model/move.js';
import { eventsLeftBy } from '../../model/own-events.js';
import type { Game } from '../game.js';
import { watchedEvents } from '../triggers/paper.js';

const UNCOUNTED: Partial<Record<OurEvent, string>> = {
  entered: 'what enters',
  land: 'the lands that enter',
  died: 'what dies',
  drew: 'the cards drawn',
};

/** A named card is not reported again, so its player must be told of any part that the watchers did not see. */
export function remindOfWatchers(game: Game, { self }: Context, effects: readonly Effect[]): void {
  const left = self.def < 0 ? effects.flatMap(eventsLeftBy) : [];
  if (left.length === 0) return;
  const unseen = watchedEvents(game).flatMap(({ event }) => (left.includes(event) ? (UNCOUNTED[event] ?? []) : []));
  if (unseen.length > 0)
    game.warn(`${game.defOf(self).name}: the bot did not count ${unseen.join(' or ')}. Report that with its button.`);
}
