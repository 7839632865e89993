import { Refusal } from '../src/model/refusal.js';
import { DAMAGED_FILE, readGameFile, writeGameFile } from '../src/store/index.js';
import { exportGame, gameLog, loadGame, rematch, requireTable, withoutMoves, type Drift } from '../src/table/index.js';
import { exportScreen, gameLogScreen, messageOf, panelScreen, statsScreen } from '../src/view/index.js';
import { command, type Command, type Context } from './core/command.js';
import { fileStem } from './core/file-names.js';
import { oneOf, whole } from './core/options.js';
import type { Reply } from './core/reply.js';
import { shown, shownPrivately, stampOf, viewOf } from './core/screens.js';
import { difficultyOption } from './start.js';

/** Discord takes 10 MiB. */
const LARGEST_FILE = 9 * 1024 * 1024;

const page = whole('Which page', 1);

export const gameRecords: readonly Command[] = [
  command({
    name: 'game rematch',
    guarded: true,
    description: 'Play the finished game again',
    options: {
      seed: oneOf('same, or new if not given', ['new', 'same']),
      difficulty: { ...difficultyOption, description: 'The same if not given' },
    },
    run: (get, context) => shown(context, rematch(context, get('seed') === 'same', get('difficulty'))),
  }),
  command({
    name: 'game log',
    description: 'All that happened in this game',
    lasts: 'always',
    options: { page },
    run(get, context) {
      const table = requireTable(context);
      const view = viewOf(context, table, gameLog(context.store, table.record));
      return shownPrivately(table, gameLogScreen(view, get('page')));
    },
  }),
  command({
    name: 'game stats',
    description: "This server's wins and losses",
    lasts: 'anywhere',
    options: { page },
    run(get, context) {
      const title = context.guild === undefined ? 'Your record' : "This server's record";
      return shownPrivately(undefined, statsScreen(title, context.store.scores(context), get('page')));
    },
  }),
  command({
    name: 'game export',
    description: 'A file for bug reports; shows the library',
    lasts: 'always',
    options: {},
    run(_, context) {
      const table = requireTable(context);
      const { rules, head, status } = table.record;
      const file = exportGame(context, table);
      const whole = writeGameFile(file);
      const fits = Buffer.byteLength(whole) <= LARGEST_FILE;
      const data = Buffer.from(fits ? whole : writeGameFile(withoutMoves(file)));
      if (data.length > LARGEST_FILE)
        throw new Refusal('This game is too large for one file just now. Try again after the next move.');
      const files = [{ name: `horde-${fileStem(rules) || 'game'}-step-${head}.json`, data }];
      return { kind: 'private', screen: exportScreen(status === 'playing', fits), stamp: stampOf(table), files };
    },
  }),
];

function loadedText(drift: Drift | undefined): string {
  switch (drift?.how) {
    case undefined:
      return 'Loaded: its moves were made again, and led to the same state.';
    case 'mended':
      return 'Loaded as it stood. This release plays some of its moves differently, and Undo goes back through those.';
    case 'elsewhere':
      return 'Loaded as it stood, with nothing to undo, since its moves lead somewhere else here.';
    case 'failed': {
      const { move, error } = drift;
      const why = error instanceof Refusal ? messageOf(error) : error instanceof Error ? error.message : String(error);
      return `Loaded as it stood, with nothing to undo, since its move ${move} fails here (${why}).`;
    }
  }
}

/** Opens what `game export` gave. */
export function load(context: Context, text: string): Reply {
  const file = readGameFile(text);
  try {
    const { table, drift } = loadGame(context, file);
    const view = viewOf(context, table);
    const screen = panelScreen({ ...view, log: [{ text: loadedText(drift) }, ...view.log] });
    return { kind: 'panel', screen, stamp: stampOf(table) };
  } catch (error) {
    // A file may have the right shape and still be no game that the engine can show.
    throw error instanceof Refusal ? error : new Refusal(DAMAGED_FILE);
  }
}
