import { difficultyWords, RUNGS } from '../../model/difficulty.js';
import type { Score } from '../../model/score.js';
import type { TableView } from '../inputs.js';
import { run } from '../intents.js';
import { buttonRows } from '../phone.js';
import type { Button, Screen } from '../screen.js';
import { pageWithin, paginate } from '../text/fit.js';
import { bold, safe } from '../text/markdown.js';
import { counted, present } from '../text/phrases.js';
import { fullLogLines } from './log.js';
import { PAGE_ROOM, pageBox } from './page.js';

/** One page of what `command` shows. `page` counts from 1, as it is typed. */
function paged(command: string, title: string, lines: readonly string[], page: number): Screen {
  const pages = paginate(lines, PAGE_ROOM);
  const last = pages.length;
  const shown = pageWithin(page - 1, last) + 1;
  const to = (label: string, number: number): Button => ({ label, intent: run(command, { page: number }) });
  const buttons = present([
    shown > 2 && to('First', 1),
    shown > 1 && to('◀ Previous', shown - 1),
    shown < last && to('Next ▶', shown + 1),
    shown < last - 1 && to('Last', last),
  ]);
  return {
    boxes: [pageBox(title, pages[shown - 1] ?? [], shown - 1, last)],
    rows: buttonRows(buttons),
  };
}

/** `table.log` is the whole game's. */
export function gameLogScreen(table: TableView, page = 1): Screen {
  return paged('game log', 'Log of this game', fullLogLines(table), page);
}

function scoreWords(records: readonly Score[]): string {
  const sum = (key: 'won' | 'lost' | 'ended'): number => records.reduce((total, record) => total + record[key], 0);
  const [won, lost, ended] = [sum('won'), sum('lost'), sum('ended')];
  const share = won + lost > 0 ? ` (${Math.round((100 * won) / (won + lost))}%)` : '';
  return `${won} won${share}, ${lost} lost${ended > 0 ? `, ${ended} unfinished` : ''}`;
}

/** The named levels, and then the rungs from the lowest. */
function deckLines(deck: string, records: readonly Score[]): string[] {
  const place = ({ difficulty }: Score): number => RUNGS.findIndex((rung) => rung === difficulty);
  const sorted = records.toSorted((a, b) => place(a) - place(b));
  const best = sorted.findLast((record) => place(record) >= 0 && record.won > 0);
  return [
    ...sorted.map(
      (record) => `• ${safe(deck, 60)}, ${safe(difficultyWords(record.difficulty))}: ${scoreWords([record])}`,
    ),
    ...(best ? [`★ ${safe(deck, 60)}: the highest rung beaten is ${bold(best.difficulty)}`] : []),
  ];
}

export function statsScreen(title: string, records: readonly Score[], page = 1): Screen {
  if (records.length === 0)
    return paged('game stats', title, ['No game has been finished here yet. Begin one with **/horde start**.'], 1);
  const games = records.reduce((sum, { won, lost, ended }) => sum + won + lost + ended, 0);
  const sets = [...new Set(records.map(({ rules }) => rules))].flatMap((rules) => {
    const own = records.filter((record) => record.rules === rules);
    return [
      `\n${bold(rules)}${own.length > 1 ? ` ${scoreWords(own)}` : ''}`,
      ...[...new Set(own.map(({ deck }) => deck))].flatMap((deck) =>
        deckLines(
          deck,
          own.filter((record) => record.deck === deck),
        ),
      ),
    ];
  });
  return paged('game stats', title, [`${bold(counted(games, 'game'))} ${scoreWords(records)}`, ...sets], page);
}

export function exportScreen(running: boolean, withMoves: boolean): Screen {
  const lines = present([
    running && "⚠ **This file reveals the Horde's library and hand, in order.** Do not read it while you play.",
    `It holds the game's setup${withMoves ? ', every move' : ''} and where things stand, with no Discord ids and no list of who played.`,
    !withMoves && 'Its moves are too many for one file, and are left out.',
    'Send it with a bug report. **horde play --load FILE** opens it.',
  ]);
  return { boxes: [{ title: 'This game as a file', tone: 'plain', body: lines.join('\n') }], rows: [] };
}
