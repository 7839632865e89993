import { onTestFinished, test } from 'vitest';
import { openHorde, type Reply } from '../../commands/index.js';
import { findBuiltInCard } from '../../src/cards/index.js';
import { readLine } from '../../src/cli/line.js';
import type { DeckEntry } from '../../src/model/card.js';
import { compileCard } from '../../src/oracle/index.js';
import type { Catalogue } from '../../src/scryfall/index.js';
import { gameJson, logLines, screenText } from '../../src/view/index.js';
import { printedCard } from '../support/printed-cards.js';
import { catalogueOf } from '../support/scryfall-catalogue.js';
import { hasSharedData } from '../support/shared-data.js';

/** For a test that names a card which is not built in. */
export const testWithData = test.skipIf(!hasSharedData);

/** A name, or a count and a name. */
type Cards = readonly (string | readonly [count: number, name: string])[];

interface Layout {
  /** Options of `start`. Two players have one setup turn, under classic unless this says otherwise. */
  readonly start?: string;
  /** These are placed by `fix`, so nothing triggers. */
  readonly battlefield?: Cards;
  readonly graveyard?: Cards;
  readonly command?: Cards;
  /** Laid on the library, top first. */
  readonly top?: Cards;
  /** The rest of the library. Sol Rings unless given, since each ends a wave and does nothing. */
  readonly library?: Cards;
  /** A deck to deal as in a real game, instead of that library. */
  readonly shuffled?: readonly DeckEntry[];
  readonly databasePath?: string;
  /** For `cast` of a card that is not built in. */
  readonly catalogue?: Catalogue;
}

const MOST_STOPS = 50;

const counted = (cards: Cards) => cards.map((each) => (typeof each === 'string' ? ([1, each] as const) : each));
const cardNamed = (name: string) => findBuiltInCard(name) ?? compileCard(printedCard(name));

/** A game that is played by typed commands alone, and seen only as its players see it. */
export function table(layout: Layout = {}) {
  const { battlefield = [], graveyard = [], command = [], top = [], library = [[40, 'Sol Ring']] } = layout;
  const placed = Object.entries({ battlefield, graveyard, command, top: top.toReversed() });
  // `fix` finds a card that is not built in only if the deck lists it. `library` then cuts those extras off.
  const extras = placed.flatMap(([, cards]) => counted(cards)).filter(([, name]) => !findBuiltInCard(name));
  const entries = [...counted(library), ...extras.map(([, name]) => [1, name] as const)].map(([count, name]) => ({
    card: cardNamed(name),
    count,
  }));
  const horde = openHorde({
    databasePath: layout.databasePath ?? ':memory:',
    everySeat: true,
    catalogue: layout.catalogue,
    stacked: !layout.shuffled,
    deck: { name: 'test', entries: layout.shuffled ?? entries },
  });
  onTestFinished(() => horde.close());

  let inputs = 0;
  const caller = () => ({
    channel: 'table',
    user: { id: 'ann', name: 'Ann' },
    manageMessages: true,
    interaction: String(++inputs),
  });
  const look = () => horde.look('table')!;
  const game = () => gameJson(look().view);
  const stacks = (name: string) => game().battlefield.filter((stack) => stack.name === name);
  const told: string[] = [];
  let panel = '';

  function accept(line: string, reply: Reply) {
    if (!('screen' in reply)) throw new Error(`"${line}" gave no panel: ${'text' in reply ? reply.text : reply.kind}`);
    panel = screenText(reply.screen);
    const { view } = look();
    told.push(...logLines(view, view.log.at(-1)?.events ?? []));
  }

  function play(...lines: string[]) {
    for (const line of lines) accept(line, horde.run(caller(), readLine(line)));
  }

  /** Lets spells resolve, and gives each question its default. */
  function advanceUntil(done: () => boolean) {
    for (let stops = 0; !done(); stops++) {
      if (stops === MOST_STOPS) throw new Error(`The game does not get past: ${game().question?.text}`);
      play('next');
    }
  }

  const settle = () => advanceUntil(() => !['spell', 'question'].includes(game().waiting));

  const size = counted(library).reduce((sum, [count]) => sum + count, 0);
  const options = { players: 2, setup_turns: 1, seed: 7, ...(!layout.shuffled && { library: size }) };
  const chosen = readLine(`start ${layout.start ?? ''}`).options;
  accept('start', horde.run(caller(), { command: 'start', options: { ...options, ...chosen } }));
  for (const [zone, cards] of placed)
    for (const [count, name] of counted(cards)) play(`fix do:add card:${name} count:${count} value:${zone}`);

  return {
    play,
    advanceUntil,
    settle,
    /** Presses the button that runs this line. */
    press: (line: string) => accept(line, horde.press(caller(), { kind: 'run', ...readLine(line) }, look().stamp)),
    /** Ends the players' turn, and plays the Horde's up to its attack or its end. */
    hordeTurn() {
      play('next');
      settle();
    },
    /** Ends the players' turn, and stops at the first question. */
    hordeTurnToQuestion() {
      play('next');
      advanceUntil(() => game().waiting !== 'spell');
    },
    get game() {
      return game();
    },
    /** The latest panel. */
    get panel() {
      return panel;
    },
    /** The whole log so far. */
    get log() {
      return told.join('\n');
    },
    stacks,
    count: (name: string) => stacks(name).reduce((sum, { count }) => sum + count, 0),
    /** Each size that the Horde's creatures of this name have. */
    sizes: (name: string) => [...new Set(stacks(name).map(({ power, toughness }) => `${power}/${toughness}`))].sort(),
    suggestions: (line: string, option: string) => horde.complete(caller(), readLine(line), option),
  };
}

/** A table whose players can cast these cards: real ones by name, or invented ones in Scryfall's shape. */
export async function tableWith(cards: readonly (string | object)[], layout: Layout = {}) {
  const catalogue = await catalogueOf(cards.map((card) => (typeof card === 'string' ? printedCard(card) : card)));
  return table({ ...layout, catalogue });
}
