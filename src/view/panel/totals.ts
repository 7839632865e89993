import { poisonLimit, type PanelCounter } from '../../engine/index.js';
import type { TableView } from '../inputs.js';
import type { Box } from '../screen.js';
import { safe } from '../text/markdown.js';
import { aside, present } from '../text/phrases.js';
import { seatName } from '../words/names.js';

function lifeValue({ game, seats }: TableView): string {
  const { life, poison, turn, prompt } = game.state;
  const poisoned = (seat: number): string | false => !!poison[seat] && `poison ${poison[seat]}/${poisonLimit(game)}`;
  if (game.rules.life.shared) return `${life[0] ?? 0}${aside(poisoned(0))}`;
  return game.state.seats
    .map(({ status }, seat) => {
      const marks = aside(
        status !== 'in' && status,
        prompt.kind !== 'over' && turn.side === 'players' && turn.seat === seat && 'turn',
        prompt.kind !== 'over' && turn.defender === seat && 'attacked',
        poisoned(seat),
      );
      return `${life[seat] ?? 0} ${safe(seatName(seats, seat))}${marks}`;
    })
    .join('\n');
}

/** Each value starts with its number. */
export function totalFields(table: TableView, counters: readonly PanelCounter[]): NonNullable<Box['fields']> {
  const { library, graveyard, exile, hand } = table.game.state.zones;
  return present([
    { name: 'Life', value: lifeValue(table) },
    { name: 'Library', value: String(library.length) },
    { name: 'Graveyard', value: `${graveyard.length}${aside(exile.length > 0 && `${exile.length} in exile`)}` },
    hand.length > 0 && { name: 'Hand', value: String(hand.length) },
    ...counters.map(({ label, value, detail }) => ({
      name: label,
      value: `${value}${aside(detail && safe(detail, 60))}`,
    })),
  ]).map((field) => ({ ...field, inline: true }));
}
