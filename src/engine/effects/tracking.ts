import type { EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { bounded } from '../../model/limits.js';
import { DAY, HORDE_REIGNS, NIGHT, type Track } from '../../model/tracks.js';
import { trackOf } from '../board/history.js';
import { getsNoCounters } from '../changes/replacements.js';
import type { Game } from '../game.js';
import { fireFor } from '../triggers/fire.js';
import { numberOf, setResult } from './context.js';

function news(track: Track, value: number): string {
  if (track === 'daylight') return `It becomes ${value === DAY ? 'day' : 'night'}.`;
  if (track === 'blessing') return "The Horde has the city's blessing.";
  if (track !== 'monarch') return `The Horde's ${track} is now ${value}.`;
  return value === HORDE_REIGNS
    ? 'The Horde is the monarch.'
    : 'Whoever hit it is the monarch, and draws a card at their end step.';
}

function setTrack(game: Game, track: Track, value: number): void {
  const before = trackOf(game, track);
  if (value === before) return;
  game.state.counters[track] = value;
  game.touch();
  game.note(news(track, value));
  if (track === 'daylight' && before > 0) fireFor(game, 'day-night', 'horde');
}

export function changeTrack(game: Game, context: Context, { track, amount, set }: EffectOf<'track'>): void {
  const wanted = numberOf(game, context, amount);
  const change = wanted > 0 && (track === 'energy' || track === 'experience') && getsNoCounters(game) ? 0 : wanted;
  setTrack(game, track, bounded(Math.max(0, set ? change : trackOf(game, track) + change)));
  setResult(context, Math.abs(change));
  if (track === 'energy' && change > 0) fireFor(game, 'energized', 'horde', change);
}

/** Day and night follow the Horde's own spells, as the turn after its own begins (CR 731.2). */
export function followSpells(game: Game): void {
  const { lastSpells = 1 } = game.state.turn;
  if (trackOf(game, 'daylight') > 0 && lastSpells !== 1) setTrack(game, 'daylight', lastSpells === 0 ? NIGHT : DAY);
}
