import { isPermanentCard } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import type { Bound, Context, FrameOf } from '../../model/frame.js';
import type { Seen } from '../../model/permanent.js';
import { whenTaken } from '../../model/walk.js';
import { stillInPlay, written } from '../board/memory.js';
import { moveCards } from '../changes/propose.js';
import { hostFor } from '../effects/taking.js';
import { stopsAt } from '../flow/ask.js';
import { doomOf, rememberSpell } from '../flow/checkpoints.js';
import type { Game } from '../game.js';
import { needs } from '../rules/queries.js';
import { onStack, playersCounter } from './countering.js';
import { declaredEffects, fireTargeted, ownTargets, watchesTargets } from './declaring.js';
import { auraAim } from '../../model/aura-aim.js';
import {
  askForTheirTarget,
  changesPaper,
  hangsOnTheirTarget,
  lacksOwnTarget,
  missingTarget,
  needsTheirTarget,
  targetsNeeded,
  withoutOwnTargets,
  withoutTheirTarget,
} from './targets.js';

/** What is left of the spell once its targets have been checked (CR 608.2b). It may ask. */
function withTargets(game: Game, context: Context, effects: readonly Effect[]): readonly Effect[] {
  const { def } = context.self;
  const matters = whenTaken(effects).length > 1 || needs(game, 'misses');
  if (
    needsTheirTarget(effects) &&
    (matters ||
      hangsOnTheirTarget(game, context, effects) ||
      effects[0]?.do === 'attach' ||
      targetsNeeded(game, context, effects) > 1)
  ) {
    const answer = askForTheirTarget(game, context, effects, { spell: true });
    if (answer === 'no target') game.emit({ type: 'unusable', def, why: missingTarget(effects) });
    return answer === 'yes' ? effects : answer === 'no target' ? [] : withoutTheirTarget(game, context, effects);
  }
  if (!lacksOwnTarget(game, context, effects)) return effects;
  game.note(`${game.def(def).name} has lost its target, and does nothing.`);
  return [];
}

function isStillThere(game: Game, seen: Seen): boolean {
  if (seen.since === undefined) return game.state.zones.graveyard.some(({ id }) => id === seen.id);
  const card = stillInPlay(game, seen);
  return card !== undefined && card.controller === undefined;
}

export function resolve(game: Game, frame: FrameOf<'resolve'>): void {
  const card = onStack(game, frame.id);
  if (!card) return;
  const picked = !frame.targets && watchesTargets(game) ? ownTargets(game, card) : [];
  if (picked.length > 0) {
    const { answers: _, ...unasked } = frame;
    game.schedule([{ ...unasked, targets: picked }]);
    fireTargeted(game, picked);
    return;
  }
  const doom = doomOf(game, card);
  if (doom) {
    game.schedule([frame]);
    playersCounter(game, doom);
    return;
  }
  const def = game.defOf(card);
  const { hold, neverResponds, random } = game.state;
  const stops = hold || (!neverResponds && changesPaper(game, card));
  const targets = frame.targets?.filter((seen) => isStillThere(game, seen));
  const shown = targets?.length ? targets.map((each) => each.def) : undefined;
  if (stops && stopsAt(game, { kind: 'spell', id: card.id, def: card.def, targets: shown })) return;
  const objects: Record<string, Bound> = {};
  // A checkpoint is about to make the game forget the departed.
  if (frame.paid) objects.paid = { cards: frame.paid.map((each) => written(game, each)) };
  if (targets) objects.target = objects.targeted = { cards: targets };
  const context: Context = { self: { ...card }, you: 'horde', spell: true, objects, depth: game.depth + 1 };
  const aimed = def.abilities.length > 0 ? declaredEffects(game, card) : [];
  const left = targets?.length === 0 ? withoutOwnTargets(aimed) : aimed;
  const effects = left.length > 0 ? withTargets(game, context, left) : left;
  if (left.length === 0 && aimed.length > 0) game.note(`${def.name} has lost its target, and does nothing.`);
  const resolves = isPermanentCard(def) && effects.length === aimed.length;
  const aura = resolves ? auraAim(def) : undefined;
  const attachedTo = aura && hostFor(game, context, aura);
  const strays = aura !== undefined && attachedTo === undefined;
  if (strays) game.emit({ type: 'unusable', def: card.def, why: 'it has no legal target' });
  rememberSpell(game, card, frame, random, stops);
  if (resolves && !strays) {
    moveCards(game, [card], { from: 'stack', to: 'battlefield', cause: 'resolve', by: 'horde', attachedTo });
    return;
  }
  game.schedule([
    { do: 'effects', context, effects: strays ? [] : effects },
    { do: 'finish', id: card.id, ...(frame.exileAfter && { exileAfter: true }) },
  ]);
}

export function finish(game: Game, { id, exileAfter }: FrameOf<'finish'>): void {
  const card = onStack(game, id);
  if (card)
    moveCards(game, [card], { from: 'stack', to: exileAfter ? 'exile' : 'graveyard', cause: 'resolve', by: 'horde' });
}
