import type { Effect } from '../../model/effect.js';
import type { Frame } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { allEffects, piecesOf } from '../../model/walk.js';
import type { Game } from '../game.js';
import { asStacked } from './latecomers.js';

const MAKING: readonly Effect['do'][] = ['create', 'copy', 'amass', 'reanimate'];

function isBoost(effect: Effect): boolean {
  return (effect.do === 'modify' || effect.do === 'counters') && effect.what.pick === 'each' && !isHarmful(effect);
}

/** As many tokens as its source has power, which do not attack, and so gain more from a boost that comes first. */
function growsWithPower(effect: Effect): boolean {
  if (effect.do !== 'create' || effect.attacking || typeof effect.count !== 'object') return false;
  return effect.count.of === 'stat' && effect.count.subject === 'self';
}

/** Whether it does more for the Horde by the number of its permanents, or by its source's power. */
function readsBoard(effect: Effect, of: 'count' | 'stat'): boolean {
  if (isHarmful(effect) && 'who' in effect && effect.who === 'you') return false;
  return piecesOf({ effects: [effect] }).amounts.some((amount) =>
    amount.of === 'stat'
      ? of === 'stat' && amount.subject === 'self' && amount.stat === 'power'
      : of === 'count' && 'group' in amount && amount.group.side !== 'opponents' && !amount.group.zone,
  );
}

/** What a trigger does that bears on its place. It is `plain` if it neither makes nor boosts. */
type Role = Partial<Record<'makes' | 'boosts' | 'grows' | 'plain' | 'counts' | 'weighs', boolean>>;

const roles = new WeakMap<readonly Effect[], Role>();

function roleIn(effects: readonly Effect[]): Role {
  if (effects.some(growsWithPower)) return { grows: true };
  const counts = effects.some((effect) => readsBoard(effect, 'count'));
  if (effects.some((effect) => MAKING.includes(effect.do))) return { makes: true, counts };
  if (effects.some(isBoost)) return { boosts: true };
  return { plain: true, counts, weighs: effects.some((effect) => readsBoard(effect, 'stat')) };
}

function roleOf(frame: Frame): Role {
  if (!('effects' in frame)) return { plain: true };
  let role = roles.get(frame.effects);
  if (!role) roles.set(frame.effects, (role = roleIn(allEffects(frame.effects))));
  return role;
}

type Test = (role: Role) => boolean | undefined;
type Wait = readonly [waits: Test, first: Test];

/** Moves those of one role behind the last of another. */
function after(frames: readonly Frame[], [waits, first]: Wait): readonly Frame[] {
  const split = frames.findLastIndex((frame) => first(roleOf(frame)));
  if (split <= 0) return frames;
  const early = frames.slice(0, split + 1);
  const isLate = (frame: Frame): boolean => waits(roleOf(frame)) === true;
  return [...early.filter((frame) => !isLate(frame)), ...early.filter(isLate), ...frames.slice(split + 1)];
}

/** What counts its creatures, or reads a power, waits for those being made. */
const COUNTING: readonly Wait[] = [
  [({ makes, counts }) => makes && counts, ({ makes, counts }) => makes && !counts],
  [({ plain, counts, weighs }) => plain && (counts || weighs), ({ makes }) => makes],
];

/** What feeds a loop goes last, or the rest would wait beneath it for ever. */
const FEEDING: readonly Wait[] = [[({ makes }) => makes, ({ plain }) => plain]];

/** A boost waits for the creatures being made, and a count of power for the boosts. */
const BOOSTING: readonly Wait[] = [
  [({ boosts }) => boosts, ({ makes }) => makes],
  [({ grows, weighs }) => grows ?? weighs, ({ boosts }) => boosts],
];

/** A chain of triggers this long is likely a loop. */
const LOOPING = 25;

function isDeep(frame: Frame): boolean {
  return 'context' in frame && (frame.context.depth ?? 0) >= LOOPING;
}

/** The order that is best for the Horde. */
function atItsBest(frames: readonly Frame[]): readonly Frame[] {
  return [...(frames.some(isDeep) ? FEEDING : COUNTING), ...BOOSTING].reduce(after, frames);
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
export function inOrder(game: Game, waiting: readonly Frame[]): readonly Frame[] {
  if (waiting.length < 2) return waiting;
  const frames = waiting.map((frame) => asStacked(game, frame));
  const isTheirs = (frame: Frame): boolean => 'context' in frame && frame.context.you !== 'horde';
  const [theirs, its] = [frames.filter(isTheirs), asRuled(game, atItsBest(frames.filter((frame) => !isTheirs(frame))))];
  return game.state.turn.side === 'horde' ? [...theirs, ...its] : [...its, ...theirs];
}
