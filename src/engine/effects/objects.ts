import { COLOR_NAMES } from '../../model/card.js';
import { isHarmful, sidesOf, type ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Subject } from '../../model/selector.js';
import type { Permanent, Zone } from '../../model/state.js';
import { choose } from '../choose.js';
import { destroy } from '../destruction.js';
import type { Game } from '../game.js';
import { scopeOf, traitsOf } from '../layers.js';
import { amountOf, membersOf, stillInPlay, type Scope } from '../matching.js';
import { alter, damageCreatures, unshielded } from '../permanents.js';
import { moveCards } from '../propose.js';
import { sample } from '../random.js';
import type { Purpose } from '../rules.js';
import { askHowMany, instruct } from './players.js';
import { gainForLifelink, sourceHas, warnOfDamage } from './source.js';
import { doubtWalkers } from './walkers.js';

interface Found {
  readonly zone: Zone;
  readonly cards: Permanent[];
}

function purposeOf(effect: ObjectEffect, zone: Zone): Purpose {
  if (zone === 'graveyard') return 'recover';
  if (isHarmful(effect)) return 'sacrifice';
  return effect.do === 'counters' ? 'counters' : 'help';
}

/** An ability follows its card to the graveyard, so that "return it" works after it has died. */
function stillThere(game: Game, seen: readonly Permanent[], inPlay = false): Found {
  const live = seen.flatMap((card) => stillInPlay(game, card) ?? []);
  if (live.length > 0 || inPlay) return { zone: 'battlefield', cards: live };
  const ids = new Set(seen.map(({ id }) => id));
  return { zone: 'graveyard', cards: game.state.zones.graveyard.filter(({ id }) => ids.has(id)) };
}

/** Protection keeps off the damage and the aim of the Horde's own cards too. */
function isProtected(game: Game, card: Permanent, { self }: Context): boolean {
  const guards = traitsOf(game, card).keywords.filter((keyword) => keyword.startsWith('protection from '));
  if (guards.length === 0) return false;
  const { colors, types, subtypes } = game.defOf(self);
  const qualities = [
    'everything',
    ...colors.flatMap((color) => [COLOR_NAMES[color], 'all colors', 'each color']),
    ['colorless', 'monocolored'][colors.length] ?? 'multicolored',
    ...[...types, ...subtypes].map((kind) => `${kind.toLowerCase().replace(/ry$/, 'rie').replace(/lf$/, 'lve')}s`),
  ];
  return qualities.some((quality) => guards.includes(`protection from ${quality}`));
}

/** The Horde's own cards that the effect could act on, before any choice among them. */
export function candidatesOf(game: Game, context: Context, what: Subject): Found {
  if (!('group' in what))
    return stillThere(game, what.pick === 'self' ? [context.self] : (context.it ?? []), what.inPlay);
  const members = membersOf(scopeOf(game, context), what.group);
  if (what.group.zone) return { zone: what.group.zone, cards: members };
  const targetable =
    what.pick === 'target'
      ? members.filter((card) => !traitsOf(game, card).keywords.includes('shroud') && !isProtected(game, card, context))
      : members;
  return { zone: 'battlefield', cards: unshielded(game, targetable) };
}

export function subjectsOf(game: Game, context: Context, effect: ObjectEffect): Found {
  const { what } = effect;
  if (!sidesOf(effect).yours) return { zone: 'battlefield', cards: [] };
  const { zone, cards } = candidatesOf(game, context, what);
  if (what.pick !== 'target' && what.pick !== 'one') return { zone, cards };
  if (what.random) return { zone, cards: sample(game, cards, what.count ?? 1) };
  return { zone, cards: choose(game, cards, what.count ?? 1, purposeOf(effect, zone)) };
}

/** The effect with its amounts worked out, as they stand before it changes anything. */
function withNumbers(scope: Scope, effect: Exclude<ObjectEffect, { do: 'reanimate' }>): typeof effect {
  switch (effect.do) {
    case 'damage':
      return { ...effect, amount: amountOf(scope, effect.amount) };
    case 'pump':
      return { ...effect, power: amountOf(scope, effect.power), toughness: amountOf(scope, effect.toughness) };
    case 'counters':
      return { ...effect, count: amountOf(scope, effect.count) };
    default:
      return effect;
  }
}

function act(
  game: Game,
  context: Context,
  effect: Exclude<ObjectEffect, { do: 'reanimate' }>,
  { zone, cards }: Found,
): number {
  const scope = scopeOf(game, context);
  const source = context.self.def;
  if (effect.do === 'exile' || effect.do === 'bounce') {
    return moveCards(game, cards, {
      from: zone,
      to: effect.do === 'exile' ? 'exile' : 'hand',
      cause: effect.do,
      by: 'horde',
      source,
    }).length;
  }
  if (effect.do === 'tuck') {
    return moveCards(game, cards, {
      from: zone,
      to: 'library',
      position: effect.position,
      cause: 'tuck',
      by: 'horde',
      source,
    }).length;
  }
  if (zone !== 'battlefield') return 0;
  switch (effect.do) {
    case 'destroy':
      return destroy(game, cards, { cause: 'destroy', by: 'horde', noRegeneration: effect.noRegeneration, source })
        .length;
    case 'sacrifice':
      return moveCards(game, cards, { from: zone, to: 'graveyard', cause: 'sacrifice', by: 'horde', source }).length;
    case 'tap':
    case 'untap':
    case 'freeze':
      alter(game, cards, { kind: effect.do }, source);
      break;
    case 'impose':
      break;
    case 'regenerate':
      alter(game, cards, { kind: 'shield' }, source);
      break;
    case 'damage': {
      const amount = Math.max(0, amountOf(scope, effect.amount));
      const infect = sourceHas(game, context, 'infect') || sourceHas(game, context, 'wither');
      const hurt = damageCreatures(
        game,
        cards.filter((card) => !isProtected(game, card, context)),
        amount,
        { source, infect },
      );
      gainForLifelink(game, context, amount * hurt.length);
      if (sourceHas(game, context, 'deathtouch')) destroy(game, hurt, { cause: 'damage', by: 'horde', source });
      break;
    }
    case 'pump': {
      const [power, toughness] = [amountOf(scope, effect.power), amountOf(scope, effect.toughness)];
      if (power || toughness || effect.grant)
        alter(game, cards, { kind: 'pump', power, toughness, grant: effect.grant ?? [] }, source);
      break;
    }
    case 'counters': {
      const count = amountOf(scope, effect.count);
      const changed = count > 0 ? cards : cards.filter((card) => count < 0 && card.counters?.[effect.counter]);
      alter(game, changed, { kind: 'counters', counter: effect.counter, count }, source);
      return changed.length;
    }
  }
  return cards.length;
}

const REMOVALS: readonly ObjectEffect['do'][] = ['destroy', 'exile', 'bounce', 'sacrifice', 'tuck', 'damage'];

export function runObjectEffect(
  game: Game,
  context: Context,
  written: Exclude<ObjectEffect, { do: 'reanimate' }>,
): void {
  const { theirs } = sidesOf(written);
  const found = subjectsOf(game, context, written);
  const counted =
    theirs && written.do === 'destroy' && written.counted ? askHowMany(game, context, 'of yours were destroyed') : 0;
  const drained = theirs && written.do === 'damage' && sourceHas(game, context, 'lifelink');
  const hurt = drained ? askHowMany(game, context, 'of yours does it damage') : 0;
  const effect = withNumbers(scopeOf(game, context), written);
  const seen = found.cards.map((card) => ({ ...card }));
  if (theirs) instruct(game, context, effect);
  if (theirs && effect.do === 'damage') {
    warnOfDamage(game, context);
    if (hurt > 0) gainForLifelink(game, context, hurt * amountOf(scopeOf(game, context), effect.amount));
  }
  if (theirs && REMOVALS.includes(effect.do) && 'group' in effect.what && !effect.what.group.zone)
    doubtWalkers(game, effect.what.group.filter);
  context.result = counted + act(game, context, effect, found);
  if ('group' in effect.what) context.it = seen;
}
