import type { Ability } from '../../model/ability.js';
import {
  map,
  oneOf,
  optional,
  rest,
  rule,
  series,
  table,
  words,
  wordsUntil,
  type Parser,
} from '../parsing/combinators.js';
import { symbols } from '../phrases/atoms.js';
import { noun } from '../phrases/nouns.js';
import { alternative, inert } from '../phrases/terms.js';

/** The words of one sentence, where what they say cannot matter because of the words around them. */
const whatever = wordsUntil(/^[.:]$/);
const anyhow = optional(whatever, []);
const spells = series(noun, 'and');

/** Text about nothing that the bot keeps. */
const unkept: Parser<string> = oneOf<string>(
  rule`${optional(
    rule`if|during ${whatever},`(() => true),
    false,
  )} ~ costs ${symbols} less|more to cast ${anyhow}`(() => 'a changed cost'),
  rule`[the first|each] ${spells} you cast ${anyhow} costs? ${symbols} less to cast ${anyhow}`((_, __, ___, more) =>
    more[0] === 'and' ? undefined : 'cheaper spells',
  ),
  rule`you may cast ${oneOf<unknown>(words('~'), spells)} as though it|they had flash ${optional(
    rule`if ${whatever}`(() => true),
    false,
  )}`(() => 'flash'),
  rule`a deck can have ${whatever}`(() => 'deck building'),
  rule`if ~ is in your opening hand, you may begin the game with it on the battlefield`(() => 'an opening hand'),
  table({
    '~ can be your commander': 'deck building',
    'you have no maximum hand size': 'hand size',
    'you may look at the top card of your library any time': 'looking at its library',
    'you may choose not to untap ~ during your untap step': 'staying tapped',
    'you may play lands from (your graveyard|the top of your library)': 'more lands',
    'you may play (an additional land|two additional lands) on each of your turns': 'more lands',
  }),
);

const otherPrice = rule`${optional(
  rule`if ${whatever},`(() => true),
  false,
)} you may ${whatever} rather than pay ~'s mana cost ${anyhow}`(() => true);

/** Abilities that wait for the card to be cast or used in another way. */
const afterOtherWay: Parser<string> = oneOf<string>(
  rule`when|whenever|as ~ is turned face up, ${rest}`(() => 'morph'),
  rule`~ escapes with ${whatever}.`(() => 'escape'),
  rule`when you cycle ~, ${rest}`(() => 'cycling'),
  rule`whenever ~ mutates, ${rest}`(() => 'mutate'),
);

/** A line that gives the bot nothing to run, given its text as printed. */
export const idleAbility: Parser<(text: string) => Ability> = oneOf<(text: string) => Ability>(
  rule`${unkept}.`((label) => () => inert(label)),
  rule`${otherPrice}.`(() => () => alternative('another way to pay')),
  map(afterOtherWay, (after) => (text) => ({ kind: 'unread', text, after })),
);
