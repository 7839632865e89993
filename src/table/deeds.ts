import type { Game } from '../engine/index.js';
import { capitalised } from '../model/capitalised.js';
import { isOrder, type GameEvent } from '../model/event.js';
import type { CreatureVerb, Move, MoveOf } from '../model/move.js';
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

function actionInWords({ action, verb, names }: MoveOf<'action'>): string {
  if (verb === 'cast' && names) return `the cast of ${names.join(', ')}`;
  return `the ${verb === 'look' ? 'look in' : 'change to'} the ${capitalised(action)}`;
}

/** Each is followed by the card's name. */
const TO_A_CREATURE: Readonly<Record<CreatureVerb, string>> = {
  damage: 'the damage to',
  pump: 'the change of size to',
  counters: 'the counters on',
  set: 'the new size of',
  blank: 'the loss of abilities by',
  tap: 'the tapping of',
  untap: 'the untapping of',
  freeze: 'the freezing of',
  lock: 'the lock on',
  free: 'the freeing of',
  goad: 'the goading of',
  steal: 'the stealing of',
  return: 'the giving back of',
  blocked: 'the block by',
  trigger: 'the trigger of',
};

const TO_A_ZONE: Readonly<Record<MoveOf<'zone'>['verb'], string>> = {
  mill: 'the milling of its cards',
  exile: 'the exiling of its cards',
  take: 'the taking of its card',
  draw: "the Horde's draw",
  discard: "the Horde's discard",
  peek: 'the look at its cards',
  shuffle: 'the shuffle',
  return: "its card's return",
};

const TO_A_PLAYER: Readonly<Record<MoveOf<'player'>['verb'], string>> = {
  join: "a player's joining",
  leave: "a player's leaving",
  out: "a player's loss",
  decked: "a player's empty library",
  poison: 'the poison',
  'extra-turn': 'the extra turn',
};

function moveInWords(move: Move, events: readonly GameEvent[], card: () => string): string {
  switch (move.type) {
    case 'next':
      return nextInWords(move.answer, events);
    case 'take':
      return move.fog ? 'Fog' : 'Take';
    case 'damage':
      return move.kind === 'life-loss' ? `the loss of ${move.amount} life` : `${move.amount} damage`;
    case 'life':
      return move.op === '=' ? `life set to ${move.amount}` : `${move.op ?? ''}${move.amount} life`;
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
      return `${TO_A_CREATURE[move.change.verb]} ${card()}`;
    case 'effect':
      return 'the lasting effect';
    case 'end-effect':
      return 'the end of an effect';
    case 'horde-turn':
      return "the Horde's extra turn";
    case 'zone':
      return TO_A_ZONE[move.verb];
    case 'player':
      return TO_A_PLAYER[move.verb];
    case 'walker':
      return walkerInWords(move);
    case 'action':
      return actionInWords(move);
    case 'concede':
      return 'the concession';
    case 'counter':
      return 'the counterspell';
    case 'wipe':
    case 'edict':
    case 'spell':
    case 'pick':
      return `the ${move.type}`;
    case 'clear-blocks':
      return move.attacker === undefined ? 'the clearing of the blocks' : 'the taking back of a block';
    case 'fix-add':
      return `the adding of ${move.card.name} by hand`;
    case 'fix-move':
      return `the moving of ${card()} by hand`;
    case 'fix-set':
      return 'the setting of a number by hand';
    case 'fix-skip':
      return 'the skipping of what was waiting';
    case 'skip-setup':
      return 'Skip setup';
    case 'hold':
      return move.neverResponds === undefined ? 'the switch of Hold' : 'the switch of We never respond';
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
  return deed.kind === 'move' && deed.events.some(isOrder);
}
