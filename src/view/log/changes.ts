import type { PermanentChange } from '../../model/event.js';
import { aside } from '../text/phrases.js';
import { boostWords, countersWords } from '../words/effects.js';
import { does, type Actor } from '../words/groups.js';
import { cardName, tallyWords } from '../words/names.js';
import type { EventOf, Narrator } from './narrator.js';

function changeWords(actor: Actor, change: PermanentChange): string {
  const is = `${actor.words} ${actor.many ? 'are' : 'is'}`;
  switch (change.kind) {
    case 'damage':
      return `${does(actor, 'take')} ${change.amount} damage`;
    case 'pump':
      return boostWords(actor, change.power, change.toughness, change.grant, ' this turn');
    case 'counters':
      return `${does(actor, change.count < 0 ? 'lose' : 'get')} ${countersWords(String(Math.abs(change.count)), change.counter)}`;
    case 'set':
      return `${is} now ${change.power}/${change.toughness} before boosts`;
    case 'tap':
    case 'untap':
      return `${is} ${change.kind}ped`;
    case 'freeze':
      return `${is} tapped, and will skip an untap`;
    case 'blank':
      return `${does(actor, 'lose')} all abilities`;
    case 'lock':
      return `${actor.words} cannot attack or block`;
    case 'free':
      return `${is} back to normal`;
    case 'goad':
      return `${is} goaded`;
    case 'steal':
      return `You take ${actor.words}`;
    case 'return':
      return `The Horde has ${actor.words} back`;
    case 'shield':
      return `${does(actor, 'get')} a regeneration shield`;
    case 'regenerated':
      return does(actor, 'regenerate');
    case 'indestructible':
      return `${is} indestructible, and ${actor.many ? 'stay' : 'stays'}`;
  }
}

export function changedWords({ game, kinds }: Narrator, { cards, change, source }: EventOf<'changed'>): string {
  const total = cards.reduce((sum, { count }) => sum + count, 0);
  const crowd = kinds !== undefined && cards.length > kinds;
  const actor = { words: crowd ? `${total} of its permanents` : tallyWords(game, cards), many: total !== 1 };
  const itself = cards.every(({ def }) => def === source);
  return `${changeWords(actor, change)}${aside(source !== undefined && !itself && cardName(game, source))}.`;
}
