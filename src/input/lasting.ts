import { SILENCED, type Lasting } from '../model/emblem.js';
import { KEYWORDS } from '../model/keyword.js';
import { LIMITS } from '../model/limits.js';
import { bestMatches } from '../model/names.js';
import { Refusal } from '../model/refusal.js';

type Kind = Lasting['kind'];

/** The keywords that `attack-only` may ask of an attacker. */
export const ATTACKER_KEYWORDS = KEYWORDS.filter((keyword) => !keyword.startsWith("can't"));

function amountIn(kind: Kind, value: string): number {
  const asSize = kind === 'shrink' ? /^[-−](\d{1,9})\/[-−]\1$/.exec(value) : null;
  const [, amount] = asSize ?? /^\{?(\d{1,9})\}?$/.exec(value) ?? [];
  if (amount === undefined || (Number(amount) === 0 && kind !== 'attack-limit')) {
    throw new Refusal(`${kind} needs a positive number as its value, such as 2${value ? `, not "${value}"` : ''}.`);
  }
  return Number(amount);
}

function oneOf<Word extends string>(kind: Kind, options: readonly Word[], value: string): Word {
  const [match, ...others] = bestMatches(options, (option) => option, value);
  if (match !== undefined && others.length === 0) return match;
  throw new Refusal(`For ${kind}, value is one of: ${options.join(', ')}${value ? `; not "${value}"` : ''}.`);
}

/** A lasting effect of the players', from its kind and its typed value. */
export function readLasting(kind: Kind, typed = ''): Lasting {
  const value = typed.trim();
  switch (kind) {
    case 'shrink':
    case 'entry-damage':
    case 'attack-limit':
    case 'attack-tax':
    case 'spell-tax':
      return { kind, amount: amountIn(kind, value) };
    case 'attack-only':
      return { kind, text: oneOf(kind, ATTACKER_KEYWORDS, value) };
    case 'no-triggers':
      return { kind, text: oneOf(kind, SILENCED, value || 'enters and dies') };
    case 'reminder':
      if (value === '' || value.length > LIMITS.name)
        throw new Refusal(`A reminder needs its words as the value, ${LIMITS.name} characters at most.`);
      return { kind, text: value };
    default:
      if (value !== '')
        throw new Refusal(`${kind} takes no value, and applies to everything. Leave it out, or use do:reminder.`);
      return { kind };
  }
}
