import { bounded } from '../../model/limits.js';
import { UNNAMED } from '../../model/permanent.js';
import { record } from '../board/history.js';
import { totalsSeat } from '../board/seats.js';
import type { Game } from '../game.js';
import { readsLife } from '../statics/reading.js';
import { fireFor } from '../triggers/fire.js';
import type { ChangeOf } from './change.js';
import { isSkipped, lifeInstead } from './replacements.js';

type Total = ChangeOf<'life' | 'poison'>;

/** What the cards make of it, with its repeats summed. A gain or a loss is seen here, whether or not any total then takes it. */
export function totalInstead(game: Game, change: Total): Total | undefined {
  const { kind, who, times = 1 } = change;
  const each =
    kind === 'life' && change.change !== 0
      ? lifeInstead(game, who, change.change, change.cause === 'report')
      : change.change;
  if (each === 0 || (kind === 'poison' && each > 0 && isSkipped(game, kind, who))) return undefined;
  // A Horde with no life of its own has none to lose, so nothing sees that.
  const seen = kind === 'life' && (each > 0 || who !== 'horde' || game.rules.damage.takers === undefined);
  if (seen) record(game, each > 0 ? 'gained' : 'lost', who, Math.abs(each) * times);
  if (seen) fireFor(game, each > 0 ? 'gains-life' : 'loses-life', who, Math.abs(each), times, change.players);
  if (times === 1 && each === change.change) return change;
  return { ...change, change: times === 1 ? each : bounded(each * times), times: 1 };
}

export function commitTotal(game: Game, { kind, who, change, cause, damage, source, dealers }: Total): void {
  if (who === 'horde') {
    if (kind === 'poison') {
      game.note('Poison counters do nothing to the Horde.');
      return;
    }
    // A loss to its own card is told too, or the mill that follows would have no cause.
    if (source !== undefined && (source < UNNAMED ? !damage : source > UNNAMED && change < 0))
      game.emit({ type: 'horde-life', change, source });
    if (change < 0) game.rules.damage.lose(game, -change);
    else game.rules.damage.gain?.(game, change);
    game.touch();
    return;
  }
  if (damage) game.mark('bloodied');
  const seat = totalsSeat(game, who);
  const totals = game.state[kind];
  const total = (totals[seat ?? 0] ?? 0) + change;
  totals[seat ?? 0] = total;
  // Few cards read the players' life, so the layers seldom need working out again.
  if (
    game.state.yourCards.length > 0 ||
    game.board?.permanents.some(({ you, abilities }) => you !== 'horde' || readsLife(abilities))
  )
    game.touch();
  game.emit({ type: kind, seat, change, total, cause, damage, source, dealers });
}
