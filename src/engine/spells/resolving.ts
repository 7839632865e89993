import { abilitiesOf } from '../../model/ability.js';
import { isPermanentCard } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import type { Bound, Context, FrameOf } from '../../model/frame.js';
import { Objection } from '../../model/objection.js';
import type { Permanent, Seen } from '../../model/permanent.js';
import { whenTaken } from '../../model/walk.js';
import { ON_PAPER } from '../board/cards.js';
import { stillInPlay, written } from '../board/memory.js';
import { moveCards } from '../changes/propose.js';
import { instruct } from '../effects/context.js';
import { takings } from '../effects/making.js';
import { mayFitCreature } from '../effects/paper.js';
import { subjectsOf } from '../effects/subjects.js';
import { askCreatures, stopsAt } from '../flow/ask.js';
import { doomOf, rememberSpell } from '../flow/checkpoints.js';
import { relocate } from '../for-parts.js';
import type { Game } from '../game.js';
import { needs } from '../rules/queries.js';
import { onStack, playersCounter } from './countering.js';
import {
  aimedEffects,
  askForTheirTarget,
  auraAim,
  changesPaper,
  hangsOnTheirTarget,
  lacksOwnTarget,
  needsTheirTarget,
  withoutOwnTargets,
  withoutTheirTarget,
} from './targets.js';

/** What is left of the spell once its targets have been checked (CR 608.2b). It may ask. */
function withTargets(game: Game, context: Context, effects: readonly Effect[]): readonly Effect[] {
  const { def } = context.self;
  const matters = whenTaken(effects).length > 1 || needs(game, 'misses');
  if (
    needsTheirTarget(effects) &&
    (matters || hangsOnTheirTarget(game, context, effects) || effects[0]?.do === 'attach')
  ) {
    const answer = askForTheirTarget(game, context, effects, { spell: true });
    if (answer === 'no target') game.emit({ type: 'unusable', def, why: 'it has no legal target' });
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

/** The `since` of what an Aura enters on, or nothing where the players have no creature for it to take. It may ask. */
function hostFor(game: Game, context: Context, card: Permanent): number | undefined {
  const aim = auraAim(game.defOf(card));
  if (!aim) return undefined;
  const [host] = subjectsOf(game, context, aim).cards;
  const steals = abilitiesOf(game.defOf(card), 'continuous').some(({ control }) => control);
  // A paper creature that the Horde is to control has to be described.
  const asks = !host && steals && mayFitCreature(aim.what.pick === 'target' ? aim.what.group.filter : { is: 'self' });
  const described = asks ? askCreatures(game, { ask: 'steal', aim: game.rules.choices.aim }, card.def) : [];
  if (asks && described.length === 0) return undefined;
  if (described.length > 1) throw new Objection({ why: 'one-creature', name: game.defOf(card).name });
  const [taken = host] = relocate(
    game,
    takings(game, described, { to: 'battlefield', controller: 'team', cause: 'take', by: 'horde' }),
  );
  if (!taken) instruct(game, context, aim);
  return taken?.since ?? ON_PAPER;
}

export function resolve(game: Game, frame: FrameOf<'resolve'>): void {
  const card = onStack(game, frame.id);
  if (!card) return;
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
  if (targets) objects.target = { cards: targets };
  const context: Context = { self: { ...card }, you: 'horde', spell: true, objects, depth: game.depth + 1 };
  const aimed = def.abilities.length > 0 ? aimedEffects(def) : [];
  const left = targets?.length === 0 ? withoutOwnTargets(aimed) : aimed;
  const effects = left.length > 0 ? withTargets(game, context, left) : left;
  if (left.length === 0 && aimed.length > 0) game.note(`${def.name} has lost its target, and does nothing.`);
  const resolves = isPermanentCard(def) && effects.length === aimed.length;
  const isAura = resolves && auraAim(def) !== undefined;
  const attachedTo = isAura ? hostFor(game, context, card) : undefined;
  const strays = isAura && attachedTo === undefined;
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
