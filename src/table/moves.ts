import { applyMove } from '../engine/index.js';
import { slipsIn } from '../input/index.js';
import type { GameEvent } from '../model/event.js';
import type { Move } from '../model/move.js';
import { Refusal } from '../model/refusal.js';
import { seated } from './seats.js';
import { commit, positionOf, requireTable, sittingAt, type Table, type Visit } from './sitting.js';

export function refuseIfEnded({ record }: Table): void {
  if (record.status === 'ended')
    throw new Refusal(
      'This game was ended. Use /horde game resume or /horde undo to bring it back, or /horde start for another.',
    );
}

/** The channel's game, with the user in a seat and so free to act. */
export function tableToActOn(visit: Visit): Table {
  const table = requireTable(visit);
  refuseIfEnded(table);
  visit.store.playerDecks.keep(visit.user.id, visit.now);
  return seated(visit, table);
}

/** After a counterspell's rewind, earlier lines tell of things that never happened. */
function needsNewPanel(events: readonly GameEvent[]): boolean {
  return events.some(({ type }) => type === 'turn' || type === 'rewound');
}

/** Discord drops text that follows a bare command, so an answer that was meant may never have arrived. */
function defaultTaken({ game: { state } }: Table, move: Move): GameEvent[] {
  const question = move.type === 'next' && state.prompt.kind === 'question' ? state.prompt.question : undefined;
  const bare = move.type === 'next' && !(move.answer ?? move.creatures ?? move.combatant ?? move.colors);
  const open = question && question.ask !== 'hit' && (question.choices.length > 1 || question.typed !== undefined);
  return open && bare
    ? [{ type: 'note', text: `No answer was given, so it is the default: ${question.default}.` }]
    : [];
}

/** `reseat` brings the players in step with a move that changed the engine's seats. */
export function play(visit: Visit, table: Table, move: Move, reseat = (moved: Table): Table => moved): Table {
  const events = [...slipsIn(table.game, move), ...defaultTaken(table, move), ...applyMove(table.game, move)];
  const parent = positionOf(visit.store, table.record);
  return commit(visit, reseat(table), { kind: 'move', move, events }, { parent, newPanel: needsNewPanel(events) });
}

/** Takes the last move back and makes it again, asking for the ties that it broke by default. It stays one step to undo. */
export function changeTies(visit: Visit): Table {
  const { store } = visit;
  const table = tableToActOn(visit);
  const { deed, parent } = store.games.step(table.record.id, positionOf(store, table.record));
  const before = parent === null ? undefined : sittingAt(store, table.record, parent);
  if (deed.kind !== 'move' || before?.phase !== 'game' || !deed.events.some(({ type }) => type === 'tie'))
    throw new Refusal('The last move broke no tie, so there is nothing to change. Use /horde undo to take it back.');
  const events = applyMove(before.game, deed.move, { askTies: true });
  const again = { kind: 'move', move: deed.move, events, changed: true } as const;
  return commit(visit, { ...table, game: before.game, told: before.told }, again, { parent, newPanel: true });
}
