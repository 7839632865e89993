import type { FrameOf } from '../../model/frame.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import { ask, askNumber } from '../ask.js';
import type { Game } from '../game.js';
import { damageCreatures } from '../permanents.js';
import { propose } from '../propose.js';
import { whyForbidden } from '../queries.js';
import { lifeSeat } from './players.js';
import { requireHordeCreature, targeted } from './targeting.js';

function damageCreature(game: Game, target: string, { amount, kind }: MoveOf<'damage'>): void {
  if (kind === 'life-loss') throw new Refusal('A creature cannot lose life. Leave out the target, or the kind.');
  const { stack, cards } = targeted(game, target);
  requireHordeCreature(stack);
  damageCreatures(game, cards, amount, { infect: kind === 'infect' });
}

function sourcesOf(game: Game, { amount, sources }: MoveOf<'damage'>): number {
  const counted = game.rules.parts.some((part) => part.countsSources) && amount > 1;
  const choices = [1, 2, 3, 4, 5].filter((count) => count <= amount);
  const count = sources ?? (counted ? askNumber(game, `How many sources dealt that ${amount} damage?`, choices, 1) : 1);
  if (count < 1 || count > amount)
    throw new Refusal(`${amount} damage comes from 1 to ${amount} sources, not ${count}. Check both numbers.`);
  return count;
}

export function reportDamage(game: Game, report: MoveOf<'damage'>): void {
  const { amount, kind, target } = report;
  if (amount === 0) {
    game.note('No damage, so nothing happens.');
  } else if (target !== undefined) {
    damageCreature(game, target, report);
  } else if (kind === 'life-loss') {
    game.note(`The Horde loses ${amount} life.`);
    propose(game, { kind: 'horde-life', change: -amount });
  } else {
    const sources = sourcesOf(game, report);
    const infect = kind === 'infect';
    const { agenda } = game.state;
    const index = agenda.findLastIndex((frame) => frame.do === 'damage' && frame.infect === infect);
    const open = agenda[index];
    if (open?.do === 'damage')
      agenda[index] = { do: 'damage', amount: open.amount + amount, sources: open.sources + sources, infect };
    else game.schedule([{ do: 'damage', amount, sources, infect }]);
  }
}

export function dealDamage(game: Game, { amount, sources, infect }: FrameOf<'damage'>): void {
  const more = game.rules.parts.reduce((sum, part) => sum + (part.beforeDamage?.(game, amount, infect) ?? 0), 0);
  propose(game, { kind: 'damage-horde', amount, sources: sources + more, infect });
}

function askSign(game: Game, amount: number): '+' | '-' | '=' | undefined {
  const [gain, lose, set] = [`gain ${amount}`, `lose ${amount}`, `set to ${amount}`];
  const answer = ask(game, {
    text: `Gain ${amount} life, lose it, or set the total to it?`,
    choices: [gain, lose, set, 'cancel'],
    default: 'cancel',
  });
  if (answer === 'cancel') return undefined;
  return answer === gain ? '+' : answer === lose ? '-' : '=';
}

export function reportLife(game: Game, { op: given, amount, who }: MoveOf<'life'>): void {
  const seat = who === 'horde' ? undefined : lifeSeat(game, who);
  const op = given ?? askSign(game, amount);
  // The rule set saw the report before it had its sign.
  const why = op && whyForbidden(game, { type: 'life', op, amount, who });
  if (!op || why !== undefined) {
    game.note(why === undefined ? 'Life is unchanged.' : `Life is unchanged. ${why}`);
    return;
  }
  const total = who === 'horde' ? game.rules.damage.total(game) : (game.state.life[seat ?? 0] ?? 0);
  const change = op === '+' ? amount : op === '-' ? -amount : amount - total;
  propose(game, who === 'horde' ? { kind: 'horde-life', change } : { kind: 'life', seat, change, cause: 'report' });
  if (game.events.length === 0)
    game.note(who === 'horde' && change > 0 ? 'The Horde gains no life under these rules.' : 'Life is unchanged.');
}
