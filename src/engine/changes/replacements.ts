import { abilitiesOf, type Scale } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import { controllerOf, isOnSide, type Controller, type Player } from '../../model/controller.js';
import { isHarmful } from '../../model/harm.js';
import { bounded } from '../../model/limits.js';
import type { Permanent } from '../../model/permanent.js';
import { onlySelf } from '../../model/selector.js';
import { newCard, PAPER, RULE } from '../board/cards.js';
import { groupedBy } from '../board/tally.js';
import type { Game } from '../game.js';
import { covers, replacementsFor, type Active, type ReplacementOf } from '../statics/active.js';
import { amountOf } from '../statics/amounts.js';
import { holds } from '../statics/conditions.js';
import { nameOf } from '../statics/holders.js';
import { scopeOf, traitsIn, traitsOnEntering } from '../statics/layers.js';
import type { Known } from '../statics/matching.js';
import { permanentTraits, type Traits } from '../statics/traits.js';
import { contextFor } from '../triggers/queue.js';
import { settleFace } from './becoming.js';
import type { ZoneMove } from './change.js';

/* What the `replacement` abilities in force make of each kind of change (CR 614 and 615). */

/** Far above every limit, and still a whole number that sums exactly. */
const CEILING = 1e15;

/** Once nothing is left, there is nothing to add to. */
function after(count: number, { plus = 0, times = 1 }: Scale): number {
  return count <= 0 ? count : Math.min(CEILING, Math.floor(Math.max(0, count + plus) * Math.abs(times)));
}

/** The best of every order of the kinds, each of which applies as one. */
function inBestOrder(count: number, kinds: readonly (readonly Scale[])[], best: (...all: number[]) => number): number {
  if (kinds.length === 0) return count;
  return best(...kinds.map((kind, index) => inBestOrder(kind.reduce(after, count), kinds.toSpliced(index, 1), best)));
}

/** Whoever is affected chooses the order (CR 616.1), and wants the least of what harms them. */
export function scaled(count: number, scales: readonly { readonly ability: Scale }[], best = Math.max): number {
  const all = scales.map(({ ability }) => ability);
  if (all.length < 2) return all.reduce(after, count);
  const kinds = groupedBy(all, ({ plus = 0, times = 1 }) => `${Math.sign(plus)} ${String(Math.abs(times) < 1)}`);
  return inBestOrder(count, [...kinds.values()], best);
}

export function tokensInstead(game: Game, token: Permanent, count: number): number {
  const all = replacementsFor(game, 'create');
  if (all.length === 0) return count;
  game.work += all.length;
  const known = { card: token, traits: traitsOnEntering(game, token) };
  return scaled(
    count,
    all.filter((active) => covers(game, active, active.ability.group, known)),
  );
}

interface Tokens {
  readonly token: CardDef;
  readonly count: number;
}

/** The kinds of token that a player makes in place of these, before any are doubled. Each rule applies once. */
export function kindsInstead(game: Game, controller: Player, wanted: Tokens): readonly Tokens[] {
  let all: readonly Tokens[] = [wanted];
  // Those that add come first, so that what they add can be replaced.
  const rules = replacementsFor(game, 'create-other').toSorted(
    (a, b) => Number(a.ability.replaced) - Number(b.ability.replaced),
  );
  for (const rule of wanted.count > 0 ? rules : []) {
    const { group, others, replaced } = rule.ability;
    const met = all.filter(({ token }) =>
      covers(game, rule, group, { card: PAPER, traits: permanentTraits({ ...token, token: true }) }, controller),
    );
    const many = met.reduce((sum, { count }) => sum + count, 0);
    if (many === 0) continue;
    const added = others.map(({ token, asMany }) => ({ token, count: asMany ? many : 1 }));
    all = [...all.filter((each) => !replaced || !met.includes(each)), ...added];
  }
  return all;
}

/** `own` are those of a permanent that is only now entering. */
export function countersInstead(
  game: Game,
  known: Known,
  counter: string,
  count: number,
  own: readonly Active<ReplacementOf<'counters'>>[] = [],
): number {
  const all = [...replacementsFor(game, 'counters'), ...own];
  game.work += all.length;
  const binding = all.filter(
    (active) => (active.ability.counter ?? counter) === counter && covers(game, active, active.ability.group, known),
  );
  const harms = binding.length > 1 && isHarmful({ do: 'counters', what: { pick: 'self' }, counter, count });
  return bounded(scaled(count, binding, harms ? Math.min : Math.max));
}

const LOCKED = 'Your life total cannot change. End that effect when it wears off.';

/** Players are told why a total did not change as they expected, unless that is simply the rules. */
export function sayWhy(game: Game, active: Active, outcome: string): void {
  if (game.defOf(active.card).reported) game.note(LOCKED);
  else if (active.card !== RULE) game.warn(`${nameOf(game, active)}: that ${outcome}.`);
}

export function lifeInstead(game: Game, who: Controller, change: number, reported = false): number {
  const binding = replacementsFor(game, change > 0 ? 'gain-life' : 'lose-life').filter(({ you, ability }) =>
    isOnSide(ability.side, you, who, game.allied),
  );
  if (binding.length === 0) return change;
  const amount = bounded(scaled(Math.abs(change), binding, change > 0 ? Math.max : Math.min));
  const stop = binding.find(({ ability }) => ability.times === 0);
  const turn = binding.find(({ ability }) => (ability.times ?? 1) < 0);
  if (stop) sayWhy(game, stop, change > 0 ? 'life is not gained' : 'life is not lost');
  else if (turn) sayWhy(game, turn, change > 0 ? 'life is lost instead' : 'life is gained instead');
  else if (reported && amount !== Math.abs(change))
    game.note(
      `With ${binding.map((rule) => nameOf(game, rule)).join(' and ')}, that ${Math.abs(change)} life is ${amount}.`,
    );
  if (turn && change > 0) return lifeInstead(game, who, -amount);
  return change > 0 || turn ? amount : -amount + 0;
}

/** Whether a card keeps the Horde itself from getting counters of any kind. It says so. */
export function getsNoCounters(game: Game): boolean {
  const stop = replacementsFor(game, 'poison').find(
    ({ you, ability }) => ability.anyCounter && isOnSide(ability.side, you, 'horde', game.allied),
  );
  if (stop) sayWhy(game, stop, 'counters are not given');
  return stop !== undefined;
}

/** Whether a card keeps this player from getting poison counters, or an extra turn. It says so. */
export function isSkipped(game: Game, would: 'poison' | 'extra-turn', who: Controller): boolean {
  const stop = replacementsFor(game, would).find(({ you, ability }) => isOnSide(ability.side, you, who, game.allied));
  if (stop) sayWhy(game, stop, would === 'poison' ? 'poison is not given' : 'extra turn is skipped');
  return stop !== undefined;
}

/** How many of these cards the Horde may draw, going by what it has drawn this turn under a limit. */
export function drawsInstead(game: Game, count: number): number {
  const [limit] = replacementsFor(game, 'draw')
    .filter(({ you, ability }) => isOnSide(ability.side, you, 'horde', game.allied))
    .sort((a, b) => a.ability.most - b.ability.most);
  if (!limit) return count;
  let allowed = 0;
  for (let nth = 0; nth < limit.ability.most && allowed < count; nth++) if (game.mark(`drew ${nth}`)) allowed++;
  if (allowed < count) game.note(`The Horde draws ${allowed} of ${count}, by ${nameOf(game, limit)}.`);
  return allowed;
}

function exileInstead(game: Game, move: ZoneMove): void {
  const { card, from } = move;
  // CR 122.1h
  if (from === 'battlefield' && card.counters?.finality)
    return void Object.assign(move, { to: 'exile', why: 'its finality counter' });
  const all = replacementsFor(game, 'bury');
  if (all.length === 0) return;
  const known = { card, traits: traitsIn(game, card, from ?? 'graveyard') };
  const rule = all.find((active) => {
    const { group, dying } = active.ability;
    // What dies is its controller's, and what goes to a graveyard its owner's.
    const whose = dying ? controllerOf(card) : (card.owner ?? 'horde');
    return (!dying || from === 'battlefield') && covers(game, active, group, known, whose);
  });
  if (!rule) return;
  const place = 'to' in rule.ability ? rule.ability.to : undefined;
  if (place)
    return void Object.assign(move, {
      ...(place === 'hand' ? { to: place } : { to: 'library', position: place }),
      why: 'in place of dying',
    });
  move.to = 'exile';
  if ('effects' in rule.ability) {
    const { effects } = rule.ability;
    const subject = { card: { ...card }, player: controllerOf(card) };
    game.state.triggered.push({
      do: 'trigger',
      context: contextFor({ ...rule.card }, rule.you, game.depth + 1, [subject]),
      effects,
    });
  }
  move.why =
    rule.card === card
      ? 'exiled instead'
      : `exiled instead, by ${game.defOf(rule.card).reported ? 'your effect' : nameOf(game, rule)}`;
}

/** The card's own abilities count only where they are about itself, and are read against the board as it is (CR 614.12). */
function enterInstead(game: Game, move: ZoneMove, traitsAs: (card: Permanent) => Traits): void {
  settleFace(game, move);
  const def = move.face ?? move.card.def;
  const own = abilitiesOf(game.def(def), 'replacement').filter(
    (ability): ability is ReplacementOf<'enter'> => ability.would === 'enter' && onlySelf(ability.group.filter),
  );
  const others = replacementsFor(game, 'enter').filter(({ ability }) => !onlySelf(ability.group.filter));
  if (own.length + others.length === 0 && !move.counters) return;
  const you: Controller = move.controller ?? 'horde';
  const card = { ...newCard(move.card.id, def), controller: move.controller };
  const known = { card, traits: traitsAs(card) };
  game.work += 10 + others.length;
  const itself = scopeOf(game, { self: move.card, you });
  const binding = [
    ...own
      .filter(({ condition }) => !known.traits.blank && holds(itself, condition))
      .map((ability) => ({ ability, scope: itself })),
    ...others
      .filter((active) => covers(game, active, active.ability.group, known))
      .map((active) => ({ ability: active.ability, scope: scopeOf(game, { self: active.card, you: active.you }) })),
  ];
  const put = new Map(Object.entries(move.counters ?? {}));
  for (const { ability, scope } of binding) {
    const { tapped, counters } = ability;
    if (tapped) move.tapped = true;
    const count = counters ? amountOf(scope, counters.count) : 0;
    if (counters && count > 0) put.set(counters.counter, (put.get(counters.counter) ?? 0) + count);
  }
  // Its controller orders the replacements (CR 616.1), and puts this one last.
  if (binding.some(({ ability }) => ability.tapped === false)) move.tapped = undefined;
  const raisers = known.traits.abilities.flatMap((ability) =>
    ability.kind === 'replacement' && ability.would === 'counters' && onlySelf(ability.group.filter)
      ? [{ card, you, ability }]
      : [],
  );
  const totals = [...put].map(
    ([counter, count]) => [counter, countersInstead(game, known, counter, count, raisers)] as const,
  );
  const left = totals.filter(([, count]) => count > 0);
  move.counters = left.length > 0 ? Object.fromEntries(left) : undefined;
}

/** The rule set's redirections come first, and the cards' replacements after them. */
export function redirect(game: Game, moves: readonly ZoneMove[]): void {
  let entering: Map<string, Traits> | undefined;
  const traitsAs = (card: Permanent): Traits => {
    const kind = `${card.def} ${card.controller ?? ''}`;
    const traits = entering?.get(kind) ?? traitsOnEntering(game, card);
    (entering ??= new Map()).set(kind, traits);
    return traits;
  };
  for (const move of moves) {
    if (move.card.def >= 0) for (const part of game.rules.having.redirect) part.redirect?.(game, move);
    if (move.cancelled === true || move.final) continue;
    if (move.to === 'graveyard') exileInstead(game, move);
    else if (move.to === 'battlefield') enterInstead(game, move, traitsAs);
  }
}
