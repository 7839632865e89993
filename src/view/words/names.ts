import type { Game } from '../../engine/index.js';
import type { CardDef } from '../../model/card.js';
import type { Tally } from '../../model/event.js';
import type { Card } from '../../model/permanent.js';
import { seatChoice } from '../../model/prompt.js';
import type { Place } from '../../model/state.js';
import { supportAsYours } from '../../model/support.js';
import type { TableView } from '../inputs.js';
import { remembered } from '../remembered.js';
import { clip } from '../text/markdown.js';
import { copies } from '../text/phrases.js';
import { FLAG, REWRITTEN, supportIn } from './support.js';

export type Seats = TableView['seats'];

/** Long enough for all but a handful of real cards. */
export const NAME_LENGTH = 40;
export const PLAYER_LENGTH = 24;

export const ZONE_NAMES: Readonly<Record<Place, string>> = {
  library: 'its library',
  hand: 'its hand',
  stack: 'the stack',
  battlefield: 'the battlefield',
  graveyard: 'its graveyard',
  exile: 'exile',
  command: 'the command zone',
  stolen: 'your side',
};

export function seatName(seats: Seats, seat: number): string {
  return clip(seats[seat] ?? '', PLAYER_LENGTH) || `Seat ${seat + 1}`;
}

/** The same within a sentence. */
export function playerName(seats: Seats, seat: number): string {
  return seats[seat] ? seatName(seats, seat) : seatChoice(seat);
}

/** One of a question's choices as it is shown, where it stands for a player. */
export function choiceName(seats: Seats, choice: string): string {
  const seat = seats.findIndex((_, each) => seatChoice(each) === choice);
  return seat < 0 ? choice : playerName(seats, seat);
}

/** `Bob's Jace`, where it is known to be one player's. */
export function walkerName(seats: Seats, name: string, seat: number | undefined): string {
  return `${seat === undefined ? '' : `${seatName(seats, seat)}'s `}${clip(name, NAME_LENGTH)}`;
}

/** A reminder, such as a Tool's, is all that the bot ever promised to do with that card. */
export const yourSupport = remembered(({ abilities }: CardDef) =>
  supportAsYours({ abilities: abilities.filter(({ kind }) => kind !== 'reminder') }),
);

export function cardName(game: Game, def: number): string {
  const card = game.def(def);
  const unrun = def < 0 ? yourSupport(card) !== 'auto' : supportIn(game, card) === 'manual';
  return clip(card.name, NAME_LENGTH) + (unrun ? ` ${FLAG}` : '') + (card.rewritten && def >= 0 ? ` ${REWRITTEN}` : '');
}

/** A stack's label, which keeps its `#2` however long the name is. */
export function shortLabel(label: string, most = NAME_LENGTH): string {
  const [suffix = ''] = /(#\d+)?( \((yours|(un)?blocked[ \d]*)\))?$/.exec(label) ?? [];
  return clip(label.slice(0, label.length - suffix.length), most) + suffix;
}

/** `3× Zombie, Bad Moon and 12 more`, naming at most `kinds` of them. */
export function listOf(items: readonly (readonly [name: string, count: number])[], kinds = Infinity): string {
  const counts = new Map<string, number>();
  for (const [name, count] of items) counts.set(name, (counts.get(name) ?? 0) + count);
  const all = [...counts];
  const rest = all.slice(kinds).reduce((sum, [, count]) => sum + count, 0);
  const named = all.slice(0, kinds).map(([name, count]) => copies(count, name));
  return named.join(', ') + (rest > 0 ? ` and ${rest} more` : '');
}

export function tallyWords(game: Game, cards: readonly Tally[], kinds?: number): string {
  return listOf(
    cards.map(({ def, count }) => [cardName(game, def), count]),
    kinds,
  );
}

export function cardsWords(game: Game, cards: readonly Card[], kinds?: number): string {
  const counts = new Map<number, number>();
  for (const { def } of cards) counts.set(def, (counts.get(def) ?? 0) + 1);
  return tallyWords(
    game,
    [...counts].map(([def, count]) => ({ def, count })),
    kinds,
  );
}
