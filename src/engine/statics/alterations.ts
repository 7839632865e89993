import type { Ability } from '../../model/ability.js';
import type { Alteration } from '../../model/alteration.js';
import type { CardType } from '../../model/card.js';
import { distinctKeywords, keywordName, KEYWORDS, type Keyword } from '../../model/keyword.js';
import type { Permanent } from '../../model/permanent.js';
import { BASIC_LAND_TYPES, isCreatureType } from '../../model/subtypes.js';
import { changed, type Traits } from './traits.js';

/** A continuous effect that applies to one permanent, with its timestamp. */
export interface Stamped {
  readonly alteration: Alteration;
  readonly stamp: number;
}

/** What spells and abilities have left on it. Each is later than a permanent that entered at the same tick. */
export function ownSteps({ effects = [], counters, since = 0 }: Permanent): Stamped[] {
  const steps = effects.map((alteration, index): Stamped => ({
    alteration,
    stamp: alteration.since + (index + 1) / (effects.length + 1),
  }));
  // CR 122.1b
  const granted = (counters ? KEYWORDS.filter((keyword) => keyword in counters) : []).map((keyword): Stamped => ({
    alteration: { grant: [keyword] },
    stamp: steps[effects.findIndex(({ dates }) => dates === keyword)]?.stamp ?? since,
  }));
  return granted.length > 0 ? [...granted, ...steps] : steps;
}

/** Whether it works in layer 4, as being every creature type does. */
export function setsTypes({ types, subtypes, addTypes, addSubtypes, loseTypes, grant }: Alteration): boolean {
  return (
    (types ?? subtypes ?? addTypes ?? addSubtypes ?? loseTypes) !== undefined || grant?.includes('changeling') === true
  );
}

/** Whether it works in layer 4 or 5. */
export function retypes(alteration: Alteration): boolean {
  return alteration.colors !== undefined || setsTypes(alteration);
}

/** Whether it works in layer 6. */
export function reskills({ blank, lose, grant, abilities }: Alteration): boolean {
  return (blank ?? lose ?? grant ?? abilities) !== undefined;
}

/** New creature types take the place of its creature types alone, unless it has lost a card type too (CR 205.1a). */
function subtypesUnder(traits: Traits, types: readonly CardType[], { subtypes }: Alteration): readonly string[] {
  if (!subtypes) return traits.subtypes;
  const keeps = subtypes.every(isCreatureType) && traits.types.every((type) => types.includes(type));
  return keeps ? [...traits.subtypes.filter((subtype) => !isCreatureType(subtype)), ...subtypes] : subtypes;
}

export function retyped(traits: Traits, alteration: Alteration): Traits {
  const { addTypes = [], addSubtypes = [], loseTypes = [], grant = [] } = alteration;
  const types = [...new Set([...(alteration.types ?? traits.types), ...addTypes])].filter(
    (type) => !loseTypes.includes(type),
  );
  const creature = types.includes('creature');
  const kindred = creature || types.includes('kindred');
  const subtypes = [...new Set([...subtypesUnder(traits, types, alteration), ...addSubtypes])].filter(
    (subtype) => kindred || !isCreatureType(subtype),
  );
  return changed(traits, {
    types,
    subtypes,
    creature,
    everyType: kindred && (grant.includes('changeling') || (traits.everyType && !alteration.subtypes)),
  });
}

export function recolored(traits: Traits, { colors }: Alteration): Traits {
  return colors ? changed(traits, { colors }) : traits;
}

/** Whether it takes away abilities as early as layer 4, by setting a basic land type (CR 305.7). */
export function makesBasic({ subtypes }: Alteration): boolean {
  return subtypes?.some((subtype) => BASIC_LAND_TYPES.includes(subtype)) === true;
}

/** One layer's steps, by timestamp. One waits for any other that changes whether it applies (CR 613.8). */
export function throughLayer<S extends Stamped>(
  before: Traits,
  steps: readonly S[],
  applies: (step: S, traits: Traits) => boolean,
  apply: (traits: Traits, alteration: Alteration) => Traits,
): { traits: Traits; applied: S[] } {
  let traits = before;
  const applied: S[] = [];
  const left = steps.toSorted((a, b) => a.stamp - b.stamp);
  // The last copy of an ability stands for them all, so that many copies cost little.
  const rivals = new Map(left.map((step) => [step.alteration, step]));
  const isFree = (step: S): boolean =>
    [...rivals.values()].every(
      (other) =>
        other.alteration === step.alteration ||
        !applies(other, traits) ||
        applies(step, traits) === applies(step, apply(traits, other.alteration)),
    );
  const takeNext = (): S | undefined => left.splice(Math.max(0, left.findIndex(isFree)), 1)[0];
  for (let step = takeNext(); step; step = takeNext()) {
    if (rivals.get(step.alteration) === step) rivals.delete(step.alteration);
    if (!applies(step, traits)) continue;
    applied.push(step);
    traits = apply(traits, step.alteration);
  }
  return { traits, applied };
}

/** What another card says that a permanent cannot do is a rule of the game, and not an ability to be lost (CR 613.11). */
const RULES: readonly Keyword[] = [
  "can't attack",
  "can't block",
  "can't be blocked",
  "can't activate",
  "can't be regenerated",
  "doesn't untap",
  'goaded',
];

function rulesOf({ alteration: { grant = [] } }: Stamped): Stamped {
  return { alteration: { grant: grant.filter((keyword) => RULES.includes(keyword)) }, stamp: Infinity };
}

/** Layer 6. Timestamps say what is lost, and the order of the steps only how the keywords are listed. */
export function reskilled(traits: Traits, all: readonly Stamped[]): Traits {
  const steps = all.filter(({ alteration }) => reskills(alteration));
  if (steps.length === 0) return traits;
  const blanked = steps.reduce((at, { alteration, stamp }) => (alteration.blank ? Math.max(at, stamp) : at), -Infinity);
  const printed = { alteration: { grant: traits.keywords, abilities: traits.abilities }, stamp: -1 };
  const lasting = [printed, ...steps.map((step) => (step.stamp < blanked ? rulesOf(step) : step))].filter(
    ({ stamp }) => stamp >= blanked,
  );
  const blank = blanked > -Infinity;
  const losses = steps.filter(({ alteration }) => alteration.lose);
  const isLost = (keyword: Keyword, stamp: number): boolean =>
    losses.some(
      (loss) =>
        (loss.stamp > stamp || loss.alteration.barred) &&
        loss.alteration.lose?.some((lost) => keywordName(lost) === keywordName(keyword)),
    );
  const keywords: Keyword[] = [];
  const abilities: Ability[] = [];
  for (const { alteration, stamp } of lasting) {
    for (const keyword of alteration.grant ?? []) if (!isLost(keyword, stamp)) keywords.push(keyword);
    if (alteration.abilities) abilities.push(...alteration.abilities);
  }
  const gains = blank || steps.some(({ alteration }) => alteration.abilities);
  return changed(traits, {
    keywords: distinctKeywords(keywords),
    abilities: gains ? abilities : traits.abilities,
    blank,
  });
}

/** Layer 7b: the size that the latest such effect has set. */
export function setSize(steps: readonly Stamped[]): Alteration['base'] {
  let latest: Stamped | undefined;
  for (const step of steps) if (step.alteration.base && step.stamp >= (latest?.stamp ?? -Infinity)) latest = step;
  return latest?.alteration.base;
}
