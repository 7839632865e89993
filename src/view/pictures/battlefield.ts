import { panelOf, stacksOf, traitsOf, walkersOf, type Game, type Stack } from '../../engine/index.js';
import type { TableView } from '../inputs.js';
import { headingOf } from '../panel/heading.js';
import { namedHead, stackState } from '../panel/stack-line.js';
import { inBoardOrder } from '../panel/threat.js';
import { totalsLine } from '../panel/totals.js';
import type { Screen } from '../screen.js';
import { fitLines } from '../text/fit.js';
import { plainText, safe } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { faceOf } from './face.js';
import type { Band, CardsPicture, Tile } from './picture.js';

/** Discord shrinks a picture that is much taller than it is wide, so on a phone a large board takes several. */
const TILES_A_PAGE = 8;
/** The most that the one picture of the whole battlefield has, and its message lists. */
const WHOLE = { horde: 48, yours: 12, characters: 3700 };

const NOTHING = 'The Horde has nothing in play.';

export interface Sheet {
  readonly lines: readonly string[];
  readonly picture?: CardsPicture;
}

function tileOf(table: TableView, stack: Stack): Tile {
  const { short, def, cards, card, traits } = stack;
  return {
    face: faceOf(table, def),
    count: cards.length,
    short,
    size: traits.creature ? `${traits.power}/${traits.toughness}` : undefined,
    stance: card.attacking ? 'attacking' : card.tapped ? 'tapped' : undefined,
    // What has happened to it comes first, since its keywords are mostly on the card.
    notes: stackState(table.game, stack)
      .filter((note) => !['tapped', 'not attacking'].includes(note))
      .reverse(),
  };
}

function lineOf(game: Game, stack: Stack): string {
  const state = present([stack.card.attacking && 'attacking', ...stackState(game, stack)]);
  return present([namedHead(stack), safe(state.join(', '), 140)]).join(' ');
}

function bandOf(table: TableView, stacks: readonly Stack[], most: number, title?: string): Band {
  const more = stacks.slice(most).reduce((sum, { cards }) => sum + cards.length, 0);
  return { title, tiles: stacks.slice(0, most).map((stack) => tileOf(table, stack)), more };
}

/** The battlefield in pages, each as a picture and as the same in words. There is always one page. */
export function battlefieldSheets(table: TableView): Sheet[] {
  const stacks = inBoardOrder(stacksOf(table.game));
  if (stacks.length === 0) return [{ lines: [NOTHING] }];
  return Array.from({ length: Math.ceil(stacks.length / TILES_A_PAGE) }, (_, page) => {
    const shown = stacks.slice(page * TILES_A_PAGE, (page + 1) * TILES_A_PAGE);
    return {
      lines: shown.map((stack) => lineOf(table.game, stack)),
      get picture(): CardsPicture {
        return { kind: 'cards', columns: 4, bands: [bandOf(table, shown, TILES_A_PAGE)] };
      },
    };
  });
}

/** A planeswalker that was given only by its name and loyalty is in no stack, and is on the battlefield all the same. */
function yourStacks(game: Game): Stack[] {
  const stacks = stacksOf(game, 'stolen');
  const others = walkersOf(game).filter(({ card }) => !stacks.some(({ cards }) => cards.includes(card)));
  return [
    ...others.map(({ card, name }): Stack => ({
      ref: '',
      label: `${name} (yours)`,
      def: card.def,
      zone: 'stolen',
      card,
      cards: [card],
      traits: traitsOf(game, card),
    })),
    ...stacks,
  ];
}

/** The message that `game board` keeps: both sides in one wide picture, for a second screen or a stream. */
export function boardScreen(table: TableView): Screen {
  const { game } = table;
  const [stacks, yours] = [inBoardOrder(stacksOf(game)), yourStacks(game)];
  const { title, tone } = headingOf(table);
  const totals = totalsLine(table, panelOf(game).counters);
  const all = [...stacks, ...yours];
  const listed = [...stacks.slice(0, WHOLE.horde), ...yours.slice(0, WHOLE.yours)].map((stack) => lineOf(game, stack));
  const lines = fitLines(listed, { lines: Infinity, characters: WHOLE.characters - totals.length }, () => '');
  const left = all.length - present(lines).length;
  const contents = (): CardsPicture => {
    const bands = [
      bandOf(table, stacks, WHOLE.horde),
      ...(yours.length > 0 ? [bandOf(table, yours, WHOLE.yours, 'Yours')] : []),
    ];
    const columns = Math.max(
      6,
      Math.min(stacks.length, 8),
      Math.ceil(Math.sqrt(3 * Math.min(all.length, WHOLE.horde + WHOLE.yours))),
    );
    return {
      kind: 'cards',
      columns,
      heading: { title: plainText(title).replace('☠ ', ''), totals: plainText(totals) },
      bands,
    };
  };
  const body = present([
    stacks.length === 0 && NOTHING,
    ...lines,
    left > 0 && `…and ${left} more groups: see Details.`,
    totals,
  ]);
  return {
    boxes: [{ title: `Battlefield · ${title}`, tone, body: body.join('\n') }],
    rows: [],
    picture: { name: 'battlefield', description: 'A card for each line of this message.', contents },
  };
}
