import { RULE_SETS } from '../../dist/src/rulesets/index.js';
import { builtInDeck, builtInDeckNames } from '../../dist/src/table/decks/built-in.js';
import { scratchCatalogue } from './catalogue.js';

const USUAL_MOST = 4;

/**
 * Those that fit any of the patterns, which are `rules:deck:players`. Where no deck is named they are each rule set's own
 * deck at any size of table, and under the first rule set every other deck for up to four.
 */
export async function matchups(patterns: readonly string[]) {
  const catalogue = await scratchCatalogue();
  const wanted = (patterns.length > 0 ? patterns : ['']).map((pattern) => pattern.split(':'));
  return RULE_SETS.flatMap((rules, place) =>
    builtInDeckNames().flatMap((name) => {
      const { min, max } = rules.players;
      const sizes = Array.from({ length: max - min + 1 }, (_, more) => min + more);
      const usual = (players: number): boolean => name === rules.deck || (place === 0 && players <= USUAL_MOST);
      return sizes
        .filter((players) =>
          wanted.some(
            ([id, deck, count]) =>
              (!id || id === rules.id) &&
              (deck ? deck === name : usual(players)) &&
              (!count || Number(count) === players),
          ),
        )
        .map((players) => ({ rules, players, deck: builtInDeck(name, players, catalogue) }));
    }),
  );
}
