import type { Ability } from '../../model/ability.js';
import type { Alteration } from '../../model/alteration.js';
import { MINUS_ONE, PLUS_ONE, type Effect, type ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHandicap, isHarmful } from '../../model/harm.js';
import type { Permanent } from '../../model/permanent.js';
import type { Amount, Condition } from '../../model/selector.js';
import { blinkOf, goesByIt, readsIt, usesIn, type Blink } from '../../model/uses.js';
import { allEffects, hasTest, piecesOf } from '../../model/walk.js';
import { isSummoningSick } from '../combat/forecast.js';
import { isKeptHome } from '../combat/hindrances.js';
import type { Game } from '../game.js';
import { amountOf } from '../statics/amounts.js';
import { boardOf } from '../statics/board.js';
import { mayHold } from '../statics/conditions.js';
import { explain, has, lethalTo, scopeOf, traitsIn, traitsOf } from '../statics/layers.js';
import { matches } from '../statics/matching.js';
import { boundTo, type Scope } from '../statics/scope.js';
import { counterBoost, type Traits } from '../statics/traits.js';

/* What an effect is worth to one of the Horde's own cards. Gains are all alike, so that the rule set picks among them. */

const GAIN = 1;
const NOTHING = 0;
const LOSS = -1;
export const DEATH = -1_000;

export type Judge = (card: Permanent) => number;

/** Any loss outweighs the gains. */
function together(worths: readonly number[]): number {
  const worst = Math.min(NOTHING, ...worths);
  return worst < NOTHING ? worst : Math.max(NOTHING, ...worths);
}

/** The scope in which the card has been picked. */
function having(game: Game, context: Context, card: Permanent): Scope {
  return scopeOf(game, { ...context, objects: { ...context.objects, it: { cards: [card] } } });
}

/** An amount that is the same for every card cannot tell them apart, and may not be known yet, so only its sign counts. */
function sizeOf(scope: Scope, amount: Amount = 0): number {
  if (typeof amount === 'number') return amount;
  const varies = readsIt({ amount }) || piecesOf({ amount }).filters.some(({ is }) => is === 'kin');
  if (varies) return amountOf(scope, amount);
  return amount.of === 'times' ? Math.sign(amount.factor) : 1;
}

function isAboutToAttack(game: Game, card: Permanent): boolean {
  if (card.attacking) return game.state.agenda.some((frame) => frame.do === 'blocks');
  const ready = traitsOf(game, card).creature && !card.tapped && !has(game, card, 'defender');
  return ready && !isSummoningSick(game, card) && game.state.agenda.some((frame) => frame.do === 'attack');
}

function freesDefender(ability: Ability): boolean {
  return ability.kind === 'continuous' && ability.grant?.includes('attacks despite defender') === true;
}

/** Whether it is a creature that will be in no combat, however big it is. */
function isBenched(game: Game, card: Permanent): boolean {
  const { creature, abilities } = traitsOf(game, card);
  if (game.rules.blocking !== 'never' || !creature || !isKeptHome(game, card)) return false;
  // A boost may be what lets it attack.
  return (
    !abilities.some(freesDefender) &&
    !boardOf(game).statics.some(({ alteration }) => alteration.grant?.includes('attacks despite defender'))
  );
}

function ofHurt(game: Game, card: Permanent, amount: number): number {
  return traitsOf(game, card).creature && amount > 0 && amount >= lethalTo(game, card) ? DEATH : NOTHING;
}

function ofBase(game: Game, card: Permanent, { power, toughness }: NonNullable<Alteration['base']>): number {
  const [now] = explain(game, card);
  return now ? Math.min(GAIN, power - now.power || Math.sign(toughness - now.toughness)) : GAIN;
}

function ofChange(scope: Scope, card: Permanent, change: Alteration): number {
  const { game } = scope;
  const { base, grant = [], abilities = [], addTypes = [] } = change;
  const { keywords, types } = traitsOf(game, card);
  const toughness = sizeOf(scope, change.toughness);
  const arms =
    sizeOf(scope, change.power) > 0 ||
    toughness > 0 ||
    grant.some((keyword) => !keywords.includes(keyword) && !isHandicap({ grant: [keyword] }));
  const adds =
    (arms && (grant.includes('attacks despite defender') || !isBenched(game, card))) ||
    abilities.length > 0 ||
    (addTypes.includes('creature') && !types.includes('creature'));
  return together([
    base ? ofBase(game, card, base) : NOTHING,
    ofHurt(game, card, -toughness),
    isHandicap({ abilities }) ? LOSS : NOTHING,
    adds ? GAIN : NOTHING,
  ]);
}

function ofEffect(scope: Scope, card: Permanent, effect: ObjectEffect): number {
  const { game } = scope;
  switch (effect.do) {
    case 'modify':
      return ofChange(scope, card, effect);
    case 'counters': {
      const count = sizeOf(scope, effect.count);
      if (isHarmful(effect)) return effect.counter === MINUS_ONE ? ofHurt(game, card, count) : NOTHING;
      // Counters stay, so they are wasted only on one that is at home for good.
      if (effect.counter === PLUS_ONE && has(game, card, 'defender') && isBenched(game, card)) return NOTHING;
      return count === 0 || traitsOf(game, card).keywords.some((each) => each === effect.counter) ? NOTHING : GAIN;
    }
    case 'damage':
      return has(game, card, 'indestructible') ? NOTHING : ofHurt(game, card, sizeOf(scope, effect.amount));
    case 'untap':
      return card.tapped ? GAIN : NOTHING;
    case 'tap':
      return isAboutToAttack(game, card) ? LOSS : NOTHING;
    case 'phase-out':
      return LOSS;
    case 'bounce':
      return 'group' in effect.what || card.made ? LOSS : NOTHING;
    case 'choose':
      return NOTHING;
    default:
      return isHarmful(effect) ? NOTHING : GAIN;
  }
}

export function ofBlink(game: Game, card: Permanent, { back, waits, shelters }: Blink): number {
  if (card.made) return DEATH;
  const { creature, abilities } = traitsOf(game, card);
  if (shelters) return creature ? GAIN : NOTHING;
  const late = waits || back.tapped === true || card.attacking === true;
  const misses = isAboutToAttack(game, card) && (late || isSummoningSick(game, { ...card, sick: true, hasty: false }));
  const wears = game.state.zones.battlefield.some(({ attachedTo }) => attachedTo === card.since);
  if (misses || wears || counterBoost(card) > 0) return LOSS;
  const enters = abilities.some(
    (each) =>
      each.kind === 'triggered' &&
      each.trigger.on === 'enters' &&
      hasTest(each.trigger.group.filter, ({ is }) => is === 'self'),
  );
  return enters || counterBoost(card) < 0 || (creature && back.counters) ? GAIN : NOTHING;
}

/** Whether the test is about the bearer, which fails it. */
function fails(scope: Scope, condition: Condition | undefined): boolean {
  const { amounts, conditions } = piecesOf({ condition });
  const about = [...amounts, ...conditions].some((each) => 'subject' in each && each.subject !== 'self');
  return about && !mayHold(scope, condition);
}

const ABOUT_CASTING: readonly Ability['kind'][] = [
  'enchant',
  'inert',
  'alternative',
  'kicker',
  'additional-cost',
  'graveyard-cast',
];

function ofWorn(scope: Scope, card: Permanent, ability: Ability): number {
  const { game, context } = scope;
  const isBearer = (test: { readonly is: string }): boolean => test.is === 'attached';
  if (ABOUT_CASTING.includes(ability.kind)) return NOTHING;
  if (ability.kind === 'continuous' && hasTest(ability.group.filter, isBearer)) {
    const fits = matches(ability.group.filter, card, traitsOf(game, card), { self: context.self });
    return fits && !fails(scope, ability.condition) ? ofChange(scope, card, ability) : NOTHING;
  }
  if (ability.kind !== 'triggered') return GAIN;
  if (ability.trigger.on !== 'enters') return fails(scope, ability.condition) ? NOTHING : GAIN;
  // What it does as it enters is no reason for one bearer over another, unless it is done to the bearer.
  if (!piecesOf({ abilities: [ability] }).filters.some((filter) => hasTest(filter, isBearer))) return NOTHING;
  const blows = ability.effects.flatMap((each) =>
    each.do === 'damage' && 'group' in each.what && isBearer(each.what.group.filter) ? [each] : [],
  );
  return together([GAIN, ...blows.map((each) => ofEffect(scope, card, each))]);
}

/** Like permanents share their traits, and are judged once. */
function asBearer(game: Game, context: Context): Judge {
  const { abilities } = game.defOf(context.self);
  const frees = abilities.some(freesDefender);
  const known = new Map<Traits, number>();
  return (card) => {
    const traits = traitsOf(game, card);
    const scope = having(game, { ...context, self: { ...context.self, attachedTo: card.since } }, card);
    const worn = (): number => together(abilities.map((ability) => ofWorn(scope, card, ability)));
    if (isBenched(game, card)) return frees ? worn() : Math.min(NOTHING, worn());
    const worth = known.get(traits) ?? worn();
    known.set(traits, worth);
    return worth;
  };
}

/** The ids of its permanents that waiting work will take away this turn: a finished Saga, or a token made for one attack. */
function leavingSoon({ state }: Game): Set<number> {
  const soon = state.delayed.flatMap(({ at, frame }) => (at === 'end-of-combat' || at === 'end' ? [frame] : []));
  const cards = [...state.agenda, ...state.triggered, ...soon].flatMap((frame) => {
    const [first] = frame.do === 'trigger' && !frame.condition ? frame.effects : [];
    if (frame.do !== 'trigger' || (first?.do !== 'sacrifice' && first?.do !== 'exile')) return [];
    if (first.what.pick === 'self') return [frame.context.self];
    return first.what.pick === 'it' ? boundTo(frame.context, first.what.name).cards : [];
  });
  return new Set(cards.map(({ id }) => id));
}

/** Whether it is a spell, or an Aura that has entered without being cast. */
function seeksBearer(game: Game, self: Permanent): boolean {
  if (self.since === undefined) return true;
  const isWorn = game.state.zones.battlefield.some(({ since }) => since === self.attachedTo);
  return !isWorn && game.defOf(self).subtypes.includes('Aura');
}

/** Judges its permanents by the effect, and by all that the `rest` of the ability does to the one that is picked. */
export function judgeOfPermanents(game: Game, context: Context, effect: ObjectEffect, rest: readonly Effect[]): Judge {
  if (effect.do === 'attach' && seeksBearer(game, context.self)) return asBearer(game, context);
  const blink = blinkOf(effect, rest);
  if (blink) return (card) => ofBlink(game, card, blink);
  const { uses, others } = usesIn(rest);
  const besides = !isHarmful(effect) && goesByIt(others) ? GAIN : NOTHING;
  const leaving = effect.do === 'counters' && !isHarmful(effect) ? leavingSoon(game) : undefined;
  return (card) => {
    const scope = having(game, context, card);
    const worth = together([besides, ...[effect, ...uses].map((each) => ofEffect(scope, card, each))]);
    return leaving?.has(card.id) ? Math.min(NOTHING, worth) : worth;
  };
}

/** Judges cards that it is to exile from its graveyard. Those that the `rest` could bring back are a loss, by their power. */
export function judgeOfDead(game: Game, rest: readonly Effect[]): Judge {
  const wanted = allEffects(rest).flatMap((each) =>
    'what' in each && 'group' in each.what && each.what.group.zone && !isHarmful(each) ? [each.what.group.filter] : [],
  );
  return (card) => {
    const traits = traitsIn(game, card, 'graveyard');
    return wanted.some((filter) => matches(filter, card, traits)) ? LOSS - Math.max(0, traits.power) : NOTHING;
  };
}
