import type { Effect } from '../../model/effect.js';
import type { Frame } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { allEffects } from '../../model/walk.js';
import type { Game } from '../game.js';

const MAKING: readonly Effect['do'][] = ['create', 'copy', 'amass', 'reanimate'];

function isBoost(effect: Effect): boolean {
  return (effect.do === 'modify' || effect.do === 'counters') && effect.what.pick === 'each' && !isHarmful(effect);
}

/** As many tokens as its source has power, which do not attack, and so gain more from a boost that comes first. */
function growsWithPower(effect: Effect): boolean {
  if (effect.do !== 'create' || effect.attacking || typeof effect.count !== 'object') return false;
  return effect.count.of === 'stat' && effect.count.subject === 'self';
}

type Role = 'makes' | 'boosts' | 'grows' | 'neither';

const roles = new WeakMap<readonly Effect[], Role>();

function roleIn(effects: readonly Effect[]): Role {
  if (effects.some(growsWithPower)) return 'grows';
  if (effects.some((effect) => MAKING.includes(effect.do))) return 'makes';
  return effects.some(isBoost) ? 'boosts' : 'neither';
}

function roleOf(frame: Frame): Role {
  if (!('effects' in frame)) return 'neither';
  let role = roles.get(frame.effects);
  if (!role) roles.set(frame.effects, (role = roleIn(allEffects(frame.effects))));
  return role;
}

/** Moves those of one role behind the last of another. */
function after(frames: readonly Frame[], waits: Role, first: Role): readonly Frame[] {
  const split = frames.findLastIndex((frame) => roleOf(frame) === first);
  if (split <= 0) return frames;
  const early = frames.slice(0, split + 1);
  const isLate = (frame: Frame): boolean => roleOf(frame) === waits;
  return [...early.filter((frame) => !isLate(frame)), ...early.filter(isLate), ...frames.slice(split + 1)];
}

/** A chain of triggers this long is likely a loop. */
const LOOPING = 25;

function isDeep(frame: Frame): boolean {
  return 'context' in frame && (frame.context.depth ?? 0) >= LOOPING;
}

/** The order that is best for the Horde: a boost waits for the creatures being made, and a count of power for the boosts. */
function atItsBest(frames: readonly Frame[]): readonly Frame[] {
  // What feeds a loop goes last, or the rest would wait beneath it for ever.
  const fed = frames.some(isDeep) ? after(frames, 'makes', 'neither') : frames;
  return after(after(fed, 'boosts', 'makes'), 'grows', 'boosts');
}

/** Those of the cards that the rule set ranks change places among themselves. */
function asRuled(game: Game, frames: readonly Frame[]): readonly Frame[] {
  const names = game.rules.parts.find(({ triggerOrder }) => triggerOrder)?.triggerOrder;
  if (!names) return frames;
  const rank = (frame: Frame): number => ('context' in frame ? names.indexOf(game.defOf(frame.context.self).name) : -1);
  const ranked = frames.filter((frame) => rank(frame) >= 0).sort((a, b) => rank(a) - rank(b));
  let next = 0;
  return frames.map((frame) => (rank(frame) < 0 ? frame : (ranked[next++] ?? frame)));
}

/** The order in which triggers resolve. The side whose turn it is stacks its own first, so they resolve last (CR 603.3b). */
export function inOrder(game: Game, frames: readonly Frame[]): readonly Frame[] {
  if (frames.length < 2) return frames;
  const isTheirs = (frame: Frame): boolean => 'context' in frame && frame.context.you !== 'horde';
  const [theirs, its] = [frames.filter(isTheirs), asRuled(game, atItsBest(frames.filter((frame) => !isTheirs(frame))))];
  return game.state.turn.side === 'horde' ? [...theirs, ...its] : [...its, ...theirs];
}
