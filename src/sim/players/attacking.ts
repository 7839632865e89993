import {
  blockersOf,
  creaturesOf,
  hasRule,
  panelOf,
  stacksOf,
  traitsOf,
  type Game,
  type Stack,
} from '../../engine/index.js';
import type { Permanent } from '../../model/permanent.js';
import { dangerOf } from '../../rulesets/danger.js';
import { creaturesOfAll, type Match } from '../match.js';
import { diesTo, slays } from './duel.js';
import { MODEL } from './model.js';
import { lose, powerOf, toughnessOf, type Creature, type Player } from './player.js';

/** How badly the players want one of these gone: its danger as printed, and whatever it has grown by. */
export function threatOf(game: Game, { def, traits }: Stack): number {
  const card = game.def(def);
  return Math.max(dangerOf(card) + traits.power - (card.power ?? 0), traits.power);
}

function refOf(game: Game, card: Permanent): string | undefined {
  return stacksOf(game).find(({ cards }) => cards.includes(card))?.ref;
}

/** Where creatures may be attacked, and do not hit back. */
function huntCreatures(match: Match, hunters: readonly Creature[]): void {
  const { game } = match;
  for (const hunter of hunters) {
    const [prey] = stacksOf(game)
      .filter(({ card, traits }) => !card.phased && traits.creature && diesTo(traits, powerOf(hunter)))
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
    const met = attackers.find(({ card }) => high || !card.flying);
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

function totalPower(creatures: readonly Creature[]): number {
  return creatures.reduce((sum, creature) => sum + powerOf(creature), 0);
}

/**
 * The team keeps a blocker home for each of the Horde's creatures and each that it expects, its smallest,
 * and attacks with the rest. `allIn` keeps none.
 */
export function attack(match: Match, team: readonly Player[], allIn: boolean): void {
  const { game } = match;
  const { zones, turn } = game.state;
  const mine = creaturesOfAll(team).filter(({ tapped }) => !tapped);
  let ready = mine.filter((creature) => !creature.sick && powerOf(creature) > 0).sort((a, b) => b.power - a.power);
  if (ready.length === 0) return;
  const horde = creaturesOf(game);
  const spent = zones.library.length === 0 && game.rules.blocking !== 'biggest';
  const coming = turn.hordeTurns > 0 || turn.playerTurns >= game.rules.schedule.setupTurns(game);
  const lethal = totalPower(ready.slice(blockersOf(game).length > 0 ? 1 : 0)) >= damageToWin(game);
  const wanted = allIn || lethal || !coming ? 0 : horde.length + MODEL.expectedWave;
  const home = spent ? ready.length : Math.min(ready.length, Math.max(0, wanted - (mine.length - ready.length)));
  const guards = ready.slice(ready.length - home);
  ready = ready.slice(0, ready.length - home);
  if (hasRule(game, 'attackable')) huntCreatures(match, guards.toReversed());

  for (const creature of ready) creature.tapped = true;
  const unblocked = meetBlockers(match, ready);
  if (unblocked.length > 0) match.report({ type: 'damage', amount: totalPower(unblocked), sources: unblocked.length });
}
