import { abilitiesOf } from '../model/ability.js';
import type { Cause } from '../model/event.js';
import { LIMITS } from '../model/limits.js';
import type { Permanent, Zone } from '../model/state.js';
import { newCard } from './cards.js';
import { moveOf, type Actor, type Change, type Passage, type ZoneMove } from './change.js';
import { choose } from './choose.js';
import type { Game } from './game.js';
import { traitsOf } from './layers.js';
import { tokensMade } from './multipliers.js';
import { inForce } from './seats.js';
import { fireForHorde } from './triggers.js';
import { commitMoves, shuffleLibrary, topOfLibrary } from './zones.js';

/** The players' lasting effects come after the rule set's replacements. */
function redirect(game: Game, move: ZoneMove): void {
  for (const part of game.rules.having.redirect) part.redirect?.(game, move);
  if (move.to === 'graveyard' && inForce(game, 'exile-instead')) {
    move.to = 'exile';
    move.why = 'exiled instead, by your effect';
  }
  if (move.to === 'battlefield' && inForce(game, 'enter-tapped') && game.defOf(move.card).types.includes('creature')) {
    move.tapped = true;
  }
}

function commit(game: Game, change: Change): Permanent[] {
  switch (change.kind) {
    case 'move':
      for (const move of change.moves) redirect(game, move);
      return commitMoves(
        game,
        change.moves.filter(({ cancelled }) => !cancelled),
      );
    case 'mill':
    case 'draw': {
      const { kind: cause, count, by, source } = change;
      const cards = moveCards(game, topOfLibrary(game, count), {
        from: 'library',
        to: cause === 'mill' ? 'graveyard' : 'hand',
        cause,
        by,
        source,
      });
      if (cause === 'draw') cards.forEach(() => fireForHorde(game, 'draws'));
      return cards;
    }
    case 'discard': {
      const { count, by, source } = change;
      const cards = choose(game, game.state.zones.hand, count, 'discard');
      return moveCards(game, cards, { from: 'hand', to: 'graveyard', cause: 'discard', by, source });
    }
    case 'shuffle':
      shuffleLibrary(game);
      return [];
    case 'damage-horde': {
      const { amount, sources, infect } = change;
      game.emit({ type: 'horde-damaged', amount, sources, infect });
      if (infect && !game.rules.damage.infect)
        game.warn('Infect damage is not life lost, so here it costs the Horde nothing.');
      else propose(game, { kind: 'horde-life', change: -amount });
      return [];
    }
    case 'horde-life':
      if (change.change < 0) game.rules.damage.lose(game, -change.change);
      else if (change.change > 0) game.rules.damage.gain?.(game, change.change);
      game.touch();
      return [];
    case 'life':
    case 'poison': {
      const { kind, seat, cause, damage, source } = change;
      if (change.change === 0) return [];
      if ((kind === 'life' || damage) && inForce(game, 'life-locked', seat)) {
        game.note('Your life total cannot change. End that effect when it wears off.');
        return [];
      }
      if (damage) game.mark('bloodied');
      const totals = game.state[kind];
      const total = (totals[seat ?? 0] ?? 0) + change.change;
      totals[seat ?? 0] = total;
      game.emit({ type: kind, seat, change: change.change, total, cause, damage, source });
      return [];
    }
  }
}

function gainsLife({ rules }: Game): boolean {
  return rules.damage.gain !== undefined || rules.parts.some((part) => part.gainsLife);
}

/** The Horde's cards that forbid gaining life, or turn it into a loss. Setting a total by hand is `fix`. */
function replaceLifeGain(game: Game, change: Change): Change | undefined {
  if ((change.kind !== 'life' && change.kind !== 'horde-life') || change.change <= 0) return change;
  const spared = change.kind === 'life' ? 'you' : 'opponents';
  const binding = game.state.zones.battlefield.flatMap((card) =>
    abilitiesOf(traitsOf(game, card), 'life-gain').flatMap(({ side, instead }) =>
      side === spared ? [] : [{ card, instead }],
    ),
  );
  const rule = binding.find(({ instead }) => instead === 'nothing') ?? binding[0];
  if (!rule) return change;
  game.warn(`${game.defOf(rule.card).name}: that life is ${rule.instead === 'lose' ? 'lost instead' : 'not gained'}.`);
  return rule.instead === 'lose' ? { ...change, change: -change.change } : undefined;
}

/** The one path of every change: propose, replace, commit, trigger. Returns any cards that moved, as they arrived. */
export function propose(game: Game, proposed: Change): Permanent[] {
  let change = replaceLifeGain(game, proposed);
  if (!change) return [];
  if (change.kind === 'horde-life' && change.change > 0 && gainsLife(game))
    fireForHorde(game, 'gains-life', change.change);
  for (const part of game.rules.having.replace) {
    change = part.replace?.(game, change);
    if (!change) return [];
  }
  return commit(game, change);
}

export type Route = Passage & { readonly from: Zone };

export function moveCards(game: Game, cards: readonly Permanent[], route: Route): Permanent[] {
  if (cards.length === 0) return [];
  return propose(game, { kind: 'move', moves: cards.map((card) => moveOf(card, route)) });
}

interface Creation extends Pick<ZoneMove, 'tapped' | 'attacking' | 'counters' | 'source'> {
  readonly by: Actor;
  readonly cause?: Cause;
  readonly origin?: 'made' | 'taken';
}

/** The moves that bring new objects onto the battlefield, as many as it has room for. */
export function creations(
  game: Game,
  def: number,
  wanted: number,
  { origin = 'made', cause = 'create', by, tapped, attacking, counters, source }: Creation,
): ZoneMove[] {
  const count = origin === 'made' ? tokensMade(game, def, wanted) : wanted;
  const room = Math.max(0, LIMITS.permanents - game.state.zones.battlefield.length);
  if (count > room)
    game.warn(`The battlefield holds ${LIMITS.permanents} permanents at most, so ${count - room} were not made.`);
  const passage: Passage = { to: 'battlefield', cause, by, tapped, attacking, counters, source };
  return Array.from({ length: Math.max(0, Math.min(count, room)) }, () =>
    moveOf(newCard(game.tick(), def, origin), passage),
  );
}

export function create(game: Game, def: number, count: number, how: Creation): Permanent[] {
  return propose(game, { kind: 'move', moves: creations(game, def, count, how) });
}
