import type { Ability } from './ability.js';
import type { CardDef } from './card.js';
import type { PlainKeyword } from './keyword.js';
import type { Filter, Group } from './selector.js';

export const LASTING_KINDS = [
  'shrink',
  'enter-tapped',
  'entry-damage',
  'attack-limit',
  'attack-only',
  'attack-tax',
  'spell-tax',
  'exile-instead',
  'no-triggers',
  'no-spells',
  'life-locked',
  'cant-lose',
  'reminder',
] as const;

export const SILENCED = ['enters and dies', 'enters', 'dies', 'all'] as const;

/** A lasting effect of the players' cards, in the terms in which they report it. */
export type Lasting =
  | { readonly kind: 'shrink' | 'entry-damage' | 'attack-limit' | 'attack-tax' | 'spell-tax'; readonly amount: number }
  | { readonly kind: 'attack-only'; readonly text: PlainKeyword }
  | { readonly kind: 'no-triggers'; readonly text: (typeof SILENCED)[number] }
  | { readonly kind: 'reminder'; readonly text: string }
  | { readonly kind: 'enter-tapped' | 'exile-instead' | 'no-spells' | 'life-locked' | 'cant-lose' };

/** One that is in force, as the panel lists it. */
export type LastingEffect = Lasting & {
  /** Whom it protects, where life is not shared. Everyone unless given. */
  readonly seat?: number;
  /** It ends with the Horde's current or next turn. */
  readonly brief?: boolean;
};

/** These protect one player, where life is not shared. The rest bind the Horde for everyone. */
export function isPersonal({ kind }: Lasting): boolean {
  return ['attack-limit', 'attack-tax', 'life-locked', 'cant-lose'].includes(kind);
}

const CREATURE: Filter = { is: 'type', type: 'creature' };
const CREATURES: Group = { side: 'opponents', filter: CREATURE };
const CARDS: Group = { side: 'opponents', filter: { is: 'all', filters: [] } };

function abilitiesFor(lasting: Lasting): Ability[] {
  switch (lasting.kind) {
    case 'shrink':
      return [{ kind: 'continuous', group: CREATURES, power: -lasting.amount, toughness: -lasting.amount }];
    case 'enter-tapped':
      return [{ kind: 'replacement', would: 'enter', group: CREATURES, tapped: true }];
    case 'entry-damage': {
      const damage = { do: 'damage', what: { pick: 'it', inPlay: true }, amount: lasting.amount } as const;
      return [{ kind: 'triggered', trigger: { on: 'enters', group: CREATURES, together: true }, effects: [damage] }];
    }
    case 'attack-limit':
      return [{ kind: 'restriction', rule: 'attack-limit', side: 'opponents', most: lasting.amount, onYou: true }];
    case 'attack-only': {
      const lacking: Filter = { is: 'not', filter: { is: 'keyword', keyword: lasting.text } };
      return [{ kind: 'restriction', rule: 'no-attack', group: { side: 'opponents', filter: lacking } }];
    }
    case 'attack-tax':
      return [{ kind: 'restriction', rule: 'attack-tax', group: CREATURES, mana: `{${lasting.amount}}`, onYou: true }];
    case 'spell-tax':
      return [{ kind: 'tax', group: CARDS, mana: `{${lasting.amount}}` }];
    case 'exile-instead':
      return [{ kind: 'replacement', would: 'bury', group: { ...CARDS, side: 'all' } }];
    case 'no-triggers': {
      if (lasting.text === 'all') return [{ kind: 'restriction', rule: 'no-triggers', watchers: CARDS }];
      const on = lasting.text === 'enters and dies' ? (['enters', 'dies'] as const) : [lasting.text];
      return [
        { kind: 'restriction', rule: 'no-triggers', watchers: CARDS, causes: { side: 'all', filter: CREATURE }, on },
      ];
    }
    case 'no-spells':
      return [{ kind: 'restriction', rule: 'no-cast', group: CARDS }];
    case 'life-locked':
      return [
        { kind: 'replacement', would: 'damage', side: 'you', times: 0 },
        { kind: 'replacement', would: 'gain-life', side: 'you', times: 0 },
        { kind: 'replacement', would: 'lose-life', side: 'you', times: 0 },
      ];
    case 'cant-lose':
      return [{ kind: 'restriction', rule: 'cannot-lose', side: 'you' }];
    case 'reminder':
      return [{ kind: 'reminder', text: lasting.text }];
  }
}

const BLANK = { cost: '', types: [], subtypes: [], colors: [], keywords: [], abilities: [] } as const;

/** The card of the emblem that a reported effect is. */
export function emblemOf(reported: Lasting): CardDef {
  return { ...BLANK, name: 'your lasting effect', abilities: abilitiesFor(reported), reported };
}

/** The card of a planeswalker that the players have only named. */
export function sketchedWalker(name: string, manaValue: number): CardDef {
  return { ...BLANK, name, cost: `{${manaValue}}`, types: ['planeswalker'], sketched: true };
}

/** The source of a report: some card of the players' that they did not name. */
export const UNNAMED_CARD: CardDef = { ...BLANK, name: 'your card', sketched: true };
