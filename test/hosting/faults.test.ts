import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test, vi } from 'vitest';
import { create, whenever } from '../../src/cards/dsl/abilities.js';
import { enchantment } from '../../src/cards/dsl/cards.js';
import { CREATURE, ours } from '../../src/cards/dsl/selectors.js';
import { zombie } from '../../src/cards/library/tokens.js';
import { messageOf } from '../../src/practice/discord/index.js';
import { numberIn, offers, openBot, privately, textOf, type Player } from '../support/bot.js';
import { column } from '../support/host.js';

const START = { players: 1, seed: 1 };

/** Two games in two channels, each with two cards milled. `connection` is the bot's own. */
async function twoGames() {
  const pragma = vi.spyOn(Sqlite.prototype, 'pragma');
  const faults: Error[] = [];
  const bot = await openBot({ games: { onFault: (fault) => faults.push(fault) } });
  const connection = pragma.mock.contexts.find((db) => db.name === bot.databasePath)!;
  pragma.mockRestore();
  const eve = bot.player('Eve', bot.discord.addChannel());
  for (const player of [bot.ann, eve]) {
    await player.run('start', START);
    await player.run('damage', { amount: '2' });
  }
  await bot.discord.settled();
  return { ...bot, eve, faults, connection };
}

/** The game has milled this many, takes another move, and can take it back. */
async function expectWhole(player: Player, milled: number) {
  expect(numberIn(await player.run('status'), 'Graveyard')).toBe(milled);
  expect(numberIn(await player.tap(/^Ping/), 'Graveyard')).toBe(milled + 1);
  expect(numberIn(await player.tap('Undo'), 'Graveyard')).toBe(milled);
}

describe('Discord', () => {
  test('reports made while the gateway is down, some of them replayed twice, each count once', async () => {
    const { discord, ann, eve } = await twoGames();
    discord.faults.dropGateway();
    discord.faults.deliverNextTwice();
    discord.faults.deliverNextTwice();
    await Promise.all([ann.run('damage', { amount: '3' }), eve.tap(/^Ping/), ann.run('damage', { amount: '4' })]);
    await expectWhole(ann, 9);
    await expectWhole(eve, 3);
  });

  test('a session that cannot be resumed is begun afresh', async () => {
    const { discord, ann } = await twoGames();
    discord.faults.endSessions();
    await discord.waitFor(() => discord.counts.logins === 2);
    await expectWhole(ann, 2);
  });

  test('a move whose every answer meets a 503 is shown by the next press', async () => {
    const { discord, clock, ann, takeErrors } = await twoGames();
    const outage = discord.faults.failNext({ path: '/callback', status: 503, times: 8 });
    ann.press(/^Ping/).catch(() => {});
    await discord.waitFor(() => outage.remaining === 0);
    clock.advance(60_000);
    expect(textOf(await ann.tap(/^Ping/))).toContain('behind the game');
    await expectWhole(ann, 3);
    expect(takeErrors()[0]?.msg).toBe('An answer failed');
  });

  test('a deleted panel comes back with status', async () => {
    const { discord, ann, takeRefusals } = await twoGames();
    discord.faults.deleteMessage(ann.panel);
    await expectWhole(ann, 2);
    await discord.waitFor(() => discord.refusals.length > 0);
    expect(takeRefusals()).toMatchObject([{ code: 10008 }]);
  });

  test.each(['view', 'none'] as const)('play goes on when the bot is left with access to %s', async (access) => {
    const { discord, ann } = await twoGames();
    discord.channel.botAccess = access;
    await expectWhole(ann, 2);
  });

  test('a game in a thread that was archived goes on once it is reopened', async () => {
    const { discord, player, restart } = await openBot();
    const thread = discord.addChannel({ kind: 'thread' });
    const eve = player('Eve', thread);
    await eve.run('start', START);
    discord.faults.archiveThread(thread);
    await restart();
    discord.faults.reopenThread(thread);
    await eve.tap(/^Ping/);
    await expectWhole(eve, 1);
  });

  test('an hour’s wait for too many edits holds up no move, and no other channel’s old panel', async () => {
    const { discord, ann, eve } = await twoGames();
    const path = `/channels/${discord.channel.id}/`;
    discord.faults.failNext({ method: 'PATCH', path, code: 30046, retryAfter: 3600, times: Infinity });
    for (let hit = 0; hit < 12; hit++) await ann.run('damage', { amount: '1' });
    await expectWhole(ann, 14);
    const old = eve.panel;
    await expectWhole(eve, 2);
    await discord.waitFor(() => discord.current(old)?.components.length === 0);
  });

  test('a shard that drops holds up neither the other nor its own game', async () => {
    const { discord, ann, player } = await openBot({ standIn: { shards: 2 } });
    const eve = player('Eve', discord.addChannel({ guild: discord.addGuild({ shard: 1 }) }));
    await Promise.all([ann.run('start', START), eve.run('start', START)]);
    discord.faults.dropGateway(1);
    await Promise.all([eve.run('damage', { amount: '3' }), ann.run('damage', { amount: '5' })]);
    await Promise.all([expectWhole(eve, 3), expectWhole(ann, 5)]);
    expect(discord.counts).toMatchObject({ logins: 2, resumes: 1 });
  });
});

describe('the database', () => {
  test('when full refuses a move whole, and takes it once there is room', async () => {
    const { ann, eve, connection, databasePath, faults } = await twoGames();
    connection.pragma(`max_page_count = ${connection.pragma('page_count', { simple: true })}`);
    let milled = 2;
    let answer = await messageOf(ann.press(/^Ping/));
    for (; !answer.ephemeral; milled++) answer = await messageOf(ann.press(/^Ping/));
    expect(textOf(answer)).toMatch(/Nothing was saved.*disk is full/);
    expect(faults).toMatchObject([{ cause: { code: 'SQLITE_FULL' } }]);
    expect(column(databasePath, 'select head - (select count(*) from steps where game = id) from games')).toEqual([
      0, 0,
    ]);

    connection.pragma('max_page_count = 1000000');
    await expectWhole(ann, milled);
    await expectWhole(eve, 2);
  });

  test.each([
    ['full', 'SQLITE_FULL', /disk is full/],
    ['failing', 'SQLITE_IOERR_WRITE', /full or failing/],
  ])('on a disk that is %s still answers whatever only reads', async (_, code, said) => {
    const { ann, eve, connection, discord } = await twoGames();
    // Not one page can be written, as when the write-ahead log cannot grow.
    let hasRoom = false;
    connection.function('write', () => {
      if (!hasRoom) throw new Sqlite.SqliteError('database or disk is full', code);
    });
    for (const table of ['interactions', 'panels', 'steps'])
      connection.exec(`create temp trigger full_${table} before insert on ${table} begin select write(); end`);

    const [help, log, panel] = await Promise.all([
      privately(ann.type('help')),
      privately(eve.type('game log')),
      ann.run('status'),
    ]);
    expect([help, log]).toEqual([expect.stringContaining('/horde cast'), expect.stringContaining('Eve')]);
    expect(numberIn(panel, 'Graveyard')).toBe(2);
    expect((await messageOf(ann.type('game export'))).attachments).toHaveLength(1);
    const reads = [
      ann.type('game stats'),
      ann.type('deck list'),
      ann.type('card', { name: 'Zombie' }),
      ann.press('Details'),
    ];
    for (const answer of reads) expect(await privately(answer)).not.toContain('Nothing was saved');
    expect(await privately(ann.press(/^Ping/))).toMatch(said);

    await discord.settled();
    hasRoom = true;
    expect(numberIn(await ann.tap(/^Ping/, panel), 'Graveyard')).toBe(3);
    await expectWhole(eve, 2);
  });

  test('when locked makes only the first of a queue wait, and play goes on after', async () => {
    const { ann, eve, connection, databasePath } = await twoGames();
    const patience = () => connection.pragma('busy_timeout', { simple: true });
    const usual = patience();
    const other = new Sqlite(databasePath);
    onTestFinished(() => void other.close());
    other.exec('begin immediate');
    expect(await privately(ann.press(/^Ping/))).toMatch(/Nothing was saved.*locked/);
    expect(patience()).toBe(0);
    const queue = Array.from({ length: 20 }, () => privately(eve.press(/^Ping/)));
    for (const said of await Promise.all(queue)) expect(said).toContain('locked');

    other.exec('rollback');
    await expectWhole(ann, 2);
    await expectWhole(eve, 2);
    expect(patience()).toBe(usual);
    expect(usual).toBeLessThan(1000);
  });

  test.each([
    ['damaged', 'snapshot', Buffer.from('junk'), /damaged/],
    ['from a newer release', 'format', 999, /newer release/],
  ])('with one save %s stops that game alone, and touches nothing of it', async (_, name, value, said) => {
    const { ann, eve, databasePath, restart } = await twoGames();
    const head = 'where game = 1 and step = 2';
    const [was] = column(databasePath, `select ${name} from steps ${head}`);
    column(databasePath, `update steps set ${name} = ? ${head}`, value);
    await restart();
    expect(await privately(ann.press(/^Ping/))).toMatch(said);
    expect(await privately(ann.type('status'))).toMatch(said);
    await expectWhole(eve, 2);

    column(databasePath, `update steps set ${name} = ? ${head}`, was);
    await expectWhole(ann, 2);
  });
});

test('an exception half way through a move leaves the game as it was, and gives a reference', async () => {
  const { ann, eve, connection, takeErrors } = await twoGames();
  // By the time that the record is updated, the engine has moved and the step is written.
  connection.exec(
    "create temp trigger bug before update on games when old.id = 1 begin select raise(abort, 'a bug'); end",
  );
  const said = await privately(ann.type('damage', { amount: '5' }));
  const [logged] = takeErrors();
  expect(logged?.err?.message).toContain('a bug');
  expect(said).toMatch(new RegExp(`as it was.*Reference: ${logged?.reference}`));
  await expectWhole(eve, 2);
  connection.exec('drop trigger bug');
  await expectWhole(ann, 2);
});

test('a card loop stops, survives a restart, and is broken by the table', async () => {
  const cycle = enchantment('Cycle', '{1}', [whenever('dies', ours(CREATURE), create(1, zombie))]);
  const deck = { name: 'loop', entries: [{ count: 20, card: cycle }] };
  const { ann, restart } = await openBot({ games: { deck } });
  await ann.run('start', START);
  await ann.run('fix', { do: 'move', card: 'Cycle', from: 'library', value: 'battlefield' });
  await ann.add('Zombie');
  expect(textOf(await ann.run('effect', { do: 'shrink', value: '2' }))).toContain('did not stop');
  await restart();
  await ann.run('remove', { target: 'Cycle' });
  expect(offers(await ann.tap(/^Continue/), /^End turn/)).toBe(true);
  await expectWhole(ann, 1);
});
