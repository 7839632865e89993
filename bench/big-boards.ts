// The largest moves that the limits allow: their time and memory, how those grow, and what a step stores.
// Usage: tsx bench/big-boards.ts [another built checkout, to measure that instead]
import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join, resolve } from 'node:path';
import { findBuiltInCard } from '../dist/src/cards/index.js';
import type { GameJson } from '../src/view/index.js';
import { printedCard } from '../test/support/printed-cards.js';
import { hasSharedData } from '../test/support/shared-data.js';
import { storedBytes } from '../test/support/stored-bytes.js';
import { median, reportMachine, reportRatio } from './support/figures.js';
import { PROJECT } from './support/processes.js';

const AIMS = { milliseconds: 250, megabytes: 300, growth: 10 };
const CUT_OFF = { megabytes: 1000, seconds: 30 };
const REPEATS = 9;

type Cards = readonly (readonly [count: number, name: string])[];

interface Board {
  readonly battlefield: Cards;
  /** Top first. */
  readonly library?: Cards;
  readonly life?: number;
  /** Lines that are typed before the move. */
  readonly before?: readonly string[];
  readonly move?: string;
  readonly pressed?: boolean;
}

interface Figures {
  readonly times: number[];
  readonly megabytes: number;
  readonly game: GameJson;
  readonly stored: number;
}

const checkout = resolve(process.argv[2] ?? PROJECT);
const folder = mkdtempSync(join(tmpdir(), 'horde-bench-'));
let runs = 0;

/** A string says why there are no figures. */
function measure(board: Board, repeats = 1): Figures | string {
  const { battlefield, library = [[40, 'Sol Ring']], life = 80, before = [], move, pressed } = board;
  // `fix` finds a card that is not built in only if the deck lists it. `library` then cuts those extras off.
  const extras = battlefield.filter(([, name]) => !findBuiltInCard(name)).map(([, name]) => [1, printedCard(name)]);
  const size = library.reduce((sum, [count]) => sum + count, 0);
  const lines = [
    `start players:4 setup_turns:1 seed:1 life:${life} library:${size}`,
    ...battlefield.map(([count, name]) => `fix do:add card:${name} count:${count}`),
    ...before,
  ];
  const databasePath = join(folder, `${runs++}.db`);
  const { status, stdout, stderr, error } = spawnSync(
    process.execPath,
    [`--max-old-space-size=${CUT_OFF.megabytes}`, join(PROJECT, 'bench/support/one-move.js')],
    {
      input: JSON.stringify({ checkout, databasePath, deck: [...library, ...extras], lines, move, pressed, repeats }),
      encoding: 'utf8',
      timeout: CUT_OFF.seconds * 1000,
    },
  );
  if (status === 0) return { ...JSON.parse(stdout), stored: storedBytes(databasePath) };
  if (stderr.includes('out of memory')) return `ran out of ${CUT_OFF.megabytes} MB`;
  return error ? `not done in ${CUT_OFF.seconds} s` : `failed: ${/^\w*Error.*/m.exec(stderr)?.[0] ?? stderr}`;
}

function canRun(what: string, { battlefield }: Board) {
  const can = hasSharedData || battlefield.every(([, name]) => findBuiltInCard(name));
  if (!can) console.log(`${what}: skipped, since it needs HORDE_TEST_DATA`);
  return can;
}

function outcome({ result, waiting, question, battlefield, attack, life }: GameJson) {
  const permanents = battlefield.reduce((sum, { count }) => sum + count, 0);
  const where = result ?? (waiting === 'blocks' ? `an attack of ${attack}` : (question?.text ?? `life ${life}`));
  return `${where}, with ${permanents} permanents`;
}

/** The time is of the first such move in a new process, before the compiler has warmed to it. */
function reportBoard(what: string, board: Board) {
  if (!canRun(what, board)) return;
  const got = measure(board);
  if (typeof got === 'string') return console.log(`${what}: ${got}`);
  const cost = `${got.times[0].toFixed(0)} ms, ${got.megabytes.toFixed(0)} MB`;
  console.log(`${what}: ${cost} (at most ${AIMS.milliseconds} and ${AIMS.megabytes}); ${outcome(got.game)}`);
}

function reportGrowth(what: string, large: Board, small: Board) {
  if (!canRun(what, large)) return;
  const [a, b] = [measure(large, REPEATS), measure(small, REPEATS)];
  if (typeof a === 'string' || typeof b === 'string') console.log(`${what}: ${typeof a === 'string' ? a : b}`);
  else reportRatio(what, a.times, b.times, AIMS.growth);
}

/** What the database gains by the move, and how long that takes. */
function stepOf(board: Board) {
  const [after, before] = [measure(board), measure({ ...board, move: undefined })];
  if (typeof after === 'string' || typeof before === 'string') return typeof after === 'string' ? after : before;
  return `${((after.stored - before.stored) / 1000).toFixed(1)} kB in ${median(after.times).toFixed(0)} ms`;
}

const deaths = (watchers: number, zombies: number, life = 1_000_000_000): Board => ({
  battlefield: (
    [
      [watchers, 'Vengeful Dead'],
      [zombies, 'Zombie'],
    ] as const
  ).filter(([count]) => count > 0),
  life,
  move: 'wipe destroy',
});

const casting = (name: string, battlefield: Cards): Board => ({
  battlefield,
  before: [`fix do:add card:${name} value:top`],
  move: 'next',
});

const goblins = (count: number, animosities: number): Board => ({
  battlefield: [
    [count, 'Goblin'],
    [animosities, 'Shared Animosity'],
    [1, 'Coat of Arms'],
  ],
  move: 'next',
});

/** Block, after a wave of so many spells. The latest 40 of them can still be countered. */
const block = (permanents: number, spells: number, cards = 100): Board => ({
  battlefield: [[permanents - spells, 'Zombie']],
  library: [
    [spells - 1, 'Zombie'],
    [1, 'Walking Corpse'],
    [cards - spells, 'Zombie'],
  ],
  before: ['next'],
  move: 'block Zombie',
  pressed: true,
});

/** 2,000 cards, of which 98% are tokens. */
const LARGEST_DECK: Cards = Array.from({ length: 40 }, (): Cards => [
  [49, 'Zombie'],
  [1, 'Walking Corpse'],
]).flat();
const largestBlock: Board = { ...block(4050, 50), library: LARGEST_DECK };

try {
  reportMachine();
  console.log('\nOne move, saved and drawn');
  reportBoard('1,000 Vengeful Dead are destroyed', deaths(1000, 0, 80));
  reportBoard('100 Vengeful Dead and 1,000 Zombies are destroyed', deaths(100, 1000));
  reportBoard(
    'Champion of the Perished enters under Necroduality and 9 Parallel Lives',
    casting('Champion of the Perished', [
      [9, 'Parallel Lives'],
      [1, 'Necroduality'],
    ]),
  );
  reportBoard('Grave Titan enters under 1,100 Parallel Lives', casting('Grave Titan', [[1100, 'Parallel Lives']]));
  reportBoard('100 Goblins attack under Coat of Arms and 3 Shared Animosity', goblins(100, 3));
  reportBoard('Block, with 4,000 Zombies and a deck of 2,000', largestBlock);

  console.log('\nTen times as many');
  reportGrowth('Deaths of 1,000 Zombies, 100 watchers against 10', deaths(100, 1000), deaths(10, 1000));
  reportGrowth('Deaths under 10 watchers, 4,000 Zombies against 400', deaths(10, 4000), deaths(10, 400));
  reportGrowth('Deaths that all watch, 1,000 against 100', deaths(1000, 0), deaths(100, 0));
  reportGrowth('An attack of 100 Goblins, 30 watchers against 3', goblins(100, 30), goblins(100, 3));
  reportGrowth('An attack under 3 watchers, 1,000 Goblins against 100', goblins(1000, 3), goblins(100, 3));

  console.log('\nWhat Block stores (a few kB, growing with the board and not with the spells that can be countered)');
  for (const permanents of [50, 500, 4000]) {
    const steps = [1, 10, 40].map((spells) => `${stepOf(block(permanents, spells))} with ${spells}`);
    console.log(`${permanents} permanents: ${steps.join('; ')}`);
  }
  console.log(`4,000 Zombies and a deck of 2,000: ${stepOf(largestBlock)} with 40`);
} finally {
  rmSync(folder, { recursive: true });
}
