import type { Context, Sighting } from '../../model/frame.js';
import { PAPER } from '../board/cards.js';
import { groupedBy } from '../board/tally.js';
import type { Game } from '../game.js';
import { kindOf } from '../statics/layers.js';
import { readingOf } from '../statics/reading.js';
import type { Occurrence } from './fire.js';
import { contextFor, isDue, queue, queueBatch, readsSubject, type Triggered, type Watcher } from './queue.js';
import { fits, hushesOn, type Hush } from './watching.js';

/* Queues the triggers of one event: one by one where they are few, and otherwise as a batch for each ability. */

function sightingOf({ card, controller, player, amount, sources }: Occurrence): Sighting {
  return {
    card: card === PAPER ? undefined : { ...card },
    player: player ?? controller,
    amount,
    ...(sources && { sources }),
  };
}

function isTogether({ trigger }: Triggered): boolean {
  return 'group' in trigger && trigger.together === true;
}

function contextOf(game: Game, { card, you, ability }: Watcher, subjects: readonly Occurrence[]): Context {
  const sightings = readsSubject(ability) ? subjects.map(sightingOf) : undefined;
  return contextFor({ ...card }, you, game.depth + 1, sightings, isTogether(ability) ? subjects.length : undefined);
}

export function fireSingly(
  game: Game,
  watcher: Watcher,
  hushes: readonly Hush[],
  subjects: readonly Occurrence[],
): void {
  const fitting = subjects.filter((subject) => fits(game, watcher, hushes, subject, watcher.card));
  if (fitting.length === 0) return;
  for (const some of isTogether(watcher.ability) ? [fitting] : fitting.map((subject) => [subject]))
    queue(game, watcher.ability, contextOf(game, watcher, some));
}

/** The most subjects that the triggers of one event may keep between them. */
const MOST_SIGHTINGS = 60_000;

/** Queues the same ability of like sources, for the same subjects. Returns how many of those it kept. */
function fireAlike(
  game: Game,
  watchers: readonly [Watcher, ...Watcher[]],
  subjects: readonly Occurrence[],
  apart: boolean,
): number {
  const [first] = watchers;
  const { ability } = first;
  const cards = watchers.map(({ card }) => card);
  const count = subjects.length - Number(apart);
  const [sample] = subjects;
  if (!sample || count === 0) return 0;
  if (isTogether(ability)) {
    const context = { ...contextOf(game, first, subjects), numbers: { event: count } };
    if (isDue(game, ability, context)) queueBatch(game, ability, cards, { context, times: 1 });
    return readsSubject(ability) ? subjects.length : 0;
  }
  const context = contextOf(game, first, [sample]);
  if (!readsSubject(ability)) {
    if (isDue(game, ability, context)) queueBatch(game, ability, cards, { context, times: count });
    return 0;
  }
  // Like subjects go next to each other, so that they can be run together.
  const kinds = [
    ...groupedBy(subjects, (each) => `${kindOf(each.card)} ${each.controller} ${each.amount ?? ''}`).values(),
  ];
  const due = kinds.filter(([one]) => isDue(game, ability, contextOf(game, first, [one]))).flat();
  const among = new Set(apart ? due.map(({ card }) => card) : []);
  const sightings = due.map(sightingOf);
  for (const [itself, sources] of groupedBy(cards, (card) => among.has(card)))
    queueBatch(game, ability, sources, {
      context,
      subjects: sightings,
      times: due.length - Number(itself),
      apart: itself,
    });
  return due.length;
}

/** Sources for which an ability is set off alike. */
export function likeWatchers(watchers: readonly Watcher[]): [Watcher, ...Watcher[]][] {
  return [...groupedBy(watchers, ({ ability }) => ability).values()].flatMap((same) => {
    const { ability } = same[0];
    const { singles } = readingOf(ability, { abilities: [ability] });
    const keyOf = ({ card, you }: Watcher): string =>
      [you, kindOf(card), card.castTurn, card.arrived, singles ? card.id : ''].join();
    const picky = singles || (ability.when ?? ability.condition) !== undefined;
    return [...groupedBy(same, (watcher) => (picky ? keyOf(watcher) : `${watcher.you} ${watcher.card.def}`)).values()];
  });
}

export function fireCounted(
  game: Game,
  watchers: readonly Watcher[],
  all: readonly Hush[],
  subjects: readonly Occurrence[],
): void {
  const byCard = new Map(subjects.map((subject) => [subject.card.id, subject]));
  let kept = 0;
  for (const alike of likeWatchers(watchers)) {
    const [first] = alike;
    const hushes = hushesOn(game, all, first.card, first.you);
    const viewpoint = { ...PAPER, id: -2, attachedTo: first.card.attachedTo };
    const fitting = subjects.filter((subject) => fits(game, first, hushes, subject, viewpoint));
    game.work += subjects.length;
    if (kept + fitting.length > MOST_SIGHTINGS && readsSubject(first.ability)) {
      game.notice({ about: 'too-many-triggers', def: first.card.def, count: alike.length * fitting.length });
      continue;
    }
    // A source that is itself a subject may see itself as it sees the others, or not.
    const regard = (watcher: Watcher): number => {
      const itself = byCard.get(watcher.card.id);
      if (!itself) return 0;
      return (
        Number(fits(game, watcher, hushes, itself, watcher.card)) -
        Number(fits(game, watcher, hushes, itself, viewpoint))
      );
    };
    for (const [extra, some] of groupedBy(alike, regard)) {
      kept += fireAlike(game, some, fitting, extra < 0);
      if (extra <= 0 || (isTogether(first.ability) && fitting.length > 0)) continue;
      for (const watcher of some) {
        const itself = byCard.get(watcher.card.id);
        if (itself) fireSingly(game, watcher, hushes, [itself]);
      }
    }
  }
}
