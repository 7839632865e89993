import { abilitiesOf } from '../../model/ability.js';
import { controllerOf } from '../../model/controller.js';
import type { Effect } from '../../model/effect.js';
import type { Permanent } from '../../model/permanent.js';
import type { Game } from '../game.js';
import { traitsOf } from '../statics/layers.js';

const LORE = 'lore';

/** Gives each Saga among the cards its next lore counter, and queues that chapter. */
export function advanceSagas(game: Game, cards: readonly Permanent[]): void {
  const sagas = cards.filter((card) => game.defOf(card).subtypes.includes('Saga') && !traitsOf(game, card).blank);
  for (const card of sagas) {
    const def = game.defOf(card);
    const chapters = abilitiesOf(def, 'chapter');
    const lore = (card.counters?.[LORE] ?? 0) + 1;
    card.counters = { ...card.counters, [LORE]: lore };
    game.touch();
    game.note(`${def.name} reaches chapter ${lore}.`);
    const queue = (effects: readonly Effect[]): void => {
      const context = { self: { ...card }, you: controllerOf(card), depth: game.depth + 1 };
      game.state.triggered.push({ do: 'trigger', context, effects });
    };
    for (const { effects } of chapters.filter((chapter) => chapter.chapters.includes(lore))) queue(effects);
    if (chapters.length > 0 && chapters.every((chapter) => chapter.chapters.every((number) => number <= lore)))
      queue([{ do: 'sacrifice', what: { pick: 'self' } }]);
  }
}
