import type { Permanent } from '../../model/state.js';
import { askNumber, waitFor } from '../ask.js';
import { choose } from '../choose.js';
import type { Game } from '../game.js';
import { creaturesOf, has, traitsOf } from '../layers.js';
import { leaveCombat } from '../permanents.js';
import { effectsFor, livingSeats, totalOf } from '../seats.js';
import { fire, fireDelayed, see } from '../triggers.js';
import { attackersOf, attackTotal, isSummoningSick } from './forecast.js';

function ableToAttack(game: Game): Permanent[] {
  return creaturesOf(game).filter((card) => {
    const { keywords } = traitsOf(game, card);
    return (
      !card.tapped &&
      !card.locked &&
      !keywords.includes('defender') &&
      !keywords.includes("can't attack") &&
      !isSummoningSick(game, card)
    );
  });
}

/** Loyalty moves on the players' turns unseen, so it is asked for when an attack is about to need it. */
export function checkWalkers(game: Game): void {
  const { state } = game;
  const stale = state.walkers.filter((walker) => walker.stale);
  if (stale.length === 0 || ableToAttack(game).length === 0) return;
  const answers = stale.map((walker) => {
    const near = [-2, -1, 1, 2].map((step) => Math.max(0, walker.loyalty + step));
    return {
      walker,
      loyalty: askNumber(game, `What is ${walker.name}'s loyalty now? 0 if it has gone.`, [0, ...near], walker.loyalty),
    };
  });
  for (const { walker, loyalty } of answers) {
    walker.loyalty = loyalty;
    delete walker.stale;
    game.emit({ type: 'walker', name: walker.name, loyalty });
  }
  state.walkers = state.walkers.filter(({ loyalty }) => loyalty > 0);
}

/** Applies the defender's lasting effects, and says what each held back. It may ask. */
function permitted(game: Game, able: readonly Permanent[], defender?: number): readonly Permanent[] {
  if (game.state.effects.length === 0) return able;
  let allowed = able;
  for (const { text = '' } of effectsFor(game, 'attack-only', defender)) {
    const kept = allowed.filter((card) => has(game, card, text));
    if (kept.length < allowed.length) game.note(`${allowed.length - kept.length} without ${text} cannot attack.`);
    allowed = kept;
  }
  const { mana } = game.rules;
  const tax = totalOf(game, 'attack-tax', defender);
  const paidFor = tax > 0 ? mana.affords(game, tax) : Infinity;
  if (tax > 0 && allowed.length > 0) {
    const why = mana.why ? ` (${mana.why(game)})` : '';
    const covered = paidFor < allowed.length ? `${paidFor} of ${allowed.length}` : 'every attacker';
    game.note(`The Horde pays your tax of ${tax} for ${covered}${why}.`);
  }
  const limit = Math.min(...effectsFor(game, 'attack-limit', defender).map(({ amount = 0 }) => amount));
  if (limit < Math.min(paidFor, allowed.length))
    game.note(`Only ${limit} of ${allowed.length} may attack, by your effect.`);
  return choose(game, allowed, Math.min(limit, paidFor, allowed.length), 'attack');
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
  game.touch();
  fire(
    game,
    'attacks',
    attackers.map((card) => see(game, card)),
  );
  game.schedule([{ do: 'announce-attack' }, { do: 'blocks' }, { do: 'end-combat' }]);
}

/** After attack triggers, so that the sum is final. */
export function announceAttack(game: Game): void {
  const attackers = attackersOf(game);
  const [count, { defender }] = [attackers.length, game.state.turn];
  if (count > 0) game.emit({ type: 'attack', count, damage: attackTotal(game), defender });
  if (defender === undefined || livingSeats(game).length < 2) return;
  for (const card of attackers.filter(({ goaded }) => goaded)) {
    game.warn(
      `${game.defOf(card).name} is goaded. If seat ${defender + 1} goaded it, it attacks another player: ` +
        'block it here, and report its damage with Life.',
    );
  }
}

export function awaitBlocks(game: Game): void {
  if (game.state.zones.battlefield.some(({ attacking }) => attacking)) waitFor(game, { kind: 'blocks' });
}

export function endCombat(game: Game): void {
  for (const card of attackersOf(game)) leaveCombat(card);
  game.state.turn.defender = undefined;
  fireDelayed(game, 'end-of-combat');
  game.touch();
}
