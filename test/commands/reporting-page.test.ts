import { readFileSync } from 'node:fs';
import { expect } from 'vitest';
import { asPlayers } from '../../src/decks/players-card.js';
import { supportAsYours } from '../../src/model/support.js';
import { tableWith, testWithData } from '../rules/table.js';
import { printedCard } from '../support/printed-cards.js';

/** The cards that the page has always named, which players will try first. */
const STAPLES = `Swords to Plowshares; Beast Within; Unsummon; Chaos Warp; Grave Pact; Lightning Bolt; Wrath of God;
  Toxic Deluge; Blasphemous Act; Farewell; Cyclonic Rift; Counterspell; Mana Leak; Fog; Teferi's Protection; Silence;
  Pacifism; Darksteel Mutation; Control Magic; Elesh Norn, Grand Cenobite; Authority of the Consuls; Aether Flash;
  Propaganda; Sphere of Resistance; Crawlspace; Moat; Rest in Peace; Torpor Orb; Platinum Angel; Glimpse the Unthinkable;
  Bojuka Bog; Reanimate; Windfall; Blood Artist; Fact or Fiction; Time Warp`.split(/;\s+/);

const EXAMPLES = ['Banishing Light', 'Soul Warden', 'Guttersnipe', 'Impact Tremors', 'Prodigal Pyromancer'];

testWithData("the bot runs all of each card on the reporting pages, as a player's", () => {
  const unrun = [...STAPLES, ...EXAMPLES].filter((name) => supportAsYours(asPlayers(printedCard(name))) !== 'auto');
  expect(unrun).toEqual([]);
});

const LINES = [
  ...readFileSync('docs/reporting.md', 'utf8').matchAll(/^\|[^`]*\| `((?:cast|game|remove) [^`]*:[^`]+)`/gm),
];

testWithData('each command in the tables of docs/reporting.md is accepted during an attack', async () => {
  const lines = LINES.map(([, line]) => line!);
  const named = lines.flatMap((line) => /^cast card:(.+?)(?: \w+:|$)/.exec(line)?.[1] ?? []);
  const table = await tableWith([...named, 'Blood Artist', 'Prodigal Pyromancer'], {
    battlefield: ['Bad Moon'],
    graveyard: ['Grave Titan'],
    top: ['Zombie', 'Death Baron'],
  });
  table.play('cast card:Blood Artist', 'cast card:Prodigal Pyromancer');
  table.hordeTurn();
  expect([lines.length > 10, table.game.waiting]).toEqual([true, 'blocks']);
  for (const line of lines) table.play(line, 'undo');
});
