import { controllerOf, type Controller, type Player } from '../../model/controller.js';
import type { Context } from '../../model/frame.js';
import type { Who } from '../../model/selector.js';
import { sourceOf } from '../board/cards.js';
import { livingSeats } from '../board/seats.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import { scopeOf } from '../statics/layers.js';
import { isPlayerUnder } from '../statics/restrictions.js';
import { isOnPaper, knownAs } from '../statics/scope.js';

/** A life total that an effect falls on, and for how many players. */
export interface Victim {
  readonly who: Controller;
  readonly times: number;
}

const HORDE: Victim = { who: 'horde', times: 1 };

function askSeat(game: Game, { self }: Context): number | undefined {
  const living = livingSeats(game);
  const choices = living.map((seat) => `seat ${seat + 1}`);
  const [first, second] = choices;
  if (first === undefined || second === undefined) return living[0];
  return living[choices.indexOf(ask(game, { ask: 'whose', choices, default: first, source: sourceOf(self) }))];
}

/** One of the players. Where each has their own life and the bot does not know which, it asks. */
function one(game: Game, context: Context, who: Controller): Victim[] {
  if (who === 'horde' || game.sharesLife) return [{ who, times: 1 }];
  const seat = who === 'team' ? (context.seat ??= askSeat(game, context)) : who;
  return seat !== undefined && livingSeats(game).includes(seat) ? [{ who: seat, times: 1 }] : [];
}

function everyPlayer(game: Game, but?: Player): Victim[] {
  if (game.sharesLife) return [{ who: 'team', times: game.rules.drains === 'once' ? 1 : game.state.party }];
  return livingSeats(game).flatMap((who) => (who === but ? [] : [{ who, times: 1 }]));
}

/** The Horde aims at a random player that it can, and a player at the Horde. */
function targetedOpponent(game: Game, context: Context): Victim[] {
  if (context.you !== 'horde') {
    if (!isPlayerUnder(game, 'untargetable', 'horde')) return [HORDE];
    game.note(`${game.defOf(context.self).name} cannot target the Horde.`);
    return [];
  }
  const open = livingSeats(game).filter((seat) => !isPlayerUnder(game, 'untargetable', seat));
  if (open.length === 0) game.note(`${game.defOf(context.self).name} has no player that it can target.`);
  if (game.sharesLife) return open.length > 0 ? [{ who: 'team', times: 1 }] : [];
  context.seat ??= sample(game, open, 1)[0];
  return open.filter((seat) => seat === context.seat).map((who) => ({ who, times: 1 }));
}

function named(game: Game, context: Context, who: Who, harmful: boolean): Victim[] {
  const { you } = context;
  const { turn } = game.state;
  const opponent = you === 'horde' ? 'team' : 'horde';
  const aimed = who === 'target-player' || who === 'target-opponent' ? context.named?.player : undefined;
  if (aimed === 'horde' && you !== 'horde') return targetedOpponent(game, context);
  if (aimed !== undefined) return one(game, context, aimed);
  switch (who) {
    case 'you':
      return one(game, context, you);
    case 'each-player':
      return [...everyPlayer(game), HORDE];
    case 'each-opponent': {
      if (you === 'horde')
        return game.allied && game.rules.drains === 'opponents-once' ? one(game, context, 'team') : everyPlayer(game);
      const own = game.allied ? undefined : one(game, context, you)[0]?.who;
      return own === undefined || own === 'horde' ? [HORDE] : [...everyPlayer(game, own), HORDE];
    }
    case 'target-player':
      return harmful ? targetedOpponent(game, context) : one(game, context, you);
    case 'target-opponent':
      return targetedOpponent(game, context);
    case 'defender':
      if (you === 'horde' && turn.defender !== undefined) return one(game, context, turn.defender);
      return targetedOpponent(game, context);
    case 'active':
      if (turn.side === 'horde') return [HORDE];
      return game.allied ? everyPlayer(game) : one(game, context, turn.seat ?? 'team');
    case 'some-opponent':
      return one(game, context, opponent);
    case 'that-player':
      return one(game, context, context.player ?? opponent);
    case 'host': {
      const scope = scopeOf(game, context);
      const known = knownAs(scope, { subject: 'host' });
      if (known) return one(game, context, controllerOf(known.card));
      return isOnPaper(scope, { subject: 'host' }) ? one(game, context, 'team') : [];
    }
    case 'its-owner':
    case 'its-controller': {
      const known = knownAs(scopeOf(game, context), { subject: 'it' });
      if (known)
        return one(game, context, who === 'its-owner' ? (known.card.owner ?? 'horde') : controllerOf(known.card));
      // An "up to one target" that was left out has no controller.
      if (context.objects?.it && !context.objects.it.unseen) return [];
      return one(game, context, context.player === 'horde' ? 'team' : (context.player ?? 'team'));
    }
  }
}

/** Turns a card's words for a player into the totals that they mean, with the Horde last. It may ask. */
export function victimsOf(game: Game, context: Context, who: Who, harmful: boolean): Victim[] {
  const victims = named(game, context, who, harmful);
  if (who === 'target-opponent' || who === 'target-player') context.player = victims[0]?.who ?? context.player;
  return victims;
}
