import type { Ability } from '../../model/ability.js';
import type { CardDef, CardType, Color } from '../../model/card.js';
import { isAbility, isKeyword, type Keyword } from '../../model/keyword.js';
import { colorsOf } from '../../model/mana.js';
import { rarityOf } from './rarities.js';

/** A card's text: keywords and abilities, in printed order. */
export type Text = readonly (Keyword | Ability)[];
export type Size = readonly [power: number, toughness: number];

export function card(name: string, cost: string, types: readonly CardType[], subtypes: string, text: Text): CardDef {
  const rarity = rarityOf(name);
  return {
    name,
    cost,
    types,
    subtypes: subtypes.split(' ').filter((subtype) => subtype !== ''),
    colors: colorsOf(cost),
    ...(rarity && { rarity }),
    keywords: text.filter(isKeyword),
    abilities: text.filter(isAbility),
  };
}

export function creature(
  name: string,
  cost: string,
  subtypes: string,
  [power, toughness]: Size,
  text: Text = [],
): CardDef {
  return { ...card(name, cost, ['creature'], subtypes, text), power, toughness };
}

export function artifactCreature(name: string, cost: string, subtypes: string, size: Size, text: Text = []): CardDef {
  return { ...creature(name, cost, subtypes, size, text), types: ['artifact', 'creature'] };
}

export function artifact(name: string, cost: string, text: Text, subtypes = ''): CardDef {
  return card(name, cost, ['artifact'], subtypes, text);
}

export function enchantment(name: string, cost: string, text: Text): CardDef {
  return card(name, cost, ['enchantment'], '', text);
}

export function sorcery(name: string, cost: string, text: Text): CardDef {
  return card(name, cost, ['sorcery'], '', text);
}

export function instant(name: string, cost: string, text: Text): CardDef {
  return card(name, cost, ['instant'], '', text);
}

export function legendary(def: CardDef): CardDef {
  return { ...def, legendary: true };
}

/** A token is named for its creature types. */
export function token(subtypes: string, colors: readonly Color[], size: Size, text: Text = []): CardDef {
  return { ...creature(subtypes, '', subtypes, size, text), colors, token: true };
}

export function artifactToken(subtypes: string, size: Size, text: Text = []): CardDef {
  return { ...token(subtypes, [], size, text), types: ['artifact', 'creature'] };
}
