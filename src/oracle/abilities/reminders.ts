import type { Ability } from '../../model/ability.js';
import { isAbility } from '../../model/keyword.js';
import { countsPlayersCards } from '../../model/walk.js';
import { flag, oneOf, rule, table, unlessYours, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { mana, symbols } from '../phrases/atoms.js';
import { indefinite, noun, type Noun } from '../phrases/nouns.js';
import type { Text } from '../scope.js';

/* Text on a card of the Horde's that the bot has nothing to run for, and that the players must know of. */

/** What helps the players, or only makes another ability clearer. */
function noting(text: string): Ability {
  return { kind: 'reminder', text, turns: true, moot: true };
}

function binding(text: string): Ability {
  return { kind: 'reminder', text, turns: true };
}

/** The words of a noun that takes in every player's cards, as they stand within a sentence. */
function kindOf({ side, text }: Noun): string | undefined {
  return side || /\b(chosen|exiled)\b/.test(text) ? undefined : text.replace(/^\w/, (first) => first.toLowerCase());
}

const spells = oneOf<string>(
  rule`${noun} ${flag('of the chosen type')}`((phrase, chosen) => {
    const kind = phrase.head === 'spell' ? kindOf(phrase) : undefined;
    return kind && `${kind}${chosen ? " of the Horde's commonest creature type" : ''}`;
  }),
  table({ 'spells that target ~': 'spells aimed at it' }),
);

const tapping = oneOf<Noun>(
  rule`a player taps ${indefinite} for mana`((phrase) => phrase),
  rule`${indefinite} is tapped for mana`((phrase) => phrase),
);

const extraMana = oneOf<string>(
  rule`an additional ${symbols}`((more) => `${more} more`),
  table({ 'one mana of any type that land produced': 'one more mana of a type that it made' }),
);

const forEveryone = oneOf<Ability>(
  rule`${spells} cost ${mana} less to cast`((which, less) => noting(`you pay ${less} less for ${which}`)),
  rule`whenever ${tapping}, (that player|its controller) adds ${extraMana}`((phrase, more) =>
    kindOf(phrase) === undefined ? undefined : noting(`each ${phrase.text} that you tap makes ${more}`),
  ),
  rule`whenever ${indefinite} is tapped for mana of the chosen color, its controller adds an additional one mana of that color`(
    ({ text }) => noting(`each ${text} that you tap for the chosen colour makes one more of it`),
  ),
  table<Ability>({
    'each player may play an additional land on|during each of their turns': noting(
      'each of you has one more land drop a turn',
    ),
    'players have no maximum hand size': noting('you never discard down to a hand size'),
    "players don't lose unspent mana as steps and phases end": noting('your mana stays until you spend it'),
    "players can't cycle cards": binding('you may not use cycling'),
    "(your opponents|each opponent) can't cast spells from anywhere other than their hands": binding(
      'you may cast only what is in your hands, so no commander from the command zone',
    ),
  }),
);

export const reminder: Parser<Ability> = unlessYours(rule`${forEveryone}.`((ability) => ability));

/** Where what the panel works out for a line would say too much or too little. */
const CAVEATS: readonly (readonly [RegExp, Ability])[] = [
  [/unless they're mana abilities/, { kind: 'reminder', text: 'it stops no mana ability', moot: true }],
  [/, or crew Vehicles\b/, { kind: 'reminder', text: 'it stops crewing too', moot: true }],
  [
    /^Whenever (a player|an opponent) plays a land,/,
    noting('report each land drop, but no land that an effect puts into play'),
  ],
];

const ANY_ONE_OPPONENT = /\ban opponent (has|controls) \w+ or more\b/;

/** What the players must be told besides, of a line that has been read in full. */
export function caveatsOf(tokens: readonly string[], text: Text): Ability[] {
  const words = untokenize(tokens);
  const caveats = CAVEATS.flatMap(([pattern, caveat]) => (pattern.test(words) ? [caveat] : []));
  return ANY_ONE_OPPONENT.test(words) && countsPlayersCards({ abilities: text.filter(isAbility) })
    ? [...caveats, noting('it goes by whichever one of you has the most')]
    : caveats;
}
