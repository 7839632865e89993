import { poisonLimit, type PanelCounter } from '../../engine/index.js';
import type { TableView } from '../inputs.js';
import { safe } from '../text/markdown.js';
import { aside, present } from '../text/phrases.js';
import { seatName } from '../words/names.js';

/** Eight of them share a line. */
const NAME = 12;

function lifeValue({ game, seats }: TableView): string {
  const { life, poison } = game.state;
  const poisoned = (seat: number): string | false => !!poison[seat] && `poison ${poison[seat]}/${poisonLimit(game)}`;
  if (game.rules.life.shared) return `${life[0] ?? 0}${aside(poisoned(0))}`;
  return game.state.seats
    .map(
      ({ status }, seat) =>
        `${life[seat] ?? 0} ${safe(seatName(seats, seat), NAME)}${aside(status !== 'in' && status, poisoned(seat))}`,
    )
    .join(', ');
}

/** `Life 41 · Library 77 · Graveyard 19`. A line of text, since phones stack inline fields. */
export function totalsLine(table: TableView, counters: readonly PanelCounter[]): string {
  const { library, graveyard, exile, hand } = table.game.state.zones;
  return present([
    `Life ${lifeValue(table)}`,
    `Library ${library.length}`,
    `Graveyard ${graveyard.length}`,
    exile.length > 0 && `Exile ${exile.length}`,
    hand.length > 0 && `Hand ${hand.length}`,
    ...counters.map(({ label, value, detail }) => `${label} ${value}${aside(detail && safe(detail, 60))}`),
  ]).join(' · ');
}
