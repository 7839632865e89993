import { whyUnfit, type RuleSet } from '../engine/index.js';
import { Refusal } from '../model/refusal.js';
import { MOST_PLAYERS } from '../rulesets/own/index.js';
import type { Choices } from '../store/index.js';
import { deckCalled } from './decks/offer.js';
import { joinGame } from './joining.js';
import { highestBeaten } from './ladders.js';
import { findRules, fittedTo, rulesCalled } from './rules/offer.js';
import { isRunning, refuseIfTooMany } from './running.js';
import { ownSeat, seatMeant, wasRemoved } from './seats.js';
import { commit, requireSitting, type Lobby, type Sitting, type Table, type Visit } from './sitting.js';
import { begin, deal, deckNameOf } from './starting.js';

/** Its rules may have been edited since its choices were made. */
export function lobbyNow(visit: Visit, lobby: Lobby): Lobby {
  const set = findRules(visit, lobby.choices.rules);
  return set ? { ...lobby, choices: fittedTo(set, lobby.choices) } : lobby;
}

export function requireLobby(visit: Visit): Lobby {
  const sitting = requireSitting(visit);
  if (sitting.phase === 'game') throw new Refusal('This game has begun. Use /horde status to see it.');
  if (ownSeat(visit, sitting) === undefined) throw new Refusal('You have no seat in this lobby. Press Join first.');
  return lobbyNow(visit, sitting);
}

/** A trial deal refuses a choice that does not fit now, instead of at Begin. */
function settle(visit: Visit, lobby: Lobby, chosen: Choices): Lobby {
  const { rules } = chosen;
  const deck = deckNameOf(visit, chosen);
  const difficulty = chosen.difficultyLeft ? (highestBeaten(visit, rules, deck) ?? 'normal') : chosen.difficulty;
  const choices = { ...chosen, difficulty };
  deal(visit, choices, rulesCalled(visit, choices.rules).players.min);
  const record = { ...lobby.record, rules, difficulty, deck };
  return commit(visit, { ...lobby, record, choices }, { kind: 'lobby' });
}

function openLobby(visit: Visit): Lobby | undefined {
  // Reading it first means that a game which cannot be read says so.
  const open = isRunning(visit.store.games.current(visit.channel)) ? requireSitting(visit) : undefined;
  if (open?.phase === 'game') {
    throw new Refusal('A game is running in this channel. Use /horde status to see it, or /horde game end to stop it.');
  }
  if (open && open.seats.length > 0 && ownSeat(visit, open) === undefined) {
    throw new Refusal(
      'Others have a lobby open here. Press Join in it; /horde status shows it. If they have gone, somebody with Manage Messages can close it with /horde game end.',
    );
  }
  return open;
}

function newLobby(visit: Visit, choices: Choices): Lobby {
  const { store, channel, guild, now, user } = visit;
  refuseIfTooMany(visit);
  const blank = { channel, guild, rules: choices.rules, deck: '', players: 0, createdAt: now, updatedAt: now };
  const record = store.games.create({ ...blank, status: 'lobby' });
  return { phase: 'lobby', record, choices, seats: visit.everySeat ? [] : [user] };
}

/** What others have agreed on stays, but for what is typed. */
function amended(visit: Visit, lobby: Lobby, typed: Partial<Choices>): Choices {
  const { choices } = lobbyNow(visit, lobby);
  const base = typed.rules === undefined ? choices : underRules(visit, choices, rulesCalled(visit, typed.rules));
  return { ...base, ...typed, ...(typed.difficulty && { difficultyLeft: undefined }) };
}

/**
 * Opens a lobby, or with a number of players begins at once. The terminal has nobody to wait for. `usual` stands for
 * what was not typed.
 */
export function start(visit: Visit, usual: Choices, typed: Partial<Choices>, players: number | undefined): Sitting {
  const open = openLobby(visit);
  const seated = open?.seats.length ?? 0;
  const choices = open && seated > 1 ? amended(visit, open, typed) : { ...usual, ...typed };
  const allowed = rulesCalled(visit, choices.rules).players;
  const room = players ?? allowed.max;
  if (seated > 1 && room < seated)
    throw new Refusal(
      `${seated} sit in this lobby, and that would seat only ${room}. Press Begin to play with them all.`,
    );
  const lobby = open ?? newLobby(visit, choices);
  const count = players ?? (visit.everySeat ? allowed.min : undefined);
  return count === undefined ? settle(visit, lobby, choices) : begin(visit, { ...lobby, choices }, count);
}

export function choose(visit: Visit, change: (choices: Choices) => Partial<Choices>): Lobby {
  const lobby = requireLobby(visit);
  return settle(visit, lobby, { ...lobby.choices, ...change(lobby.choices) });
}

/** House rules that the new rule set does not take are switched off, and a deck that it cannot play gives way to its own. */
function underRules(visit: Visit, choices: Choices, set: RuleSet): Choices {
  const { rules, house, deck } = choices;
  if (rules === set.id) return choices;
  const fits = (id: string): boolean => set.house.some((rule) => rule.id === id);
  const unfit = deck !== undefined && whyUnfit(set.rulesFor([]), deckCalled(visit, deck, set.players.min));
  const kept = { house: house.filter(fits), picks: undefined, deck: unfit ? undefined : deck };
  return fittedTo(set, { ...choices, ...kept, rules: set.id });
}

export function chooseRules(visit: Visit, set: RuleSet): Lobby {
  return choose(visit, (choices) => underRules(visit, choices, set));
}

/** A Join that arrives just after Begin joins the game. */
export function joinLobby(visit: Visit): Sitting {
  const lobby = requireSitting(visit);
  if (lobby.phase === 'game') return joinGame(visit);
  const own = ownSeat(visit, lobby);
  if (own !== undefined) throw new Refusal(`You have seat ${own + 1} already. Press Begin once everyone has joined.`);
  if (wasRemoved(visit, lobby))
    throw new Refusal(
      'You were removed from this lobby. Once the game has begun, /horde player do:join asks the table.',
    );
  const set = findRules(visit, lobby.choices.rules);
  const most = set?.players.max ?? MOST_PLAYERS;
  if (lobby.seats.length >= most)
    throw new Refusal(`${lobby.choices.rules} seats ${most} players at most. Ask the table to pick other rules.`);
  return commit(visit, { ...lobby, seats: [...lobby.seats, visit.user] }, { kind: 'lobby' });
}

/** Whoever has seat 1 may name somebody else. The last to leave closes it. */
export function leaveLobby(visit: Visit, who?: string): Lobby {
  const lobby = requireLobby(visit);
  const [own, leaving] = [ownSeat(visit, lobby), seatMeant(visit, lobby, who)];
  if (leaving !== own && own !== 0) throw new Refusal('Only the player in seat 1 can remove somebody from a lobby.');
  const seats = lobby.seats.filter((_, seat) => seat !== leaving);
  return commit(visit, { ...lobby, seats }, { kind: seats.length === 0 ? 'end' : 'lobby' });
}

export function beginLobby(visit: Visit): Table {
  const lobby = requireLobby(visit);
  const { id, players } = rulesCalled(visit, lobby.choices.rules);
  if (lobby.seats.length < players.min) {
    throw new Refusal(
      `${id} needs ${players.min} players. Wait for more to join, or use /horde start with players:${players.min}.`,
    );
  }
  return begin(visit, lobby, lobby.seats.length);
}
