import type { TableEffect } from '../../model/state.js';
import { aside, boost, counted } from '../text/phrases.js';
import { seatName, type Seats } from './names.js';

function kindWords({ kind, amount = 0, text = '' }: TableEffect): string {
  switch (kind) {
    case 'shrink':
      return `Horde creatures get ${boost(-amount, -amount)}`;
    case 'enter-tapped':
      return 'Horde creatures enter tapped';
    case 'entry-damage':
      return `Horde creatures take ${amount} as they enter`;
    case 'attack-limit':
      return `At most ${counted(amount, 'creature')} may attack`;
    case 'attack-only':
      return `Only creatures with ${text} may attack`;
    case 'attack-tax':
      return `Each attacker costs ${amount}`;
    case 'spell-tax':
      return `Horde spells cost ${amount} more`;
    case 'exile-instead':
      return 'Horde cards go to exile, not its graveyard';
    case 'no-triggers':
      return text === 'all' ? 'The Horde has no triggers' : `The Horde has no "${text}" triggers`;
    case 'no-spells':
      return 'The Horde cannot cast spells';
    case 'life-locked':
      return 'Your life cannot change';
    case 'cant-lose':
      return 'You cannot lose';
    case 'reminder':
      return text;
  }
}

export function lastingWords(effect: TableEffect, seats: Seats): string {
  const { seat, brief } = effect;
  return (
    kindWords(effect) +
    aside(seat !== undefined && `for ${seatName(seats, seat)}`, brief && "until the Horde's turn ends")
  );
}
