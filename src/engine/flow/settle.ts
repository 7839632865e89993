import type { Frame } from '../../model/frame.js';
import type { Result } from '../../model/state.js';
import { poisonLimit } from '../board/seats.js';
import type { Game } from '../game.js';
import { isReprieved } from '../rules/queries.js';
import { isPlayerUnder } from '../statics/restrictions.js';
import { inOrder } from '../triggers/order.js';
import { clearSeat, warnOfLeftovers } from './leaving.js';
import { checkStateBased } from './state-based.js';

/** Work that stands for a spell or trigger on the stack. Nobody wins while any waits. */
const ON_THE_STACK: ReadonlySet<Frame['do']> = new Set([
  'cast',
  'play',
  'land',
  'resolve',
  'finish',
  'trigger',
  'triggers',
  'effects',
  'task',
  'damage',
  'combat',
  'size',
]);

function defeatOf(game: Game, seat?: number): string | undefined {
  const { life, poison } = game.state;
  const lifeless = (life[seat ?? 0] ?? 0) <= 0;
  if (!lifeless && (poison[seat ?? 0] ?? 0) < poisonLimit(game)) return undefined;
  if (isPlayerUnder(game, 'cannot-lose', seat ?? 'team')) return undefined;
  return lifeless ? 'Your life ran out.' : 'Poison overcame you.';
}

function lossOf(game: Game): string | undefined {
  const { seats, conceded } = game.state;
  if (conceded) return 'You conceded.';
  const doom = game.state.doom ?? game.rules.ending.lost?.(game);
  if (doom !== undefined && !isPlayerUnder(game, 'cannot-lose', 'team')) return doom;
  if (game.sharesLife) return seats.some(({ status }) => status === 'in') ? defeatOf(game) : 'No player is left.';
  seats.forEach((seat, index) => {
    const status = defeatOf(game, index) === undefined ? 'in' : 'dead';
    if (seat.status === 'out' || seat.status === status) return;
    seat.status = status;
    game.emit({ type: 'seat', seat: index, status });
    if (status === 'in') return;
    clearSeat(game, index, false);
    warnOfLeftovers(game, index);
  });
  return seats.some(({ status }) => status === 'in') ? undefined : 'No player is left.';
}

/** Such a trigger cannot undo a win, and two that feed each other would otherwise never end. */
function onlyDrains(frame: Frame): boolean {
  if ((frame.do !== 'trigger' && frame.do !== 'triggers') || frame.context.you === 'horde') return false;
  return frame.effects.every((effect) =>
    effect.do === 'gain-life'
      ? effect.who === 'you'
      : effect.do === 'lose-life' && (effect.who === 'target-opponent' || effect.who === 'each-opponent'),
  );
}

function resultOf(game: Game): Result | undefined {
  const loss = lossOf(game);
  if (loss !== undefined) return { outcome: 'lost', reason: loss };
  const { triggered, agenda } = game.state;
  const win = game.unsettled || !triggered.every(onlyDrains) ? undefined : game.rules.ending.won(game);
  if (win === undefined || agenda.some((frame) => ON_THE_STACK.has(frame.do))) return undefined;
  return isPlayerUnder(game, 'cannot-lose', 'horde') || isReprieved(game) ? undefined : { outcome: 'won', reason: win };
}

/** State-based actions, the end of the game, then waiting triggers. It gives up once the move has `spent` too much. */
export function settle(game: Game, spent: () => boolean): void {
  const { state } = game;
  while (game.unsettled) {
    game.unsettled = false;
    checkStateBased(game);
    if (spent()) return;
  }
  const result = resultOf(game);
  if (result) {
    state.result = result;
    state.prompt = { kind: 'over' };
    game.emit({ type: 'over', result });
  } else if (state.triggered.length > 0) {
    game.schedule(inOrder(game, state.triggered));
    state.triggered = [];
  }
}
