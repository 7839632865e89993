import type { Ability, AbilityOf, Step } from '../../model/ability.js';
import { controllerOf, type Player } from '../../model/controller.js';
import { LOYALTY, type Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import { abilityMatters } from '../../model/relevance.js';
import { verdictOn } from '../../model/verdict.js';
import { allEffects, hasTest, usesAmount } from '../../model/walk.js';
import { ON_PAPER } from '../board/cards.js';
import { stacksOf } from '../board/stacks.js';
import { ask, askNumber } from '../flow/ask.js';
import type { Game } from '../game.js';
import { playersCosts, withPaid } from '../spells/playing.js';
import { amountOf } from '../statics/amounts.js';
import { scopeOf, traitsOf } from '../statics/layers.js';
import { askAboutPaper, paperWatchers, watchedEvents } from '../triggers/paper.js';
import { aimed, droppedIfLate, takesTargets } from './aiming.js';
import type { Handlers } from './handler.js';
import { findCards, stacksMeant } from './naming.js';
import { actingSeat } from './seats.js';

export type Use = AbilityOf<'activated' | 'triggered' | 'unread'>;

/** The steps of the players' turn that the bot goes through. */
const SEEN_STEPS: readonly Step[] = ['upkeep', 'draw', 'end'];

/** Whether the bot would miss the trigger, with no button for that kind of event to set it off. */
function isUnseen({ trigger }: AbilityOf<'triggered'>, { attachedTo = ON_PAPER }: Permanent): boolean {
  if (trigger.on === 'step') return trigger.whose !== 'opponents' && !SEEN_STEPS.includes(trigger.step);
  if (!('group' in trigger)) return trigger.on === 'tempted';
  const { filter, side } = trigger.group;
  if (hasTest(filter, ({ is }) => is === 'told' || is === 'blocker' || is === 'blocked')) return true;
  if (hasTest(filter, ({ is }) => is === 'attached')) return attachedTo === ON_PAPER;
  if (side === 'opponents') return false;
  const itself = verdictOn(filter, [[]]) === false;
  return itself
    ? !['enters', 'dies', 'leaves', 'cast', 'buried', 'sacrificed'].includes(trigger.on)
    : ['blocked', 'damaged', 'buried'].includes(trigger.on);
}

function isLoyalty(ability: Ability): boolean {
  return ability.kind === 'activated' && ability.costs.some(({ pay }) => pay === 'loyalty');
}

/** The abilities of a player's permanent that they have to tell the bot of, in the card's order. */
export function usesOf(game: Game, card: Permanent): Use[] {
  return traitsOf(game, card).abilities.filter((ability): ability is Use => {
    if (ability.kind === 'triggered') return abilityMatters(ability) && isUnseen(ability, card);
    return (
      (ability.kind === 'activated' || ability.kind === 'unread') && (abilityMatters(ability) || isLoyalty(ability))
    );
  });
}

/** Of several abilities, only those that `fit` what was typed are asked about. */
function chosenUse(game: Game, card: Permanent, number: number | undefined, fit: (use: Use) => boolean): Use {
  const { name } = game.defOf(card);
  const listed = usesOf(game, card);
  // A trigger that the bot runs by itself may still be set off by hand.
  const abilities =
    listed.length > 0
      ? listed
      : traitsOf(game, card)
          .abilities.filter((each) => each.kind === 'triggered')
          .filter(abilityMatters);
  if (abilities.length === 0) throw new Objection({ why: 'no-use', card: name });
  const choices =
    number === undefined ? abilities.flatMap((each, index) => (fit(each) ? [String(index + 1)] : [])) : [];
  const [first = '1'] = choices;
  const asked =
    choices.length > 1 ? ask(game, { ask: 'ability', abilities, choices, default: first, source: card.def }) : first;
  const chosen = number ?? Number(asked);
  const ability = abilities[chosen - 1];
  if (!ability) throw new Objection({ why: 'no-such-ability', card: name, most: abilities.length });
  return ability;
}

function effectsOf(ability: Use): Effect[] {
  if (ability.kind === 'unread') return [{ do: 'assist', text: ability.text }];
  return [...(ability.kind === 'activated' ? playersCosts(ability.costs) : []), ...ability.effects];
}

/** What a trigger would have known: that it is about its own card or a paper one, and that the Horde is the other party. */
function asTriggered(context: Context, { trigger }: AbilityOf<'triggered'>, event: number | undefined): Context {
  if (!('group' in trigger)) return { ...context, player: context.you };
  const itself =
    hasTest(trigger.group.filter, ({ is }) => is === 'self') && verdictOn(trigger.group.filter, [[]]) === false;
  const bound = itself ? { cards: [context.self] } : { cards: [], unseen: true };
  return {
    ...context,
    objects: { trigger: bound },
    numbers: event === undefined ? undefined : { event },
    player: 'horde',
  };
}

function isUnread(ability: Use): boolean {
  return allEffects(effectsOf(ability)).some((effect) => effect.do === 'assist');
}

function isAffordable({ counters }: Permanent, ability: Use): boolean {
  const costs = ability.kind === 'activated' ? ability.costs : [];
  return costs.every(
    (cost) => cost.pay !== 'loyalty' || typeof cost.count !== 'number' || -cost.count <= (counters?.[LOYALTY] ?? 0),
  );
}

function requireLoyalty(game: Game, context: Context, { costs }: AbilityOf<'activated'>, times: number): void {
  const loyalty = context.self.counters?.[LOYALTY] ?? 0;
  const cost =
    -times *
    costs.reduce((sum, each) => sum + (each.pay === 'loyalty' ? amountOf(scopeOf(game, context), each.count) : 0), 0);
  if (cost > loyalty) throw new Objection({ why: 'low-loyalty', card: game.defOf(context.self).name, loyalty, cost });
}

/** Of several cards of one name, the player's own. */
function permanentFor(game: Game, typed: string, seat: number | undefined): Permanent {
  const all = stacksOf(game, 'stolen');
  const own = stacksMeant(all, typed.trim()).filter(({ card }) => card.controller === seat);
  return findCards(own.length > 0 ? own : all, typed, Infinity, 'stolen').stack.card;
}

function use(
  game: Game,
  { card: typed, ability: number, targets = [], x: given, count = 1, seat }: MoveOf<'use'>,
): void {
  if (count > LIMITS.reported) throw new Objection({ why: 'too-many', what: 'triggers', most: LIMITS.reported });
  const card = permanentFor(game, typed, seat);
  const you = card.controller === 'team' && seat !== undefined ? seat : controllerOf(card);
  const early: Context = { self: { ...card, x: given }, you };
  const fits = (each: Use): boolean =>
    isUnread(each) || takesTargets(game, early, effectsOf(each), targets, 'with some X');
  const ability = chosenUse(game, card, number, (each) => fits(each) && isAffordable(card, each));
  const effects = effectsOf(ability);
  if (!fits(ability)) aimed(game, early, effects, targets);
  const amount = ability.kind === 'triggered';
  const reads = usesAmount(effects, amount ? 'event' : 'x');
  if (given !== undefined && !reads && !isUnread(ability))
    throw new Objection({ why: 'takes-no-x', card: game.defOf(card).name });
  const x =
    given ??
    (reads ? askNumber(game, { ask: 'x', amount: amount || undefined }, [0, 1, 2, 3, 4, 5], 1, card.def) : undefined);
  const bare: Context = { self: { ...card, x: amount ? card.x : x }, you };
  const known =
    ability.kind === 'triggered'
      ? asTriggered(bare, ability, x)
      : withPaid(bare, ability.kind === 'activated' ? ability.costs : []);
  const context = aimed(game, known, effects, targets, isUnread(ability));
  if (ability.kind === 'activated') requireLoyalty(game, context, ability, count);
  if (isLoyalty(ability)) card.stale = undefined;
  game.emit({ type: 'used', def: card.def, ability, x, times: count });
  const condition = ability.kind === 'triggered' ? ability.condition : undefined;
  game.schedule([{ do: 'triggers', context, sources: [context.self], times: count, done: 0, effects, condition }]);
}

/** A teammate may press the button for another's watcher. */
function whoseEvent(game: Game, { event, watched, seat }: MoveOf<'ours'>): Player {
  const who = seat === undefined && game.allied ? 'team' : actingSeat(game, seat);
  const watchers = watchedEvents(game).find((each) => each.event === event)?.watchers ?? [];
  const sees = paperWatchers(game, event, who).some(({ you }) => you !== 'horde');
  const other = watchers[0]?.you;
  return watched && !sees && other !== undefined && other !== 'horde' ? other : who;
}

function ours(game: Game, move: MoveOf<'ours'>): void {
  const { event, count = 1, watched } = move;
  if (count > LIMITS.reported) throw new Objection({ why: 'too-many', what: 'triggers', most: LIMITS.reported });
  const what = move.what ?? (watched ? watchedEvents(game).find((each) => each.event === event)?.filter : undefined);
  const setOff = askAboutPaper(game, { event, count, what, who: whoseEvent(game, move) });
  const waiting = game.state.triggered.length;
  setOff();
  game.emit({ type: 'ours', event, count, noticed: game.state.triggered.length > waiting });
}

export const USING: Handlers<'use' | 'ours'> = {
  use: { run: droppedIfLate(use), playsOn: true },
  ours: { run: ours, playsOn: true, adds: true },
};
