import { cardsAt, creaturesOf, previewMove, traitsOf, type Game } from '../../engine/index.js';
import { abilitiesOf } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import { cardName } from '../words/names.js';

type How = MoveOf<'wipe'>['how'];

/** A form has to open at once, and it previews every way, each of which runs every trigger. */
const MOST_TRIGGERS = 2000;
const MOST_SIZES = 6;

export interface WipeCost {
  readonly words: string;
  readonly lethal: boolean;
}

function watchesWipes(card: CardDef): boolean {
  return abilitiesOf(card, 'triggered').some(
    ({ trigger }) => trigger.on !== 'step' && trigger.on !== 'enters' && trigger.on !== 'attacks',
  );
}

function preview(game: Game, how: How, amount?: number): ReturnType<typeof previewMove> | undefined {
  try {
    return previewMove(game, { type: 'wipe', how, amount });
  } catch (error) {
    if (error instanceof Refusal) return undefined;
    throw error;
  }
}

/** Only cards in plain sight count, so no hidden one is given away. */
function costOf(game: Game, inSight: ReadonlySet<number>, how: How, amount?: number): WipeCost | undefined {
  const after = preview(game, how, amount);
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
  // The preview stops where the game ends, with triggers still to come.
  const cost = lethal || after.unfinished ? `at least ${most}` : String(most);
  const whom = game.rules.life.shared ? `you ${cost} life` : `a player as much as ${most} life`;
  return { words: `costs ${whom}${lethal ? ', which is lethal' : ''} (${[...sources].join(', ')})`, lethal };
}

/** The amounts at which more of its creatures die, the least first. The greatest is always among them. */
function sizesOf(game: Game): number[] {
  const needed = creaturesOf(game).map((card) => Math.max(1, traitsOf(game, card).toughness - (card.damage ?? 0)));
  const sizes = [...new Set(needed)].sort((a, b) => a - b);
  return sizes.filter((_, index) => index < MOST_SIZES - 1 || index === sizes.length - 1);
}

/** What wiping all creatures this way would cost in life. Damage and shrinking go by the least amount that is lethal, or else the greatest. */
export function wipeCost(game: Game, how: How): WipeCost | undefined {
  const [battlefield, command] = [cardsAt(game, 'battlefield'), cardsAt(game, 'command')];
  const seen = [...battlefield, ...command].filter(({ phased }) => !phased);
  const watchers = seen.filter((card) => watchesWipes(game.defOf(card))).length;
  if (watchers === 0) return undefined;
  if (watchers * battlefield.length > MOST_TRIGGERS)
    return { words: `may set off ${watchers} of its cards, too many to add up here`, lethal: false };
  const inSight = new Set(seen.map(({ def }) => def));
  if (how !== 'damage' && how !== 'shrink') return costOf(game, inSight, how);
  let worst: WipeCost | undefined;
  for (const amount of sizesOf(game)) {
    const cost = costOf(game, inSight, how, amount);
    worst = cost ? { ...cost, words: `at ${amount} ${cost.words}` } : worst;
    if (worst?.lethal) break;
  }
  return worst;
}
