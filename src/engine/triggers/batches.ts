import type { Batch, Context, Frame, FrameOf, Sighting } from '../../model/frame.js';
import type { Seen } from '../../model/permanent.js';
import { allEffects } from '../../model/walk.js';
import { allStillInPlay } from '../board/memory.js';
import { livingSeats, poisonLimit } from '../board/seats.js';
import type { Game } from '../game.js';
import { traitsOf } from '../statics/layers.js';
import { runsInBulk, singlesOut } from './bulk.js';
import { contextFor } from './queue.js';

export function runsLeft({ sources, times, done }: Batch): number {
  return sources.length * times - done;
}

/** How far each total is from ending the game, or a player's part in it. */
export function marginsOf(game: Game): number[] {
  const { life, poison, zones } = game.state;
  const limit = poisonLimit(game);
  return [...life, ...poison.map((count) => limit - count), zones.library.length, livingSeats(game).length];
}

/** How many runs can go at once and still stop short of a total's end, going by what the last ones cost. */
function safeRuns(game: Game, { before }: Batch): number {
  if (before?.departures !== (game.state.turn.departures ?? 0)) return 1;
  const most = marginsOf(game).map((margin, index) => {
    const cost = ((before.margins[index] ?? margin) - margin) / before.runs;
    return cost > 0 && margin > 0 ? Math.ceil(margin / cost) - 1 : Infinity;
  });
  return Math.max(1, Math.min(...most));
}

/** How many of the cards, from the first, the layers cannot tell from it. */
function alikeCount(game: Game, cards: readonly (Seen | undefined)[]): number {
  const live = new Map(
    allStillInPlay(
      game,
      cards.flatMap((card) => card ?? []),
    ).map((card) => [card.since, card]),
  );
  const kindOf = (seen: Seen | undefined): string => {
    const card = seen && live.get(seen.since);
    const known = card ? { card, traits: traitsOf(game, card) } : game.departed.get(seen?.since ?? 0);
    const { power, toughness } = known?.traits ?? seen?.last ?? {};
    const { def, x, kicks, controller, attacking, counters } = known?.card ?? seen ?? {};
    return [
      card !== undefined,
      def,
      power,
      toughness,
      x,
      kicks,
      controller,
      attacking,
      counters && Object.entries(counters),
    ].join();
  };
  game.work += 4 * cards.length;
  const kind = kindOf(cards[0]);
  const other = cards.findIndex((card) => kindOf(card) !== kind);
  return other < 0 ? cards.length : other;
}

/** Up to `most` runs that can go as one: some of one source's, or all those of several sources. */
function nextRuns(
  game: Game,
  batch: FrameOf<'triggers'>,
  most: number,
): { selves: readonly Seen[]; subjects?: readonly Sighting[]; each: number } {
  const { sources, times, done, apart } = batch;
  const [at, begun] = [Math.floor(done / times), done % times];
  let each = Math.min(most, times - begun);
  const own = apart ? batch.subjects?.filter(({ card }) => card?.id !== sources[at]?.id) : batch.subjects;
  if (apart) game.work += times;
  let subjects = own?.slice(begun, begun + each);
  if (subjects && each > 1) {
    const [first] = subjects;
    const other = subjects.findIndex(({ player, amount }) => player !== first?.player || amount !== first.amount);
    each = Math.min(
      other < 0 ? each : other,
      alikeCount(
        game,
        subjects.map(({ card }) => card),
      ),
    );
    subjects = subjects.slice(0, each);
  }
  const merges = each === times && !apart && most > times;
  const several =
    merges && !allEffects(batch.effects).some((effect) => singlesOut(effect, 'self'))
      ? sources.slice(at, at + Math.floor(most / times))
      : sources.slice(at, at + 1);
  return { selves: several.length > 1 ? several.slice(0, alikeCount(game, several)) : several, subjects, each };
}

/** Takes the next of a batch's triggers: as many at once as give the same result, and otherwise one. */
export function runBatch(game: Game, frame: FrameOf<'triggers'>): void {
  const { condition, effects, context: first } = frame;
  const shared = !frame.subjects && first.objects !== undefined;
  const wanted = shared ? 1 : Math.min(safeRuns(game, frame), runsLeft(frame));
  const most = wanted > 1 && runsInBulk(game, { you: first.you, condition, effects }) ? wanted : 1;
  const { selves, subjects, each } = nextRuns(game, frame, most);
  const [self] = selves;
  if (!self) return;
  const runs = selves.length * each;
  const context: Context = {
    ...(subjects ? contextFor(self, first.you, first.depth, subjects) : { ...first, self }),
    ...(first.stacked && { stacked: first.stacked }),
    bulk: runs > 1 ? { times: runs, selves } : undefined,
  };
  const before = { runs, margins: marginsOf(game), departures: game.state.turn.departures ?? 0 };
  const rest: Frame[] = runs < runsLeft(frame) ? [{ ...frame, done: frame.done + runs, before }] : [];
  game.schedule([{ do: 'trigger', context, effects, ...(condition && { condition }) }, ...rest]);
}
