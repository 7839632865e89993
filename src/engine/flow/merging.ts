import type { GameEvent } from '../../model/event.js';

/** Adds an event to the last one where they say the same, so that a thousand copies of a trigger leave one. */
export function mergeInto(last: GameEvent | undefined, event: GameEvent): boolean {
  if (event.type === 'instruction' && last?.type === 'instruction') {
    const same = last.source === event.source && last.seat === event.seat;
    if (!same || JSON.stringify([last.effect, last.means]) !== JSON.stringify([event.effect, event.means]))
      return false;
    last.times += event.times;
    return true;
  }
  if (event.type === 'life' && last?.type === 'life' && event.source !== undefined) {
    if (last.source !== event.source || last.seat !== event.seat || last.change * event.change < 0) return false;
    last.change += event.change;
    last.total = event.total;
    return true;
  }
  if (event.type === 'activated' && last?.type === 'activated') {
    if (last.def !== event.def || last.ability !== event.ability) return false;
    last.times += event.times;
    return true;
  }
  return event.type === 'note' && last?.type === 'note' && last.text === event.text;
}
