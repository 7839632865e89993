import { identityOf } from '../engine/index.js';
import { readColors } from '../input/index.js';
import type { CardDef } from '../model/card.js';
import type { Frame } from '../model/frame.js';
import type { Prompt } from '../model/prompt.js';
import type { Checkpoint, GameState, RecentSpell } from '../model/state.js';
import { upgradeCard } from './cards.js';
import { borrowedBy, pauseOf, upgradeFrame } from './frames.js';
import type { CardsOfGame } from './moves.js';
import type { OldFrame, OldState } from './old-game.js';
import { upgradeZones } from './zones.js';

/** A question keeps its words, since what it was about cannot be told from them. */
function upgradePrompt({ prompt, agenda }: OldState): Prompt {
  if (prompt.kind !== 'question') return prompt;
  const { text, ...asked } = prompt.question;
  const frame = agenda.at(-1);
  // The words of a pause are its frame's. A checkpoint's prompt is left over from an earlier frame.
  const paused = frame?.do === 'pause' && frame.text === text;
  return {
    kind: 'question',
    question: paused ? { ...asked, ask: 'pause', at: pauseOf(frame) } : { ...asked, ask: 'worded', text },
  };
}

/** A once-a-turn ability was marked by its permanent's timestamp and the JSON of its trigger. */
function upgradeMark(mark: string): string {
  return mark.replace(/^(\d+) \[.*?"on":"([^"]+)".*$/s, '$1 $2');
}

/** Going back keeps the definitions of the present, so a state and its checkpoints share one `yourCards`. */
function upgradeMoment(old: OldState, yourCards: CardDef[], pinned: CardsOfGame): GameState {
  const yourIndexOf = (card: CardDef): number => {
    const known = yourCards.findIndex((other) => identityOf(other) === identityOf(card));
    return -2 - (known >= 0 ? known : yourCards.push(card) - 1);
  };
  const extraCards = old.extraCards.map(upgradeCard);
  const stays = (frame: OldFrame): boolean => borrowedBy(frame).length === 0;
  const present = new Set([...old.zones.battlefield, ...old.zones.stolen].map(({ since }) => since));
  const upgraded = (frame: OldFrame): Frame => upgradeFrame(frame, () => [...pinned(), ...extraCards], present);
  const { random, moves, seats, party, life, poison, offsets, lists, turn, hold, askTies, doom, result } = old;

  return {
    ...{ random, moves, seats, party, life, poison, offsets, lists, hold, askTies, extraCards, yourCards },
    ...upgradeZones(old, yourIndexOf),
    counters: Object.fromEntries(Object.entries(old.counters).filter(([name]) => name !== 'relic-phased')),
    turn: { ...turn, marks: turn.marks.map(upgradeMark) },
    agenda: old.agenda.filter(stays).map(upgraded),
    triggered: old.triggered.filter(stays).map(upgraded),
    delayed: old.delayed.filter(({ frame }) => stays(frame)).map(({ at, frame }) => ({ at, frame: upgraded(frame) })),
    recent: [],
    checkpoints: [],
    countered: old.countered.map(({ colors, ...rest }) => (colors ? { ...rest, colors: readColors(colors) } : rest)),
    prompt: upgradePrompt(old),
    ...(doom !== undefined && { doom }),
    ...(result && { result }),
  };
}

/** Format 1 has a checkpoint for each spell, so going back to one passes no other. */
export function upgradeState(old: OldState, pinned: CardsOfGame): GameState {
  const yourCards: CardDef[] = [];
  const checkpoints: Checkpoint[] = [];
  const recent = old.recent.map(({ checkpoint: then, ...spell }): RecentSpell => {
    if (!then) return spell;
    const key = checkpoints.length;
    checkpoints.push({ key, state: upgradeMoment(then, yourCards, pinned) });
    return { ...spell, back: { checkpoint: key, past: 0 } };
  });
  return { ...upgradeMoment(old, yourCards, pinned), recent, checkpoints };
}
