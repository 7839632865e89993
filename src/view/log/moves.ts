import { aside, counted } from '../text/phrases.js';
import { cardName, tallyWords, ZONE_NAMES } from '../words/names.js';
import type { EventOf, Narrator } from './narrator.js';

type Moved = EventOf<'moved'>;

function destination({ to, position }: Moved): string {
  if (to !== 'library') return `to ${ZONE_NAMES[to]}`;
  if (position === 'shuffle') return 'into its library';
  return position === 'bottom' ? 'to the bottom of its library' : 'to the top of its library';
}

function deed(event: Moved, cards: string): string {
  const { from, to, cause, count } = event;
  const verb = (one: string, many: string): string => `${cards} ${count === 1 ? one : many}`;
  const is = verb('is', 'are');
  const goes = `${verb('goes', 'go')} ${destination(event)}`;
  const origin = from === undefined || from === 'battlefield' ? '' : ` from ${ZONE_NAMES[from]}`;
  /** A replacement may have sent the cards somewhere else than their cause suggests. */
  const unless = (usual: Moved['to']): string => (to === usual ? '' : `, ${destination(event)}`);
  switch (cause) {
    case 'reveal':
      return `The Horde reveals ${cards}`;
    case 'resolve':
      return to === 'battlefield' ? verb('enters', 'enter') : `${verb('resolves', 'resolve')}${unless('graveyard')}`;
    case 'counter':
      return `${is} countered${unless('graveyard')}`;
    case 'create':
      return `The Horde gets ${cards}`;
    case 'destroy':
      return `${is} destroyed${unless('graveyard')}`;
    case 'damage':
    case 'toughness':
      return to === 'graveyard' ? verb('dies', 'die') : goes;
    case 'legend':
      return `${goes} by the legend rule`;
    case 'sacrifice':
      return `${is} sacrificed${unless('graveyard')}`;
    case 'mill':
    case 'discard':
      return `The Horde ${cause}s ${count}${event.cards.length > 0 ? `: ${cards}` : ''}${unless('graveyard')}`;
    case 'draw':
      return to === 'hand' ? `The Horde draws ${count}` : `The Horde draws ${cards}${unless('stack')}`;
    case 'reanimate':
      if (from === undefined && to === 'stolen') return `Your ${verb('returns', 'return')}`;
      return from === undefined
        ? `The Horde takes your ${cards}`
        : `${verb('enters', 'enter')}${to === 'stolen' ? ' on your side' : ''}${origin}`;
    case 'take':
      return `You take ${cards}${origin}`;
    case 'fix':
      return `By hand: ${cards}${origin} ${destination(event)}`;
    case 'cast':
    case 'exile':
    case 'bounce':
    case 'tuck':
    case 'unusable':
    case 'rule':
      if (to === 'exile') return `${is} exiled${origin}`;
      return `${verb('goes', 'go')}${origin} ${destination(event)}`;
  }
}

export function movedWords({ game, kinds }: Narrator, event: Moved): string {
  const { cards, count, tapped, source, why } = event;
  const named = cards.length === 0 ? counted(count, 'card') : tallyWords(game, cards, kinds);
  const by = source !== undefined && cardName(game, source);
  if (by && event.cause === 'create') return `${by} makes ${named}${tapped ? ', tapped' : ''}${aside(why)}.`;
  return `${deed(event, named)}${tapped ? ', tapped' : ''}${aside(by, why)}.`;
}
