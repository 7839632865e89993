import { Refusal } from '../src/model/refusal.js';
import type { Invocation } from '../src/view/index.js';
import { block, clearBlocks } from './block.js';
import { card, otherToken } from './card.js';
import type { Command, Context } from './core/command.js';
import { quoted } from './core/options.js';
import type { Reply } from './core/reply.js';
import { counter } from './counter.js';
import { creature } from './creature.js';
import { damage } from './damage.js';
import { deck } from './deck.js';
import { edict } from './edict.js';
import { effect } from './effect.js';
import { fix } from './fix.js';
import { forget } from './forget.js';
import { game } from './game.js';
import { helpAbout } from './help.js';
import { joinAnswers } from './joining.js';
import { life } from './life.js';
import { lobby } from './lobby.js';
import { mine } from './mine.js';
import { next } from './next.js';
import { player } from './player.js';
import { remove } from './remove.js';
import { spell } from './spell.js';
import { start } from './start.js';
import { status } from './status.js';
import { take } from './take.js';
import { threat } from './threat.js';
import { undo } from './undo.js';
import { walker } from './walker.js';
import { wipe } from './wipe.js';
import { zone } from './zone.js';
import { cast, ours, use } from './cast.js';

export const COMMANDS: readonly Command[] = [
  start,
  status,
  next,
  cast,
  damage,
  life,
  block,
  take,
  remove,
  wipe,
  counter,
  edict,
  creature,
  zone,
  effect,
  walker,
  threat,
  spell,
  player,
  fix,
  undo,
  card,
  otherToken,
  ...deck,
  ...game,
  use,
  ours,
  ...forget,
  helpAbout(() => COMMANDS),
  ...lobby,
  ...joinAnswers,
  ...mine,
  clearBlocks,
];

/** The groups that Discord lists, with their descriptions. */
export const GROUPS: Readonly<Record<string, string>> = { deck: 'Your own decks', game: 'The game as a whole' };

export function findCommand(name: string): Command | undefined {
  return COMMANDS.find((command) => command.name === name);
}

export function runCommand(context: Context, { command, options }: Invocation): Reply {
  const found = findCommand(command);
  if (!found) throw new Refusal(`There is no command ${quoted(command)}. Use /horde help topic:commands to see them.`);
  return found.run(context, options);
}
