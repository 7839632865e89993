import type { Difficulty } from '../model/difficulty.js';
import type { RuleSet } from './rule-set.js';
import type { Part, Slots } from './rules.js';

/** A rule set with its house rules laid over it. */
export interface Rules extends Slots {
  readonly set: RuleSet;
  readonly parts: readonly Part[];
  /** The parts that have each of the hooks that run most often. */
  readonly having: Readonly<Record<BusyHook, readonly Part[]>>;
}

type BusyHook = 'on' | 'replace' | 'redirect' | 'moved' | 'boost' | 'step' | 'haste' | 'shields' | 'regeneratesWith';

function owner<K extends keyof Slots>(set: RuleSet, parts: readonly Part[], name: K): Slots[K] {
  const [slot, ...others] = parts.flatMap<Slots[K]>(({ slots }) => {
    const owned: Slots[K] | undefined = slots?.[name];
    return owned === undefined ? [] : [owned];
  });
  if (slot === undefined) throw new Error(`The rule set "${set.id}" has no part for its "${name}" slot.`);
  if (others.length > 0)
    throw new Error(`The rule set "${set.id}" has ${others.length + 1} parts for its "${name}" slot.`);
  return slot;
}

function assembled(set: RuleSet, house: readonly string[], difficulty: Difficulty): Rules {
  const missing = house.find((id) => !set.house.some((rule) => rule.id === id));
  if (missing !== undefined) throw new Error(`The rule set "${set.id}" has no house rule "${missing}".`);
  const laid = set.house.filter(({ id }) => house.includes(id)).map(({ part }) => part);
  // A level may bring a part that is a house rule too.
  const parts = [...new Set([...laid, ...(set.levels?.[difficulty]?.parts ?? [])]), ...set.parts];
  const having = (hook: BusyHook): Part[] => parts.filter((part) => part[hook] !== undefined && part[hook] !== false);
  return {
    set,
    parts,
    having: {
      on: having('on'),
      replace: having('replace'),
      redirect: having('redirect'),
      moved: having('moved'),
      boost: having('boost'),
      step: having('step'),
      haste: having('haste'),
      shields: having('shields'),
      regeneratesWith: having('regeneratesWith'),
    },
    schedule: owner(set, parts, 'schedule'),
    life: owner(set, parts, 'life'),
    wave: owner(set, parts, 'wave'),
    damage: owner(set, parts, 'damage'),
    mana: owner(set, parts, 'mana'),
    choices: owner(set, parts, 'choices'),
    attack: owner(set, parts, 'attack'),
    blocking: owner(set, parts, 'blocking'),
    ending: owner(set, parts, 'ending'),
  };
}

const assemblies = new WeakMap<RuleSet, Map<string, Rules>>();

/** Parts hold no state, so every game with the same choices shares one assembly. */
export function assemble(set: RuleSet, house: readonly string[], difficulty: Difficulty = 'normal'): Rules {
  const known = assemblies.get(set) ?? new Map<string, Rules>();
  const key = [difficulty, ...house.toSorted()].join(' ');
  const rules = known.get(key) ?? assembled(set, house, difficulty);
  assemblies.set(set, known.set(key, rules));
  return rules;
}

/** Fails at load when a slot is empty or doubled, with or without the house rules. */
export function ruleSet(set: RuleSet): RuleSet {
  assemble(set, []);
  assemble(
    set,
    set.house.map(({ id }) => id),
  );
  return set;
}
