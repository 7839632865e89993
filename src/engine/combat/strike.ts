import type { Player } from '../../model/controller.js';
import type { FrameOf } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import { walkersOf } from '../board/places.js';
import { livingSeats } from '../board/seats.js';
import type { Blow, Dealer } from '../changes/change.js';
import { destroy } from '../changes/destruction.js';
import { perform, propose } from '../changes/propose.js';
import { damageInstead, damageRules } from '../changes/replacements.js';
import { askNumber } from '../flow/ask.js';
import type { Game } from '../game.js';
import type { Hit } from '../rules/part.js';
import { watchersOf } from '../statics/active.js';
import { has, traitsOf } from '../statics/layers.js';
import { fire, see, type Occurrence } from '../triggers/fire.js';
import { attackersOf, blockerCount, hitsOf, killedIn, strikeOf } from './forecast.js';
import { feelsDamage, PAPER_CREATURE } from './wounds.js';

export function requireCombat(game: Game, to: 'take' | 'block' | 'clear'): void {
  const { kind } = game.state.prompt;
  if (game.state.agenda.some((frame) => frame.do === 'blocks') && kind !== 'over') return;
  throw new Objection({ why: 'no-combat', to, yourTurn: kind === 'turn' });
}

/** An amount given by hand is all life, and all the player's. */
function warnOfWhatAmountSkips(game: Game): void {
  const hitting = [...hitsOf(game, true), ...hitsOf(game, false)].map(({ attacker }) => attacker);
  const aimed = game.allied ? walkersOf(game).length > 0 : hitting.some(({ walker }) => walker);
  if (aimed && hitting.length > 0) game.notice({ about: 'own-amount', skipped: 'walkers' });
  if (hitting.some((card) => has(game, card, 'infect'))) game.notice({ about: 'own-amount', skipped: 'infect' });
}

/** Blocking is no damage, so it triggers under a fog too. */
function fireBlocks(game: Game): void {
  const blocked = attackersOf(game).filter(({ block }) => block);
  fire(
    game,
    'blocked',
    blocked.map((card) => see(game, card)),
  );
  if (blocked.length === 0 || watchersOf(game, 'blocks').length === 0) return;
  const count = blocked.reduce((sum, card) => sum + blockerCount(card.block ?? {}, traitsOf(game, card)), 0);
  const blocker: Occurrence = { ...PAPER_CREATURE, controller: game.state.turn.defender ?? 'team' };
  fire(game, 'blocks', new Array<Occurrence>(Math.min(count, LIMITS.permanents)).fill(blocker));
}

export function take(game: Game, { amount, fog, lifelink }: MoveOf<'take'>): void {
  requireCombat(game, 'take');
  if (game.state.prompt.kind !== 'blocks') throw new Objection({ why: 'question-open' });
  if (fog && (amount ?? 0) + (lifelink ?? 0) > 0) throw new Objection({ why: 'fog-with-amounts' });
  game.state.agenda.pop();
  if (amount !== undefined && !fog) warnOfWhatAmountSkips(game);
  const strike = { ...(amount !== undefined && { amount }), ...(lifelink !== undefined && { lifelink }) };
  if (fog) game.note('All combat damage is prevented.');
  else game.schedule([true, false].map((first) => ({ do: 'strike', first, strike })));
  fireBlocks(game);
}

/** Asks what the blockers dealt, but only to creatures whose abilities care. */
function woundsIn(game: Game, first: boolean): Map<Permanent, number> {
  const blocked = attackersOf(game).filter(({ block }) => block && (block.firstStrike === true) === first);
  const wound = (card: Permanent): [Permanent, number] => {
    const { name, toughness } = traitsOf(game, card);
    const dying = card.block?.killed === true;
    return [
      card,
      askNumber(game, { ask: 'wound', name, from: 'blockers', dying }, [0, 1, 2, 3], dying ? toughness : 1, card.def),
    ];
  };
  return new Map(blocked.filter((card) => feelsDamage(game, card, true)).map(wound));
}

/** For damage that is summed before it is dealt. */
const HORDE_CREATURE: Dealer = { ...PAPER_CREATURE, you: 'horde' };

function dealer(game: Game, card: Permanent): Dealer {
  return { you: 'horde', card, traits: traitsOf(game, card) };
}

/** What does not reach the player goes to blockers and planeswalkers, and still counts for lifelink. */
function absorbed(game: Game, hits: readonly Hit[], first: boolean): Blow[] {
  const linked = attackersOf(game).filter((card) => has(game, card, 'lifelink'));
  const through = new Map(linked.length > 0 ? hits.map(({ attacker, amount }) => [attacker, amount]) : []);
  return linked.map((card) => {
    const amount = strikeOf(traitsOf(game, card), first) - (through.get(card) ?? 0);
    return { from: dealer(game, card), to: [], amount, unseen: 1 };
  });
}

/** One combat damage step. Everything in it happens at once. */
export function strike(game: Game, { first, strike: { amount, lifelink = 0 } }: FrameOf<'strike'>): void {
  const { defender } = game.state.turn;
  const who: Player = defender ?? 'team';
  const wounds = woundsIn(game, first);
  const hits = hitsOf(game, first);
  const walkerDamage = amount === undefined && hits.length > 0 ? [...game.rules.attack.aim(game, hits)] : [];
  // No damage is assigned to a player who has left the game (CR 800.4e), and no lifelink brings them back.
  const present = defender === undefined || livingSeats(game).includes(defender);
  const stopped = amount !== undefined && damageInstead(amount, damageRules(game, HORDE_CREATURE, who, true)) === 0;
  const landed = present && !stopped ? hits.filter((hit) => hit.amount > 0) : [];
  const killed = killedIn(game, first);
  const connecting =
    amount === undefined
      ? []
      : landed.map((hit): Occurrence => ({ ...see(game, hit.attacker, hit.amount), player: who }));
  const blows: Blow[] = [
    ...walkerDamage.map(([card, dealt]) => ({ from: HORDE_CREATURE, to: [card], amount: dealt })),
    ...landed.map((hit): Blow => {
      const from = dealer(game, hit.attacker);
      return amount === undefined
        ? { from, to: who, amount: hit.amount }
        : { from, to: [], amount: hit.amount, unseen: 1 };
    }),
    ...absorbed(game, hits, first),
    ...[...wounds].map(([card, taken]) => ({ from: PAPER_CREATURE, to: [card], amount: taken, unmarked: true })),
  ];
  if (present && !first && amount) propose(game, { kind: 'life', who, change: -amount, cause: 'combat', damage: true });
  const hurt = new Set(blows.length > 0 ? perform(game, { kind: 'damage', blows, combat: true }).cards : []);
  if (present && !first && lifelink > 0) propose(game, { kind: 'life', who, change: lifelink, cause: 'report' });
  fire(game, 'hits', connecting);
  destroy(
    game,
    killed.filter((card) => !wounds.get(card) || hurt.has(card)),
    { cause: 'damage', by: 'team' },
  );
}
