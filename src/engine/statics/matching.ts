import { extraCostOf } from '../../model/ability.js';
import { aimsAt } from '../../model/aims.js';
import type { Permanent } from '../../model/permanent.js';
import type { Filter } from '../../model/selector.js';
import { isCreatureType } from '../../model/subtypes.js';
import type { Traits } from './traits.js';

/** An object, as it is or was last known. */
export interface Known {
  readonly card: Permanent;
  readonly traits: Traits;
}

/** What a filter is relative to. */
export interface Viewpoint {
  /** The attacker that set the ability off, which is the one in "blocking it". */
  readonly attacker?: Pick<Permanent, 'since'>;
  readonly self?: Permanent;
  readonly it?: Known;
  /** The ids of all that `it` stands for, where that is several cards. */
  readonly its?: ReadonlySet<number>;
  /** What the tests that look beyond one card need of the table. */
  readonly table?: {
    /** The Horde is being attacked, under rules by which it blocks. */
    readonly hordeBlocks: boolean;
    /** The Horde's attack is on the ability's controller. */
    readonly attacked: boolean;
    has(card: Permanent, done: 'entered' | 'attacked'): boolean;
    isWorn(card: Permanent): boolean;
    wears(card: Permanent, subtype: string): boolean;
  };
}

function areKin(one: Traits, other: Traits): boolean {
  if (one.everyType) return other.everyType || other.subtypes.some(isCreatureType);
  return one.subtypes.some((type) => (other.everyType || other.subtypes.includes(type)) && isCreatureType(type));
}

export function matches(filter: Filter, card: Permanent, traits: Traits, view?: Viewpoint): boolean {
  switch (filter.is) {
    case 'type':
      return traits.types.includes(filter.type);
    case 'subtype':
      return traits.subtypes.includes(filter.subtype) || (traits.everyType && isCreatureType(filter.subtype));
    case 'color':
      return traits.colors.includes(filter.color);
    case 'named':
      return traits.name === filter.name;
    case 'keyword':
      return traits.keywords.includes(filter.keyword);
    case 'countered':
      if (filter.modified && traits.adorned) return true;
      return filter.counter === undefined ? card.counters !== undefined : (card.counters?.[filter.counter] ?? 0) > 0;
    case 'it':
      return card.id === view?.it?.card.id || view?.its?.has(card.id) === true;
    case 'kin':
      return view?.it !== undefined && areKin(traits, view.it.traits);
    case 'namesake':
      return traits.name === view?.it?.traits.name;
    case 'hued':
      return traits.colors.some((color) => view?.it?.traits.colors.includes(color));
    case 'on-it':
      return card.attachedTo !== undefined && card.attachedTo === view?.it?.card.since;
    case 'on-self':
      return card.attachedTo !== undefined && card.attachedTo === view?.self?.since;
    case 'marked':
      return card.effects?.some(({ mark }) => mark === filter.mark) === true;
    case 'kicked':
      return (card.kicks ?? 0) > 0 && extraCostOf(traits) === undefined;
    case 'plain':
      return traits.keywords.length + traits.abilities.length === 0;
    case 'aims':
      return aimsAt(traits.abilities, filter.at, card.modes);
    case 'cast-from':
      return card.castFrom === filter.zone;
    case 'vouched':
      return true;
    case 'bulk':
      return traits.power + traits.toughness <= filter.max;
    case 'stopped':
      return card.attacking === true && card.block !== undefined;
    case 'worn':
      return view?.table?.isWorn(card) === true;
    case 'weaker':
      return view?.it !== undefined && traits.power < view.it.traits.power;
    case 'stronger':
      return view?.it !== undefined && traits.power > view.it.traits.power;
    case 'self':
      return card.id === view?.self?.id;
    case 'attached':
      return card.since !== undefined && card.since === view?.self?.attachedTo;
    case 'card':
      return card.id === filter.id;
    case 'told':
      return filter.done !== undefined && view?.table?.has(card, filter.done) === true;
    case 'aimed':
    case 'compared':
    case 'chosen':
    case 'picked':
      return false;
    case 'blocker':
      return card.blocking !== undefined && card.blocking === (view?.attacker ?? view?.self)?.since;
    case 'blocked':
      return card.since !== undefined && card.since === view?.self?.blocking;
    case 'blocking':
      if (card.controller !== undefined) return card.blocking !== undefined;
      return view?.table?.hordeBlocks === true && !card.tapped;
    case 'incoming':
      return view?.table?.attacked === true && card.attacking === true && (filter.walkers ?? card.walker === undefined);
    case 'wearing':
      return view?.table?.wears(card, filter.subtype) === true;
    case 'basic':
      return /^(Snow-Covered )?(Plains|Island|Swamp|Mountain|Forest|Wastes)$/.test(traits.name);
    case 'multicolored':
      return traits.colors.length > 1;
    case 'colorless':
      return traits.colors.length === 0;
    case 'stat':
      return traits[filter.stat] >= (filter.min ?? -Infinity) && traits[filter.stat] <= (filter.max ?? Infinity);
    case 'odd':
    case 'even':
      return traits.manaValue % 2 === (filter.is === 'odd' ? 1 : 0);
    case 'token':
    case 'legendary':
      return traits[filter.is];
    case 'attacking':
    case 'tapped':
    case 'bearer':
      return card[filter.is] === true;
    case 'damaged':
      return card.damage !== undefined;
    case 'not':
      return !matches(filter.filter, card, traits, view);
    case 'all':
      for (const each of filter.filters) if (!matches(each, card, traits, view)) return false;
      return true;
    case 'any':
      for (const each of filter.filters) if (matches(each, card, traits, view)) return true;
      return false;
  }
}

/** Whether protection keeps this source's damage, aim and attachments off (CR 702.16). */
export function isProtected({ keywords }: Traits, source: Known): boolean {
  return keywords.some(
    (keyword) =>
      typeof keyword !== 'string' && keyword.is === 'protection' && matches(keyword.from, source.card, source.traits),
  );
}
