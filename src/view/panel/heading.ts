import { attackersOf, setupTurnsLeft } from '../../engine/index.js';
import type { TableView } from '../inputs.js';
import type { Box } from '../screen.js';
import { safe } from '../text/markdown.js';
import { aside, counted } from '../text/phrases.js';
import { seatName } from '../words/names.js';
import { unreadInPlay } from '../words/support.js';

export function isOver({ game, ended }: Pick<TableView, 'game' | 'ended'>): boolean {
  return ended === true || game.state.prompt.kind === 'over';
}

function playersTitle({ game, seats }: TableView): string {
  const { seat, playerTurns, hordeTurns } = game.state.turn;
  const whose = seat === undefined ? `Your turn ${playerTurns}` : `${seatName(seats, seat)}'s turn`;
  if (hordeTurns > 0) return whose;
  const left = setupTurnsLeft(game);
  return `${whose} · ${left === 0 ? 'the Horde is next' : counted(left, 'more setup turn')}`;
}

function hordeTitle({ game, seats }: TableView, attack: number): string {
  const { turn, prompt } = game.state;
  if (prompt.kind !== 'blocks') return `Horde turn ${turn.hordeTurns}`;
  const count = attackersOf(game).length;
  const whom = turn.defender === undefined ? '' : ` ${seatName(seats, turn.defender)}`;
  const verb = count === 1 ? 'attacks' : 'attack';
  const doubt = aside(unreadInPlay(game).length > 0 && 'unverified');
  return `Horde turn ${turn.hordeTurns} · ${count} ${verb}${whom} for ${attack}${doubt}`;
}

export function headingOf(table: TableView, attack: number): Pick<Box, 'title' | 'tone'> {
  const { result, turn } = table.game.state;
  if (result) {
    const title = `You ${result.outcome === 'won' ? 'win' : 'lose'} · ${result.reason}`;
    return { title: safe(title, 120), tone: result.outcome };
  }
  if (table.ended) return { title: 'Game ended', tone: 'plain' };
  return { title: safe(turn.side === 'horde' ? hordeTitle(table, attack) : playersTitle(table)), tone: turn.side };
}
