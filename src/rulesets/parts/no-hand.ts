import {
  moveCards,
  playersOrder,
  printedTraits,
  shuffled,
  tally,
  topOfLibrary,
  type Game,
  type ZoneMove,
} from '../../engine/for-parts.js';
import { isPlayer } from '../../model/controller.js';
import { isVisitor } from '../../model/permanent.js';
import { definePart } from '../loading/define-part.js';
import { isWavesOwn } from './casting.js';

/** The pile is only a life total: no card can reach it, and what would go there or to a hand goes to the graveyard. */
export const noHandOrLibrary = definePart({
  id: 'no-hand-or-library',
  params: {},
  role: 'hand',
  part: () => ({
    forbids(_, report) {
      const looks = report.type === 'zone' && report.verb === 'peek' && (report.zone ?? 'library') === 'library';
      return looks ? 'The pile is no library for your cards, so looking at it does nothing. Play on.' : undefined;
    },
    replace(game, change) {
      if (change.kind === 'shuffle' || ('by' in change && change.by !== 'rule')) {
        game.note(`The Horde has no hand and no library for cards to affect, so the ${change.kind} does nothing.`);
        return undefined;
      }
      return change;
    },
    redirect(game, move) {
      if (move.by === 'rule') return;
      const returning = move.to === 'hand' || move.to === 'library';
      if (move.from === 'library' || (returning && move.from === 'graveyard')) {
        move.cancelled = true;
        game.note('The Horde has no hand and no library for cards to affect, so nothing moves.');
      } else if (returning) {
        move.why = `the Horde has no ${move.to}`;
        move.to = 'graveyard';
        delete move.position;
      }
    },
  }),
});

/** Cards bounced together, in the order in which they are put on the library. The cheapest end on top by default. */
function stacked(game: Game, moves: readonly ZoneMove[]): ZoneMove[] {
  const costOf = ({ card }: ZoneMove): number => printedTraits(game.defOf(card)).manaValue;
  const nameOf = ({ card }: ZoneMove): string | undefined => (isVisitor(card) ? undefined : game.defOf(card).name);
  const cheapestFirst = moves.toSorted((a, b) => costOf(a) - costOf(b));
  const topic = { ask: 'worded', text: 'Which is next from the top of its library?' } as const;
  return playersOrder(game, cheapestFirst, nameOf, topic, 'the rest, cheapest on top').reverse();
}

/** With no hand, its own draws are played, what players bounce goes on top of the library, and discards exile the top. */
export const playsInsteadOfDrawing = definePart({
  id: 'plays-instead-of-drawing',
  params: {},
  role: 'hand',
  part: () => ({
    replace(game, change) {
      if (change.kind === 'discard') {
        const { count, by, source } = change;
        moveCards(game, topOfLibrary(game, count), {
          from: 'library',
          to: 'exile',
          cause: 'discard',
          by,
          source,
          why: 'it has no hand to discard from',
        });
        return undefined;
      }
      if (change.kind === 'draw' && isPlayer(change.by)) {
        game.note('It has no hand, so a forced draw only reveals its top card.');
        if (game.state.zones.library.length > 0)
          game.emit({ type: 'shown', zone: 'library', cards: tally(topOfLibrary(game, 1)) });
        return undefined;
      }
      const massBounce =
        change.kind === 'move' &&
        change.moves.length > 1 &&
        change.moves.every(({ to, by }) => to === 'hand' && isPlayer(by));
      return massBounce ? { kind: 'move', moves: stacked(game, change.moves) } : change;
    },
    redirect(_, move) {
      if (move.to !== 'hand' || move.by === 'rule') return;
      // A spell that returns itself would be played without end.
      if (move.from === 'stack' && move.by === 'horde')
        return void Object.assign(move, { to: 'graveyard', why: 'it has no hand' });
      move.to = move.by === 'horde' ? 'stack' : 'library';
      move.why = move.by === 'horde' ? 'it has no hand, so it plays them' : 'it has no hand';
      if (isPlayer(move.by)) move.position = 'top';
    },
    moved(game, { from, to, by }, { id }) {
      if (from && to === 'stack' && by === 'horde')
        game.state.triggered.push({ do: 'cast', id, from: from === 'battlefield' ? 'library' : from });
    },
  }),
});

const CASTS_AT_ONCE = 'it has no hand, so it casts them';

/** With no hand, it casts at once whatever anyone has it draw. What is bounced goes on top in random order, and discards mill. */
export const castsWhatItDraws = definePart({
  id: 'casts-what-it-draws',
  params: {},
  role: 'hand',
  part: () => ({
    discardable: (game) => game.state.zones.library.length,
    replace(game, change) {
      if (change.kind === 'discard') {
        const { count, by, source } = change;
        const why = 'it has no hand, so it mills';
        moveCards(game, topOfLibrary(game, count), {
          from: 'library',
          to: 'graveyard',
          cause: 'mill',
          by,
          source,
          why,
        });
        return undefined;
      }
      const bounces =
        change.kind === 'move' &&
        change.moves.length > 1 &&
        change.moves.every(({ from, to }) => from === 'battlefield' && to === 'hand');
      return bounces ? { ...change, moves: shuffled(game, change.moves) } : change;
    },
    redirect(_, move) {
      if (move.to !== 'hand' || move.cause === 'fix' || isWavesOwn(move)) return;
      // A spell that returns itself would be cast without end.
      if (move.from === 'stack' && move.by === 'horde') Object.assign(move, { to: 'graveyard', why: 'it has no hand' });
      else if (move.from === 'battlefield' || move.from === 'stack')
        Object.assign(move, { to: 'library', position: 'top', why: 'it has no hand' });
      else Object.assign(move, { to: 'stack', why: CASTS_AT_ONCE });
    },
    moved(game, { from, why }, { id }) {
      if (from && why === CASTS_AT_ONCE) game.state.triggered.push({ do: 'cast', id, from });
    },
  }),
});
