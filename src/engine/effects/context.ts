import { controllerOf } from '../../model/controller.js';
import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import type { Amount, Subject } from '../../model/selector.js';
import { sourceOf } from '../board/cards.js';
import { remembered } from '../board/memory.js';
import type { Dealer } from '../changes/change.js';
import { paperDamageRaisers } from '../changes/damage-rules.js';
import { PAPER_CREATURE } from '../changes/damage-rules.js';
import { askNumber } from '../flow/ask.js';
import type { Game } from '../game.js';
import { amountOf } from '../statics/amounts.js';
import { scopeOf, traitsIn } from '../statics/layers.js';
import { boundTo, knownAs, type Scope } from '../statics/scope.js';
import { witnessFor } from '../statics/witness.js';
import { notePick, referentsFor } from './referents.js';

/** The scope of a resolving spell or ability, which asks the players for what only they can see. */
export function askingScope(game: Game, context: Context): Scope {
  return { game, context, look: traitsIn, measure: amountOf, witness: witnessFor(game, context) };
}

/** It may ask. */
export function numberOf(game: Game, context: Context, amount: Amount): number {
  return typeof amount === 'number' ? amount : amountOf(askingScope(game, context), amount);
}

/** How many runs this one stands for. */
export function runsOf({ bulk }: Context): number {
  return bulk?.times ?? 1;
}

/** Whose doing a change is, and the card that the log names for it. */
export function doing({ you, self }: Context): { readonly by: Context['you']; readonly source: number | undefined } {
  return { by: you, source: sourceOf(self) };
}

export function bind(context: Context, cards: readonly Permanent[], unseen = false, name = 'it'): void {
  const bound = { cards: cards.map((card) => ({ ...card })), unseen: unseen || undefined };
  context.objects = { ...context.objects, [name]: bound };
}

/** Makes them `it`, with the words by which the players found their paper ones. */
export function bindPicked(context: Context, cards: readonly Permanent[], unseen: boolean, picked: Subject): void {
  bind(context, cards, unseen);
  if (unseen && context.you === 'horde') context.objects = { ...context.objects, it: { ...boundTo(context), picked } };
}

/** Remembers a player's picks, for an effect that needs another. */
export function keepAimed(context: Context, cards: readonly Permanent[]): void {
  if (context.you !== 'horde') bind(context, [...boundTo(context, 'aimed').cards, ...cards], false, 'aimed');
}

export function setResult(context: Context, result: number): void {
  context.numbers = { ...context.numbers, result };
}

/** The effect's source as it is, or was when it left. */
export function dealerOf(game: Game, context: Context): Dealer {
  const { self, you } = context;
  const known = knownAs(scopeOf(game, context), { subject: 'self' }) ?? remembered(game, self);
  return { card: known.card, traits: known.traits, you, source: sourceOf(self) };
}

/** What deals the effect's damage. Call it before the effect binds anything. */
export function damageSource(game: Game, context: Context, { dealer }: { readonly dealer?: 'it' }): Dealer {
  if (!dealer) return dealerOf(game, context);
  const known = knownAs(scopeOf(game, context), { subject: 'it' });
  const source = sourceOf(context.self);
  if (known) return { ...known, you: controllerOf(known.card), source };
  return { ...PAPER_CREATURE, you: context.you === 'horde' ? 'team' : context.you, source };
}

/** Tells the players what one of the Horde's cards does to their paper ones. Their own they can read for themselves. */
export function instruct(game: Game, context: Context, effect: Effect, seat?: number): void {
  const { def } = context.self;
  const times = runsOf(context);
  if (context.you === 'horde') {
    const { aim } = game.rules.choices;
    game.emit({ type: 'instruction', source: def, effect, aim, seat, times, ...referentsFor(game, context, effect) });
    notePick(context, effect);
  } else if (def >= 0) game.notice({ about: 'yours-to-do', def, effect, times });
}

export function warnOfMoreDamage(game: Game, from: Dealer): void {
  for (const name of new Set(paperDamageRaisers(game, from)))
    game.tell(`That damage to your creatures is before ${name} adds to it.`);
}

/** An instruction gives only the amount, and the source may change what that does to a creature. */
export function warnOfDamage(game: Game, from: Dealer): void {
  const { you, traits } = from;
  if (you !== 'horde') return;
  warnOfMoreDamage(game, from);
  for (const keyword of ['deathtouch', 'infect', 'wither'] as const)
    if (traits.keywords.includes(keyword)) game.tell(`${traits.name}'s damage has ${keyword}.`);
}

export function askHowMany(
  game: Game,
  context: Context,
  did: 'destroy' | 'exile' | 'damage' | 'edict' | 'discard' | 'each',
  effect?: Effect,
): number {
  const { self, you } = context;
  const { party } = game.state;
  const choices = Array.from({ length: party + 1 }, (_, count) => count);
  const told = effect && you === 'horde' && { effect, ...referentsFor(game, context, effect) };
  return askNumber(game, { ask: 'how-many', did, ...told }, choices, you === 'horde' ? party : 0, self.def);
}
