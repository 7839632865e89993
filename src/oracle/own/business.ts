import { parseAll } from '../parsing/combinators.js';
import { MOST_TOKENS, tokenize } from '../parsing/tokenize.js';
import { BOON_QUOTE, clause, deed, OWN_QUOTE, produced } from './clauses.js';
import { boon, ownKeyword, pricedKeyword } from './keywords.js';
import { withPronounsMarked } from './pronouns.js';
import { either, maybe, several, shape, wordThat, type Shape } from './shapes.js';
import { count, FOREIGN, kinds, listed, mana, reading, size, yourCards } from './things.js';

/** A replacement changes what the bot works out, so "would" ends the reading. */
const unread = several(wordThat((word) => !['.', ',', ':', '•', 'would'].includes(word)));

/** An event or a condition only looks, so any words will do up to its comma. Past that, only the rest of a list will. */
const lead = either(
  shape`(when|whenever|at|if|as long as|during|until|for each|for as long as) ${unread} ${maybe(
    several(shape`, [or|and|and/or] ${listed} [enters|dies|attacks]`),
  )},`,
  shape`if you would draw a card ${maybe('except the first one you draw in each of your draw steps')},`,
  shape`if ${yourCards} would (leave the battlefield|be put into your graveyard|be put into a graveyard) [this turn],`,
  shape`if (a|that) (spell|card) [cast this way] would be put into your graveyard,`,
  'if ~ would (enter|be put into a graveyard from anywhere),',
  shape`as an additional cost to cast ${kinds},`,
  'as ~ becomes attached to a creature,',
  '(after this phase|after this main phase|after this combat phase),',
  'as ~ enters,',
  'as ~ is turned face up,',
  'as an additional cost to cast ~,',
  '(otherwise|once during each of your turns|once each turn),',
);

const clauses = several(clause, '(,|and|, and|, then|and then|, or)');
const limit = either(
  shape`(activate|cast ~|do this) only ${unread}`,
  'this ability triggers only once each turn',
  shape`(the same is true for|repeat this process for) ${several(either(boon, 'protection', 'landwalk'), '(,|and|, and)')}`,
  shape`the same is true for ${kinds} you control and ${kinds} you own that aren't on the battlefield`,
  shape`x is ${reading}`,
);
const sentence = either(shape`[then] ${maybe(several(lead))} [instead] ${clauses}`, limit);
const sentences = several(sentence, '.');

const title = maybe(shape`${several(wordThat((word) => /^[\p{L}'!-]+$/u.test(word)))} —`);
const modal = shape`${maybe(several(lead))} choose ${either(count, '(one or both|one or more|up to one)', "one that hasn't been chosen [this turn]")} ${either(
  '—',
  '. you may choose the same mode more than once.',
)} ${several(shape`• ${title} ${sentences}`, '.')}`;
const effects = either(sentences, modal);

const costs = several(either(mana, deed, 'exert ~'), '(,|and)');
const chapters = several(
  wordThat((word) => /^[ivx]+$/.test(word)),
  ',',
);

/** A row of a die's table: 20, 1—9 or 15+. */
const rolled = several(wordThat((word) => /^(\d+[+-]?\d*|—)$/.test(word)));

const ability: Shape = either(
  effects,
  clauses,
  several(ownKeyword, '(,|;)'),
  shape`[exhaust —|boast —|power-up —|max speed —] ${costs}: ${either(effects, shape`level ${count}`)}`,
  shape`${pricedKeyword} — ${costs}`,
  shape`${ownKeyword}. ${sentences}`,
  shape`(max speed|solved) — ${either(effects, shape`${costs}: ${effects}`)}`,
  shape`(companion|to solve) — ${reading}`,
  shape`${rolled} ${wordThat((word) => word === '|')} ${sentences}`,
  shape`forecast — ${costs}, reveal ~ from your hand: ${effects}`,
  shape`${chapters} — ${effects}`,
  shape`(level|station) ${wordThat((word) => /^\d+[+-]\d*$/.test(word))}`,
  shape`whenever enchanted (land|forest) is tapped for mana, its controller adds an additional ${produced}`,
  shape`enchant ${kinds} [you control]`,
  size,
);

/** What else is known of the text's card. */
export interface Surroundings {
  /** Words that tie this text to another part of the card, which matters. */
  readonly ties: readonly string[];
  /** Text that may have named one of the Horde's cards comes before it. */
  readonly afterOthers?: boolean;
}

const BURDEN =
  /\b(sacrifice|discard|exile|mill|return|put (?!\S+ \+1)|tap|untap|pay|remove|can't|doesn't|loses?|attacks each|upkeep \{|echo|vanishing|fading|phasing|defender|decayed)\b|-[\dX]/i;

/** An activated ability is no burden, since nobody has to use it. */
function quoted(quotation: string, ties: readonly string[]): string {
  const tokens = tokenize(quotation.slice(1, -1).replace(/,$/, ''), []);
  if (!isOwnBusiness(tokens, { ties })) return quotation;
  return tokens.includes(':') || !BURDEN.test(quotation) ? BOON_QUOTE : OWN_QUOTE;
}

const OWN_ATTACK = /^whenever (~|you|equipped creature) attacks? ,/i;

/** In its player's own attack, every attacker is theirs or a teammate's. */
function withAttackersOwned(tokens: readonly string[]): readonly string[] {
  if (!OWN_ATTACK.test(tokens.join(' '))) return tokens;
  return tokens.flatMap((each, at) =>
    /^attacking$/i.test(tokens[at - 1] ?? '') && /^creatures?$/.test(each) && tokens[at + 1] !== 'you'
      ? [each, 'you', 'control']
      : [each],
  );
}

/** Whether the text cannot reach the Horde or a total when a player controls it. It errs towards no. */
export function isOwnBusiness(tokens: readonly string[], { ties, afterOthers = false }: Surroundings): boolean {
  if (tokens.length > MOST_TOKENS) return false;
  const plain = (tokens.at(-1) === '.' ? tokens.slice(0, -1) : tokens).map((each) => {
    if (each.startsWith('"') && each.length > 2) return quoted(each, ties);
    return ties.includes(each.toLowerCase()) ? FOREIGN : each;
  });
  return parseAll(ability, withPronounsMarked(withAttackersOwned(plain), afterOthers)).length > 0;
}

/** Words for what the bot sees or does itself, and for a card that is not on the battlefield to be pressed. */
const SEEN =
  /\b(life|damage|opponents?|players?|controller|dies|leaves|graveyard|exiled?|target|~ enters|(cast|cycle|discard) ~|attacks? you)(?!\w)/i;

/** Whether only its player's own doings can make this "whenever…" happen, unseen by the bot. */
export function isOwnEvent(tokens: readonly string[]): boolean {
  const text = tokens.join(' ');
  return (
    /^when/i.test(text) &&
    !SEEN.test(text) &&
    !/~ (enters|and|or)/.test(text) &&
    isOwnBusiness([...tokens, ',', 'exile', 'it'], { ties: [] })
  );
}
