import { abilitiesOf } from '../../model/ability.js';
import { isPermanentCard, type CardDef } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import { goesOnMattering, reachesHorde } from '../../model/relevance.js';
import { onlySelf } from '../../model/selector.js';
import { newCard } from '../board/cards.js';
import { yoursOf } from '../board/places.js';
import { askYesOrNo } from '../flow/ask.js';
import { closeResponses } from '../flow/checkpoints.js';
import type { Game } from '../game.js';
import { PLAYER_CHOOSER } from '../policy/player.js';
import { EVOKED, LIFE_PAID, unreadOnCasting } from '../spells/playing.js';
import { spellEffects } from '../spells/targets.js';
import { covers, restrictionsOf, watchersOf } from '../statics/active.js';
import { nameOf } from '../statics/holders.js';
import { printedTraits } from '../statics/traits.js';
import { aimed, droppedIfLate, effectsOnCasting, isReadInFull, takesTargets } from './aiming.js';
import {
  announced,
  choiceOf,
  EVOKE,
  labelsFor,
  lifeForFlashback,
  lifeForMana,
  modesFor,
  OVERLOAD,
  overloaded,
  requireLife,
  requireX,
  useFromHand,
  warnOfWay,
  waysOf,
} from './announcing.js';
import { answerSpell, spellAmong } from './answering.js';
import type { Handlers } from './handler.js';
import { actingSeat } from './seats.js';
import { useAbility } from './using.js';

/** An instant's or a sorcery's effects, with its modes chosen. Text that was not read is shown, unless it is all theirs. */
function effectsOf(
  game: Game,
  context: Context,
  card: CardDef,
): { readonly effects: Effect[]; readonly modes: string[] } {
  const modes: string[] = [];
  const effects = spellEffects(card).flatMap((effect) => {
    if (effect.do !== 'modes' || (!reachesHorde([effect]) && !context.named?.modes?.length)) return [effect];
    const chosen = PLAYER_CHOOSER.modes(game, context, effect.modes, effect.count, effect.least, effect.repeats);
    const inOrder = effect.modes.flatMap((mode) => chosen.filter((each) => each === mode));
    modes.push(...inOrder.map(({ label }) => label));
    return inOrder.flatMap((mode) => mode.effects);
  });
  const isShown = (text: string): boolean => effects.some((each) => each.do === 'assist' && each.text.includes(text));
  const unread = unreadOnCasting(card).filter((text) => !isShown(text));
  return { effects: [...effects, ...unread.map((text): Effect => ({ do: 'assist', text }))], modes };
}

/** Where each target can go to only one mode, and those are as many as may be chosen, the targets have said which. */
function modesImplied(game: Game, context: Context, card: CardDef, targets: readonly string[]): string[] {
  const choice = choiceOf(card);
  if (!choice || choice.repeats || targets.length === 0) return [];
  const fitting = (choice.count === 1 ? [targets] : targets.map((target) => [target])).map((some) =>
    choice.modes.filter(({ effects }) => takesTargets(game, context, effects, some)).map(({ label }) => label),
  );
  const labels = [...new Set(fitting.flat())];
  return fitting.every((each) => each.length === 1) && labels.length === choice.count ? labels : [];
}

/** It is asked only where the creature's staying or dying changes something. */
function isEvoked(game: Game, def: number): boolean {
  const card = game.def(def);
  if (!waysOf(card).includes(EVOKE)) return false;
  const matters = goesOnMattering(card) || watchersOf(game, 'dies').length > 0;
  return matters && askYesOrNo(game, { ask: 'evoke' }, def);
}

function effectsOnLeaving(card: CardDef): Effect[] {
  return abilitiesOf(card, 'triggered').flatMap(({ trigger, effects }) =>
    (trigger.on === 'leaves' || trigger.on === 'dies') && onlySelf(trigger.group.filter) ? effects : [],
  );
}

/** The table outranks the bot, and may have cast it in response. */
function warnOfBan(game: Game, card: Permanent): void {
  const spell = { card, traits: printedTraits(game.defOf(card)) };
  const ban = restrictionsOf(game, 'no-cast').find(
    (each) => each.you === 'horde' && each.ability.most === undefined && covers(game, each, each.ability.group, spell),
  );
  if (ban && !spell.traits.types.includes('land'))
    game.warn(`${nameOf(game, ban)} forbids that spell. Undo, unless you cast it before that took effect.`);
}

function castCard(game: Game, move: MoveOf<'cast'>): void {
  const { card, targets = [] } = move;
  const you = actingSeat(game, move.seat);
  const permanent = isPermanentCard(card);
  if (permanent && yoursOf(game).length >= LIMITS.yourPermanents)
    throw new Objection({ why: 'too-many', what: 'your-permanents', most: LIMITS.yourPermanents });
  if (move.x !== undefined) requireX(card);
  const labels = labelsFor(card, move.modes ?? []);
  const def = game.yourIndexOf(card);
  const ways = waysOf(card);
  const lenient = !isReadInFull(card);
  const plain = { ...newCard(0, def, undefined, you), controller: you };
  const typed = labels.filter((label) => modesFor(card).modes.includes(label));
  const early: Context = { self: { ...plain, x: move.x }, you, spell: true };
  const use = useFromHand(game, def, labels, (each) => takesTargets(game, early, each.effects, targets, 'with some X'));
  if (use) {
    useAbility(game, plain, you, use, move);
    return;
  }
  const modes = typed.length > 0 ? typed : modesImplied(game, early, card, targets);
  // A mode that is chosen twice takes its targets twice.
  const arriving = [...effectsOnCasting(card), ...(labels.includes(EVOKE) ? effectsOnLeaving(card) : [])];
  if (!choiceOf(card)?.repeats && !takesTargets(game, early, arriving, targets, 'with some X'))
    aimed(game, early, arriving, targets, lenient);

  const mayOverload = targets.length === 0 && ways.includes(OVERLOAD) && reachesHorde(spellEffects(card));
  const overload = labels.includes(OVERLOAD) || (mayOverload && askYesOrNo(game, { ask: 'overload' }, def));
  const self = { ...plain, ...announced(game, def, move, labels) };
  const evoked = labels.includes(EVOKE) || (labels.length === 0 && isEvoked(game, def));
  const life = overload || evoked ? 0 : lifeForFlashback(game, def, labels) || lifeForMana(game, card.cost, def, you);
  const numbers = life > 0 || evoked ? { [LIFE_PAID]: life, [EVOKED]: Number(evoked) } : undefined;
  const bare: Context = { self, you, spell: true, named: { modes }, numbers };
  const costs = abilitiesOf(card, 'additional-cost').flatMap((each) => each.costs);
  requireLife(game, bare, [...costs, { pay: 'life', count: life }]);
  const chosen = permanent ? { effects: [], modes } : effectsOf(game, bare, card);
  const effects = overload ? overloaded(chosen.effects) : chosen.effects;
  const aiming = permanent ? arriving : effects;
  const { spell, others } = spellAmong(game, bare, aiming, targets, permanent);
  const context = aimed(game, { ...bare, named: { modes: chosen.modes } }, aiming, others, lenient);
  warnOfWay(game, card, labels);
  const play = { context, effects, overloaded: overload || undefined };
  if (spell) answerSpell(game, play, spell);
  else {
    warnOfBan(game, self);
    closeResponses(game.state);
    game.schedule([{ do: 'play', ...play }]);
  }
}

/** It closes the way back itself, unless it is a counterspell. */
export const CASTING: Handlers<'cast'> = {
  cast: { run: droppedIfLate(castCard), playsOn: true, keepsResponses: true },
};
