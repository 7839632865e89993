import type { MoveOf, Report } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { Game } from '../game.js';
import { whyForbidden } from '../queries.js';
import { block, clearBlocks } from './blocks.js';
import { changeCreature } from './creatures.js';
import { reportDamage, reportLife } from './damage.js';
import { changeEffects } from './effects.js';
import { fixAdd, fixMove, fixSet } from './fixes.js';
import { changePlayer, changeWalker } from './players.js';
import { edict, remove, wipe } from './removal.js';
import { pickOne, reportSpell, setHold } from './table.js';
import { changeZone } from './zones.js';

function act(game: Game, move: MoveOf<'action'>): void {
  const actions = game.rules.parts.flatMap((part) => Object.entries(part.actions ?? {}));
  const [, action] = actions.find(([name]) => name === move.action) ?? [];
  if (!action)
    throw new Refusal(`The ${game.rules.set.id} rules have no ${move.action}. See /horde help for what they do have.`);
  action(game, move);
}

/** Every report checks all of its input, and asks, before it changes anything. */
export function runReport(game: Game, report: Report): void {
  const why = whyForbidden(game, report);
  if (why !== undefined) throw new Refusal(why);
  switch (report.type) {
    case 'damage':
      reportDamage(game, report);
      break;
    case 'life':
      reportLife(game, report);
      break;
    case 'block':
      block(game, report);
      break;
    case 'clear-blocks':
      clearBlocks(game);
      break;
    case 'remove':
      remove(game, report);
      break;
    case 'wipe':
      wipe(game, report);
      break;
    case 'edict':
      edict(game, report);
      break;
    case 'creature':
      changeCreature(game, report);
      break;
    case 'zone':
      changeZone(game, report);
      break;
    case 'effect':
      changeEffects(game, report);
      break;
    case 'walker':
      changeWalker(game, report);
      break;
    case 'spell':
      reportSpell(game, report);
      break;
    case 'player':
      changePlayer(game, report);
      break;
    case 'fix-add':
      fixAdd(game, report);
      break;
    case 'fix-move':
      fixMove(game, report);
      break;
    case 'fix-set':
      fixSet(game, report);
      break;
    case 'pick':
      pickOne(game, report);
      break;
    case 'hold':
      setHold(game, report);
      break;
    case 'action':
      act(game, report);
      break;
  }
  game.touch();
}
