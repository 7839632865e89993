import type { Ability } from '../../model/ability.js';
import type { CardDef, CardType, Color } from '../../model/card.js';
import { MINUS_ONE, PLUS_ONE } from '../../model/effect.js';
import type { Keyword } from '../../model/keyword.js';
import { manaValue } from '../../model/mana.js';
import type { Permanent } from '../../model/permanent.js';

/** What a card is just now. Derived, never stored. A non-creature's power and toughness are 0. */
export interface Traits {
  readonly name: string;
  readonly types: readonly CardType[];
  readonly subtypes: readonly string[];
  /** It is every creature type, as a changeling is. */
  readonly everyType: boolean;
  readonly colors: readonly Color[];
  readonly keywords: readonly Keyword[];
  readonly abilities: readonly Ability[];
  /** It has lost the abilities that are printed on it. */
  readonly blank: boolean;
  readonly creature: boolean;
  readonly legendary: boolean;
  /** Only on the battlefield: elsewhere a token from the deck is a card. */
  readonly token: boolean;
  /** It has an Equipment on it, or an Aura of its controller's (CR 700.9). */
  readonly adorned: boolean;
  readonly manaValue: number;
  readonly power: number;
  readonly toughness: number;
}

const printed = new WeakMap<CardDef, { readonly card: Traits; readonly permanent: Traits }>();

function printings(def: CardDef): { readonly card: Traits; readonly permanent: Traits } {
  let both = printed.get(def);
  if (!both) {
    const card: Traits = {
      name: def.name,
      types: def.types,
      subtypes: def.subtypes,
      everyType: def.keywords.includes('changeling'),
      colors: def.colors,
      keywords: def.keywords,
      abilities: def.abilities,
      blank: false,
      creature: def.types.includes('creature'),
      legendary: def.legendary === true,
      token: false,
      adorned: false,
      manaValue: manaValue(def.cost),
      power: def.power ?? 0,
      toughness: def.toughness ?? 0,
    };
    both = { card, permanent: def.token ? changed(card, { token: true }) : card };
    printed.set(def, both);
  }
  return both;
}

/** A card as it is printed. */
export function printedTraits(def: CardDef): Traits {
  return printings(def).card;
}

/** The same on the battlefield, before any effect. */
export function permanentTraits(def: CardDef): Traits {
  return printings(def).permanent;
}

/** Spelt out, since a spread would give the copy a hidden class of its own, and slow down all that reads traits. */
export function changed(traits: Traits, changes: Partial<Traits>): Traits {
  return {
    name: changes.name ?? traits.name,
    types: changes.types ?? traits.types,
    subtypes: changes.subtypes ?? traits.subtypes,
    everyType: changes.everyType ?? traits.everyType,
    colors: changes.colors ?? traits.colors,
    keywords: changes.keywords ?? traits.keywords,
    abilities: changes.abilities ?? traits.abilities,
    blank: changes.blank ?? traits.blank,
    creature: changes.creature ?? traits.creature,
    legendary: changes.legendary ?? traits.legendary,
    token: changes.token ?? traits.token,
    adorned: changes.adorned ?? traits.adorned,
    manaValue: changes.manaValue ?? traits.manaValue,
    power: changes.power ?? traits.power,
    toughness: changes.toughness ?? traits.toughness,
  };
}

export function sized(traits: Traits, power: number, toughness: number): Traits {
  return traits.power === power && traits.toughness === toughness ? traits : changed(traits, { power, toughness });
}

/** A spell's mana value counts its X (CR 202.3e). */
export function withX(traits: Traits, { cost }: CardDef, x: number | undefined): Traits {
  return x ? changed(traits, { manaValue: traits.manaValue + x * (cost.split('X').length - 1) }) : traits;
}

export function counterBoost({ counters }: Permanent): number {
  return (counters?.[PLUS_ONE] ?? 0) - (counters?.[MINUS_ONE] ?? 0);
}

/** Whether nothing on the permanent itself changes what is printed. */
export function isPlain(card: Permanent): boolean {
  return !card.counters && !card.effects && !card.bearer;
}
