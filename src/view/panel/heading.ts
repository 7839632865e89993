import { outlookOf, setupTurnsLeft } from '../../engine/index.js';
import type { TableView } from '../inputs.js';
import type { Box } from '../screen.js';
import { safe } from '../text/markdown.js';
import { aside, counted } from '../text/phrases.js';
import { seatName } from '../words/names.js';
import { unreadInPlay } from '../words/support.js';
import { attackHeadline, isLethal } from './outlook.js';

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

export function headingOf(table: TableView): Pick<Box, 'title' | 'tone'> {
  const { game } = table;
  const { result, turn, prompt } = game.state;
  if (result) {
    const title = `You ${result.outcome === 'won' ? 'win' : 'lose'} · ${result.reason}`;
    return { title: safe(title, 120), tone: result.outcome };
  }
  if (table.ended) return { title: 'Game ended', tone: 'plain' };
  const outlook = outlookOf(game);
  if (!outlook) {
    const title = turn.side === 'horde' ? `Horde turn ${turn.hordeTurns}` : playersTitle(table);
    return { title: safe(title), tone: prompt.kind === 'turn' ? 'players' : 'question' };
  }
  const doubt = aside(unreadInPlay(game).length > 0 && 'unverified');
  const title = safe(`Horde turn ${turn.hordeTurns} · ${attackHeadline(table, outlook)}${doubt}`, 120);
  return isLethal(outlook) ? { title: `☠ LETHAL · ${title}`, tone: 'lethal' } : { title, tone: 'horde' };
}
