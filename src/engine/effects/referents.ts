import { abilitiesOf } from '../../model/ability.js';
import type { Controller } from '../../model/controller.js';
import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isJustNamed, type Referents } from '../../model/referents.js';
import type { Amount, Condition, Who } from '../../model/selector.js';
import { hasTest, piecesOf } from '../../model/walk.js';
import { livingSeats } from '../board/seats.js';
import type { Game } from '../game.js';
import { blockedCause, boundTo } from '../statics/scope.js';

/* Whom and what the Horde's card means, for players who have not read it. */

const ONE_PLAYER: readonly (Who | undefined)[] = ['target-opponent', 'target-player', 'that-player', 'defender'];
const ABOUT_IT = ['it', 'kin', 'namesake', 'hued', 'on-it', 'weaker', 'stronger'];

function playerIn(piece: Effect | Amount | Condition): Who | undefined {
  if (typeof piece === 'number') return undefined;
  if ('what' in piece) return 'group' in piece.what ? piece.what.group.whose : undefined;
  if ('group' in piece) return piece.group.whose;
  if ('whose' in piece) return piece.whose;
  if ('who' in piece) return piece.who;
  if ('payer' in piece) return piece.payer;
  return 'player' in piece ? piece.player : 'under' in piece ? piece.under : undefined;
}

/** The name of the binding that it reads, if it reads any. */
function nameIn(piece: Effect | Amount | Condition): string | undefined {
  if (typeof piece === 'number') return undefined;
  if ('subject' in piece) return piece.subject === 'it' ? (piece.name ?? 'it') : undefined;
  if (playerIn(piece)?.startsWith('its-')) return 'it';
  if (!('do' in piece)) return undefined;
  if ('what' in piece && piece.what.pick === 'it') return piece.what.name ?? 'it';
  const reads =
    ('what' in piece && isJustNamed(piece.what)) ||
    piece.do === 'for-each' ||
    (piece.do === 'unless' && piece.effects.some((each) => nameIn(each) === 'it')) ||
    ('dealer' in piece && piece.dealer !== undefined) ||
    piecesOf({ effects: [piece] }).filters.some(({ is }) => ABOUT_IT.includes(is));
  return reads ? 'it' : undefined;
}

function objectMeant(context: Context, name: string): Referents['it'] {
  const { cards, unseen, picked } = boundTo(context, name);
  if (!unseen) return cards[0] && { def: cards[0].def };
  if (picked) return { picked };
  return name === 'trigger' || (name === 'it' && !context.objects?.it) ? 'cause' : undefined;
}

/** Whom its trigger is about, before any effect has named a player. */
function triggersPlayer(game: Game, { self, objects }: Context): 'cause' | 'host' | 'anyone' {
  if (objects?.trigger) return objects.trigger.unseen ? 'cause' : 'anyone';
  const triggers = abilitiesOf(game.defOf(self), 'triggered').flatMap(({ trigger }) =>
    'whose' in trigger ? trigger : [],
  );
  if (triggers.some(({ whose }) => whose === 'host')) return 'host';
  // Nobody's doing in particular takes from a shared total in the Horde's turn.
  if (game.state.turn.side === 'horde' && triggers.some(({ on }) => on === 'loses-life')) return 'anyone';
  return triggers.some(({ on }) => on !== 'step') ? 'cause' : 'anyone';
}

function whomMeant(game: Game, context: Context, who: Who): Referents['player'] {
  const { whom } = context;
  const seat = who.startsWith('target-')
    ? context.seat
    : who === 'defender'
      ? game.state.turn.defender
      : context.player;
  if (typeof seat === 'number' && !game.sharesLife) return [seat];
  if (who.startsWith('target-')) return 'anyone';
  if (who.startsWith('each-') || who === 'active') return typeof whom === 'object' ? whom : undefined;
  if (who === 'defender') return whom === 'named' ? whom : 'anyone';
  if (who !== 'that-player') return undefined;
  const isTaken = context.objects?.it?.cards.some(({ owner }) => owner !== undefined) && !context.objects.trigger;
  return whom ?? (isTaken ? 'owner' : triggersPlayer(game, context));
}

/** As much as this piece needs, so that instructions which say the same can be added up. */
export function referentsFor(game: Game, context: Context, piece: Effect | Amount | Condition): { means?: Referents } {
  if (context.you !== 'horde') return {};
  const countsBlockers =
    typeof piece === 'object' && 'group' in piece && hasTest(piece.group.filter, ({ is }) => is === 'blocker');
  const [name, who] = [countsBlockers && blockedCause(context) ? 'trigger' : nameIn(piece), playerIn(piece)];
  const it = name === undefined ? undefined : objectMeant(context, name);
  // Each payer is asked apart.
  const isOne = ONE_PLAYER.includes(who) || (typeof piece === 'object' && 'payer' in piece);
  // An ability has one target player, so what it counts of theirs is the same player's.
  const isAgain = typeof piece === 'object' && 'of' in piece && who?.startsWith('target-') && context.whom === 'named';
  const meant = who && isOne && game.state.seats.length > 1 && whomMeant(game, context, who);
  const player = meant === 'anyone' && isAgain ? 'named' : meant;
  return (it ?? player) ? { means: { ...(it && { it }), ...(player && { player }) } } : {};
}

/** For a question that is asked once for each player. */
export function whoseTurn({ whom }: Context): { means?: Referents } {
  return typeof whom === 'object' ? { means: { player: whom } } : {};
}

/** Once the table has had to pick a player or a card, "that player" means that one, or its controller. */
export function notePick(context: Context, piece: Effect | Amount): void {
  const picksCard = typeof piece === 'object' && 'what' in piece && ['target', 'one'].includes(piece.what.pick);
  const who = playerIn(piece);
  const isCause = who === 'that-player' && context.objects?.trigger?.unseen === true;
  if (picksCard || (ONE_PLAYER.includes(who) && !isCause)) context.whom ??= 'named';
}

/** The contexts of one run for each of these players. Those who share a total are all `team`, so each is given a seat. */
export function inTurn(
  game: Game,
  context: Context,
  who: Who,
  players: readonly Controller[],
): (Context & { player: Controller })[] {
  const seats = livingSeats(game);
  const runs = players.filter((player) => player === 'team').length;
  const each = context.you === 'horde' && game.sharesLife && (who.startsWith('each-') || who === 'active');
  return players.map((player, run) => {
    if (!each || player !== 'team') return { ...context, player };
    return { ...context, player, whom: runs === seats.length ? seats.slice(run, run + 1) : seats };
  });
}
