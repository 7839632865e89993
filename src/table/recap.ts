import { attackersOf, attackSum, panelOf } from '../engine/index.js';
import type { GameEvent } from '../model/event.js';
import type { Highlights, TurnTotals } from '../model/highlights.js';
import { UNNAMED } from '../model/permanent.js';
import { withoutRewound } from '../model/rewound.js';
import { UnreadableSave, type Step, type Store } from '../store/index.js';
import { highlightsOf } from './highlights.js';
import { findHistory, type History } from './history.js';
import { eventsOf } from './log.js';
import { sittingAt, type Table } from './sitting.js';

interface Attack {
  readonly turn: number;
  readonly count: number;
  /** Before any block: as declared, or as it had grown by Take. */
  readonly damage: number;
}

export interface Recap {
  readonly biggest?: Attack;
  readonly highlights: Highlights;
  /** By who reported it or cast the card, the most first. */
  readonly damage: readonly { readonly name: string; readonly amount: number }[];
  /** It reads a snapshot a turn, so it is left until it is wanted. */
  readonly byTurn: () => TurnTotals[];
}

const beginsHordeTurn = (event: GameEvent): boolean => event.type === 'turn' && event.side === 'horde';

function attackAt(store: Store, { record }: Table, step: number): Omit<Attack, 'turn'> {
  const sitting = sittingAt(store, record, step);
  if (sitting.phase !== 'game') throw new Error('A step of the game is a lobby.');
  const attackers = attackersOf(sitting.game);
  for (const card of attackers) card.block = undefined;
  return { count: attackers.length, damage: attackSum(sitting.game) };
}

function attacksOf(store: Store, table: Table, steps: readonly Step[]): Map<number, Attack> {
  const attacks = new Map<number, Attack>();
  let turn = 0;
  /** Something other than blocks has been reported since the attack was declared. Only then is a snapshot read. */
  let touched = false;
  for (const step of steps) {
    const type = step.deed.kind === 'move' && step.deed.move.type;
    const grown = type === 'take' && touched && step.parent !== null && attackAt(store, table, step.parent);
    if (grown && grown.damage > (attacks.get(turn)?.damage ?? 0)) attacks.set(turn, { turn, ...grown });
    touched ||= type !== 'block';
    for (const event of eventsOf(step)) {
      if (beginsHordeTurn(event)) turn++;
      if (event.type === 'rewound') attacks.delete(turn);
      // Combat damage with no attack before it is a bite, which is the same for each player.
      if (event.type === 'life' && event.cause === 'combat' && event.change < 0 && !attacks.has(turn))
        attacks.set(turn, { turn, count: 0, damage: -event.change });
      if (event.type !== 'attack') continue;
      attacks.set(turn, { turn, count: event.count, damage: event.damage });
      touched = false;
    }
  }
  return attacks;
}

/** Loss of life costs the Horde what damage does, so it counts. An attack by size comes to what the bot worked out. */
function reportedIn({ deed }: Step): number {
  const set =
    deed.kind === 'move' && deed.events.find((event) => event.type === 'horde-life' && event.source === undefined);
  if (set) return harmIn(set);
  if (deed.kind !== 'move' || deed.move.type !== 'damage' || deed.move.target !== undefined) return 0;
  if (!deed.move.attackers) return deed.move.amount;
  const dealt = deed.events.filter((event) => event.type === 'horde-damaged' && event.source === undefined);
  return dealt.length > 0 ? dealt.reduce((sum, event) => sum + harmIn(event), 0) : deed.move.amount;
}

function harmIn(event: GameEvent): number {
  if (event.type === 'horde-life') return Math.max(0, -event.change);
  return event.type === 'horde-damaged' ? event.amount : 0;
}

/** What named cards did, each for whoever cast it, less what a counterspell went back on. */
function harmByCards(steps: readonly Step[]): { readonly by: Step['by']; readonly amount: number }[] {
  const casters = new Map<number, Step['by']>();
  const placed = steps.flatMap((step) => eventsOf(step).map((event) => ({ event, by: step.by })));
  return withoutRewound(placed).flatMap(({ event, by }) => {
    if (event.type === 'played') casters.set(event.def, by);
    const source = event.type === 'horde-damaged' || event.type === 'horde-life' ? event.source : undefined;
    // What its own cards cost it is nobody's doing.
    if (event.type === 'horde-life' && source !== undefined && source > UNNAMED) return [];
    return source === undefined ? [] : [{ by: casters.get(source) ?? by, amount: harmIn(event) }];
  });
}

function damageByPlayer(steps: readonly Step[]): Recap['damage'] {
  const players = new Map<string, Recap['damage'][number]>();
  const reported = steps.map((step) => ({ by: step.by, amount: reportedIn(step) }));
  for (const { by, amount } of [...reported, ...harmByCards(steps)])
    players.set(by.id, { name: by.name, amount: (players.get(by.id)?.amount ?? 0) + amount });
  return [...players.values()].filter(({ amount }) => amount > 0).sort((a, b) => b.amount - a.amount);
}

function totalsByTurn(store: Store, table: Table, { standing, start }: History): TurnTotals[] {
  const { record } = table;
  const totalsAt = (step: number): TurnTotals => {
    const sitting = sittingAt(store, record, step);
    if (sitting.phase !== 'game') throw new Error('A step of the game is a lobby.');
    const { turn, life, zones } = sitting.game.state;
    const counters = Object.fromEntries(panelOf(sitting.game).counters.map(({ label, value }) => [label, value]));
    return { turn: turn.hordeTurns, life, library: zones.library.length, counters };
  };
  const ends = standing.flatMap((step) => (eventsOf(step).some(beginsHordeTurn) ? (step.parent ?? []) : []));
  const [first, last] = [totalsAt(start.step), totalsAt(record.head)];
  if (last.turn === 0) return [first, last];
  const samples = ends.map(totalsAt);
  const attacks = attacksOf(store, table, standing);
  const turns = Array.from({ length: last.turn }, (_, index) => {
    const turn = index + 1;
    // One move may run through several Horde turns, which then share its totals.
    const totals = samples.find((sample) => sample.turn >= turn) ?? last;
    return { ...totals, turn, attack: attacks.get(turn)?.damage ?? 0 };
  });
  // Where the Horde goes first, no snapshot is from before its turn.
  return first.turn === 0 ? [first, ...turns] : turns;
}

function readableHistory(store: Store, { record }: Table): History | undefined {
  try {
    return findHistory(store, record);
  } catch (error) {
    // Damage to an old step must not refuse the move that ends the game.
    if (error instanceof UnreadableSave) return undefined;
    throw error;
  }
}

/** Nothing while the game runs. What was undone, changed or countered is left out. */
export function recapOf(store: Store, table: Table): Recap | undefined {
  const history = table.record.status === 'playing' ? undefined : readableHistory(store, table);
  if (!history) return undefined;
  const [biggest] = [...attacksOf(store, table, history.standing).values()].sort((a, b) => b.damage - a.damage);
  return {
    biggest,
    highlights: highlightsOf(table.game, history.standing),
    damage: damageByPlayer(history.standing),
    byTurn: () => totalsByTurn(store, table, history),
  };
}
