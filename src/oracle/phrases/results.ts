import { isDeepStrictEqual } from 'node:util';
import type { Effect } from '../../model/effect.js';
import type { Amount, Filter } from '../../model/selector.js';
import { whenTaken } from '../../model/walk.js';
import { rule, table, type Parser } from '../parsing/combinators.js';
import { forPlayers, insist, type Meaning } from '../scope.js';
import { filterOf, noun, onlyCreatures, type Noun } from './nouns.js';
import { thatPlayer } from './references.js';
import { ANYTHING, CREATURE, may, RESULT } from './terms.js';

/* What an earlier effect did "this way". */

function filterIn(effect: Effect): Filter | undefined {
  if (effect.do === 'edict') return effect.filter;
  return 'what' in effect && 'group' in effect.what ? effect.what.group.filter : undefined;
}

function withCount(effect: Effect): Effect {
  if (effect.do === 'may') return may(...effect.effects.map(withCount));
  return effect.do === 'destroy' || effect.do === 'exile' || effect.do === 'edict' || effect.do === 'discard'
    ? { ...effect, counted: true }
    : effect;
}

/** How much the effect just before did, which must be all that "this way" can mean. */
function thisWay(verbs: readonly Effect['do'][], counted?: Noun): Meaning<Amount> {
  return (scope) => {
    const [last, ...earlier] = whenTaken(scope.effects).toReversed();
    insist(last && verbs.includes(last.do) && !earlier.some((effect) => verbs.includes(effect.do)));
    if (counted) {
      const filter = counted.filter(scope);
      const taken = filterIn(last);
      const covering = [taken, ANYTHING, ...(taken && onlyCreatures(taken) ? [CREATURE] : [])];
      insist(!counted.side && covering.some((each) => isDeepStrictEqual(each, filter)));
    }
    // The damage to paper creatures is known only where there is just one.
    insist(last.do !== 'damage' || (last.what.pick === 'target' && last.what.count === undefined));
    scope.effects.push(...scope.effects.splice(-1).map(withCount));
    return RESULT;
  };
}

/** What follows "the number of" or "for each". */
export const countedThisWay: Parser<Meaning<Amount>> =
  rule`${noun} ${table({ '(destroyed|that died)': 'destroy', exiled: 'exile', sacrificed: 'edict', discarded: 'discard' })} this way`(
    (what, verb) => thisWay([verb], what),
  );

/** One player's share of a sweeper. */
export const takenThisWay: Parser<Meaning<Amount>> =
  rule`${noun} ${table({ you: false, they: true })} controlled that were ${table({ destroyed: 'destroy', exiled: 'exile' })} this way`(
    (what, theirs, verb) =>
      forPlayers((scope): Amount => {
        const last = scope.effects.at(-1);
        insist(last?.do === verb && last.what.pick === 'each' && !last.what.group.zone);
        insist(isDeepStrictEqual(last.what.group.filter, filterOf(what, scope, 'permanent')));
        const whose = theirs ? thatPlayer(scope) : 'you';
        return { of: 'taken', ...(whose !== 'you' && { whose }) };
      }),
  );

export const amountThisWay: Parser<Meaning<Amount>> = table<Meaning<Amount>>({
  'the [amount of|total] life lost this way': thisWay(['lose-life', 'halve-life']),
  'the [amount of] damage dealt this way': thisWay(['damage-player', 'damage-any', 'damage']),
});
