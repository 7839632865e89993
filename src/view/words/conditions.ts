import type { Amount, Condition, Filter } from '../../model/selector.js';
import { piecesOf } from '../../model/walk.js';
import { series, withArticle } from '../text/phrases.js';
import { amountWords, quoted } from './amounts.js';
import { counterName, nounOf } from './filters.js';
import { does, groupWords, knownWords, ownWords, severalWords, sideOf, whoOf } from './groups.js';
import { kickedWords } from './kicked.js';
import { stateWords } from './tracks.js';
import type { Voice } from './voice.js';

type ConditionOf<K extends Condition['if']> = Condition & { readonly if: K };

function atLeastWords(amount: Amount, least: number, voice: Voice): string {
  if (typeof amount === 'object' && (amount.of === 'gained' || amount.of === 'lost'))
    return `${sideOf(amount.side, voice).words} ${amount.of} ${least > 1 ? `at least ${least} ` : ''}life this turn`;
  if (typeof amount === 'object' && amount.of === 'result' && amount.name === undefined && least === 1)
    return 'that happens';
  const state = typeof amount === 'object' && amount.of === 'track' ? stateWords(amount.track, least) : undefined;
  if (state !== undefined) return state;
  if (typeof amount === 'number' || amount.of !== 'count') return `${amountWords(amount, voice)} ≥ ${least}`;
  const { group } = amount;
  if (group.filter.is === 'self') return 'it is in play';
  if (least === 1) return `there is ${withArticle(groupWords(group, voice))}`;
  return `there are ${severalWords(`${least} or more`, group, voice)}`;
}

function matchWords(filter: Filter): string {
  if (filter.is === 'countered') return filter.modified ? 'is modified' : `has a ${counterName(filter.counter)}`;
  if (filter.is === 'not' && filter.filter.is === 'countered') return `has no ${counterName(filter.filter.counter)}`;
  if (filter.is === 'marked') return `is ${filter.mark}`;
  if (filter.is === 'not' && filter.filter.is === 'marked') return `is not ${filter.filter.mark}`;
  if (filter.is === 'aims') return 'must be aimed at one';
  if (filter.is === 'bearer') return 'is the Ring-bearer';
  const options = filter.is === 'any' ? filter.filters : [filter];
  if (options.length > 0 && options.every((each) => each.is === 'cast-from'))
    return `was cast from ${series(
      options.map(({ zone }) => (zone === 'exile' ? zone : 'the graveyard')),
      'or',
    )}`;
  const [adjective = '', noun, ...more] = nounOf(filter).split(' ');
  return `is ${noun === 'permanent' && more.length === 0 ? adjective : withArticle(nounOf(filter))}`;
}

function opponentWords({ has, least = 1 }: ConditionOf<'opponent'>): string {
  switch (has) {
    case 'lost-life':
      return `lost ${least > 1 ? `at least ${least} ` : ''}life this turn`;
    case 'graveyard':
      return `has at least ${least} cards in the graveyard`;
    case 'empty-hand':
      return 'has an empty hand';
  }
}

export function priceWords({ mana, times }: ConditionOf<'pays'>, voice: Voice): string {
  return times === undefined ? mana : `${mana} × ${amountWords(times, voice)}`;
}

/** The two amounts, where it says that neither is more than the other. */
function equalsIn(condition: Condition): readonly [Amount, Amount] | undefined {
  const [one, other, third] =
    condition.if === 'all' ? condition.conditions.map((each) => (each.if === 'not' ? each.condition : undefined)) : [];
  if (one?.if !== 'more' || other?.if !== 'more' || third) return undefined;
  return JSON.stringify([one.amount, one.than]) === JSON.stringify([other.than, other.amount])
    ? [one.amount, one.than]
    : undefined;
}

/** The question about the players' last turn, where the rest only says the same of the Horde's. */
function lastTurnIn(condition: Condition): Condition | undefined {
  if (condition.if !== 'any') return undefined;
  const { amounts, conditions } = piecesOf({ condition });
  return amounts.some(({ of }) => of === 'last-spells') ? conditions.find((each) => each.if === 'told') : undefined;
}

export function clauseWords(condition: Condition, voice: Voice): string {
  const lastTurn = lastTurnIn(condition);
  if (lastTurn?.if === 'told') return lastTurn.text;
  const equals = equalsIn(condition);
  if (equals) return equals.map((each) => amountWords(each, voice)).join(' = ');
  switch (condition.if) {
    case 'not':
      return `not (${clauseWords(condition.condition, voice)})`;
    case 'kicked':
      return kickedWords(voice.card);
    case 'your-turn':
      return `it is ${ownWords(voice)} turn`;
    case 'cast':
      return condition.fromHand ? 'it was cast from hand' : 'it was cast';
    case 'attacked':
      return `${sideOf('you', voice).words} attacked this turn`;
    case 'bloodied':
      return `${sideOf('opponents', voice).words} took damage this turn`;
    case 'died':
      return `${withArticle(groupWords({ side: condition.side, filter: { is: 'type', type: 'creature' } }, voice))} died this turn`;
    case 'opponent':
      return `${whoOf('target-opponent', voice).words} ${opponentWords(condition)}`;
    case 'outnumbered':
      return `${whoOf('target-opponent', voice).words} has more ${nounOf(condition.filter, { many: true })} than ${sideOf('you', voice).words}`;
    case 'told':
      return quoted(condition.text, voice);
    case 'extra-combat':
      return 'this turn has another combat';
    case 'entered':
      return 'it entered this turn';
    case 'new':
      return 'it is newly arrived';
    case 'pays':
      return `${does(sideOf('you', voice), 'pay')} ${priceWords(condition, voice)}`;
    case 'at-least':
      return atLeastWords(condition.amount, condition.least, voice);
    case 'more':
      return `${amountWords(condition.amount, voice)} > ${amountWords(condition.than, voice)}`;
    case 'matches':
      return `${condition.subject === 'it' ? knownWords(condition.name, voice) : condition.subject === 'self' ? (voice.self ?? 'it') : 'its bearer'} ${matchWords(condition.filter)}`;
    case 'all':
    case 'any':
      return series(
        condition.conditions.map((each) =>
          'conditions' in each && each.if !== condition.if && !equalsIn(each)
            ? `(${clauseWords(each, voice)})`
            : clauseWords(each, voice),
        ),
        condition.if === 'all' ? 'and' : 'or',
      );
  }
}

/** `if kicked`, `unless it was cast`. */
export function conditionWords(condition: Condition, voice: Voice): string {
  if (condition.if === 'not') return `unless ${clauseWords(condition.condition, voice)}`;
  return `if ${clauseWords(condition, voice)}`;
}

/** The words, after the condition on which they hold if there is one. */
export function provided(words: string, condition: Condition | undefined, voice: Voice): string {
  return condition ? `${conditionWords(condition, voice)}, ${words}` : words;
}
