import { subtypeNamed } from '../phrases/subtypes.js';
import { either, ending, maybe, several, shape, vocabulary, wordThat, type Shape } from './shapes.js';

/* Phrases that name a player's own things, and phrases that only describe or count. */

/** Put in place of "it", "that" and the like where they may mean one of the Horde's cards. */
export const FOREIGN = '‹foreign›';
/** Likewise, where they mean a target that its player picked in order to help it. */
export const HELPED = '‹helped›';

const NOUNS = vocabulary(`artifacts? battles? creatures? enchantments? instants? lands? planeswalkers? sorcery sorceries
  permanents? spells? cards? tokens? sources? commanders? outlaws? attackers? blockers?`);

const ADJECTIVES =
  vocabulary(`white blue black red green colorless multicolored monocolored basic legendary snow kindred
  historic modified tapped untapped attacking blocking blocked unblocked other enchanted equipped face-down face-up`);

const COUNTS = vocabulary('a an x one two three four five six seven eight nine ten eleven twelve thirteen twenty');

/** None of these can say that something happens now, so no run of them hides an effect. */
const DESCRIPTIVE = vocabulary(`the of in on to from among with without than that that's those these this each all any
  no not or and/or more less fewer greater greatest least highest lowest lesser equal exactly at most many much twice
  half plus minus times? rounded up down number amount total different same another both only first second third last
  next chosen named names? types? colors? mana values? costs? power toughness life counters? damage combat hands? size
  graveyards? library battlefield command zone game turns? step phase main upkeep end way devotion party symbols?
  you you've you're your yours it it's its they they're their them there ~ ~'s ${FOREIGN} ${HELPED} opponents? opponent's
  opponents' players? player's defending creature's card's spell's permanent's artifact's land's token's owner's
  controls? controlled owns? is are was were isn't aren't wasn't weren't don't doesn't didn't haven't hasn't have has had
  been do does did cast spent paid died dealt drawn gained lost entered left attacked created discarded sacrificed exiled
  revealed milled destroyed removed returned countered kicked played attached shares? starting city's blessing able by
  during before since under as top flying reach trample haste defender vigilance deathtouch lifelink flash monstrous
  excess result could produce produced time experience unspent bargained foretold renowned promised gift who commander's identity base kind decayed cycling flashback morph mutate awaken hexproof menace first strike double own owned abilities ability
  result results lower higher basic kinds tied anywhere activate activated ability's even odd shared commander's
  blitz disturb suspend foretell ward equip indestructible protection lowest`);

export function isNoun(lower: string, asWritten: string): boolean {
  return NOUNS.has(lower) || subtypeNamed(asWritten) !== undefined;
}

function isKind(lower: string, asWritten: string): boolean {
  return isNoun(lower, asWritten) || ADJECTIVES.has(lower) || /^non[a-z-]+$/.test(lower);
}

export const size: Shape = wordThat((word) => /^[+-]?(\d+|x|\*)\/[+-]?(\d+|x|\*)$/.test(word));
export const count: Shape = either(
  wordThat((word) => COUNTS.has(word) || /^\d+$/.test(word)),
  '[twice] that many',
  'twice x',
  'any number of',
  'a number of',
);

/** Phyrexian mana may be paid with life. */
export const mana: Shape = wordThat((word) => /^(\{[^}]*\})+$/.test(word) && !word.includes('/p'));

// The bot keeps these three kinds.
const counterKind = wordThat((word) => /^([+-]\d\/[+-]\d|[a-z]+)$/.test(word) && !/^(loyalty|lore|poison)$/.test(word));

const kind = either(
  wordThat(isKind),
  // A planeswalker's or a spell's subtype, which no list holds.
  shape`${wordThat((_, asWritten) => /^\p{Lu}/u.test(asWritten))} (cards?|planeswalkers?|spells?)`,
);
export const kinds: Shape = several(kind, '[,|or|and|and/or|, or|, and|, and/or|or a|or an]');

function isDescriptive(lower: string, asWritten: string): boolean {
  return DESCRIPTIVE.has(lower) || COUNTS.has(lower) || isKind(lower, asWritten) || /^[\d{+-]/.test(lower);
}

function describing(...without: readonly string[]): Shape {
  const word = wordThat(
    (lower, asWritten) => (isDescriptive(lower, asWritten) || lower === 'target') && !without.includes(lower),
  );
  return several(
    either(
      word,
      kinds,
      'power and toughness',
      shape`${counterKind} counters?`,
      'put into your graveyard',
      'in exile [and]',
    ),
  );
}

export const description: Shape = describing();

/** The later items of a list of things, which say nothing about them. */
export const listed: Shape = describing('have', 'has', 'is', 'are', "it's", "they're", "don't", "doesn't");

const JOINTS = ['.', ',', ':', '•', 'and', 'or', 'then', 'unless', 'would', 'instead', 'may'];

/**
 * A condition or an amount. It may read anything on the table, since reading changes nothing. A second clause needs a
 * joint, and only words that describe may follow one.
 */
export const reading: Shape = shape`${several(wordThat((word) => !JOINTS.includes(word) && !word.startsWith('"')))} ${maybe(
  shape`(and|or|,|, and|, or) ${listed}`,
)} [, whichever is greater|, rounded up|, rounded down]`;

const narrowing = shape`(with|without|that|that's|of|named|attached|other than) ${describing('target', 'graveyard', 'graveyards', 'each', 'all')}`;
export const name = several(wordThat((_, asWritten) => /^(\p{Lu}|~$|of$|the$)/u.test(asWritten)));
export const named: Shape = shape`named ${name}`;
const narrowed = maybe(narrowing, named, 'of each (color|basic land type|card type)');

const article = either(
  count,
  '(another|other|each|all|the|target|up to|one or more|one or two|any|each of|both)',
  'one, two, or three',
);
const articles = maybe(several(article));

/** "A creature card with mana value 2 or less", whoever's it is. */
export const something: Shape = shape`${articles} ${kinds} ${narrowed}`;

/** It has to say "card", or the zone that follows might belong to a count within it. */
const someCards = shape`${articles} ${ending(kinds, /^(cards?|spells?)$/)} ${narrowed}`;

const pronoun = either(
  '(it|them|they|itself|each of them|all of them|both)',
  shape`[each of|one of] (that|those) ${kinds}`,
  shape`the (chosen|exiled|revealed) ${kinds}`,
  'the (tokens?|copy|copies) [created this way]',
  '(all|the) tokens created this way',
  'the sacrificed (creature|artifact|permanent|land)',
);

export const yourPermanent: Shape = either(
  '(~|he|she|him|her|equipped creature|your commander)',
  'both creatures',
  pronoun,
  shape`${articles} ${maybe(size)} ${kinds} ${maybe('of the chosen (type|color)')} you control ${narrowed}`,
  shape`${articles} commanders? [creatures?] you own`,
  shape`${articles} ${kinds} (you control but don't own|your team controls)`,
);

export const yourPermanents: Shape = several(yourPermanent, '(and|or|and/or|,|, and)');

/** What a player would not pick one of the Horde's cards for, so long as it is only helped. */
export const helped: Shape = either(
  shape`${articles} target ${kinds} ${narrowed}`,
  shape`enchanted ${kind}`,
  shape`[each of] ${wordThat((word) => word === HELPED)} ${maybe(kinds)}`,
);

const zone = either('(hand|graveyard|library)');
export const yourZones: Shape = shape`your ${several(shape`[your] ${zone}`, '(and|or|and/or|,|, and/or|, and)')}`;

export const topCards: Shape = either(
  shape`the top ${maybe(count)} cards? of your library`,
  shape`${maybe(count)} cards? from the top of your library`,
);

const among = either(
  shape`(from|in) ${yourZones}`,
  'from among (them|those cards|the milled cards|the revealed cards|the cards milled this way|cards revealed this way)',
  '(revealed|milled) this way',
  '[you own] from (outside the game|the command zone)',
  'from among (those exiled cards|the exiled cards|the cards exiled this way|cards exiled this way|cards exiled with ~|the cards exiled with ~|cards in your graveyard)',
  '(from your hand or the top of your library|from your hand or from the command zone)',
  'from the top of your library',
);

const putThere = shape`that (was|were) put there (from the battlefield|from anywhere|from your library) this turn`;

export const yourCards: Shape = several(
  either(
    shape`${pronoun} ${maybe(among)}`,
    topCards,
    shape`${several(either(someCards, shape`${articles} ${kinds}`), '(and|or|and/or|,|, and|, or|, and/or)')} ${among} [at random] ${narrowed} ${maybe(putThere)}`,
    shape`${someCards} at random ${among}`,
    shape`${maybe('up to')} ${count} ${maybe('of')} (them|those cards)`,
    shape`(~|your commander) ${maybe(among, 'from (exile|your graveyard or from exile)')}`,
    shape`${several(article)} of (the exiled cards|the chosen cards|the revealed cards|the milled cards)`,
    shape`(the rest|the other|the others|one|the card|all other cards revealed this way|the rest of the cards|the rest of those cards|the other cards|the rest of the revealed cards|the top card|all cards revealed this way that weren't put onto the battlefield)`,
    shape`${something} exiled (this way|with ~)`,
    shape`[all] [the cards in] ${yourZones}`,
  ),
  'and',
);

export const counters: Shape = shape`[your choice of] ${several(article)} [additional] [x] ${maybe(counterKind, '(first|double) strike')} counters?`;
export const helpfulCounters: Shape = shape`${several(article)} [additional] (+1/+1|vigilance|reach|menace|deathtouch|hexproof|first strike|double strike|flying|trample|lifelink|shield|indestructible) counters?`;
