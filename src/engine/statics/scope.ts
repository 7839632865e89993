import { controllerOf, isOnSide, type Controller } from '../../model/controller.js';
import type { Bound, Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import {
  needsAttacker,
  onlySelf,
  readsTable,
  type Amount,
  type Condition,
  type Filter,
  type Group,
  type Quality,
  type Reference,
  type Side,
  type WhichPlayer,
} from '../../model/selector.js';
import type { Zone } from '../../model/state.js';
import { hasTest } from '../../model/walk.js';
import { ON_PAPER } from '../board/cards.js';
import { remembered, stillInPlay } from '../board/memory.js';
import { isSketched } from '../board/places.js';
import type { Game } from '../game.js';
import { tableFor, withLimits } from './limits.js';
import { matches, type Known, type Viewpoint } from './matching.js';
import type { Traits } from './traits.js';

/** Gives a card's traits, on the battlefield unless a zone is given. */
export type Look = (game: Game, card: Permanent, zone?: Zone) => Traits;

/** Supplies what only the players can see. */
export interface Witness {
  /** `seen` is as much of it as the bot can see. */
  amount(amount: Amount, seen?: number): number;
  /** For what the bot can see, unless a paper card has changed it. It is taken as seen, and the table is told so. */
  assume(amount: Amount, seen: number): number;
  fact(condition: Condition): boolean;
  /** The test for the type or colour that is chosen. `spares` is whether the effect passes over those that have it. */
  choice?(quality: Quality, spares: boolean, zone?: Zone): Filter;
}

/** Where an amount or a condition is read. */
export interface Scope {
  readonly game: Game;
  readonly context: Context;
  readonly look: Look;
  /** Amounts count groups, whose filters compare with amounts, so this is handed in as `look` is. */
  readonly measure: (scope: Scope, amount: Amount) => number;
  /** The context holds the permanents themselves, as a static ability's does, and not copies. */
  readonly live?: boolean;
  /** With none, what the bot cannot see counts as the number that the table has set for the card. */
  readonly witness?: Witness;
}

const NOTHING: Bound = { cards: [] };

/** What a name stands for. `it` is what set the trigger off until an effect has acted on something. */
export function boundTo({ objects }: Context, name = 'it'): Bound {
  return objects?.[name] ?? (name === 'it' ? objects?.trigger : undefined) ?? NOTHING;
}

function hostOf({ game, context, look, live }: Scope): Known | undefined {
  const { attachedTo } = (live ? undefined : stillInPlay(game, context.self)) ?? context.self;
  if (attachedTo === undefined) return undefined;
  const card = game.state.zones.battlefield.find(({ since }) => since === attachedTo);
  return card ? { card, traits: look(game, card) } : game.departed.get(attachedTo);
}

/** Whether it stands for a paper card of the players'. */
export function isOnPaper({ game, context }: Scope, { subject, name }: Reference): boolean {
  if (subject !== 'host') return subject === 'it' && boundTo(context, name).unseen === true;
  const { attachedTo } = stillInPlay(game, context.self) ?? context.self;
  return attachedTo === undefined ? context.you !== 'horde' : attachedTo === ON_PAPER;
}

export function knownAs(scope: Scope, { subject, name }: Reference): Known | undefined {
  if (subject === 'host') return hostOf(scope);
  const { game, context, look, live } = scope;
  const seen = subject === 'self' ? context.self : boundTo(context, name).cards[0];
  if (!seen) return undefined;
  const card = live && seen.since !== undefined ? seen : stillInPlay(game, seen);
  if (card) return { card, traits: look(game, card) };
  const known = remembered(game, seen);
  const hasCount = seen.since === undefined && !live && known.traits.creature && !seen.x;
  return hasCount ? { card: seen, traits: look(game, seen, 'graveyard') } : known;
}

/** The blocked attacker that set the trigger off, if one did. */
export function blockedCause(context: Context): Permanent | undefined {
  const [cause] = boundTo(context, 'trigger').cards;
  return cause?.block ? cause : undefined;
}

export function viewpointOf(scope: Scope): Viewpoint {
  const { game, context, live } = scope;
  const moves = !live && context.self.attachedTo !== undefined;
  const self = (moves ? stillInPlay(game, context.self) : undefined) ?? context.self;
  return { self, it: context.objects && knownAs(scope, { subject: 'it' }), attacker: blockedCause(context) };
}

/** The one player that these words mean, as far as that is settled. A player's card aims at the Horde unless told. */
export function playerMeant(scope: Scope, whose: WhichPlayer): Controller {
  const { game, context } = scope;
  const horde = context.you === 'horde';
  const opponent = horde ? 'team' : 'horde';
  switch (whose) {
    case 'that-player':
      return context.player ?? opponent;
    case 'its-controller': {
      const known = knownAs(scope, { subject: 'it' });
      if (known) return controllerOf(known.card);
      return context.player === undefined || context.player === 'horde' ? 'team' : context.player;
    }
    case 'defender':
      return (horde ? game.state.turn.defender : undefined) ?? opponent;
    case 'target-opponent':
    case 'target-player':
      return context.named?.player ?? (horde ? context.seat : undefined) ?? opponent;
  }
}

/** Whose cards a group takes in. */
function holdersOf(scope: Scope, { side, whose }: Group): (who: Controller) => boolean {
  const { game, context } = scope;
  const one = whose === undefined || side === 'you' ? undefined : playerMeant(scope, whose);
  return (who) =>
    isOnSide(side, context.you, who, game.allied) && (one === undefined || isOnSide('you', one, who, game.allied));
}

/** Whether a side, as this controller sees it, takes in any of the players. */
export function reachesPlayers(game: Game, side: Side, you: Controller): boolean {
  return you === 'horde' ? side !== 'you' : side !== 'opponents' || !game.allied;
}

/** Whether a group may take in paper cards. */
export function reachesPaper(scope: Scope, { side, whose, filter }: Group): boolean {
  const { game, context } = scope;
  if (onlySelf(filter) || (game.state.turn.side === 'horde' && needsAttacker(filter))) return false;
  const onlyHorde = whose !== undefined && side !== 'you' && playerMeant(scope, whose) === 'horde';
  return !onlyHorde && reachesPlayers(game, side, context.you);
}

/** The members of a group that the bot tracks. */
export function membersOf(scope: Scope, group: Group): Permanent[] {
  const { game, look } = scope;
  const { zone } = group;
  const isAmong = holdersOf(scope, group);
  const horde = isAmong('horde');
  if (zone && !horde) return [];
  const cards = game.state.zones[zone ?? 'battlefield'];
  const wide = readsTable(group.filter);
  const filter = wide ? withLimits(scope, group.filter) : group.filter;
  const seen = wide ? { ...viewpointOf(scope), table: tableFor(scope) } : viewpointOf(scope);
  const { cards: its } = boundTo(scope.context);
  // The subjects of a run in bulk are alike, and each is `it` in its own turn.
  const inTurn = scope.context.bulk !== undefined && scope.context.objects?.it === undefined;
  const view =
    its.length > 1 && !inTurn && hasTest(filter, ({ is }) => is === 'it')
      ? { ...seen, its: new Set(its.map(({ id }) => id)) }
      : seen;
  game.work += cards.length;
  return cards.filter((card) => {
    const among = card.controller === undefined ? horde : isAmong(card.controller);
    return among && !card.phased && !isSketched(game, card) && matches(filter, card, look(game, card, zone), view);
  });
}
