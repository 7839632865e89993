import { Refusal } from '../../src/model/refusal.js';
import { picksOf } from '../../src/rulesets/index.js';
import { changesIn } from '../../src/rulesets/own/index.js';
import { withPrinted } from '../../src/scryfall/index.js';
import {
  deckNameOf,
  decksFor,
  findLadder,
  findRules,
  highestBeaten,
  isUnmoved,
  lobbyNow,
  matchupOfGame,
  oddsOf,
  panelLog,
  recapOf,
  rulesOnOffer,
  stepsInTurn,
  undoable,
  type Lobby,
  type Odds,
  type Sitting,
  type Table,
  type Visit,
} from '../../src/table/index.js';
import {
  lobbyScreen,
  lobbyWithoutRules,
  panelScreen,
  textScreen,
  withInstructionsRestated,
  type LobbyView,
  type Screen,
  type TableView,
} from '../../src/view/index.js';
import type { Later, Reply, Shown, Stamp } from './reply.js';

export function stampOf(sitting: Sitting | undefined): Stamp {
  return { game: sitting?.record.id ?? 0, step: sitting?.record.head ?? 0 };
}

export function viewOf(
  { store, everySeat, catalogue }: Pick<Visit, 'store' | 'everySeat' | 'catalogue'>,
  table: Table,
  log = panelLog(store, table.record, table.told),
): TableView {
  const narrator = { game: table.game, seats: table.seats.map((player) => player?.name) };
  const entries = log.map((entry) => withInstructionsRestated(narrator, entry));
  return {
    ...narrator,
    withPrinted: (card) => withPrinted(catalogue, card),
    log: everySeat ? entries.map(({ by, ...entry }) => entry) : entries,
    ended: table.record.status === 'ended',
    recap: recapOf(store, table),
    terminal: everySeat,
    undoable: (most) => ({ steps: undoable(store, table.record, most), inTurn: stepsInTurn(store, table.record) }),
  };
}

type Pages = Pick<LobbyView, 'rulesPage' | 'deckPage'>;

function drawLobby(visit: Visit, { record, choices, seats }: Lobby, odds: Odds | undefined, pages: Pages): Screen {
  if (record.status === 'ended') return textScreen('The lobby is closed', ['Use /horde start to open another.']);
  const rules = findRules(visit, choices.rules);
  const table = { ...pages, ruleSets: rulesOnOffer(visit), seats: seats.map(({ name }) => name) };
  if (!rules) return lobbyWithoutRules(choices.rules, table);
  const { house, hold, life, library, setupTurns, seed } = choices;
  const numbers = Object.entries({ Life: life, Library: library, 'Setup turns': setupTurns, Seed: seed });
  return lobbyScreen({
    ...table,
    rules,
    changes: changesIn(rules),
    decks: decksFor(visit, rules),
    deck: deckNameOf(visit, choices),
    difficulty: choices.difficulty,
    odds: odds && { ...odds, pending: odds.improve !== undefined },
    beaten: highestBeaten(visit, choices.rules, deckNameOf(visit, choices)),
    house,
    hold,
    neverResponds: choices.neverResponds,
    picks: picksOf(rules, choices).map(({ key, label }) => ({
      key,
      label,
      picked: choices.picks?.[key] ?? [],
    })),
    notes: numbers.flatMap(([label, value]) => (value === undefined ? [] : [`${label}: ${value}`])),
  });
}

export function drawnLobby(visit: Visit, stored: Lobby, pages: Pages = {}): Shown {
  const lobby = lobbyNow(visit, stored);
  const odds = lobby.record.status === 'ended' ? undefined : oddsOf(visit, lobby);
  const redraw = (): Shown | undefined => (isUnmoved(visit, lobby) ? drawnLobby(visit, lobby, pages) : undefined);
  const later = odds?.improve && { work: odds.improve, redraw };
  return { screen: drawLobby(visit, lobby, odds, pages), stamp: stampOf(lobby), ...(later && { later }) };
}

/** A game that began on borrowed rungs has its own found, for the next one. */
function measuring(visit: Visit, table: Table): Later | undefined {
  const { setup, state } = table.game;
  const matchup = setup.footing?.borrowedFrom !== undefined && state.moves === 0 && matchupOfGame(visit, table);
  if (!matchup) return undefined;
  const work = (): Promise<void> =>
    findLadder(visit, matchup, () => true).catch((error: unknown) => {
      if (!(error instanceof Refusal)) throw error;
    });
  return { work, redraw: () => undefined };
}

export function drawn(visit: Visit, sitting: Sitting): Shown {
  if (sitting.phase === 'lobby') return drawnLobby(visit, sitting);
  const later = measuring(visit, sitting);
  return { screen: panelScreen(viewOf(visit, sitting)), stamp: stampOf(sitting), ...(later && { later }) };
}

/** Shows a step that was just made: on a new panel if it opens one, else on the panel that was pressed. */
export function shown(visit: Visit, sitting: Sitting): Reply {
  const { head, logFrom } = sitting.record;
  return { kind: head === logFrom ? 'panel' : 'edit', ...drawn(visit, sitting) };
}

export function shownPrivately(sitting: Sitting | undefined, screen: Screen): Reply {
  return { kind: 'private', screen, stamp: stampOf(sitting) };
}
