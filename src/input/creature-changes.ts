import { MINUS_ONE, PLUS_ONE } from '../model/effect.js';
import { LIMITS } from '../model/limits.js';
import type { CreatureChange, CreatureVerb } from '../model/move.js';
import { Refusal } from '../model/refusal.js';
import { describedCreature } from './creatures.js';
import { splitKeywords } from './keywords.js';

function damageIn(value: string, verb: CreatureVerb): number {
  if (!/^\d+$/.test(value) || Number(value) > LIMITS.amount) {
    throw new Refusal(`For ${verb}, value is the damage that it took, such as 3${value ? `, not "${value}"` : ''}.`);
  }
  return Number(value);
}

function pumpIn(value: string): CreatureChange {
  const size = /([+-]?\d{1,9})\s*\/\s*([+-]?\d{1,9})/.exec(value);
  const { keywords, words } = splitKeywords(value.replace(size?.[0] ?? '', ' '));
  if (words.length > 0 || (!size && keywords.length === 0)) {
    throw new Refusal(`For pump, value is like +2/+2, -3/-3 or "+1/+0 flying"${value ? `, not "${value}"` : ''}.`);
  }
  // Adding 0 turns -0 into 0.
  return { verb: 'pump', power: Number(size?.[1] ?? 0) + 0, toughness: Number(size?.[2] ?? 0) + 0, grant: keywords };
}

function countersIn(value: string): CreatureChange {
  const [, sign, count, twice] = /^([+-]?)(\d{1,9})(?:\s*\/\s*([+-]?\d+))?$/.exec(value) ?? [];
  if (
    count === undefined ||
    Number(count) === 0 ||
    (twice !== undefined && Number(twice) !== Number(`${sign ?? ''}${count}`))
  ) {
    throw new Refusal(`For counters, value is how many, such as +2 or -1${value ? `, not "${value}"` : ''}.`);
  }
  return { verb: 'counters', counter: sign === '-' ? MINUS_ONE : PLUS_ONE, count: Number(count) };
}

/** `0/1` changes only the size. Types in the value replace its own, and keywords are added. */
function shapeIn(value: string): CreatureChange {
  const described = describedCreature(value || 'nothing', { token: true });
  const { power = 0, toughness = 0, types, subtypes, keywords } = described;
  return {
    verb: 'set',
    shape: {
      base: { power, toughness },
      ...(subtypes.length > 0 && { types, subtypes }),
      ...(keywords.length > 0 && { grant: keywords }),
    },
  };
}

/** What a verb and its typed value do to a creature. */
export function readCreatureChange(verb: CreatureVerb, typed = ''): CreatureChange {
  const value = typed.trim().replaceAll('−', '-');
  switch (verb) {
    case 'damage':
    case 'blocked':
      return { verb, amount: damageIn(value, verb) };
    case 'pump':
      return pumpIn(value);
    case 'counters':
      return countersIn(value);
    case 'set':
      return shapeIn(value);
    default:
      if (value !== '') throw new Refusal(`${verb} takes no value. Leave it out; count says how many.`);
      return { verb };
  }
}
