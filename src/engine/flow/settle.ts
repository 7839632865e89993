import type { Frame } from '../model/frame.js';
import type { Permanent, Result } from '../model/state.js';
import type { ZoneMove } from './change.js';
import { destructions } from './destruction.js';
import type { Game } from './game.js';
import { traitsOf } from './layers.js';
import { propose } from './propose.js';
import { inForce, livingSeats, warnOfLeftovers } from './seats.js';

/** Work that stands for a spell or trigger on the stack. Nobody wins while any waits. */
const ON_THE_STACK: ReadonlySet<Frame['do']> = new Set([
  'cast',
  'resolve',
  'finish',
  'trigger',
  'effects',
  'task',
  'hurt',
  'damage',
]);

function buryTheDead(game: Game): void {
  const moves: ZoneMove[] = [];
  const damaged: Permanent[] = [];
  const legends: string[] = [];
  for (const card of game.state.zones.battlefield) {
    const { creature, toughness, keywords, legendary, name } = traitsOf(game, card);
    const lethal =
      creature && card.damage !== undefined && card.damage >= toughness && !keywords.includes('indestructible');
    if (creature && toughness <= 0)
      moves.push({ card, from: 'battlefield', to: 'graveyard', cause: 'toughness', by: 'rule' });
    else if (lethal) damaged.push(card);
    else if (legendary && legends.includes(name))
      moves.push({ card, from: 'battlefield', to: 'graveyard', cause: 'legend', by: 'rule' });
    else if (legendary) legends.push(name);
  }
  if (moves.length + damaged.length === 0) return;
  propose(game, { kind: 'move', moves: [...moves, ...destructions(game, damaged, { cause: 'damage', by: 'rule' })] });
}

/** Ten counters for one player, and five more for each teammate, even one who has gone home. */
export function poisonLimit(game: Game): number {
  return game.rules.life.shared ? 5 + 5 * game.state.seats.length : 10;
}

function defeatOf(game: Game, seat?: number): string | undefined {
  const { life, poison } = game.state;
  if (inForce(game, 'cant-lose', seat)) return undefined;
  if ((life[seat ?? 0] ?? 0) <= 0) return 'Your life ran out.';
  return (poison[seat ?? 0] ?? 0) >= poisonLimit(game) ? 'Poison overcame you.' : undefined;
}

function lossOf(game: Game): string | undefined {
  const { seats } = game.state;
  const doom = game.state.doom ?? game.rules.ending.lost?.(game);
  if (doom !== undefined && !inForce(game, 'cant-lose')) return doom;
  if (game.rules.life.shared)
    return seats.some(({ status }) => status === 'in') ? defeatOf(game) : 'No player is left.';
  for (const [index, seat] of seats.entries()) {
    const status = defeatOf(game, index) === undefined ? 'in' : 'dead';
    if (seat.status === 'out' || seat.status === status) continue;
    seat.status = status;
    game.state.walkers = game.state.walkers.filter((walker) => walker.seat !== index);
    game.emit({ type: 'seat', seat: index, status });
    if (status === 'dead') warnOfLeftovers(game, index);
  }
  return livingSeats(game).length === 0 ? 'No player is left.' : undefined;
}

function resultOf(game: Game): Result | undefined {
  const loss = lossOf(game);
  if (loss !== undefined) return { outcome: 'lost', reason: loss };
  const { triggered, agenda } = game.state;
  const win = triggered.length > 0 ? undefined : game.rules.ending.won(game);
  if (win === undefined || agenda.some((frame) => ON_THE_STACK.has(frame.do))) return undefined;
  return { outcome: 'won', reason: win };
}

/** State-based actions, the end of the game, then waiting triggers. */
export function settle(game: Game): void {
  const { state } = game;
  while (game.unsettled) {
    game.unsettled = false;
    game.looked += state.zones.battlefield.length;
    buryTheDead(game);
  }
  const result = resultOf(game);
  if (result) {
    state.result = result;
    state.prompt = { kind: 'over' };
    game.emit({ type: 'over', result });
  } else if (state.triggered.length > 0) {
    game.schedule(state.triggered);
    state.triggered = [];
  }
}
