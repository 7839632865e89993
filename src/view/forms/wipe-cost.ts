import { cardsAt, previewMove, type Game } from '../../engine/index.js';
import { abilitiesOf } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import { cardName } from '../words/names.js';

/** A form has to open at once, and a preview runs every trigger. */
const MOST_TRIGGERS = 10_000;

function watchesDepartures(card: CardDef): boolean {
  return abilitiesOf(card, 'triggered').some(({ trigger }) => trigger.on === 'dies' || trigger.on === 'leaves');
}

function preview(game: Game, how: MoveOf<'wipe'>['how']): ReturnType<typeof previewMove> | undefined {
  try {
    return previewMove(game, { type: 'wipe', how });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** What wiping all creatures this way would cost in life. Only cards in plain sight count, so no hidden one is given away. */
export function wipeCost(game: Game, how: MoveOf<'wipe'>['how']): string | undefined {
  const [battlefield, command] = [cardsAt(game, 'battlefield'), cardsAt(game, 'command')];
  const inSight = new Set([...battlefield, ...command].map(({ def }) => def));
  const watchers = [...battlefield, ...command].filter((card) => watchesDepartures(game.defOf(card))).length;
  if (watchers * battlefield.length > MOST_TRIGGERS)
    return `sets off ${watchers} of its cards, too many to add up here`;
  const after = watchers > 0 ? preview(game, how) : undefined;
  if (!after) return undefined;
  const losses = new Map<number | undefined, number>();
  const sources = new Set<string>();
  for (const event of after.events) {
    if (event.type !== 'life' || event.change >= 0 || event.source === undefined || !inSight.has(event.source))
      continue;
    losses.set(event.seat, (losses.get(event.seat) ?? 0) - event.change);
    sources.add(cardName(game, event.source));
  }
  if (losses.size === 0) return undefined;
  const most = Math.max(...losses.values());
  const falls = (seat: number | undefined): boolean =>
    seat === undefined ? after.game.state.result?.outcome === 'lost' : after.game.state.seats[seat]?.status === 'dead';
  const lethal = [...losses].some(([seat, loss]) => loss >= (game.state.life[seat ?? 0] ?? 0) && falls(seat));
  // The preview stops where the game ends or asks, with triggers still to come.
  const cost = lethal || after.game.state.prompt.kind === 'question' ? `at least ${most}` : String(most);
  const whom = game.rules.life.shared ? `you ${cost} life` : `a player as much as ${most} life`;
  return `costs ${whom}${lethal ? ', which is lethal' : ''} (${[...sources].join(', ')})`;
}
