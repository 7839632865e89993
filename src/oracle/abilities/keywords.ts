import { list, map, oneOf, rest, rule, series, table, token, words, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { mana, number, numeral, plainKeyword, quotation, symbols } from '../phrases/atoms.js';
import { adjective, noun } from '../phrases/nouns.js';
import { inert, THIS, whenever } from '../phrases/terms.js';
import type { Meaning, Text } from '../scope.js';
import { mechanic } from './mechanics.js';

/** The words themselves, for a creature's line. There "you" would mean the players, so they must not say it. */
export function labelled(parser: Parser<unknown>): Parser<string> {
  return map(parser, (_, tokens) => {
    const label = untokenize(tokens).toLowerCase().replace("~'s", 'its').replace('~', 'it');
    return /\b(you|your|opponents?)\b/.test(label) ? undefined : label;
  });
}

const quality = labelled(oneOf<unknown>(adjective, noun, words('(everything|all colors|each color)')));

const wardCost = labelled(
  oneOf<unknown>(
    rule`pay ${numeral} life`(() => true),
    rule`discard|sacrifice ${number} ${noun} [at random]`(() => true),
  ),
);

/** Keywords that bind only whoever blocks or targets, so that showing them is all there is to do. */
const label: Parser<Text> = oneOf<Text>(
  map(plainKeyword, (keyword) => [keyword]),
  rule`${table({ protection: 'protection', hexproof: 'hexproof' })} from ${series(
    rule`[from] ${quality}`((each) => each),
    'and',
  )}`((name, qualities) => qualities.map((each) => `${name} from ${each}`)),
  rule`ward ${mana}`((cost) => [`ward ${cost.replace(/^\{(\d+)\}$/, '$1')}`]),
  rule`ward — ${wardCost} [.]`((cost) => [`ward (${cost})`]),
  map(
    labelled(
      rule`[legendary|nonbasic|snow|artifact] ${token((word) => /^(plains|island|swamp|mountain|forest|desert|land)walk$/.test(word) || undefined)}`(
        () => true,
      ),
    ),
    (walk) => [walk],
  ),
  table({ 'split second': ['split second'] }),
);

function named(names: string): Parser<string> {
  return oneOf(...names.split(/,\s*/).map((name) => map(words(name), () => name)));
}

/** Other ways to pay for a card or to use it from the hand or graveyard. The Horde just casts it. */
const otherWay = oneOf(
  named(`morph, megamorph, disguise, madness, evoke, dash, blitz, warp, bestow, mutate, ninjutsu, commander ninjutsu, sneak,
    suspend, foretell, plot, overload, emerge, spectacle, surge, prowl, miracle, freerunning, web-slinging, impending,
    transmute, reinforce, awaken, prototype, escape, disturb, mayhem, harmonize, dredge, firebending, basic landcycling,
    more than meets the eye, affinity for, partner, splice onto`),
  token((word) => (word.endsWith('cycling') ? 'cycling' : undefined)),
);

const idle =
  named(`devoid, convoke, delve, improvise, assist, undaunted, partner, choose a background, doctor's companion,
  friends forever, retrace, jump-start, ascend, start your engines !`);

/** Keywords that are activated abilities. */
export const activatedKeyword: Parser<unknown> = rule`${named(
  `equip, crew, saddle, station, reconfigure, fortify, level up, outlast, unearth, embalm, eternalize, encore, scavenge, transfigure, craft with`,
)} ${rest}`(() => true);

const keyword: Parser<Text> = oneOf<Text>(
  label,
  mechanic,
  map(idle, (name) => [inert(name.replace(' !', ''))]),
  rule`${otherWay} ${oneOf<unknown>(symbols, numeral)}`((name) => [inert(name)]),
);

/** A line of nothing but keywords. Whatever an unused cost says, it stays unused. */
export const keywordLine: Parser<Text> = oneOf<Text>(
  map(list(keyword, '(,|;)'), (each) => each.flat()),
  rule`${otherWay} ${oneOf<unknown>(symbols, numeral, words('—|x'))} ${rest}`((name, _, more) =>
    more[0] === ',' || more[0] === ';' ? undefined : [inert(name)],
  ),
  rule`${named('affinity for, splice onto')} ${rest}`((name) => [inert(name.replace(/ \w+$/, ''))]),
  rule`partner with ${rest}`((name) => [
    whenever('enters', THIS, { do: 'dig', filter: { is: 'named', name: untokenize(name) }, take: 1, to: 'hand' }),
  ]),
);

/** What follows "has", "gains" or "with". */
export const gifts: Parser<Meaning<Text>> = map(
  series(
    oneOf<Meaning<Text>>(
      map(oneOf(label, mechanic), (text) => () => text),
      map(
        quotation,
        (text) => (scope) =>
          scope.quote(text, { ...scope.card, name: '', cost: '', types: ['creature'], subtypes: [] }),
      ),
    ),
    'and',
  ),
  (all) => (scope) => all.flatMap((each) => each(scope)),
);
