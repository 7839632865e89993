import type { OurEvent } from '../../model/move.js';

/** What happened to a card of the players', to follow its noun. */
export const OUR_DEEDS: Readonly<Record<OurEvent, string>> = {
  died: 'died',
  entered: 'entered',
  land: 'entered',
  cast: 'cast',
  attacked: 'attacked',
  blocked: 'blocked',
  hit: 'hit the Horde',
  sacrificed: 'sacrificed',
  drew: 'drawn',
};

export function ourNoun(event: OurEvent): string {
  if (event === 'land') return 'land';
  return event === 'cast' ? 'spell' : event === 'drew' ? 'card' : 'creature';
}
