import type { Toll } from '../../model/effect.js';
import { aside, counted, withArticle } from '../text/phrases.js';
import { nounOf } from './filters.js';
import { theirWords, verbFor } from './groups.js';
import type { Actor } from './voice.js';
import { signed } from '../text/phrases.js';

export function countersWords(count: string, counter: string): string {
  return count === '1' ? withArticle(`${counter} counter`) : `${count} ${counter} counters`;
}

function paymentOf(toll: Toll, payer: Actor): readonly [verb: string, what: string] {
  switch (toll.pay) {
    case 'mana':
      return ['pay', toll.mana];
    case 'tap':
      return ['tap', 'it'];
    case 'sacrifice-self':
      return ['sacrifice', 'it'];
    case 'exile-self':
      return ['exile', 'it'];
    case 'sacrifice': {
      const { count, filter } = toll;
      return ['sacrifice', count === 1 ? withArticle(nounOf(filter)) : `${count} ${nounOf(filter, { many: true })}`];
    }
    case 'exile-dead': {
      const which = nounOf(toll.filter, { head: 'card', many: true });
      return [
        'exile',
        `${counted(toll.count, 'card')} from ${theirWords(payer)} graveyard${aside(which !== 'cards' && which)}`,
      ];
    }
    case 'counters':
      return ['remove', countersWords(typeof toll.count === 'number' ? String(toll.count) : 'X', toll.counter)];
    case 'life':
      return ['pay', `${typeof toll.count === 'number' ? toll.count : 'X'} life`];
    case 'loyalty':
      return ['loyalty', typeof toll.count === 'number' ? signed(toll.count) : '−X'];
    case 'discard':
      return ['discard', counted(toll.count, 'card')];
  }
}

/** As an order to the payer: `pay 2 life`. */
export function tollWords(toll: Toll, payer: Actor): string {
  return paymentOf(toll, payer).join(' ');
}

/** `that player pays {2}`, `you discard 1 card`. */
export function payingWords(toll: Toll, payer: Actor): string {
  const [verb, what] = paymentOf(toll, payer);
  return `${payer.words} ${verbFor(payer, verb)} ${what}`;
}
