import type { FrameOf } from '../../model/frame.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { Permanent } from '../../model/state.js';
import { askNumber } from '../ask.js';
import { destroy } from '../destruction.js';
import { damageWalker } from '../effects/walkers.js';
import type { Game } from '../game.js';
import { has, traitsOf } from '../layers.js';
import { damageCreatures, feelsDamage } from '../permanents.js';
import { propose } from '../propose.js';
import { inForce, livingSeats } from '../seats.js';
import { fire, see } from '../triggers.js';
import { attackersOf, hitsOf, killedIn, strikeOf, sumOf } from './forecast.js';

export function requireCombat(game: Game, what: string): void {
  const { kind } = game.state.prompt;
  if (game.state.agenda.some((frame) => frame.do === 'blocks') && kind !== 'over') return;
  const next = kind === 'turn' ? 'End your turn with /horde next' : 'Go on with /horde next';
  throw new Refusal(`Nothing is attacking, so there is nothing to ${what}. ${next}.`);
}

/** An amount given by hand is all life, and all the player's. */
function warnOfWhatAmountSkips(game: Game): void {
  const hitting = [...hitsOf(game, true), ...hitsOf(game, false)].map(({ attacker }) => attacker);
  const aimed = game.rules.life.shared ? game.state.walkers.length > 0 : hitting.some(({ walker }) => walker);
  if (aimed && hitting.length > 0)
    game.warn('With your own amount, no planeswalker was damaged. If one was, set its loyalty with /horde walker.');
  if (hitting.some((card) => has(game, card, 'infect')))
    game.warn('With your own amount, infect gave no poison. If it did, use /horde player do:poison.');
}

export function take(game: Game, { amount, fog, lifelink }: MoveOf<'take'>): void {
  requireCombat(game, 'take');
  if (game.state.prompt.kind !== 'blocks')
    throw new Refusal('A question is open. Answer it first, with its buttons or /horde next.');
  if (fog && (amount ?? 0) + (lifelink ?? 0) > 0)
    throw new Refusal(
      'A fog prevents all combat damage, so none is taken and no lifelink gained. Give one or the other.',
    );
  game.state.agenda.pop();
  if (amount !== undefined && !fog) warnOfWhatAmountSkips(game);
  const strike = { ...(amount !== undefined && { amount }), ...(lifelink !== undefined && { lifelink }) };
  if (fog) game.note('All combat damage is prevented.');
  else
    game.schedule([
      { do: 'strike', first: true, strike },
      { do: 'strike', first: false, strike },
    ]);
  // Becoming blocked is no damage, so it triggers under a fog too.
  fire(
    game,
    'blocked',
    attackersOf(game)
      .filter(({ block }) => block)
      .map((card) => see(game, card)),
  );
}

/** Asks what the blockers dealt, but only to creatures whose abilities care. */
function woundsIn(game: Game, first: boolean): { readonly card: Permanent; readonly amount: number }[] {
  const blocked = attackersOf(game).filter(({ block }) => block && (block.firstStrike === true) === first);
  return blocked
    .filter((card) => feelsDamage(game, card))
    .map((card) => {
      const { name, toughness } = traitsOf(game, card);
      const usual = card.block?.killed ? toughness : 1;
      return {
        card,
        amount: askNumber(
          game,
          `How much damage did the blockers deal to ${card.block?.killed ? 'the dying' : 'a'} ${name}?`,
          [0, 1, 2, 3],
          usual,
          card.def,
        ),
      };
    });
}

/** One combat damage step. Everything in it happens at once. */
export function strike(game: Game, { first, strike: { amount, lifelink = 0 } }: FrameOf<'strike'>): void {
  const { defender: seat } = game.state.turn;
  const wounds = woundsIn(game, first);
  const hits = hitsOf(game, first);
  const walkerDamage = amount === undefined && hits.length > 0 ? game.rules.attack.aim(game, hits) : [];
  // No damage is assigned to a player who has left the game (CR 800.4e), and no lifelink brings them back.
  const present = seat === undefined || livingSeats(game).includes(seat);
  const prevented = !present || amount === 0 || inForce(game, 'life-locked', seat);
  const landed = hits.filter((hit) => hit.amount > 0);
  const connecting = prevented ? [] : landed.map((hit) => ({ ...see(game, hit.attacker), amount: hit.amount }));
  const poison = amount === undefined ? sumOf(landed.filter(({ attacker }) => has(game, attacker, 'infect'))) : 0;
  const damage = amount === undefined ? sumOf(landed) - poison : first ? 0 : amount;

  let gained = 0;
  for (const card of attackersOf(game))
    if (has(game, card, 'lifelink')) gained += strikeOf(traitsOf(game, card), first);
  if (prevented) gained -= sumOf(landed.filter(({ attacker }) => has(game, attacker, 'lifelink')));
  const killed = killedIn(game, first);

  for (const [walker, dealt] of walkerDamage) if (dealt > 0) damageWalker(game, walker, dealt);
  if (present) {
    propose(game, { kind: 'life', seat, change: -damage, cause: 'combat', damage: true });
    propose(game, { kind: 'poison', seat, change: poison, cause: 'combat', damage: true });
    if (!first) propose(game, { kind: 'life', seat, change: lifelink, cause: 'report' });
  }
  if (gained > 0) propose(game, { kind: 'horde-life', change: gained });
  fire(game, 'hits', connecting);
  const unhurt = new Set(
    wounds.flatMap(({ card, amount: taken }) =>
      damageCreatures(game, [card], taken, { marked: false }).length > 0 || taken === 0 ? [] : [card],
    ),
  );
  destroy(
    game,
    killed.filter((card) => !unhurt.has(card)),
    { cause: 'damage', by: 'players' },
  );
}
