import type { Lasting, LastingEffect } from '../../model/emblem.js';
import { aside, boost, counted } from '../text/phrases.js';
import { seatName, type Seats } from './names.js';

function kindWords(lasting: Lasting): string {
  switch (lasting.kind) {
    case 'shrink':
      return `Horde creatures get ${boost(-lasting.amount, -lasting.amount)}`;
    case 'enter-tapped':
      return 'Horde creatures enter tapped';
    case 'entry-damage':
      return `Horde creatures take ${lasting.amount} as they enter`;
    case 'attack-limit':
      return `At most ${counted(lasting.amount, 'creature')} may attack`;
    case 'attack-only':
      return `Only creatures with ${lasting.text} may attack`;
    case 'attack-tax':
      return `Each attacker costs ${lasting.amount}`;
    case 'spell-tax':
      return `Horde spells cost ${lasting.amount} more`;
    case 'exile-instead':
      return 'Horde cards go to exile, not its graveyard';
    case 'no-triggers':
      return lasting.text === 'all' ? 'The Horde has no triggers' : `The Horde has no "${lasting.text}" triggers`;
    case 'no-spells':
      return 'The Horde cannot cast spells';
    case 'life-locked':
      return 'Your life cannot change';
    case 'cant-lose':
      return 'You cannot lose';
    case 'reminder':
      return lasting.text;
  }
}

export function lastingWords(effect: LastingEffect, seats: Seats): string {
  const { seat, brief } = effect;
  return (
    kindWords(effect) +
    aside(seat !== undefined && `for ${seatName(seats, seat)}`, brief && "until the Horde's turn ends")
  );
}
