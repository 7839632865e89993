import { abilitiesOf } from '../../model/ability.js';
import { isPermanentCard, type CardDef } from '../../model/card.js';
import type { Effect, EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { bestMatches } from '../../model/names.js';
import { Objection } from '../../model/objection.js';
import { abilityMatters, goesOnMattering, reachesHorde } from '../../model/relevance.js';
import { allEffects, piecesOf, whenTaken } from '../../model/walk.js';
import { newCard } from '../board/cards.js';
import { yoursOf } from '../board/places.js';
import { ask, askNumber, askYesOrNo } from '../flow/ask.js';
import { closeResponses } from '../flow/checkpoints.js';
import type { Game } from '../game.js';
import { PLAYER_CHOOSER } from '../policy/player.js';
import { playersCounter } from '../spells/countering.js';
import { findSpell, requireCounterable, spellsOf, type Spell } from '../spells/recent.js';
import { spellEffects } from '../spells/targets.js';
import { matches } from '../statics/matching.js';
import { printedTraits } from '../statics/traits.js';
import { aimed, effectsOnCasting } from './aiming.js';
import type { Handlers } from './handler.js';
import { actingSeat } from './seats.js';

const KICKED = 'kicked';
const OVERLOAD = 'overload';

function modesOf(card: CardDef): EffectOf<'modes'> | undefined {
  return allEffects(effectsOnCasting(card)).find((effect) => effect.do === 'modes');
}

function waysOf(card: CardDef): string[] {
  const overloads = abilitiesOf(card, 'alternative').some(({ name }) => name === OVERLOAD);
  return [...(abilitiesOf(card, 'kicker').length > 0 ? [KICKED] : []), ...(overloads ? [OVERLOAD] : [])];
}

/** Each mode or way of casting that was typed, by its label. */
function labelsFor(card: CardDef, typed: readonly string[]): string[] {
  const choice = modesOf(card);
  const labels = choice?.modes.map(({ label }) => label) ?? [];
  const modes = [...labels, ...waysOf(card)];
  const found = typed.map((text) => {
    const word = text
      .trim()
      .toLowerCase()
      .replace(/^kick(er)?$/, KICKED)
      .replace(/^overloaded$/, OVERLOAD);
    const [label, other] = /^\d+$/.test(word)
      ? labels.slice(Number(word) - 1, Number(word))
      : bestMatches(modes, (each) => each, word);
    if (label === undefined || other !== undefined)
      throw new Objection({ why: 'no-such-mode', card: card.name, typed: text, modes });
    return label;
  });
  const chosen = [...new Set(found)];
  if (choice && chosen.filter((label) => labels.includes(label)).length > choice.count)
    throw new Objection({ why: 'too-many-modes', card: card.name, most: choice.count });
  return chosen;
}

/** With overload, "target" reads "each" (CR 702.96b). */
function overloaded(effects: readonly Effect[]): Effect[] {
  return effects.map((effect) => {
    if ('effects' in effect) return { ...effect, effects: overloaded(effect.effects) };
    return 'what' in effect && effect.what.pick === 'target'
      ? { ...effect, what: { pick: 'each', group: effect.what.group } }
      : effect;
  });
}

/** X and the kicker, each asked for if it was left out and changes something that the bot does. */
function announced(
  game: Game,
  def: number,
  { x, modes }: MoveOf<'cast'>,
  labels: readonly string[],
): { x?: number; kicks?: number } {
  const card = game.def(def);
  const stays = isPermanentCard(card) && goesOnMattering(card);
  const { amounts, conditions } = piecesOf({
    abilities: stays ? card.abilities : card.abilities.filter(abilityMatters),
  });
  const reads = (of: 'x' | 'kicks'): boolean => amounts.some((amount) => amount.of === of);
  const hasX = card.cost.includes('X') || piecesOf(card).amounts.some(({ of }) => of === 'x');
  if (x !== undefined && !hasX && !reads('kicks')) throw new Objection({ why: 'takes-no-x', card: card.name });
  const asksKicker =
    modes === undefined && waysOf(card).includes(KICKED) && conditions.some((each) => each.if === 'kicked');
  const once = labels.includes(KICKED) || (asksKicker && askYesOrNo(game, { ask: 'kicker' }, def));
  const kicks = reads('kicks')
    ? ((hasX ? undefined : x) ?? askNumber(game, { ask: 'kicker' }, [0, 1, 2, 3], Number(once), def))
    : Number(once);
  return {
    x: hasX ? (x ?? (reads('x') ? askNumber(game, { ask: 'x' }, [0, 1, 2, 3, 4, 5], 1, def) : undefined)) : undefined,
    kicks: kicks || undefined,
  };
}

/** An instant's or a sorcery's effects, with its modes chosen. Text that was not read is shown, unless it is all theirs. */
function effectsOf(
  game: Game,
  context: Context,
  card: CardDef,
): { readonly effects: Effect[]; readonly modes: string[] } {
  const modes: string[] = [];
  const effects = spellEffects(card).flatMap((effect) => {
    if (effect.do !== 'modes' || (!reachesHorde([effect]) && !context.named?.modes?.length)) return [effect];
    const chosen = PLAYER_CHOOSER.modes(game, context, effect.modes, effect.count, effect.least);
    const inOrder = effect.modes.filter((mode) => chosen.includes(mode));
    modes.push(...inOrder.map(({ label }) => label));
    return inOrder.flatMap((mode) => mode.effects);
  });
  const unread = abilitiesOf(card, 'unread').filter(
    ({ own, activated, after }) => !own && !activated && after === undefined,
  );
  return { effects: [...effects, ...unread.map(({ text }): Effect => ({ do: 'assist', text }))], modes };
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

function castCard(game: Game, move: MoveOf<'cast'>): void {
  const { card, targets = [] } = move;
  const you = actingSeat(game, move.seat);
  if (isPermanentCard(card) && yoursOf(game).length >= LIMITS.yourPermanents)
    throw new Objection({ why: 'too-many', what: 'your-permanents', most: LIMITS.yourPermanents });
  const labels = labelsFor(card, move.modes ?? []);
  const def = game.yourIndexOf(card);
  const mayOverload =
    move.modes === undefined &&
    targets.length === 0 &&
    waysOf(card).includes(OVERLOAD) &&
    reachesHorde(spellEffects(card));
  const overload = labels.includes(OVERLOAD) || (mayOverload && askYesOrNo(game, { ask: 'overload' }, def));
  const self = { ...newCard(0, def, undefined, you), ...announced(game, def, move, labels), controller: you };
  const bare: Context = {
    self,
    you,
    spell: true,
    named: { modes: labels.filter((label) => !waysOf(card).includes(label)) },
  };
  const chosen = isPermanentCard(card) ? { effects: [], modes: bare.named?.modes } : effectsOf(game, bare, card);
  const effects = overload ? overloaded(chosen.effects) : chosen.effects;
  const counter = whenTaken(isPermanentCard(card) ? effectsOnCasting(card) : effects).find(
    (effect) => effect.do === 'counter-spell',
  );
  const isSpell = (typed: string): boolean =>
    counter !== undefined &&
    (targets.length === 1 || bestMatches(spellsOf(game), (spell) => game.def(spell.def).name, typed).length > 0);
  const spellName = targets.find(isSpell);
  const answers =
    counter &&
    (!isPermanentCard(card) || spellName !== undefined || spellsOf(game).some((each) => each.waiting ?? each.back));
  const spell = answers ? spellFor(game, bare, counter, spellName) : undefined;
  const others = targets.toSpliced(
    spellName === undefined ? 0 : targets.indexOf(spellName),
    Number(spellName !== undefined),
  );
  const context = aimed(
    game,
    { ...bare, named: { modes: chosen.modes } },
    isPermanentCard(card) ? effectsOnCasting(card) : effects,
    others,
  );
  if (!spell) {
    closeResponses(game.state);
    game.schedule([{ do: 'play', context, effects, overloaded: overload || undefined }]);
    return;
  }
  const target = { cards: [newCard(spell.id, spell.def), ...(context.objects?.target?.cards ?? [])] };
  const countering = {
    id: spell.id,
    to: 'graveyard',
    play: { context: { ...context, objects: { target } }, effects },
  } as const;
  if (spell.waiting) playersCounter(game, countering);
  else game.schedule([{ do: 'go-back', countering }]);
}

/** It closes the way back itself, unless it is a counterspell. */
export const CASTING: Handlers<'cast'> = { cast: { run: castCard, playsOn: true, keepsResponses: true } };
