import type { Player } from '../../model/controller.js';
import type { FrameOf } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import { recordBlockers } from '../board/history.js';
import { walkersOf } from '../board/places.js';
import { livingSeats } from '../board/seats.js';
import type { Blow, Dealer } from '../changes/change.js';
import { destroy } from '../changes/destruction.js';
import { perform, propose } from '../changes/propose.js';
import { damageInstead, damageRules, isDamageUnder, PAPER_CREATURE } from '../changes/damage-rules.js';
import { askNumber } from '../flow/ask.js';
import type { Game } from '../game.js';
import type { Hit } from '../rules/part.js';
import { watchersOf } from '../statics/active.js';
import { has, traitsOf } from '../statics/layers.js';
import { isUnder } from '../statics/restrictions.js';
import { fire, see, type Occurrence } from '../triggers/fire.js';
import { doubtsOfInstructions, voice } from './doubts.js';
import { bringIn } from './entrants.js';
import { dealer, exchange } from './exchange.js';
import { attackersOf, blockerCount, hitsOf, killedIn, sizedBlockers } from './forecast.js';
import { firstStrikers, strikeOf, type DamageStep } from './timing.js';
import { promoteBlockers } from './used-blockers.js';
import { feelsDamage } from './wounds.js';

export function requireCombat(game: Game, to: 'take' | 'block' | 'clear'): void {
  const { kind } = game.state.prompt;
  if (game.state.agenda.some((frame) => frame.do === 'blocks') && kind !== 'over') return;
  throw new Objection({ why: 'no-combat', to, yourTurn: kind === 'turn' });
}

/** An amount given by hand is all life, and all the player's. */
function warnOfWhatAmountSkips(game: Game): void {
  const hitting = [...hitsOf(game, true), ...hitsOf(game, false)].map(({ attacker }) => attacker);
  const aimed = game.sharesLife ? walkersOf(game).length > 0 : hitting.some(({ walker }) => walker);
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
  if (watchersOf(game, 'unblocked').length > 0)
    fire(
      game,
      'unblocked',
      attackersOf(game).flatMap((card) => (card.block ? [] : see(game, card))),
    );
  if (blocked.length === 0 || watchersOf(game, 'blocks').length === 0) return;
  const count = blocked
    .filter(({ block }) => !block?.by)
    .reduce((sum, card) => sum + blockerCount(card.block ?? {}, traitsOf(game, card)), 0);
  const blocker: Occurrence = { ...PAPER_CREATURE, controller: game.state.turn.defender ?? 'team' };
  const sized = game.state.zones.battlefield.filter(({ blocking }) => blocking !== undefined);
  fire(game, 'blocks', [
    ...sized.map((card) => see(game, card)),
    ...new Array<Occurrence>(Math.min(count, LIMITS.permanents)).fill(blocker),
  ]);
}

/** The blockers that were given by size or name take their places, until the end of combat has been played. */
function lineUp(game: Game): void {
  const sized = sizedBlockers(game);
  if (sized.length === 0) return;
  promoteBlockers(game, sized);
  for (const { block, since } of attackersOf(game))
    for (const card of block?.by?.flatMap((entrant) => bringIn(game, entrant) ?? []) ?? []) card.blocking = since;
  const { agenda } = game.state;
  const end = agenda.findLastIndex((frame) => frame.do === 'end-combat');
  agenda.splice(end, 0, { do: 'combat', step: 'leave' });
}

/** Says what a fog comes to, which is nothing where no attacker's damage can be prevented. */
function fogHolds(game: Game): boolean {
  const attackers = attackersOf(game);
  const through = attackers.filter((card) => isDamageUnder(game, 'unpreventable', dealer(game, card), true));
  if (through.length === 0) game.note('All combat damage is prevented.');
  else if (through.length === attackers.length) game.warn('This damage cannot be prevented, so the fog does nothing.');
  else game.notice({ about: 'past-fog', names: [...new Set(through.map((card) => traitsOf(game, card).name))] });
  return through.length === 0 || through.length < attackers.length;
}

export function take(game: Game, { amount, fog, lifelink, seat }: MoveOf<'take'>): void {
  requireCombat(game, 'take');
  if (game.state.prompt.kind !== 'blocks') throw new Objection({ why: 'question-open' });
  if (fog && (amount ?? 0) + (lifelink ?? 0) > 0) throw new Objection({ why: 'fog-with-amounts' });
  game.state.agenda.pop();
  lineUp(game);
  if (amount !== undefined && !fog) warnOfWhatAmountSkips(game);
  const strike = { ...(amount !== undefined && { amount }), ...(lifelink !== undefined && { lifelink, seat }) };
  if (!fog || !fogHolds(game)) game.schedule([true, false].map((first) => ({ do: 'strike', first, strike })));
  fireBlocks(game);
}

/** Asks what the blockers dealt, but only to creatures whose abilities care. */
function woundsIn(game: Game, first: boolean): Map<Permanent, number> {
  const blocked = attackersOf(game).filter(({ block }) => block && !block.by && (block.firstStrike === true) === first);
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

/** What does not get through goes to paper blockers, and still counts for lifelink and for what watches it. */
function absorbed(game: Game, hits: readonly Hit[], step: DamageStep, exchanged: readonly Blow[]): Blow[] {
  const watched = watchersOf(game, 'deals').length > 0;
  const linked = attackersOf(game).filter((card) => watched || has(game, card, 'lifelink'));
  const through = new Map(linked.length > 0 ? hits.map(({ attacker, amount }) => [attacker, amount]) : []);
  return linked.map((card) => {
    const from = dealer(game, card);
    const assigned = card.block?.by ? exchanged.filter((blow) => blow.from.card === card) : [];
    // With its blockers gone, an attacker that does not trample deals nothing.
    const idle = card.block?.by !== undefined && !from.traits.keywords.includes('trample');
    const rest = assigned.reduce((left, { amount }) => left - amount, strikeOf(card, from.traits, step));
    return { from, to: [], amount: idle ? 0 : rest - (through.get(card) ?? 0), unseen: 1 };
  });
}

/** The second step has to know who struck in the first, since a lord may die between them. */
function noteFirstStrikers(game: Game): void {
  const struck = firstStrikers(game);
  game.state.agenda = game.state.agenda.map((frame) => (frame.do === 'strike' ? { ...frame, struck } : frame));
}

/** Beside blockers by size, those that the players said they kill wait for state-based actions, so that all die at once. */
function kill(game: Game, killed: readonly Permanent[], together: boolean): void {
  // One that cannot leave keeps its lethal damage, and dies of it if it is freed this turn.
  const held = killed.filter((card) => isUnder(game, 'cannot-leave', card));
  for (const card of held) card.damage = Math.max(card.damage ?? 0, traitsOf(game, card).toughness);
  if (held.length > 0) game.touch();
  const cards = killed.filter((card) => !held.includes(card));
  const waiting = new Set(together ? cards.filter((card) => !has(game, card, 'indestructible')) : []);
  for (const card of waiting) card.deathtouched = true;
  if (waiting.size > 0) game.touch();
  destroy(
    game,
    cards.filter((card) => !waiting.has(card)),
    { cause: 'damage', by: 'team' },
  );
}

/** The attackers that deal damage to their blockers in this step, where something watches for that. */
function woundersIn(game: Game, step: DamageStep): Occurrence[] {
  if (watchersOf(game, 'wounds').length === 0) return [];
  return attackersOf(game).flatMap((card) => {
    const amount =
      card.block && !has(game, card, 'damage past blockers') ? strikeOf(card, traitsOf(game, card), step) : 0;
    return amount > 0 ? see(game, card, amount) : [];
  });
}

/** One combat damage step. Everything in it happens at once. */
export function strike(game: Game, { first, struck, strike: { amount, lifelink = 0, seat } }: FrameOf<'strike'>): void {
  const { defender } = game.state.turn;
  const who: Player = defender ?? 'team';
  const step = { first, struck: struck && new Set(struck) };
  const wounds = woundsIn(game, first);
  const sized = game.state.zones.battlefield.filter(({ block }) => block?.by);
  const exchanged = sized.flatMap((card) => exchange(game, card, step));
  const hits = hitsOf(game, first, step.struck);
  const blockerDamage = absorbed(game, hits, step, exchanged);
  const walkerDamage = amount === undefined && hits.length > 0 ? [...game.rules.attack.aim(game, hits)] : [];
  // No damage is assigned to a player who has left the game (CR 800.4e), and no lifelink brings them back.
  const present = defender === undefined || livingSeats(game).includes(defender);
  const stopped = amount !== undefined && damageInstead(amount, damageRules(game, HORDE_CREATURE, who, true)) === 0;
  const landed = present && !stopped ? hits.filter((hit) => hit.amount > 0) : [];
  const killed = killedIn(game, first);
  const wounding = woundersIn(game, step);
  const connecting =
    amount === undefined
      ? []
      : landed.map((hit): Occurrence => ({ ...see(game, hit.attacker, hit.amount), player: who }));
  const blows: Blow[] = [
    ...walkerDamage.flatMap(([card, taken]) =>
      taken.map((hit) => ({ from: dealer(game, hit.attacker), to: [card], amount: hit.amount })),
    ),
    ...landed.map((hit): Blow => {
      const from = dealer(game, hit.attacker);
      return amount === undefined
        ? { from, to: who, amount: hit.amount }
        : { from, to: [], amount: hit.amount, unseen: 1 };
    }),
    ...blockerDamage,
    ...exchanged,
    ...[...wounds].map(([card, taken]) => ({ from: PAPER_CREATURE, to: [card], amount: taken, unmarked: true })),
  ];
  if (first && sized.length > 0) voice(game, doubtsOfInstructions(game));
  if (first) noteFirstStrikers(game);
  if (first && watchersOf(game, 'wounds').length > 0)
    recordBlockers(
      game,
      attackersOf(game).filter(({ block }) => block),
    );
  if (present && !first && amount) propose(game, { kind: 'life', who, change: -amount, cause: 'combat', damage: true });
  const hurt = new Set(blows.length > 0 ? perform(game, { kind: 'damage', blows, combat: true }).cards : []);
  if (present && !first && lifelink > 0)
    propose(game, { kind: 'life', who: defender ?? seat ?? 'team', change: lifelink, cause: 'report' });
  fire(game, 'hits', connecting);
  fire(game, 'wounds', wounding);
  kill(
    game,
    killed.filter((card) => !wounds.get(card) || hurt.has(card)),
    sized.length > 0,
  );
}
