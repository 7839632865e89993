import { isDeepStrictEqual } from 'node:util';
import type { Effect, ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import { groupedBy } from '../board/tally.js';
import { candidatesBySide } from '../effects/candidates.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import { isLeftToPlayers, playersChoose } from './choose.js';
import type { Mode } from './chooser.js';
import { WORTHS } from './outlook.js';
import { worthOf } from './worth.js';

const MOVES: readonly Effect['do'][] = ['destroy', 'exile', 'bounce', 'tuck', 'reanimate'];

function usesUpTarget(effect: Effect): effect is ObjectEffect {
  return 'what' in effect && effect.what.pick === 'target' && MOVES.includes(effect.do);
}

function hitsItsOwn(effect: Effect): boolean {
  return 'what' in effect && effect.what.pick === 'each' && isHarmful(effect) && sidesOf(effect).yours;
}

/** Those that are still worth a use, after the ones `chosen`. A mode that is sure to work again comes before one that may find nothing left. */
function toRepeat(game: Game, context: Context, all: readonly Mode[], chosen: readonly Mode[]): readonly Mode[] {
  const uses = (mode: Mode): number => chosen.filter((each) => each === mode).length;
  const isSpent = (mode: Mode): boolean =>
    uses(mode) > 0 &&
    mode.effects
      .filter(usesUpTarget)
      .some((effect) => !sidesOf(effect).theirs && candidatesBySide(game, context, effect).own.length <= uses(mode));
  const open = all.filter((mode) => !isSpent(mode));
  if (isLeftToPlayers(game)) return open;
  const unused = open.filter((mode) => uses(mode) === 0);
  const harmless = open.filter(({ effects }) => !effects.some(hitsItsOwn));
  const sure = harmless.filter(({ effects }) => !effects.some((each) => usesUpTarget(each) && sidesOf(each).theirs));
  const best = [unused, sure, harmless].find((modes) => modes.length > 0) ?? open;
  const fewest = Math.min(...best.map(uses));
  return best.filter((mode) => uses(mode) === fewest);
}

/** Picks so many modes from among equals. It may ask. */
function pickModes(game: Game, context: Context, all: readonly Mode[], count: number, repeats: boolean): Mode[] {
  const { aim, asks } = game.rules.choices;
  const source = context.self.def;
  const chosen: Mode[] = [];
  while (chosen.length < count) {
    const open = repeats ? toRepeat(game, context, all, chosen) : all.filter((mode) => !chosen.includes(mode));
    if (open.length === 0) break;
    if (aim !== 'your-choice' && aim !== 'worst-for-you') {
      chosen.push(...sample(game, open, count - chosen.length));
      continue;
    }
    const choices = open.map((mode) => mode.label);
    const [first = ''] = choices;
    const label =
      asks && choices.length > 1
        ? ask(game, { ask: 'mode', aim, choices, default: first, source })
        : playersChoose(game, { ask: 'mode', aim }, choices, source);
    chosen.push(...open.filter((mode) => mode.label === label).slice(0, 1));
  }
  return chosen;
}

/** Whether another mode does all that this one does, and more that is a gain. */
function isOutdone(game: Game, context: Context, mode: Mode, all: readonly Mode[]): boolean {
  return all.some(({ effects }) => {
    const more = effects.filter((effect) => !mode.effects.some((each) => isDeepStrictEqual(each, effect)));
    return effects.length === mode.effects.length + more.length && worthOf(game, context, more) === 'gain';
  });
}

/** The lower the better, and 0 is a gain. A mode with nothing to run, such as a scry, comes before life that is of no use. */
function rankOf(game: Game, context: Context, { effects }: Mode): number {
  const worth = worthOf(game, context, effects);
  return 2 * WORTHS.indexOf(worth) + Number(worth === 'nothing' && effects.length > 0);
}

/** It takes the modes that gain it something, and the least bad of the others to make up the number. It may ask. */
export function hordeModes(
  game: Game,
  context: Context,
  all: readonly Mode[],
  count: number,
  least = count,
  repeats = false,
): Mode[] {
  const isAsked = game.rules.choices.aim === 'worst-for-you' && game.state.askTies;
  if (isLeftToPlayers(game) || isAsked) return pickModes(game, context, all, count, repeats);
  const chosen: Mode[] = [];
  const open = count === 1 ? all.filter((mode) => !isOutdone(game, context, mode, all)) : all;
  for (const [rank, modes] of [...groupedBy(open, (mode) => rankOf(game, context, mode))].sort(([a], [b]) => a - b)) {
    chosen.push(...pickModes(game, context, modes, (rank === 0 ? count : least) - chosen.length, repeats));
    // A spent mode may name the same target again, which does nothing and makes up the number.
    if (repeats) break;
  }
  return chosen;
}
