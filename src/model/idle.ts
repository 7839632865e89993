import { abilitiesOf, type Ability } from './ability.js';
import { isPermanentCard, type CardDef } from './card.js';
import { readsLifeGain } from './company-deeds.js';
import { companyOf } from './company.js';
import type { Effect } from './effect.js';
import { deedsIn, needsLand } from './foregone.js';
import { ofAbility } from './idle-abilities.js';
import {
  cannotAttack,
  diesAtOnce,
  dwindles,
  entersTapped,
  grounds,
  isPowerless,
  ofBearer,
  onlyArmours,
  whyLost,
  worksInPassing,
} from './idle-bodies.js';
import { whyNoObject, type Judging } from './idle-effects.js';
import { ofRuin } from './idle-harm.js';
import { ofAll, REASONS, type Reason } from './idle-reasons.js';
import { hasNoX, type Scene } from './idle-scene.js';
import { isAllX } from './idle-sizes.js';
import { endsWithAnyAttack, endsWithAttack, isOwnShield } from './idle-timing.js';
import { lacksCounters, uncounteredOf, waitsForActivation } from './idle-unused.js';
import { isLandType } from './subtypes.js';
import { goesOnTheirs, matters, supportOf, type Habits } from './support.js';
import { whenTaken } from './walk.js';

/* Cards that the bot runs to the letter, and that come to nothing for a Horde. */

/** With no card, only what is so for any. */
function sceneOf(habits: Habits, card?: CardDef, harmCounts = false): Judging {
  const isSpell = card !== undefined && !isPermanentCard(card);
  return {
    habits,
    card,
    spell: isSpell ? card : undefined,
    noX: card !== undefined && hasNoX(card, habits),
    noHand: true,
    harmCounts,
    ofCard: (other) => ofCard(other, habits),
    ofGranted: (ability) => ofAbility(ability, sceneOf(habits, undefined, harmCounts)),
  };
}

function ofCosts(card: CardDef, habits: Habits): Reason | undefined {
  const costs = abilitiesOf(card, 'additional-cost').flatMap((each) => each.costs);
  if (costs.some(({ pay }) => pay === 'discard') && !habits.millsToDiscard) return 'hand';
  return costs.some((cost) => cost.pay === 'sacrifice' && needsLand(cost.filter)) ? 'lands' : undefined;
}

/** A spell that cannot be cast does none of its other effects either. */
function ofSpell(card: CardDef, scene: Scene): Reason | undefined {
  const effects = whenTaken(abilitiesOf(card, 'spell').flatMap((each) => each.effects));
  if (deedsIn(effects.filter((effect) => effect.do !== 'modes')).some((effect) => effect.do === 'counter-spell'))
    return 'counter';
  const lacks = (effect: Effect): Reason | undefined =>
    'what' in effect && effect.what.pick === 'target' && !effect.what.optional && typeof effect.what.count !== 'object'
      ? whyNoObject(effect, scene)
      : undefined;
  return effects.map(lacks).find(Boolean);
}

function shellOf(card: CardDef, scene: Scene): Scene['shell'] {
  const { activates, blocks } = scene.habits;
  if (!isPermanentCard(card)) return undefined;
  if (!card.types.includes('creature')) return activates === 'always' ? undefined : 'thing';
  // A challenge deck's rules have uses of their own for its creatures.
  if (blocks || card.challenge) return undefined;
  return cannotAttack(card, scene) ? 'wall' : isPowerless(card, scene) ? 'weakling' : undefined;
}

/** Why it is never cast, or is worse than nothing. */
function ofWhole(card: CardDef, scene: Scene): Reason | undefined {
  if (!scene.habits.paysX && !card.x && isAllX(card)) return 'x';
  if (abilitiesOf(card, 'enchant').some(({ group }) => needsLand(group.filter)) && !goesOnTheirs(card)) return 'lands';
  if ((endsWithAttack(card) && !goesOnTheirs(card)) || endsWithAnyAttack(card)) return 'attack';
  return ofCosts(card, scene.habits) ?? ofSpell(card, scene) ?? ofBearer(card, scene) ?? ofRuin(card, scene);
}

function ofCard(card: CardDef, habits: Habits): Reason | undefined {
  const plain = sceneOf(habits, card);
  const whole = ofWhole(card, plain);
  if (whole) return whole;
  const shell = shellOf(card, plain);
  const scene = { ...plain, shell, uncountered: shell === 'thing' ? uncounteredOf(card, plain) : undefined };
  const reasons = card.abilities.map((each) => {
    if (waitsForActivation(each, card, scene)) return 'activation';
    if (shell === 'thing' && lacksCounters(each, card)) return 'never';
    return grounds(each, scene) || (shell && isOwnShield(each)) || (shell === 'wall' && onlyArmours(each))
      ? 'nothing'
      : ofAbility(each, scene);
  });
  const working = card.abilities.filter((_, at) => !reasons[at]);
  const passes = working.some((each) => worksInPassing(each, card));
  const leaves = whyLost('enters', card, scene);
  if (leaves && !passes) return leaves;
  if (!card.types.includes('creature') || !isPermanentCard(card)) return ofAll(reasons);
  if (diesAtOnce(card, scene) && !passes) return 'dies';
  // One that enters tapped has its first upkeep before its first attack.
  const late = entersTapped(card) ? whyLost('upkeep', card, scene) : undefined;
  if (late && working.every((each) => whyLost('upkeep', { ...card, abilities: [each] }, scene))) return late;
  if (working.length > 0) return undefined;
  if (dwindles(card, scene)) return 'dwindles';
  if (shell) return shell === 'wall' ? 'wall' : 'powerless';
  return habits.blocks ? undefined : whyLost('attacks', card, scene);
}

/** Why an `auto` card does nothing under these habits, if it does not. */
export function idleReason(card: CardDef, habits: Habits): string | undefined {
  const reason = supportOf(card, habits) === 'auto' ? ofCard(card, habits) : undefined;
  return reason && REASONS[reason];
}

/** Whether the rest of its card gives the ability the use that it would lack alone. */
function isServed(ability: Ability, reason: Reason, card: CardDef, habits: Habits): boolean {
  // The players use what it gives to a permanent of theirs.
  if (ability.kind === 'continuous' && ability.group.filter.is === 'attached' && goesOnTheirs(card)) return true;
  if (reason === 'life') return readsLifeGain(companyOf([card], habits));
  const makesLands = abilitiesOf(card, 'continuous').some(({ addTypes }) => addTypes?.includes('land'));
  return reason === 'lands' && (makesLands || (card.types.includes('creature') && card.subtypes.some(isLandType)));
}

/** Why one ability of a card, which the Horde could use, comes to nothing. A drawback is not idle, since it does happen. */
export function idleAbilityReason(ability: Ability, habits: Habits, card?: CardDef): string | undefined {
  const reason = matters(ability, habits) ? ofAbility(ability, sceneOf(habits, undefined, true)) : undefined;
  if (!reason || reason === 'nothing' || (card && isServed(ability, reason, card, habits))) return undefined;
  return REASONS[reason];
}

/** Whether one mode of a spell or an ability comes to nothing, or to nothing but the Horde's harm or the players' good. */
export function isIdleMode(effects: readonly Effect[], card: CardDef, habits: Habits): boolean {
  return ofAbility({ kind: 'spell', effects }, sceneOf(habits, card)) !== undefined;
}

export function isIdleAbility(ability: Ability, habits: Habits): boolean {
  return ofAbility(ability, sceneOf(habits)) !== undefined;
}
