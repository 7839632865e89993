import type { Permanent } from '../../model/permanent.js';
import type { GameState } from '../../model/state.js';

function copies(cards: readonly Permanent[]): Permanent[] {
  return cards.map((card) => ({ ...card }));
}

/**
 * A state that later moves cannot touch, without its checkpoints. Frames, definitions and whatever a card holds are
 * replaced and never edited, so they are shared: that makes this many times quicker than `structuredClone`.
 */
export function copyOf(state: GameState): GameState {
  const { zones, turn } = state;
  return {
    ...state,
    zones: {
      library: copies(zones.library),
      hand: copies(zones.hand),
      stack: copies(zones.stack),
      battlefield: copies(zones.battlefield),
      graveyard: copies(zones.graveyard),
      exile: copies(zones.exile),
      command: copies(zones.command),
    },
    seats: state.seats.map((seat) => ({ ...seat })),
    life: [...state.life],
    poison: [...state.poison],
    offsets: { ...state.offsets },
    counters: { ...state.counters },
    lists: { ...state.lists },
    turn: { ...turn, spells: [...turn.spells], marks: [...turn.marks] },
    agenda: [...state.agenda],
    triggered: [...state.triggered],
    delayed: [...state.delayed],
    recent: [],
    checkpoints: [],
    assault: undefined,
  };
}
