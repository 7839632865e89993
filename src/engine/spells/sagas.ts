import { abilitiesOf } from '../../model/ability.js';
import { controllerOf } from '../../model/controller.js';
import type { Effect } from '../../model/effect.js';
import type { Permanent } from '../../model/permanent.js';
import { countersInstead } from '../changes/replacements.js';
import type { Game } from '../game.js';
import { traitsOf } from '../statics/layers.js';
import { fireCountered } from '../triggers/counters.js';

export const LORE = 'lore';

function sagasAmong(game: Game, cards: readonly Permanent[]): Permanent[] {
  return cards.filter((card) => game.defOf(card).subtypes.includes('Saga') && !traitsOf(game, card).blank);
}

/** Queues each chapter that the Sagas among the cards have reached with their latest counters (CR 714.2b). */
export function readChapters(game: Game, cards: readonly Permanent[], added: number): void {
  for (const card of sagasAmong(game, cards)) {
    const def = game.defOf(card);
    const chapters = abilitiesOf(def, 'chapter');
    const lore = card.counters?.[LORE] ?? 0;
    game.note(`${def.name} reaches chapter ${lore}.`);
    const queue = (effects: readonly Effect[]): void => {
      const context = { self: { ...card }, you: controllerOf(card), depth: game.depth + 1 };
      game.state.triggered.push({ do: 'trigger', context, effects });
    };
    for (const { chapters: numbers, effects } of chapters)
      for (const number of numbers) if (number > lore - added && number <= lore) queue(effects);
    if (chapters.length > 0 && chapters.every((chapter) => chapter.chapters.every((number) => number <= lore)))
      queue([{ do: 'sacrifice', what: { pick: 'self' } }]);
  }
}

/** Gives each Saga among the cards its next lore counter. Only the one that it enters with is an effect's, and may be doubled (CR 714.3). */
export function advanceSagas(game: Game, cards: readonly Permanent[], entering = false): void {
  for (const card of sagasAmong(game, cards)) {
    const instead = countersInstead(game, { card, traits: traitsOf(game, card) }, LORE, 1);
    if (instead === 0) continue;
    const added = entering ? instead : 1;
    card.counters = { ...card.counters, [LORE]: (card.counters?.[LORE] ?? 0) + added };
    game.touch();
    readChapters(game, [card], added);
    fireCountered(game, [card], LORE, added);
  }
}
