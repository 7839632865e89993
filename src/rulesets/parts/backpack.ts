import { z } from 'zod';
import { relocate, sample, type Game } from '../../engine/for-parts.js';
import { abilitiesOf } from '../../model/ability.js';
import type { MoveOf } from '../../model/move.js';
import { bestMatches } from '../../model/names.js';
import { Refusal } from '../../model/refusal.js';
import { CARD_NAME, definePart, whole } from '../loading/define-part.js';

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

function look(game: Game, tools: readonly string[]): void {
  if (packed(game).length === 0) game.note('The Backpack is empty.');
  for (const tool of packed(game)) game.note(described(game, tool));
  if (mayRepack(game))
    game.note(`To choose your own, give tool: ${packed(game).length} of these with commas: ${tools.join(', ')}.`);
}

function cast(game: Game, tool: string): void {
  if (!packed(game).includes(tool))
    throw new Refusal(`${tool} is not in the Backpack, which holds: ${packed(game).join(', ') || 'nothing'}.`);
  game.state.lists.backpack = packed(game).filter((name) => name !== tool);
  game.state.counters['tools-cast'] = 1;
  const card = { id: game.tick(), def: game.yourIndexOf(game.def(game.fixed(tool))), owner: 'team' } as const;
  relocate(game, [{ card, to: 'battlefield', controller: 'team', cause: 'resolve', by: 'team' }]);
  game.note(
    `You cast ${described(game, tool)} Any teammate may use or equip it, and it never returns to the Backpack.`,
  );
}

function use(game: Game, tools: readonly string[], { verb, names = [] }: MoveOf<'action'>): void {
  if (verb === 'look') look(game, tools);
  else if (verb === 'pack') repack(game, tools, names);
  else if (verb === 'cast') cast(game, findTool(tools, names[0] ?? ''));
  else throw new Refusal(`"${verb}" is nothing to do with the Backpack. Look in it, or name a Tool.`);
}

const TOOL_LIST = 'must be a list of 1 to 20 different cards';
const TOOLS = z
  .array(CARD_NAME, TOOL_LIST)
  .min(1, TOOL_LIST)
  .max(20, TOOL_LIST)
  .refine((tools) => new Set(tools).size === tools.length, TOOL_LIST);

/** Cards that any player may cast once from the command zone. They are drawn at random unless the table chooses. */
export const backpack = definePart({
  id: 'backpack',
  params: { size: whole(0), tools: TOOLS },
  keeps: ['backpack', 'tools-cast'],
  part({ size, tools }) {
    const pinned = (game: Game): string[] => tools.filter((tool) => tool in game.setup.fixed);
    return {
      deal: { cards: tools, reserves: tools },
      settings: { tools: size },
      says: { settings: { tools: (value) => `the Backpack holds ${value}` } },
      start(game) {
        // They are drawn even when the table has picked, so that a seed plays on alike either way.
        const drawn = sample(game, tools, game.setting('tools'));
        if (packed(game).length === 0) game.state.lists.backpack = drawn;
      },
      pick: { key: 'backpack', label: 'Tools', cards: tools, setting: 'tools' },
      actions: {
        backpack: {
          run(game, move) {
            use(game, pinned(game), move);
          },
          suggest: packed,
        },
      },
      panel(game) {
        if (packed(game).length === 0) return {};
        return {
          lines: [
            {
              text: `Backpack: ${packed(game).join(', ')}. Cast them from the menu.`,
              applies: game.state.turn.playerTurns <= 1,
            },
          ],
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
  },
});
