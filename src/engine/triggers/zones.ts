import { inPlay, type Permanent } from '../model/state.js';
import type { ZoneMove } from './change.js';
import type { Game } from './game.js';
import { advanceSagas } from './sagas.js';
import { ownTraits, printedTraits } from './traits.js';
import { fire, see, watchersOf, type Seen, type Watcher } from './triggers.js';

/** What leaves the battlefield and who is watching, as they were just before. */
type Departure = Record<'dies' | 'leaves' | 'sacrificed', { readonly seen: Seen[]; readonly watchers: Watcher[] }>;

export function departureOf(game: Game, moves: readonly ZoneMove[]): Departure | undefined {
  if (!moves.some(({ from }) => inPlay(from))) return undefined;
  const departure: Departure = {
    dies: { seen: [], watchers: watchersOf(game, 'dies') },
    leaves: { seen: [], watchers: watchersOf(game, 'leaves') },
    sacrificed: { seen: [], watchers: watchersOf(game, 'sacrificed') },
  };
  for (const { card, from, to, cause } of moves) {
    if (!inPlay(from)) continue;
    const seen =
      from === 'stolen' ? { card, traits: ownTraits(game.defOf(card), card), theirs: true } : see(game, card);
    departure.leaves.seen.push(seen);
    if (to === 'graveyard') departure.dies.seen.push(seen);
    if (cause === 'sacrifice') departure.sacrificed.seen.push(seen);
  }
  return departure;
}

export function fireDeparture(game: Game, { dies, leaves, sacrificed }: Departure): void {
  if (dies.seen.some(({ traits, theirs }) => traits.creature && !theirs)) game.mark('died');
  fire(game, 'dies', dies.seen, dies.watchers);
  fire(game, 'leaves', leaves.seen, leaves.watchers);
  fire(game, 'sacrificed', sacrificed.seen, sacrificed.watchers);
}

export function fireArrival(game: Game, moves: readonly ZoneMove[], arrived: readonly Permanent[]): void {
  const buried: Seen[] = [];
  const entered: Seen[] = [];
  arrived.forEach((card, index) => {
    const to = moves[index]?.to;
    if (to === 'battlefield') entered.push(see(game, card));
    else if (to === 'graveyard' && !card.origin) buried.push({ card, traits: printedTraits(game.defOf(card)) });
  });
  fire(game, 'buried', buried);
  if (entered.length === 0) return;
  fire(game, 'enters', entered);
  advanceSagas(
    game,
    entered.map(({ card }) => card),
  );
  for (const { kind, amount = 0 } of game.state.effects) {
    const ids =
      kind === 'entry-damage' ? entered.filter(({ traits }) => traits.creature).map(({ card }) => card.id) : [];
    // The players' triggers go on the stack last on the Horde's turn, so they resolve first.
    if (ids.length > 0) game.state.triggered.unshift({ do: 'hurt', ids, amount });
  }
}
