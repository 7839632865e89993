import type { Ability } from '../../model/ability.js';
import {
  map,
  oneOf,
  optional,
  rest,
  rule,
  table,
  unlessYours,
  words,
  wordsUntil,
  type Parser,
} from '../parsing/combinators.js';
import { mana, numeral, symbols } from '../phrases/atoms.js';
import { indefinite, noun } from '../phrases/nouns.js';
import { alternative, inert } from '../phrases/terms.js';

/* Text that waits for something that the Horde never does. It is shown as unused, with what it waits for. */

type Waiting = Pick<Extract<Ability, { kind: 'unread' }>, 'after' | 'activated'>;

const clauseRest = wordsUntil(/^[,.:]$/);
const sentenceRest = wordsUntil(/^[.:]$/);
const itself = oneOf<unknown>(
  words('(~|it)'),
  rule`[~ or] ${indefinite}`((phrase) => (phrase.side ? phrase : undefined)),
);
const ACTIVATED: Waiting = { activated: true };
/** The Horde uses loyalty abilities even where it activates nothing else. */
const MAY_BE_LOYALTY = /\b(loyalty|planeswalker)\b|^an ability( that isn't a mana ability)?$/;

/** An event, after its "when" or "whenever". */
export const neverHappens: Parser<Waiting> = oneOf<Waiting>(
  table<Waiting>({
    'you cycle (~|a card|another card)': { after: 'cycling' },
    'you fully unlock a room': { after: "a Room's second door" },
    "you cast (a spell|your first spell) during (an|each) opponent's turn": { after: 'a spell cast in your turn' },
    'you foretell a card': { after: 'foretell' },
    '~ becomes plotted': { after: 'plot' },
    'you sacrifice ~ while casting a spell with emerge': { after: 'emerge' },
    '(~|it) (becomes monstrous|attacks while saddled|becomes saddled|becomes crewed) [for the first time each turn]':
      ACTIVATED,
    '~ (crews a vehicle|saddles a mount|saddles a mount or crews a vehicle) [during your main phase]': ACTIVATED,
    '(you turn a permanent face up|~ enlists a creature)': { after: 'a choice that the Horde never makes' },
  }),
  rule`${itself} is turned face up`(() => ({ after: 'morph' })),
  rule`${itself} mutates`(() => ({ after: 'mutate' })),
  rule`you activate ${clauseRest}`((what) => (MAY_BE_LOYALTY.test(what.join(' ')) ? {} : ACTIVATED)),
  rule`you tap ${oneOf<unknown>(words('~'), indefinite)} for mana`(() => ({ after: 'tapping for mana' })),
);

const other = table({ 'commander creatures? (you own|you control)': true, 'commanders you control': true });

const OTHER_WAYS =
  '(affinity|casualty|conspire|demonstrate|miracle|warp|madness|foretell|blitz|prowl|emerge|freerunning|sneak|mayhem|escape|retrace|jump-start|cycling|ninjutsu)';

const anyRest = optional(sentenceRest, []);

/** Costs and ways of casting, of which the Horde takes none. */
const ofOtherWays = oneOf<Ability>(
  rule`[during your turn,] ${clauseRest} has|have ${words(OTHER_WAYS)} ${anyRest} ${optional(
    rule`. (its|the) ${sentenceRest} cost is equal to ${sentenceRest}`(() => true),
    true,
  )}.`((whose) =>
    /\b(you cast|in your (hand|graveyard))\b/.test(whose.join(' '))
      ? inert('another way to play its cards')
      : undefined,
  ),
  rule`${optional(
    rule`(as long as|if) ${clauseRest},`(() => true),
    true,
  )} you may ${oneOf<unknown>(
    rule`pay ${sentenceRest} rather than pay the ${sentenceRest}`(() => true),
    rule`pay ${symbols} to cast ~`(() => true),
    rule`cast ~ as though it had flash`(() => true),
    rule`play (lands|forests) from (your graveyard|the top of your library)`(() => true),
    rule`look at ${sentenceRest} any time`(() => true),
  )}.`(() => inert('an option that it has no use for')),
  rule`you may cast ~ from exile.`(() => alternative('another way to cast it')),
  rule`(spend only|you can't spend) ${sentenceRest} to cast ~.`((what) =>
    what[1] === 'produced' ? inert('mana') : undefined,
  ),
  rule`if you tap a ${clauseRest} for mana, it produces ${sentenceRest}.`(() => inert('mana')),
  rule`your maximum hand size is ${sentenceRest}.`(() => inert('hand size')),
  rule`(unlock costs you pay|equip costs you pay) cost ${mana} less.`(() => inert('a lower cost')),
  rule`as an additional cost to cast ~, waterbend ${mana}.`(() => inert('a further cost, which it pays in mana')),
  rule`at the beginning of combat on your turn, choose an opponent at random. ~ attacks that player this combat if able.`(
    () => inert('whom it attacks, since the Horde attacks as one'),
  ),
);

const ACTIVATED_KEYWORDS = '(unearth|outlast|crew|equip|scavenge|embalm|eternalize|encore|saddle)';

/** What gives nothing but activated abilities. */
const ofActivations = unlessYours(
  oneOf<unknown>(
    rule`${clauseRest} has|have all activated abilities of ${sentenceRest}. ${optional(
      rule`you may spend mana as though ${sentenceRest}.`(() => true),
      true,
    )}`((whose) => whose.join(' ') === '~' || undefined),
    rule`${clauseRest} has|have ${words(ACTIVATED_KEYWORDS)} ${optional(oneOf<unknown>(symbols, numeral), true)}. ${optional(
      rule`(its|the) ${sentenceRest} cost is equal to ${sentenceRest}.`(() => true),
      true,
    )}`((whose) => (whose.some((word) => /^(gets?|has|have|is|are|opponents?)$/.test(word)) ? undefined : true)),
    rule`creatures you control can boast ${sentenceRest}.`(() => true),
  ),
);

/** Whether a lower cost is nobody's but the Horde's, and all that its sentence has to say. */
function isOwnCost(what: readonly string[], more: readonly string[]): boolean {
  return what.some((word) => /^(your?|~('s)?)$/.test(word)) && more[0] !== 'and';
}

export const unusedAbility: Parser<(text: string) => Ability> = oneOf<(text: string) => Ability>(
  map(ofActivations, () => (text) => ({ kind: 'unread', text, activated: true })),
  rule`when|whenever ${neverHappens}, ${rest}`((waits) => (text) => ({ kind: 'unread', text, ...waits })),
  map(
    oneOf<Ability>(
      rule`${other} get|have ${rest}`(() => inert('a commander, which it has none of')),
      rule`(draft ~ face up|reveal ~ as you draft it|as you draft) ${rest}`(() => inert('drafting')),
      rule`(you may reveal ~ from your opening hand|if ~ is in your opening hand) ${rest}`(() =>
        inert('an opening hand'),
      ),
      rule`remove ~ from your deck before playing if you're not playing for ante.`(() => inert('deck building')),
      rule`whenever ${clauseRest} (is tapped for mana|taps a land for mana), (its controller|that player) adds ${sentenceRest}.`(
        (land, added) =>
          /^enchanted |\b(you|exiled)\b/.test(land.join(' ')) && !added.includes(',') ? inert('mana') : undefined,
      ),
      rule`${optional(
        rule`during|as ${clauseRest},`(() => true),
        true,
      )} [the first|the second|each] ${clauseRest} costs? ${symbols} less to cast|activate ${optional(sentenceRest, [])}.`(
        (_, what, __, more) => (isOwnCost(what, more) ? inert('a lower cost') : undefined),
      ),
      rule`${noun} you cast cost ${mana} more to cast.`(() => inert('a changed cost')),
      rule`[the first|each] ${clauseRest} you cast [each turn] has|have (convoke|improvise|delve|affinity for artifacts|flash).`(
        () => inert('another way to pay'),
      ),
      rule`you may (pay|spend) ${sentenceRest} (as though it were mana of any color|as though it were mana of any type) ${optional(sentenceRest, [])}.`(
        () => inert('mana'),
      ),
      rule`you may cast ~ from your graveyard (using its|by) ${sentenceRest}.`(() =>
        alternative('another way to cast it'),
      ),
      rule`as an additional cost to cast ~, (you may) ${sentenceRest}.`(() => alternative('an optional further cost')),
      rule`as an additional cost to cast ~, ${oneOf<unknown>(
        rule`${sentenceRest} or pay ${mana}`(() => true),
        rule`pay ${mana} or ${sentenceRest}`(() => true),
      )}.`(() => inert('a further cost, which it pays in mana')),
      rule`you may cast ~ as though it had flash. if you cast it any time a sorcery couldn't have been cast, ${sentenceRest}.`(
        () => inert('flash'),
      ),
      unlessYours(ofOtherWays),
      rule`~ (saddles mounts and crews vehicles|crews vehicles) as though its power were ${numeral} greater.`(() =>
        inert('crewing'),
      ),
    ),
    (ability) => () => ability,
  ),
);
