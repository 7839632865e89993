import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { Seat } from '../../model/state.js';
import type { Game } from '../game.js';
import { propose } from '../propose.js';
import { inForce, warnOfLeftovers } from '../seats.js';

const MOST_EXTRA_TURNS = 100;

function seatAt(game: Game, seat: number | undefined): { readonly index: number; readonly seat: Seat } {
  const { seats, turn } = game.state;
  const index = seat ?? turn.defender ?? turn.seat ?? (seats.length === 1 ? 0 : undefined);
  const found = index === undefined ? undefined : seats[index];
  if (index !== undefined && found) return { index, seat: found };
  throw new Refusal(
    `${seat === undefined ? 'Say which player' : `There is no seat ${seat + 1}`}. The seats are 1 to ${seats.length}.`,
  );
}

/** Whose total is meant: nobody's when shared, else the given seat, the one attacked, or the one whose turn it is. */
export function lifeSeat(game: Game, seat: number | undefined): number | undefined {
  if (seat === undefined && game.rules.life.shared) return undefined;
  const { index } = seatAt(game, seat);
  return game.rules.life.shared ? undefined : index;
}

export function changeWalker(game: Game, { name: typed, loyalty, manaValue, seat: given }: MoveOf<'walker'>): void {
  const { state } = game;
  const name = typed.trim();
  if (name === '' || name.length > LIMITS.name)
    throw new Refusal(`A planeswalker needs a name of 1 to ${LIMITS.name} characters.`);
  const known = state.walkers.find((walker) => walker.name.toLowerCase() === name.toLowerCase());
  const seat = lifeSeat(game, known?.seat ?? given);
  if (!known && loyalty === 0) {
    const names = state.walkers.map((walker) => walker.name).join(', ');
    throw new Refusal(
      `No planeswalker "${name}" is registered. ${names ? `Choose from: ${names}.` : 'Give it a loyalty to register it.'}`,
    );
  }
  if (!known && state.walkers.length >= LIMITS.walkers)
    throw new Refusal(`A game holds ${LIMITS.walkers} planeswalkers at most. Remove one with loyalty:0.`);
  const walker = {
    name: known?.name ?? name,
    loyalty,
    manaValue: manaValue ?? known?.manaValue ?? 0,
    ...(seat !== undefined && { seat }),
  };
  const walkers = known ? state.walkers.map((other) => (other === known ? walker : other)) : [...state.walkers, walker];
  state.walkers = walkers.filter((each) => each.loyalty > 0);
  game.emit({ type: 'walker', name: walker.name, loyalty });
  if (seat !== undefined && given !== undefined && given !== seat)
    game.warn(`That ${walker.name} is seat ${seat + 1}'s. For a second one, undo and give it a name of its own.`);
}

function join(game: Game, given: number | undefined): void {
  const { state, rules } = game;
  const vacant = given ?? state.seats.findIndex(({ status }) => status === 'out');
  const seat = state.seats[vacant];
  if (seat?.status === 'dead')
    throw new Refusal(`Seat ${vacant + 1} has lost. To bring it back, set its life or poison with /horde fix do:set.`);
  if (seat?.status === 'in') throw new Refusal(`Seat ${vacant + 1} is in the game already.`);
  if (!seat && state.seats.length >= rules.set.players.max) {
    throw new Refusal(`${rules.set.id} seats ${rules.set.players.max} players at most. Someone has to leave first.`);
  }
  if (seat) seat.status = 'in';
  else state.seats.push({ status: 'in' });
  if (!seat && !rules.life.shared) {
    state.life.push(rules.life.start(game));
    state.poison.push(0);
  }
  game.emit({ type: 'seat', seat: seat ? vacant : state.seats.length - 1, status: 'in' });
  if (rules.life.shared)
    game.note('Life and library stay as they are. The Horde counts the new player from its next turn.');
}

function leave(game: Game, given: number | undefined): void {
  const { index, seat } = seatAt(game, given);
  if (seat.status === 'out')
    throw new Refusal(`Seat ${index + 1} is out already. Use /horde player do:join to bring it back.`);
  seat.status = 'out';
  game.state.walkers = game.state.walkers.filter((walker) => walker.seat !== index);
  game.state.effects = game.state.effects.filter((effect) => effect.seat !== index);
  game.emit({ type: 'seat', seat: index, status: 'out' });
  warnOfLeftovers(game, index);
}

function addExtraTurns(game: Game, count: number, seat: number | undefined): void {
  const { turn } = game.state;
  if (turn.extra + count > MOST_EXTRA_TURNS)
    throw new Refusal(`${MOST_EXTRA_TURNS} extra turns can wait at most. Take some first.`);
  turn.extra += count;
  game.note(`${turn.extra === 1 ? 'An extra turn follows' : `${turn.extra} extra turns follow`} this one.`);
  if (seat === undefined || turn.seat === undefined || (seat === turn.seat && turn.side === 'players')) return;
  game.warn(
    `It goes to the player whose turn ends next. If that is not seat ${seat + 1}, undo, ` +
      'and have them play it before End turn is pressed.',
  );
}

export function changePlayer(game: Game, { verb, seat, count = 1 }: MoveOf<'player'>): void {
  const { state } = game;
  switch (verb) {
    case 'join':
      join(game, seat);
      break;
    case 'decked':
      if (inForce(game, 'cant-lose', lifeSeat(game, seat)))
        game.note('You cannot lose, by your effect, so play goes on.');
      else if (game.rules.ending.decked === 'loses') state.doom = 'A player had to draw from an empty library.';
      else leave(game, seat);
      break;
    case 'leave':
    case 'out':
      leave(game, seat);
      break;
    case 'poison':
      propose(game, { kind: 'poison', seat: lifeSeat(game, seat), change: count, cause: 'report' });
      break;
    case 'extra-turn':
      addExtraTurns(game, count, seat);
      break;
  }
}
