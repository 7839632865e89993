import type { CardDef } from './card.js';
import { countsOwnLands, foregone, isAlwaysZero, needsLand } from './foregone.js';
import { isCombatTrick } from './harm.js';
import { ofAll, type Reason } from './idle-reasons.js';
import { countsDeaths, needsCombat } from './idle-timing.js';
import type { Amount, Condition, Filter, Side } from './selector.js';
import type { Habits } from './support.js';
import { piecesOf } from './walk.js';

/* Which numbers are 0 for a Horde, and which conditions that settles. */

/** What is known where a piece of a card's text happens. */
export interface Scene {
  readonly habits: Habits;
  readonly card?: CardDef;
  /** The instant or sorcery that it is part of. */
  readonly spell?: CardDef;
  /** Harm to the Horde and help to the players count as doing something. */
  readonly harmCounts?: boolean;
  readonly noX?: boolean;
  readonly noHand?: boolean;
  /** The card itself is of no use in combat: a `thing` is no creature, a `wall` cannot attack, and a `weakling` has no power. */
  readonly shell?: 'thing' | 'wall' | 'weakling';
  /** The kinds of counter that the card never has, and why. */
  readonly uncountered?: ReadonlyMap<string, Reason>;
  /** Why earlier effects did none of anything, by the names that they were bound to. The last one's is ''. */
  readonly results?: ReadonlyMap<string, Reason | undefined>;
  /** Whose `it` is, or why there is no such thing. */
  readonly it?: { readonly side?: Side; readonly none?: Reason };
}

/** Whether the Horde casts it with X = 0. */
export function hasNoX(card: CardDef, habits: Habits): boolean {
  return !habits.paysX && !card.x && !card.types.includes('creature') && card.cost.includes('X');
}

/** The tests that everything which matches must pass. */
export function demandsOf(filter: Filter): readonly Filter[] {
  return filter.is === 'all' ? filter.filters.flatMap(demandsOf) : [filter];
}

/** Why it is 0, if it always is. */
export function whyZero(amount: Amount, scene: Scene): Reason | undefined {
  if (typeof amount === 'number') return amount === 0 ? 'nothing' : undefined;
  if (countsOwnLands(amount)) return 'lands';
  const { spell, habits } = scene;
  if (spell && countsDeaths(amount)) return 'early';
  switch (amount.of) {
    case 'times':
    case 'half':
    case 'excess':
      return whyZero(amount.amount, scene);
    case 'sum':
      return ofAll(amount.amounts.map((each) => whyZero(each, scene)));
    case 'x':
      return scene.noX ? 'x' : undefined;
    case 'hand':
      return scene.noHand && !(amount.toDiscard && habits.millsToDiscard) ? 'hand' : undefined;
    case 'cards':
      return scene.noHand && amount.zone === 'hand' ? 'hand' : undefined;
    case 'cast':
      return needsLand(amount.filter) ? 'lands' : undefined;
    case 'done':
      return amount.doing === 'discarded' && spell && scene.results?.get('') === 'hand' ? 'hand' : undefined;
    case 'result':
      return scene.results?.get(amount.name ?? '');
    case 'stat':
      return amount.subject === 'it' && !amount.name ? scene.it?.none : undefined;
    case 'counters':
      return amount.subject === 'self' ? scene.uncountered?.get(amount.counter ?? '') : undefined;
    case 'count': {
      const { side, filter } = amount.group;
      if (!spell || isCombatTrick(spell)) return undefined;
      if (needsCombat(filter)) return 'combat';
      return side === 'you' && demandsOf(filter).some(({ is }) => is === 'tapped') ? 'tapped' : undefined;
    }
    default:
      return isAlwaysZero(amount) ? 'never' : undefined;
  }
}

/** Why no permanent passes, whoever has it. */
export function whyNoMatch(filter: Filter, scene: Scene): Reason | undefined {
  const ofTest = (test: Filter): Reason | undefined => {
    if (test.is !== 'compared') return undefined;
    if (test.stat === 'toughness' && test.how === 'at-most') return whyZero(test.amount, scene);
    const overLife = test.how === 'at-least' && typeof test.amount === 'object' && test.amount.of === 'life';
    return overLife && !scene.habits.hasLife ? 'library' : undefined;
  };
  return demandsOf(filter).map(ofTest).find(Boolean);
}

/** No rule set deals a library of this size by itself. */
const VAST_LIBRARY = 200;

/** Why a plain condition never holds. */
function whyFalse(condition: Condition, scene: Scene): Reason | undefined {
  if (condition.if === 'more') return whyZero(condition.amount, scene);
  if (condition.if === 'at-least') {
    const { amount, least } = condition;
    const isVast = typeof amount === 'object' && amount.of === 'cards' && least >= VAST_LIBRARY;
    return isVast ? 'never' : least > 0 ? whyZero(amount, scene) : undefined;
  }
  if (condition.if !== 'matches') return undefined;
  const { subject, name, filter } = condition;
  if (subject === 'it' && !name) return scene.it?.none;
  if (subject === 'self' && needsLand(filter) && scene.card?.types.includes('land') === false) return 'lands';
  if (subject !== 'self' || scene.habits.activates === 'always') return undefined;
  if (filter.is === 'wearing' && filter.subtype === 'Equipment') return 'activation';
  const isWoken = filter.is === 'tapped' || (filter.is === 'type' && filter.type === 'creature');
  return scene.shell === 'thing' && isWoken ? 'activation' : undefined;
}

/** Whether it always holds here, or never does. */
export function holds(condition: Condition | undefined, scene: Scene): boolean | undefined {
  return foregone(condition, (part) => (whyFalse(part, scene) ? false : undefined));
}

/** Why it never holds, if it does not. */
export function whyUnmet(condition: Condition | undefined, scene: Scene): Reason | undefined {
  if (holds(condition, scene) !== false) return undefined;
  const reasons = piecesOf({ condition }).conditions.map((part) => whyFalse(part, scene));
  return reasons.find((each) => each !== undefined && each !== 'nothing') ?? 'never';
}

/** Whether any ordinary creature of the Horde's passes. Nothing, where that depends on the creature. */
export function takesEvery(filter: Filter): boolean | undefined {
  if (needsLand(filter) || filter.is === 'self') return false;
  if (filter.is === 'type')
    return filter.type === 'artifact' || filter.type === 'enchantment' ? undefined : filter.type === 'creature';
  if (filter.is === 'not') {
    const inner = takesEvery(filter.filter);
    return inner === undefined ? undefined : !inner;
  }
  if (filter.is !== 'all' && filter.is !== 'any') return undefined;
  const [parts, decisive] = [filter.filters.map(takesEvery), filter.is === 'any'];
  return parts.includes(decisive) ? decisive : parts.includes(undefined) ? undefined : !decisive;
}
