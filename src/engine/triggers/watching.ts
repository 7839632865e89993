import type { Trigger, Whose } from '../../model/ability.js';
import { controllerOf, isOnSide, type Controller } from '../../model/controller.js';
import { isToldByColor } from '../../model/own-events.js';
import type { Permanent } from '../../model/permanent.js';
import { onlySelf, type Group } from '../../model/selector.js';
import { PAPER } from '../board/cards.js';
import type { Game } from '../game.js';
import { covers, restrictionsOf, watchersOf, type Active, type RestrictionOf } from '../statics/active.js';
import { traitsOf } from '../statics/layers.js';
import { matches, type Known } from '../statics/matching.js';
import { printedTraits } from '../statics/traits.js';
import type { Occurrence } from './fire.js';
import type { Triggered, Watcher } from './queue.js';

/* Whether an ability sees an event. */

/** What keeps abilities from triggering, or has them trigger once more. */
export type Hush = Active<RestrictionOf<'no-triggers' | 'more-triggers'>>;

/** Who is watching for one kind of event. Take it before a departure, so that the departed see each other. */
export interface Audience {
  readonly watchers: readonly Watcher[];
  readonly hushes: readonly Hush[];
  readonly echoes: readonly Hush[];
}

function about(on: readonly Trigger['on'][], all: readonly Hush[]): readonly Hush[] {
  return all.length === 0 ? all : all.filter(({ ability }) => ability.on?.some((each) => on.includes(each)) ?? true);
}

export function audienceFor(game: Game, on: Trigger['on']): Audience {
  // Dying is also what sets off a trigger on leaving, or on being buried.
  const causes: readonly Trigger['on'][] = on === 'leaves' || on === 'buried' ? [on, 'dies'] : [on];
  return {
    watchers: watchersOf(game, on),
    hushes: about(causes, restrictionsOf(game, 'no-triggers')),
    echoes: about([on], restrictionsOf(game, 'more-triggers')),
  };
}

/** Those of the hushes that cover this card's abilities. */
export function hushesOn(
  game: Game,
  hushes: readonly Hush[],
  card: Permanent,
  you: Controller,
  traits?: Known['traits'],
): readonly Hush[] {
  if (hushes.length === 0) return hushes;
  const known = { card, traits: traits ?? game.departed.get(card.since ?? 0)?.traits ?? traitsOf(game, card) };
  return hushes.filter((hush) => !hush.ability.watchers || covers(game, hush, hush.ability.watchers, known, you));
}

export function isCause(game: Game, hush: Hush, subject: Occurrence): boolean {
  const { causes, on } = hush.ability;
  if ((subject.lives ?? subject.died === false) && on?.includes('dies')) return false;
  return !causes || (subject.passes?.get(hush.ability) ?? covers(game, hush, causes, subject, subject.controller));
}

export function isAboutItself({ trigger }: Triggered): boolean {
  return 'group' in trigger && onlySelf(trigger.group.filter);
}

/** A player's Aura on a paper card is taken to be on one of their own. */
function hostOf(game: Game, { card, you }: Active): Controller {
  if (card.attachedTo === undefined) return 'horde';
  const host = game.state.zones.battlefield.find(({ since }) => since === card.attachedTo);
  return host ? controllerOf(host) : you === 'horde' ? 'team' : you;
}

export function isAbout(game: Game, watcher: Active, whose: Whose, who: Controller): boolean {
  return whose === 'host'
    ? isOnSide('you', hostOf(game, watcher), who, game.allied)
    : isOnSide(whose, watcher.you, who, game.allied);
}

type Watch = Extract<Trigger, { readonly group: Group }>;

/** Whether the right player is attacked or hit. */
function isAimed(game: Game, you: Controller, { on, at }: Watch, { card, controller, player }: Occurrence): boolean {
  if (on === 'attacks' && at === 'you' && card.walker !== undefined) return false;
  const attacked = controller === 'horde' ? (game.state.turn.defender ?? 'team') : 'horde';
  const victim = on === 'attacks' ? attacked : (player ?? attacked);
  if (at === 'host') return victim === 'horde';
  return isOnSide(at === 'opponents' ? at : 'you', you, victim, game.allied);
}

/** The spell that is being cast is not yet among the turn's. */
function isNth(game: Game, { nth, group }: Watch, { controller }: Occurrence): boolean {
  const earlier = game.state.turn.spells.filter((def) => matches(group.filter, PAPER, printedTraits(game.def(def))));
  return controller === 'horde' && earlier.length + 1 === nth;
}

/** With no `self`, as a source that is not the subject sees it. */
export function fits(
  game: Game,
  { you, ability }: Watcher,
  hushes: readonly Hush[],
  subject: Occurrence,
  self?: Permanent,
): boolean {
  const { trigger } = ability;
  if (!('group' in trigger) || !isOnSide(trigger.group.side, you, subject.controller, game.allied)) return false;
  // A spell that is reported by its colours, for the Horde's cards, says too little for any other watcher.
  if (
    trigger.on === 'cast' &&
    subject.card === PAPER &&
    !subject.passes &&
    (you !== 'horde' || !isToldByColor(trigger.group.filter))
  )
    return false;
  if (trigger.counter !== undefined && trigger.counter !== subject.counter) return false;
  if (!(subject.passes?.get(ability) ?? matches(trigger.group.filter, subject.card, subject.traits, { self })))
    return false;
  if (trigger.first && !subject.isFirst?.(ability)) return false;
  if (trigger.made && !subject.card.made) return false;
  if (subject.noncombat && !trigger.anyDamage) return false;
  if (trigger.aimer && !isOnSide(trigger.aimer.side, you, subject.player ?? 'horde', game.allied)) return false;
  if (trigger.aimer?.spellsOnly && !subject.bySpell) return false;
  if ((subject.died && trigger.unplayed) || (trigger.milled && !subject.milled)) return false;
  if (trigger.at && !isAimed(game, you, trigger, subject)) return false;
  if (trigger.nth !== undefined && !isNth(game, trigger, subject)) return false;
  return ability.static === true || !hushes.some((hush) => isCause(game, hush, subject));
}
