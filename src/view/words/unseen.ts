import type { Topic } from '../../model/prompt.js';
import type { Condition } from '../../model/selector.js';
import { paperNumbersOf, type Counted, type OfGroup } from '../../model/unseen.js';
import { amountWords, quoted } from './amounts.js';
import { clauseWords, priceWords } from './conditions.js';
import { counterName, nounOf, STAT_WORDS } from './filters.js';
import { whoOf } from './groups.js';
import { playerName, type Seats } from './names.js';
import type { Voice } from './voice.js';

/* Questions about what only the players can see. */

type AmountTopic = Topic & { readonly ask: 'amount' };

/** Whose cards a player's own card is asking about. The bot counts the Horde's itself. */
function holderOf({ group: { side, whose } }: OfGroup): { readonly who: string; readonly their: string } {
  if (whose !== undefined) return { who: 'they control', their: 'their graveyard' };
  if (side === 'you') return { who: 'you control', their: 'your graveyard' };
  return side === 'all'
    ? { who: 'all the players control', their: "all the players' graveyards" }
    : { who: 'the other players control', their: "the other players' graveyards" };
}

/** `creatures that you control`, `land cards in your graveyard`. */
function membersWords(amount: OfGroup): string {
  const { filter, zone } = amount.group;
  const { who, their } = holderOf(amount);
  return zone
    ? `${nounOf(filter, { many: true, head: 'card' })} in ${their}`
    : `${nounOf(filter, { many: true })} that ${who}`;
}

/** The number that is wanted, as a noun phrase. */
function numberWords(amount: Counted, voice: Voice): string {
  switch (amount.of) {
    case 'count':
      return `the number of ${membersWords(amount)}`;
    case 'variety':
      return `the number of ${amount.among === 'colors' ? 'colours' : 'names'} among ${membersWords(amount)}`;
    case 'greatest':
    case 'total':
      return `the ${amount.of} ${STAT_WORDS[amount.stat]} among ${membersWords(amount)}`;
    case 'deaths':
      return `the number of ${amount.side === 'you' ? 'your' : "the players'"} creatures that died this turn`;
    case 'hand':
    case 'spells':
    case 'card-types':
      return `the number of ${amountWords(amount, voice)}`;
    case 'counters':
      return `the number of ${voice.it ? `${counterName(amount.counter)}s on ${voice.it.words}` : amountWords(amount, voice)}`;
    case 'player':
      return `that player's ${amount.has === 'hand' || amount.has === 'library' ? `number of cards in ${amount.has}` : amount.has}`;
    case 'told':
      return `${/^(the|your|its|that) /.test(amount.text) ? '' : 'the number for '}${quoted(amount.text, voice)}`;
    case 'stat':
      if (amount.subject === 'it' && amount.name !== 'paid')
        return `the ${STAT_WORDS[amount.stat]} of ${voice.it?.words ?? 'that card'}`;
      return amount.name === 'paid'
        ? `the ${STAT_WORDS[amount.stat]} of the card that paid for it`
        : amountWords(amount, voice);
    default:
      return amountWords(amount, voice);
  }
}

/** Whether some of what it counts may be on the panel. */
function takesInTracked(amount: Counted): boolean {
  return amount.of === 'devotion' || ('group' in amount && !amount.group.zone);
}

function scopeWords(amount: Counted, besides: boolean | undefined): string {
  if (!takesInTracked(amount)) return '';
  return besides ? ', leaving out this card and those on the panel' : ', in all, counting any on the panel';
}

export function amountQuestion({ amount, seat, besides }: AmountTopic, voice: Voice, seats: Seats): string {
  if (typeof amount === 'number') return `is it ${amount}?`;
  const one = voice.that ?? (voice.it && seat === 'each' ? whoOf('its-controller', voice) : undefined);
  const whose = one
    ? `for ${one.words}, `
    : seat === undefined
      ? ''
      : seat === 'each'
        ? 'for one player that it falls on (each is asked in turn), '
        : `for ${playerName(seats, seat)} alone, `;
  if (voice.controller !== 'horde')
    return `${whose}what is ${numberWords(amount, voice)}${scopeWords(amount, besides)}?`;
  if (amount.of === 'trait' && amount.trait === 'blockers')
    return `how many creatures block ${amount.subject === 'self' ? 'it' : 'the attacker that set this off'}?`;
  if (amount.of === 'trait' && amount.trait === 'sources') return 'how many sources dealt it damage just now?';
  if (amount.of === 'trait' && amount.trait === 'colors')
    return `how many colours has ${voice.it?.words ?? 'that card'}?`;
  if (amount.of === 'deaths') return 'how many creatures of yours have died this turn?';
  if ((amount.of === 'greatest' || amount.of === 'total') && amount.group.side !== 'you')
    return `${whose}what is the ${amount.of} ${STAT_WORDS[amount.stat]} among your ${nounOf(amount.group.filter, { many: true })}?`;
  if (amount.of !== 'count') return `${whose}what is ${numberWords(amount, voice)}?`;
  const { words, group } = amount;
  // The players are those opponents.
  const counts =
    words?.replace(' your opponents control', '').replace(/(?<=blocking )it$/, voice.it?.words ?? 'it') ??
    nounOf(group.filter, { many: true }) + (group.zone ? ' in a graveyard' : '');
  return `${whose}how many of yours count as “${counts.replaceAll('~', voice.card.name)}”?`;
}

function opponentQuestion({ has, least = 1 }: Condition & { readonly if: 'opponent' }, who: string): string {
  switch (has) {
    case 'lost-life':
      return `has ${who} lost ${least > 1 ? `at least ${least} ` : ''}life this turn?`;
    case 'graveyard':
      return `has ${who} at least ${least} cards in the graveyard?`;
    case 'empty-hand':
      return `has ${who} an empty hand?`;
  }
}

export function factQuestion(condition: Condition, voice: Voice): string {
  if (condition.if === 'died') return 'has a creature of yours died this turn?';
  if (condition.if === 'pays') return `do you pay ${priceWords(condition, voice)}?`;
  if (condition.if === 'told') return `is this so: ${quoted(condition.text, voice)}?`;
  if (condition.if === 'opponent')
    return opponentQuestion(condition, voice.controller === 'horde' ? 'one of you' : 'another player');
  if (
    condition.if === 'at-least' &&
    condition.least === 1 &&
    typeof condition.amount === 'object' &&
    condition.amount.of === 'count'
  )
    return `are there any ${membersWords(condition.amount)}?`;
  if (condition.if === 'at-least' && typeof condition.amount === 'object')
    return `is ${numberWords(condition.amount, voice)} at least ${condition.least}${scopeWords(condition.amount, false)}?`;
  return `is it true that ${clauseWords(condition, voice)}?`;
}

/** What the number that the table has set for a player's permanent stands for. Nothing where it takes none. */
export function offsetWords(voice: Voice, offset: number): string | undefined {
  const [about] = paperNumbersOf(voice.card);
  if (!about) return undefined;
  if ('if' in about)
    return `takes it as ${offset > 0 ? 'true' : 'false'} that ${clauseWords(about, voice)} (Set a number: 1 is true, 0 is false)`;
  return `takes ${numberWords(about, voice)}${scopeWords(about, true)}, as ${offset} (change it with Set a number)`;
}
