import type { CardDef } from '../../../model/card.js';
import { activated } from '../../dsl/abilities.js';
import { artifact } from '../../dsl/cards.js';

/** Players use proxies for these, so the reminder is all the text that they have. */
function tool(name: string, cost: string, text: string, subtypes = ''): CardDef {
  return artifact(name, cost, [{ kind: 'reminder', text }], subtypes);
}

function equipment(name: string, cost: string, equip: string, text: string): CardDef {
  return tool(name, cost, `Equipment, ${equip} to equip. ${text}`, 'Equipment');
}

/** The Relic and the Tools, which the players get and the deck never holds. */
export const GEAR: readonly CardDef[] = [
  artifact('Elixir of Immortality', '{1}', [
    activated('{2}', [{ pay: 'tap' }], { do: 'gain-life', who: 'you', amount: 5 }),
    {
      kind: 'reminder',
      text: "Using it also shuffles it, and its user's graveyard, into the library. The bot does not do that part.",
    },
  ]),
  equipment(
    'Adventuring Gear',
    '{1}',
    '{1}',
    'Each land that enters under your control gives its bearer +2/+2 for the turn.',
  ),
  equipment('Basilisk Collar', '{1}', '{2}', 'Gives its bearer deathtouch and lifelink.'),
  equipment('Cobbled Wings', '{2}', '{1}', 'Gives its bearer flying.'),
  equipment(
    "Explorer's Scope",
    '{1}',
    '{1}',
    "Each time its bearer attacks, peek at your library's top card; a land there may go onto the battlefield, tapped.",
  ),
  tool('Icy Manipulator', '{4}', 'Artifact. Pay {1} and tap it to tap a target: a creature, a land or an artifact.'),
  tool(
    'Mind Stone',
    '{2}',
    'Artifact. Taps for one colourless mana. Or pay {1}, tap it and sacrifice it to draw one card.',
  ),
  equipment('Spidersilk Net', '{0}', '{2}', 'Gives its bearer +0/+2 and reach.'),
  equipment('Swiftfoot Boots', '{2}', '{1}', 'Gives its bearer hexproof and haste.'),
  equipment('Trusty Machete', '{1}', '{2}', 'Gives its bearer +2/+1.'),
  tool(
    "Wayfarer's Bauble",
    '{1}',
    'Artifact. Pay {2}, tap it and sacrifice it to fetch a basic land from your library onto the battlefield, tapped. Shuffle afterwards.',
  ),
];
