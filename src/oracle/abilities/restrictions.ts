import { guarding, label, type Keyword } from '../../model/keyword.js';
import { map, oneOf, optional, rule, series, table, unlessYours, words, type Parser } from '../parsing/combinators.js';
import { numeral, plainKeyword } from '../phrases/atoms.js';
import { adjective, noun, standaloneFilter } from '../phrases/nouns.js';
import { labelled, wordsOf } from './keywords.js';

const blockers = oneOf<unknown>(
  series(noun, '(and|or|and/or)'),
  rule`${numeral} or more creatures`(() => true),
  words(
    '(more than one creature|creatures with greater power|creatures with lesser power|creatures with flying or reach)',
  ),
);

/** What a creature can or cannot do in combat, as keywords. The engine obeys the plain ones, and the players the rest. */
export const restriction: Parser<readonly Keyword[]> = oneOf<readonly Keyword[]>(
  table<readonly Keyword[]>({
    "can't block": ["can't block"],
    "can't attack": ["can't attack"],
    "can't attack or block": ["can't attack", "can't block"],
    "can't be blocked": ["can't be blocked"],
    "can attack as though it|they didn't have defender": ['attacks despite defender'],
    'must be blocked [if able]': [label('must be blocked')],
    'can block an additional creature each combat': [label('can block one more')],
    'can block any number of creatures': [label('can block any number')],
    "can't block alone": [label('never blocks alone')],
    "can't be the target of spells or abilities your opponents control": ['hexproof'],
  }),
  map(
    labelled(
      oneOf(
        rule`can't be blocked [except] by ${blockers}`(() => true),
        rule`(can block only|can't block) ${blockers}`(() => true),
      ),
    ),
    (text) => [label(text)],
  ),
  rule`can't block or be blocked by ${labelled(blockers)}`((which) => [
    label(`can't block ${which}`),
    label(`can't be blocked by ${which}`),
  ]),
  unlessYours(
    oneOf<readonly Keyword[]>(
      table<readonly Keyword[]>({
        'assigns? combat damage equal to its|their toughness rather than its|their power': ['damage by toughness'],
        'blocks each combat if able': [label('always blocks')],
        "can't be the target of abilities your opponents control": [guarding('hexproof from abilities')],
      }),
      map(
        rule`can't be the target of ${noun} ${optional(
          rule`or abilities from ${adjective} sources`(() => true),
          false,
        )}`((phrase, abilities) =>
          phrase.head === 'spell' ? { filter: standaloneFilter(phrase), abilities } : undefined,
        ),
        ({ filter, abilities }, tokens) => {
          const text = wordsOf(tokens);
          return text === undefined ? undefined : [guarding(text, filter && { filter, abilities })];
        },
      ),
      map(
        labelled(
          oneOf<unknown>(
            rule`can block ${noun} as though it had ${plainKeyword}`(() => true),
            rule`can block an additional ${numeral} creatures each combat`(() => true),
            rule`can't be blocked (except by|by) ${series(oneOf<unknown>(noun, words('enchanted creatures')), '(and|or|and/or)')}`(
              (all) => all.includes(true) || undefined,
            ),
            rule`can't be blocked unless all creatures defending player controls block it`(() => true),
          ),
        ),
        (text) => [label(text)],
      ),
    ),
  ),
  table({ "can't block and can't be blocked": ["can't block", "can't be blocked"] }),
);
