import type { BusyHook, Part, Rules, RuleSet, Slots } from '../../engine/for-parts.js';
import { TABLE_TOTALS } from '../../model/move.js';
import { misfit } from './company.js';
import type { Built } from './define-part.js';
import { unfit } from './draft.js';

type Refuse = (problem: string) => never;

function listed(parts: readonly Built[]): string {
  return parts.map(({ kind }) => `"${kind.id}"`).join(' and ');
}

function owner<K extends keyof Slots>(parts: readonly Built[], name: K, refuse: Refuse): Slots[K] {
  const owners = parts.filter(({ part }) => part.slots?.[name] !== undefined);
  if (owners.length > 1) refuse(`has ${owners.length} parts for its "${name}" slot, ${listed(owners)}`);
  const slot: Slots[K] | undefined = owners[0]?.part.slots?.[name];
  return slot ?? refuse(`has no part for its "${name}" slot`);
}

function slotsOf(parts: readonly Built[], refuse: Refuse): Slots {
  return {
    schedule: owner(parts, 'schedule', refuse),
    life: owner(parts, 'life', refuse),
    wave: owner(parts, 'wave', refuse),
    damage: owner(parts, 'damage', refuse),
    mana: owner(parts, 'mana', refuse),
    choices: owner(parts, 'choices', refuse),
    attack: owner(parts, 'attack', refuse),
    blocking: owner(parts, 'blocking', refuse),
    activation: owner(parts, 'activation', refuse),
    drains: owner(parts, 'drains', refuse),
    ending: owner(parts, 'ending', refuse),
  };
}

function checkRepeats(parts: readonly Built[], refuse: Refuse): void {
  const ids = parts.map(({ kind }) => kind.id);
  parts.forEach(({ kind }, place) => {
    if (kind.repeats !== true && ids.indexOf(kind.id) < place) refuse(`has the part "${kind.id}" twice`);
  });
}

function checkCompany(parts: readonly Built[], refuse: Refuse): void {
  for (const built of parts) {
    const problem = misfit(built, parts);
    if (problem !== undefined) refuse(problem);
  }
}

/** The engine looks each of these up by name alone, so a second part with the name would be silently ignored. */
const NAMES: Readonly<Record<string, (built: Built) => readonly string[]>> = {
  task: ({ part }) => Object.keys(part.tasks ?? {}),
  action: ({ part }) => Object.keys(part.actions ?? {}),
  setting: ({ part }) => Object.keys(part.settings ?? {}),
  counter: ({ part }) => Object.keys(part.settable ?? {}),
  'stored counter': ({ kind, part }) => [
    ...(kind.keeps ?? []),
    ...Object.values(part.settable ?? {}).map(({ key }) => key),
  ],
};

function checkNames(parts: readonly Built[], refuse: Refuse): void {
  for (const [noun, namesOf] of Object.entries(NAMES)) {
    const owners = new Map<string, Built>();
    for (const built of parts) {
      for (const name of new Set(namesOf(built))) {
        const other = owners.get(name);
        if (other) refuse(`has the ${noun} "${name}" in both ${listed([other, built])}`);
        if (noun === 'counter' && TABLE_TOTALS.includes(name))
          refuse(`has a counter "${name}" in ${listed([built])}, and every game has its own of that name`);
        owners.set(name, built);
      }
    }
  }
}

function withSettings(part: Part, own: RuleSet['settings'] = {}): Part {
  const changed = Object.entries(own).filter(([name]) => Object.hasOwn(part.settings ?? {}, name));
  return changed.length > 0 ? { ...part, settings: { ...part.settings, ...Object.fromEntries(changed) } } : part;
}

/** Fits the parts together, or refuses by name. `laid` is the house rules and the level that they came from. */
export function assemble(set: RuleSet, built: readonly Built[], laid: readonly string[]): Rules {
  const refuse: Refuse = (problem) => {
    throw unfit(set.id, laid.length > 0 ? `${problem}, when played with ${laid.join(', ')}` : problem);
  };
  const slots = slotsOf(built, refuse);
  checkRepeats(built, refuse);
  checkNames(built, refuse);
  checkCompany(built, refuse);
  const parts = built.map(({ part }) => withSettings(part, set.settings));
  const having = (hook: BusyHook): Part[] => parts.filter((part) => part[hook] !== undefined);
  return {
    set,
    parts,
    having: {
      on: having('on'),
      replace: having('replace'),
      redirect: having('redirect'),
      moved: having('moved'),
      abilities: having('abilities'),
      step: having('step'),
      ignores: having('ignores'),
    },
    ...slots,
  };
}
