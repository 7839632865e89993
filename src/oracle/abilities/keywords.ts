import { PICK } from '../../model/chosen.js';
import { isAbility, label, type Keyword } from '../../model/keyword.js';
import type { Filter } from '../../model/selector.js';
import {
  list,
  map,
  oneOf,
  rest,
  rule,
  series,
  table,
  token,
  unlessYours,
  words,
  type Parser,
} from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { mana, number, numeral, plainKeyword, quotation, symbols } from '../phrases/atoms.js';
import { adjective, noun, standaloneFilter, told } from '../phrases/nouns.js';
import { alternative, ANYTHING, inert, may, not, SELF, THIS, whenever } from '../phrases/terms.js';
import { forHorde, refuse, type Meaning, type Text } from '../scope.js';
import { hordeMechanic } from './horde-mechanics.js';
import { mechanic } from './mechanics.js';

/** For a creature's line. There "you" would mean the players, so they must not say it. */
export function wordsOf(tokens: readonly string[]): string | undefined {
  const text = untokenize(tokens).toLowerCase().replace("~'s", 'its').replace('~', 'it');
  return /\b(you|your|opponents?)\b/.test(text) ? undefined : text;
}

/** The words themselves. */
export function labelled(parser: Parser<unknown>): Parser<string> {
  return map(parser, (_, tokens) => wordsOf(tokens));
}

/** A filter cannot tell a spell from a permanent, so only the players can make a test that names one. */
const quality = map(
  oneOf<Filter>(
    adjective,
    map(
      noun,
      (phrase) =>
        (/\b(spell|permanent)s?\b/i.test(phrase.text) ? undefined : standaloneFilter(phrase)) ?? told(phrase.text),
    ),
    unlessYours(
      map(
        oneOf<unknown>(
          words('(ring-bearers|snow|permanents that were cast this turn)'),
          rule`mana value ${numeral} or greater|less`(() => true),
        ),
        (_, tokens) => told(untokenize(tokens)),
      ),
    ),
    table<Filter>({ everything: ANYTHING, '(all colors|each color)': not({ is: 'colorless' }) }),
  ),
  (from, tokens) => {
    const text = wordsOf(tokens);
    return text === undefined ? undefined : { from, text };
  },
);

const wardCost = labelled(rule`discard|sacrifice ${number} ${noun} [at random]`(() => true));

/** The keywords that stand on a creature's line, and not for an ability. */
export const shownKeyword: Parser<readonly Keyword[]> = oneOf<readonly Keyword[]>(
  map(plainKeyword, (keyword) => [keyword]),
  rule`${table({ protection: 'protection', hexproof: 'hexproof' })} from ${series(
    rule`[from] ${quality}`((each) => each),
    'and',
  )}`((name, qualities) =>
    qualities.map(({ from, text }) => ({
      is: name === 'hexproof' ? 'hexproof-from' : name,
      from,
      words: `${name} from ${text}`,
    })),
  ),
  rule`ward ${mana}`((cost) => [{ is: 'ward', mana: cost, words: `ward ${cost.replace(/^\{(\d+)\}$/, '$1')}` }]),
  rule`ward — pay ${numeral} life [.]`((life) => [{ is: 'ward', life, words: `ward (pay ${life} life)` }]),
  rule`ward — ${wardCost} [.]`((cost) => [{ is: 'ward', words: `ward (${cost})` }]),
  map(
    labelled(
      rule`[legendary|nonbasic|snow|artifact] ${token((word) => /^(plains|island|swamp|mountain|forest|desert|land)walk$/.test(word) || undefined)}`(
        () => true,
      ),
    ),
    (walk) => [label(walk)],
  ),
  table({ 'split second': ['split second'] }),
);

function named(names: string): Parser<string> {
  return oneOf(...names.split(/,\s*/).map((name) => map(words(name), () => name)));
}

/** Other ways to pay for a card or to use it from the hand or graveyard. */
const otherWay = oneOf(
  named(`morph, megamorph, disguise, madness, evoke, dash, blitz, warp, bestow, mutate, ninjutsu, commander ninjutsu, sneak,
    suspend, foretell, plot, overload, emerge, spectacle, surge, prowl, miracle, freerunning, web-slinging, impending,
    transmute, reinforce, awaken, prototype, escape, disturb, mayhem, harmonize, dredge, basic landcycling,
    more than meets the eye, splice onto, entwine, escalate`),
  token((word) => (word.endsWith('cycling') ? 'cycling' : undefined)),
);

const aboutMana = named('firebending');

const idle = named(`convoke, delve, improvise, assist, undaunted, partner, choose a background, doctor's companion,
  friends forever, ascend, start your engines !`);

/** Keywords that are activated abilities. */
export const activatedKeyword: Parser<unknown> = rule`${named(
  `equip, crew, saddle, station, reconfigure, fortify, level up, outlast, unearth, embalm, eternalize, encore, scavenge, transfigure, craft with`,
)} ${rest}`(() => true);

const keyword: Parser<Text> = oneOf<Text>(
  shownKeyword,
  mechanic,
  map(idle, (name) => [inert(name.replace(' !', ''))]),
  map(named('retrace, jump-start'), (name) => [alternative(name)]),
  // It has already taken the colours from the card's facts.
  table<Text>({ devoid: [], 'umbra|totem armor': [{ kind: 'restriction', rule: 'umbra', group: THIS }] }),
  rule`${otherWay} ${symbols}`((name, cost) => [alternative(name, cost)]),
  rule`${otherWay} ${numeral}`((name) => [alternative(name)]),
  rule`${aboutMana} ${oneOf<unknown>(symbols, numeral)}`((name) => [inert(name)]),
);

/** A line of nothing but keywords. Whatever an unused cost says, it stays unused. */
export const keywordLine: Parser<Text> = oneOf<Text>(
  map(list(keyword, '(,|;)'), (each) => each.flat()),
  rule`${oneOf(
    map(otherWay, (name) => alternative(name)),
    map(oneOf(aboutMana, named('partner')), (name) => inert(name)),
  )} ${oneOf<unknown>(symbols, numeral, words('—|x'))} ${rest}`((ability, _, more) =>
    more[0] === ',' || more[0] === ';' ? undefined : [ability],
  ),
  rule`affinity for ${rest}`(() => [inert('affinity')]),
  rule`splice onto ${rest}`(() => [alternative('splice')]),
  rule`partner with ${rest}`((name) => [
    whenever('enters', THIS, may({ do: 'dig', filter: { is: 'named', name: untokenize(name) }, take: 1, to: 'hand' })),
  ]),
);

/** What is given to a permanent comes too late for its casting and its entering. */
function worksInPlay(entry: Text[number]): boolean {
  if (!isAbility(entry) || entry.kind === 'unread') return true;
  return entry.kind === 'triggered' && entry.trigger.on !== 'cast' && entry.trigger.on !== 'enters';
}

/** What follows "has", "gains" or "with". */
export const gifts: Parser<Meaning<Text>> = map(
  series(
    oneOf<Meaning<Text>>(
      map(oneOf<Text>(shownKeyword, mechanic), (text) => () => text),
      rule`protection from the chosen color`(
        (): Meaning<Text> =>
          ({ card }) =>
            card.picks
              ? [{ is: 'protection', from: { is: 'picked', quality: 'color' }, words: `protection from ${PICK}` }]
              : refuse(),
      ),
      unlessYours(map(hordeMechanic, (text) => (text.every(worksInPlay) ? () => text : undefined))),
      rule`frenzy ${numeral}`((power): Meaning<Text> =>
        forHorde(() => [whenever('unblocked', THIS, { do: 'modify', what: SELF, power, toughness: 0 })]),
      ),
      rule`absorb ${numeral}`((less): Meaning<Text> =>
        forHorde(() => [{ kind: 'replacement', would: 'damage', group: THIS, plus: -less }]),
      ),
      map(
        quotation,
        (text) => (scope) =>
          scope.quote(text, {
            ...scope.card,
            name: '',
            cost: '',
            types: ['creature'],
            subtypes: [],
            other: undefined,
            isBack: undefined,
            loyalty: undefined,
          }),
      ),
    ),
    'and',
  ),
  (all) => (scope) => all.flatMap((each) => each(scope)),
);
