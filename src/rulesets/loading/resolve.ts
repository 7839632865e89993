import type { Rules, RuleSet } from '../../engine/for-parts.js';
import { DIFFICULTIES, type Difficulty } from '../../model/difficulty.js';
import type { HouseRule, PartUse, RuleSheet } from '../../model/rule-sheet.js';
import { Refusal } from '../../model/refusal.js';
import { PARTS } from '../parts/registry.js';
import { assemble } from './assembly.js';
import type { Built, PartKind } from './define-part.js';
import { problemIn, readDraft, unfit, type Draft, type DraftUse } from './draft.js';
import { extended, laidOver, sideBySide } from './layering.js';
import { summaryOf, type BuiltLevel } from './level-summary.js';
import { settingProblem } from './setting-range.js';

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
  const { on = [], settings = {} } = draft;
  const changes = draft.parts.length + draft.without.length + on.length + Object.keys(settings).length;
  // Any change may have made a line of the inherited primer false.
  const primer = draft.primer ?? (changes === 0 ? base?.primer : undefined);
  const from = base?.id ?? draft.from;
  const ladder = draft.ladder ?? base?.ladder;
  return {
    id: draft.id,
    name: given('name', draft.name ?? base?.name),
    ...(from !== undefined && from !== draft.id && { from }),
    summary: given('summary', draft.summary ?? base?.summary),
    ...(primer && { primer }),
    deck: given('deck', draft.deck ?? base?.deck),
    players: given('players', draft.players ?? base?.players),
    parts: parts.map(({ use }) => use),
    house: house.map(listed),
    ...(on.length > 0 && { on }),
    ...(Object.keys(settings).length > 0 && { settings }),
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
    rulesFor(chosen, difficulty = 'normal') {
      const on = [...new Set([...(sheet.on ?? []), ...chosen])];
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

/**
 * It inherits only the house rules that fit its parts, and of the levels' numbers only those that it still has and does
 * not set itself. What it lists or switches on must fit.
 */
function fitted(draft: Draft, base: RuleSheet | undefined, layers: Layers): Layers {
  const set = ruleSetOf(sheetOf(draft, base, layers), layers);
  const fitting = (house: readonly string[], difficulty?: Difficulty): Rules | undefined => {
    try {
      return set.rulesFor(house, difficulty);
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  };
  const levels = [...layers.levels].flatMap(([difficulty, level]) => {
    const parts = fitting([], difficulty)?.parts;
    const kept = Object.entries(level.settings).filter(
      ([name]) => draft.settings?.[name] === undefined && parts?.some(({ settings = {} }) => name in settings),
    );
    const changes = parts && level.parts.length + kept.length > 0;
    return changes ? [[difficulty, { ...level, settings: Object.fromEntries(kept) }] as const] : [];
  });
  return {
    parts: layers.parts,
    house: draft.house
      ? layers.house
      : layers.house.filter(({ id }) => draft.on?.includes(id) === true || fitting([id])),
    levels: draft.levels ? layers.levels : new Map(levels),
  };
}

function checkSettings({ id, settings = {} }: RuleSheet, { parts, house, levels }: Layers, known: Known): void {
  const all = [...parts, ...[...house, ...levels.values()].flatMap((layer) => layer.parts)];
  const numbers = [settings, ...[...levels.values()].map((level) => level.settings)].flatMap(Object.entries<number>);
  for (const [name, value] of numbers) {
    const owner = all.find(({ part }) => Object.hasOwn(part.settings ?? {}, name));
    const kind = known.parts.find((each) => each.id === owner?.kind.id);
    if (!owner || !kind) throw unfit(id, `has no setting "${name}"`);
    const problem = settingProblem(kind, owner, name, value);
    if (problem !== undefined) throw unfit(id, `cannot have ${name}=${value}: it ${problem}`);
  }
}

/** Reads a rule set from plain data, flattens it and checks it. Whatever is wrong is refused by name. */
export function resolveRuleSet(data: unknown, known: Known): RuleSet {
  const draft = readDraft(data);
  const base = baseOf(draft, known);
  const layers = base ? fitted(draft, base, layersOf(draft, base, known)) : layersOf(draft, base, known);
  const set = ruleSetOf(sheetOf(draft, base, layers), layers);
  checkChoices(set);
  checkSettings(set, layers, known);
  return set;
}

/** A built-in rule set. */
export function ruleSet(sheet: RuleSheet): RuleSet {
  return resolveRuleSet(sheet, { parts: PARTS, bases: [] });
}
