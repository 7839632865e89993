import { COLOR_NAMES, COLORS } from '../../model/card.js';
import type { Context } from '../../model/frame.js';
import type { Filter, Quality } from '../../model/selector.js';
import type { Zone } from '../../model/state.js';
import { isCreatureType } from '../../model/subtypes.js';
import { sourceOf } from '../board/cards.js';
import { groupedBy } from '../board/tally.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { traitsIn } from './layers.js';

const ANOTHER = 'another type';
/** A select holds 25. */
const MOST_TYPES = 24;

/** A changeling has even a type that the bot has not been told. */
const UNNAMED_TYPE: Filter = {
  is: 'any',
  filters: [
    { is: 'told', text: 'of the chosen type' },
    { is: 'keyword', keyword: 'changeling' },
  ],
};

/** Those in the zone, the commonest among the Horde's first. */
function qualitiesIn(game: Game, quality: Quality, zone: Zone): string[] {
  const cards = game.state.zones[zone];
  game.work += cards.length;
  const held = cards.flatMap((card) => {
    const { subtypes, colors } = traitsIn(game, card, zone);
    const names = quality === 'type' ? subtypes.filter(isCreatureType) : colors.map((color) => COLOR_NAMES[color]);
    return names.map((name) => ({ name, horde: card.controller === undefined }));
  });
  return [...groupedBy(held, ({ name }) => name)]
    .map(([name, all]) => ({ name, count: all.filter(({ horde }) => horde).length }))
    .sort((a, b) => b.count - a.count)
    .map(({ name }) => name);
}

/** Which creature type or colour is chosen. The default, which the Horde takes, hits the most opponents that it can. */
export function askQuality(
  game: Game,
  { self, you }: Context,
  quality: Quality,
  spares: boolean,
  zone: Zone = 'battlefield',
): Filter {
  const present = qualitiesIn(game, quality, zone);
  const colors = [...new Set([...present, ...COLORS.map((color) => COLOR_NAMES[color])])];
  const choices = quality === 'type' ? [...present.slice(0, MOST_TYPES), ANOTHER] : colors;
  const usual = choices.at(spares === (you === 'horde') ? 0 : -1) ?? ANOTHER;
  const source = sourceOf(self);
  const blind = spares ? 'a type that no creature has' : 'your commonest type that it has none of';
  if (you === 'horde')
    game.note(`The Horde chooses ${usual === ANOTHER ? blind : usual} for ${game.defOf(self).name}.`);
  const answer =
    you === 'horde'
      ? usual
      : ask(game, {
          ask: 'quality',
          quality,
          choices,
          default: usual,
          ...(source !== undefined && { source }),
        });
  const color = COLORS.find((each) => quality === 'color' && COLOR_NAMES[each] === answer);
  if (color) return { is: 'color', color };
  return answer === ANOTHER ? UNNAMED_TYPE : { is: 'subtype', subtype: answer };
}
