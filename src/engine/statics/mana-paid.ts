import { abilitiesOf } from '../../model/ability.js';
import { COLORS } from '../../model/card.js';
import { manaValue } from '../../model/mana.js';
import type { Permanent } from '../../model/permanent.js';
import type { Game } from '../game.js';
import { printedTraits, withX } from './traits.js';

/* What counts as spent on a spell, which is its whole cost unless that was waived. */

export function manaPaid(game: Game, card: Permanent): number {
  const def = game.defOf(card);
  const [kicker] = abilitiesOf(def, 'kicker');
  const kicked = ((card.kicks ?? 0) * manaValue(kicker?.mana ?? '')) / (kicker?.twice ? 2 : 1);
  if (card.castTurn !== game.state.turn.number) return 0;
  return (card.free ? 0 : withX(printedTraits(def), def, card.x).manaValue) + kicked;
}

/** It pays with as many colours as the cost has room for, and a symbol that stands twice adds none. */
export function colorsPaid(game: Game, card: Permanent): number {
  const symbols = game.defOf(card).cost.match(/\{[WUBRG]\}/g) ?? [];
  const colorless = game.defOf(card).cost.split('{C}').length - 1;
  const wasted = symbols.length - new Set(symbols).size + colorless;
  return Math.min(COLORS.length, Math.max(0, manaPaid(game, card) - wasted));
}
