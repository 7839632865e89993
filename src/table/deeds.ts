import type { Game } from '../engine/index.js';
import type { GameEvent } from '../model/event.js';
import type { Move, MoveOf } from '../model/move.js';
import type { Deed } from '../store/index.js';

function nextInWords(answer: string | undefined, events: readonly GameEvent[]): string {
  if (answer !== undefined) return `the answer "${answer.slice(0, 40)}"`;
  return events[0]?.type === 'turn' ? 'End turn' : 'Next';
}

/** A move's own target may be a ref that means nothing to a reader, so its events name the card. */
function firstCard(game: Game, events: readonly GameEvent[]): string {
  const [def] = events.flatMap((event) =>
    event.type === 'blocked' || (event.type === 'combat' && event.deed === 'block')
      ? [event.def]
      : 'cards' in event
        ? event.cards.map((tally) => tally.def)
        : [],
  );
  return def === undefined ? 'a card' : game.def(def).name;
}

function walkerInWords({ name, loyalty: { op, amount } }: MoveOf<'walker'>): string {
  return op === '=' ? `${name} at ${amount} loyalty` : `${op}${amount} loyalty for ${name}`;
}

function actionInWords({ action, verb, names, change }: MoveOf<'action'>): string {
  return `${action} ${change ? `${change.op}${change.amount}` : (names?.join(', ') ?? verb)}`;
}

function moveInWords(move: Move, events: readonly GameEvent[], card: () => string): string {
  switch (move.type) {
    case 'next':
      return nextInWords(move.answer, events);
    case 'take':
      return move.fog ? 'Fog' : 'Take';
    case 'damage':
      return move.kind === 'life-loss' ? `the loss of ${move.amount} life` : `${move.amount} damage`;
    case 'life':
      return `life ${move.op ?? ''}${move.amount}`;
    case 'block':
      return `the block of ${card()}`;
    case 'cast':
      return `the cast of ${move.card.name}`;
    case 'use':
      return 'the use of an ability';
    case 'ours':
      return `the report that yours ${move.event}`;
    case 'remove':
      return `the removal of ${card()}`;
    case 'creature':
      return `${move.change.verb} on ${card()}`;
    case 'effect':
      return `effect ${move.lasting.kind}`;
    case 'end-effect':
      return 'effect end';
    case 'horde-turn':
      return "the Horde's extra turn";
    case 'zone':
    case 'player':
      return `${move.type} ${move.verb}`;
    case 'walker':
      return walkerInWords(move);
    case 'action':
      return actionInWords(move);
    case 'counter':
      return 'the counterspell';
    case 'wipe':
    case 'edict':
    case 'spell':
    case 'pick':
      return `the ${move.type}`;
    default:
      return move.type.replace('-', ' ');
  }
}

/** A few words that name a step. With no game as it stood after that step, no card is named. */
export function deedInWords(deed: Deed, game?: Game): string {
  switch (deed.kind) {
    case 'move':
      if (deed.changed && !game) return 'Change';
      return moveInWords(deed.move, deed.events, () => (game ? firstCard(game, deed.events) : 'a card'));
    case 'lobby':
      return 'a change to the lobby';
    case 'start':
      return 'Begin';
    case 'seat':
      return 'Join';
    case 'undo':
      return 'Undo';
    case 'end':
      return 'the ending of the game';
  }
}

/** Whether the players saw cards that undoing it hides again. */
export function revealed(deed: Deed): boolean {
  const shows = (event: GameEvent): boolean => {
    if (event.type === 'shown') return event.zone === 'library' || event.zone === 'hand';
    const hidden = 'from' in event && (event.from === 'library' || event.from === 'hand');
    return event.type === 'unusable' || (hidden && (event.type !== 'moved' || event.cards.length > 0));
  };
  return deed.kind === 'move' && deed.events.some(shows);
}

/** Whether the players were told to change their own cards, which the bot cannot put back. */
export function instructed(deed: Deed): boolean {
  return deed.kind === 'move' && deed.events.some(({ type }) => type === 'instruction');
}
