import { abilitiesOf } from '../model/ability.js';
import type { Permanent } from '../model/state.js';
import type { Game } from './game.js';

const LORE = 'lore';

/** Gives each Saga among the cards its next lore counter, and queues that chapter. */
export function advanceSagas(game: Game, cards: readonly Permanent[]): void {
  for (const card of cards) {
    const def = game.defOf(card);
    if (!def.subtypes.includes('Saga') || card.blanked !== undefined) continue;
    const chapters = abilitiesOf(def, 'chapter');
    const lore = (card.counters?.[LORE] ?? 0) + 1;
    card.counters = { ...card.counters, [LORE]: lore };
    game.touch();
    game.note(`${def.name} reaches chapter ${lore}.`);
    for (const { effects } of chapters.filter((chapter) => chapter.chapters.includes(lore))) {
      game.state.triggered.push({ do: 'trigger', context: { self: { ...card } }, effects });
    }
    if (chapters.length > 0 && chapters.every((chapter) => chapter.chapters.every((number) => number <= lore))) {
      game.state.triggered.push({
        do: 'trigger',
        context: { self: { ...card } },
        effects: [{ do: 'sacrifice', what: { pick: 'self' } }],
      });
    }
  }
}
