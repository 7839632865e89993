import { inputOf, type Input } from '../parsing/combinators.js';
import { either, shape, type Shape } from './shapes.js';
import {
  FOREIGN,
  helped,
  HELPED,
  isNoun,
  kinds,
  reading,
  something,
  topCards,
  yourCards,
  yourPermanent,
  yourZones,
} from './things.js';

const BEFORE_NOUN = new Set(['that', 'those', 'chosen', 'exiled', 'revealed']);
const PRONOUNS = new Set(['it', 'them', 'they', 'itself', 'both', ...BEFORE_NOUN]);

/** After "the", these point back as a pronoun does. */
const UNNAMED = /^(rest|others?|card|tokens?|copy|copies|top card(?! of your))\b/;

/** Phrases whose nouns are surely the player's. */
const theirOwn = either(
  yourPermanent,
  yourCards,
  '(creature|land|card|permanent) types?',
  'land or nonland',
  shape`(equipped creature|~) (is|isn't|is not) (a|an) ${kinds}`,
  shape`that ${kinds} is (a|an) ${kinds}`,
  '~ is paired with another creature',
  'the sacrificed (creature|artifact|permanent|land)',
  shape`where x is ${reading}`,
  shape`(you|you've) [may] (cast|play|cycle|discard|sacrifice|draw|create|attack with|tap) [your first|your second] ${something}`,
  shape`(draw|discard|sacrifice|mill|it's|you control|until you reveal|until you exile) ${something}`,
);

/** After one of these, "it" is the card that was found or made. */
const fresh = either(
  topCards,
  '(reveal|exile) cards from the top of your library',
  shape`search ${yourZones} for ${something}`,
);

function reach(phrase: Shape, input: Input, at: number): number {
  return Math.max(at, ...phrase(input, at).map(([, next]) => next));
}

/**
 * The tokens, with each pronoun that may mean one of the Horde's cards marked so that no clause can act on it.
 * `afterOthers` is whether text that may have named such a card came before.
 */
export function withPronounsMarked(tokens: readonly string[], afterOthers: boolean): string[] {
  const input = inputOf(tokens);
  let mark = afterOthers ? FOREIGN : undefined;
  let settled = 0;
  return tokens.map((written, at) => {
    const word = written.toLowerCase();
    if (PRONOUNS.has(word)) {
      const next = tokens[at + 1] ?? '';
      const points =
        !BEFORE_NOUN.has(word) || isNoun(next.toLowerCase(), next) || (word === 'exiled' && next === 'this');
      if (mark !== undefined && points) return mark;
    }
    if (word === 'the' && mark !== undefined && UNNAMED.test(input.lower.slice(at + 1, at + 5).join(' '))) return mark;
    if (word === 'enchanted' && input.lower[at - 1] === 'control') mark ??= HELPED;
    if (at < settled) return written;
    const [found, own, aimed] = [reach(fresh, input, at), reach(theirOwn, input, at), reach(helped, input, at)];
    if (word === 'create') settled = tokens.findIndex((each, index) => index > at && /^tokens?$/.test(each)) + 1;
    else settled = Math.max(found, own, aimed);
    // What a later sentence calls "that creature" may still be the earlier one.
    const recalls = tokens.some(
      (each, index) =>
        index > at && /^(that|those) (?!cards?|tokens?|many|much)/i.test(`${each} ${tokens[index + 1] ?? ''}`),
    );
    if ((found > at || (word === 'create' && !input.lower.some((each) => each.startsWith('cop')))) && !recalls)
      mark = undefined;
    else if (aimed > own) mark ??= HELPED;
    else if (settled <= at && isNoun(word, written)) mark = FOREIGN;
    return written;
  });
}
