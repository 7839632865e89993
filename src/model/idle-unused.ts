import { abilitiesOf, type Ability } from './ability.js';
import type { CardDef } from './card.js';
import { deedsIn, needsLand } from './foregone.js';
import { isHarmful } from './harm.js';
import { waitsForRecasting } from './idle-abilities.js';
import type { Reason } from './idle-reasons.js';
import { demandsOf, holds, whyZero, type Scene } from './idle-scene.js';
import { onlySelf, type Group } from './selector.js';
import { loyaltyCostOf, matters } from './support.js';
import { allEffects, piecesOf } from './walk.js';

/* Text that only an activation would switch on, for a Horde that makes none. */

function isWearer({ filter }: Group): boolean {
  return demandsOf(filter).some(({ is }) => is === 'attached');
}

function isForWearer(ability: Ability): boolean {
  const group =
    ability.kind === 'triggered'
      ? 'group' in ability.trigger && ability.trigger.group
      : 'group' in ability && ability.group;
  if (group && isWearer(group)) return true;
  const deeds = ability.kind === 'triggered' ? deedsIn(ability.effects) : [];
  return (
    deeds.length > 0 &&
    deeds.every((effect) => 'what' in effect && 'group' in effect.what && isWearer(effect.what.group))
  );
}

function isWorn(card: CardDef, scene: Scene): boolean {
  const attaches = abilitiesOf(card, 'triggered').some(
    (each) =>
      !waitsForRecasting(each, card) &&
      holds(each.condition, scene) !== false &&
      !('group' in each.trigger && isWearer(each.trigger.group)) &&
      allEffects(each.effects).some((effect) => effect.do === 'attach'),
  );
  return attaches || card.subtypes.includes('Aura') || abilitiesOf(card, 'enchant').length > 0;
}

const IN_USE: readonly string[] = [
  'tapped',
  'untapped',
  'attacks',
  'hits',
  'wounds',
  'blocks',
  'blocked',
  'unblocked',
  'deals',
];

/** On a card that is no creature: its size and keywords, or what it or a Vehicle does in combat or as it is tapped. */
function waitsForUse(ability: Ability): boolean {
  if (ability.kind === 'continuous') {
    const { group, grant, power, types, addTypes } = ability;
    return onlySelf(group.filter) && (grant ?? power) !== undefined && !types && !addTypes;
  }
  if (ability.kind !== 'triggered' || !('group' in ability.trigger) || !IN_USE.includes(ability.trigger.on))
    return false;
  const { side, filter } = ability.trigger.group;
  const isVehicle = demandsOf(filter).some((test) => test.is === 'subtype' && test.subtype === 'Vehicle');
  return onlySelf(filter) || (side === 'you' && isVehicle);
}

/** On the same: help for what has a counter of its own kind, which only its activated ability gives. */
function waitsForCounter(ability: Ability, card: CardDef): boolean {
  if (ability.kind !== 'continuous') return false;
  const gives = (abilities: readonly Ability[], counter: string): boolean =>
    piecesOf({ abilities }).effects.some((effect) => effect.do === 'counters' && effect.counter === counter) ||
    abilities.some((each) => each.kind === 'unread' && each.text.includes(`${counter} counter`));
  const uses = card.abilities.filter(
    (each) => (each.kind === 'activated' && loyaltyCostOf(each) === undefined) || each.kind === 'unread',
  );
  const others = card.abilities.filter((each) => !uses.includes(each));
  const { filter } = ability.group;
  return (filter.is === 'all' ? filter.filters : [filter]).some(
    (test) =>
      test.is === 'countered' &&
      /^[a-z]/.test(test.counter ?? '') &&
      gives(uses, test.counter ?? '') &&
      !gives(others, test.counter ?? ''),
  );
}

/** On the same: it only clears away the tokens that its activated ability makes. */
function waitsForTokens(ability: Ability, card: CardDef): boolean {
  if (ability.kind !== 'triggered' || ability.trigger.on !== 'leaves') return false;
  const made = piecesOf({ abilities: abilitiesOf(card, 'activated') }).effects.flatMap((each) =>
    each.do === 'create' ? each.token.subtypes : [],
  );
  return ability.effects.every((effect) => {
    if (!isHarmful(effect) || !('what' in effect) || effect.what.pick !== 'each') return false;
    const tests = demandsOf(effect.what.group.filter);
    return (
      tests.some(({ is }) => is === 'token') &&
      tests.some((test) => test.is === 'subtype' && made.includes(test.subtype))
    );
  });
}

/** On the same: it needs more counters than the card enters with, and only takes them away. */
export function lacksCounters(ability: Ability, card: CardDef): boolean {
  if (ability.kind !== 'triggered' || ability.condition?.if !== 'at-least') return false;
  const { amount, least } = ability.condition;
  if (typeof amount !== 'object' || amount.of !== 'counters' || amount.subject !== 'self') return false;
  const grows = piecesOf(card).effects.some(
    (each) =>
      each.do === 'counters' && each.what.pick === 'self' && !(typeof each.count === 'number' && each.count < 0),
  );
  const [first] = abilitiesOf(card, 'replacement').flatMap((each) => (each.would === 'enter' && each.counters) || []);
  return !grows && first?.counter === amount.counter && typeof first?.count === 'number' && first.count < least;
}

export function waitsForActivation(ability: Ability, card: CardDef, scene: Scene): boolean {
  if (scene.habits.activates === 'always') return false;
  if (isForWearer(ability) && !isWorn(card, scene)) return true;
  return (
    scene.shell === 'thing' && (waitsForUse(ability) || waitsForCounter(ability, card) || waitsForTokens(ability, card))
  );
}

function waitsForLand(ability: Ability): boolean {
  const group = ability.kind === 'triggered' && 'group' in ability.trigger ? ability.trigger.group : undefined;
  return group?.side === 'you' && needsLand(group.filter);
}

/** The kinds of counter that a card which is no creature reads on itself, and that nothing it uses puts there. */
export function uncounteredOf(card: CardDef, scene: Scene): Map<string, Reason> {
  const used = card.abilities.filter((each) => matters(each, scene.habits));
  const live = used.filter((each) => !waitsForLand(each));
  const { amounts } = piecesOf({ abilities: used });
  const { effects } = piecesOf({ abilities: live });
  const puts = [
    ...abilitiesOf(card, 'replacement').flatMap((each) => (each.would === 'enter' && each.counters) || []),
    ...effects.flatMap((each) => (each.do === 'counters' ? each : (each.do === 'reanimate' && each.counters) || [])),
  ].filter(({ count }) => (typeof count === 'number' ? count > 0 : count.of !== 'times' || count.factor > 0));
  const kinds = amounts.flatMap((each) => (each.of === 'counters' && each.subject === 'self' && each.counter) || []);
  const isActivated = card.abilities.some((each) => each.kind === 'activated' || each.kind === 'unread');
  return new Map(
    kinds.flatMap((kind): [string, Reason][] => {
      const reasons = puts.filter(({ counter }) => counter === kind).map(({ count }) => whyZero(count, scene));
      const unput = isActivated ? 'activation' : live.length < used.length ? 'lands' : undefined;
      const why = reasons.length === 0 && kind !== 'lore' ? unput : reasons[0];
      return why && !reasons.includes(undefined) ? [[kind, why]] : [];
    }),
  );
}
