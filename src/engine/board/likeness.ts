import type { Modification } from '../../model/alteration.js';
import { keywordName, type Keyword } from '../../model/keyword.js';
import type { Permanent } from '../../model/permanent.js';
import { isPlain } from '../statics/traits.js';

/* Buttons carry a hash of this text, and outlive releases. What it says of a card may be added to, but never respelt. */

function names(keywords: readonly Keyword[] = []): string[] {
  return [...new Set(keywords.map(keywordName))];
}

function hasOnly(effect: Modification, until: Modification['until'], fields: readonly string[]): boolean {
  const isAllowed = ([field, value]: [string, unknown]): boolean =>
    value === undefined || field === 'since' || field === 'until' || fields.includes(field);
  return effect.until === until && Object.entries(effect).every(isAllowed);
}

interface Summary {
  pump?: { readonly power: number; readonly toughness: number; readonly grant: readonly string[] };
  shape?: object;
  also?: readonly string[];
  blanked: boolean;
  readonly others: object[];
}

/** Effects that came to the same thing in another order, or at another time, are summed up alike. */
function summaryOf(effects: readonly Modification[] = []): Summary {
  const summary: Summary = { blanked: false, others: [] };
  for (const effect of effects) {
    const { power = 0, toughness = 0, grant, base, types, subtypes, addSubtypes = [] } = effect;
    const { pump, also = [] } = summary;
    if (hasOnly(effect, 'turn', ['power', 'toughness', 'grant'])) {
      summary.pump = {
        power: (pump?.power ?? 0) + power,
        toughness: (pump?.toughness ?? 0) + toughness,
        grant: [...new Set([...(pump?.grant ?? []), ...names(grant)])],
      };
    } else if (base && !summary.shape && hasOnly(effect, 'forever', ['base', 'types', 'subtypes', 'grant'])) {
      const keywords = grant?.length ? names(grant) : undefined;
      summary.shape = { power: base.power, toughness: base.toughness, types, subtypes, keywords };
    } else if (hasOnly(effect, 'forever', ['addSubtypes'])) {
      summary.also = [...also, ...addSubtypes];
    } else if (hasOnly(effect, 'forever', ['blank'])) {
      summary.blanked = true;
      summary.pump &&= { ...summary.pump, grant: [] };
    } else if (!effect.dates) {
      summary.others.push({ ...effect, since: undefined });
    }
  }
  return summary;
}

const summaries = new WeakMap<readonly Modification[], Summary>();
const NO_EFFECTS: readonly Modification[] = [];

/** Everything that sets a card apart, but for being tapped or attacking. `wears` is the definitions attached to it. */
export function likeness(card: Permanent, wears?: readonly number[]): string {
  const { def, damage, locked, frozen, goaded, shields, walker, bearer, effects = NO_EFFECTS } = card;
  const seat = typeof card.controller === 'number' ? card.controller : undefined;
  const tied = (wears ?? seat ?? card.attachedTo ?? card.exiled) !== undefined;
  if (isPlain(card) && !damage && !locked && !frozen && !goaded && !shields && walker === undefined && !tied)
    return String(def);
  const summary = summaries.get(effects) ?? summaryOf(effects);
  summaries.set(effects, summary);
  const { pump, shape, also, blanked, others } = summary;
  const counters = Object.entries(card.counters ?? {}).sort();
  const ties = [wears, seat, card.attachedTo, card.exiled?.map(({ id }) => id)];
  const marks = [def, damage, locked, frozen, goaded, shields, walker, counters, pump, shape, also, bearer, blanked];
  return JSON.stringify(tied || others.length > 0 ? [...marks, ties, others] : marks);
}
