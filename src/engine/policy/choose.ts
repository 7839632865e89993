import type { Permanent, Zone } from '../model/state.js';
import { ask } from './ask.js';
import type { Game } from './game.js';
import { sample } from './random.js';
import type { Criterion, Policy, Purpose } from './rules.js';
import { stacksOf, traitsIn } from './stacks.js';

const ZONE_OF: Readonly<Record<Purpose, Zone>> = {
  sacrifice: 'battlefield',
  discard: 'hand',
  help: 'battlefield',
  counters: 'battlefield',
  fight: 'battlefield',
  recover: 'graveyard',
  attack: 'battlefield',
};

const WHICH: Readonly<Record<Purpose, string>> = {
  sacrifice: 'is sacrificed',
  discard: 'is discarded',
  help: 'gets the help',
  counters: 'gets the counters',
  fight: 'fights',
  recover: 'comes back',
  attack: 'attacks',
};

/** Past this many picks, each answer takes a whole stack. */
const PICKS_ASKED_SINGLY = 5;

function sayDefault(game: Game, question: string, taken: string): void {
  game.emit({ type: 'tie', text: `${question} Your choice; taken as ${taken}.` });
}

/** A choice that is the players' to make. It takes the first option and says so, unless they have asked to be asked. */
export function playersChoose(game: Game, question: string, options: readonly string[]): string {
  const [first = ''] = options;
  if (options.length < 2) return first;
  if (game.state.askTies) return ask(game, { text: question, choices: options, default: first });
  sayDefault(game, question, first);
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
  question: string,
  asGiven: string,
): T[] {
  const called: T[] = [];
  let rest = items;
  for (;;) {
    const names = [...new Set(rest.flatMap((item) => nameOf(item) ?? []))];
    const name = names.length > 1 ? playersChoose(game, question, [asGiven, ...names]) : asGiven;
    if (name === asGiven) return [...called, ...rest];
    called.push(...rest.filter((item) => nameOf(item) === name));
    rest = rest.filter((item) => nameOf(item) !== name);
  }
}

function comparing(game: Game, zone: Zone, by: readonly Criterion[]): (a: Permanent, b: Permanent) => number {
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

function breakTie(game: Game, tied: readonly Permanent[], count: number, zone: Zone, which: string): Permanent[] {
  const labels = new Map(stacksOf(game, zone).flatMap(({ label, cards }) => cards.map((card) => [card, label])));
  const options = (cards: readonly Permanent[]): string[] => [...new Set(cards.map((card) => labels.get(card) ?? ''))];
  if (!game.state.askTies) {
    const defaults = options(tied)
      .flatMap((label) => tied.filter((card) => labels.get(card) === label))
      .slice(0, count);
    if (options(tied).length > 1) sayDefault(game, `Which ${which}?`, options(defaults).join(', '));
    return defaults;
  }
  const picked: Permanent[] = [];
  let rest = tied;
  while (picked.length < count) {
    const label = playersChoose(game, `Which ${which}?`, options(rest));
    const wanted = count <= PICKS_ASKED_SINGLY ? 1 : count - picked.length;
    const taken = new Set(rest.filter((card) => labels.get(card) === label).slice(0, wanted));
    picked.push(...taken);
    rest = rest.filter((card) => !taken.has(card));
  }
  return picked;
}

/** Picks `count` cards of one zone by a policy. `which` ends the question "Which …?". It may ask. */
export function pick(
  game: Game,
  cards: readonly Permanent[],
  count: number,
  policy: Policy,
  zone: Zone,
  which: string,
): Permanent[] {
  if (count <= 0) return [];
  const compare = comparing(game, zone, policy.by);
  const ranked = cards.toSorted(compare);
  const last = ranked[count - 1];
  if (!last || count >= cards.length) return ranked;
  const sure = ranked.filter((card) => compare(card, last) < 0);
  const tied = ranked.filter((card) => compare(card, last) === 0);
  const open = count - sure.length;
  if (open === tied.length) return [...sure, ...tied];
  if (policy.ties === 'random') return [...sure, ...sample(game, tied, open)];
  return [...sure, ...breakTie(game, tied.toSorted(comparing(game, zone, policy.prefer ?? [])), open, zone, which)];
}

/** The Horde's choice among its own cards, made as the rule set says. It may ask. */
export function choose(game: Game, cards: readonly Permanent[], count: number, purpose: Purpose): Permanent[] {
  return pick(game, cards, count, game.rules.choices.policy(purpose), ZONE_OF[purpose], WHICH[purpose]);
}
