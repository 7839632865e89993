import { spawnSync } from 'node:child_process';
import { dirname } from 'node:path';
import { expect, test } from 'vitest';
import { STAPLES } from '../../src/cards/staples/index.js';
import { asPlayers, standingAsPlayers, standingOf } from '../../src/decks/players-card.js';
import { compileCard, compileYours } from '../../src/oracle/index.js';
import { testWithData } from '../rules/table.js';
import { openBot, privately } from '../support/bot.js';
import { MAIN } from '../support/built.js';
import { printedCard } from '../support/printed-cards.js';
import { catalogueOf, invented, newDatabasePath } from '../support/scryfall-catalogue.js';

/** A staple's name, on invented text that holds its rewrite's key. */
const engine = (text = '{9}: Hum twice.') => ({
  name: 'Contagion Engine',
  mana_cost: '{6}',
  type_line: 'Artifact',
  oracle_text: `{7}: You gain 9 life.\n${text}`,
});

const CARDS = [
  invented('Contagion Engine', engine()),
  invented('Moonlit Leech', { oracle_text: 'Whenever another creature dies, each opponent loses 7 life.' }),
  invented('Moonlit Hummer', { oracle_text: 'Each opponent hums.' }),
  invented('Moonlit Cub'),
];

test('a rewrite replaces its own line, and the card still shows what is printed', () => {
  expect(asPlayers(engine())).toMatchObject({
    rewritten: true,
    printed: { text: engine().oracle_text },
    abilities: [{ effects: [{ do: 'gain-life' }] }, { effects: [{ do: 'proliferate' }, { do: 'proliferate' }] }],
  });
});

test('it lapses when the wording has changed', () => {
  expect(standingAsPlayers(engine('{9}: Hum.'))).toEqual({ matters: true, support: 'manual', rewritten: false });
});

test("the Horde's copy is not rewritten", () => {
  expect(compileCard(engine()).abilities).toMatchObject([{ kind: 'activated' }, { kind: 'unread' }]);
});

testWithData('each rewrite fits its card, makes it auto, and is needed', () => {
  const faulty = [...STAPLES.keys()].filter((name) => {
    const card = printedCard(name);
    const { matters, support, rewritten } = standingAsPlayers(card);
    return !matters || support !== 'auto' || !rewritten || standingOf([compileYours(card)]).support === 'auto';
  });
  expect(faulty).toEqual([]);
});

test("`/horde card` says of a player's card what is run, what is not, and what was rewritten", async () => {
  const { ann } = await openBot({ games: { catalogue: await catalogueOf(CARDS) } });
  const card = (name: string) => privately(ann.type('card', { name, side: 'players' }));
  expect(await card('Contagion Engine')).toMatch(/Hum twice[^]*proliferate[^]*as yours: auto[^]*rewrite/i);
  expect(await card('Moonlit Leech')).not.toContain('rewrite');
  expect(await card('Moonlit Hummer')).toContain('as yours: manual');
});

test('`horde deck check --side players` says which cards matter, and which are rewritten', async () => {
  const databasePath = newDatabasePath();
  await catalogueOf(CARDS, databasePath);
  const check = (...args: string[]) =>
    spawnSync(process.execPath, [MAIN, 'deck', 'check', '-', '--side', 'players', ...args], {
      cwd: dirname(databasePath),
      input: '1 Contagion Engine\n1 Moonlit Leech\n1 Moonlit Hummer\n2 Moonlit Cub',
      encoding: 'utf8',
      env: { DATABASE_PATH: databasePath, SCRYFALL_API_URL: 'off' },
    }).stdout;
  const { cards } = JSON.parse(check('--json')) as { cards: Record<string, unknown>[] };
  expect(cards.map(({ name, support, matters, rewritten }) => [name, support, matters, rewritten])).toEqual([
    ['Contagion Engine', 'auto', true, true],
    ['Moonlit Leech', 'auto', true, undefined],
    ['Moonlit Hummer', 'manual', true, undefined],
    ['Moonlit Cub', 'auto', false, undefined],
  ]);
  expect(check()).toContain('Cards: 5. Of those, 3 can touch the Horde or a total: 2 auto, 0 assisted, 1 manual.');
});
