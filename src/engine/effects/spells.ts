import { isPermanentCard } from '../../model/card.js';
import type { CounteredTo, Effect, EffectOf } from '../../model/effect.js';
import type { Context, Frame, Play } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { Seen } from '../../model/permanent.js';
import { allEffects } from '../../model/walk.js';
import { askYesOrNo } from '../flow/ask.js';
import { Game } from '../game.js';
import { counterSpell, paysFor } from '../spells/countering.js';
import { boundTo } from '../statics/scope.js';
import { bind, instruct, numberOf } from './context.js';
import { takeNamed } from './subjects.js';

/* Effects on spells: countering the Horde's, and copying a player's. */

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

/** The named instant or sorcery that set the ability off, while it is on the stack. */
function spellThatIsIt(game: Game, context: Context): Play | undefined {
  const [card = context.self] = boundTo(context).cards;
  const frame = game.state.agenda.find((each) => each.do === 'land' && each.context.self.id === card.id);
  if (frame?.do !== 'land' || isPermanentCard(game.defOf(frame.context.self))) return undefined;
  // What its own keywords and costs ask comes first, and a copy is neither cast nor paid for.
  const start = frame.effects.findIndex((each) => each.do === 'copy-spell') + 1;
  return { context: frame.context, effects: frame.effects.slice(start) };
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
  const spell = effect.of ? spellThatIsIt(game, context) : { context, effects: rest };
  const count = times === 1 ? 'once' : `${times} times`;
  if (!spell) {
    game.warn(
      `${game.defOf(context.self).name} copies your spell ${count}. Report what that does to the Horde or to a total.`,
    );
    return [];
  }
  const copy: Frame = { do: 'trigger', context: contextOfCopy(game, spell), effects: spell.effects };
  game.note(`${game.defOf(spell.context.self).name} is copied ${count}.`);
  return new Array<Frame>(times).fill(copy);
}
