import {
  describedCreature,
  describedCreatures,
  readAnswer,
  readBackpack,
  readColors,
  readCreatureChange,
  readFilterWords,
  readLasting,
  readRelic,
  readSacrifice,
  readThreat,
  type ActionValue,
  type KnownCards,
} from '../input/index.js';
import type { Lasting } from '../model/emblem.js';
import type { CreatureVerb, Move, MoveOf } from '../model/move.js';
import type { Prompt } from '../model/prompt.js';
import { Refusal } from '../model/refusal.js';

type Reworded<T extends Move['type'], Fields> = Omit<MoveOf<T>, keyof Fields> & Readonly<Fields>;

type Worded =
  | Reworded<'remove', { gift?: string }>
  | Reworded<'wipe', { only?: string; except?: string }>
  | Reworded<'edict', { what?: string }>
  | Reworded<'walker', { loyalty: number }>
  | Reworded<'spell', { colors: string }>
  | Reworded<'counter', { colors?: string }>
  | Readonly<{ type: 'creature'; target: string; verb: CreatureVerb; value?: string; count?: number }>
  | Readonly<{ type: 'effect'; verb: Lasting['kind'] | 'end'; value?: string; seat?: number; brief?: boolean }>
  | Readonly<{ type: 'action'; action: string; value?: string; count?: number }>
  | Readonly<{ type: 'next'; answer?: string }>;

/** A move as format 1 holds it, with its values as they were typed. */
export type WordedMove = Worded | Exclude<Move, { readonly type: Worded['type'] }>;

/** A `Game` is one. A stored move has only its game's setup. */
interface Setting extends KnownCards {
  readonly state?: KnownCards['state'] & { readonly prompt?: Prompt };
}

const ACTIONS: Readonly<Record<string, (value?: string) => ActionValue>> = {
  threat: readThreat,
  backpack: readBackpack,
  relic: readRelic,
};

/** With its question unknown, an answer that reads as creatures carries them, for a question that takes them. */
function answerAlone(move: MoveOf<'next'>): Move {
  if (!move.answer?.includes('/')) return move;
  try {
    return { ...move, creatures: describedCreatures(move.answer) };
  } catch (error) {
    if (error instanceof Refusal) return move;
    throw error;
  }
}

/** Refuses a value that cannot be read, as its command would. */
export function typedMove(game: Setting, move: WordedMove): Move {
  const filter = (words?: string): MoveOf<'wipe'>['only'] =>
    words === undefined ? undefined : readFilterWords(game, words);
  switch (move.type) {
    case 'remove':
      return { ...move, gift: move.gift === undefined ? undefined : describedCreature(move.gift, { token: true }) };
    case 'wipe':
      return { ...move, only: filter(move.only), except: filter(move.except) };
    case 'edict':
      return { ...move, what: move.what === undefined ? undefined : readSacrifice(game, move.what) };
    case 'walker':
      return { ...move, loyalty: { op: '=', amount: move.loyalty } };
    case 'spell':
      return { ...move, colors: readColors(move.colors) };
    case 'counter':
      return { ...move, colors: move.colors === undefined ? undefined : readColors(move.colors) };
    case 'creature': {
      const { verb, value, ...rest } = move;
      return { ...rest, change: readCreatureChange(verb, value) };
    }
    case 'effect': {
      const { verb, value, ...rest } = move;
      return verb === 'end'
        ? { type: 'end-effect', which: value?.trim() }
        : { ...rest, lasting: readLasting(verb, value) };
    }
    case 'action': {
      const { value, ...rest } = move;
      return { ...rest, ...(ACTIONS[move.action]?.(value) ?? { verb: value ?? '' }) };
    }
    case 'next':
      return game.state?.prompt ? readAnswer(game.state.prompt, move.answer) : answerAlone(move);
    default:
      return move;
  }
}
