import { once } from 'node:events';
import { createServer } from 'node:http';
import type { AddressInfo } from 'node:net';
import { expect, onTestFinished, test } from 'vitest';
import { choicesOf, messageOf, modalOf, type Message } from '../../src/practice/discord/index.js';
import { labelsOf, numberIn, openBot, privately, textOf, type Player } from '../support/bot.js';
import { catalogueOf, invented } from '../support/scryfall-catalogue.js';

const catalogue = await catalogueOf([
  invented('Moss Bear'),
  invented('Tin Soldier'),
  invented('Odd Bear', { oracle_text: 'Juggle thrice.' }),
]);

async function paste(player: Player, name: string, list: string) {
  return messageOf(player.actor.submit(await modalOf(player.type('deck import', { name })), { list }));
}

async function saved(player: Player, name: string, list = '9 Zombie') {
  return privately(player.press(/^Save/, await paste(player, name, list)));
}

async function change(player: Player, review: Message, line: number, fields: Record<string, string>) {
  const form = await modalOf(player.choose(new RegExp(`^Line ${line}:`), review));
  return messageOf(player.actor.submit(form, fields));
}

/** Both deck sites, on loopback. */
async function openSites(pages: Record<string, string>) {
  const asked: string[] = [];
  const server = createServer(({ url = '' }, response) => {
    asked.push(url);
    if (url.includes('moved')) response.writeHead(302, { Location: '/elsewhere' }).end();
    else response.writeHead(url in pages ? 200 : 404).end(pages[url]);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  onTestFinished(() => void server.close().closeAllConnections());
  const url = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  return { asked, url, deckSites: { archidekt: url, cubecobra: url } };
}

test('a pasted list is reviewed, mended across a restart, saved and played', async () => {
  const { ann, restart } = await openBot({ games: { catalogue } });
  let review = await paste(
    ann,
    'Bears',
    '20 Tin Soldier\n3 Moss Baer\n2 Moss Bear\n1 Odd Bear\n4 Nonesuch\n5 Tin Soldier',
  );
  expect(review.ephemeral).toBe(true);
  expect(textOf(review)).toMatch(/Line 5: 4 Nonesuch → No card[^]*Line 4: 1× Odd Bear · manual/);
  expect(labelsOf(review)).not.toContain('Save');

  review = await change(ann, review, 1, { do: 'token', text: 'Zombie' });
  await restart();
  review = await change(ann, review, 2, { text: 'Moss Bear' });
  review = await change(ann, review, 6, { do: 'token' });
  review = await change(ann, review, 3, { do: 'drop' });
  review = await messageOf(ann.actor.submit(await ann.open(/^Change a line/, review), { line: '3', do: 'restore' }));
  review = await messageOf(ann.press(/^Drop 1/, review));
  expect(textOf(review)).toContain('31 cards, 25 of them tokens');
  expect(await privately(ann.press('Save', review))).toContain('Saved');
  expect(await privately(ann.press('Save', review))).toContain('review is over');
  expect(await privately(ann.type('deck show', { name: 'bears' }))).toMatch(
    /20× Zombie 2\/2 black token[^]*5× Moss Bear[^]*5× Tin Soldier 2\/2 green token/,
  );

  expect(await choicesOf(ann.actor.autocomplete('horde start', { deck: 'bea' }, 'deck'))).toMatchObject([
    { value: 'Bears' },
  ]);
  expect(numberIn(await ann.run('start', { deck: 'bears', players: 4, setup_turns: 1, seed: 1 }), 'Library')).toBe(31);
  await ann.type('deck delete', { name: 'Bears' });
  expect(numberIn(await ann.tap(/^End turn/), 'Library')).toBeLessThan(31);
  expect(textOf(await ann.add('tin soldier'))).toContain('Tin Soldier');
});

test('an attached file is read whatever its encoding, and plays from the lobby under other rules', async () => {
  const { ann } = await openBot();
  const data = Buffer.from('\ufeffCount\tName\r\n30\tZombie\r\n10\tDeath Baron\r\n', 'utf16le');
  const answer = await ann.type('deck import', { name: 'Night', file: { name: 'night.tsv', data } });
  expect(answer.kind).toBe('deferred');
  await ann.press('Save', await messageOf(answer));
  await ann.run('start', { rules: 'wilds' });
  expect(textOf(await ann.pick(/^Night/))).toContain('**Deck** Night');
  await ann.tap(/^Begin/);
  expect(textOf(await ann.run('damage', { amount: '20', sources: 1 }))).toMatch(/Zombie|Death Baron/);
});

test('a file that is too large, is no list or needs the catalogue says so', async () => {
  const { ann } = await openBot();
  const attach = (data: string) => privately(ann.type('deck import', { name: 'x', file: { name: 'x.txt', data } }));
  expect(await attach('1 Zombie\n'.repeat(120_000))).toContain('1 MiB');
  expect(await attach('%PDF-1.7')).toContain('not plain text');
  expect(await attach('# nothing')).toContain('no cards');
  expect(await attach('4 Moss Bear')).toContain('horde cards sync');
  expect(textOf(await paste(ann, 'x', '1 Zombie\n'.repeat(500).slice(0, 4000)))).toContain('as a file');
});

test('a link gives only its id, and {noDeck} tokens are asked about', async () => {
  const card = (quantity: number, name: string, layout: string, category: string) => ({
    quantity,
    categories: [category],
    card: { oracleCard: { name, layout } },
  });
  const {
    asked,
    url: loopback,
    deckSites,
  } = await openSites({
    '/api/decks/42/': JSON.stringify({
      categories: [{ name: 'Tokens & Extras', includedInDeck: false }],
      cards: [card(4, 'Moss Bear', 'normal', 'Creature'), card(60, 'Zombie', 'token', 'Tokens & Extras')],
    }),
    '/cube/download/csv/my-cube': [
      'name,CMC,Type,Color,Set,Collector Number,maybeboard',
      ...['"Moss Bear",2,"Creature - Bear",G,"m19","4",false', '"Moss Bear",2,"Creature - Bear",G,"m19","4",false'],
      ...['"Tin Soldier",0,"Token Creature - Bear",G,"tm19","1",false', '"Odd Bear",2,"Creature",G,"m19","5",true'],
    ].join('\r\n'),
  });
  const { ann } = await openBot({ games: { catalogue, deckSites } });
  const link = (url: string) => messageOf(ann.type('deck import', { name: 'Linked', url }));

  const asking = await link('https://www.archidekt.com/decks/42/bears?sort=cmc');
  expect(textOf(asking)).toContain('60 tokens {noDeck}');
  expect(labelsOf(asking)).not.toContain('Save');
  await ann.press('Save', await messageOf(ann.press('Tokens are in the deck', asking)));
  expect(await privately(ann.type('deck show', { name: 'Linked' }))).toMatch(
    /https:\/\/archidekt.com\/decks\/42\n64 cards, 60/,
  );
  expect(textOf(await link('cubecobra.com/cube/overview/my-cube'))).toContain('3 cards, 1 of them');

  expect(textOf(await link('archidekt.com/decks/7'))).toContain('private or gone');
  expect(textOf(await link('cubecobra.com/cube/list/moved'))).toContain('302');
  expect(textOf(await link('https://moxfield.com/decks/abc'))).toMatch(/Moxfield.*paste/);
  expect(textOf(await link(`${loopback}/decks/42`))).toContain('Archidekt and CubeCobra only');
  expect(asked).toEqual(['/api/decks/42/', '/cube/download/csv/my-cube', '/api/decks/7/', '/cube/download/csv/moved']);
});

test('a site that is off is not asked', async () => {
  const { ann } = await openBot();
  expect(await privately(ann.type('deck import', { name: 'x', url: 'archidekt.com/decks/42' }))).toContain(
    'switched off',
  );
});

test("a deck is its server's, and only its importer or a moderator may replace or delete it", async () => {
  const { ann, bob, player, discord } = await openBot();
  const late = await paste(bob, 'night', '3 Zombie');
  const own = await paste(ann, 'night', '4 Zombie');
  await saved(ann, 'Night');
  expect(await privately(bob.press('Save', late))).toContain('Only Ann');
  expect(labelsOf(await messageOf(ann.press('Save', own)))).toContain('Save and replace');
  expect(await privately(bob.type('deck import', { name: 'NIGHT' }))).toContain('Only Ann');
  expect(await privately(bob.type('deck delete', { name: 'Night' }))).toContain('Only Ann');
  expect(await privately(bob.type('deck import', { name: 'Zombies' }))).toContain('built-in');
  expect(await privately(bob.type('deck list'))).toMatch(/zombies[^]*Night.*9 cards.*Ann/);

  const stranger = player('Cat', discord.addChannel({ guild: discord.addGuild() }));
  await discord.settled();
  expect(await privately(stranger.type('deck list'))).not.toContain('Night');
  expect(await privately(stranger.type('start', { deck: 'Night' }))).toContain('deck cannot be');
  expect(await saved(stranger, 'Night')).toContain('Saved');

  const mod = player('Mod', discord.addChannel(), { manageMessages: true });
  expect(await privately(mod.type('deck delete', { name: 'Nigh' }))).toContain('whole name');
  expect(await privately(mod.type('deck delete', { name: 'night' }))).toContain('Deleted');
  expect(await privately(stranger.type('deck list'))).toContain('Night');
});

test('a server holds 100 decks, and long lists and odd names stay within every limit', async () => {
  const { ann } = await openBot();
  const odd = '@everyone **|%'.padEnd(50, 'y');
  const list = Array.from({ length: 90 }, (_, size) => `1 ${size + 1}/1 _Newt_ token`).join('\n');
  const review = await messageOf(ann.press(/^More/, await paste(ann, odd, list)));
  expect(textOf(review)).toContain('page 2 of');
  await ann.press('Save', review);
  const shown = await messageOf(ann.type('deck show', { name: odd }));
  expect(textOf(shown)).not.toContain('@everyone');
  expect(await privately(ann.press(/^More/, shown))).toContain('Page 2 of 3');
  for (let number = 2; number <= 100; number++) await saved(ann, `Deck ${number}`);
  expect(await privately(ann.type('deck import', { name: 'One more' }))).toContain('100 decks');
  expect(await saved(ann, 'deck 7')).toContain('Saved');
  expect(await privately(ann.press(/^More/, await messageOf(ann.type('deck list'))))).toContain('Page 2');

  const offered = ({ selects }: Message) => selects[1]!.options.map(({ label }) => label);
  const reached = new Set(offered(await ann.run('start')));
  for (let page = 2; page <= 6; page++) for (const name of offered(await ann.pick(/^More decks/))) reached.add(name);
  const imported = [odd, ...Array.from({ length: 99 }, (_, index) => `deck ${index + 2}`)];
  expect([...reached].map((name) => name.toLowerCase())).toEqual(expect.arrayContaining(['zombies', ...imported]));
  while (!offered(await ann.pick(/^More decks/)).includes('Deck 50'));
  expect(offered(await ann.pick(/^Deck 50$/))).toContain('Deck 50');
  expect(numberIn(await ann.tap(/^Begin/), 'Library')).toBe(9);
});

test('a saved deck keeps its commander', async () => {
  const { ann } = await openBot();
  await saved(ann, 'Night', 'Commander\n1 Grave Titan\n\n9 Zombie');
  expect(await privately(ann.type('deck show', { name: 'Night' }))).toMatch(/Grave Titan \\?\(commander/);
});
