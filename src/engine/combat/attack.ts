import { LOYALTY } from '../../model/effect.js';
import type { GameEvent } from '../../model/event.js';
import { leaveCombat } from '../board/cards.js';
import { recordCards } from '../board/history.js';
import { walkersOf } from '../board/places.js';
import { livingSeats } from '../board/seats.js';
import { fireTapped, withCounters } from '../changes/permanents.js';
import { askNumber, stopsAt } from '../flow/ask.js';
import type { Game } from '../game.js';
import { has } from '../statics/layers.js';
import { fire, fireDelayed, see } from '../triggers/fire.js';
import { attackersOf, attackSum } from './forecast.js';
import { ableToAttack, permitted } from './hindrances.js';

/** Loyalty moves on the players' turns unseen, so it is asked for when an attack is about to need it. */
export function checkWalkers(game: Game): void {
  const stale = walkersOf(game).filter(({ card }) => card.stale);
  if (stale.length === 0 || ableToAttack(game).length === 0) return;
  const answers = stale.map((walker) => {
    const near = [-2, -1, 1, 2].map((step) => Math.max(0, walker.loyalty + step));
    return { walker, loyalty: askNumber(game, { ask: 'loyalty', name: walker.name }, [0, ...near], walker.loyalty) };
  });
  for (const { walker, loyalty } of answers) {
    walker.card.counters = withCounters(walker.card.counters, LOYALTY, loyalty - walker.loyalty);
    walker.card.stale = undefined;
    game.emit({ type: 'walker', name: walker.name, loyalty });
  }
  game.touch();
}

export function declareAttack(game: Game): void {
  const able = ableToAttack(game);
  if (able.length === 0) return;
  const { attack } = game.rules;
  const defender = attack.defender?.(game);
  const attackers = permitted(game, able, defender);
  if (attackers.length === 0) return;
  if (defender !== undefined) game.state.turn.defender = defender;
  const tapping = attackers.filter((card) => !has(game, card, 'vigilance'));
  for (const card of attackers) card.attacking = true;
  for (const card of tapping) card.tapped = true;
  attack.declare?.(game, attackers);
  game.mark('attacked');
  recordCards(game, 'attacked', attackers);
  game.touch();
  fireTapped(game, tapping);
  fire(
    game,
    'attacks',
    attackers.map((card) => see(game, card)),
  );
  // Its combat tricks come after the triggers, so that they catch any attacker that those make.
  const tricks = game.state.delayed.flatMap(({ at, frame }) => (at === 'attack' ? [frame] : []));
  if (tricks.length > 0) game.state.delayed = game.state.delayed.filter(({ at }) => at !== 'attack');
  game.schedule([...tricks, { do: 'announce-attack' }, { do: 'blocks' }, { do: 'end-combat' }]);
}

/** How many attackers were sent at each planeswalker, where the rule set decides that as they are declared. */
export function sentAtWalkers(game: Game): NonNullable<Extract<GameEvent, { type: 'attack' }>['aside']> {
  return walkersOf(game).flatMap(({ name, seat }) => {
    const count = attackersOf(game).filter(({ walker }) => walker === name).length;
    return count > 0 ? [{ walker: name, seat, count }] : [];
  });
}

/** After attack triggers, so that the sum is final. */
export function announceAttack(game: Game): void {
  const attackers = attackersOf(game);
  const [count, { defender }] = [attackers.length, game.state.turn];
  const aside = attackers.some(({ walker }) => walker) ? sentAtWalkers(game) : undefined;
  if (count > 0) game.emit({ type: 'attack', count, damage: attackSum(game), defender, ...(aside && { aside }) });
  if (defender === undefined || livingSeats(game).length < 2) return;
  for (const { def } of attackers.filter((card) => card.goaded ?? has(game, card, 'goaded')))
    game.notice({ about: 'goaded', def, seat: defender });
}

export function awaitBlocks(game: Game): void {
  if (game.state.zones.battlefield.some(({ attacking }) => attacking)) stopsAt(game, { kind: 'blocks' });
}

export function endCombat(game: Game): void {
  for (const card of attackersOf(game)) leaveCombat(card);
  game.state.turn.defender = undefined;
  fireDelayed(game, 'end-of-combat');
  game.touch();
}
