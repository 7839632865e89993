import { transform } from './faces.js';
import type { Modification } from '../../model/alteration.js';
import { COLORS } from '../../model/card.js';
import { controllerOf } from '../../model/controller.js';
import { PLUS_ONE, type Effect, type EffectOf, type ObjectEffect } from '../../model/effect.js';
import type { Status } from '../../model/event.js';
import type { Context } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { UNNAMED, type Permanent } from '../../model/permanent.js';
import { JUST_NAMED } from '../../model/referents.js';
import { hasTest } from '../../model/walk.js';
import { leaveCombat, ON_PAPER } from '../board/cards.js';
import { stillInPlay } from '../board/memory.js';
import type { Dealer } from '../changes/change.js';
import { destroy } from '../changes/destruction.js';
import { moveCards, propose } from '../changes/propose.js';
import type { Game } from '../game.js';
import { scopeOf, traitsOf } from '../statics/layers.js';
import { withNumbersIn } from '../statics/limits.js';
import { boundTo, playerMeant } from '../statics/scope.js';
import { isWorthCounting } from './concern.js';
import {
  askHowMany,
  askingScope,
  bindPicked,
  damageSource,
  dealerOf,
  doing,
  instruct,
  keepAimed,
  numberOf,
  setResult,
  warnOfDamage,
} from './context.js';
import { deal } from './dealing.js';
import { askPaperDeaths, comesToNothing, exilesInstead, followRemoval, kills, seatsIn, spared } from './paper.js';
import { phaseOut } from './phasing.js';
import { askShares } from './shares.js';
import { type Found } from './candidates.js';
import { subjectsOf } from './subjects.js';

export type PlainEffect = Exclude<ObjectEffect, { do: 'reanimate' | 'cast' }>;

/** The effect with its amounts worked out, as they stand before it changes anything. It may ask. */
function withNumbers(game: Game, context: Context, effect: PlainEffect): PlainEffect {
  switch (effect.do) {
    case 'damage':
      return { ...effect, amount: numberOf(game, context, effect.amount) };
    case 'modify': {
      const { power, toughness } = effect;
      if (power === undefined && toughness === undefined) return effect;
      return {
        ...effect,
        power: numberOf(game, context, power ?? 0),
        toughness: numberOf(game, context, toughness ?? 0),
      };
    }
    case 'counters':
      return { ...effect, count: numberOf(game, context, effect.count) };
    default:
      return effect;
  }
}

function lasting({ self, you }: Context, until: Modification['until']): Pick<Modification, 'until' | 'by' | 'source'> {
  return {
    until,
    ...(until.startsWith('next-turn') && { by: you }),
    ...(until === 'source' && { source: self.since ?? 0 }),
  };
}

function modify(game: Game, context: Context, effect: EffectOf<'modify'>, { cards, times }: Found): void {
  const { do: _, what, as, until = 'turn', power = 0, toughness = 0, addColors, ...rest } = effect;
  if (addColors) {
    for (const card of cards) {
      const colors = COLORS.filter((color) => addColors.includes(color) || traitsOf(game, card).colors.includes(color));
      const { addColors: added, ...others } = effect;
      modify(game, context, { ...others, colors }, { zone: 'battlefield', cards: [card], times });
    }
    return;
  }
  const boost = { power: numberOf(game, context, power), toughness: numberOf(game, context, toughness) };
  if (cards.length === 0 || (!boost.power && !boost.toughness && Object.keys(rest).length === 0)) return;
  const made = { ...((effect.power ?? effect.toughness) !== undefined && boost), ...rest, ...lasting(context, until) };
  propose(game, { kind: 'modify', cards, effect: made, times, source: doing(context).source });
}

function exile(game: Game, context: Context, effect: EffectOf<'exile'>, { zone, cards, unseen }: Found): number {
  const holder = (effect.linked ?? effect.until) ? stillInPlay(game, context.self) : undefined;
  const { by, source } = doing(context);
  const gone = moveCards(game, cards, { by, source, from: zone, to: 'exile', cause: 'exile' });
  const paper = unseen && context.you === 'horde' ? [{ id: 0, def: UNNAMED, owner: 'team' } as const] : [];
  const held = [...gone.filter(({ made }) => !made), ...paper].map(({ id, def, owner }) => ({
    id,
    def,
    owner,
    until: effect.until,
  }));
  if (holder && held.length > 0) holder.exiled = [...(holder.exiled ?? []), ...held];
  return gone.length;
}

function attach(game: Game, context: Context, { cards: [to], unseen }: Found): void {
  const card = stillInPlay(game, context.self);
  if (card && to) propose(game, { kind: 'attach', card, to });
  if (!card || to || !unseen) return;
  card.attachedTo = ON_PAPER;
  game.touch();
}

const STATUSES = {
  tap: 'tap',
  untap: 'untap',
  freeze: 'freeze',
  'skip-untap': 'skip-untap',
  regenerate: 'shield',
  goad: 'goad',
} as const satisfies Record<string, Status>;

/** What was settled about some damage: its source, each card's share, and how many paper cards it hits. */
interface Hurt {
  readonly from?: Dealer;
  readonly shares?: readonly number[];
  readonly paper?: number;
}

/** Does an effect, whose amounts are numbers, to cards that have been found. Returns how many it took, or the damage dealt. */
export function act(game: Game, context: Context, effect: PlainEffect, found: Found, hurt: Hurt = {}): number {
  const { zone: from, cards, times } = found;
  const { by, source } = doing(context);
  if (effect.do === 'exile') return exile(game, context, effect, found);
  if (effect.do === 'bounce') return moveCards(game, cards, { by, source, from, to: 'hand', cause: 'bounce' }).length;
  if (effect.do === 'tuck')
    return moveCards(game, cards, { by, source, from, to: 'library', position: effect.position, cause: 'tuck' }).length;
  if (from !== 'battlefield') return 0;
  switch (effect.do) {
    case 'destroy': {
      // An Aura that is destroyed in place of one of them is not counted.
      const ids = new Set(cards.map(({ id }) => id));
      const gone = destroy(game, cards, { by, source, cause: 'destroy', noRegeneration: effect.noRegeneration });
      return gone.filter(({ id }) => ids.has(id)).length;
    }
    case 'sacrifice':
      return moveCards(game, cards, { by, source, from, to: 'graveyard', cause: 'sacrifice' }).length;
    case 'tap':
    case 'untap':
    case 'freeze':
    case 'skip-untap':
    case 'regenerate':
    case 'goad':
      if (cards.length > 0) propose(game, { kind: 'status', cards, status: STATUSES[effect.do], times, source });
      break;
    case 'phase-out':
      phaseOut(game, cards, source);
      break;
    case 'inherit':
      for (const [counter, count] of Object.entries(dealerOf(game, context).card.counters ?? {}))
        if (cards.length > 0) propose(game, { kind: 'counters', cards, counter, count, source });
      break;
    case 'withdraw':
      for (const card of cards) leaveCombat(card);
      game.touch();
      for (const name of new Set(cards.map((card) => game.defOf(card).name))) game.note(`${name} leaves combat.`);
      break;
    case 'transform':
      return transform(game, effect, cards);
    case 'attach':
      attach(game, context, found);
      break;
    case 'choose':
      break;
    case 'impose':
      if (cards.some((card) => card.controller === undefined))
        game.note(`${cards.length === 1 ? 'That creature' : 'Those creatures'} must ${effect.text}.`);
      break;
    case 'damage': {
      const amount = numberOf(game, context, effect.amount);
      const { from: dealer = dealerOf(game, context), shares, paper = 0 } = hurt;
      const blows = shares
        ? cards.map((card, index) => ({ from: dealer, to: [card], amount: shares[index] ?? 0 }))
        : [{ from: dealer, to: cards, amount, unseen: paper }];
      return deal(game, context, { kind: 'damage', blows, source });
    }
    case 'modify':
      modify(game, context, effect, found);
      break;
    case 'control': {
      const { until = 'forever' } = effect;
      if (cards.length === 0) break;
      if (until === 'forever') propose(game, { kind: 'control', cards, to: context.you, source });
      else
        propose(game, {
          kind: 'modify',
          cards,
          effect: { control: true, ...lasting(context, until), by: context.you },
          source,
        });
      break;
    }
    case 'counters': {
      const { counter } = effect;
      const count = numberOf(game, context, effect.count);
      const changed = count > 0 ? cards : cards.filter((card) => count < 0 && card.counters?.[counter]);
      if (changed.length > 0) propose(game, { kind: 'counters', cards: changed, counter, count, times, source });
      return changed.length;
    }
  }
  return cards.length;
}

/** Only its controller can sacrifice a permanent (CR 701.21a). */
function sacrificeable({ you }: Context, effect: PlainEffect, found: Found): Found {
  if (effect.do !== 'sacrifice' || effect.what.pick !== 'self') return found;
  const isIts = (card: Permanent): boolean => (controllerOf(card) === 'horde') === (you === 'horde');
  return { ...found, cards: found.cards.filter(isIts) };
}

/** Each target of divided damage takes at least 1 (CR 601.2d). */
function narrowed(game: Game, context: Context, effect: PlainEffect): PlainEffect {
  if (effect.do !== 'damage' || !effect.divided || effect.what.pick !== 'target') return effect;
  const most = context.you === 'horde' ? 1 : numberOf(game, context, effect.what.count ?? 1);
  return { ...effect, what: { ...effect.what, count: Math.min(most, numberOf(game, context, effect.amount)) } };
}

/** Keeps up the power that a player gave for their paper creature. */
function followPower(game: Game, context: Context, effect: PlainEffect): void {
  const it = boundTo(context);
  if (it.power === undefined) return;
  const more =
    effect.do === 'modify' ? effect.power : effect.do === 'counters' && effect.counter === PLUS_ONE ? effect.count : 0;
  context.objects = { ...context.objects, it: { ...it, power: it.power + numberOf(game, context, more ?? 0) } };
}

/** An instruction speaks of `it`, though the effect may fall on what was bound earlier. */
function aboutNamed(context: Context, what: ObjectEffect['what']): Context {
  if (what.pick !== 'it' || what.name === undefined) return context;
  return { ...context, objects: { ...context.objects, it: boundTo(context, what.name) } };
}

/** A sweep's dealer has not been named to the players, who are warned apart of what its damage does. They need it to find its blockers. */
function asTold(effect: PlainEffect): PlainEffect {
  if (effect.what.pick === 'it') return { ...effect, what: JUST_NAMED };
  return effect.do === 'damage' &&
    effect.dealer &&
    effect.what.pick === 'each' &&
    !hasTest(effect.what.group.filter, ({ is }) => is === 'blocker')
    ? { ...effect, dealer: undefined }
    : effect;
}

/** Returns false when a player's spell or ability is left with no target, so that nothing more of it happens. */
export function runObjectEffect(game: Game, context: Context, printed: PlainEffect, rest: readonly Effect[]): boolean {
  const numbered = withNumbersIn(askingScope(game, context), printed.what, !isHarmful(printed));
  const written = numbered === printed.what ? printed : { ...printed, what: numbered };
  // With its source gone, an exile that would end at once never begins (CR 610.3c).
  if (written.do === 'exile' && written.until && !stillInPlay(game, context.self)) {
    setResult(context, 0);
    return true;
  }
  const aimed = subjectsOf(game, context, narrowed(game, context, written), rest);
  const found =
    written.do === 'choose' ? aimed : spared(game, context, written, sacrificeable(context, written, aimed));
  const needed =
    context.you !== 'horde' && written.what.pick === 'target' && !written.what.optional && written.what.count !== 0;
  if (found.countered ?? (needed && found.cards.length === 0 && !found.unseen)) {
    const why = found.countered ? 'is countered by the ward' : 'has no target, and does nothing';
    if (context.named ?? found.countered) game.note(`${game.defOf(context.self).name} ${why}.`);
    return false;
  }
  const { unseen = false } = found;
  const { what } = written;
  const counts = unseen && 'counted' in written && written.counted === true && isWorthCounting(game, context, rest);
  const counted = counts ? askHowMany(game, context, written.do === 'destroy' ? 'destroy' : 'exile', written) : 0;
  const from = written.do === 'damage' ? damageSource(game, context, written) : undefined;
  const effect = withNumbers(game, context, written);
  const tells = unseen && !(context.you === 'horde' && comesToNothing(effect, rest));
  const isOne = what.pick === 'target' && (what.count ?? 1) === 1;
  const paper =
    tells && !isOne && from?.traits.keywords.includes('lifelink')
      ? askHowMany(game, context, 'damage')
      : Number(unseen && what.pick === 'target');
  const divides = effect.do === 'damage' && effect.divided && found.cards.length > 0;
  const shares = divides ? askShares(game, context, found.cards, numberOf(game, context, effect.amount)) : undefined;
  const deaths =
    tells && what.pick === 'each' && kills(effect) && !exilesInstead(rest)
      ? askPaperDeaths(game, context, { players: seatsIn(game, context, what.group) })
      : undefined;
  if (tells && !(effect.do === 'choose' && what.pick === 'each'))
    instruct(game, aboutNamed(context, what), asTold(effect));
  if ('group' in what) {
    bindPicked(context, found.cards, unseen, what);
    if (what.group.whose?.startsWith('target-') && context.you !== 'horde')
      context.player = playerMeant(scopeOf(game, context), what.group.whose);
    if (what.pick !== 'each') keepAimed(context, found.cards);
    const [first] = found.cards;
    if (what.pick !== 'each' && (first ?? unseen)) context.player = first ? controllerOf(first) : 'team';
  }
  if (unseen && what.pick === 'it' && what.name === undefined) followPower(game, context, effect);
  if (from && tells) warnOfDamage(game, from);
  deaths?.();
  if (tells) followRemoval(game, context, effect);
  // The players' count takes in those of theirs that the bot tracks.
  const tracked = counts ? found.cards.filter(({ controller }) => controller !== undefined).length : 0;
  setResult(context, Math.max(0, counted - tracked) + act(game, context, effect, found, { from, shares, paper }));
  return true;
}
