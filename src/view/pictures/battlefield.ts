import { stacksOf, type Game, type Stack } from '../../engine/index.js';
import { inBoardOrder } from '../panel/board.js';
import { stackHead, stackState } from '../panel/stack-line.js';
import { bold, safe } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { shortLabel } from '../words/names.js';
import type { BoardPicture, Tile } from './picture.js';

/** Discord shrinks a picture that is much taller than it is wide, so a large board takes several. */
const TILES_A_PAGE = 10;

const IN_THE_STANCE = ['tapped', 'not attacking'];

export interface Sheet {
  readonly lines: readonly string[];
  readonly picture?: BoardPicture;
}

function tileOf(game: Game, stack: Stack): Tile {
  const { label, cards, card, traits } = stack;
  return {
    name: shortLabel(label),
    count: cards.length,
    ...(traits.creature && { size: `${traits.power}/${traits.toughness}` }),
    stance: card.attacking ? 'attacking' : card.tapped ? 'tapped' : 'untapped',
    notes: present([
      !traits.creature && game.def(stack.def).types.join(' '),
      ...stackState(game, stack).filter((note) => !IN_THE_STANCE.includes(note)),
    ]),
  };
}

function lineOf(game: Game, stack: Stack): string {
  const state = present([stack.card.attacking && 'attacking', ...stackState(game, stack)]);
  return present([bold(stackHead(stack)), safe(state.join(', '), 140)]).join(' ');
}

/** The battlefield in pages, each as a picture and as the same in words. There is always one page. */
export function battlefieldSheets(game: Game): Sheet[] {
  const stacks = inBoardOrder(stacksOf(game));
  if (stacks.length === 0) return [{ lines: ['The Horde has nothing in play.'] }];
  return Array.from({ length: Math.ceil(stacks.length / TILES_A_PAGE) }, (_, page) => {
    const shown = stacks.slice(page * TILES_A_PAGE, (page + 1) * TILES_A_PAGE);
    return {
      lines: shown.map((stack) => lineOf(game, stack)),
      picture: { kind: 'board', tiles: shown.map((stack) => tileOf(game, stack)) },
    };
  });
}
