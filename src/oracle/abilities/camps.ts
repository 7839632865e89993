import type { Ability } from '../../model/ability.js';
import { isAbility } from '../../model/keyword.js';
import { abilityMatters } from '../../model/relevance.js';
import type { Condition } from '../../model/selector.js';
import { map, rule, token, wordsUntil, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { SELF, selfIs, THIS, whenever } from '../phrases/terms.js';
import { insist, refuse, type Meaning, type Text } from '../scope.js';
import { onlyYours } from './yours.js';

/* "As this enters, choose Khans or Dragons", with an ability for each. The choice is kept on the card as a mark. */

const name = token((_, asWritten) => (/^\p{Lu}\p{L}+$/u.test(asWritten) ? asWritten : undefined));
const printed = map(wordsUntil(/^•$/), (_, tokens) => untokenize(tokens));
const camp = rule`• ${name} — ${printed}`((label, text) => ({ label, text }));

function onlyWith(chosen: Condition, entry: Text[number]): Ability {
  insist(isAbility(entry));
  if (entry.kind === 'inert' || (entry.kind === 'unread' && !abilityMatters(entry))) return entry;
  if (
    entry.kind !== 'triggered' &&
    entry.kind !== 'continuous' &&
    entry.kind !== 'replacement' &&
    entry.kind !== 'restriction'
  )
    return refuse();
  return { ...entry, condition: entry.condition ? { if: 'all', conditions: [chosen, entry.condition] } : chosen };
}

export const camps: Parser<Meaning<Text>> = rule`as ~ enters, choose ${name} or ${name}. ${camp} ${camp}`(
  (_, __, ...both) =>
    onlyYours(({ card, quote }) => {
      const abilities = both.flatMap(({ label, text }) =>
        quote(text, card).map((entry) => onlyWith(selfIs({ is: 'marked', mark: label }), entry)),
      );
      const modes = both.map(({ label }) => ({
        label,
        effects: [{ do: 'modify', what: SELF, mark: label, until: 'forever' } as const],
      }));
      return [whenever('enters', THIS, { do: 'modes', count: 1, modes }), ...abilities];
    }),
);
