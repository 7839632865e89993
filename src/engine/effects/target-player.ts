import type { Controller } from '../../model/controller.js';
import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import type { Who } from '../../model/selector.js';
import { allEffects } from '../../model/walk.js';
import { livingSeats } from '../board/seats.js';
import { ask } from '../flow/ask.js';
import { Game } from '../game.js';
import { THE_HORDE } from '../policy/player.js';
import { isPlayerUnder } from '../statics/restrictions.js';

/* The player that a player's card aims at, where they have not named one. */

const YOU = 'you';

function playerIn(effect: Effect): Who | undefined {
  return 'who' in effect ? effect.who : undefined;
}

/** A player's opponents that can be targeted, by the word for each, with the Horde first. */
export function opponentsToAimAt(game: Game, { you }: Context): Map<string, Controller> {
  const seats = game.allied ? [] : livingSeats(game).filter((seat) => seat !== you);
  const all: [string, Controller][] = [
    [THE_HORDE, 'horde'],
    ...seats.map((seat): [string, Controller] => [`seat ${seat + 1}`, seat]),
  ];
  return new Map(all.filter(([, who]) => !isPlayerUnder(game, 'untargetable', who)));
}

export function askPlayer(
  game: Game,
  { self: { def } }: Context,
  open: ReadonlyMap<string, Controller>,
): Controller | undefined {
  const choices = [...open.keys()];
  const [first = ''] = choices;
  const text = `${game.def(def).name}: which player is the target?`;
  return open.get(
    choices.length > 1 ? ask(game, { ask: 'worded', text, choices, default: first, source: def }) : first,
  );
}

/**
 * A "target player" is one player for every effect on them. It is asked who, where those both help and harm, or where
 * there are several opponents. It returns the effect as it is to be run.
 */
export function withPlayerPicked(game: Game, context: Context, effect: Effect, rest: readonly Effect[]): Effect {
  const { you, named } = context;
  if (named?.forHarm && effect.do === 'create' && effect.under === 'target-player') return { ...effect, under: 'you' };
  if (you === 'horde' || !('who' in effect) || !effect.who.startsWith('target-')) return effect;
  const later = allEffects(rest);
  const helps = effect.who === 'target-player' && !isHarmful(effect);
  if (named?.player !== undefined && !(helps && named.forHarm)) {
    context.player = named.player;
    return effect;
  }
  const end = later.findIndex((each) => playerIn(each)?.startsWith('target-'));
  const same = later.slice(0, end < 0 ? undefined : end).filter((each) => playerIn(each) === 'that-player');
  const mixed = effect.who === 'target-player' && same.some((each) => isHarmful(each) === helps);
  if (!helps && !mixed && (game.allied || !named)) return effect;
  const own: [string, Controller][] = helps || mixed ? [[YOU, you]] : [];
  const others = helps && !mixed ? [] : [...opponentsToAimAt(game, context)];
  const player = askPlayer(game, context, new Map(helps ? [...own, ...others] : [...others, ...own]));
  if (player === undefined) return effect;
  context.player = player;
  // A later effect that names the target again means the same opponent.
  if (named && !helps && !mixed) context.named = { ...named, player };
  return { ...effect, who: player === you ? 'you' : 'that-player' };
}
