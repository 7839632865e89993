import { trackOf, type Game } from '../../engine/index.js';
import { DAY, HORDE_REIGNS, TRACKS, type Track } from '../../model/tracks.js';

/** What it means for the number to be at least this, where the number itself says nothing. */
export function stateWords(track: Track, least: number): string | undefined {
  if (track === 'blessing') return "the Horde has the city's blessing";
  if (track === 'monarch') return least === HORDE_REIGNS ? 'the Horde is the monarch' : 'there is a monarch';
  if (track === 'daylight') return least === DAY ? 'it is day or night' : 'it is night';
  return undefined;
}

export function valueWords(track: Track, value: number): string {
  if (track === 'daylight' && value === DAY) return 'it is day';
  if (track === 'monarch' && value !== HORDE_REIGNS) return 'one of you is the monarch';
  return stateWords(track, value) ?? `the Horde's ${track} is ${value}`;
}

/** Those that any card has set. */
export function trackWords(game: Game): string[] {
  return TRACKS.filter((track) => trackOf(game, track) > 0).map((track) => valueWords(track, trackOf(game, track)));
}
