import type { Ability } from '../../model/ability.js';
import type { CardDef, Color } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import { distinctKeywords, isAbility, isKeyword } from '../../model/keyword.js';
import type { Facts } from '../facts.js';
import { inert } from '../phrases/terms.js';
import type { Text } from '../scope.js';

export function withText(read: Facts, text: Text): CardDef {
  const { yours, other, isBack, picks, ...facts } = read;
  return {
    ...facts,
    keywords: distinctKeywords(text.filter(isKeyword)),
    abilities: text.filter(isAbility),
  };
}

export function smallToken(subtype: string, colors: readonly Color[], text: Text = []): CardDef {
  return withText(
    { name: subtype, cost: '', types: ['creature'], subtypes: [subtype], colors, power: 1, toughness: 1, token: true },
    text,
  );
}

function trinket(name: string, ability: Ability): CardDef {
  return withText({ name, cost: '', types: ['artifact'], subtypes: [name], colors: [], token: true }, [ability]);
}

function spent(mana: string, taps: boolean, effect: Effect): Ability {
  return {
    kind: 'activated',
    mana,
    costs: [...(taps ? [{ pay: 'tap' } as const] : []), { pay: 'sacrifice-self' }],
    effects: [effect],
  };
}

function unrun(text: string): Ability {
  return { kind: 'unread', text, activated: true, own: true };
}

export const CLUE = trinket('Clue', spent('{2}', false, { do: 'draw', who: 'you', amount: 1 }));

/** The tokens that the rules define, so that cards only name them. */
export const PREDEFINED: readonly CardDef[] = [
  CLUE,
  trinket('Food', spent('{2}', true, { do: 'gain-life', who: 'you', amount: 3 })),
  ...['Treasure', 'Gold', 'Powerstone'].map((name) => trinket(name, inert('mana'))),
  trinket('Blood', unrun('It can be spent to swap a card in hand for a new one.')),
  trinket('Map', unrun('It can be spent to have a creature explore.')),
  trinket('Lander', unrun('It can be spent to fetch a basic land.')),
  trinket('Junk', unrun('It can be spent to play the top card of the library.')),
  trinket('Mutagen', unrun('It can be spent for a +1/+1 counter.')),
];
