import type { Duration, Modification } from '../../model/alteration.js';
import { controllerOf, isOnSide, type Controller } from '../../model/controller.js';
import type { Step } from '../../model/ability.js';
import type { Frame, FrameOf } from '../../model/frame.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import { cardsAt, walkersOf } from '../board/places.js';
import { activePlayer, livingSeats } from '../board/seats.js';
import { endEffects, fireTapped, withCounters } from '../changes/permanents.js';
import { moveCards } from '../changes/propose.js';
import { isSkipped } from '../changes/replacements.js';
import { phaseIn } from '../effects/phasing.js';
import { Game } from '../game.js';
import type { NextTurn } from '../rules/part.js';
import { advanceSagas } from '../spells/sagas.js';
import { untappers } from '../statics/untapping.js';
import { fireDelayed, fireStep } from '../triggers/fire.js';
import { followSpells } from '../effects/tracking.js';
import { loyaltyUses } from '../spells/loyalty.js';
import { watchersOf } from '../statics/active.js';

function step(name: Step): Frame {
  return { do: 'step', step: name };
}

/** Ends the effects and emblems whose time is up. */
function expire(game: Game, ends: (until: Duration | undefined, by: Controller) => boolean): void {
  const { battlefield, command } = game.state.zones;
  endEffects(game, battlefield, ({ until, by = 'horde' }) => ends(until, by));
  const emblems = command.filter((card) => ends(card.until, controllerOf(card)));
  moveCards(game, emblems, { from: 'command', to: 'exile', cause: 'rule', by: 'rule' });
}

/** What lasts until a player's next turn ends as it begins, and what lasts through it now ends with this turn. */
function beginFor(game: Game, active: Controller): void {
  expire(game, (until, by) => until === 'next-turn' && isOnSide('you', by, active, game.allied));
  const isDue = ({ until, by = 'horde' }: Modification): boolean =>
    until === 'next-turn-end' && isOnSide('you', by, active, game.allied);
  for (const card of game.state.zones.battlefield)
    if (card.effects?.some(isDue))
      card.effects = card.effects.map((effect) => (isDue(effect) ? { ...effect, until: 'turn' } : effect));
}

const HORDE_TURN: readonly Frame[] = [
  step('upkeep'),
  { do: 'pause', at: 'upkeep' },
  step('draw'),
  step('main'),
  step('main-end'),
  step('combat'),
  { do: 'pause', at: 'attack' },
  { do: 'walkers' },
  { do: 'attack' },
  step('second-main'),
  step('end'),
  { do: 'cleanup' },
];

function beginHordeTurn(game: Game, extra?: boolean): void {
  const { state } = game;
  state.turn.side = 'horde';
  state.turn.hordeTurns++;
  state.party = game.allied ? livingSeats(game).length : state.seats.length;
  state.recent = state.recent.filter(({ back }) => back);
  phaseIn(game, 'horde');
  const own = cardsAt(game, 'battlefield');
  const untapping = untappers(game);
  for (const card of untapping) {
    // CR 122.1d
    if (card.counters?.stun) card.counters = withCounters(card.counters, 'stun', -1);
    else card.tapped = undefined;
  }
  for (const card of own) card.sick = card.frozen = undefined;
  game.touch();
  game.schedule(HORDE_TURN);
  game.emit({ type: 'turn', side: 'horde', number: state.turn.hordeTurns, extra });
  beginFor(game, 'horde');
  followSpells(game);
  if (watchersOf(game, 'untapped').length > 0)
    fireTapped(
      game,
      untapping.filter(({ tapped }) => !tapped),
      'untapped',
    );
}

function countPlayersTurn(game: Game, { seat }: NextTurn & { side: 'players' }): void {
  const { turn } = game.state;
  turn.side = 'players';
  turn.playerTurns++;
  if (seat !== undefined) turn.seat = seat;
}

function beginPlayersTurn(game: Game, extra: boolean): void {
  const { turn } = game.state;
  phaseIn(game, activePlayer(game));
  for (const card of game.state.zones.battlefield)
    if (card.frozen && isOnSide('you', controllerOf(card), activePlayer(game), game.allied)) card.frozen = undefined;
  for (const { card, seat } of walkersOf(game))
    if (seat === undefined || turn.seat === undefined || seat === turn.seat) card.stale = true;
  game.schedule([step('upkeep'), step('draw'), { do: 'players-turn' }, step('end'), { do: 'cleanup' }]);
  game.emit({ type: 'turn', side: 'players', number: turn.playerTurns, seat: turn.seat, extra });
  beginFor(game, activePlayer(game));
  followSpells(game);
}

export function beginNextTurn(game: Game): void {
  const { turn } = game.state;
  turn.number++;
  turn.lastSpells = turn.side === 'horde' ? turn.spells.length : undefined;
  turn.spells = [];
  turn.marks = [];
  turn.departures = undefined;
  turn.history = undefined;
  game.touch();
  if (turn.hordeExtra && isSkipped(game, 'extra-turn', 'horde')) turn.hordeExtra = undefined;
  if (turn.hordeExtra) {
    turn.hordeExtra = turn.hordeExtra > 1 ? turn.hordeExtra - 1 : undefined;
    if (turn.side === 'players') turn.resumes = true;
    beginHordeTurn(game, true);
    return;
  }
  if (turn.resumes) turn.side = 'players';
  turn.resumes = undefined;
  if (turn.extra > 0 && turn.side === 'players' && isSkipped(game, 'extra-turn', activePlayer(game))) turn.extra = 0;
  if (turn.extra > 0 && turn.side === 'players') {
    turn.extra--;
    beginPlayersTurn(game, true);
    return;
  }
  const next = game.rules.schedule.next(game);
  if (next.side === 'horde') {
    beginHordeTurn(game);
    return;
  }
  countPlayersTurn(game, next);
  beginPlayersTurn(game, false);
}

/** The players' turns still to begin before the Horde's first. */
export function setupTurnsLeft(game: Game): number {
  const { hordeTurns, playerTurns } = game.state.turn;
  return hordeTurns > 0 ? 0 : Math.max(0, game.rules.schedule.setupTurns(game) - playerTurns);
}

/** Where turns are not shared: whose is next, and how many of the Horde's come before it. Extra turns are left out. */
export function nextSeat(game: Game): { readonly seat: number; readonly hordeTurns: number } | undefined {
  const trial = new Game(game.rules.set, game.setup, { ...game.state, turn: { ...game.state.turn } });
  for (let hordeTurns = 0; hordeTurns <= game.state.seats.length; hordeTurns++) {
    const next = trial.rules.schedule.next(trial);
    if (next.side === 'players') return next.seat === undefined ? undefined : { seat: next.seat, hordeTurns };
    trial.state.turn.side = 'horde';
  }
  return undefined;
}

/** Counts the remaining setup turns as played, so that ending this one brings the Horde. */
export function skipSetup(game: Game): void {
  if (game.state.turn.hordeTurns > 0) throw new Objection({ why: 'setup-over' });
  if (game.state.prompt.kind !== 'turn') throw new Objection({ why: 'something-waits' });
  game.state.turn.extra = 0;
  while (setupTurnsLeft(game) > 0) {
    const next = game.rules.schedule.next(game);
    if (next.side === 'horde') break;
    countPlayersTurn(game, next);
  }
  game.state.agenda.pop();
}

export function runStep(game: Game, { step: name }: FrameOf<'step'>): void {
  game.depth = 0;
  fireStep(game, name);
  if (game.state.turn.side !== 'horde') {
    const isTheirs = (card: Permanent): boolean => isOnSide('you', activePlayer(game), controllerOf(card), game.allied);
    if (name === 'draw') advanceSagas(game, game.state.zones.battlefield.filter(isTheirs));
    return;
  }
  // A combat trick that found no attack to wait for is cast all the same.
  if (name === 'second-main') fireDelayed(game, 'attack');
  if (name === 'main-end' || name === 'second-main' || name === 'end')
    for (const moment of ['main', 'this-main'] as const) fireDelayed(game, moment);
  if (name === 'main-end' && !game.rules.activation.loyalty) game.schedule(loyaltyUses(game));
  if (name === 'main') {
    advanceSagas(game, cardsAt(game, 'battlefield'));
    game.rules.wave(game);
  }
  for (const part of game.rules.having.step) part.step?.(game, name);
}

export function cleanUp(game: Game): void {
  const { state } = game;
  const hordeTurn = state.turn.side === 'horde';
  for (const card of state.zones.battlefield) {
    card.damage = undefined;
    card.shields = undefined;
    card.hasty = undefined;
    // Goad lasts until its player's next turn. Where seats take turns apart, the bot does not know whose that is.
    if (hordeTurn && game.allied) card.goaded = undefined;
  }
  if (state.delayed.length > 0) state.delayed = state.delayed.filter(({ at }) => at !== 'this-main');
  game.touch();
  expire(game, (until) => until === 'turn' || (hordeTurn && until === 'horde-turn'));
}
