import type { AbilityOf } from '../model/ability.js';
import type { CardDef, Keyword } from '../model/card.js';
import type { Context } from '../model/frame.js';
import { onlySelf } from '../model/selector.js';
import type { Permanent } from '../model/state.js';
import type { Game } from './game.js';
import { amountOf, holds, matches, type Scope } from './matching.js';
import { ringAnthems } from './ring.js';
import type { Boost } from './rules.js';
import { counterBoost, isPlain, ownTraits, type Traits } from './traits.js';

interface Anthem {
  readonly source: Permanent;
  readonly ability: AbilityOf<'anthem'>;
  readonly power: number;
  readonly toughness: number;
}

/** The static effects in force, and the traits worked out under them so far. */
export interface Board {
  readonly anthems: readonly Anthem[];
  readonly boosts: readonly Boost[];
  /** Whether any permanent may have an ability that is not printed on it. */
  readonly grantsAbilities: boolean;
  /** Plain copies of one card share an entry, so a thousand tokens cost what one does. */
  readonly traits: Map<number | Permanent, Traits>;
  /** Those entries that depend on nothing but `anthems` and `boosts`, which outlive a change that leaves both alone. */
  readonly steady: (Traits | undefined)[];
}

/** One step of a creature's sum. The first is its base size. */
export interface Reason {
  readonly from: string;
  readonly power: number;
  readonly toughness: number;
  readonly grant?: readonly Keyword[];
}

function lookAtPrinted(game: Game, card: Permanent): Traits {
  return ownTraits(game.defOf(card), card);
}

/** Types (layer 4) come before everything else. */
function lookAtOwn(game: Game, card: Permanent): Traits {
  const own = lookAtPrinted(game, card);
  const asleep = own.abilities.some(
    (ability) =>
      ability.kind === 'awake' && !holds({ game, context: { self: card }, look: lookAtPrinted }, ability.condition),
  );
  if (!asleep) return own;
  return {
    ...own,
    creature: false,
    types: own.types.filter((type) => type !== 'creature'),
    subtypes: [],
    power: 0,
    toughness: 0,
  };
}

function anthemOf(game: Game, source: Permanent, ability: AbilityOf<'anthem'>, it?: Permanent): Anthem[] {
  const scope: Scope = { game, context: { self: source, it: it && [it] }, look: lookAtOwn };
  if (!holds(scope, ability.condition)) return [];
  return [
    { source, ability, power: amountOf(scope, ability.power ?? 0), toughness: amountOf(scope, ability.toughness ?? 0) },
  ];
}

function isSameAnthem(one: Anthem, other: Anthem | undefined): boolean {
  const same = one.source === other?.source && one.ability === other.ability;
  return same && one.power === other.power && one.toughness === other.toughness && !one.ability.each;
}

function steadyUnder(old: Board | undefined, anthems: readonly Anthem[], boosts: readonly Boost[]): Board['steady'] {
  if (old?.anthems.length !== anthems.length || old.boosts.length !== boosts.length) return [];
  const sameBoosts = boosts.every(
    ({ power, toughness }, index) => power === old.boosts[index]?.power && toughness === old.boosts[index].toughness,
  );
  return sameBoosts && anthems.every((anthem, index) => isSameAnthem(anthem, old.anthems[index])) ? old.steady : [];
}

export function boardOf(game: Game): Board {
  if (game.board && !game.stale) return game.board;
  const { zones, effects } = game.state;
  game.looked += zones.battlefield.length / 2;
  const anthems: Anthem[] = [];
  let grantsAbilities = false;
  const gather = (sources: readonly Permanent[], missesHorde: 'you' | 'opponents'): void => {
    for (const source of sources) {
      if (source.blanked !== undefined) continue;
      for (const ability of game.defOf(source).abilities) {
        if (ability.kind === 'anthem' && ability.abilities) grantsAbilities = true;
        if (ability.kind !== 'anthem' || ability.group.side === missesHorde || onlySelf(ability.group.filter)) continue;
        anthems.push(...anthemOf(game, source, ability));
      }
    }
  };
  gather(zones.battlefield, 'opponents');
  gather(zones.command, 'opponents');
  gather(zones.stolen, 'you');
  for (const [source, ability] of ringAnthems(game)) anthems.push({ source, ability, power: 0, toughness: 0 });

  const boosts: Boost[] = [];
  for (const part of game.rules.having.boost) {
    const boost = part.boost?.(game);
    if (boost) boosts.push(boost);
  }
  for (const { kind, amount = 0 } of effects) {
    if (kind === 'shrink') boosts.push({ from: 'your lasting effect', power: -amount, toughness: -amount });
  }
  grantsAbilities ||= anthems.some(({ ability }) => ability.abilities);
  game.board = {
    anthems,
    boosts,
    grantsAbilities,
    traits: new Map(),
    steady: steadyUnder(game.board, anthems, boosts),
  };
  game.stale = false;
  return game.board;
}

function baseSize(game: Game, card: Permanent, own: Traits): Reason {
  if (card.shape) return { from: 'set', power: card.shape.power, toughness: card.shape.toughness };
  const { power = 0, toughness = 0 } = game.defOf(card);
  const size = own.abilities.find((ability) => ability.kind === 'size');
  if (!size) return { from: 'printed', power, toughness };
  const scope: Scope = { game, context: { self: card }, look: lookAtOwn };
  return {
    from: 'its own count',
    power: amountOf(scope, size.power ?? power),
    toughness: amountOf(scope, size.toughness ?? toughness),
  };
}

/** Abilities (layer 6) come before sizes (layer 7), so a boost to fliers sees flying that a lord granted. */
function derive(game: Game, card: Permanent): { readonly traits: Traits; readonly reasons: Reason[] } {
  const board = boardOf(game);
  const own = lookAtOwn(game, card);
  const anthems = [...board.anthems];
  game.looked += 2 * (5 + anthems.length);
  for (const ability of own.abilities) {
    if (ability.kind === 'anthem' && onlySelf(ability.group.filter)) anthems.push(...anthemOf(game, card, ability));
  }
  const applies = ({ source, ability }: Anthem, traits: Traits): boolean =>
    matches(ability.group.filter, card, traits, source.id);
  // Losing all abilities also takes away those granted by anything older than the loss.
  const lasts = ({ source }: Anthem): boolean => (source.since ?? 0) > (card.blanked ?? -1);
  const granting = anthems.filter(
    (anthem) => (anthem.ability.grant ?? anthem.ability.abilities) && lasts(anthem) && applies(anthem, own),
  );
  const able =
    granting.length === 0
      ? own
      : {
          ...own,
          keywords: [...new Set([...own.keywords, ...granting.flatMap(({ ability }) => ability.grant ?? [])])],
          abilities: [...own.abilities, ...granting.flatMap(({ ability }) => ability.abilities ?? [])],
        };
  if (!own.creature) return { traits: able, reasons: [] };

  const reasons: Reason[] = [baseSize(game, card, own), ...board.boosts];
  const counters = counterBoost(card);
  if (counters !== 0) reasons.push({ from: 'counters', power: counters, toughness: counters });
  if (card.pump) reasons.push({ from: 'until end of turn', ...card.pump });
  for (const anthem of anthems) {
    if (!applies(anthem, able)) continue;
    const { source, ability } = anthem;
    const { power, toughness } = ability.each ? (anthemOf(game, source, ability, card)[0] ?? anthem) : anthem;
    const grant = lasts(anthem) ? (ability.grant ?? []) : [];
    if (power || toughness || grant.length > 0)
      reasons.push({ from: game.defOf(source).name, power, toughness, grant });
  }
  let [power, toughness] = [0, 0];
  for (const reason of reasons) {
    power += reason.power;
    toughness += reason.toughness;
  }
  return {
    traits: able.power === power && able.toughness === toughness ? able : { ...able, power, toughness },
    reasons,
  };
}

function readsTheGame({ abilities }: CardDef): boolean {
  return abilities.some(
    (ability) =>
      ability.kind === 'size' ||
      ability.kind === 'awake' ||
      (ability.kind === 'anthem' && onlySelf(ability.group.filter)),
  );
}

/** The final traits of one of the Horde's permanents. */
export function traitsOf(game: Game, card: Permanent): Traits {
  const { traits, steady } = boardOf(game);
  const shared = isPlain(card) && !card.kicks && !card.x;
  const slot = card.def * 4 + (card.tapped ? 1 : 0) + (card.attacking ? 2 : 0);
  const known = shared ? (steady[slot] ?? traits.get(slot)) : traits.get(card);
  if (known) return known;
  const derived = derive(game, card).traits;
  if (shared && !readsTheGame(game.defOf(card))) steady[slot] = derived;
  else traits.set(shared ? slot : card, derived);
  return derived;
}

/** What a creature's power and toughness add up from. Empty for a non-creature. */
export function explain(game: Game, card: Permanent): Reason[] {
  return derive(game, card).reasons;
}

export function has(game: Game, card: Permanent, keyword: Keyword): boolean {
  return traitsOf(game, card).keywords.includes(keyword);
}

export function creaturesOf(game: Game): Permanent[] {
  return game.state.zones.battlefield.filter((card) => traitsOf(game, card).creature);
}

/** The scope of a resolving spell or ability, which sees final traits. */
export function scopeOf(game: Game, context: Context): Scope {
  return { game, context, look: traitsOf };
}
