import { FACTS } from '../../model/effect-facts.js';
import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Topic } from '../../model/prompt.js';
import type { Amount, Condition, WhichPlayer } from '../../model/selector.js';
import { paperNumbersOf } from '../../model/unseen.js';
import { sourceOf } from '../board/cards.js';
import { notePick, referentsFor } from '../effects/referents.js';
import { victimsOf } from '../effects/victims.js';
import { askNumber, askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { offsetOf } from './offsets.js';
import { askQuality } from './qualities.js';
import type { Witness } from './scope.js';

/* Asking the players for what only they can see. */

const TOLD = 'told ';

function from(least: number): number[] {
  return [0, 1, 2, 3, 4].map((more) => least + more);
}

function whoseIn(amount: Amount): WhichPlayer | undefined {
  if (typeof amount === 'number') return undefined;
  return 'group' in amount ? amount.group.whose : amount.of === 'player' ? amount.whose : undefined;
}

/** The players have to know whose number is wanted, where it is not simply that of the card's controller. */
function seatAsked(game: Game, context: Context, amount: Amount): { readonly seat?: number | 'each' } {
  const whose = whoseIn(amount);
  const { you, self } = context;
  const own = whose === undefined && (you === 'horde' || you === (self.controller ?? (self.def < 0 ? you : 'horde')));
  if (own || game.state.seats.length === 1) return {};
  const known = you !== 'horde' && whose === 'that-player' && typeof context.player === 'number';
  const who =
    whose === undefined ? you : game.sharesLife && !known ? 'team' : victimsOf(game, context, whose, true)[0]?.who;
  return { seat: typeof who === 'number' ? who : 'each' };
}

function isAboutBeingUntapped(condition: Condition): boolean {
  return condition.if === 'matches' && condition.filter.is === 'not' && condition.filter.filter.is === 'tapped';
}

/** The context must be the running frame's own copy, since it keeps the answers for the effects that follow. */
export function witnessFor(game: Game, context: Context): Witness {
  const source = sourceOf(context.self);
  const once = (about: Amount | Condition, find: () => number): number => {
    const text = JSON.stringify(about);
    const fixed = typeof about === 'object' && 'fixed' in about;
    const key = `${fixed ? '' : TOLD}${text.includes('that-player') ? (context.player ?? '') : ''} ${text}`;
    const answer = context.numbers?.[key] ?? find();
    context.numbers = { ...context.numbers, [key]: answer };
    return answer;
  };
  return {
    amount: (amount, seen = 0) =>
      once(amount, () => {
        const topic: Topic = {
          ask: 'amount',
          amount,
          ...seatAsked(game, context, amount),
          ...referentsFor(game, context, amount),
        };
        if (context.you === 'horde') notePick(context, amount);
        return askNumber(game, topic, from(seen), seen, source);
      }),
    assume: (amount, seen) =>
      once(amount, () => {
        const topic: Topic = { ask: 'amount', amount };
        if (game.state.askTies) return askNumber(game, topic, from(seen), seen, source);
        game.emit({ type: 'tie', topic, taken: String(seen), ...(source !== undefined && { source }) });
        return seen;
      }),
    choice: (quality, spares, zone) => askQuality(game, context, quality, spares, zone),
    fact(condition) {
      // What is always so for the Horde is also the usual case for a player.
      const usual = (condition.if === 'told' && condition.horde) || isAboutBeingUntapped(condition) ? 'yes' : 'no';
      const topic: Topic = { ask: 'fact', condition, ...referentsFor(game, context, condition) };
      return once(condition, () => Number(askYesOrNo(game, topic, source, usual))) > 0;
    },
  };
}

const KEEPS_ANSWERS: readonly Effect['do'][] = ['if', 'may', 'let', 'modes'];

/**
 * An answer holds until an effect may have changed the player's own cards, or what `it` is. Call it `before` an effect
 * that hands the context on to others, and `after` every one.
 */
export function forgetAnswers(context: Context, effect: Effect, when: 'before' | 'after'): void {
  if (!context.numbers || FACTS[effect.do].on === 'total' || KEEPS_ANSWERS.includes(effect.do)) return;
  if (context.you === 'horde' && 'who' in effect && effect.who === 'you') return;
  if (when === 'before' && !('effects' in effect)) return;
  if ('who' in effect && effect.who === 'target-player' && context.player === 'horde') return;
  if (!Object.keys(context.numbers).some((name) => name.startsWith(TOLD))) return;
  context.numbers = Object.fromEntries(Object.entries(context.numbers).filter(([name]) => !name.startsWith(TOLD)));
}

/** Asks for the number that a player's permanent takes for their paper cards, and returns what sets it. */
export function askOffset(game: Game, def: number): (() => void) | undefined {
  const [about] = paperNumbersOf(game.def(def));
  if (!about) return undefined;
  const offset =
    'if' in about
      ? Number(
          askYesOrNo(game, { ask: 'fact', condition: about }, def, about.if === 'told' && about.horde ? 'yes' : 'no'),
        )
      : askNumber(game, { ask: 'amount', amount: about, besides: true }, from(0), offsetOf(game, def), def);
  return () => {
    game.state.offsets[def] = offset;
    const [taken, key] = 'if' in about ? [offset > 0 ? 'yes' : 'no', ' (1 for yes, 0 for no)'] : [String(offset), ''];
    game.note(`${game.def(def).name} takes that as ${taken} until it is changed with Set a number${key}.`);
    game.touch();
  };
}
