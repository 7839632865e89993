import { z } from 'zod';
import { deckKey } from '../../model/deck-key.js';
import { bestMatches } from '../../model/names.js';
import { bareName, isFields, isPrintedCard, phrasePattern, POINTERS, type Fields } from './json.js';
import type { Vocabulary } from './typed-text.js';

/** Who made a step, once they are forgotten. */
export const FORMER_PLAYER = { id: '', name: 'A former player' } as const;
export const ERASED = { deck: 'Erased deck', rules: 'Erased rules' } as const;

/** What has been found of a user in a game so far. */
export const traces = z.object({
  /** Their display names. */
  names: z.array(z.string()),
  /** Those whom they seated by name. */
  guests: z.array(z.string()),
  /** Each in lower case, with what takes its place. */
  phrases: z.array(z.tuple([z.string(), z.string()])),
});
export type Traces = z.infer<typeof traces>;

/** A user's decks and rule sets, by `deckKey`, where the game is played. */
export interface Owned {
  readonly decks: readonly string[];
  readonly rules: readonly string[];
}

/** Only the engine writes these, and it reads them back. */
const CODES: ReadonlySet<string> = new Set([
  ...['id', 'ref', 'task', 'marks', 'as', 'action', 'verb', 'part', 'house'],
  ...['mana', 'cost', 'counter', 'kind', 'type', 'deck', 'rules'],
]);
const KEYED: ReadonlySet<string> = new Set(['lists', 'picks']);

/** Letters alone, since a format 1 move is read from its words again. */
function letters(number: number): string {
  return number.toString(26).replace(/./g, (digit) => String.fromCharCode(97 + parseInt(digit, 26)));
}

/** Takes one user out of one game's JSON. Each phrase has a stand-in of its own, so what differed still does. */
export class Scrubber {
  private pattern: RegExp | undefined;
  private readonly standIns: Map<string, string>;

  /** `found` grows as more is learnt. */
  constructor(
    private readonly user: string,
    private readonly found: Traces,
    private readonly owned: Owned,
    private readonly vocabulary: () => Vocabulary,
  ) {
    this.standIns = new Map(found.phrases);
  }

  addName(name: string): void {
    if (this.found.names.includes(name)) return;
    this.found.names.push(name);
    if (!this.vocabulary().has(name)) this.add(name, FORMER_PLAYER.name);
  }

  addTyped(phrases: readonly string[], step: number): void {
    for (const [index, phrase] of phrases.entries())
      this.add(phrase, `Erased-${letters(step)}${index > 0 ? `-${letters(index)}` : ''}`);
  }

  /** Most rows are of games that the user had no part in, and need not be parsed. */
  mayFindIn(json: string): boolean {
    const { found, owned } = this;
    const sought = [found.names, found.guests, found.phrases, owned.decks, owned.rules];
    return json.includes(this.user) || sought.some(({ length }) => length > 0);
  }

  scrub(json: string): string {
    return JSON.stringify(this.value(JSON.parse(json), ''));
  }

  private add(phrase: string, standIn: string): void {
    const lower = phrase.toLowerCase();
    if (this.standIns.has(lower)) return;
    this.standIns.set(lower, standIn);
    this.found.phrases.push([lower, standIn]);
    this.pattern = undefined;
  }

  private isTheirs(value: unknown): boolean {
    if (!isFields(value) || typeof value.name !== 'string') return false;
    if (value.id === this.user) this.addName(value.name);
    const { guests, names } = this.found;
    return value.id === this.user || (value.id === '' && [...guests, ...names].includes(value.name));
  }

  private value(value: unknown, key: string): unknown {
    if (typeof value === 'string') return this.text(value, key);
    if (Array.isArray(value)) return value.map((item) => this.value(item, key));
    if (!isFields(value) || isPrintedCard(value)) return value;
    if (this.isTheirs(value)) return key === 'seats' ? null : FORMER_PLAYER;
    if (typeof value.id === 'string' && key === 'seats') return value;
    return key === 'rules' ? this.sheet(value) : this.fields(value);
  }

  private fields(fields: Fields): Fields {
    const changed = Object.fromEntries(
      Object.entries(fields).map(([key, value]) => [key, KEYED.has(key) ? value : this.value(value, key)]),
    );
    // A game keeps the seat, now free. A lobby has only those who sit in it.
    return fields.phase === 'lobby' && Array.isArray(changed.seats)
      ? { ...changed, seats: changed.seats.filter((seat) => seat !== null) }
      : changed;
  }

  private sheet(sheet: Fields): Fields {
    const deck = this.value(sheet.deck, 'deck');
    if (!this.owned.rules.includes(deckKey(String(sheet.id)))) return { ...sheet, deck };
    return { ...sheet, deck, id: ERASED.rules, name: ERASED.rules, summary: 'Its maker erased it.', primer: undefined };
  }

  private text(text: string, key: string): string {
    if (text === this.user) return FORMER_PLAYER.id;
    if ((key === 'deck' || key === 'borrowedFrom') && this.owned.decks.includes(deckKey(text))) return ERASED.deck;
    if (key === 'rules' && this.owned.rules.includes(deckKey(text))) return ERASED.rules;
    if (CODES.has(key)) return text;
    // An undo's text credits each step so, even to a name that is also a card's.
    const credited = this.found.names.reduce((so, name) => so.replaceAll(`(${name})`, `(${FORMER_PLAYER.name})`), text);
    this.pattern ??= phrasePattern([this.user, ...this.standIns.keys()]);
    const replaced = credited.replace(
      this.pattern,
      (_, phrase: string) => this.standIns.get(phrase.toLowerCase()) ?? 'Erased',
    );
    return replaced === text && POINTERS.has(key) ? this.pointer(text) : replaced;
  }

  /** A part of a phrase goes on pointing at the same thing. */
  private pointer(text: string): string {
    const bare = bareName(text);
    const [match] = bestMatches(this.found.phrases, ([phrase]) => phrase, bare);
    return match && !this.vocabulary().explains(bare) ? text.replace(bare, match[1]) : text;
  }
}
