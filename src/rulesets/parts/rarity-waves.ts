import { extraWaves, mayCast, reveal, topOfLibrary, type Game } from '../../engine/for-parts.js';
import type { CardDef } from '../../model/card.js';
import type { Permanent } from '../../model/permanent.js';
import { definePart, oneOf } from '../loading/define-part.js';
import { recastHand, task } from './casting.js';

const ENDS = oneOf(['uncommon', 'nontoken']);
const MOST_NAMED = 3;

/** A common that has come back to the top since it was cast ends the wave, which might otherwise have no end. */
function isRollingCommon(game: Game, card: Permanent): boolean {
  return game.defOf(card).rarity === 'common' && card.castTurn !== game.state.turn.number;
}

/** Whether it was put aside with no target, or for a cost that could not be paid. */
function wentUncast({ state: { zones, turn } }: Game, id: number): boolean {
  const isIt = (card: Permanent): boolean => card.id === id;
  const card = zones.graveyard.findLast(isIt) ?? zones.exile.findLast(isIt);
  return card !== undefined && card.castTurn !== turn.number;
}

/** It reveals no further than the next card that is not a token, since that one may change the library. */
function revealOn(game: Game, waves: number, rollsOn: (card: Permanent) => boolean): void {
  const { library } = game.state.zones;
  if (library.length === 0 || !mayCast(game)) return;
  const place = library.findLastIndex((card) => !game.defOf(card).token);
  const last = library[place];
  const casts = reveal(game, topOfLibrary(game, library.length - Math.max(0, place)), 'library');
  game.schedule([...casts, task('wave-goes-on', waves, ...(last && !rollsOn(last) ? [last.id] : []))]);
}

function namesIn(game: Game, test: (card: CardDef) => boolean): string | undefined {
  const cards = game.state.zones.library.map((card) => game.defOf(card)).filter((card) => !card.token && test(card));
  const names = [...new Set(cards.map(({ name }) => name))].sort();
  const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : '';
  return names.length > 0 ? names.slice(0, MOST_NAMED).join('; ') + more : undefined;
}

function doubtsOfRarity(game: Game): string[] {
  const unknown = namesIn(game, ({ rarity }) => rarity === undefined);
  const unchecked = namesIn(game, ({ rarity, printing }) => rarity !== undefined && printing?.unchecked === true);
  return [
    unknown &&
      `No rarity is known for ${unknown}. Each ends a wave. Real cards gain theirs when the bot's host runs: horde cards sync`,
    unchecked &&
      `The printing that the list names was not looked up for ${unchecked}. Each has the catalogue's rarity. Import the list again to look them up.`,
  ].flatMap((text) => text ?? []);
}

/** Casts from the top until it has cast a card that `ends` the wave: an uncommon or better, or any that is no token. */
export const castUntilRarity = definePart({
  id: 'cast-until-rarity',
  params: { ends: ENDS.default('uncommon') },
  part({ ends }) {
    const byRarity = ends === 'uncommon';
    /** `ender` is the card just revealed, where casting it ends one of the `waves`. */
    const goOn = (game: Game, [waves = 0, ender]: readonly number[]): void => {
      const left = ender === undefined || wentUncast(game, ender) ? waves : waves - 1;
      if (left > 0) revealOn(game, left, (card) => byRarity && isRollingCommon(game, card));
    };
    return {
      slots: {
        wave(game) {
          const waves = 1 + extraWaves(game, 1);
          game.schedule([task('cast-what-is-held')]);
          if (waves > 0) goOn(game, [waves]);
          else if (game.state.zones.library.length > 0) game.note('At this pace the Horde has no wave this turn.');
        },
      },
      tasks: {
        'wave-goes-on': goOn,
        // For a rule set that gives it a hand.
        'cast-what-is-held'(game) {
          game.schedule(recastHand(game));
        },
      },
      start(game) {
        for (const text of byRarity ? doubtsOfRarity(game) : []) game.warn(text);
      },
      panel: () => ({
        lines: [
          {
            text: `A wave ends at ${byRarity ? 'an uncommon, a rare or a mythic' : 'any card that is not a token'}.`,
            applies: false,
          },
        ],
      }),
    };
  },
});
