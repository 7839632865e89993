import {
  cardsAt,
  mayCast,
  reveal,
  traitsOf,
  type Game,
  type PanelAction,
  type RuleAbility,
} from '../../engine/for-parts.js';
import { abilitiesOf } from '../../model/ability.js';
import { COLOR_NAMES, type CardDef } from '../../model/card.js';
import type { Filter } from '../../model/selector.js';
import { definePart } from '../loading/define-part.js';
import { powerBoost } from './rule-abilities.js';

export function isPhylactery({ types }: CardDef): boolean {
  return types.includes('artifact') && !types.includes('creature');
}

/** The letters of the spells that a trigger watches for. */
function watched(filter: Filter): [letter: string, name: string][] {
  if (filter.is === 'color') return [[filter.color.toLowerCase(), COLOR_NAMES[filter.color]]];
  if (filter.is === 'type') return filter.type === 'artifact' ? [['a', 'artifact']] : [];
  return 'filters' in filter ? filter.filters.flatMap(watched) : [];
}

function spellButtons(game: Game): PanelAction[] {
  const letters = cardsAt(game, 'battlefield')
    .filter((card) => isPhylactery(game.defOf(card)) && !traitsOf(game, card).blank)
    .flatMap((card) => abilitiesOf(game.defOf(card), 'triggered'))
    .flatMap(({ trigger }) =>
      trigger.on === 'cast' && trigger.group.side !== 'you' ? watched(trigger.group.filter) : [],
    );
  return [...new Map(letters)].map(([colors, name]) => ({
    label: `Cast ${name}`,
    command: 'spell',
    options: { colors },
  }));
}

/** One that the players have stolen still counts. */
function inPlay(game: Game): number {
  let count = 0;
  for (const card of game.state.zones.battlefield) {
    const isHis = card.controller === undefined || card.owner === undefined;
    if (isHis && isPhylactery(game.defOf(card))) count++;
  }
  return count;
}

const NAME = 'Phylacteries';
const boost = powerBoost(NAME);
const PHYLACTERY: Filter = {
  is: 'all',
  filters: [
    { is: 'type', type: 'artifact' },
    { is: 'not', filter: { is: 'type', type: 'creature' } },
  ],
};
const IGNORE_HIS_SPELLS: RuleAbility = {
  from: NAME,
  ability: {
    kind: 'restriction',
    rule: 'no-triggers',
    watchers: { side: 'you', filter: PHYLACTERY },
    causes: { side: 'you', filter: { is: 'all', filters: [] } },
    on: ['cast'],
  },
};

/** Each noncreature artifact gives +1/+0, ignores the Horde's own spells, and is cast when milled or discarded. */
export const phylacteries = definePart({
  id: 'phylacteries',
  params: {},
  part: () => ({
    abilities: (game) => [IGNORE_HIS_SPELLS, ...boost(inPlay(game))],
    moved(game, { from, to }, card) {
      if ((from === 'hand' || from === 'library') && to === 'graveyard' && isPhylactery(game.defOf(card)))
        game.trigger('cast-phylactery', card.id);
    },
    tasks: {
      'cast-phylactery'(game, [id]) {
        const cards = game.state.zones.graveyard.filter((card) => card.id === id);
        if (cards.length > 0 && mayCast(game)) game.schedule(reveal(game, cards, 'graveyard'));
      },
    },
    panel: (game) => ({ actions: spellButtons(game) }),
  }),
});
