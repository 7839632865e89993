import type { TableView } from '../inputs.js';
import { standingLog } from '../log/rewinds.js';
import { logLines } from '../log/story.js';
import { entryLine } from '../panel/news.js';
import { safe } from '../text/markdown.js';
import { present } from '../text/phrases.js';

const LONGEST_LINE = 1200;

/** A sentence too long for a line goes on in the next. */
function pieces(sentence: string): string[] {
  return sentence.match(new RegExp(`.{1,${LONGEST_LINE}}(?:\\s|$)|.{1,${LONGEST_LINE / 2}}`, 'gsu')) ?? [];
}

export function fullLogLines(table: TableView): string[] {
  return standingLog(table.log)
    .filter(({ offPanel }) => !offPanel)
    .flatMap(({ by, text, events }) =>
      present([text, ...logLines(table, events)])
        .flatMap(pieces)
        .map((line, index) => entryLine(index === 0 ? by : undefined, safe(line, LONGEST_LINE + 1))),
    );
}
