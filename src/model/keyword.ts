import type { Ability } from './ability.js';
import type { Filter } from './selector.js';

/** The keywords that players may type, besides protection, ward and landwalk. */
export const KEYWORDS = [
  'changeling',
  'deathtouch',
  'defender',
  'double strike',
  'first strike',
  'haste',
  'indestructible',
  'infect',
  'lifelink',
  'trample',
  'vigilance',
  "can't attack",
  "can't block",
  "can't be blocked",
  "can't be countered",
  'fear',
  'flash',
  'flying',
  'hexproof',
  'horsemanship',
  'intimidate',
  'menace',
  'reach',
  'shadow',
  'shroud',
  'skulk',
  'wither',
] as const;

export type PlainKeyword =
  | (typeof KEYWORDS)[number]
  | "doesn't untap"
  | "can't activate"
  | "can't be regenerated"
  | 'goaded'
  | 'split second'
  /** It goes with the trigger, for another's flanking to see. */
  | 'flanking'
  | 'attacks despite defender'
  | 'never attacks alone'
  | 'damage by toughness'
  | 'no combat damage'
  | 'damage past blockers';

/** `words` is how a creature's line shows it, such as `protection from blue`. Nothing reads them for their meaning. */
export type Keyword =
  | PlainKeyword
  | { readonly is: 'protection' | 'hexproof-from'; readonly from: Filter; readonly words: string }
  /** `mana` is absent where the price is something else. */
  | { readonly is: 'ward'; readonly mana?: string; readonly life?: number; readonly words: string }
  /**
   * It binds only whoever declares blockers, such as landwalk, so showing it is all there is to do. One that `guards`
   * against targeting or damage is also pointed out to a player who aims at it, and one that `bars` some spells binds the Horde's own.
   */
  | { readonly is: 'label'; readonly words: string; readonly guards?: boolean; readonly bars?: Bar };

/** The spells that cannot target it, and with `abilities` the abilities of such sources too. */
export interface Bar {
  readonly filter: Filter;
  readonly abilities: boolean;
}

export function keywordName(keyword: Keyword): string {
  return typeof keyword === 'string' ? keyword : keyword.words;
}

export function label(words: string): Keyword {
  return { is: 'label', words };
}

export function guarding(words: string, bars?: Bar): Keyword {
  return { is: 'label', words, guards: true, ...(bars && { bars }) };
}

/** Each once, in the order in which it first appears. */
export function distinctKeywords(keywords: readonly Keyword[]): Keyword[] {
  return [...new Map(keywords.map((keyword) => [keywordName(keyword), keyword])).values()];
}

/** A card's text is a list of both. */
export function isAbility(entry: Keyword | Ability): entry is Ability {
  return typeof entry !== 'string' && 'kind' in entry;
}

export function isKeyword(entry: Keyword | Ability): entry is Keyword {
  return !isAbility(entry);
}

/** The label that the Ring gives its bearer, which may lose it and bear the Ring still. */
export const RING_BEARER = 'Ring-bearer';

/** The label for skulk that is spelt out, as the Ring's is. */
export const SKULKING = "can't be blocked by greater power";
