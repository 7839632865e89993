import { FACTS } from '../../model/effect-facts.js';
import type { Amount, Condition, Stat } from '../../model/selector.js';
import { allEffects, whenTaken } from '../../model/walk.js';
import { map, oneOf, rule, table, words, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { forPlayers, refuse, type Meaning, type Scope } from '../scope.js';
import { color, numeral, stat, symbols } from './atoms.js';
import { unless } from './terms.js';

/* Counts and facts about the controller's own game that the bot does not keep. It asks for them in the card's words. */

/** Words that point to something else in the ability or to another player, or that begin its next part. */
const NOT_OWN = new Set(
  `it its it's they their them those he she his her him ~'s way would target chosen enchanted equipped x and then instead unless if where
  opponent opponents opponent's opponents' player players player's controller controller's owner each for to equal plus minus
  there rather do don't did can't may blocking blocked attacking time times as`.split(/\s+/),
);
const AFTER: Readonly<Record<string, readonly string[]>> = {
  this: ['turn', 'game'],
  that: ['died', 'entered', 'left', 'were', 'was', 'are', 'have', 'has', 'share'],
};
const MOST_WORDS = 14;

/** Any words that are about one's own cards alone, the longest first. */
const ownWords: Parser<true> = ({ lower }, at) => {
  const ends: (readonly [true, number])[] = [];
  for (let next = at; next < at + MOST_WORDS; next++) {
    const word = lower[next] ?? '';
    const follows = Object.hasOwn(AFTER, word) ? AFTER[word] : undefined;
    if (!/^[\p{L}\d+/'-]+$/u.test(word) || NOT_OWN.has(word) || follows?.includes(lower[next + 1] ?? '') === false)
      break;
    if (!follows) ends.unshift([true, next + 1]);
  }
  return ends;
};

/** The table is never asked about the Horde's own game, and nobody can be asked in a static ability. */
function inWords<T>(
  parser: Parser<unknown>,
  build: (text: string) => T & { readonly horde?: unknown },
): Parser<Meaning<T>> {
  return map(parser, (_, tokens) => ({ standing, card }) => {
    const told = build(untokenize(tokens));
    return (standing || !card.yours) && told.horde === undefined ? refuse() : told;
  });
}

function count(parser: Parser<unknown>, horde?: number): Parser<Meaning<Amount>> {
  return inWords<Amount>(parser, (text) => ({ of: 'told', text, ...(horde !== undefined && { horde }) }));
}

function fact(parser: Parser<unknown>, horde?: boolean): Parser<Meaning<Condition>> {
  return inWords<Condition>(parser, (text) => ({ if: 'told', text, ...(horde !== undefined && { horde }) }));
}

const OWN_ENDING =
  /\b(you (control|own|have)|you own in exile|in your (hand|graveyard|party|library)|(you|you've|your)\b.* this turn)$/;

/** What follows "the number of" or "for each". The Horde has no lands and no commander. */
export const toldCount: Parser<Meaning<Amount>> = oneOf(
  count(words('basic land types? among lands you control'), 0),
  count(words("times? you've cast (your|a) commander from the command zone this game"), 0),
  count(words('colors? of mana spent to cast ~|it')),
  map(count(rule`${ownWords} as you cast ~`(() => true)), forPlayers),
  count(words('instant and sorcery cards you own in exile and in your graveyard')),
  count(rule`[other] instant and sorcery spells? you've cast this turn`(() => true)),
  count(map(ownWords, (_, tokens) => OWN_ENDING.test(untokenize(tokens).toLowerCase()) || undefined)),
);

export const toldAmount: Parser<Meaning<Amount>> = oneOf(
  count(words('the amount of mana spent to cast (~|that spell)')),
  count(words('your speed')),
  count(words('the greatest mana value of a commander you own on the battlefield or in the command zone'), 0),
  count(rule`your devotion to ${color} and ${color}`(() => true)),
);

/** Whether the last thing done was a player's own business, of which the bot knows nothing. */
function followsAside({ effects, card }: Scope): boolean {
  const last = whenTaken(effects).findLast((effect) => FACTS[effect.do].on !== 'total');
  return (
    (last?.do === 'assist' && last.own === true) ||
    (card.yours === true && last?.do === 'discard-hand' && last.who === 'you')
  );
}

/** One answer stands for one player's cards. */
function toldFor(scope: Scope, tokens: readonly string[]): Extract<Amount, { of: 'told' }> {
  const several = allEffects(scope.effects).some((effect) => {
    const who = 'who' in effect ? effect.who : 'player' in effect ? effect.player : '';
    return FACTS[effect.do].on !== 'total' && who.startsWith('each');
  });
  return several || scope.standing ? refuse() : { of: 'told', text: untokenize(tokens) };
}

function toldOnce(parser: Parser<unknown>, allowed: (scope: Scope) => boolean): Parser<Meaning<Amount>> {
  return map(parser, (_, tokens) => (scope) => (allowed(scope) ? toldFor(scope, tokens) : refuse()));
}

function ofMoved(parser: Parser<Stat>): Parser<Meaning<Amount>> {
  return map(parser, (moved, tokens) => (scope) => ({ ...toldFor(scope, tokens), moved }));
}

/** A card that was revealed, discarded or exiled along the way, which the table has seen and the bot has not kept. */
export const toldOfCard: Parser<Meaning<Amount>> = oneOf(
  toldOnce(words('the total mana value of those cards'), ({ card, effects }) => {
    const last = effects.at(-1);
    return card.yours === true && last?.do === 'mill' && last.who === 'you';
  }),
  toldOnce(
    rule`the amassed army's ${stat}`(() => true),
    ({ card, effects }) => card.yours === true && effects.at(-1)?.do === 'amass',
  ),
  ofMoved(rule`the discarded|exiled|milled card's ${stat}`((which) => which)),
  ofMoved(rule`the ${stat} of the discarded|exiled|milled card`((which) => which)),
  toldOnce(
    oneOf(
      rule`the revealed card's ${stat}`(() => true),
      rule`the ${stat} of the revealed card`(() => true),
    ),
    () => true,
  ),
  toldOnce(
    rule`its|that [card's|creature's] ${stat}`(() => true),
    followsAside,
  ),
);

export const toldThisWay: Parser<Meaning<Amount>> = toldOnce(
  rule`${ownWords} this way`(() => true),
  followsAside,
);

const ownClause = oneOf(
  rule`you control|controlled|have|had|own|haven't ${ownWords}`(() => true),
  rule`you've|you're ${ownWords}`(() => true),
  map(
    rule`you ${ownWords}`(() => true),
    (_, tokens) => tokens.slice(-2).join(' ') === 'this turn' || undefined,
  ),
  map(
    ownWords,
    (_, tokens) =>
      /^(a|an|another|\w+ or more) .* (under your control|your graveyard) this turn$/.test(untokenize(tokens)) ||
      undefined,
  ),
);

const spent = oneOf(
  rule`${symbols} was spent to cast ~|it`(() => true),
  rule`at least ${numeral} ${oneOf<unknown>(color, table({ '': true }))} mana was spent to cast ~|it`(() => true),
  rule`${numeral} or more mana was spent to cast that spell`(() => true),
);

export const GIFT_PROMISED: Condition = { if: 'told', text: 'the gift was promised', horde: false, fixed: true };

/** What everyone at the table can see, and the bot keeps no record of. */
const ofTheTable = oneOf(
  words("it's night|day"),
  words('a nonland permanent left the battlefield this turn or a spell was warped this turn'),
  words('that land was a snow land'),
  words('that creature has toxic'),
);

export const toldFact: Parser<Meaning<Condition>> = oneOf(
  fact(words('you control (your|a) commander [as you cast ~]'), false),
  fact(words('(~|it) was bargained'), false),
  table<Meaning<Condition>>({
    'the gift was promised': () => GIFT_PROMISED,
    "the gift wasn't promised": () => unless(GIFT_PROMISED),
  }),
  fact(
    words(
      "(~ was cast using teamwork|~'s mayhem cost was paid|~'s madness cost was paid|~'s surge cost was paid|~'s prowl cost was paid|~'s spectacle cost was paid|~'s additional cost was paid|~ was foretold)",
    ),
    false,
  ),
  map(fact(ofTheTable), forPlayers),
  map(fact(words('your library has no cards in it')), forPlayers),
  map(fact(rule`you controlled|revealed|beheld ${ownWords} as you cast ~`(() => true)), forPlayers),
  map(fact(words('you cast ~ during your main phase'), true), (told): Meaning<Condition> => (scope) => ({
    if: 'all',
    conditions: [{ if: 'your-turn' }, told(scope)],
  })),
  fact(words("you cast it any time a sorcery couldn't have been cast"), false),
  fact(words('~ was cast from (a graveyard|your graveyard|exile)')),
  fact(spent),
  fact(ownClause),
);
