import { watchersOf } from '../statics/active.js';
import { mayTrigger } from '../statics/holders.js';
import { isVisitor, type Permanent } from '../../model/permanent.js';
import { record, recordCards, recordDoing } from '../board/history.js';
import { isSketched } from '../board/places.js';
import type { ZoneMove } from '../changes/change.js';
import type { Game } from '../game.js';
import { advanceSagas } from '../spells/sagas.js';
import { traitsIn } from '../statics/layers.js';
import { fireCountered } from './counters.js';
import { fire, fireFor, see, type Occurrence } from './fire.js';
import { recall, warnOfTold } from './uses.js';
import { audienceFor, type Audience } from './watching.js';
import { isNeeded } from '../board/deck-needs.js';

/** What leaves the battlefield and who is watching, as they were just before. */
type Departure = Record<'dies' | 'leaves' | 'sacrificed', { readonly seen: Occurrence[]; readonly audience: Audience }>;

export function departureOf(game: Game, moves: readonly ZoneMove[]): Departure | undefined {
  if (!moves.some(({ from }) => from === 'battlefield')) return undefined;
  const departure: Departure = {
    dies: { seen: [], audience: audienceFor(game, 'dies') },
    leaves: { seen: [], audience: audienceFor(game, 'leaves') },
    sacrificed: { seen: [], audience: audienceFor(game, 'sacrificed') },
  };
  for (const { card, from, to, cause } of moves) {
    if (from !== 'battlefield' || isSketched(game, card)) continue;
    const seen = see(game, card);
    departure.leaves.seen.push(to === 'graveyard' ? seen : { ...seen, lives: true });
    if (to === 'graveyard') departure.dies.seen.push(seen);
    if (cause === 'sacrifice') departure.sacrificed.seen.push(seen);
  }
  return departure;
}

function isHordes({ controller }: Occurrence): boolean {
  return controller === 'horde';
}

function hordesIn(seen: readonly Occurrence[]): Permanent[] {
  return seen.filter(isHordes).map(({ card }) => card);
}

/** What happens to the Horde's cards away from the battlefield. */
function fireOfCards(game: Game, on: 'unburied' | 'discarded', moves: readonly ZoneMove[]): void {
  recordDoing(game, on, moves.length);
  recordCards(
    game,
    on,
    moves.map(({ card }) => card),
  );
  const seen = moves.map(({ card }): Occurrence => ({
    card,
    traits: traitsIn(game, card, 'graveyard'),
    controller: 'horde',
  }));
  // Such a trigger looks back in time, so a card that has only now come out of the graveyard misses it (CR 603.10a).
  const audience = audienceFor(game, on);
  const isNew = (id: number): boolean => moves.some(({ card, to }) => card.id === id && to === 'battlefield');
  fire(game, on, seen, { ...audience, watchers: audience.watchers.filter(({ card }) => !isNew(card.id)) });
}

export function fireDeparture(game: Game, { dies, leaves, sacrificed }: Departure): void {
  if (dies.seen.some(({ traits, controller }) => traits.creature && controller === 'horde')) game.mark('died');
  for (const { traits, controller } of dies.seen) record(game, 'deaths', controller, Number(traits.creature));
  if (game.state.yourCards.length > 0 && dies.seen.some(({ card }) => card.damage !== undefined))
    recall(game, /dealt damage by .* dies$/);
  recordDoing(game, 'left', leaves.seen.filter(isHordes).length);
  recordDoing(game, 'sacrificed', sacrificed.seen.filter(isHordes).length);
  recordCards(game, 'died', hordesIn(dies.seen));
  recordCards(game, 'left', hordesIn(leaves.seen));
  recordCards(game, 'sacrificed', hordesIn(sacrificed.seen));
  fire(game, 'dies', dies.seen, dies.audience);
  fire(game, 'leaves', leaves.seen, leaves.audience);
  fire(game, 'sacrificed', sacrificed.seen, sacrificed.audience);
}

export function fireArrival(game: Game, moves: readonly ZoneMove[], arrived: readonly Permanent[]): void {
  const watched = watchersOf(game, 'buried').length > 0;
  const buried: Occurrence[] = [];
  const entered: Occurrence[] = [];
  arrived.forEach((card, index) => {
    const to = moves[index]?.to;
    if (to === 'battlefield' && !isSketched(game, card)) entered.push(see(game, card));
    else if (to === 'graveyard' && !card.made && (watched || mayTrigger(game.defOf(card).abilities, 'buried')))
      buried.push({
        card,
        traits: traitsIn(game, card, to),
        controller: card.owner ?? 'horde',
        died: moves[index]?.from === 'battlefield',
        milled: moves[index]?.from === 'library',
      });
  });
  if (isNeeded(game, 'doings'))
    recordCards(
      game,
      'buried',
      arrived.filter((card, index) => moves[index]?.to === 'graveyard' && !isVisitor(card)),
    );
  fire(game, 'buried', buried);
  if (moves[0]?.cause === 'discard') {
    fireFor(game, 'discards', 'horde', undefined, moves.length);
    fireOfCards(game, 'discarded', moves);
  }
  if (moves[0]?.from === 'graveyard')
    fireOfCards(
      game,
      'unburied',
      moves.filter(({ from }) => from === 'graveyard'),
    );
  if (entered.length === 0) return;
  recordCards(game, 'entered', hordesIn(entered));
  recordCards(
    game,
    'created',
    hordesIn(entered).filter(({ made }) => made),
  );
  recordDoing(game, 'entered', entered.filter((each) => isHordes(each) && each.traits.creature).length);
  for (const { card, traits } of entered)
    if (card.def < 0 && traits.creature) game.emit({ type: 'arrived', def: card.def, count: 1, power: traits.power });
  for (const { card } of entered) if (card.attachedTo && card.controller !== undefined) warnOfTold(game, card);
  fire(game, 'enters', entered);
  // CR 122.6
  for (const { card } of entered)
    for (const [counter, count] of Object.entries(card.counters ?? {})) fireCountered(game, [card], counter, count);
  advanceSagas(
    game,
    entered.map(({ card }) => card),
    true,
  );
}
