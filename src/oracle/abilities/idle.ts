import type { Ability } from '../../model/ability.js';
import {
  list,
  map,
  oneOf,
  optional,
  rest,
  rule,
  series,
  table,
  token,
  words,
  type Parser,
} from '../parsing/combinators.js';
import { mana, numeral, symbols } from '../phrases/atoms.js';
import { noun } from '../phrases/nouns.js';
import { inert } from '../phrases/terms.js';
import { labelled } from './keywords.js';

/** The words of one sentence, where what they say cannot matter because of the words around them. */
const whatever = list(token((word) => (word === '.' || word === ':' ? undefined : word)));
const anyhow = optional(whatever, []);
const spells = series(noun, 'and');

const unused: Parser<string> = oneOf<string>(
  rule`${optional(
    rule`if|during ${whatever},`(() => true),
    false,
  )} ~ costs ${symbols} less|more to cast ${anyhow}`(() => 'a changed cost'),
  rule`[the first|each] ${spells} you cast ${anyhow} costs? ${symbols} less to cast ${anyhow}`(() => 'cheaper spells'),
  rule`${optional(
    rule`if ${whatever},`(() => true),
    false,
  )} you may ${whatever} rather than pay ~'s mana cost ${anyhow}`(() => 'another way to pay'),
  rule`you may cast ${oneOf<unknown>(words('~'), spells)} as though it|they had flash ${optional(
    rule`if ${whatever}`(() => true),
    false,
  )}`(() => 'flash'),
  rule`a deck can have ${whatever}`(() => 'deck building'),
  rule`if ~ is in your opening hand, you may begin the game with it on the battlefield`(() => 'an opening hand'),
  rule`~ escapes with ${whatever}`(() => 'escape'),
  rule`${oneOf<unknown>(
    words('~'),
    rule`${noun} you control`(() => true),
  )} attacks? each combat if able`(() => 'it always attacks'),
  table({
    '~ can be your commander': 'deck building',
    'you have no maximum hand size': 'hand size',
    'you may look at the top card of your library any time': 'looking at its library',
    'you may choose not to untap ~ during your untap step': 'staying tapped',
    'you may play (an additional land|two additional lands) on each of your turns': 'more lands',
  }),
);

/** Abilities that wait for something which the Horde never does. */
const neverHappens: Parser<string> = oneOf<string>(
  rule`when|whenever|as ~ is turned face up, ${rest}`(() => 'morph'),
  rule`when you cycle ~, ${rest}`(() => 'cycling'),
  rule`whenever ~ mutates, ${rest}`(() => 'mutate'),
);

const price = oneOf(
  map(mana, (cost) => `pay ${cost}`),
  table({ 'a card': 'discard' }),
);
const yours = labelled(spells);
const parity = table({ even: 'even', odd: 'odd' });
const barred = table({ 'cast spells': 'cast spells', 'block with creatures': 'block with creatures' });
const PER_ATTACKER = words("for each (of those creatures|creature they control that's attacking you)");

const binding: Parser<string> = oneOf<string>(
  rule`${yours} [your opponents cast] cost ${mana} more to cast`((which, more) => `your ${which} cost ${more} more`),
  rule`spells your opponents cast that target ~ cost ${mana} more to cast`(
    (more) => `your spells aimed at it cost ${more} more`,
  ),
  rule`${yours} can't attack you [or planeswalkers you control]`((which) => `your ${which} cannot attack the Horde`),
  rule`creatures can't attack you [or planeswalkers you control] unless their controller pays ${mana} ${PER_ATTACKER}`(
    (tax) => `each creature that attacks the Horde costs you ${tax}`,
  ),
  rule`${yours} your opponents control enter tapped`((which) => `your ${which} come into play tapped`),
  rule`${yours} your opponents control attack each combat if able`(
    (which) => `your ${which} must attack when they can`,
  ),
  rule`each opponent can't cast more than ${numeral} spells? each turn`(
    (most) => `each of you may cast at most ${most} a turn`,
  ),
  rule`your opponents can't ${barred} with ${parity} mana values`(
    (deed, which) => `you cannot ${deed} whose mana value is ${which}`,
  ),
  rule`whenever ${oneOf(
    table({ '~': 'it' }),
    rule`a|an ${labelled(noun)} you control`((which) => `a Horde ${which}`),
  )} becomes the target of ${table({
    'a spell': 'spell',
    'a spell or ability': 'spell or ability',
  })} an opponent controls, counter (it|that spell|that spell or ability) unless (its controller|that player) pays|discards ${price}`(
    (target, what, toll) => `a ${what} of yours aimed at ${target} is countered unless you ${toll}`,
  ),
  table({
    "your opponents can't cast spells during your turn": "you cannot cast spells on the Horde's turn",
    'you have hexproof|shroud': 'you cannot target the Horde itself',
    'your opponents play with their hands revealed': 'keep your hands face up',
  }),
);

/** Text that gives the bot nothing to run: it cannot matter, or it binds only the players. */
export const idleAbility: Parser<Ability> = oneOf<Ability>(
  rule`${unused}.`(inert),
  map(neverHappens, inert),
  rule`${binding}.`((text) => ({ kind: 'reminder', text })),
);
