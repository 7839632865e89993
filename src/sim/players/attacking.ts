import { blockersOf, hasRule, panelOf, stacksOf, traitsOf, type Game } from '../../engine/index.js';
import type { Permanent } from '../../model/permanent.js';
import { creaturesOfAll, type Match } from '../match.js';
import { comingAttackers, isHordeComing, isPressed, isSpent, isWonOnCreatures, threatOf } from './danger.js';
import { diesTo, slays } from './duel.js';
import { gangUp } from './ganging.js';
import { MODEL } from './model.js';
import { bears, lose, note, powerOf, totalPower, toughnessOf, type Creature, type Player } from './player.js';
import { hurtHorde } from './reporting.js';

function refOf(game: Game, card: Permanent): string | undefined {
  return stacksOf(game).find(({ cards }) => cards.includes(card))?.ref;
}

/** Where creatures may be attacked, and do not hit back. */
function huntCreatures(match: Match, hunters: readonly Creature[]): void {
  const { game } = match;
  for (const hunter of hunters) {
    const [prey] = stacksOf(game)
      .filter(({ card, traits }) => traits.creature && !card.phased && diesTo(traits, powerOf(hunter)))
      .sort((a, b) => threatOf(game, b) - threatOf(game, a));
    if (!prey) continue;
    hunter.tapped = true;
    match.report({ type: 'damage', amount: powerOf(hunter), target: prey.ref });
  }
}

/** Each of the Horde's blockers takes the highest-power attacker that it can. Returns the attackers left unblocked. */
function meetBlockers(match: Match, attackers: readonly Creature[]): readonly Creature[] {
  const { game } = match;
  const gangs = new Map<Creature, Permanent[]>();
  for (const blocker of blockersOf(game)) {
    const { keywords } = traitsOf(game, blocker);
    const high = keywords.includes('flying') || keywords.includes('reach');
    const met = attackers.find(
      (attacker) =>
        (high || !bears(attacker, 'flying')) && (game.rules.blocking !== 'defenders' || !gangs.has(attacker)),
    );
    if (met) gangs.set(met, [...(gangs.get(met) ?? []), blocker]);
  }
  for (const [attacker, gang] of gangs) {
    let left = powerOf(attacker);
    for (const { blocker, traits } of gang.map((card) => ({ blocker: card, traits: traitsOf(game, card) }))) {
      const target = refOf(game, blocker);
      if (target === undefined) continue;
      const dealt = Math.min(left, traits.toughness);
      left -= dealt;
      const dying = toughnessOf(attacker) > 0 && slays(traits, attacker);
      attacker.wounded += dying ? toughnessOf(attacker) : Math.max(0, traits.power);
      if (dying) {
        lose(attacker);
        match.ledger.blame(traits.name, 0, 1);
      }
      match.report({ type: 'creature', target, change: { verb: 'blocked', amount: dealt } });
    }
  }
  return attackers.filter((attacker) => !gangs.has(attacker));
}

/** The damage that ends the game, where the panel shows one. */
function damageToWin(game: Game): number {
  if (game.rules.blocking !== 'biggest') return Infinity;
  return panelOf(game).counters.find(({ key }) => key === 'toWin')?.value ?? Infinity;
}

/**
 * The team keeps a blocker home for each of the Horde's attackers and each that it expects, its smallest,
 * and attacks with the rest. `allIn` keeps none. Both lists have the biggest first.
 */
export function planAttack(
  { game }: Match,
  team: readonly Player[],
  allIn: boolean,
): Record<'attackers' | 'guards', Creature[]> {
  const mine = creaturesOfAll(team).filter(({ tapped }) => !tapped);
  const ready = mine
    .filter((creature) => !creature.sick && powerOf(creature) > 0)
    .sort((a, b) => powerOf(b) - powerOf(a));
  if (ready.length === 0) return { attackers: [], guards: [] };
  const lethal = totalPower(ready.slice(blockersOf(game).length > 0 ? 1 : 0)) >= damageToWin(game);
  const wanted = allIn || lethal || !isHordeComing(game) ? 0 : comingAttackers(game).length + MODEL.expectedWave;
  const home = isSpent(game)
    ? ready.length
    : Math.min(ready.length, Math.max(0, wanted - (mine.length - ready.length)));
  return { attackers: ready.slice(0, ready.length - home), guards: ready.slice(ready.length - home) };
}

export function attack(match: Match, team: readonly Player[], allIn: boolean): void {
  const { game } = match;
  const { attackers, guards } = planAttack(match, team, allIn);
  if (isWonOnCreatures(game)) {
    // A dead creature never attacks, so blockers stay home only when the players are low and it has something with power.
    const wary =
      team.some(({ seat }) => isPressed(match, seat)) && comingAttackers(game).some(({ power }) => power > 0);
    gangUp(match, wary ? attackers : [...attackers, ...guards]);
    if (wary) huntCreatures(match, guards.toReversed());
    return;
  }
  if (guards.length > 0 && hasRule(game, 'attackable')) huntCreatures(match, guards.toReversed());
  if (attackers.length === 0) return;
  for (const creature of attackers) {
    creature.tapped = true;
    note(creature.owner, 'attacked');
  }
  const unblocked = meetBlockers(match, attackers);
  const lifelink = totalPower(attackers.filter((creature) => bears(creature, 'lifelink')));
  const gain = lifelink > 0 && { lifelink, seat: game.state.turn.seat };
  hurtHorde(match, { type: 'damage', amount: totalPower(unblocked), sources: unblocked.length, ...gain });
}
