import { deflateSync, inflateSync } from 'node:zlib';
import { Ajv } from 'ajv';
import { LRUCache } from 'lru-cache';
import { Refusal } from '../model/refusal.js';
import type { SaveParts } from './save.js';
import schema from './save.schema.json' with { type: 'json' };
import { withTaggedUnions } from './tagged-unions.js';
import { FORMAT, upgraded } from './upgrades.js';

const WAY_OUT = 'It is kept as it is. To play another game here, use /horde game end, then /horde start.';

/** One game cannot be read. It is left alone, and every other game goes on. */
export class UnreadableSave extends Refusal {
  static damaged(cause: unknown): UnreadableSave {
    return new UnreadableSave(`This game's save is damaged, so it cannot go on. ${WAY_OUT}`, { cause });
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

/**
 * The JSON that this process has just checked and written, by its stored bytes. The next press reads it back, and need
 * not inflate or check it again. Damage changes the bytes, so it still shows.
 */
const written = new LRUCache<string, string>({
  maxSize: 12_000_000,
  sizeCalculation: (json, key) => json.length + key.length,
});
const isOurs = ajv.compile<Partial<SaveParts>>({ type: 'object' });

function recalled<K extends keyof SaveParts>(part: K, data: Buffer): SaveParts[K] | undefined {
  const json = written.get(`${part} ${data.toString('latin1')}`);
  const value: unknown = json === undefined ? undefined : JSON.parse(json);
  const parts: unknown = { [part]: value };
  return isOurs(parts) ? parts[part] : undefined;
}

/** Checks first, so that nothing is written that could not be read back. zlib's checksum shows later damage. */
export function encode<K extends keyof SaveParts>(part: K, value: SaveParts[K]): Buffer {
  const json = JSON.stringify(checked(part, value));
  const data = deflateSync(json);
  written.set(`${part} ${data.toString('latin1')}`, json);
  return data;
}

export function decode<K extends keyof SaveParts>(part: K, data: Buffer, format: number): SaveParts[K] {
  if (format > FORMAT) throw UnreadableSave.newer();
  try {
    if (!Number.isInteger(format) || format < 1) throw new Error(`There is no format ${format}.`);
    const known = format === FORMAT ? recalled(part, data) : undefined;
    return known ?? checked(part, upgraded(part, JSON.parse(inflateSync(data).toString()), format));
  } catch (error) {
    throw UnreadableSave.damaged(error);
  }
}
