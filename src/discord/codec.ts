import { createHash } from 'node:crypto';
import type { Stamp } from '../../commands/index.js';
import type { Form, Intent, Invocation, OptionValue } from '../view/screen.js';

/*
 * A control says what it does in its own id, so it works after a restart and needs nothing stored. Ids stay in channels
 * for ever: add a letter or a version, and never change what one means.
 *
 *   button, form   1|game|step|slot|action
 *   select         1|game|step|slot          and each of its values is   slot|action
 *
 *   action   r|command|option…   run it          a|command|option…   run it, unless the game has moved on
 *            f|form|argument     p|page|number   m|number            c          x|command   did not fit
 *   option   name=text   name#number   name?1   name?0
 *
 * On a private Mine panel, and in a form that it opens, `M` stands for the `1`.
 * `slot` only keeps controls apart, and may be any text. In text, `%` and `|` are written `%25` and `%7C`.
 */
const VERSION = '1';
const MINE = 'M';
const LONGEST = 100;

/** An intent, or what is left of one that is too long for an id. */
export type Action = Intent | { readonly kind: 'too-long'; readonly command: string };

export interface Control {
  readonly stamp: Stamp;
  readonly action: Action;
}

const escape = (text: string): string => (/[%|]/.test(text) ? text.replace(/[%|]/g, encodeURIComponent) : text);
const unescape = (text: string): string => text.replaceAll('%7C', '|').replaceAll('%25', '%');

function optionParts({ options }: Invocation): string[] {
  return Object.entries(options).map(([name, value]) => {
    if (typeof value === 'string') return `${name}=${value}`;
    return typeof value === 'number' ? `${name}#${value}` : `${name}?${Number(value)}`;
  });
}

function partsOf(intent: Intent): (string | number | undefined)[] {
  switch (intent.kind) {
    case 'run':
      return [intent.advances ? 'a' : 'r', intent.command, ...optionParts(intent)];
    case 'form':
      return ['f', intent.form, intent.argument];
    case 'page':
      return ['p', intent.page, intent.number];
    case 'more':
      return ['m', intent.number];
    case 'change':
      return ['c'];
  }
}

function withAction(prefix: string, intent: Intent): string {
  let whole = prefix;
  for (const part of partsOf(intent)) if (part !== undefined) whole += `|${escape(String(part))}`;
  // Cutting it short could aim it at something else.
  return whole.length <= LONGEST ? whole : `${prefix}|x|${intent.kind === 'run' ? intent.command : 'help'}`;
}

export const selectId = ({ game, step, mine }: Stamp, slot: number | string): string =>
  `${mine ? MINE : VERSION}|${game}|${step}|${slot}`;

export const itemValue = (slot: number, intent: Intent): string => withAction(String(slot), intent);

export const buttonId = (stamp: Stamp, slot: number, intent: Intent): string =>
  withAction(selectId(stamp, slot), intent);

/** Phones show the first contents that they saw under a form's id, so its slot is a digest of them. */
export function formId(stamp: Stamp, form: Form): string {
  const slot = createHash('sha256').update(JSON.stringify(form)).digest('base64url').slice(0, 5);
  return withAction(selectId(stamp, slot), { kind: 'run', advances: form.advances, ...form.submit });
}

function readNumber(text: string | undefined): number | undefined {
  return text !== undefined && /^-?\d{1,15}(\.\d+)?$/.test(text) ? Number(text) : undefined;
}

function readOption(part: string): [string, OptionValue] | undefined {
  const [, name, mark, text] = /^([\w-]+)([=#?])(.*)$/s.exec(part) ?? [];
  const flag = text === '1' || text === '0' ? text === '1' : undefined;
  const value = mark === '=' ? text : mark === '#' ? readNumber(text) : flag;
  return name === undefined || value === undefined ? undefined : [name, value];
}

function readAction([letter, first, ...rest]: readonly string[]): Action | undefined {
  if (first === undefined) return letter === 'c' ? { kind: 'change' } : undefined;
  switch (letter) {
    case 'r':
    case 'a': {
      const options = rest.map(readOption);
      if (!options.every((option) => option !== undefined)) return undefined;
      return { kind: 'run', command: first, options: Object.fromEntries(options), advances: letter === 'a' };
    }
    case 'f':
      return { kind: 'form', form: first, argument: rest[0] };
    case 'p':
      return { kind: 'page', page: first, number: readNumber(rest[0]) };
    case 'm': {
      const number = readNumber(first);
      return number === undefined ? undefined : { kind: 'more', number };
    }
    case 'x':
      return { kind: 'too-long', command: first };
    default:
      return undefined;
  }
}

/** Reads a button's or a form's id, or a select's id with the chosen value. `undefined` if it is none of ours. */
export function readControl(id: string, value?: string): Control | undefined {
  const [version, ...parts] = id.split('|').map(unescape);
  const [game, step] = parts.slice(0, 2).map(readNumber);
  const action = readAction(value === undefined ? parts.slice(3) : value.split('|').slice(1).map(unescape));
  if ((version !== VERSION && version !== MINE) || game === undefined || step === undefined || !action)
    return undefined;
  return { stamp: { game, step, ...(version === MINE && { mine: true }) }, action };
}
