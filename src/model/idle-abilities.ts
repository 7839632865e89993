import { abilitiesOf, type Ability, type AbilityOf } from './ability.js';
import type { CardDef } from './card.js';
import type { Effect } from './effect.js';
import { deedsIn, needsLand } from './foregone.js';
import { onlyFrees } from './idle-bodies.js';
import { ofChange, ofEffects, type Judging } from './idle-effects.js';
import { onlyGrounds, onlyShrinks } from './idle-harm.js';
import type { Reason } from './idle-reasons.js';
import { demandsOf, whyUnmet, whyZero, type Scene } from './idle-scene.js';
import { onlyBoostsBy } from './idle-sizes.js';
import { isOutOfTurn, missesCombat } from './idle-timing.js';
import { onlySelf, type Condition, type Group } from './selector.js';
import { goesOnTheirs, matters } from './support.js';
import { onlyBenches } from './uses.js';
import { hasTest } from './walk.js';

/* Abilities that come to nothing for a Horde. */

/** Whether it needs its card to be cast from the graveyard, which nothing on the card lets the Horde do. */
export function waitsForRecasting(ability: Ability, card: CardDef): boolean {
  const test = ability.kind === 'triggered' ? ability.condition : undefined;
  const recast =
    test?.if === 'matches' &&
    test.subject === 'self' &&
    test.filter.is === 'cast-from' &&
    test.filter.zone === 'graveyard';
  return recast && abilitiesOf(card, 'graveyard-cast').length === 0;
}

function isOwnLands(group: Group | undefined): boolean {
  return group?.side === 'you' && needsLand(group.filter);
}

/** Whether it is all the Horde's, as is what its helpful Aura is on. */
function isOwn({ side, filter }: Group, { card }: Scene): boolean {
  return side === 'you' || (filter.is === 'attached' && card !== undefined && !goesOnTheirs(card));
}

function ofContinuous(ability: AbilityOf<'continuous'>, scene: Judging): Reason | undefined {
  const { group, grant = [], addTypes = [], condition } = ability;
  if (isOwnLands(group)) return 'lands';
  if (group.side === 'you' && onlyShrinks(ability)) return scene.harmCounts ? undefined : 'harm';
  if (!demandsOf(group.filter).some(({ is }) => is === 'attached') && onlyGrounds(ability, group.side, scene))
    return 'blocks';
  const isOffTurn = condition?.if === 'not' && condition.condition.if === 'your-turn';
  if (isOffTurn && onlySelf(group.filter) && addTypes.includes('creature') && !scene.habits.blocks) return 'blocks';
  const isForWalls = demandsOf(group.filter).some((test) => test.is === 'keyword' && test.keyword === 'defender');
  const onlyToughens = !ability.power && onlyBoostsBy(ability, (half) => typeof half === 'number' && half > 0);
  if (isForWalls && onlyToughens && group.side === 'you' && !scene.habits.blocks) return 'blocks';
  if (scene.shell === 'weakling' && onlyFrees(ability)) return 'nothing';
  const change = ofChange(ability, isOwn(group, scene) ? 'you' : group.side, scene);
  if (grant.length === 0 || group.side === 'you' || demandsOf(group.filter).some(({ is }) => is === 'attached'))
    return change;
  // The players have a use for a keyword that the Horde has none for.
  const isGift = change !== undefined || (needsLand(group.filter) && grant.includes('indestructible'));
  return isGift && !scene.harmCounts ? 'gift' : undefined;
}

function ofReplacement(ability: AbilityOf<'replacement'>, scene: Scene): Reason | undefined {
  if (ability.would === 'enter') {
    const { group, counters, tapped, face } = ability;
    if (onlySelf(group.filter)) return 'nothing';
    return counters && !tapped && !face ? whyZero(counters.count, scene) : undefined;
  }
  if (ability.would === 'copy') return needsLand(ability.group.filter) ? 'lands' : undefined;
  if (ability.would !== 'gain-life' || ability.side !== 'you' || scene.habits.hasLife) return undefined;
  // It is half of "your life total can't change", whose other half does matter.
  return ability.times === 0 ? 'nothing' : 'life';
}

function needsUntapped(condition: Condition | undefined): boolean {
  if (condition?.if !== 'at-least' || typeof condition.amount === 'number' || condition.amount.of !== 'count')
    return false;
  const { side, filter } = condition.amount.group;
  const isUntapped = demandsOf(filter).some((test) => test.is === 'not' && test.filter.is === 'tapped');
  return side === 'you' && isUntapped && hasTest(filter, (test) => test.is === 'type' && test.type === 'creature');
}

/** By its own end step, a Horde that never holds back has cast a spell, and attacked with all that has haste. */
function ofEndStep(
  { trigger, condition, effects }: AbilityOf<'triggered'>,
  { habits, card }: Scene,
): Reason | undefined {
  if (trigger.on !== 'step' || trigger.step !== 'end' || trigger.whose !== 'you' || habits.blocks) return undefined;
  const isQuiet = (test: Condition | undefined): boolean => {
    if (test?.if === 'all') return test.conditions.some(isQuiet);
    if (test?.if !== 'not' || test.condition.if !== 'at-least') return false;
    const { amount, least } = test.condition;
    return least === 1 && typeof amount === 'object' && amount.of === 'spells';
  };
  if (isQuiet(condition)) return 'quiet';
  const isUnpaid = (effect: Effect): boolean =>
    effect.do === 'may' &&
    needsUntapped(effect.condition) &&
    (effect.otherwise ?? []).every((each) => each.do === 'sacrifice');
  // A creature may be the one that stays untapped.
  return habits.hasHaste && card?.types.includes('creature') === false && effects.every(isUnpaid)
    ? 'rested'
    : undefined;
}

function ofTriggered(ability: AbilityOf<'triggered'>, scene: Judging): Reason | undefined {
  const { trigger, effects } = ability;
  const { card } = scene;
  const group = 'group' in trigger ? trigger.group : undefined;
  if (isOwnLands(group)) return 'lands';
  if (card && waitsForRecasting(ability, card)) return 'never';
  const late = ofEndStep(ability, scene);
  if (late) return late;
  const deeds = deedsIn(effects);
  if (group && onlySelf(group.filter) && deeds.length > 0) {
    // A copy of the spell itself does what the spell does.
    if (deeds.every((effect) => effect.do === 'copy-spell')) return 'nothing';
    if (trigger.on === 'enters' && onlyBenches(effects)) return 'stalls';
    if (card && trigger.on === 'enters' && deeds.every((effect) => missesCombat(effect, card))) return 'combat';
  }
  // Only the players have lands.
  return ofEffects(effects, { ...scene, it: { side: group && needsLand(group.filter) ? 'opponents' : group?.side } });
}

export function ofAbility(ability: Ability, scene: Judging): Reason | undefined {
  if (!matters(ability, scene.habits)) {
    if (ability.kind === 'triggered') return ability.trigger.on === 'blocks' ? 'blocks' : 'life';
    return ability.kind === 'activated' || (ability.kind === 'unread' && ability.activated) ? 'activation' : 'nothing';
  }
  if (isOutOfTurn(ability)) return 'turn';
  const unmet =
    ('condition' in ability ? whyUnmet(ability.condition, scene) : undefined) ??
    ('when' in ability ? whyUnmet(ability.when, scene) : undefined);
  if (unmet) return unmet;
  if (ability.kind === 'spell' && onlyBenches(ability.effects)) return 'stalls';
  switch (ability.kind) {
    case 'continuous':
      return ofContinuous(ability, scene);
    case 'replacement':
      return ofReplacement(ability, scene);
    case 'triggered':
      return ofTriggered(ability, { ...scene, spell: undefined });
    case 'spell':
    case 'chapter':
      return ofEffects(ability.effects, scene);
    // Its X is its own, and it may be used with cards in hand.
    case 'activated':
      return ofEffects(ability.effects, { ...scene, spell: undefined, noX: false, noHand: false });
    case 'tax':
      return ability.group.side === 'you' ? 'taxes' : undefined;
    case 'restriction':
      if (ability.rule === 'attack-tax') return ability.times ? whyZero(ability.times, scene) : undefined;
      if (ability.rule === 'no-block') return onlySelf(ability.group.filter) ? 'nothing' : undefined;
      if (ability.rule === 'must-attack') return isOwn(ability.group, scene) ? 'nothing' : undefined;
      if (ability.rule === 'open-hands') return scene.harmCounts ? undefined : 'peeks';
      return ability.rule === 'world' ? 'nothing' : undefined;
    case 'reminder':
      return ability.moot ? 'nothing' : undefined;
    case 'unread':
      return undefined;
    default:
      return 'nothing';
  }
}
