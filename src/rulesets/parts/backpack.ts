import type { Game } from '../../engine/game.js';
import { bestMatches } from '../../engine/naming.js';
import { sample } from '../../engine/random.js';
import type { Part } from '../../engine/rules.js';
import { abilitiesOf } from '../../model/ability.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';

function packed(game: Game): readonly string[] {
  return game.state.lists.backpack ?? [];
}

function described(game: Game, tool: string): string {
  const card = game.def(game.fixed(tool));
  const texts = abilitiesOf(card, 'reminder').map(({ text }) => text);
  return `${card.name} ${card.cost}: ${texts.join(' ')}`;
}

function findTool(tools: readonly string[], typed: string): string {
  const [tool, ...others] = bestMatches(tools, (name) => name, typed);
  if (tool !== undefined && others.length === 0) return tool;
  throw new Refusal(`"${typed.trim()}" names no one Tool. Choose from: ${tools.join(', ')}.`);
}

/** The Party may choose its Tools until it casts one or the Horde has had a turn. */
function mayRepack(game: Game): boolean {
  return game.state.turn.hordeTurns === 0 && !game.state.counters['tools-cast'];
}

function repack(game: Game, tools: readonly string[], typed: readonly string[]): void {
  const chosen = [...new Set(typed.map((name) => findTool(tools, name)))];
  if (!mayRepack(game)) throw new Refusal('The Backpack is packed for good. Name one Tool in it, to cast that.');
  if (chosen.length !== packed(game).length)
    throw new Refusal(`Name ${packed(game).length} different Tools, with commas between them.`);
  game.state.lists.backpack = chosen;
  game.note(`The Backpack now holds ${chosen.join(', ')}.`);
}

function use(game: Game, tools: readonly string[], { value = '' }: MoveOf<'action'>): void {
  if (value.includes(',')) {
    repack(
      game,
      tools,
      value.split(',').filter((name) => name.trim() !== ''),
    );
  } else if (value.trim() === '') {
    if (packed(game).length === 0) game.note('The Backpack is empty.');
    for (const tool of packed(game)) game.note(described(game, tool));
    if (mayRepack(game))
      game.note(`To choose your own, give tool: ${packed(game).length} of these with commas: ${tools.join(', ')}.`);
  } else {
    const tool = findTool(tools, value);
    if (!packed(game).includes(tool))
      throw new Refusal(`${tool} is not in the Backpack, which holds: ${packed(game).join(', ') || 'nothing'}.`);
    game.state.lists.backpack = packed(game).filter((name) => name !== tool);
    game.state.counters['tools-cast'] = 1;
    game.note(
      `You cast ${described(game, tool)} Any teammate may use or equip it, and it never returns to the Backpack.`,
    );
  }
}

/** Cards that any player may cast once from the command zone. They are drawn at random unless the table chooses. */
export function backpack({ size, tools }: { readonly size: number; readonly tools: readonly string[] }): Part {
  const pinned = (game: Game): string[] => tools.filter((tool) => tool in game.setup.fixed);
  return {
    cards: tools,
    settings: { tools: size },
    setsAside: (card) => tools.includes(card.name),
    start(game) {
      game.state.lists.backpack = sample(game, tools, game.setting('tools'));
    },
    actions: {
      backpack(game, move) {
        use(game, pinned(game), move);
      },
    },
    suggest: (game, action) => (action === 'backpack' ? packed(game) : []),
    panel(game) {
      if (packed(game).length === 0) return {};
      return {
        lines: game.state.turn.side === 'players' ? [`Backpack: ${packed(game).join(', ')}`] : [],
        actions: [
          { label: 'Look in the Backpack', command: 'game backpack', options: {}, rare: true },
          ...packed(game).map((tool) => ({
            label: `Cast ${tool}`,
            command: 'game backpack',
            options: { tool },
            rare: true,
          })),
        ],
      };
    },
  };
}
