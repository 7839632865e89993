import type { Combatant } from '../../model/combat.js';
import type { Player } from '../../model/controller.js';
import type { Gain } from '../../model/frame.js';
import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import { lifeOf } from '../board/seats.js';
import { propose } from '../changes/propose.js';
import { perSourceRules } from '../changes/damage-rules.js';
import { gain, unnamedSource } from '../combat/assault.js';
import { entrantsOf } from '../combat/entrants.js';
import { declareRaid } from '../combat/raid.js';
import { ask, askNumber } from '../flow/ask.js';
import type { Game } from '../game.js';
import { needs, whyForbidden } from '../rules/queries.js';
import { declareBlocks, findBlocks, isLifeLoss } from './assault.js';
import type { Handlers } from './handler.js';
import { actingSeat, lifeSeat } from './seats.js';
import { noteTargeting } from './targeted.js';
import { requireHordeCreature, targeted } from './targeting.js';

function damageCreature(game: Game, target: string, report: MoveOf<'damage'>): void {
  const { amount, kind } = report;
  if (isLifeLoss(report)) throw new Objection({ why: 'creature-life' });
  const { stack, cards } = targeted(game, target);
  if (stack.zone === 'stolen' || !stack.traits.types.includes('planeswalker')) requireHordeCreature(stack);
  noteTargeting(game, cards, report.seat);
  propose(game, {
    kind: 'damage',
    blows: [{ from: unnamedSource(kind === 'infect', report.seat), to: cards, amount }],
  });
}

function sourcesOf(game: Game, { amount, sources }: MoveOf<'damage'>): number {
  if (amount === 0) return 0;
  const choices = [1, 2, 3, 4, 5].filter((count) => count <= amount);
  const matters = needs(game, 'sources') || perSourceRules(game).length > 0;
  const count = sources ?? (matters && amount > 1 ? askNumber(game, { ask: 'sources', amount }, choices, 1) : 1);
  if (count < 1 || count > amount) throw new Objection({ why: 'bad-sources', amount, count });
  return count;
}

/** A report that arrives while earlier damage waits on a question joins it. */
function damageHorde(game: Game, report: MoveOf<'damage'>, gained: readonly Gain[]): void {
  const blocks = findBlocks(game, report.blocked ?? []);
  const sources = sourcesOf(game, report);
  const infect = report.kind === 'infect';
  const { agenda } = game.state;
  const index = agenda.findLastIndex((frame) => frame.do === 'damage' && frame.infect === infect);
  const waiting = agenda[index];
  const open = waiting?.do === 'damage' ? waiting : undefined;
  const wounds = [...(open?.wounds ?? []), ...declareBlocks(game, blocks)];
  const gains = [...(open?.gains ?? []), ...gained];
  const frame = {
    do: 'damage',
    amount: (open?.amount ?? 0) + report.amount,
    sources: (open?.sources ?? 0) + sources,
    infect,
    // Two players' damage that is dealt as one is the team's.
    seat: !open || open.seat === report.seat ? report.seat : undefined,
    ...(wounds.length > 0 && { wounds }),
    ...(gains.length > 0 && { gains }),
  } as const;
  if (open) agenda[index] = frame;
  else game.schedule([frame]);
}

function attack(game: Game, attackers: readonly Combatant[], report: MoveOf<'damage'>): void {
  const { sources, kind = 'damage', target, blocked, lifelink, seat } = report;
  if (kind !== 'damage' || (sources ?? target ?? blocked ?? lifelink) !== undefined)
    throw new Objection({ why: 'combat', problem: 'attack-and-more' });
  if (game.state.agenda.findLast((frame) => frame.do !== 'settle')?.do !== 'players-turn')
    throw new Objection({ why: 'combat', problem: 'not-your-turn' });
  const whose = actingSeat(game, game.allied ? seat : game.state.turn.seat);
  declareRaid(game, entrantsOf(game, attackers, whose));
}

/** A team shares its life, but a card that watches for gains is one player's. */
function whoseLife(game: Game, seat: number | undefined): Player {
  return lifeSeat(game, seat) ?? seat ?? 'team';
}

function gainsOf(game: Game, { amount, kind, lifelink, seat }: MoveOf<'damage'>): Gain[] {
  const gained = lifelink ?? (kind === 'drain' ? amount : 0);
  return gained > 0 ? [{ who: whoseLife(game, seat), amount: gained }] : [];
}

function reportDamage(game: Game, report: MoveOf<'damage'>): void {
  const { amount, target, attackers, blocked = [] } = report;
  if (attackers) {
    attack(game, attackers, report);
    return;
  }
  if (blocked.length > 0 && (target !== undefined || isLifeLoss(report)))
    throw new Objection({ why: 'blocks-need-damage' });
  const gains = gainsOf(game, report);
  if (amount === 0 && blocked.length === 0) {
    if (gains.length === 0) game.note('No damage, so nothing happens.');
  } else if (target !== undefined) {
    damageCreature(game, target, report);
  } else if (isLifeLoss(report)) {
    game.note(`The Horde loses ${amount} life.`);
    propose(game, { kind: 'life', who: 'horde', change: -amount, cause: 'report' });
  } else {
    damageHorde(game, report, gains);
    return;
  }
  for (const each of gains) gain(game, each);
}

function askSign(game: Game, amount: number): '+' | '-' | '=' | undefined {
  const [gain, lose, set] = [`gain ${amount}`, `lose ${amount}`, `set to ${amount}`];
  const answer = ask(game, { ask: 'life-sign', amount, choices: [gain, lose, set, 'cancel'], default: 'cancel' });
  if (answer === 'cancel') return undefined;
  return answer === gain ? '+' : answer === lose ? '-' : '=';
}

function reportLife(game: Game, report: MoveOf<'life'>): void {
  const { amount } = report;
  const who = report.who === 'horde' ? report.who : whoseLife(game, report.who);
  const op = report.op ?? askSign(game, amount);
  // The rule set saw the report before it had its sign.
  const why = op && whyForbidden(game, { ...report, op });
  if (!op || why !== undefined) {
    game.note(why === undefined ? 'Life is unchanged.' : `Life is unchanged. ${why}`);
    return;
  }
  const change = op === '+' ? amount : op === '-' ? -amount : amount - lifeOf(game, who);
  const { state } = game;
  if (state.recent.some(({ back }) => back))
    state.lifeSince = [...(state.lifeSince ?? []), { ...report, op: change < 0 ? '-' : '+', amount: Math.abs(change) }];
  const said = game.events.length;
  propose(game, { kind: 'life', who, change, cause: 'report' });
  if (who === 'horde' && change < 0 && game.events.length > said)
    game.events.splice(said, 0, { type: 'horde-life', change });
  if (game.events.length > 0) return;
  if (who !== 'horde' || change <= 0) game.note('Life is unchanged.');
  else if (game.state.triggered.length === 0) game.note('The Horde gains no life under these rules.');
  else game.note(`The Horde gains ${change} life, which changes no total under these rules.`);
}

export const DAMAGE: Handlers<'damage' | 'life'> = {
  damage: { run: reportDamage, playsOn: true, adds: true },
  life: { run: reportLife, adds: true, keepsResponses: true },
};
