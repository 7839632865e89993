import type { Effect, Toll } from './effect.js';
import type { Keyword } from './keyword.js';
import type { Amount, Condition, Filter, Subject } from './selector.js';
import type { Tagged } from './walk.js';
import type { CardDef } from './card.js';
import type { Exceptions } from './alteration.js';

/** What becomes of each test, and of the words in each subtype that is added and each keyword. A piece is edited after those that it holds. */
export interface Edit {
  filter(test: Filter): Filter;
  words(text: string): string;
  amount?(amount: Exclude<Amount, number>): Amount;
  condition?(condition: Condition): Condition;
  effect?(effect: Effect): Effect;
}

/** It takes in the cards of tokens, emblems and faces, which `piecesOf` leaves out. */
type Node = Tagged & {
  readonly of?: string | Subject;
  readonly toll?: Toll;
  readonly except?: Exceptions;
  readonly token?: CardDef | boolean;
  readonly card?: CardDef | number;
  readonly into?: CardDef;
  readonly face?: CardDef;
  readonly keywords?: readonly Keyword[];
  readonly grant?: readonly Keyword[];
  readonly addSubtypes?: readonly string[];
};

const HOLDERS = [
  'what',
  'of',
  'group',
  'from',
  'watchers',
  'causes',
  'trigger',
  'boost',
  'counters',
  'toll',
  'except',
  'token',
  'card',
  'into',
  'face',
] as const;
const AMOUNTS = ['amount', 'count', 'times', 'than', 'take', 'depth', 'unless', 'power', 'toughness'] as const;
const LISTS = ['abilities', 'modes', 'costs'] as const;
const FILTERS = ['filter', 'chosen', 'victim'] as const;

/** A copy of any piece of the language, with the edit made at every depth. */
export function edited<T extends Node>(node: T, edit: Edit): T {
  const test = (filter: Filter): Filter => edit.filter(edited(filter, edit));
  const amount = (each: Amount): Amount => {
    if (typeof each === 'number') return each;
    const inner = edited(each, edit);
    return edit.amount?.(inner) ?? inner;
  };
  const condition = (each: Condition): Condition => {
    const inner = edited(each, edit);
    return edit.condition?.(inner) ?? inner;
  };
  const effect = (each: Effect): Effect => {
    const inner = edited(each, edit);
    return edit.effect?.(inner) ?? inner;
  };
  const keyword = (each: Keyword): Keyword =>
    typeof each === 'string'
      ? each
      : { ...each, words: edit.words(each.words), ...('from' in each && { from: test(each.from) }) };
  const held: Node = node;
  let copy = node;
  const put = (field: keyof Node, value: unknown): void => {
    if (value !== undefined) copy = { ...copy, [field]: value };
  };
  for (const field of HOLDERS) {
    const part = held[field];
    if (typeof part === 'object') put(field, edited(part, edit));
  }
  for (const field of AMOUNTS) put(field, held[field] && amount(held[field]));
  for (const field of ['condition', 'when'] as const) put(field, held[field] && condition(held[field]));
  for (const field of ['effects', 'otherwise'] as const) put(field, held[field]?.map(effect));
  put('conditions', held.conditions?.map(condition));
  for (const field of LISTS)
    put(
      field,
      held[field]?.map((each) => edited(each, edit)),
    );
  for (const field of FILTERS) put(field, held[field] && test(held[field]));
  for (const field of ['keywords', 'grant'] as const) put(field, held[field]?.map(keyword));
  put('filters', held.filters?.map(test));
  put('amounts', held.amounts?.map(amount));
  put(
    'addSubtypes',
    held.addSubtypes?.map((name) => edit.words(name)),
  );
  return copy;
}
