import { abilitiesOf } from '../../model/ability.js';
import { isPermanentCard } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import { isOrder, type GameEvent } from '../../model/event.js';
import type { Amount } from '../../model/selector.js';
import { matters } from '../../model/support.js';
import { aside } from '../text/phrases.js';
import { instructionWords, picksCards, type Instruction } from '../words/instruction.js';
import { cardName } from '../words/names.js';
import { warningIn } from '../words/notices.js';
import { habitsIn, supportIn } from '../words/support.js';
import type { Narrator } from './narrator.js';

/** Whether each repeat picks its own victim, so that repeats cannot be added up. */
function picks({ effect, seat, means }: Instruction): boolean {
  const { it, player } = means ?? {};
  if (picksCards(effect) || it === 'cause' || (it && 'picked' in it)) return true;
  return seat === undefined && (typeof player === 'string' || ('who' in effect && effect.who === 'target-opponent'));
}

/** The effect with each of its amounts changed. They are numbered in the order of `amountsOf`. */
function withAmounts(effect: Effect, change: (index: number) => number): Effect {
  if (effect.do === 'modify') return { ...effect, power: change(0), toughness: change(1) };
  if (effect.do === 'counters') return { ...effect, count: change(0) };
  return 'amount' in effect ? { ...effect, amount: change(0) } : effect;
}

function amountsOf(effect: Effect): number[] {
  const known = (amount: Amount = 0): number => (typeof amount === 'number' ? amount : 0);
  if (effect.do === 'modify') return [known(effect.power), known(effect.toughness)];
  if (effect.do === 'counters') return [known(effect.count)];
  return 'amount' in effect ? [known(effect.amount)] : [];
}

/** One instruction for each thing that the players have to do: four times -1/-1 is -4/-4. */
function merged(events: readonly GameEvent[]): Instruction[] {
  const byKind = new Map<string, Instruction>();
  for (const event of events) {
    if (event.type !== 'instruction') continue;
    const { source, seat, means, effect, times } = event;
    const adds = !picks(event) && amountsOf(effect).length > 0;
    const key = JSON.stringify([source, seat, means, adds ? withAmounts(effect, () => 0) : effect]);
    const earlier = byKind.get(key);
    if (adds) {
      const [before, each] = [earlier ? amountsOf(earlier.effect) : [], amountsOf(effect)];
      const sum = withAmounts(effect, (index) => (before[index] ?? 0) + (each[index] ?? 0) * times);
      byKind.set(key, { ...event, effect: sum, times: 1 });
    } else {
      byKind.set(key, { ...event, times: times + (earlier?.times ?? 0) });
    }
  }
  return [...byKind.values()];
}

/** What several players each have to do is said once for them all. */
function gathered(instructions: readonly Instruction[]): Instruction[] {
  const byDeed = new Map<string, Instruction>();
  for (const [index, each] of instructions.entries()) {
    const { it, player } = each.means ?? {};
    if (typeof player !== 'object' || each.seat !== undefined) {
      byDeed.set(String(index), each);
      continue;
    }
    const key = JSON.stringify([each.source, each.effect, each.times, it]);
    const earlier = byDeed.get(key)?.means?.player;
    byDeed.set(key, typeof earlier === 'object' ? { ...each, means: { it, player: [...earlier, ...player] } } : each);
  }
  return [...byDeed.values()];
}

/** A spell never reaches the board, where unread text is otherwise shown. */
function unreadSpells({ game }: Narrator, events: readonly GameEvent[]): string[] {
  const cast = new Set(events.filter((event) => event.type === 'cast').map(({ def }) => def));
  return [...cast]
    .filter((def) => supportIn(game, game.def(def)) === 'manual' && !isPermanentCard(game.def(def)))
    .flatMap((def) =>
      abilitiesOf(game.def(def), 'unread')
        .filter((ability) => matters(ability, habitsIn(game)))
        .map(({ text }) => `${cardName(game, def)}, by hand as it resolves: ${text}`),
    );
}

function counting(texts: readonly (string | undefined)[]): string[] {
  const counts = new Map<string, number>();
  for (const text of texts) if (text !== undefined) counts.set(text, (counts.get(text) ?? 0) + 1);
  return [...counts].map(([text, times]) => text + aside(times > 1 && `${times} times`));
}

/** What the players must do to their own cards. */
export function orderLines(narrator: Narrator, events: readonly GameEvent[]): string[] {
  return [
    ...unreadSpells(narrator, events),
    ...gathered(merged(events)).map(
      (each) => `${cardName(narrator.game, each.source)}: ${instructionWords(narrator.game, narrator.seats, each)}.`,
    ),
    ...counting(events.filter(isOrder).map((event) => warningIn(narrator.game, event, narrator.seats))),
  ];
}

/** What else they must not miss. */
export function warningLines({ game, seats }: Narrator, events: readonly GameEvent[]): string[] {
  return counting(events.map((event) => (isOrder(event) ? undefined : warningIn(game, event, seats))));
}

export function instructionLines(narrator: Narrator, events: readonly GameEvent[]): string[] {
  return [...orderLines(narrator, events), ...warningLines(narrator, events)];
}
