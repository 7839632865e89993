import type { Effect } from '../../model/effect.js';
import type { Frame } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { allEffects } from '../../model/walk.js';
import type { Game } from '../game.js';

const MAKING: readonly Effect['do'][] = ['create', 'copy', 'amass', 'reanimate'];

function isBoost(effect: Effect): boolean {
  return (effect.do === 'modify' || effect.do === 'counters') && effect.what.pick === 'each' && !isHarmful(effect);
}

const roles = new WeakMap<readonly Effect[], 'makes' | 'boosts' | 'neither'>();

function roleOf(frame: Frame): 'makes' | 'boosts' | 'neither' {
  if (!('effects' in frame)) return 'neither';
  let role = roles.get(frame.effects);
  if (!role) {
    const effects = allEffects(frame.effects);
    role = effects.some((effect) => MAKING.includes(effect.do))
      ? 'makes'
      : effects.some(isBoost)
        ? 'boosts'
        : 'neither';
    roles.set(frame.effects, role);
  }
  return role;
}

/** The order that is best for the Horde: a boost to its creatures waits for those that are being made. */
function boostsLast(frames: readonly Frame[]): readonly Frame[] {
  const split = frames.findLastIndex((frame) => roleOf(frame) === 'makes');
  if (split <= 0) return frames;
  const early = frames.slice(0, split + 1);
  const boosts = (frame: Frame): boolean => roleOf(frame) === 'boosts';
  return [...early.filter((frame) => !boosts(frame)), ...early.filter(boosts), ...frames.slice(split + 1)];
}

/** The order in which triggers resolve. The side whose turn it is stacks its own first, so they resolve last (CR 603.3b). */
export function inOrder(game: Game, frames: readonly Frame[]): readonly Frame[] {
  if (frames.length < 2) return frames;
  const isTheirs = (frame: Frame): boolean => 'context' in frame && frame.context.you !== 'horde';
  const [theirs, its] = [frames.filter(isTheirs), boostsLast(frames.filter((frame) => !isTheirs(frame)))];
  return game.state.turn.side === 'horde' ? [...theirs, ...its] : [...its, ...theirs];
}
