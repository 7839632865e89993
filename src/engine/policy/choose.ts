import type { Permanent } from '../../model/permanent.js';
import type { Purpose, Topic } from '../../model/prompt.js';
import type { Zone } from '../../model/state.js';
import { stacksOf, type Stack } from '../board/stacks.js';
import { groupedBy } from '../board/tally.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import type { Criterion, Policy } from '../rules/part.js';
import { traitsIn } from '../statics/layers.js';

const ZONE_OF: Readonly<Record<Purpose, Zone>> = {
  sacrifice: 'battlefield',
  discard: 'hand',
  help: 'battlefield',
  counters: 'battlefield',
  fight: 'battlefield',
  recover: 'graveyard',
  attack: 'battlefield',
};

/** Past this many picks, each answer takes a whole stack. */
const PICKS_ASKED_SINGLY = 5;

/** A choice that is the players' to make. It takes the first option and says so, unless they have asked to be asked. */
export function playersChoose(game: Game, topic: Topic, options: readonly string[], source?: number): string {
  const [first = ''] = options;
  if (options.length < 2) return first;
  const from = source === undefined ? {} : { source };
  if (game.state.askTies) return ask(game, { ...topic, choices: options, default: first, ...from });
  game.emit({ type: 'tie', topic, taken: first, ...from });
  return first;
}

/**
 * The players may call items forward by name, and the rest follow as they were. `asGiven` is the answer that calls no
 * more. An item with no name cannot be called.
 */
export function playersOrder<T>(
  game: Game,
  items: readonly T[],
  nameOf: (item: T) => string | undefined,
  topic: Topic,
  asGiven: string,
): T[] {
  let called: T[] = [];
  let rest = items;
  for (;;) {
    const names = [...new Set(rest.flatMap((item) => nameOf(item) ?? []))];
    const name = names.length > 1 ? playersChoose(game, topic, [asGiven, ...names]) : asGiven;
    if (name === asGiven) return [...called, ...rest];
    called = called.concat(rest.filter((item) => nameOf(item) === name));
    rest = rest.filter((item) => nameOf(item) !== name);
  }
}

export function comparing(game: Game, zone: Zone, by: readonly Criterion[]): (a: Permanent, b: Permanent) => number {
  const places = new Map(
    by.some(([, stat]) => stat === 'top') ? game.state.zones[zone].map((card, place) => [card, place]) : [],
  );
  const value = (card: Permanent, stat: Criterion[1]): number =>
    stat === 'top' ? (places.get(card) ?? 0) : traitsIn(game, card, zone)[stat];
  return (a, b) => {
    for (const [end, stat] of by) {
      const difference = value(a, stat) - value(b, stat);
      if (difference !== 0) return end === 'most' ? -difference : difference;
    }
    return 0;
  };
}

/** The cards by their stacks' labels, in the order in which each first appears among them. */
export function byLabel(
  game: Game,
  cards: readonly Permanent[],
  zone: Zone,
  split = (stack: Stack): Stack[] => [stack],
): Map<string, Permanent[]> {
  const stacks = [...stacksOf(game, zone).flatMap(split), ...(zone === 'battlefield' ? stacksOf(game, 'stolen') : [])];
  const labels = new Map(stacks.flatMap(({ label, cards: members }) => members.map((card) => [card, label])));
  return new Map(groupedBy(cards, (card) => labels.get(card) ?? game.defOf(card).name));
}

function breakTie(game: Game, tied: readonly Permanent[], count: number, zone: Zone, topic: Topic): Permanent[] {
  const stacks = byLabel(game, tied, zone);
  if (!game.state.askTies) {
    const defaults = [...stacks].flatMap(([label, cards]) => cards.map((card) => ({ label, card }))).slice(0, count);
    const taken = [...new Set(defaults.map(({ label }) => label))].join(', ');
    if (stacks.size > 1) game.emit({ type: 'tie', topic, taken });
    return defaults.map(({ card }) => card);
  }
  let picked: Permanent[] = [];
  while (picked.length < count) {
    const label = playersChoose(game, topic, [...stacks.keys()]);
    const cards = stacks.get(label) ?? [];
    picked = picked.concat(cards.splice(0, count <= PICKS_ASKED_SINGLY ? 1 : count - picked.length));
    if (cards.length === 0) stacks.delete(label);
  }
  return picked;
}

/** Picks `count` cards of one zone by a policy. It may ask. */
export function pick(
  game: Game,
  cards: readonly Permanent[],
  count: number,
  policy: Policy,
  zone: Zone,
  topic: Topic,
): Permanent[] {
  if (count <= 0) return [];
  game.work += 4 * cards.length;
  const compare = comparing(game, zone, policy.by);
  const ranked = cards.toSorted(compare);
  const last = ranked[count - 1];
  if (!last || count >= cards.length) return ranked;
  const sure = ranked.filter((card) => compare(card, last) < 0);
  const tied = ranked.filter((card) => compare(card, last) === 0);
  const open = count - sure.length;
  if (open === tied.length) return [...sure, ...tied];
  if (policy.ties === 'random') return [...sure, ...sample(game, tied, open)];
  return [...sure, ...breakTie(game, tied.toSorted(comparing(game, zone, policy.prefer ?? [])), open, zone, topic)];
}

/** Whether the players make the Horde's choices, in which case none is kept from them. */
export function isLeftToPlayers(game: Game): boolean {
  return game.rules.choices.aim === 'your-choice';
}

/** The cards that it exiles from its graveyard as a price, which it picks as it would a sacrifice. It may ask. */
export function chooseDead(game: Game, cards: readonly Permanent[], count: number): Permanent[] {
  if (isLeftToPlayers(game)) return choose(game, cards, count, 'recover');
  return pick(game, cards, count, game.rules.choices.policy('sacrifice'), 'graveyard', {
    ask: 'which',
    purpose: 'recover',
  });
}

/** The Horde's choice among its own cards, made as the rule set says. It may ask. */
export function choose(game: Game, cards: readonly Permanent[], count: number, purpose: Purpose): Permanent[] {
  return pick(game, cards, count, game.rules.choices.policy(purpose), ZONE_OF[purpose], { ask: 'which', purpose });
}
