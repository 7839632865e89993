import { bestMatches } from '../../model/names.js';
import schema from '../save.schema.json' with { type: 'json' };
import { bareName, isCard, isFields, isPrintedCard, phrasePattern, POINTERS, type Fields } from './json.js';

/** Whether it names a real card, a creature type or a built-in deck. */
export type IsPublic = (words: string) => boolean;

const OWN_WORDS = `${JSON.stringify(schema)} yes no none horde seat blocked unblocked kicked overload`;
/** A number, a size or a group's letter. */
const TOO_PLAIN = /^([ -~]{0,2}|[+-]?\d{1,4}(\s*\/\s*[+-]?\d{1,4})?)$/;
const FROM_SIZE = /\s*\d+\s*\/\s*\d.*/s;

/** The words that a game had before somebody typed them. They are not theirs, and the game may turn on them. */
export class Vocabulary {
  private readonly text: string;

  /** `stored` is the game's JSON. */
  constructor(
    stored: string,
    private readonly isPublic: IsPublic,
  ) {
    this.text = `${OWN_WORDS} ${stored}`.toLowerCase();
  }

  has(phrase: string): boolean {
    if (TOO_PLAIN.test(phrase) || this.isPublic(phrase)) return true;
    const written = JSON.stringify(phrase).slice(1, -1).toLowerCase();
    return this.text.includes(written) && phrasePattern([written]).test(this.text);
  }

  /** Each of its words is a part of one that the game has, or a slip for one. */
  explains(pointer: string): boolean {
    const words = pointer.toLowerCase().match(/[\p{L}\p{N}]{3,}/gu) ?? [];
    const strange = words.filter((word) => !this.text.includes(word) && !this.has(word));
    if (strange.length === 0 || pointer.startsWith('@') || this.isPublic(pointer)) return true;
    const names = [...new Set(this.text.match(/(?<="name":")[^"]+/g))];
    const isNear = (typed: string): boolean => bestMatches(names, String, typed).length > 0;
    return isNear(pointer) || strange.every(isNear);
  }
}

interface Typed {
  /** Text that gives something its name or its words. */
  readonly coined: string[];
  readonly pointers: string[];
}

function gatherFields(fields: Fields, found: Typed): void {
  if (isPrintedCard(fields) || fields.type === 'fix-set') return;
  if (isCard(fields)) {
    // A described blocker's name goes on with its size and keywords, which the table still needs.
    found.coined.push(String(fields.name).replace(FROM_SIZE, ''));
    const { subtypes, keywords, printed, abilities } = fields;
    const unread = [abilities].flat().filter((ability) => isFields(ability) && ability.kind === 'unread');
    gatherFields({ subtypes, keywords, printed, unread }, found);
    return;
  }
  const described = fields.creatures !== undefined || fields.combatant !== undefined || fields.colors !== undefined;
  for (const [key, value] of Object.entries(fields)) if (key !== 'answer' || !described) gather(value, key, found);
}

function gather(value: unknown, key: string, found: Typed): void {
  if (Array.isArray(value)) for (const item of value) gather(item, key, found);
  else if (isFields(value)) gatherFields(value, found);
  else if (typeof value !== 'string') return;
  else if (['name', 'text', 'subtype', 'subtypes'].includes(key)) found.coined.push(value);
  else if (key === 'words') found.coined.push(value.slice(value.lastIndexOf(' ') + 1));
  else if (POINTERS.has(key)) found.pointers.push(bareName(value));
}

/** What a move, or a deck's cards, brought into a game in its author's own words. */
export function typedIn(value: unknown, before: () => Vocabulary): string[] {
  const found: Typed = { coined: [], pointers: [] };
  gather(value, '', found);
  if (found.coined.length + found.pointers.length === 0) return [];
  const known = before();
  return [
    ...[...new Set(found.coined)].filter((phrase) => !known.has(phrase.trim())),
    ...[...new Set(found.pointers)].filter((pointer) => !known.explains(pointer)),
  ].map((phrase) => phrase.trim());
}
