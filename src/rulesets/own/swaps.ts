import type { RuleSet } from '../../engine/for-parts.js';
import { findRuleSet, RULE_SETS } from '../built-in.js';
import { misfit, rivalOf } from '../loading/company.js';
import type { Built } from '../loading/define-part.js';
import type { Draft } from '../loading/draft.js';
import { displaces, extended, isSame } from '../loading/layering.js';
import { givesHaste, NO_HASTE, wordsOf } from './describe.js';
import { builtFrom, partsInPlay, stockParts } from './parts.js';

/** What a form may swap. All but haste are slots. */
export const ASPECTS = ['wave', 'damage', 'choices', 'haste', 'blocking', 'activation'] as const;
export type Aspect = (typeof ASPECTS)[number];

/** One way to fill an aspect. Only haste may have no part. */
export interface Way {
  readonly label: string;
  /** The rest of its words. */
  readonly more: string;
  readonly part?: Built;
}

function slotsOf({ part }: Built): string[] {
  return Object.keys(part.slots ?? {});
}

function fills(built: Built, aspect: Aspect): boolean {
  return aspect === 'haste' ? givesHaste(built) : slotsOf(built).includes(aspect);
}

function wayOf(part: Built | undefined): Way {
  const [label = '', ...more] = (part ? wordsOf(part) : NO_HASTE).split(/(?<=\.) /);
  return { label, more: more.join(' '), part };
}

export function wayIn(set: RuleSet, aspect: Aspect): Way {
  return wayOf(partsInPlay(set).find((built) => fills(built, aspect)));
}

/** From the registry. Of two that read alike, the rule set's own comes first, and then that of its base. */
export function waysFor(set: RuleSet, aspect: Aspect): Way[] {
  const stock = stockParts().filter((built) => fills(built, aspect));
  const near = builtFrom([...set.parts, ...(findRuleSet(set.from ?? '')?.parts ?? [])]);
  const ways = [...near.filter((built) => fills(built, aspect)), ...stock].map(wayOf);
  const labels = new Set([...stock.map(wayOf), ...ways].map(({ label }) => label));
  const distinct = [...labels].flatMap((label) => ways.find((way) => way.label === label) ?? []);
  return aspect === 'haste' ? [...distinct, wayOf(undefined)] : distinct;
}

function has(parts: readonly Built[], id: string): boolean {
  return parts.some(({ kind }) => kind.id === id);
}

function isServed(built: Built, parts: readonly Built[]): boolean {
  return misfit(built, parts) === undefined;
}

/** A part comes with those that it requires, and with those of its own rule set that were made for it. */
function withCompany(part: Built, parts: readonly Built[]): Built[] {
  const home = RULE_SETS.find((set) => set.parts.some((use) => use.part === part.kind.id));
  const company = [part, ...builtFrom(home?.parts ?? []).filter(({ kind }) => kind.requires?.includes(part.kind.id))];
  const stock = stockParts();
  for (const { kind } of company) {
    const lacking = (kind.requires ?? []).filter((id) => !has([...company, ...parts], id));
    company.push(...lacking.flatMap((id) => stock.find((built) => built.kind.id === id) ?? []));
  }
  return company;
}

function withoutUnserved(parts: readonly Built[]): readonly Built[] {
  const served = parts.filter((built) => isServed(built, parts));
  return served.length === parts.length ? parts : withoutUnserved(served);
}

/** Whatever the swap ousts, or leaves unserved or unneeded, goes. A slot or a role that it empties is filled as `base` would. */
function swappedParts(parts: readonly Built[], base: readonly Built[], aspect: Aspect, { part }: Way): Built[] {
  const others = aspect === 'haste' ? parts.filter((built) => !fills(built, aspect)) : parts;
  const company = part ? withCompany(part, others) : [];
  const served = withoutUnserved(
    extended(
      others.filter((built) => !rivalOf(built, company)),
      company,
    ),
  );
  const isRequired = ({ kind }: Built, among: readonly Built[]): boolean =>
    among.some((built) => built.kind.requires?.includes(kind.id));
  const kept = served.filter(
    (built) =>
      company.includes(built) || has(base, built.kind.id) || !isRequired(built, parts) || isRequired(built, served),
  );
  for (const spare of [...base, ...stockParts()]) {
    const wasOusted = base.includes(spare) && rivalOf(spare, parts) !== undefined;
    const isFree = (slotsOf(spare).length > 0 || wasOusted) && !kept.some((built) => displaces(spare, built));
    if (isFree && isServed(spare, kept)) kept.push(spare);
  }
  return kept;
}

/** The draft, with these for its parts, still giving only what differs from its base. */
function withParts(draft: Draft, wanted: readonly Built[]): Draft {
  const base = builtFrom(findRuleSet(draft.extends ?? '')?.parts ?? []);
  // A warning is about the rules as written.
  const isRule = ({ kind }: Built): boolean => kind.id !== 'warning';
  const parts = wanted.filter(isRule);
  const own = parts.filter((built) => !base.some((each) => isSame(each, built)));
  const gone = base.filter((built) => !parts.some((each) => displaces(each, built)));
  const without = own.length > 0 || gone.some(isRule) ? gone.map(({ kind }) => kind.id) : [];
  return { ...draft, parts: own.map(({ use }) => use), without: [...new Set(without)] };
}

/** It may not load. A house rule that would hide the new part, or that no longer fits, is switched off. */
export function swapped(draft: Draft, set: RuleSet, aspect: Aspect, way: Way): Draft {
  const base = builtFrom(findRuleSet(set.from ?? '')?.parts ?? []);
  const parts = swappedParts(builtFrom(set.parts), base, aspect, way);
  const fitting = set.house.filter((rule) => {
    const brought = builtFrom(rule.parts);
    return brought.every((built) => isServed(built, [...brought, ...parts]));
  });
  const on = fitting.filter(
    (rule) => set.on?.includes(rule.id) && !builtFrom(rule.parts).some((built) => fills(built, aspect)),
  );
  const layers = [...fitting, ...Object.values(set.levels ?? {})].flatMap((layer) => builtFrom(layer.parts));
  const numbers = [...parts, ...layers].flatMap(({ part }) => Object.keys(part.settings ?? {}));
  const known = (settings: Draft['settings'] = {}): Record<string, number> =>
    Object.fromEntries(Object.entries(settings).filter(([name]) => numbers.includes(name)));
  const levels = Object.entries(draft.levels ?? {}).map(
    ([name, level]) => [name, { ...level, settings: known(level.settings) }] as const,
  );
  return {
    ...withParts(draft, parts),
    house: draft.house?.filter(({ id }) => fitting.some((rule) => rule.id === id)),
    levels: draft.levels && Object.fromEntries(levels),
    on: on.map(({ id }) => id),
    settings: known(draft.settings),
  };
}
