import { isDeepStrictEqual } from 'node:util';
import type { Permanent } from '../model/permanent.js';
import type { Checkpoint, GameState, Zone } from '../model/state.js';
import type { Run, StoredCheckpoint, StoredState } from './save.js';

type Fields = Readonly<Partial<Record<string, unknown>>>;

/** Whether the other has every field that one has, besides its id and timestamp. */
function isWithin(one: Fields, other: Fields): boolean {
  for (const field in one) {
    const value = one[field];
    if (value === undefined || value === other[field] || field === 'id') continue;
    if (field === 'since' ? other.since === undefined : !isDeepStrictEqual(value, other[field])) return false;
  }
  return true;
}

function areAlike(one: Pick<Permanent, keyof Permanent>, other: Pick<Permanent, keyof Permanent>): boolean {
  return one.def === other.def && isWithin(one, other) && isWithin(other, one);
}

function runsOf(cards: readonly Permanent[]): Run[] {
  const runs: Run[] = [];
  let last: Permanent | undefined;
  let open: { ids: number[]; sinces?: number[] } | undefined;
  for (const card of cards) {
    if (last && areAlike(last, card)) {
      if (!open) {
        open = last.since === undefined ? { ids: [] } : { ids: [], sinces: [] };
        runs[runs.length - 1] = { ...last, more: open };
      }
      open.ids.push(card.id - last.id);
      open.sinces?.push((card.since ?? 0) - (last.since ?? 0));
    } else {
      open = undefined;
      runs.push(card);
    }
    last = card;
  }
  return runs;
}

function cardsOf(runs: readonly Run[]): Permanent[] {
  const cards: Permanent[] = [];
  for (const run of runs) {
    if (!run.more) {
      cards.push(run);
      continue;
    }
    const { more, ...first } = run;
    let last: Permanent = first;
    cards.push(last);
    more.ids.forEach((gap, index) => {
      last = { ...last, id: last.id + gap };
      if (last.since !== undefined) last.since += more.sinces?.[index] ?? 0;
      cards.push(last);
    });
  }
  return cards;
}

function eachZone<From, To>(zones: Readonly<Record<Zone, From>>, change: (zone: From) => To): Record<Zone, To> {
  return {
    library: change(zones.library),
    hand: change(zones.hand),
    stack: change(zones.stack),
    battlefield: change(zones.battlefield),
    graveyard: change(zones.graveyard),
    exile: change(zones.exile),
    command: change(zones.command),
  };
}

/** It shares what it holds with the state. `keep` says how each checkpoint is stored. */
export function packState(state: GameState, keep: (checkpoint: Checkpoint) => StoredCheckpoint): StoredState {
  return { ...state, zones: eachZone(state.zones, runsOf), checkpoints: state.checkpoints.map(keep) };
}

/** `find` gives a checkpoint that is stored apart, from its key and the step that wrote it. */
export function unpackState(stored: StoredState, find: (key: number, step: number) => Checkpoint): GameState {
  const checkpoints = stored.checkpoints.map((each) =>
    'state' in each ? { key: each.key, state: unpackState(each.state, find) } : find(each.key, each.step),
  );
  return { ...stored, zones: eachZone(stored.zones, cardsOf), checkpoints };
}
