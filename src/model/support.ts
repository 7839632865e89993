import { abilitiesOf, type Ability, type AbilityOf, type Trigger } from './ability.js';
import type { CardDef } from './card.js';
import { isCurse } from './curse.js';
import { FACTS } from './effect-facts.js';
import type { Effect } from './effect.js';
import { abilityMatters } from './relevance.js';
import { onlySelf, type Filter, type Group } from './selector.js';
import { paperNumbersOf } from './unseen.js';
import { allEffects, piecesOf } from './walk.js';

/** `auto`: the bot runs it all. `assisted`: it knows when, stops and shows the text. `manual`: some text is unread. */
export type Support = 'auto' | 'assisted' | 'manual';

/** What the Horde does under a rule set, and so which text can matter. */
export interface Habits {
  readonly activates: 'never' | 'to-regenerate' | 'always';
  readonly blocks: boolean;
  readonly gainsLife: boolean;
  /** What it gains is added to a total. */
  readonly hasLife?: boolean;
  /** It pays for X on a spell that is no creature. */
  readonly paysX?: boolean;
  /** Its creatures attack as they enter, with haste or without. */
  readonly hasHaste?: boolean;
  /** It casts at once what it draws, and mills in place of a discard. */
  readonly millsToDiscard?: boolean;
}

/** Under these, all text matters. */
export const ALL_HABITS: Habits = { activates: 'always', blocks: true, gainsLife: true };

const ORDER: readonly Support[] = ['auto', 'assisted', 'manual'];

export function worstSupport(levels: readonly Support[]): Support {
  return ORDER.findLast((level) => levels.includes(level)) ?? 'auto';
}

function isUsed({ activates }: Habits, regenerates: boolean): boolean {
  return activates === 'always' || (activates === 'to-regenerate' && regenerates);
}

function canHappen(trigger: Trigger, { blocks, gainsLife }: Habits): boolean {
  if (trigger.on === 'gains-life') return gainsLife;
  return trigger.on !== 'blocks' || blocks || (trigger.group.side !== 'you' && !onlySelf(trigger.group.filter));
}

/** What a loyalty ability adds to its planeswalker's counters. */
export function loyaltyCostOf({ costs }: AbilityOf<'activated'>): number | undefined {
  const cost = costs.find(({ pay }) => pay === 'loyalty');
  return cost?.pay === 'loyalty' && typeof cost.count === 'number' ? cost.count : undefined;
}

/** Whether this ability can do anything at all for a Horde with these habits. */
export function matters(ability: Ability, habits: Habits): boolean {
  if (ability.kind === 'inert' || ability.kind === 'alternative') return false;
  if (ability.kind === 'unread')
    return !ability.after && (!ability.activated || isUsed(habits, /regenerate/i.test(ability.text)));
  if (ability.kind === 'activated')
    return (
      loyaltyCostOf(ability) !== undefined ||
      isUsed(
        habits,
        allEffects(ability.effects).some((effect) => effect.do === 'regenerate'),
      )
    );
  return ability.kind !== 'triggered' || canHappen(ability.trigger, habits);
}

function isAnyCreature(filter: Filter): boolean {
  return filter.is === 'type' && filter.type === 'creature';
}

/** Whether it watches every blocker of the players', so that the bot sets it off from the blocks that they report. */
export function watchesEveryBlocker(trigger: Trigger): boolean {
  return trigger.on === 'blocks' && trigger.group.side !== 'you' && isAnyCreature(trigger.group.filter);
}

/** What the players have a button for, when it happens to a card of theirs. */
export const REPORTED: readonly Trigger['on'][] = ['enters', 'dies', 'leaves', 'sacrificed', 'cast', 'attacks', 'hits'];

/**
 * Whether a trigger on the players' targeting comes to the same after their card has resolved, which is when they report it.
 * It must then neither touch nor read any permanent.
 */
export function followsReport({ trigger, ...ability }: AbilityOf<'triggered'>): boolean {
  if (trigger.on !== 'targeted' || trigger.aimer?.side === 'you') return false;
  const { effects, amounts, conditions } = piecesOf({ effects: ability.effects, condition: ability.condition });
  const isApart = (effect: Effect): boolean =>
    ['total', 'flow'].includes(FACTS[effect.do].on)
      ? effect.do !== 'counter'
      : ['draw', 'create', 'damage-any', 'dig', 'discard', 'mill'].includes(effect.do);
  return effects.every(isApart) && amounts.length === 0 && !conditions.some((each) => 'subject' in each);
}

/**
 * Whether something that the players have no button for can set it off, so that they must remember to. They report how
 * many blockers they have but not what those are, and a removal but not whether it targets.
 */
function isUnseen(ability: AbilityOf<'triggered'>, habits: Habits, isOnTheirs: boolean): boolean {
  const { trigger } = ability;
  if (!('group' in trigger)) return trigger.on === 'discards' && trigger.whose !== undefined;
  const { side, filter } = trigger.group;
  if (trigger.on === 'targeted') return side !== 'you' || (trigger.aimer?.side !== 'you' && !followsReport(ability));
  if (filter.is === 'attached') return isOnTheirs;
  if (trigger.on !== 'blocks') return side === 'opponents' && !REPORTED.includes(trigger.on);
  return (side === 'opponents' || (side === 'all' && !habits.blocks)) && !isAnyCreature(filter);
}

/** The other cards that an effect brings in: a token, an emblem or a face. */
export function cardsWithin(effect: Effect): Pick<CardDef, 'abilities'>[] {
  if (effect.do === 'create') return [effect.token];
  if (effect.do === 'emblem') return [effect.card];
  if (effect.do === 'modify') return [{ abilities: effect.abilities ?? [] }];
  if (effect.do === 'copy') return [{ abilities: effect.except?.abilities ?? [] }];
  const face = effect.do === 'transform' ? effect.into : effect.do === 'reanimate' ? effect.face : undefined;
  return face ? [face] : [];
}

function supportOfAbility(ability: Ability, habits: Habits, isOnTheirs: boolean): Support {
  if (!matters(ability, habits)) return 'auto';
  if (ability.kind === 'unread') return 'manual';
  if (ability.kind === 'continuous') {
    const { abilities = [], each, group } = ability;
    // The bot can neither read a paper card nor see what sets off a trigger that it is given.
    const unseen =
      isOnTheirs &&
      group.filter.is === 'attached' &&
      (each ?? abilities.some((given) => given.kind !== 'activated' && matters(given, ALL_HABITS)));
    return worstSupport([supportOf({ abilities }, habits), unseen ? 'assisted' : 'auto']);
  }
  if (ability.kind === 'replacement' && ability.would === 'enter' && ability.face)
    return supportOf(ability.face, habits);
  if (!('effects' in ability)) return 'auto';
  const levels = allEffects(ability.effects).map((effect) => {
    return effect.do === 'assist'
      ? 'assisted'
      : worstSupport(cardsWithin(effect).map((card) => supportOf(card, habits)));
  });
  const unseen = ability.kind === 'triggered' && isUnseen(ability, habits, isOnTheirs);
  const unrun = ability.kind === 'activated' && habits.activates === 'to-regenerate' && levels.includes('assisted');
  return worstSupport([...levels, unseen ? 'assisted' : 'auto', unrun ? 'manual' : 'auto']);
}

/** Whether the Horde puts this Aura on a card of the players'. */
export function goesOnTheirs(card: Pick<CardDef, 'abilities'>): boolean {
  return abilitiesOf(card, 'enchant').some(
    ({ group: { side } }) => side === 'opponents' || (side === 'all' && isCurse(card)),
  );
}

export function supportOf({ abilities }: Pick<CardDef, 'abilities'>, habits: Habits): Support {
  const isOnTheirs = goesOnTheirs({ abilities });
  return worstSupport(abilities.map((ability) => supportOfAbility(ability, habits, isOnTheirs)));
}

function supportOfYourEffect(effect: Effect): Support {
  if (effect.do === 'emblem') return supportAsYours(effect.card);
  if (effect.do === 'create') return supportAsYours(effect.token);
  if (effect.do === 'assist') return effect.own ? 'auto' : 'assisted';
  if (effect.do !== 'modify') return effect.do === 'tell' || effect.do === 'tempt' ? 'assisted' : 'auto';
  const { abilities = [], what } = effect;
  // Nothing keeps what is given for a while to a creature on paper.
  const onPaper = 'group' in what && what.group.side !== 'opponents';
  const unrun = onPaper && abilities.some((each) => 'effects' in each && abilityMatters(each));
  return worstSupport([supportAsYours({ abilities }), unrun ? 'assisted' : 'auto']);
}

/** What is a player's own business on their cards is not on the Horde's, which may be given it too. */
function supportOfGift(abilities: readonly Ability[], { side, filter }: Group): Support {
  const { effects } = piecesOf({ abilities: abilities.filter(({ kind }) => kind !== 'activated') });
  const unrun = effects.some((effect) => effect.do === 'assist') || abilities.some(({ kind }) => kind === 'unread');
  return worstSupport([
    supportAsYours({ abilities }),
    unrun && side !== 'you' && !onlySelf(filter) ? 'assisted' : 'auto',
  ]);
}

function supportOfYourAbility(ability: Ability): Support {
  if (!abilityMatters(ability)) return 'auto';
  if (ability.kind === 'unread' || ability.kind === 'reminder') return 'manual';
  // Their graveyard is paper too.
  if (ability.kind === 'activated' && ability.zone) return 'manual';
  if (ability.kind === 'alternative') return supportAsYours({ abilities: ability.use ? [ability.use] : [] });
  if (ability.kind === 'continuous') return supportOfGift(ability.abilities ?? [], ability.group);
  return 'effects' in ability ? worstSupport(allEffects(ability.effects).map(supportOfYourEffect)) : 'auto';
}

/** For a player's card, `auto` is when each ability is either run or cannot reach the Horde or a total. */
export function supportAsYours({ abilities }: Pick<CardDef, 'abilities'>): Support {
  // The table can set only one number for a card.
  const uncounted = abilities.some(abilityMatters) && paperNumbersOf({ abilities }).length > 1;
  return uncounted ? 'manual' : worstSupport(abilities.map(supportOfYourAbility));
}
