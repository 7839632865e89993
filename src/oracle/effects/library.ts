import type { CardDef } from '../../model/card.js';
import type { DigEffect, Effect } from '../../model/effect.js';
import type { Filter } from '../../model/selector.js';
import { flag, map, oneOf, optional, rule, table, unlessYours, words, type Parser } from '../parsing/combinators.js';
import { formula, quantity, type Quantity } from '../phrases/amounts.js';
import { filterOf, isTold, noun, type Noun } from '../phrases/nouns.js';
import { ANYTHING, anyOf, atLeast, ours, RESULT, unless } from '../phrases/terms.js';
import { doing, emit, forHorde, insist, mention, type Deed, type Meaning, type Scope } from '../scope.js';

type Place = Pick<DigEffect, 'to' | 'free' | 'tapped' | 'attacking'>;

const place: Parser<Place> = table<Place>({
  'into|to your hand': { to: 'hand' },
  'into your graveyard': { to: 'graveyard' },
  'onto|to the battlefield [under your control]': { to: 'battlefield' },
  'onto|to the battlefield tapped': { to: 'battlefield', tapped: true },
  'onto the battlefield tapped and attacking': { to: 'battlefield', tapped: true, attacking: true },
  '[back] on top [of your library]': { to: 'top' },
  'on the bottom of your library': { to: 'bottom' },
});

export type Wanted = Meaning<Pick<DigEffect, 'filter' | 'take'>>;

function cardsLike(phrases: readonly Noun[], take?: Quantity, head: Noun['head'] = 'card'): Wanted {
  return (scope) => {
    const filter: Filter = anyOf(...phrases.map((phrase) => phrase.filter(scope, 'members')));
    insist(phrases.every((phrase) => phrase.head === head && !phrase.side) && !isTold({ filter }));
    return { filter, ...(take && { take: take(scope) }) };
  };
}

function some(head: Noun['head']): Parser<Wanted> {
  return oneOf(
    rule`[up to] ${quantity} ${noun}`((take, phrase) => cardsLike([phrase], take, head)),
    rule`(all|any number of) ${noun}`((phrase) => cardsLike([phrase], undefined, head)),
    rule`a|an ${noun} or a|an ${noun}`((one, two) => cardsLike([one, two], () => 1, head)),
  );
}

const wanted = some('card');
const anyOfThem = rule`[up to] ${quantity} [of them|of those cards]`((take): Wanted => (scope) => ({
  filter: ANYTHING,
  take: take(scope),
}));

const THEM = words('(it|them|that card|those cards|the card|the revealed cards)');
const AMONG = words('(from among them|from among those cards|from among the revealed cards|revealed this way)');
export const FREE = words('without paying (its mana cost|their mana costs)');
const CAST: Place = { to: 'stack', free: true };

const taking = oneOf<readonly [Wanted, Place]>(
  rule`[you may] reveal ${wanted} ${AMONG} (and|, then|. then|.) put ${THEM} ${place}`(
    (cards, _, __, to) => [cards, to] as const,
  ),
  rule`[you may] put ${wanted} ${AMONG} ${place}`((cards, _, to) => [cards, to] as const),
  rule`[you may] put ${anyOfThem} ${place}`((cards, to) => [cards, to] as const),
  rule`you may cast ${oneOf(some('spell'), wanted)} ${AMONG} ${FREE}`((cards) => [cards, CAST] as const),
);

const THE_REST = words(
  '(the rest|the other|the rest of the revealed cards|the rest of the cards|all other cards revealed this way|the other cards revealed this way)',
);

const leaving: Parser<Pick<DigEffect, 'rest'>> = oneOf<Pick<DigEffect, 'rest'>>(
  rule`(. put|. then put|and|and put|, then put|, and) ${THE_REST} ${table<Pick<DigEffect, 'rest'>>({
    'on the bottom [of your library] [in a random order|in any order]': { rest: 'bottom' },
    'into your graveyard': { rest: 'graveyard' },
    'into your hand': { rest: 'hand' },
    '(back|on top|back on top) [of your library] [in any order]': {},
  })}`((_, where) => where),
  rule`(.|. then|and|, then) shuffle ${optional(
    rule`${THE_REST} into your library`(() => true),
    true,
  )}`(() => ({ rest: 'shuffle' })),
  rule`(.|and|, then) exile ${THE_REST}`(() => ({ rest: 'exile' })),
);

/** What becomes of one card that is not taken. */
const otherwise = optional(
  rule`. (otherwise|if you don't|if you don't put the card into your hand|if you don't put the card onto the battlefield|if it isn't), ${flag('you may')} put ${THEM} ${place}`(
    (free, _, { to }): Pick<DigEffect, 'rest'> | undefined => {
      if (free && to !== 'hand') return {};
      return to === 'hand' || to === 'graveyard' || to === 'bottom' ? { rest: to } : undefined;
    },
  ),
  {},
);

/** "The top X cards of your library, where X is…" says what X is before the sentence ends. */
export const topCards: Parser<Quantity> = oneOf<Quantity>(
  rule`the top ${quantity} cards of your library`((depth) => depth),
  rule`the top x cards of your library, where x is ${formula}`((depth) => depth),
  rule`${quantity} cards from the top of your library`((depth) => depth),
  rule`[a number of] cards from the top of your library equal to ${formula}`((depth) => depth),
  rule`the top card of your library`((): Quantity => () => 1),
);

/** The cards may stay as they are, and the bot keeps nobody's knowledge of them. */
const looking = oneOf<Quantity>(
  rule`[you] scry|surveil ${quantity}`((count) => count),
  rule`look at ${topCards}, then put them back in any order`((count) => count),
);

const peeking = words("look at the top card of (target player's|each player's|target opponent's) library");

const REVEALING = words(
  '[, reveal it|, reveal that card|, reveal them|, reveal those cards|and reveal it|and reveal them]',
);
const SHUFFLING = words(
  '(, then|. then|. if you search your library this way,|. if you searched your library this way,) shuffles?',
);

const lookedFor = oneOf<Meaning<DigEffect>>(
  rule`for ${wanted} ${REVEALING} (,|and|, and|.) puts? ${THEM} ${place} ${SHUFFLING}`(
    (cards, _, __, to): Meaning<DigEffect> =>
      (scope) => ({ do: 'dig', ...cards(scope), ...to }),
  ),
  rule`for ${wanted} ${REVEALING}, then shuffle and put ${THEM} on top`((cards): Meaning<DigEffect> => (scope) => ({
    do: 'dig',
    ...cards(scope),
    to: 'top',
  })),
  rule`for ${wanted}, exile ${THEM} ${SHUFFLING}`((cards): Meaning<DigEffect> => (scope) => ({
    do: 'dig',
    ...cards(scope),
    to: 'exile',
  })),
);

/** What another player does with their own library, as they would say it. */
export const theirLibrary: Parser<Meaning<Effect>> = oneOf<Meaning<Effect>>(
  rule`search|searches their library ${lookedFor}`((dig) => dig),
  rule`shuffles? their graveyard into their library`(() => (): Effect => ({ do: 'shuffle-graveyard' })),
  rule`reveals the top card of their library. if it's a|an ${noun}, they put it ${place}`(
    (phrase, to) =>
      (scope): Effect => ({ do: 'dig', depth: 1, filter: filterOf(phrase, scope, 'card'), ...to }),
  ),
);

/** One card that has been put onto the battlefield is "it". */
export function digging(scope: Scope, effect: DigEffect): void {
  emit(scope, effect);
  if (effect.to === 'battlefield' && !scope.card.yours) mention(scope, { is: 'ours' });
}

export const FACE_DOWN: CardDef = {
  name: 'Face-down creature',
  cost: '',
  types: ['creature'],
  subtypes: [],
  colors: [],
  power: 2,
  toughness: 2,
  keywords: [],
  abilities: [],
};

const CLOAKED: CardDef = { ...FACE_DOWN, keywords: [{ is: 'ward', mana: '{2}', words: 'ward 2' }] };
const FOUND = atLeast(1, RESULT);

/** What is read for the Horde alone, since a player's library and hand are their own business. */
const hordeDigs: Parser<Deed> = oneOf<Deed>(
  rule`search your (library and/or graveyard|graveyard and/or library|graveyard , hand , and/or library|graveyard , hand and/or library) ${lookedFor}`(
    (search) => (scope) => {
      const dig = search(scope);
      insist(dig.take === 1 && (dig.to === 'hand' || dig.to === 'battlefield'));
      const what = { pick: 'one', group: { ...ours(dig.filter), zone: 'graveyard' } } as const;
      const raise: Effect = dig.to === 'hand' ? { do: 'bounce', what } : { do: 'reanimate', what, under: 'you' };
      emit(scope, dig, { do: 'if', condition: unless(FOUND), effects: [raise] });
    },
  ),
  rule`search your library for up to two ${noun} ${REVEALING} (,|.) put one ${place} and the other ${place} ${SHUFFLING}`(
    (phrase, _, first, second) => (scope) => {
      for (const to of [first, second])
        emit(scope, { do: 'dig', filter: filterOf(phrase, scope, 'card'), take: 1, ...to });
    },
  ),
  rule`mill ${quantity} cards? (, then|.|. then) [you may] put|return ${wanted} (from among them|from among the milled cards|from among the cards milled this way|from among those cards|milled this way) ${place}`(
    (depth, cards, to) => (scope) =>
      digging(scope, { do: 'dig', depth: depth(scope), milled: true, ...cards(scope), ...to, rest: 'graveyard' }),
  ),
  rule`reveal cards from the top of your library until you reveal ${wanted} (.|,) [you may] put ${THEM} ${place} ${leaving}`(
    (cards, _, to, rest) => (scope) => digging(scope, { do: 'dig', until: true, ...cards(scope), ...to, ...rest }),
  ),
  rule`exile cards from the top of your library until you exile ${wanted}. you may cast ${THEM} ${FREE}`(
    (cards) => (scope) => digging(scope, { do: 'dig', until: true, ...cards(scope), ...CAST, rest: 'exile' }),
  ),
  rule`put ${wanted} from your hand ${place}`(
    (cards, to) => (scope) => digging(scope, { do: 'dig', from: 'hand', ...cards(scope), ...to }),
  ),
  rule`exile ${wanted} from your hand`(
    (cards) => (scope) => digging(scope, { do: 'dig', from: 'hand', ...cards(scope), to: 'exile' }),
  ),
  rule`cast ${some('spell')} from your hand ${FREE}`(
    (cards) => (scope) => digging(scope, { do: 'dig', from: 'hand', ...cards(scope), ...CAST }),
  ),
  rule`discard ${wanted}`((cards) => (scope) => {
    const picked = cards(scope);
    // A plain discard is chosen as the rule set says.
    insist(picked.take === undefined || picked.filter.is !== 'all' || picked.filter.filters.length > 0);
    digging(scope, { do: 'dig', from: 'hand', ...picked, to: 'graveyard' });
    scope.much = RESULT;
  }),
  rule`${table({ manifest: FACE_DOWN, cloak: CLOAKED })} ${topCards}`(
    (face, depth) => (scope) =>
      digging(scope, { do: 'dig', depth: depth(scope), filter: ANYTHING, to: 'battlefield', face }),
  ),
  rule`manifest dread`(
    () => (scope) =>
      digging(scope, {
        do: 'dig',
        depth: 2,
        filter: ANYTHING,
        take: 1,
        to: 'battlefield',
        face: FACE_DOWN,
        rest: 'graveyard',
      }),
  ),
  rule`reveal the top card of your library and put ${THEM} into your hand. you ${table({ lose: 'lose-life', gain: 'gain-life' })} life equal to (its|that card's) mana value`(
    (_, verb) =>
      doing(
        { do: 'dig', depth: 1, filter: ANYTHING, to: 'hand' },
        { do: verb, who: 'you', amount: { of: 'stat', stat: 'manaValue', subject: 'it' } },
      ),
  ),
  rule`put ${topCards} into your hand`(
    (depth) => (scope) => emit(scope, { do: 'dig', depth: depth(scope), filter: ANYTHING, to: 'hand' }),
  ),
  rule`look at the top card of your library. you may put ${THEM} (into your graveyard|on the bottom of your library)`(
    () => doing(),
  ),
  map(peeking, () => doing()),
);

export const libraryDeed: Parser<Deed> = oneOf<Deed>(
  rule`search your library ${lookedFor}`((dig) => (scope) => digging(scope, dig(scope))),
  rule`(look at|reveal) ${topCards} (.|,) ${taking} ${leaving}`(
    (depth, [cards, to], rest) =>
      (scope) =>
        digging(scope, { do: 'dig', depth: depth(scope), ...cards(scope), ...to, ...rest }),
  ),
  rule`(look at|reveal) the top card of your library. if (it's|it is) a|an ${noun}, [you may] [reveal it and] put ${THEM} ${place} ${otherwise}`(
    (phrase, _, to, rest) => (scope) =>
      digging(scope, { do: 'dig', depth: 1, ...cardsLike([phrase])(scope), ...to, ...rest }),
  ),
  map(
    looking,
    (count): Deed =>
      (scope) =>
        void count(scope),
  ),
  table<Deed>({
    'shuffle (your graveyard|all cards from your graveyard) into your library': (scope) => {
      emit(scope, { do: 'shuffle-graveyard' });
      if (!scope.card.yours) scope.much = RESULT;
    },
    'its owner shuffles their graveyard into their library': (scope) => {
      insist(scope.it.is === 'self');
      emit(scope, { do: 'shuffle-graveyard' });
    },
  }),
  unlessYours(hordeDigs),
);

/** A look at the top card, which stays where it is. The result is 1 if it matches. Where it is `free` not to reveal it, what follows is an option. */
export const topCardTest: Parser<{ readonly look: Deed; readonly free: boolean }> = map(
  oneOf<Meaning<Filter>>(
    rule`(look at|reveal) the top card of your library. if (it's|it is) a|an ${noun}`(
      (phrase) => (scope) => filterOf(phrase, scope, 'card'),
    ),
    rule`[you may] look at the top card of your library. if it shares a creature type with ~, you may reveal it. if you do`(
      () =>
        ({ card }) =>
          anyOf(...card.subtypes.map((subtype): Filter => ({ is: 'subtype', subtype }))),
    ),
  ),
  (filter, tokens) => ({
    look: forHorde((scope) =>
      emit(scope, {
        do: 'dig',
        depth: 1,
        filter: filter(scope),
        to: 'top',
        ...(tokens.includes('reveal') && { shown: true }),
      }),
    ),
    free: tokens.includes('may'),
  }),
);
