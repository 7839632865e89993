import { controllerOf, isOnSide, type Controller } from '../../model/controller.js';
import type { Bound, Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import type { Amount, Condition, Group, Reference, Side } from '../../model/selector.js';
import type { Zone } from '../../model/state.js';
import { remembered, stillInPlay } from '../board/memory.js';
import { isSketched } from '../board/places.js';
import type { Game } from '../game.js';
import { matches, type Known, type Viewpoint } from './matching.js';
import type { Traits } from './traits.js';

/** Gives a card's traits, on the battlefield unless a zone is given. */
export type Look = (game: Game, card: Permanent, zone?: Zone) => Traits;

/** Supplies what only the players can see. */
export interface Witness {
  amount(amount: Amount): number;
  fact(condition: Condition): boolean;
}

/** Where an amount or a condition is read. */
export interface Scope {
  readonly game: Game;
  readonly context: Context;
  readonly look: Look;
  /** The context holds the permanents themselves, as a static ability's does, and not copies. */
  readonly live?: boolean;
  /** With none, what the bot cannot see counts as nothing. */
  readonly witness?: Witness;
}

const NOTHING: Bound = { cards: [] };

/** What a name stands for. `it` is what set the trigger off until an effect has acted on something. */
export function boundTo({ objects }: Context, name = 'it'): Bound {
  return objects?.[name] ?? (name === 'it' ? objects?.trigger : undefined) ?? NOTHING;
}

export function knownAs({ game, context, look, live }: Scope, { subject, name }: Reference): Known | undefined {
  const seen = subject === 'self' ? context.self : boundTo(context, name).cards[0];
  if (!seen) return undefined;
  const card = live && seen.since !== undefined ? seen : stillInPlay(game, seen);
  if (card) return { card, traits: look(game, card) };
  const known = remembered(game, seen);
  const hasCount = seen.since === undefined && !live && known.traits.creature && !seen.x;
  return hasCount ? { card: seen, traits: look(game, seen, 'graveyard') } : known;
}

export function viewpointOf(scope: Scope): Viewpoint {
  const { game, context, live } = scope;
  const moves = !live && context.self.attachedTo !== undefined;
  const self = (moves ? stillInPlay(game, context.self) : undefined) ?? context.self;
  return { self, it: context.objects && knownAs(scope, { subject: 'it' }) };
}

function isAmong({ game, context }: Scope, { side, whose }: Group, who: Controller): boolean {
  if (!isOnSide(side, context.you, who, game.allied)) return false;
  if (whose === undefined) return true;
  if (whose !== 'defender' && context.player !== undefined) return isOnSide('you', context.player, who, game.allied);
  return side === 'you' || isOnSide('opponents', context.you, who, game.allied);
}

/** Whether a side, as this controller sees it, takes in any of the players. */
export function reachesPlayers(game: Game, side: Side, you: Controller): boolean {
  return you === 'horde' ? side !== 'you' : side !== 'opponents' || !game.allied;
}

/** The members of a group that the bot tracks. */
export function membersOf(scope: Scope, group: Group): Permanent[] {
  const { game, look } = scope;
  const { filter, zone } = group;
  const horde = isAmong(scope, group, 'horde');
  if (zone && !horde) return [];
  const cards = game.state.zones[zone ?? 'battlefield'];
  const view = viewpointOf(scope);
  game.work += cards.length;
  return cards.filter((card) => {
    const among = card.controller === undefined ? horde : isAmong(scope, group, controllerOf(card));
    return among && !card.phased && !isSketched(game, card) && matches(filter, card, look(game, card, zone), view);
  });
}
