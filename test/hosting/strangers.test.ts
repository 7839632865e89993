import { describe, expect, test } from 'vitest';
import { messageOf } from '../../src/practice/discord/index.js';
import { labelsOf, numberIn, openBot, openGame, Player, privately, textOf } from '../support/bot.js';
import { column } from '../support/host.js';

const JOIN = { do: 'join' };
const YES = 'Let them join';
const stepsIn = (path: string) => column(path, 'select count(*) from steps')[0];

describe('a lobby', () => {
  async function fullLobby() {
    const bot = await openBot();
    await bot.ann.run('start', { difficulty: 'hard', life: 33 });
    for (const each of [bot.bob, bot.player('Cat'), bot.player('Dan')]) await each.tap('Join');
    return { ...bot, eve: bot.player('Eve') };
  }

  test('is not changed by anything that a stranger types', async () => {
    const { eve, databasePath } = await fullLobby();
    for (const options of [{}, { players: 1 }, { players: 4 }, { rules: 'lich' }])
      expect(await privately(eve.type('start', options))).toMatch(/Join.*Manage Messages/);
    for (const command of ['game end', 'game rematch', 'game resume', 'game concede', 'undo'])
      await privately(eve.type(command));
    for (const button of ['Join', 'Leave', /^Begin/]) await privately(eve.press(button));
    await privately(eve.choose(/^Hold/));
    expect(stepsIn(databasePath)).toBe(4);
  });

  test("keeps its seats and choices through a player's own start", async () => {
    const { bob, databasePath } = await fullLobby();
    expect(textOf(await bob.run('start'))).toContain('Ann, Bob, Cat, Dan');
    expect(await privately(bob.type('start', { players: 1 }))).toContain('4 sit in this lobby');
    const panel = await bob.run('start', { players: 4, library: 61 });
    expect([numberIn(panel, 'Life'), numberIn(panel, 'Library')]).toEqual([33, 61]);
    expect(column(databasePath, 'select difficulty from games')).toEqual(['hard']);
  });

  test('is not closed by somebody who only sat down, until its first player has been away for an hour', async () => {
    const { ann, bob, clock } = await fullLobby();
    expect(await privately(bob.type('game end'))).toMatch(/Ann's lobby.*Leave/);
    clock.advance(59 * 60_000);
    await ann.run('start', { life: 34 });
    clock.advance(59 * 60_000);
    await privately(bob.type('game end'));
    clock.advance(60_000);
    await bob.run('game end');
  });

  test('is rid of somebody for good by its first player, and by nobody else', async () => {
    const { ann, bob, eve } = await fullLobby();
    expect(await privately(bob.type('player', { do: 'leave', who: 'Ann' }))).toContain('seat 1');
    await bob.run('player', { do: 'leave' });
    await eve.tap('Join');
    expect(textOf(await ann.run('player', { do: 'leave', who: 'Eve' }))).toContain('Ann, Cat, Dan');
    expect(await privately(eve.press('Join'))).toContain('removed');
    await bob.tap('Join');
    await ann.run('player', { do: 'leave', who: '4' });
    await ann.run('start', { players: 4 });
    expect(await privately(eve.type('damage', { amount: '1' }))).toContain('no seat');
  });

  test('is cleared by a moderator, with game end', async () => {
    const { discord, player, eve } = await fullLobby();
    const mod = player('Mod', discord.channel, { manageMessages: true });
    await privately(mod.type('start'));
    await mod.run('game end');
    expect(textOf(await eve.run('start'))).not.toContain('Ann');
  });
});

describe('joining a game with no free seat', () => {
  async function asked(name = 'Eve') {
    const bot = await openGame({ players: 1 });
    const [panel, eve] = [bot.ann.panel, bot.player(name)];
    return { ...bot, eve, panel, request: await eve.run('player', JOIN) };
  }

  test("waits for a seated player's press, through moves and a restart", async () => {
    const { ann, bob, eve, panel, request, restart, databasePath } = await asked();
    for (const outsider of [eve, bob])
      for (const button of [YES, 'Decline'])
        expect(await privately(outsider.press(button, request))).toContain('Only a player');
    await privately(eve.type('game end'));
    expect(stepsIn(databasePath)).toBe(1);
    expect((await ann.tap(/^Ping/, panel)).id).toBe(panel.id);
    await ann.run('life', { change: '+1' });
    await restart();
    expect(labelsOf(await ann.tap(YES, request))).toEqual([]);
    expect(numberIn(await eve.run('damage', { amount: '2' }), 'Graveyard')).toBe(3);
    expect(await privately(ann.press(YES, request))).toContain('Eve has a seat already');
  });

  test('works for a name that is hard on a button', async () => {
    const { ann, eve } = await asked('%|'.repeat(8) + '💀'.repeat(16));
    await ann.tap(YES);
    await eve.run('damage', { amount: '2' });
  });

  test('can be declined, and not asked again for an hour', async () => {
    const { ann, eve, clock } = await asked();
    expect(await privately(eve.type('player', JOIN))).toContain('asked already');
    expect(labelsOf(await ann.tap('Decline'))).toEqual([]);
    expect(await privately(eve.type('damage', { amount: '2' }))).toContain('no seat');
    expect(await privately(eve.type('player', { ...JOIN, who: 'me' }))).toContain('said no');
    expect(await privately(eve.type('player', { ...JOIN, who: 'Eve' }))).toContain('no seat');
    clock.advance(60 * 60_000);
    expect(labelsOf(await eve.run('player', JOIN))).toContain(YES);
  });

  test('posts at most five requests at a time', async () => {
    const { player } = await asked();
    for (const name of 'ABCD') await player(name).run('player', JOIN);
    expect(await privately(player('F').type('player', JOIN))).toContain('5 others');
  });

  test("asks from the lobby's old Join too, and does not ask at a full table", async () => {
    const { ann, bob, player } = await openBot();
    const lobby = await ann.run('start');
    await ann.tap(/^Begin/);
    expect(labelsOf(await bob.tap('Join', lobby))).toContain(YES);
    await ann.tap(YES);
    for (const name of ['Cat', 'Dan']) {
      await player(name).run('player', JOIN);
      await bob.tap(YES);
    }
    expect(await privately(player('Eve').type('player', JOIN))).toMatch(/\b4\b/);
  });

  test('a request does not reach into the next game', async () => {
    const { ann, request } = await asked();
    await ann.run('game end');
    await ann.run('game rematch');
    expect(await privately(ann.press(YES, request))).toContain('another game');
  });
});

describe('removing a player', () => {
  test('sticks: they can neither undo it nor come back unasked', async () => {
    const { ann, bob } = await openGame();
    await bob.run('damage', { amount: '1' });
    await ann.run('player', { do: 'leave', who: 'Bob' });
    for (const steps of [1, 2]) expect(await privately(bob.type('undo', { steps }))).toContain('no seat');
    await privately(bob.type('game board'));
    expect(labelsOf(await bob.run('player', JOIN))).toContain(YES);
  });

  test('sticks while other seats are free, which stay so for one who left by themselves', async () => {
    const { ann, bob, player } = await openGame({ players: 4 });
    const eve = player('Eve');
    for (const each of [bob, eve]) await each.run('life', { change: '+1' });
    await bob.run('player', { do: 'leave' });
    await ann.run('player', { do: 'leave', who: 'Eve' });
    for (const command of ['undo', 'game concede']) expect(await privately(eve.type(command))).toContain('no seat');
    expect(labelsOf(await eve.run('player', JOIN))).toContain(YES);
    await bob.run('damage', { amount: '1' });
  });

  test('never shuts out whoever started the game', async () => {
    const { ann, bob } = await openBot();
    await ann.run('start');
    await bob.tap('Join');
    await ann.tap(/^Begin/);
    await bob.run('player', { do: 'leave', who: 'Ann' });
    await ann.run('undo');
    await bob.run('player', { do: 'leave', who: 'Ann' });
    await ann.run('player', JOIN);
    await ann.run('player', { do: 'leave', who: 'Bob' });
  });
});

test('a free seat does not let a stranger reopen a finished game', async () => {
  const { ann, player } = await openGame();
  await ann.run('life', { change: '=0' });
  const eve = player('Eve');
  for (const command of ['undo', 'game resume']) await privately(eve.type(command));
  expect(await privately(eve.type('player', JOIN))).toContain('over');
});

test('whoever takes a free seat can undo a slip, but not the evening', async () => {
  const { ann, player } = await openGame({ players: 3, setup_turns: 9 });
  for (let turn = 0; turn < 5; turn++) await ann.run('next');
  const [eve, dan] = [player('Eve'), player('Dan')];
  expect(await privately(eve.type('undo', { steps: 5 }))).toContain('before you sat down');
  await eve.run('undo');
  await eve.run('damage', { amount: '1' });
  await eve.run('undo');
  for (const each of [eve, dan]) expect(await privately(each.type('undo'))).toContain('before you sat down');
  await ann.run('undo', { steps: 4 });
});

describe('game resume', () => {
  async function played() {
    const bot = await openGame();
    await bot.ann.run('life', { change: '=17' });
    return { ...bot, statuses: () => column(bot.databasePath, 'select status from games order by id') };
  }

  test.each(['game end', 'game concede'])('takes back %s, and the record forgets it', async (command) => {
    const { ann, statuses, databasePath } = await played();
    await ann.run(command);
    expect(numberIn(await ann.run('game resume'), 'Life')).toBe(17);
    expect([statuses(), column(databasePath, 'select ended_at from games')]).toEqual([['playing'], [null]]);
    expect(numberIn(await ann.run('undo'), 'Life')).toBe(40);
  });

  test.each([
    ['game rematch', {}],
    ['start', { players: 1 }],
    ['start', {}],
  ])('brings back what %s %j replaced, with a live panel', async (command, options) => {
    const { ann, statuses, restart } = await played();
    await ann.run('game concede');
    await ann.run(command, options);
    await restart();
    const panel = await ann.run('game resume');
    expect(numberIn(panel, 'Life')).toBe(17);
    expect((await ann.tap(/^Ping/)).id).toBe(panel.id);
    expect(statuses()).toEqual(['playing', 'ended']);
    await ann.run('game end');
    expect(numberIn(await ann.run('start', { players: 3 }), 'Life')).toBe(60);
  });

  test('asks before it ends a game that has been played, and swaps back', async () => {
    const { ann, statuses } = await played();
    await ann.run('game end');
    await ann.run('game rematch');
    await ann.run('life', { change: '=5' });
    for (const life of [17, 5]) {
      const question = await messageOf(ann.type('game resume'));
      expect(question.ephemeral).toBe(true);
      expect(numberIn(await ann.tap('Bring it back', question), 'Life')).toBe(life);
      await privately(ann.press('Bring it back', question));
    }
    expect(statuses()).toEqual(['ended', 'playing']);
  });

  test('brings a lost game back lost, and counts it once', async () => {
    const { ann, statuses } = await played();
    await ann.run('life', { change: '=0' });
    expect(await privately(ann.type('game resume'))).toContain('/horde undo');
    await ann.run('game rematch');
    await ann.run('game resume');
    expect(statuses()).toEqual(['lost', 'ended']);
    expect(numberIn(await ann.run('undo'), 'Life')).toBe(17);
  });

  test('undoes a stranger who took a seat, removed its player, ended it and started many more', async () => {
    const { ann, player, clock } = await played();
    const eve = player('Eve');
    await eve.run('player', { do: 'leave', who: 'Ann' });
    for (let made = 0; made < 30; made++) {
      await eve.run('game end');
      await eve.run('start', { players: 1 });
      clock.advance(1000);
    }
    const question = await messageOf(ann.type('game resume'));
    expect(numberIn(await ann.tap('Bring it back', question), 'Life')).toBe(17);
    await ann.run('player', JOIN);
    await ann.run('player', { do: 'leave', who: 'Eve' });
  });

  test('puts back a game that a stranger lost on purpose and replaced', async () => {
    const { ann, player } = await played();
    const eve = player('Eve');
    await eve.run('life', { change: '=0' });
    await eve.run('start', { players: 1 });
    await ann.tap('Bring it back', await messageOf(ann.type('game resume')));
    expect(numberIn(await ann.run('undo'), 'Life')).toBe(17);
  });

  test("never replaces others' game or lobby, and brings back nobody else's", async () => {
    const { ann, bob, statuses } = await played();
    await ann.run('game end');
    expect(await privately(bob.type('game resume', { game: '1' }))).toContain('that you played in');
    for (const options of [{}, { players: 2 }]) {
      await bob.run('start', options);
      expect(await privately(ann.type('game resume'))).toContain('Others have');
    }
    expect(statuses()).toEqual(['ended', 'playing']);
    await bob.run('game end');
    expect(JSON.stringify(await ann.actor.autocomplete('horde game resume', {}, 'game'))).toMatch(/1: ended/);
    expect(numberIn(await ann.run('game resume'), 'Life')).toBe(17);
  });
});

test('one user has at most 50 games and lobbies open, by whatever way they open', async () => {
  const { discord, bob } = await openBot();
  const user = discord.addUser('Ann');
  const ann = new Player(user.in(discord.channel));
  await ann.run('start', { players: 1 });
  await ann.run('game end');
  const elsewhere = () => user.in(discord.addChannel({ guild: discord.addGuild() }));
  const places = Array.from({ length: 50 }, elsewhere);
  for (const place of places) expect((await messageOf(place.command('horde start', {}))).ephemeral).toBe(false);
  for (const command of ['start', 'game rematch', 'game resume', 'undo'])
    expect(await privately(ann.type(command))).toMatch(/50 games.*game end/);
  await bob.run('start');
  await bob.run('game end');
  await places[0]!.command('horde game end', {});
  await ann.run('game resume');
});

test('one server has at most 2,000 open', async () => {
  const { discord, ann, player, databasePath, restart } = await openGame();
  await restart(() => {
    column(
      databasePath,
      `with recursive n(i) as (select 1 union all select i + 1 from n where i < 1999)
       insert into games (channel, guild, status, rules, deck, players, created_at, updated_at)
       select i, guild, status, rules, deck, players, created_at, updated_at from n, games returning id`,
    );
  });
  const cat = player('Cat', discord.addChannel());
  expect(await privately(cat.type('start'))).toMatch(/2,000 games.*game end/);
  await player('Dan', discord.addChannel({ guild: discord.addGuild() })).run('start');
  await ann.run('game end');
  await cat.run('start');
});
