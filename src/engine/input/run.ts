import type { MoveOf, Report } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { Game } from '../game.js';
import { whyForbidden } from '../rules/queries.js';
import { BLOCKS } from './blocks.js';
import { CASTING } from './casting.js';
import { USING } from './using.js';
import { CREATURES } from './creatures.js';
import { DAMAGE } from './damage.js';
import { EFFECTS } from './effects.js';
import { FIXES } from './fixes.js';
import type { Handlers } from './handler.js';
import { PLAYERS } from './players.js';
import { REMOVAL } from './removal.js';
import { TABLE } from './table.js';
import { WALKERS } from './walkers.js';
import { ZONES } from './zones.js';

export const REPORTS: Handlers<Report['type']> = {
  ...BLOCKS,
  ...CASTING,
  ...USING,
  ...CREATURES,
  ...DAMAGE,
  ...EFFECTS,
  ...FIXES,
  ...PLAYERS,
  ...REMOVAL,
  ...TABLE,
  ...WALKERS,
  ...ZONES,
};

function handle<T extends Report['type']>(game: Game, type: T, report: MoveOf<T>): void {
  REPORTS[type].run(game, report);
}

export function runReport(game: Game, report: Report): void {
  const why = whyForbidden(game, report);
  if (why !== undefined) throw new Refusal(why);
  handle(game, report.type, report);
  game.touch();
}
