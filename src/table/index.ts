export { builtInCalled, deckCalled, decksFor, decksOnOffer } from './decks/offer.js';
export { endGame } from './ending.js';
export { gameLog } from './history.js';
export { admit, joinGame, leaveGame, meansOneself, mustAsk, tableToAnswer } from './joining.js';
export { Knocks } from './knocks.js';
export { findLadder, highestBeaten, matchupOfGame } from './ladders.js';
export { beginLobby, choose, chooseRules, joinLobby, leaveLobby, lobbyNow, requireLobby, start } from './lobby.js';
export { panelLog } from './log.js';
export { changeTies, play, tableToActOn } from './moves.js';
export { isUnmoved, oddsOf, type Odds } from './odds.js';
export { AT_ONCE_MS, justReported, refuseIfStale, refuseIfTooSoon, type Lasts } from './races.js';
export { recapOf } from './recap.js';
export { rematch } from './rematch.js';
export type { Drift } from './replaying.js';
export { planResume, resumable, resume } from './resuming.js';
export { findRules, rulesCalled, rulesOnOffer } from './rules/offer.js';
export { seatMeant, seatOnOffer } from './seats.js';
export {
  findSitting,
  NO_GAME,
  readableSitting,
  requireSitting,
  requireTable,
  type Lobby,
  type Sitting,
  type Table,
  type Visit,
} from './sitting.js';
export { deckNameOf } from './starting.js';
export { exportGame, loadGame, withoutMoves } from './transfer.js';
export { stepsInTurn, undo, undoable } from './undo.js';
