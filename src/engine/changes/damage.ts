import type { Controller } from '../../model/controller.js';
import type { Tally } from '../../model/event.js';
import { LOYALTY, MINUS_ONE, SHIELD } from '../../model/effect.js';
import { bounded } from '../../model/limits.js';
import { UNNAMED, type Permanent } from '../../model/permanent.js';
import { PAPER } from '../board/cards.js';
import { isSketched } from '../board/places.js';
import { groupedBy } from '../board/tally.js';
import type { Game } from '../game.js';
import { watchersOf } from '../statics/active.js';
import { traitsOf } from '../statics/layers.js';
import { isProtected } from '../statics/matching.js';
import { fire, fireFor, see, type Occurrence } from '../triggers/fire.js';
import type { Blow, Change, ChangeOf, Dealer, Outcome } from './change.js';
import { changed, isWalkerOfTheirs, withCounters } from './permanents.js';
import { damageInstead, damageRules, isDamageUnder, sayCounted, sayPrevented } from './damage-rules.js';

/** Damage to one player or permanent, once prevention and doubling have had their say. */
interface Landed<T> {
  readonly blow: Blow;
  readonly to: T;
  readonly amount: number;
}

interface Landing {
  readonly players: Landed<Controller>[];
  readonly permanents: Landed<Permanent>[];
  /** Those that it was kept from. */
  readonly spared: Permanent[];
  /** The counters that shields cost, even against damage that cannot be prevented (CR 615.12). */
  readonly worn: { readonly card: Permanent; readonly counter: string }[];
  /** What each source dealt in all. */
  readonly dealt: Map<Permanent, { readonly from: Dealer; amount: number }>;
}

function land(game: Game, { blows, combat = false }: ChangeOf<'damage'>): Landing {
  const landing: Landing = { players: [], permanents: [], spared: [], worn: [], dealt: new Map() };
  for (const blow of blows) {
    const { from, to, players = 1, unseen = 0 } = blow;
    if (blow.amount <= 0) continue;
    const dealt = landing.dealt.get(from.card) ?? { from, amount: 0 };
    landing.dealt.set(from.card, dealt);
    if (unseen > 0) dealt.amount += unseen * damageInstead(blow.amount, damageRules(game, from, PAPER, combat));
    const victim = typeof to === 'object' ? to[0] : to;
    if (victim !== undefined) sayCounted(game, from, victim, blow.amount);
    if (typeof to !== 'object') {
      const rules = damageRules(game, from, to, combat);
      const amount = damageInstead(blow.amount, rules) * players;
      if (amount === 0) sayPrevented(game, rules);
      else landing.players.push({ blow, to, amount });
      dealt.amount += amount;
      continue;
    }
    for (const card of to) {
      const traits = traitsOf(game, card);
      if (!traits.creature && card.counters?.[LOYALTY] === undefined) continue;
      const rules = damageRules(game, from, card, combat);
      const unstoppable = isDamageUnder(game, 'unpreventable', from, combat);
      const guarded = !unstoppable && !isSketched(game, from.card) && isProtected(traits, from);
      // CR 122.1c
      const shielded = !guarded && card.counters?.[SHIELD] !== undefined;
      const amount = guarded || (shielded && !unstoppable) ? 0 : damageInstead(blow.amount, rules);
      const tried = unstoppable ? damageRules(game, from, card, combat, true) : rules;
      const counter = shielded ? SHIELD : tried.find(({ ability }) => ability.removes)?.ability.removes;
      if (counter !== undefined && (amount === 0 || unstoppable)) landing.worn.push({ card, counter });
      if (amount > 0) landing.permanents.push({ blow, to: card, amount });
      else landing.spared.push(card);
      dealt.amount += amount;
    }
  }
  return landing;
}

function hasInfect({ blow }: Landed<unknown>): boolean {
  return blow.from.traits.keywords.includes('infect');
}

function dealersIn(landed: Landing['players']): Tally[] {
  return [...groupedBy(landed, ({ blow }) => blow.from.card.def)].map(([def, all]) => ({
    def,
    count: all.reduce((sum, { amount }) => sum + amount, 0),
  }));
}

type Perform = (game: Game, change: Change) => Outcome;

function hurtPlayers(game: Game, change: ChangeOf<'damage'>, landed: Landing['players'], perform: Perform): void {
  const { times = 1, source, combat } = change;
  const cause = combat ? 'combat' : 'effect';
  for (const [who, all] of groupedBy(landed, ({ to }) => to)) {
    for (const infect of [false, true]) {
      const some = all.filter((each) => hasInfect(each) === infect);
      const amount = some.reduce((sum, each) => sum + each.amount, 0);
      if (amount === 0) continue;
      const theirs = some.filter(({ blow }) => blow.from.you !== 'horde').length;
      if (who === 'horde' && theirs > 0)
        game.emit({
          type: 'horde-damaged',
          amount: amount * times,
          sources: change.sources ?? theirs * times,
          infect,
          source: source !== undefined && source < UNNAMED ? source : undefined,
        });
      const dealers = combat && who !== 'horde' ? dealersIn(some) : undefined;
      if (!infect || (who === 'horde' && theirs > 0 && game.rules.damage.infect))
        perform(game, { kind: 'life', who, change: -amount, cause, damage: true, times, source, dealers });
      else if (who !== 'horde')
        perform(game, { kind: 'poison', who, change: amount, cause, damage: true, times, source, dealers });
      else if (theirs > 0) game.warn('Infect damage is not life lost, so here it costs the Horde nothing.');
    }
  }
}

function hurtWalkers(game: Game, landed: Landing['permanents']): void {
  for (const [card, all] of groupedBy(landed, ({ to }) => to)) {
    const damage = all.reduce((sum, { amount }) => sum + amount, 0);
    card.counters = withCounters(card.counters, LOYALTY, -damage);
    game.touch();
    game.emit({ type: 'walker', name: game.defOf(card).name, loyalty: card.counters?.[LOYALTY] ?? 0, damage });
  }
}

function hurtCreatures(
  game: Game,
  { source }: ChangeOf<'damage'>,
  landed: Landing['permanents'],
  perform: Perform,
): void {
  for (const [blow, all] of groupedBy(landed, (each) => each.blow)) {
    const withers = isDamageUnder(game, 'withering', blow.from, true);
    if (blow.unmarked && !withers) continue;
    const { keywords } = blow.from.traits;
    for (const [amount, alike] of groupedBy(all, (each) => each.amount)) {
      const cards = alike.map(({ to }) => to);
      if (keywords.includes('deathtouch')) for (const card of cards) card.deathtouched = true;
      if (withers || keywords.includes('infect') || keywords.includes('wither')) {
        perform(game, { kind: 'counters', cards, counter: MINUS_ONE, count: amount, source });
        continue;
      }
      for (const card of cards) card.damage = bounded((card.damage ?? 0) + amount);
      changed(game, cards, { kind: 'damage', amount }, source);
    }
  }
}

/** Each source with lifelink is a gain of its own (CR 702.15e). */
function gainForLifelink(game: Game, { times = 1 }: ChangeOf<'damage'>, { dealt }: Landing, perform: Perform): void {
  const linked = [...dealt.values()].filter(
    ({ from, amount }) => amount > 0 && from.traits.keywords.includes('lifelink'),
  );
  for (const alike of groupedBy(linked, ({ from, amount }) => `${from.you} ${amount} ${from.card.def}`).values()) {
    const [{ from, amount }] = alike;
    const source = from.you === 'horde' ? undefined : from.source;
    perform(game, {
      kind: 'life',
      who: from.you,
      change: amount,
      cause: 'effect',
      times: alike.length * times,
      source,
    });
  }
}

/** A spell hits nobody, and the source of a reported sum may have been one. */
function isFromPermanent({ blow }: { readonly blow: Blow }): boolean {
  return blow.from.traits.types.some((type) => type !== 'instant' && type !== 'sorcery');
}

/** Deals it all at once (CR 120.4), and proposes each of its results. */
export function commitDamage(game: Game, change: ChangeOf<'damage'>, perform: Perform): Outcome {
  const landing = land(game, change);
  const { players, permanents, spared, worn, dealt } = landing;
  game.work += 4 * (players.length + permanents.length);
  const noncombat = !change.combat;
  const hits =
    !noncombat || watchersOf(game, 'hits').length > 0
      ? players.filter(isFromPermanent).map(({ blow: { from }, to, amount }): Occurrence => ({
          card: from.card,
          traits: from.traits,
          controller: from.you,
          player: to,
          noncombat,
          amount,
        }))
      : [];
  const creatures = permanents.filter(({ to }) => traitsOf(game, to).creature);
  const wounded = [...groupedBy(creatures, ({ to }) => to)].map(([card, all]): Occurrence => {
    const total = all.reduce((sum, { amount }) => sum + amount, 0);
    const sources = new Set(all.map(({ blow }) => blow.from.card)).size;
    return { ...see(game, card, total), ...(sources > 1 && { sources }) };
  });
  hurtWalkers(
    game,
    permanents.filter(({ to }) => isWalkerOfTheirs(to)),
  );
  for (const { to, amount } of permanents.filter(({ to }) => to.controller === undefined && to.counters?.[LOYALTY]))
    perform(game, { kind: 'counters', cards: [to], counter: LOYALTY, count: -amount, source: change.source });
  hurtPlayers(game, change, players, perform);
  const taken = players.reduce((sum, { to, amount }) => sum + (to === 'horde' ? amount : 0), 0);
  if (taken > 0) fireFor(game, 'hurt', 'horde', taken, change.times);
  fire(game, 'damaged', wounded);
  changed(game, spared, { kind: 'prevented' }, change.source);
  for (const [counter, all] of groupedBy(worn, (each) => each.counter))
    perform(game, { kind: 'counters', cards: all.map(({ card }) => card), counter, count: -1 });
  hurtCreatures(game, change, creatures, perform);
  if (!change.partial) gainForLifelink(game, change, landing, perform);
  fire(game, 'hits', hits);
  if (noncombat && watchersOf(game, 'stings').length > 0) {
    const stings = change.blows.filter(({ from, unseen, amount }) => from.you === 'horde' && unseen && amount > 0);
    fire(
      game,
      'stings',
      stings.map(({ from: { card, traits, you } }) => ({ card, traits, controller: you })),
    );
  }
  if (watchersOf(game, 'deals').length > 0) {
    const dealers = [...dealt.values()].filter(
      ({ from, amount }) => amount > 0 && (from.card !== PAPER || from.you === 'horde'),
    );
    fire(
      game,
      'deals',
      dealers.map(({ from, amount }) => ({
        card: from.card,
        traits: from.traits,
        controller: from.you,
        noncombat,
        amount,
      })),
    );
  }
  return {
    cards: wounded.map(({ card }) => card),
    amount: [...dealt.values()].reduce((sum, { amount }) => sum + amount, 0),
  };
}
