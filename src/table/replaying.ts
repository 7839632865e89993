import { isDeepStrictEqual } from 'node:util';
import { applyMove, stacksOf, walkersOf, lastingEffects, type Game } from '../engine/index.js';
import { slipsIn } from '../input/index.js';
import type { Move } from '../model/move.js';
import type { Prompt, Topic } from '../model/prompt.js';
import { Refusal } from '../model/refusal.js';
import { PLACES } from '../model/state.js';
import type { FileMove, GameFile } from '../store/index.js';
import { endGame } from './ending.js';
import { changeTies, tableToActOn } from './moves.js';
import { commit, positionOf, requireTable, type Table, type Visit } from './sitting.js';
import { undo } from './undo.js';

/** How making a file's moves again fell short. `move` counts from 1. */
export type Drift =
  | { readonly how: 'failed'; readonly move: number; readonly error: unknown }
  | { readonly how: 'elsewhere' }
  /** An older release played them by other rules. Its last position stands, on top of this release's earlier ones. */
  | { readonly how: 'mended' };

/** Questions that no file of format 1 holds an answer to. */
const NEW_QUESTIONS: readonly Topic['ask'][] = [
  'their-target',
  'target',
  'colors',
  'hits-yours',
  'toll',
  'fact',
  'may',
  'size',
  'amount',
];

export function unseated(table: Table): Table {
  return { ...table, seats: table.game.state.seats.map(() => null) };
}

function isNew(prompt: Prompt): boolean {
  return prompt.kind === 'question' && NEW_QUESTIONS.includes(prompt.question.ask);
}

/** New questions take their defaults within the step, so that the file's undos count the same steps. */
function remake(visit: Visit, move: Move, upgraded: boolean): Table {
  const table = tableToActOn(visit);
  const { game, record } = table;
  let events = [...slipsIn(game, move), ...applyMove(game, move)];
  while (upgraded && isNew(game.state.prompt)) events = [...events, ...applyMove(game, { type: 'next' })];
  return commit(visit, unseated(table), { kind: 'move', move, events }, { parent: positionOf(visit.store, record) });
}

function repeat(visit: Visit, made: FileMove, upgraded: boolean): unknown {
  switch (made.kind) {
    case 'move':
      return remake(visit, made.move, upgraded);
    case 'change':
      return changeTies(visit);
    case 'undo':
      return undo(visit, made.steps);
    case 'end':
      return endGame(visit);
  }
}

/** All that decides how a game goes on, without the bookkeeping that an upgrade cannot make as play would have. */
function positionIn(game: Game): unknown {
  const { random, seats, life, poison, counters, lists, turn, hold, prompt, result, zones } = game.state;
  const { side, seat, number, hordeTurns, extra } = turn;
  const nameOf = ({ def }: { readonly def: number }): string => game.def(def).name;
  const stacks = PLACES.flatMap((place) => stacksOf(game, place)).map(({ zone, label, cards, card, traits }) => [
    [zone, label, cards.length, traits.power, traits.toughness],
    [card.tapped, card.attacking, card.block].map(Boolean),
  ]);
  return {
    state: [random, seats, life, poison, counters, lists, hold, result, side, seat, number, hordeTurns, extra],
    waiting: prompt.kind === 'question' ? prompt.question.choices : prompt.kind,
    stacks,
    library: zones.library.map(nameOf),
    walkers: walkersOf(game).map(({ name, loyalty }) => [name, loyalty]),
    effects: lastingEffects(game),
  };
}

/** Puts the file's position in the place of the one that the replay reached. Undo then leads to the one before. */
function overrule(visit: Visit, table: Table, { state }: GameFile): void {
  const { deed, parent } = visit.store.games.step(table.record.id, positionOf(visit.store, table.record));
  // The log of the replay may name definitions that the file's game never came to make.
  const { extraCards, yourCards } = table.game.state;
  table.game.state = {
    ...state,
    extraCards: [...state.extraCards, ...extraCards.slice(state.extraCards.length)],
    yourCards: [...state.yourCards, ...yourCards.slice(state.yourCards.length)],
  };
  table.game.touch();
  commit(visit, unseated(table), 'events' in deed ? { ...deed, events: [] } : deed, { parent });
}

/** Makes the file's moves again in the channel's game, which stands at the file's opening. `exported` is where they led. */
export function replay(
  visit: Visit,
  file: GameFile & { readonly upgraded: boolean },
  exported: Game,
): Drift | undefined {
  const { upgraded } = file;
  for (const [index, made] of file.moves.entries()) {
    try {
      repeat(visit, made, upgraded);
    } catch (error) {
      // A mended rule may have left an old move nothing to act on.
      if (!(upgraded && error instanceof Refusal)) return { how: 'failed', move: index + 1, error };
    }
  }
  const table = requireTable(visit);
  if (isDeepStrictEqual(table.game.state, file.state)) return undefined;
  const alike = isDeepStrictEqual(positionIn(table.game), positionIn(exported));
  if (upgraded && alike) return undefined;
  // A file of this format that is only alike began in an older release, and was upgraded in play.
  if (!upgraded && !alike) return { how: 'elsewhere' };
  overrule(visit, table, file);
  return { how: 'mended' };
}
