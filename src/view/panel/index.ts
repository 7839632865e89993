import { attackTotal, panelOf, stacksOf } from '../../engine/index.js';
import { withRevealedCard } from '../card-reveal.js';
import type { TableView } from '../inputs.js';
import { DISCORD, lengthOf } from '../limits.js';
import { standingLog } from '../log/rewinds.js';
import { recapBox, recapPicture } from '../recap.js';
import type { Box, Screen } from '../screen.js';
import { fitLines } from '../text/fit.js';
import { safe } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { boardLines } from './board.js';
import { controlRows } from './controls.js';
import { headingOf, isOver } from './heading.js';
import { newsLines } from './news.js';
import { standingLines } from './standing.js';
import { totalFields } from './totals.js';
import { instructionsBox, promptBox } from './urgent.js';
import { offsetsLine, yourLine } from './your-line.js';

/** The main box's text at its longest, and each section's share of it. */
const BODY = 3600;
const SHARES = { news: 0.33, board: 0.37, standing: 0.28 };
const LINES = { board: 12, standing: 9 };
const KINDS = 4;

/** The live panel. `menuPage` is a `more` intent's number, from 0. */
export function panelScreen(table: TableView, menuPage = 0): Screen {
  const { game, recap } = table;
  const panel = panelOf(game);
  const attack = game.state.prompt.kind === 'blocks' ? attackTotal(game) : 0;
  const stacks = stacksOf(game);
  const log = standingLog(table.log);

  const frame: Box = { ...headingOf(table, attack), body: '', fields: totalFields(table, panel.counters) };
  const urgent = present(recap ? [recapBox(table, recap)] : [instructionsBox(table, log), promptBox(table)]);
  const room = Math.min(
    BODY,
    [frame, ...urgent].reduce<number>((left, box) => left - lengthOf(box), DISCORD.characters),
  );

  const standing = isOver(table)
    ? []
    : standingLines(table, stacks, panel, KINDS, [yourLine(game), offsetsLine(game)]).map((line) => safe(line, 340));
  const sections = [
    newsLines(table, log, room * SHARES.news),
    // The recap takes the board's room. Details still has it.
    recap ? [] : boardLines(game, stacks, { lines: LINES.board, characters: room * SHARES.board }),
    fitLines(
      standing,
      { lines: LINES.standing, characters: room * SHARES.standing },
      (shown) => `…and ${standing.length - shown} more effects and reminders: see Details.`,
    ),
  ];
  const body = present(sections.map((lines) => lines.join('\n'))).join('\n\n');
  return {
    boxes: withRevealedCard(table, log, [{ ...frame, body }, ...urgent]),
    rows: controlRows({ table, stacks, actions: panel.actions, attack }, menuPage),
    ...(recap && {
      picture: {
        name: 'recap',
        description: 'Charts of the game. Turn by turn, in the menu, has their numbers.',
        contents: () => recapPicture(table, recap),
      },
    }),
  };
}
