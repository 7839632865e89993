import type { Bound, Context, Frame } from '../../model/frame.js';
import type { Permanent, Seen } from '../../model/permanent.js';
import type { Game } from '../game.js';
import type { Known } from '../statics/matching.js';
import { permanentTraits, printedTraits, withX } from '../statics/traits.js';

/* Last known information (CR 608.2h): what a spell or ability reads of an object that has gone. */

/** The permanent that was last seen as `seen`, unless it has left the battlefield since. */
export function stillInPlay(game: Game, seen: Seen): Permanent | undefined {
  if (seen.since === undefined || seen.last || game.departed.has(seen.since)) return undefined;
  game.work += game.state.zones.battlefield.length / 8;
  return game.state.zones.battlefield.find(({ since }) => since === seen.since);
}

export function allStillInPlay(game: Game, seen: readonly Seen[]): Permanent[] {
  if (seen.length < 8) return seen.flatMap((card) => stillInPlay(game, card) ?? []);
  const { battlefield } = game.state.zones;
  game.work += battlefield.length + seen.length;
  const live = new Map(battlefield.map((card) => [card.since, card]));
  return seen.flatMap(({ since }) => (since === undefined ? [] : (live.get(since) ?? [])));
}

/** An object that is not on the battlefield: as it was when it left, or else as it is printed. */
export function remembered(game: Game, seen: Seen): Known {
  const def = game.defOf(seen);
  if (seen.since === undefined) return { card: seen, traits: withX(printedTraits(def), def, seen.x) };
  const traits = { ...permanentTraits(def), ...seen.last };
  return (
    game.departed.get(seen.since) ?? { card: seen, traits: { ...traits, creature: traits.types.includes('creature') } }
  );
}

/** The object with what was last known of it, where it has left the battlefield in this move. */
export function written(game: Game, seen: Seen): Seen {
  const known = seen.since === undefined ? undefined : game.departed.get(seen.since);
  if (!known) return seen;
  const { power, toughness, types, subtypes, colors, keywords } = known.traits;
  const printed = game.defOf(seen);
  const last = {
    power,
    toughness,
    ...(types !== printed.types && { types }),
    ...(subtypes !== printed.subtypes && { subtypes }),
    ...(colors !== printed.colors && { colors }),
    ...(keywords !== printed.keywords && { keywords }),
  };
  return { ...known.card, last };
}

function writtenContext(game: Game, context: Context): Context {
  const all = (cards: readonly Seen[]): Seen[] => cards.map((card) => written(game, card));
  const bound = ([name, { cards, unseen }]: [string, Bound]): [string, Bound] => [name, { cards: all(cards), unseen }];
  const { self, objects, bulk } = context;
  return {
    ...context,
    self: written(game, self),
    objects: objects && Object.fromEntries(Object.entries(objects).map(bound)),
    bulk: bulk && { ...bulk, selves: all(bulk.selves) },
  };
}

function writtenFrame(game: Game, frame: Frame): Frame {
  if (frame.do === 'resolve' && frame.paid) return { ...frame, paid: frame.paid.map((card) => written(game, card)) };
  if (!('context' in frame)) return frame;
  const context = writtenContext(game, frame.context);
  if (frame.do !== 'triggers') return { ...frame, context };
  return {
    ...frame,
    context,
    sources: frame.sources.map((card) => written(game, card)),
    subjects: frame.subjects?.map((each) => (each.card ? { ...each, card: written(game, each.card) } : each)),
  };
}

/** Writes what is known of the departed into the work that still waits, so that it is saved with the game. */
export function commitToMemory(game: Game): void {
  if (game.departed.size === 0) return;
  const { state } = game;
  state.agenda = state.agenda.map((frame) => writtenFrame(game, frame));
  state.triggered = state.triggered.map((frame) => writtenFrame(game, frame));
  state.delayed = state.delayed.map(({ at, frame }) => ({ at, frame: writtenFrame(game, frame) }));
  game.departed.clear();
}
