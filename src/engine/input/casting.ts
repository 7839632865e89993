import { isPermanentCard, type CardDef } from '../../model/card.js';
import type { Effect, EffectOf } from '../../model/effect.js';
import type { Context, Play } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { bestMatches } from '../../model/names.js';
import { Objection } from '../../model/objection.js';
import { goesOnMattering, reachesHorde } from '../../model/relevance.js';
import { whenTaken } from '../../model/walk.js';
import { newCard } from '../board/cards.js';
import { yoursOf } from '../board/places.js';
import { ask, askYesOrNo } from '../flow/ask.js';
import { closeResponses } from '../flow/checkpoints.js';
import type { Game } from '../game.js';
import { PLAYER_CHOOSER } from '../policy/player.js';
import { playersCounter } from '../spells/countering.js';
import { EVOKED, LIFE_PAID, unreadOnCasting } from '../spells/playing.js';
import { findSpell, requireCounterable, spellsOf, type Spell } from '../spells/recent.js';
import { spellEffects } from '../spells/targets.js';
import { watchersOf } from '../statics/active.js';
import { matches } from '../statics/matching.js';
import { printedTraits } from '../statics/traits.js';
import { aimed, droppedIfLate, effectsOnCasting, isReadInFull, takesTargets } from './aiming.js';
import {
  announced,
  choiceOf,
  EVOKE,
  labelsFor,
  lifeForMana,
  modesFor,
  OVERLOAD,
  overloaded,
  requireX,
  useFromHand,
  warnOfWay,
  waysOf,
} from './announcing.js';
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

/** Where one mode is to be chosen and only one can take the targets, they have said which. */
function modesImplied(game: Game, context: Context, card: CardDef, targets: readonly string[]): string[] {
  const choice = choiceOf(card);
  if (choice?.count !== 1 || targets.length === 0) return [];
  const fitting = choice.modes.filter(({ effects }) => takesTargets(game, context, effects, targets));
  return fitting.length === 1 ? fitting.map(({ label }) => label) : [];
}

/** The spell that a counterspell goes at: the one that was named, or else the only or the chosen legal one. */
function spellFor(
  game: Game,
  { self }: Context,
  { filter }: EffectOf<'counter-spell'>,
  typed: string | undefined,
): Spell {
  const card = game.defOf(self).name;
  const nameOf = ({ def }: Spell): string => game.def(def).name;
  const fits = ({ id, def }: Spell): boolean => matches(filter, newCard(id, def), printedTraits(game.def(def)));
  const open = spellsOf(game).filter((spell) => (spell.waiting ?? spell.back) && fits(spell));
  const choices = [...new Set(open.map(nameOf))];
  const [first = ''] = choices;
  const asks = typed === undefined && choices.length > 1 && !open[0]?.waiting;
  const name = asks ? ask(game, { ask: 'which-spell', choices, default: first, source: self.def }) : first;
  const spell =
    (typed === undefined ? open.find((each) => nameOf(each) === name) : undefined) ?? findSpell(game, typed?.trim());
  if (!fits(spell) && typed === undefined) throw new Objection({ why: 'no-legal-spell', card });
  if (!fits(spell))
    throw new Objection({ why: 'illegal-target', card, name: nameOf(spell), wanted: [{ side: 'all', filter }] });
  requireCounterable(game, spell);
  return spell;
}

/** The one of the typed targets that is a spell, and the rest. */
function splitTargets(game: Game, targets: readonly string[]): [spell: string | undefined, others: string[]] {
  const isSpell = (typed: string): boolean =>
    targets.length === 1 || bestMatches(spellsOf(game), (spell) => game.def(spell.def).name, typed).length > 0;
  const at = targets.findIndex(isSpell);
  return [targets[at], targets.filter((_, index) => index !== at)];
}

function putOnStack(game: Game, play: Play, spell: Spell | undefined): void {
  if (!spell) {
    closeResponses(game.state);
    game.schedule([{ do: 'play', ...play }]);
    return;
  }
  const { context, effects } = play;
  const target = { cards: [newCard(spell.id, spell.def), ...(context.objects?.target?.cards ?? [])] };
  const countering = {
    id: spell.id,
    to: 'graveyard',
    play: { context: { ...context, objects: { target } }, effects },
  } as const;
  if (spell.waiting) playersCounter(game, countering);
  else game.schedule([{ do: 'go-back', countering }]);
}

/** It is asked only where the creature's staying or dying changes something. */
function isEvoked(game: Game, def: number): boolean {
  const card = game.def(def);
  if (!waysOf(card).includes(EVOKE)) return false;
  const matters = goesOnMattering(card) || watchersOf(game, 'dies').length > 0;
  return matters && askYesOrNo(game, { ask: 'evoke' }, def);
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
    closeResponses(game.state);
    return;
  }
  const modes = typed.length > 0 ? typed : modesImplied(game, early, card, targets);
  if (!takesTargets(game, early, effectsOnCasting(card), targets, 'with some X'))
    aimed(game, early, effectsOnCasting(card), targets, lenient);

  const mayOverload = targets.length === 0 && ways.includes(OVERLOAD) && reachesHorde(spellEffects(card));
  const overload = labels.includes(OVERLOAD) || (mayOverload && askYesOrNo(game, { ask: 'overload' }, def));
  const self = { ...plain, ...announced(game, def, move.x, labels) };
  const evoked = labels.includes(EVOKE) || (labels.length === 0 && isEvoked(game, def));
  const life = overload || evoked ? 0 : lifeForMana(game, card.cost, def);
  const numbers = life > 0 || evoked ? { [LIFE_PAID]: life, [EVOKED]: Number(evoked) } : undefined;
  const bare: Context = { self, you, spell: true, named: { modes }, numbers };
  const chosen = permanent ? { effects: [], modes } : effectsOf(game, bare, card);
  const effects = overload ? overloaded(chosen.effects) : chosen.effects;
  const aiming = permanent ? effectsOnCasting(card) : effects;
  const counter = whenTaken(aiming)
    .flatMap((effect) => (effect.do === 'if' ? [...effect.effects, ...(effect.otherwise ?? [])] : [effect]))
    .find((effect) => effect.do === 'counter-spell');
  const [spellName, others] = counter ? splitTargets(game, targets) : [undefined, targets];
  const answers = !permanent || spellName !== undefined || spellsOf(game).some((each) => each.waiting ?? each.back);
  const spell = counter && answers ? spellFor(game, bare, counter, spellName) : undefined;
  const context = aimed(game, { ...bare, named: { modes: chosen.modes } }, aiming, others, lenient);
  warnOfWay(game, card, labels);
  putOnStack(game, { context, effects, overloaded: overload || undefined }, spell);
}

/** It closes the way back itself, unless it is a counterspell. */
export const CASTING: Handlers<'cast'> = {
  cast: { run: droppedIfLate(castCard), playsOn: true, keepsResponses: true },
};
