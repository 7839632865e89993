import type { Game } from '../../engine/index.js';
import type { PermanentChange } from '../../model/event.js';
import { UNNAMED } from '../../model/permanent.js';
import { aside } from '../text/phrases.js';
import { quotedIn } from '../words/abilities.js';
import { alterationWords } from '../words/alterations.js';
import { countersWords } from '../words/costs.js';
import { does } from '../words/groups.js';
import { cardName, tallyWords } from '../words/names.js';
import { ownersVoice, type Actor, type Voice } from '../words/voice.js';
import type { EventOf, Narrator } from './narrator.js';

function changeWords(game: Game, actor: Actor, change: PermanentChange, voice: Voice): string {
  const is = `${actor.words} ${actor.many ? 'are' : 'is'}`;
  switch (change.kind) {
    case 'damage':
      return `${does(actor, 'take')} ${change.amount} damage`;
    case 'modify': {
      const { alteration, until } = change;
      return alterationWords(actor, alteration, voice, quotedIn(alteration, voice), until, 'now ');
    }
    case 'attach':
      return `${is} attached to ${cardName(game, change.to)}`;
    case 'counters':
      return `${does(actor, change.count < 0 ? 'lose' : 'get')} ${countersWords(String(Math.abs(change.count)), change.counter)}`;
    case 'tap':
    case 'untap':
      return `${is} ${change.kind}ped`;
    case 'freeze':
      return `${is} tapped, and will skip an untap`;
    case 'skip-untap':
      return `${actor.words} will skip an untap`;
    case 'phase-out':
      return `${does(actor, 'phase')} out`;
    case 'phase-in':
      return `${does(actor, 'phase')} in`;
    case 'prevented':
      return `Damage to ${actor.words} is prevented`;
    case 'lock':
      return `${actor.words} cannot attack or block`;
    case 'free':
      return `${is} back to normal`;
    case 'goad':
      return `${is} goaded`;
    case 'steal':
      return `You take ${actor.words}`;
    case 'seize':
      return `The Horde now has ${actor.words}`;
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
  const actor = {
    words: crowd ? `${total} ${cards.some(({ def }) => def < 0) ? '' : 'of its '}permanents` : tallyWords(game, cards),
    many: total !== 1,
  };
  const itself = cards.every(({ def }) => def === source);
  if (change.kind === 'return' && cards.every(({ def }) => def < 0)) return `The Horde takes ${actor.words}.`;
  return `${changeWords(game, actor, change, ownersVoice(game, source ?? UNNAMED))}${aside(source !== undefined && !itself && cardName(game, source))}.`;
}
