import { deflateSync, inflateSync } from 'node:zlib';
import { deckKey } from '../../model/deck-key.js';
import type { Database } from '../database.js';
import { upgraded } from '../upgrades.js';
import { isFields } from './json.js';
import { FORMER_PLAYER, Scrubber, type Owned, type Traces } from './scrubber.js';
import { typedIn, Vocabulary, type IsPublic } from './typed-text.js';

/** One user's erasure from one game's rows. Text only travels forward, so one pass from the first step finds it all. */
export interface GameErasure {
  /** Comes before its steps. */
  setup(): void;
  /** The first step after this one, if there is one, with its checkpoints. Gives its number. */
  stepAfter(step: number): number | undefined;
  /** How many bytes of JSON it has worked through. */
  work(): number;
}

export interface Subject {
  readonly game: number;
  readonly user: string;
  readonly found: Traces;
  readonly owned: Owned;
  readonly isPublic: IsPublic;
}

interface StepRow {
  readonly step: number;
  readonly author: string;
  readonly format: number;
  readonly deed: Buffer;
  readonly snapshot: Buffer;
}

/** Searching text for an id is about this many times quicker than rewriting it. */
const REWRITING = 8;

/** Nothing for a row that is damaged. */
function opened(data: Buffer | undefined): string | undefined {
  try {
    return data && inflateSync(data).toString();
  } catch {
    return undefined;
  }
}

function moveIn({ deed, format }: StepRow): unknown {
  const stored: unknown = JSON.parse(opened(deed) ?? 'null');
  let read = stored;
  try {
    read = upgraded('deed', stored, { format });
  } catch {
    // Its words are searched as they stand.
  }
  return isFields(read) ? read.move : undefined;
}

function guestSeatedBy(move: unknown, { snapshot }: StepRow): string[] {
  if (!isFields(move) || move.verb !== 'join') return [];
  const after: unknown = JSON.parse(opened(snapshot) ?? 'null');
  const seat: unknown = isFields(after) && Array.isArray(after.seats) ? after.seats[Number(move.seat)] : undefined;
  return isFields(seat) && seat.id === '' && typeof seat.name === 'string' ? [seat.name] : [];
}

export function gameErasures({ $client: client }: Database): (subject: Subject) => GameErasure {
  const setupOf = client.prepare<[number], Buffer>('select setup from setups where game = ?').pluck();
  const namesOf = client
    .prepare<[number, string], string>('select distinct user_name from steps where game = ? and user_id = ?')
    .pluck();
  const next = client.prepare<[number, number], StepRow>(
    'select step, user_id as author, format, deed, snapshot from steps where game = ? and step > ? order by step limit 1',
  );
  const snapshotAt = client
    .prepare<[number, number], Buffer>('select snapshot from steps where game = ? and step = ?')
    .pluck();
  const checkpointsAt = client.prepare<[number, number], { key: number; state: Buffer }>(
    'select key, state from checkpoints where game = ? and step = ?',
  );
  const putSetup = client.prepare('update setups set setup = ? where game = ?');
  const putStep = client.prepare('update steps set deed = ?, snapshot = ? where game = ? and step = ?');
  const putAuthor = client.prepare('update steps set user_id = ?, user_name = ? where game = ? and step = ?');
  const putCheckpoint = client.prepare('update checkpoints set state = ? where game = ? and step = ? and key = ?');

  return ({ game, user, found, owned, isPublic }) => {
    let work = 0;
    let pinned: string | undefined;
    const setupJson = (): string => (pinned ??= opened(setupOf.get(game)) ?? '');
    let known: Vocabulary | undefined;
    const scrubber = new Scrubber(user, found, owned, () => (known ??= new Vocabulary(setupJson(), isPublic)));

    /** The same buffer if it needs no change. A damaged row of their game cannot be searched, so it is emptied. */
    function scrubbed(data: Buffer): Buffer {
      const json = opened(data);
      if (json === undefined) return found.names.length > 0 && data.length > 0 ? Buffer.alloc(0) : data;
      work += json.length;
      if (!scrubber.mayFindIn(json)) return data;
      work += json.length * REWRITING;
      const clean = scrubber.scrub(json);
      return clean === json ? data : deflateSync(clean);
    }

    function rewriteSetup(): void {
      const data = setupOf.get(game);
      const clean = data && scrubbed(data);
      if (clean !== data) putSetup.run(clean, game);
      pinned = known = undefined;
    }

    function learnFrom(row: StepRow): void {
      const move = moveIn(row);
      const before = (): Vocabulary => {
        const stored = `${setupJson()} ${opened(snapshotAt.get(game, row.step - 1)) ?? ''}`;
        work += stored.length;
        return new Vocabulary(stored, isPublic);
      };
      scrubber.addTyped(typedIn(move, before), row.step);
      found.guests.push(...guestSeatedBy(move, row).filter((guest) => !found.guests.includes(guest)));
    }

    return {
      setup() {
        if (owned.decks.length + owned.rules.length > 0) {
          const setup: unknown = JSON.parse(setupJson() || 'null');
          if (isFields(setup) && owned.decks.includes(deckKey(String(setup.deck))))
            scrubber.addTyped(
              typedIn(setup.cards, () => new Vocabulary('', isPublic)),
              0,
            );
          rewriteSetup();
        }
        for (const name of namesOf.all(game, user)) scrubber.addName(name);
      },
      stepAfter(last) {
        const row = next.get(game, last);
        if (!row) return undefined;
        const { step } = row;
        if (row.author === user) {
          learnFrom(row);
          putAuthor.run(FORMER_PLAYER.id, FORMER_PLAYER.name, game, step);
        }
        const [snapshot, deed] = [scrubbed(row.snapshot), scrubbed(row.deed)];
        if (deed !== row.deed || snapshot !== row.snapshot) putStep.run(deed, snapshot, game, step);
        for (const { key, state } of found.phrases.length > 0 ? checkpointsAt.all(game, step) : []) {
          const clean = scrubbed(state);
          if (clean !== state) putCheckpoint.run(clean, game, step, key);
        }
        return step;
      },
      work: () => work,
    };
  };
}
