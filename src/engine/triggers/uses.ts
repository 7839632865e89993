import { abilitiesOf, type Ability, type AbilityOf, type Happening } from '../../model/ability.js';
import { forPaperBearer } from '../../model/bearer.js';
import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { abilityMatters, mattersOn } from '../../model/relevance.js';
import { onlySelf, type Filter, type Group } from '../../model/selector.js';
import { hasTest, piecesOf } from '../../model/walk.js';
import type { Game } from '../game.js';
import { watchersOf } from '../statics/active.js';
import { traitsOf } from '../statics/layers.js';
import type { Triggered } from './queue.js';
import { noteRun, UNSEEN_STEPS } from './steps.js';

/* The abilities of a player's permanent that the bot cannot run unprompted. */

export type Use = AbilityOf<'activated' | 'triggered' | 'unread'>;

/** What the bot sees happen to a permanent of theirs that it tracks. */
const SEEN: readonly Happening[] = ['enters', 'dies', 'leaves', 'cast', 'buried', 'sacrificed'];

/** What has no shared button when it happens to a paper card. */
const UNREPORTED: readonly Happening[] = ['blocked', 'deals', 'damaged', 'buried', 'tapped', 'targeted'];

function hostOf(game: Game, { attachedTo }: Permanent): Permanent | undefined {
  return attachedTo ? game.state.zones.battlefield.find(({ since }) => since === attachedTo) : undefined;
}

function isHost({ filter }: Group): boolean {
  return hasTest(filter, ({ is }) => is === 'attached');
}

/** Whether the bot would miss the trigger, with no button for that kind of event to set it off. */
function isUnseen(game: Game, { trigger }: Triggered, card: Permanent): boolean {
  if (trigger.on === 'told' || trigger.on === 'tempted') return true;
  const isTheirs = (side: string): boolean => side !== 'host' && (side !== 'opponents' || !game.allied);
  if (trigger.on === 'step') return isTheirs(trigger.whose) && UNSEEN_STEPS.includes(trigger.step);
  if (!('group' in trigger)) return trigger.on === 'discards' && isTheirs(trigger.whose ?? 'you');
  const { on, group, nth, anyDamage } = trigger;
  if (isHost(group)) {
    const host = hostOf(game, card);
    return !host || on === 'targeted' || (host.controller !== undefined && !SEEN.includes(on));
  }
  if (onlySelf(group.filter)) return !SEEN.includes(on);
  // A reported removal or blow says nothing of what it targets.
  if (on === 'targeted') return true;
  return isTheirs(group.side) && (UNREPORTED.includes(on) || nth !== undefined || anyDamage === true);
}

function isFoe(filter: Filter): boolean {
  return hasTest(filter, ({ is }) => is === 'blocker' || is === 'blocked');
}

const A_CREATURE: Group = { side: 'opponents', filter: { is: 'type', type: 'creature' } };

/** A press does not say what the creature is in combat with, so that is picked. Nor is an end of combat to come. */
function whenPressed(effects: readonly Effect[]): Effect[] {
  return effects.flatMap((effect): Effect | Effect[] => {
    if (effect.do === 'later' && effect.at === 'end-of-combat') return whenPressed(effect.effects);
    if ('effects' in effect) return { ...effect, effects: whenPressed(effect.effects) };
    const picks = 'what' in effect && 'group' in effect.what && isFoe(effect.what.group.filter);
    return picks ? { ...effect, what: { pick: 'one', group: A_CREATURE } } : effect;
  });
}

function isUse(ability: Ability): ability is Use {
  return ability.kind === 'activated' || ability.kind === 'triggered' || ability.kind === 'unread';
}

/** What its static abilities give to paper cards, which have no buttons of their own. */
function grantedBy(game: Game, card: Permanent, ability: Ability): Use[] {
  if (ability.kind !== 'continuous' || onlySelf(ability.group.filter)) return [];
  const [enchant] = abilitiesOf(game.defOf(card), 'enchant');
  const { filter: kind } = isHost(ability.group) ? (enchant?.group ?? A_CREATURE) : ability.group;
  const onPaper = isHost(ability.group) ? !hostOf(game, card) : ability.group.side !== 'opponents';
  return onPaper
    ? (ability.abilities ?? [])
        .filter(isUse)
        .filter(abilityMatters)
        .map((use) => forPaperBearer(use, kind))
    : [];
}

export function isLoyalty(ability: Ability): boolean {
  return ability.kind === 'activated' && ability.costs.some(({ pay }) => pay === 'loyalty');
}

/** The abilities of a player's permanent that they have to tell the bot of, in the card's order. */
export function usesOf(game: Game, card: Permanent): Use[] {
  const traits = traitsOf(game, card);
  const given = traits.abilities.flatMap((each) =>
    each.kind === 'continuous' && grantedBy(game, card, each).length > 0 ? (each.abilities ?? []) : [],
  );
  return traits.abilities.flatMap((ability): Use[] => {
    // What it gives to itself among others needs no second button.
    if (
      ability.kind === 'activated' &&
      given.includes(ability) &&
      !piecesOf({ abilities: [ability] }).subjects.some(({ pick }) => pick === 'self') &&
      ability.costs.every(({ pay }) => !pay.endsWith('self'))
    )
      return [];
    if (!isUse(ability)) return grantedBy(game, card, ability);
    if (!mattersOn(traits, ability) && !isLoyalty(ability)) return [];
    if (ability.kind !== 'triggered') return [ability];
    return isUnseen(game, ability, card) ? [{ ...ability, effects: whenPressed(ability.effects) }] : [];
  });
}

/** An Aura on one of the Horde's cards would be expected to run by itself. */
export function warnOfTold(game: Game, aura: Permanent): void {
  if (hostOf(game, aura)?.controller !== undefined) return;
  for (const use of usesOf(game, aura))
    if (use.kind === 'triggered' && use.trigger.on === 'told')
      game.warn(`Use ${game.defOf(aura).name}'s button when ${use.trigger.text}. The bot does not watch for that.`);
}

export function pointToButtons(game: Game, names: readonly string[]): void {
  if (names.length > 0) game.note(`If that sets off ${[...new Set(names)].join(' or ')}, use that card's own button.`);
}

/** Points to the buttons of those triggers that the bot knows only by words such as these. */
export function recall(game: Game, words: RegExp): void {
  const told = watchersOf(game, 'told').filter(
    ({ card, ability }) =>
      ability.trigger.on === 'told' && words.test(ability.trigger.text) && mattersOn(game.defOf(card), ability),
  );
  pointToButtons(
    game,
    told.map(({ card }) => game.defOf(card).name),
  );
}

/** A step's trigger that has been pressed does not run again as the turn ends. */
export function notePressed(game: Game, card: Permanent, ability: Use, times: number): void {
  if (ability.kind !== 'triggered' || ability.trigger.on !== 'step') return;
  for (let time = 0; time < times; time++) noteRun(game, card, ability.trigger);
}

/** What a trigger would have known: that it is about its own card, its host or a paper one, and who the other party is. */
export function asTriggered(game: Game, context: Context, { trigger }: Triggered, event: number | undefined): Context {
  const numbers = event === undefined ? undefined : { event };
  if (!('group' in trigger) && trigger.on !== 'told')
    return {
      ...context,
      numbers,
      player: trigger.whose === 'opponents' || trigger.whose === 'host' ? 'horde' : context.you,
    };
  const group = 'group' in trigger ? trigger.group : undefined;
  const host = !group || isHost(group) ? hostOf(game, context.self) : undefined;
  const subject = group && onlySelf(group.filter) ? context.self : host && { ...host };
  const bound = subject ? { cards: [subject] } : { cards: [], unseen: true };
  const own = trigger.on !== 'hits' && group !== undefined && group.side !== 'opponents' && !host;
  const isOwnDeed = trigger.on === 'targeted' ? trigger.aimer?.side === 'you' : own;
  return { ...context, objects: { trigger: bound }, numbers, player: isOwnDeed ? context.you : 'horde' };
}
