import type { Game } from '../../engine/game.js';
import type { PanelAction, Part } from '../../engine/rules.js';
import { mayCast, reveal } from '../../engine/spells.js';
import { abilitiesOf } from '../../model/ability.js';
import { COLOR_NAMES, type CardDef } from '../../model/card.js';
import type { Filter } from '../../model/selector.js';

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
  const letters = game.state.zones.battlefield
    .filter((card) => card.blanked === undefined && isPhylactery(game.defOf(card)))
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

/** Each noncreature artifact gives +1/+0, ignores the Horde's own spells, and is cast when milled or discarded. */
export function phylacteries(): Part {
  return {
    ignoresOwnSpells: isPhylactery,
    boost(game) {
      const { battlefield, stolen } = game.state.zones;
      const power = [...battlefield, ...stolen].filter((card) => isPhylactery(game.defOf(card))).length;
      return power > 0 ? { from: 'Phylacteries', power, toughness: 0 } : undefined;
    },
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
  };
}
