import { cardsAt, type Game } from '../engine/index.js';
import type { GameEvent, Milestone, Tally } from '../model/event.js';
import type { Feat, Highlights, When } from '../model/highlights.js';
import type { Move } from '../model/move.js';
import { withoutRewound } from '../model/rewound.js';
import type { Step } from '../store/index.js';
import { eventsOf } from './log.js';

interface Moment {
  readonly event: GameEvent;
  readonly step: Step;
  readonly when: When;
}

/** Fewer creatures than this is no turning point, and nor is a smaller share of the players' life. */
const SWEEP = 3;
const SLIDE = 1 / 4;

const PLAYS: readonly Move['type'][] = [
  'damage',
  'life',
  'remove',
  'wipe',
  'edict',
  'cast',
  'use',
  'counter',
  'zone',
  'creature',
  'effect',
];

function momentsOf(steps: readonly Step[]): Moment[] {
  let when: When = { turn: 0, after: true };
  return withoutRewound(steps.flatMap((step) => eventsOf(step).map((event) => ({ event, step })))).map((placed) => {
    const { event } = placed;
    if (event.type === 'turn')
      when = event.side === 'horde' ? { turn: event.number, after: false } : { turn: when.turn, after: true };
    return { ...placed, when };
  });
}

function tallied(defs: readonly number[]): Tally[] {
  const counts = new Map<number, number>();
  for (const def of defs) counts.set(def, (counts.get(def) ?? 0) + 1);
  return [...counts].map(([def, count]) => ({ def, count }));
}

function greatest<T>(items: Iterable<T>, size: (item: T) => number): T | undefined {
  return [...items].sort((a, b) => size(b) - size(a))[0];
}

/** The step whose work this one finished: an answer belongs to the move that asked. */
function moveBehind(steps: readonly Step[], step: Step): Step | undefined {
  const isAnswer = (each: Step): boolean =>
    each.deed.kind === 'move' && each.deed.move.type === 'next' && each.deed.move.answer !== undefined;
  return steps.slice(0, steps.indexOf(step) + 1).findLast((each) => !isAnswer(each));
}

function featOf(steps: readonly Step[], last: Step): Feat | undefined {
  const step = moveBehind(steps, last);
  if (step?.deed.kind !== 'move' || !PLAYS.includes(step.deed.move.type)) return undefined;
  const named = steps
    .slice(steps.indexOf(step), steps.indexOf(last) + 1)
    .flatMap(eventsOf)
    .find((event) => event.type === 'played' || event.type === 'used');
  return { by: step.by.name, card: named?.def };
}

function openingOf(moments: readonly Moment[]): Highlights['opening'] {
  if (!moments.some(({ when }) => when.turn === 1)) return undefined;
  let damage = 0;
  const cast: number[] = [];
  for (const { event, when } of moments) {
    if (when.turn === 0 && event.type === 'horde-damaged') damage += event.amount;
    if (when.turn === 1 && !when.after && event.type === 'cast') cast.push(event.def);
  }
  return { damage, cast: tallied(cast) };
}

function sweepOf(game: Game, steps: readonly Step[], moments: readonly Moment[]): Highlights['sweep'] {
  const sweeps = new Map<Step, { readonly when: When; readonly step: Step; readonly count: number }>();
  for (const { event, step, when } of moments) {
    if (event.type !== 'moved' || event.from !== 'battlefield' || event.cause === 'fix') continue;
    const earlier = sweeps.get(step);
    const count = event.cards.reduce(
      (sum, each) => sum + (game.def(each.def).types.includes('creature') ? each.count : 0),
      earlier?.count ?? 0,
    );
    // A move that runs on into another turn may lose the Horde creatures by its own doing.
    if (!earlier || earlier.when === when) sweeps.set(step, { when, step, count });
  }
  const isBlocking = (step: Step): boolean => {
    const deed = moveBehind(steps, step)?.deed;
    return deed?.kind === 'move' && deed.move.type === 'take';
  };
  const theirs = [...sweeps.values()].flatMap(({ when, step, count }) => {
    const feat = count >= SWEEP ? featOf(steps, step) : undefined;
    return feat || (count >= SWEEP && isBlocking(step)) ? [{ when, count, feat }] : [];
  });
  return greatest(theirs, ({ count }) => count);
}

function slideOf(game: Game, moments: readonly Moment[]): Highlights['slide'] {
  const turns = new Map<number, NonNullable<Highlights['slide']>>();
  for (const { event, when } of moments) {
    if (event.type !== 'life' || event.seat !== undefined || when.after) continue;
    const from = turns.get(when.turn)?.from ?? event.total - event.change;
    turns.set(when.turn, { turn: when.turn, from, to: event.total });
  }
  const { side, hordeTurns } = game.state.turn;
  const steep = [...turns.values()].filter(
    ({ turn, from, to }) => (turn < hordeTurns || side === 'players') && to > 0 && from - to >= SLIDE * from,
  );
  return greatest(steep, ({ from, to }) => from - to);
}

/** The players' own reports are left out, since a mistyped one may have been put right by another. */
function lowestOf(game: Game, moments: readonly Moment[]): Highlights['lowest'] {
  const lows = moments.flatMap(({ event, when }) => {
    if (event.type !== 'life' || event.cause === 'report' || event.change >= 0 || event.total <= 0) return [];
    const { total: life, seat } = event;
    return seat === undefined || game.state.seats[seat]?.status === 'in' ? [{ when, life, seat }] : [];
  });
  return greatest(lows, ({ life }) => -life);
}

function milestone(moments: readonly Moment[], what: Milestone['what']): (Milestone & { readonly when: When })[] {
  return moments.flatMap(({ event, when }) =>
    event.type === 'note' && event.milestone?.what === what ? [{ ...event.milestone, when }] : [],
  );
}

function bossOf(game: Game, moments: readonly Moment[]): Highlights['boss'] {
  const [came] = milestone(moments, 'boss');
  const def = came?.defs[0] ?? cardsAt(game, 'command').find(({ phased }) => phased)?.def;
  if (def === undefined) return undefined;
  const isBack = cardsAt(game, 'battlefield').some((card) => card.def === def);
  return { def, came: came?.when, fell: isBack ? undefined : milestone(moments, 'boss-falls').at(-1)?.when };
}

function hurtOf(game: Game, moments: readonly Moment[]): Highlights['hurt'] {
  const cards = new Map<string, { readonly def: number; life: number; poison: number }>();
  let untraced = 0;
  for (const { event } of moments) {
    if ((event.type !== 'life' && event.type !== 'poison') || event.cause === 'report') continue;
    const harm = event.type === 'life' ? -event.change : event.change;
    if (harm <= 0) continue;
    const dealers = event.dealers ?? (event.source === undefined ? [] : [{ def: event.source, count: harm }]);
    if (dealers.length === 0) untraced += harm;
    for (const { def, count } of dealers.filter((each) => each.def >= 0)) {
      const { name } = game.def(def);
      const card = cards.get(name) ?? { def, life: 0, poison: 0 };
      card[event.type] += count;
      cards.set(name, card);
    }
  }
  // Ten poison does the work of twenty life.
  const size = ({ life, poison }: Highlights['hurt'][number]): number => life + 2 * poison;
  const ranked = [...cards.values()].sort((a, b) => size(b) - size(a));
  const [worst] = ranked;
  // Where the table gave its own amounts, some other card may have done more.
  if (!worst || size(worst) < untraced) return [];
  return [...new Set([worst, ranked.find(({ def }) => !game.def(def).token) ?? worst])];
}

function blowOf(game: Game, steps: readonly Step[], moments: readonly Moment[]): Highlights['blow'] {
  const { result, conceded } = game.state;
  const end = moments.findLast(({ event }) => event.type === 'over');
  if (!result || !end || conceded) return undefined;
  if (result.outcome === 'won') return featOf(steps, end.step);
  const hits = moments.flatMap(({ event, step }) =>
    step === end.step && (event.type === 'life' ? event.total <= 0 : event.type === 'poison') ? [event] : [],
  );
  const hit = hits.at(-1);
  if (hit?.type !== 'life' && hit?.type !== 'poison') return undefined;
  if (hit.cause === 'combat') return 'attack';
  return hit.source === undefined ? undefined : { source: hit.source };
}

/** `steps` lead from the start to where the game is. */
export function highlightsOf(game: Game, steps: readonly Step[]): Highlights {
  const moments = momentsOf(steps);
  const [stand] = milestone(moments, 'last-stand');
  return {
    opening: openingOf(moments),
    sweep: sweepOf(game, steps, moments),
    slide: slideOf(game, moments),
    lowest: lowestOf(game, moments),
    boss: bossOf(game, moments),
    lastStand: stand && { when: stand.when, cards: tallied(stand.defs) },
    hurt: hurtOf(game, moments),
    blow: blowOf(game, steps, moments),
  };
}
