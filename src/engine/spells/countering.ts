import { COLORS } from '../../model/card.js';
import type { Controller } from '../../model/controller.js';
import { UNNAMED_CARD } from '../../model/emblem.js';
import type { SpellKind } from '../../model/move.js';
import type { Permanent } from '../../model/permanent.js';
import type { Countering } from '../../model/state.js';
import { PAPER } from '../board/cards.js';
import { moveCards, type Route } from '../changes/propose.js';
import type { Game } from '../game.js';
import { isUnder } from '../statics/restrictions.js';
import { printedTraits } from '../statics/traits.js';
import { fire, type Occurrence } from '../triggers/fire.js';

export function onStack(game: Game, id: number): Permanent | undefined {
  game.work += game.state.zones.stack.length / 16;
  return game.state.zones.stack.find((card) => card.id === id);
}

/** A player's spell, known only by its colours and by whether it is an artifact. */
export function playersCast(game: Game, kinds: readonly SpellKind[], count: number): void {
  const traits = printedTraits({
    ...UNNAMED_CARD,
    types: kinds.includes('artifact') ? ['artifact'] : [],
    colors: COLORS.filter((color) => kinds.includes(color)),
  });
  fire(game, 'cast', new Array<Occurrence>(count).fill({ card: PAPER, traits, controller: 'team' }));
}

export function counterSpell(game: Game, { id, to }: Countering, by: Controller, source?: number): void {
  const card = onStack(game, id);
  if (!card) return;
  if (game.defOf(card).keywords.includes("can't be countered") || isUnder(game, 'uncounterable', card)) {
    game.note(`${game.defOf(card).name} can't be countered.`);
    return;
  }
  const flashedBack = game.state.agenda.some((frame) => frame.do === 'resolve' && frame.id === id && frame.exileAfter);
  const where: Pick<Route, 'to' | 'position'> = flashedBack
    ? { to: 'exile' }
    : to === 'top' || to === 'bottom' || to === 'shuffle'
      ? { to: 'library', position: to }
      : { to };
  moveCards(game, [card], { ...where, from: 'stack', cause: 'counter', by, source });
}

/** The players' counterspell, which is a spell of theirs too. */
export function playersCounter(game: Game, countering: Countering): void {
  const { play, colors } = countering;
  if (colors) playersCast(game, colors, 1);
  if (play) game.schedule([{ do: 'play', ...play }]);
  else counterSpell(game, countering, 'team');
  game.state.countered = [...game.state.countered, countering];
}

/** Says whether the Horde pays to keep its spell, going by the game as it stood `then`. */
export function paysFor(game: Game, then: Game, def: number, amount: number): boolean {
  const { mana } = game.rules;
  const paid = amount === 0 || mana.pays(then, amount);
  const why = mana.why ? ` (${mana.why(then, amount)})` : '';
  game.note(
    paid
      ? `The Horde pays ${amount}${why}, so ${game.def(def).name} resolves.`
      : `The Horde cannot pay ${amount}${why}.`,
  );
  return paid;
}
