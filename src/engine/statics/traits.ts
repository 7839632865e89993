import type { Ability } from '../model/ability.js';
import type { CardDef, CardType, Color, Keyword } from '../model/card.js';
import { MINUS_ONE, PLUS_ONE } from '../model/effect.js';
import { manaValue } from '../model/mana.js';
import type { Permanent } from '../model/state.js';

/** What a card is just now. Derived, never stored. A non-creature's power and toughness are 0. */
export interface Traits {
  readonly name: string;
  readonly types: readonly CardType[];
  readonly subtypes: readonly string[];
  readonly colors: readonly Color[];
  readonly keywords: readonly Keyword[];
  readonly abilities: readonly Ability[];
  readonly creature: boolean;
  readonly legendary: boolean;
  /** Only on the battlefield: elsewhere a token from the deck is a card. */
  readonly token: boolean;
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
      colors: def.colors,
      keywords: def.keywords,
      abilities: def.abilities,
      creature: def.types.includes('creature'),
      legendary: def.legendary === true,
      token: false,
      manaValue: manaValue(def.cost),
      power: def.power ?? 0,
      toughness: def.toughness ?? 0,
    };
    both = { card, permanent: def.token ? { ...card, token: true } : card };
    printed.set(def, both);
  }
  return both;
}

/** A card anywhere but on the battlefield. */
export function printedTraits(def: CardDef): Traits {
  return printings(def).card;
}

export function counterBoost({ counters }: Permanent): number {
  return (counters?.[PLUS_ONE] ?? 0) - (counters?.[MINUS_ONE] ?? 0);
}

/** Whether nothing on the permanent itself changes what is printed. */
export function isPlain(card: Permanent): boolean {
  return !card.counters && !card.pump && !card.shape && !card.also && !card.bearer && card.blanked === undefined;
}

/** A permanent with what is on it, before any static ability. Static abilities look at this, so they never loop. */
export function ownTraits(def: CardDef, card: Permanent): Traits {
  const base = printings(def).permanent;
  if (isPlain(card)) return base;
  const { shape, pump } = card;
  const blank = card.blanked !== undefined;
  const boost = counterBoost(card);
  return {
    ...base,
    types: shape?.types ?? base.types,
    subtypes: shape?.subtypes ?? [...base.subtypes, ...(card.also ?? [])],
    legendary: base.legendary || card.bearer === true,
    abilities: blank ? [] : base.abilities,
    keywords: [...new Set([...(blank ? [] : base.keywords), ...(shape?.keywords ?? []), ...(pump?.grant ?? [])])],
    power: (shape?.power ?? base.power) + boost + (pump?.power ?? 0),
    toughness: (shape?.toughness ?? base.toughness) + boost + (pump?.toughness ?? 0),
  };
}
