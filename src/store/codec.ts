import { deflateSync, inflateSync } from 'node:zlib';
import { Ajv } from 'ajv';
import { Refusal } from '../model/refusal.js';
import type { SaveParts } from './save.js';
import schema from './save.schema.json' with { type: 'json' };
import { withTaggedUnions } from './tagged-unions.js';
import { FORMAT, upgraded, type Source } from './upgrades.js';

const WAY_OUT = 'It is kept as it is. To play another game here, use /horde game end, then /horde start.';

/** One game cannot be read. It is left alone, and every other game goes on. */
export class UnreadableSave extends Refusal {
  static damaged(cause: unknown): UnreadableSave {
    return new UnreadableSave(`This game's save is damaged, so it cannot go on. ${WAY_OUT}`, { cause });
  }

  /** The game is whole, since it is never rebuilt from its moves. */
  static damagedMove(cause: unknown): UnreadableSave {
    const next = 'The game itself is whole. Type your next move to go on from a new panel.';
    return new UnreadableSave(`The record of an earlier move is damaged, so it cannot be shown or undone. ${next}`, {
      cause,
    });
  }

  /** Only going back needs it. */
  static damagedCheckpoint(cause: unknown): UnreadableSave {
    const next = 'The game itself is whole. Use /horde remove or /horde fix to set things right instead.';
    return new UnreadableSave(`The record of an earlier moment is damaged, so the game cannot go back to it. ${next}`, {
      cause,
    });
  }

  static newer(): UnreadableSave {
    return new UnreadableSave(
      `This game was saved by a newer release of Horde. Ask the bot's host to update it. ${WAY_OUT}`,
    );
  }
}

const ajv = new Ajv({
  allowUnionTypes: true,
  discriminator: true,
  inlineRefs: false,
  validateSchema: false,
  code: { optimize: false },
});
const validate = ajv.compile<Partial<SaveParts>>({
  ...schema,
  definitions: withTaggedUnions(schema.definitions),
  required: [],
});

export function checked<K extends keyof SaveParts>(part: K, value: unknown): SaveParts[K] {
  const parts: unknown = { [part]: value };
  const valid: SaveParts[K] | undefined = validate(parts) ? parts[part] : undefined;
  if (valid !== undefined) return valid;
  throw new Error(`The ${part} does not fit save.schema.json: ${ajv.errorsText(validate.errors?.slice(-20))}`);
}

/** zlib's own window and tables are 256 kB, and setting them up takes longer than compressing a move. */
const SMALL = { level: 1, windowBits: 13, memLevel: 6, chunkSize: 2048 };

/** A value that has passed its check, kept as text so that nothing can change it. */
export class Frozen<T> {
  private constructor(readonly json: string) {}

  static of<K extends keyof SaveParts>(part: K, value: SaveParts[K]): Frozen<SaveParts[K]> {
    return new Frozen(JSON.stringify(checked(part, value)));
  }

  copy(): T {
    const parse: (json: string) => T = JSON.parse;
    return parse(this.json);
  }

  /** zlib's checksum shows later damage. */
  packed(): Buffer {
    return deflateSync(this.json, SMALL);
  }
}

/** Checks first, so that nothing is written that could not be read back. */
export function encode<K extends keyof SaveParts>(part: K, value: SaveParts[K]): Buffer {
  return deflateSync(Frozen.of(part, value).json);
}

export function decode<K extends keyof SaveParts>(part: K, data: Buffer, source: Source): SaveParts[K] {
  const { format } = source;
  if (format > FORMAT) throw UnreadableSave.newer();
  try {
    if (!Number.isInteger(format) || format < 1) throw new Error(`There is no format ${format}.`);
    return checked(part, upgraded(part, JSON.parse(inflateSync(data, { chunkSize: 4000 }).toString()), source));
  } catch (error) {
    if (part === 'checkpoint') throw UnreadableSave.damagedCheckpoint(error);
    throw part === 'deed' ? UnreadableSave.damagedMove(error) : UnreadableSave.damaged(error);
  }
}

export function present<T>(row: T | undefined, what: string): T {
  if (row === undefined) throw UnreadableSave.damaged(new Error(`${what} is missing.`));
  return row;
}
