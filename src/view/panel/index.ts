import { revealOf } from '../card-reveal.js';
import type { TableView } from '../inputs.js';
import { DISCORD, lengthOf } from '../limits.js';
import { standingLog, type StandingEntry } from '../log/rewinds.js';
import { heightOf, PHONE, rowsHeight, titleHeight } from '../phone.js';
import { wavePicture } from '../pictures/wave.js';
import { recapFooter, recapLines, recapPicture } from '../recap.js';
import type { Box, Screen } from '../screen.js';
import { fitLines } from '../text/fit.js';
import { present } from '../text/phrases.js';
import { isHunt } from './attacking.js';
import { controlRows } from './controls.js';
import { headingOf, isOver } from './heading.js';
import { liveLines } from './live.js';
import { newsLines } from './news.js';
import { ordersOf } from './orders.js';
import { situationOf } from './situation.js';
import { totalsLine } from './totals.js';

/** The story's text at its longest, and the log's share of that. */
const STORY = { characters: 4000, news: 1200, card: 700 };

/** The log, the card that is shown, and then whatever had no room in the live part, which has first claim on the message. */
function storyBox(table: TableView, log: readonly StandingEntry[], rest: readonly string[], live: Box): Box | false {
  const room = Math.min(STORY.characters, DISCORD.characters - lengthOf(live));
  const more = fitLines(
    rest,
    { lines: 50, characters: room - STORY.news },
    (shown) => `…and ${rest.length - shown} more: see Details, and its Log.`,
  ).join('\n');
  const news = newsLines(table, log, STORY.news).join('\n');
  const card = isOver(table) ? undefined : revealOf(table, log);
  const quoted = room - more.length - news.length > STORY.card && card?.lines.join('\n');
  const body = present([news, quoted, more]).join('\n\n');
  return body !== '' && { title: '', tone: 'plain', body, ...(card?.thumbnail && { thumbnail: card.thumbnail }) };
}

/**
 * A chat is read from the bottom, so the story comes first and may scroll away. The live part and the controls under it
 * fit a phone. `menuPage` is a `more` intent's number, from 0.
 */
export function panelScreen(table: TableView, menuPage = 0): Screen {
  const { recap, terminal } = table;
  const situation = situationOf(table);
  const turn = standingLog(table.log);
  const log = turn.filter(({ offPanel }) => !offPanel);
  const orders = ordersOf(table, turn);
  const heading = headingOf(table);
  const draft = controlRows(situation, menuPage);
  const totals = totalsLine(table, situation.panel.counters);
  const height = PHONE.height - rowsHeight(draft) - PHONE.box - titleHeight(heading.title) - heightOf(totals);
  // A recap has a blank line after it, and a footer.
  const { sections, overflow, spaced, folded } = isOver(table)
    ? {
        sections: [recap ? recapLines(table, recap, terminal ? Infinity : height - 2 * PHONE.line) : []],
        overflow: orders.fresh,
        spaced: true,
        folded: [],
      }
    : liveLines(situation, orders, terminal ? Infinity : height);
  // Renaming a button adds no row, since those of the players' turn are always full.
  const rows = isHunt(table.game) && folded.length > 0 ? controlRows({ ...situation, folded }, menuPage) : draft;
  const live: Box = {
    ...heading,
    body: present([...sections.map((lines) => lines.join('\n')), totals]).join(spaced ? '\n\n' : '\n'),
    ...(recap && { footer: recapFooter(table) }),
  };
  return {
    boxes: present([storyBox(table, log, [...overflow, ...(isOver(table) ? [] : orders.past)], live), live]),
    rows,
    picture: recap
      ? {
          name: 'recap',
          description: 'Charts of the game. Turn by turn, in the menu, has their numbers.',
          contents: () => recapPicture(table, recap),
        }
      : wavePicture(table, log),
  };
}
