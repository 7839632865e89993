import { abilitiesOf } from '../../model/ability.js';
import { withModes } from '../../model/aims.js';
import { isPermanentCard } from '../../model/card.js';
import { isPlayer } from '../../model/controller.js';
import type { CounteredTo, Effect, EffectOf } from '../../model/effect.js';
import type { Context, Frame, Play } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { Seen } from '../../model/permanent.js';
import type { Filter } from '../../model/selector.js';
import { allEffects } from '../../model/walk.js';
import { ask, askYesOrNo } from '../flow/ask.js';
import { Game } from '../game.js';
import { OVERLOAD, overloaded } from '../input/announcing.js';
import { counterSpell, paysFor } from '../spells/countering.js';
import { namedThisTurn } from '../spells/named.js';
import { auraAim } from '../../model/aura-aim.js';
import { spellEffects } from '../spells/targets.js';
import { matches } from '../statics/matching.js';
import { boundTo } from '../statics/scope.js';
import { printedTraits } from '../statics/traits.js';
import { fireCopied } from '../triggers/fire.js';
import { bind, instruct, numberOf } from './context.js';
import { resolveCopies } from './spell-copies.js';
import { takeNamed } from './subjects.js';

/* Effects on spells: countering the Horde's, and copying one's own. */

function counterUnlessPaid(
  game: Game,
  context: Context,
  spells: readonly Seen[],
  to: CounteredTo,
  price?: number,
): void {
  for (const { id, def } of spells)
    if (price === undefined || !paysFor(game, game, def, price))
      counterSpell(game, { id, to }, context.you, context.self.def);
}

export function counterIt(game: Game, context: Context, { to = 'graveyard', unless }: EffectOf<'counter'>): void {
  const { cards, unseen } = boundTo(context);
  counterUnlessPaid(game, context, cards, to, unless === undefined ? undefined : numberOf(game, context, unless));
  if (unseen ?? cards.length === 0) instruct(game, context, { do: 'tell', text: 'Your spell is countered.' });
}

export function counterTarget(
  game: Game,
  context: Context,
  { to = 'graveyard', unless, picks }: EffectOf<'counter-spell'>,
): void {
  const price = unless === undefined ? undefined : numberOf(game, context, unless);
  const spells = takeNamed(context, game.state.zones.stack, 1);
  bind(context, spells);
  context.player = 'horde';
  if (!picks) counterUnlessPaid(game, context, spells, to, price);
}

/** A copy is not cast, so it has no storm of its own. */
function withoutCasting(effects: readonly Effect[]): readonly Effect[] {
  return effects.slice(effects.findIndex((each) => each.do === 'copy-spell' && !each.of && !each.filter) + 1);
}

/** The named spell that set the ability off, while it is on the stack. */
function spellThatIsIt(game: Game, context: Context): Play | undefined {
  const [card = context.self] = (context.objects?.trigger ?? boundTo(context)).cards;
  if (context.you === 'horde')
    return {
      context: { self: card, you: 'horde' },
      effects: withoutCasting(withModes(spellEffects(game.defOf(card)), card.modes)),
    };
  const frame = game.state.agenda.find((each) => each.do === 'land' && each.context.self.id === card.id);
  if (frame?.do !== 'land' || auraAim(game.defOf(frame.context.self))) return undefined;
  return { context: frame.context, effects: withoutCasting(frame.effects) };
}

const ANOTHER_SPELL = 'another spell';

/** A named spell resolves at once, so any of this turn's may be meant, as may the Horde's that waits. It may ask. */
function targetSpell(game: Game, { self, you }: Context, filter: Filter): Play | undefined {
  const waiting = game.state.zones.stack.filter(({ id }) =>
    game.state.agenda.some((frame) => frame.do === 'resolve' && frame.id === id),
  );
  const spells = [...waiting, ...namedThisTurn(game).toReversed()].filter(
    (card) => card.id !== self.id && matches(filter, card, printedTraits(game.defOf(card))),
  );
  const choices = [...new Set([...spells.map((card) => game.defOf(card).name), ANOTHER_SPELL])];
  const [first = ANOTHER_SPELL] = choices;
  const text = `${game.defOf(self).name}: which spell does it copy?`;
  const name =
    choices.length > 1 ? ask(game, { ask: 'worded', text, choices, default: first, source: self.def }) : first;
  const card = spells.find((each) => game.defOf(each).name === name);
  if (!card) return undefined;
  const def = game.defOf(card);
  const all = withoutCasting(spellEffects(def));
  const overload =
    abilitiesOf(def, 'alternative').some((way) => way.name === OVERLOAD) &&
    card.def < 0 &&
    askYesOrNo(game, { ask: 'overload' }, card.def);
  return { context: { self: card, you, spell: true, named: {} }, effects: overload ? overloaded(all) : all };
}

/** A copy keeps the spell's modes and X, and its player may aim it afresh (CR 707.10). It may ask. */
function contextOfCopy(game: Game, { context, effects }: Play): Context {
  const all = allEffects(effects);
  if (all.some((effect) => effect.do === 'counter-spell')) return context;
  const { name } = game.defOf(context.self);
  const topic = { ask: 'worded', text: `${name}: do the copies have the same target?` } as const;
  const anyTarget = all.some((effect) => effect.do === 'damage-any');
  const same = context.named?.player !== undefined && (!anyTarget || askYesOrNo(game, topic, context.self.def, 'yes'));
  const { target: _, ...objects } = context.objects ?? {};
  return { ...context, objects, named: same ? context.named : { modes: context.named?.modes } };
}

/** Returns the copies' work. Each resolves apart, so that what one kills has died before the next is aimed. */
export function copySpell(
  game: Game,
  context: Context,
  effect: EffectOf<'copy-spell'>,
  rest: readonly Effect[],
): Frame[] {
  const times = Math.min(numberOf(game, context, effect.times), LIMITS.reported);
  if (times <= 0) return [];
  const spell = effect.filter
    ? targetSpell(game, context, effect.filter)
    : effect.of
      ? spellThatIsIt(game, context)
      : { context, effects: rest };
  const count = times === 1 ? 'once' : `${times} times`;
  if (!spell) {
    game.warn(
      `${game.defOf(context.self).name} copies your spell ${count}. Report what that does to the Horde or to a total.`,
    );
    return [];
  }
  const card = game.defOf(spell.context.self);
  if (isPermanentCard(card) && isPlayer(context.you)) {
    // A copy of a permanent spell becomes a token (CR 707.10f).
    game.note(`${card.name} is copied ${count}.`);
    resolveCopies(game, spell.context, times, { controller: context.you });
    fireCopied(game, spell.context, times);
    return [];
  }
  if (isPermanentCard(card) && !auraAim(card)) {
    resolveCopies(game, spell.context, times);
    return [];
  }
  if (isPermanentCard(card)) {
    // Each copy of an Aura is aimed apart.
    const effects = new Array<Effect>(times).fill({ do: 'copy', of: { pick: 'self' }, count: 1 });
    return [{ do: 'effects', context: spell.context, effects }];
  }
  const own = context.you === 'horde' ? { ...spell.context, spell: false } : contextOfCopy(game, spell);
  const copy: Frame = { do: 'trigger', context: own, effects: spell.effects };
  game.note(`${game.defOf(spell.context.self).name} is copied ${count}.`);
  fireCopied(game, spell.context, times);
  return new Array<Frame>(times).fill(copy);
}
