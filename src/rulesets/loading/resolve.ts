import type { Rules, RuleSet } from '../../engine/for-parts.js';
import { DIFFICULTIES, type Difficulty } from '../../model/difficulty.js';
import type { HouseRule, PartUse, RuleSheet } from '../../model/rule-sheet.js';
import { PARTS } from '../parts/registry.js';
import { assemble } from './assembly.js';
import type { Built, PartKind } from './define-part.js';
import { problemIn, readDraft, unfit, type Draft, type DraftUse } from './draft.js';
import { extended, laidOver, sideBySide } from './layering.js';
import { summaryOf, type BuiltLevel } from './level-summary.js';

/** What a rule set may name. */
export interface Known {
  readonly parts: readonly PartKind[];
  readonly bases: readonly RuleSheet[];
}

interface Layers {
  readonly parts: readonly Built[];
  readonly house: readonly (Omit<HouseRule, 'parts'> & { readonly parts: readonly Built[] })[];
  readonly levels: ReadonlyMap<Difficulty, BuiltLevel>;
}

function baseOf(draft: Draft, { bases }: Known): RuleSheet | undefined {
  const base = bases.find(({ id }) => id === draft.extends);
  if (draft.extends !== undefined && !base)
    throw unfit(draft.id, `extends "${draft.extends}", which is none of: ${bases.map(({ id }) => id).join(', ')}`);
  const stray = draft.without.find((id) => !base?.parts.some(({ part }) => part === id));
  if (stray !== undefined) throw unfit(draft.id, `goes without the part "${stray}", which it does not inherit`);
  return base;
}

function layersOf(draft: Draft, base: RuleSheet | undefined, known: Known): Layers {
  const build = ({ part, params = {} }: DraftUse): Built => {
    const built = known.parts.find(({ id }) => id === part)?.build(params);
    if (!built) throw unfit(draft.id, `lists the part "${part}", which does not exist`);
    if ('issues' in built) throw unfit(draft.id, `cannot use the part "${part}": ${problemIn(built, 'parameter')}`);
    return built;
  };
  const inherited = base?.parts.filter(({ part }) => !draft.without.includes(part)) ?? [];
  const levels: Partial<Record<Difficulty, Omit<BuiltLevel, 'parts'> & { readonly parts: readonly DraftUse[] }>> =
    draft.levels ?? base?.levels ?? {};
  return {
    parts: extended(inherited.map(build), draft.parts.map(build)),
    house: (draft.house ?? base?.house ?? []).map(({ id, summary, parts }) => ({
      id,
      summary,
      parts: parts.map(build),
    })),
    levels: new Map(
      DIFFICULTIES.flatMap((name) => {
        const level = levels[name];
        return level ? [[name, { parts: level.parts.map(build), settings: level.settings }] as const] : [];
      }),
    ),
  };
}

function sheetOf(draft: Draft, base: RuleSheet | undefined, { parts, house, levels }: Layers): RuleSheet {
  const given = <T>(field: string, value: T | undefined): T => {
    if (value === undefined) throw unfit(draft.id, `has no "${field}", and extends no rule set that has`);
    return value;
  };
  const listed = <T extends { readonly parts: readonly Built[] }>(
    layer: T,
  ): Omit<T, 'parts'> & { parts: PartUse[] } => ({
    ...layer,
    parts: layer.parts.map(({ use }) => use),
  });
  const primer = draft.primer ?? base?.primer;
  const ladder = draft.ladder ?? base?.ladder;
  return {
    id: draft.id,
    name: given('name', draft.name ?? base?.name),
    summary: given('summary', draft.summary ?? base?.summary),
    ...(primer && { primer }),
    deck: given('deck', draft.deck ?? base?.deck),
    players: given('players', draft.players ?? base?.players),
    parts: parts.map(({ use }) => use),
    house: house.map(listed),
    ...(levels.size > 0 && { levels: Object.fromEntries([...levels].map(([name, level]) => [name, listed(level)])) }),
    ...(ladder && { ladder }),
  };
}

function ruleSetOf(sheet: RuleSheet, { parts, house, levels }: Layers): RuleSet {
  const assembled = (on: readonly string[], difficulty: Difficulty): Rules => {
    const missing = on.find((id) => !house.some((rule) => rule.id === id));
    if (missing !== undefined) throw unfit(sheet.id, `has no house rule "${missing}"`);
    const rules = house.filter(({ id }) => on.includes(id));
    const level = levels.get(difficulty);
    const built = laidOver(sideBySide(rules.map((rule) => rule.parts)), laidOver(level?.parts ?? [], parts));
    return assemble(set, built, [...rules.map(({ id }) => id), ...(level ? [`difficulty ${difficulty}`] : [])]);
  };
  const assemblies = new Map<string, Rules>();
  const set: RuleSet = {
    ...sheet,
    sheet,
    rulesFor(on, difficulty = 'normal') {
      const key = [difficulty, ...on.toSorted()].join(' ');
      const rules = assemblies.get(key) ?? assembled(on, difficulty);
      assemblies.set(key, rules);
      return rules;
    },
    levelSummary(difficulty, setting) {
      const level = levels.get(difficulty);
      return level && summaryOf(level, set.rulesFor([], difficulty).parts, setting);
    },
  };
  return set;
}

/** Tries it bare, with each house rule, with each level, and with every house rule at each level. */
function checkChoices(set: RuleSet): void {
  const house = set.house.map(({ id }) => id);
  const twice = house.find((id, place) => house.indexOf(id) < place);
  if (twice !== undefined) throw unfit(set.id, `has the house rule "${twice}" twice`);
  set.rulesFor([]);
  for (const id of house) set.rulesFor([id]);
  set.rulesFor(house);
  for (const difficulty of DIFFICULTIES) {
    const level = set.levels?.[difficulty];
    if (!level) continue;
    const settings = set.rulesFor([], difficulty).parts.flatMap((part) => Object.keys(part.settings ?? {}));
    const stray = Object.keys(level.settings).find((name) => !settings.includes(name));
    if (stray !== undefined) throw unfit(set.id, `has no setting "${stray}" for its ${difficulty} level to change`);
    set.rulesFor(house, difficulty);
  }
}

/** Reads a rule set from plain data, flattens it and checks it. Whatever is wrong is refused by name. */
export function resolveRuleSet(data: unknown, known: Known): RuleSet {
  const draft = readDraft(data);
  const base = baseOf(draft, known);
  const layers = layersOf(draft, base, known);
  const set = ruleSetOf(sheetOf(draft, base, layers), layers);
  checkChoices(set);
  return set;
}

/** A built-in rule set. */
export function ruleSet(sheet: RuleSheet): RuleSet {
  return resolveRuleSet(sheet, { parts: PARTS, bases: [] });
}
