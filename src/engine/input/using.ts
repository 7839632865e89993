import type { Ability, AbilityOf } from '../../model/ability.js';
import { controllerOf, type Controller, type Player } from '../../model/controller.js';
import { LOYALTY, type Effect } from '../../model/effect.js';
import type { Context, Play } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import { UNNAMED, type Permanent } from '../../model/permanent.js';
import { abilityMatters, reachesHorde } from '../../model/relevance.js';
import type { Filter } from '../../model/selector.js';
import { allEffects, usesAmount } from '../../model/walk.js';
import { stacksOf } from '../board/stacks.js';
import { fireTapped } from '../changes/permanents.js';
import { ask, askNumber } from '../flow/ask.js';
import { closeResponses } from '../flow/checkpoints.js';
import type { Game } from '../game.js';
import { needs } from '../rules/queries.js';
import { playersCosts, withPaid } from '../spells/playing.js';
import { amountOf } from '../statics/amounts.js';
import { scopeOf, traitsOf } from '../statics/layers.js';
import { askAboutPaper, paperWatchers, watchedEvents } from '../triggers/paper.js';
import { asTriggered, isLoyalty, notePressed, usesOf, type Use } from '../triggers/uses.js';
import { aimed, droppedIfLate, takesTargets } from './aiming.js';
import { lifeForMana, requireLife } from './announcing.js';
import { answerSpell, spellAmong } from './answering.js';
import type { Handlers } from './handler.js';
import { findCards, stacksMeant } from './naming.js';
import { actingSeat } from './seats.js';

function takesItselfAway({ costs, effects }: AbilityOf<'activated'>): boolean {
  return allEffects([...playersCosts(costs), ...effects]).some(
    (effect) => 'what' in effect && effect.what.pick === 'self' && ['sacrifice', 'exile', 'bounce'].includes(effect.do),
  );
}

/** With no button, a card can still take itself off the table, or have a trigger set off by hand. */
function unlistedUses(abilities: readonly Ability[]): Use[] {
  const leaving = abilities.filter((each) => each.kind === 'activated').filter(takesItselfAway);
  return leaving.length > 0 ? leaving : abilities.filter((each) => each.kind === 'triggered').filter(abilityMatters);
}

/** Of several abilities, only those that `fit` what was typed are asked about. */
function chosenUse(game: Game, card: Permanent, number: number | undefined, fit: (use: Use) => boolean): Use {
  const { name } = game.defOf(card);
  const listed = usesOf(game, card);
  const abilities = listed.length > 0 ? listed : unlistedUses(traitsOf(game, card).abilities);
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

function isUnread(ability: Use): boolean {
  return allEffects(effectsOf(ability)).some((effect) => effect.do === 'assist' && !effect.own);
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

/** Paper cards may have added some, so it is not refused. */
function warnOfCounters(game: Game, context: Context, { costs }: AbilityOf<'activated'>, times: number): void {
  for (const cost of costs) {
    if (cost.pay !== 'counters' || context.self.since === undefined) continue;
    const had = context.self.counters?.[cost.counter] ?? 0;
    const spent = times * amountOf(scopeOf(game, context), cost.count);
    if (spent > had)
      game.warn(
        `That takes ${spent} of ${game.defOf(context.self).name}'s ${cost.counter} counters, and the bot knew of ${had}.`,
      );
  }
}

/** Of several cards of one name, the player's own. */
function permanentFor(game: Game, typed: string, seat: number | undefined): Permanent {
  const all = stacksOf(game, 'stolen');
  const own = stacksMeant(all, typed.trim()).filter(({ card }) => card.controller === seat);
  return findCards(own.length > 0 ? own : all, typed, Infinity, 'stolen').stack.card;
}

type Given = Pick<MoveOf<'use'>, 'targets' | 'x' | 'count'>;

function fits(game: Game, self: Permanent, you: Controller, ability: Use, { targets = [], x }: Given): boolean {
  const context = { self: { ...self, x }, you };
  return isUnread(ability) || takesTargets(game, context, effectsOf(ability), targets, 'with some X');
}

/** Where one mode is to be chosen, only those that can take the targets are open. Those that harm the Horde come first. */
function modesTaking(game: Game, context: Context, effects: readonly Effect[], targets: readonly string[]): Effect[] {
  return effects.map((effect) => {
    if (effect.do !== 'modes' || effect.count !== 1 || targets.length === 0) return effect;
    const open = effect.modes.filter((mode) => takesTargets(game, context, mode.effects, targets));
    const modes = open.toSorted((a, b) => Number(reachesHorde(b.effects)) - Number(reachesHorde(a.effects)));
    return modes.length > 0 ? { ...effect, modes } : effect;
  });
}

/** Uses one ability of a player's card, which may be in play or on paper. */
export function useAbility(game: Game, card: Permanent, you: Controller, ability: Use, given: Given): void {
  const { targets = [], count = 1 } = given;
  const written = modesTaking(game, { self: { ...card, x: given.x }, you }, effectsOf(ability), targets);
  if (!fits(game, card, you, ability, given)) aimed(game, { self: { ...card, x: given.x }, you }, written, targets);
  const amount = ability.kind === 'triggered';
  const reads = usesAmount(written, amount ? 'event' : 'x');
  if (given.x !== undefined && !reads && !isUnread(ability))
    throw new Objection({ why: 'takes-no-x', card: game.defOf(card).name });
  const x =
    given.x ??
    (reads ? askNumber(game, { ask: 'x', amount: amount || undefined }, [0, 1, 2, 3, 4, 5], 1, card.def) : undefined);
  const life = ability.kind === 'activated' ? lifeForMana(game, ability.mana, card.def, you) : 0;
  const effects = [...playersCosts(life > 0 ? [{ pay: 'life', count: life }] : []), ...written];
  const bare: Context = { self: { ...card, x: amount ? card.x : x }, you };
  const known =
    ability.kind === 'triggered'
      ? asTriggered(game, bare, ability, x)
      : withPaid(bare, ability.kind === 'activated' ? ability.costs : []);
  const { spell, others } = spellAmong(game, known, effects, targets, ability.kind !== 'activated');
  const context = aimed(game, known, effects, others, isUnread(ability));
  if (ability.kind === 'activated') {
    requireLoyalty(game, context, ability, count);
    requireLife(game, context, [...ability.costs, { pay: 'life', count: life }], count);
    warnOfCounters(game, context, ability, count);
  }
  notePressed(game, card, ability, count);
  if (isLoyalty(ability)) card.stale = undefined;
  if (spell) {
    answerSpell(game, { context, effects }, spell);
    return;
  }
  closeResponses(game.state);
  game.emit({ type: 'used', def: card.def, ability, x, times: count });
  const condition = ability.kind === 'triggered' ? ability.condition : undefined;
  game.schedule([{ do: 'triggers', context, sources: [context.self], times: count, done: 0, effects, condition }]);
  if (ability.kind === 'activated' && card.since !== undefined && ability.costs.some(({ pay }) => pay === 'tap'))
    fireTapped(game, new Array<Permanent>(count).fill(card));
}

function use(game: Game, move: MoveOf<'use'>): void {
  const { count = 1, seat } = move;
  if (count > LIMITS.reported) throw new Objection({ why: 'too-many', what: 'triggers', most: LIMITS.reported });
  const card = permanentFor(game, move.card, seat);
  const you = card.controller === 'team' && seat !== undefined ? seat : controllerOf(card);
  const isOpen = (each: Use): boolean => fits(game, card, you, each, move) && isAffordable(card, each);
  useAbility(game, card, you, chosenUse(game, card, move.ability, isOpen), move);
}

/** A teammate may press the button for another's watcher. */
function whoseEvent(game: Game, { event, watched, seat }: MoveOf<'ours'>): Player {
  const who = seat === undefined && game.allied ? 'team' : actingSeat(game, seat);
  const watchers = watchedEvents(game).find((each) => each.event === event)?.watchers ?? [];
  const sees = paperWatchers(game, event, who).some(({ you }) => you !== 'horde');
  const other = watchers[0]?.you;
  return watched && !sees && other !== undefined && other !== 'horde' ? other : who;
}

function leastPower(filter: Filter): number {
  if (filter.is === 'stat' && filter.stat === 'power') return filter.min ?? 0;
  if (filter.is === 'all') return Math.max(0, ...filter.filters.map(leastPower));
  return filter.is === 'any' ? Math.min(...filter.filters.map(leastPower)) : 0;
}

function ours(game: Game, move: MoveOf<'ours'>): void {
  const { event, count = 1, watched } = move;
  if (count > LIMITS.reported) throw new Objection({ why: 'too-many', what: 'triggers', most: LIMITS.reported });
  const what = move.what ?? (watched ? watchedEvents(game).find((each) => each.event === event)?.filter : undefined);
  const setOff = askAboutPaper(game, { event, count, what, who: whoseEvent(game, move) });
  const waiting = game.state.triggered.length;
  setOff();
  const power = event === 'entered' && move.what ? leastPower(move.what) : 0;
  const counts = power > 0 && needs(game, 'arrivals');
  game.emit({ type: 'ours', event, count, noticed: counts || game.state.triggered.length > waiting });
  if (counts) game.emit({ type: 'arrived', def: UNNAMED, count, power });
}

/** An ability that answers a spell, once the game is at that spell. */
export function useInResponse(game: Game, { context, effects }: Play): void {
  const ability = { kind: 'activated', mana: '', costs: [], effects } as const;
  game.emit({ type: 'used', def: context.self.def, ability, x: context.self.x, times: 1 });
  game.schedule([{ do: 'trigger', context, effects }]);
}

/** `use` closes the way back itself, unless it counters a spell. */
export const USING: Handlers<'use' | 'ours'> = {
  use: { run: droppedIfLate(use), playsOn: true, keepsResponses: true },
  ours: { run: ours, playsOn: true, adds: true },
};
