import type { CardDef } from '../../../model/card.js';
import type { Filter } from '../../../model/selector.js';
import { may, whenever } from '../../dsl/abilities.js';
import { artifact, enchantment, legendary } from '../../dsl/cards.js';
import { anyones, color, type } from '../../dsl/selectors.js';

/** Its triggers are the heart of a rule set, whose part runs them. The reminder says so wherever else it turns up. */
export const MASTERY: CardDef = legendary(
  enchantment("Lich's Mastery", '{3}{B}{B}{B}', [
    'hexproof',
    {
      kind: 'reminder',
      text: 'Each life lost exiles a card of his; each gained draws one.',
    },
  ]),
);

function charm(name: string, spells: Filter): CardDef {
  return artifact(name, '{2}', [whenever('cast', anyones(spells), may({ do: 'gain-life', who: 'you', amount: 1 }))]);
}

export const PHYLACTERIES: readonly CardDef[] = [
  charm("Angel's Feather", color('W')),
  charm("Kraken's Eye", color('U')),
  charm("Demon's Horn", color('B')),
  charm("Dragon's Claw", color('R')),
  charm("Wurm's Tooth", color('G')),
  charm("Golem's Heart", type('artifact')),
];
