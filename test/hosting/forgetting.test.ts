import { join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { openHorde } from '../../commands/index.js';
import { messageOf } from '../../src/practice/discord/index.js';
import { channelsIn, fixtures, openCopy, type } from '../fixtures/old-saves.js';
import { numberIn, openBot, privately, temporaryFolder, textOf, type Player } from '../support/bot.js';
import { channel, control, textOf as replyText } from '../support/channel.js';
import { column } from '../support/host.js';
import { storedMatches } from '../support/stored-bytes.js';

const LIST = { name: 'deck.txt', data: '40 Zombie\n20 Walking Corpse\n2 Qzxqjtoken 2/2' };

async function forget(player: Player) {
  const question = await messageOf(player.type('game forget'));
  expect(await privately(player.press('Erase my data', question))).toContain('is erased');
}

async function save(player: Player, options: Record<string, string>, data = LIST.data) {
  await messageOf(
    player.press(/^Save/, await messageOf(player.type('deck import', { file: { ...LIST, data }, ...options }))),
  );
}

/** Evelyn's words all begin with Qzxqj. Bob sits beside her. */
async function sharedGame(start: Record<string, string> = {}) {
  const opened = await openBot();
  const { bob, player } = opened;
  const eve = player('Evelyn');
  await save(eve, { name: 'Qzxqjdeck' });
  const rules = { name: 'rules.json', data: '{"extends": "classic", "summary": "Qzxqjsummary", "deck": "Qzxqjdeck"}' };
  await messageOf(eve.type('deck rules', { name: 'Qzxqjrules', file: rules }));
  await bob.run('start', { setup_turns: 1, seed: 1, ...start });
  await eve.tap('Join');
  const traces = new RegExp(`Evelyn|${eve.actor.user.id}|qzxqj`, 'i');
  return { ...opened, eve, left: () => storedMatches(opened.databasePath, traces) };
}

describe('game forget', () => {
  test('asks first, and changes nothing until the button is pressed', async () => {
    const { eve, left } = await sharedGame();
    expect(await privately(eve.type('game forget'))).toContain('cannot be undone');
    expect(left()).toEqual(expect.arrayContaining(['steps.user_id', 'decks.owner_id', 'rule_sets.owner_name']));
  });

  test('leaves no stored byte of the id, the name or the typed text, and the others play on', async () => {
    const { eve, bob, left, databasePath } = await sharedGame({ rules: 'Qzxqjrules' });
    await save(eve, { name: 'Qzxqjmine', side: 'players' }, '1 Walking Corpse');
    await messageOf(eve.type('deck import', { name: 'Qzxqjdraft', file: LIST }));
    await save(bob, { name: 'Kept' }, '40 Zombie');
    const borrowed = { name: 'rules.json', data: '{"extends": "classic", "deck": "Qzxqjdeck"}' };
    await messageOf(bob.type('deck rules', { name: 'Borrowing', file: borrowed }));
    await bob.tap(/^Begin/);
    await bob.run('effect', { do: 'reminder', value: 'Bring snacks' });
    await eve.run('effect', { do: 'reminder', value: `Call "Qzxqjmum" on 555 (<@${eve.actor.user.id}>)` });
    await eve.run('walker', { name: 'Qzxqjwalker the Bold', loyalty: 40 });
    await eve.run('fix', {
      do: 'add',
      card: 'Qzxqjfluffy Qzxqjpaws 3/3 Qzxqjkind protection from qzxqjfoes',
      count: 3,
    });
    await bob.run('remove', { target: 'qzxqjfluf' });
    await bob.run('undo');
    await eve.run('remove', { target: 'Qzxqjfluffy', gift: '1/1 Qzxqjgift' });
    await eve.run('creature', { do: 'set', target: 'Qzxqjgift', value: '0/1 Qzxqjfrog' });
    await eve.run('wipe', { how: 'destroy', only: 'qzxqjslip' });
    await eve.run('damage', { amount: '2' });
    await eve.run('undo');
    await eve.run('player', { do: 'join', who: 'Qzxqjguest' });
    await eve.add('Qzxqjodd 1/1 Whenever qzxqjthing happens, sing.');
    await bob.run('next');
    await eve.run('block', { attacker: 'Qzxqjfluffy', with: 'Qzxqjblocker 4/4 lifelink' });
    const before = await bob.run('status');
    expect(left()).toEqual(expect.arrayContaining(['checkpoints.state', 'player_decks.name', 'setups.setup']));

    await forget(eve);
    expect(left()).toEqual([]);
    const after = await bob.run('status');
    for (const total of ['Life', 'Library']) expect(numberIn(after, total)).toBe(numberIn(before, total));
    expect(textOf(after)).toContain('Bring snacks');
    expect(textOf(after)).not.toMatch(/Evelyn|qzxqj/i);
    expect(await privately(bob.type('game log'))).toContain('A former player');
    expect((await messageOf(bob.type('game export'))).attachments).toHaveLength(1);
    expect(column(databasePath, 'select name from decks union select name from rule_sets')).toEqual([
      'Borrowing',
      'Kept',
    ]);

    await bob.run('take');
    await bob.run('undo', { steps: 12 });
    await bob.run('game end');
    await bob.run('game rematch');
    expect(numberIn(await bob.tap(/^Ping/), 'Graveyard')).toBe(1);
    expect(left()).toEqual([]);
  });

  test('finds a deck by its name in any letter case, in rules and in games', async () => {
    const { eve, bob, left } = await sharedGame({ deck: 'Qzxqjdeck' });
    await bob.tap(/^Begin/);
    await bob.run('game end');
    await save(eve, { name: 'QZXQJDECK' });
    const borrowed = { name: 'rules.json', data: '{"extends": "classic", "deck": "qzxqjdeck"}' };
    await messageOf(bob.type('deck rules', { name: 'Borrowing', file: borrowed }));
    await bob.run('start', { rules: 'Borrowing', players: 1 });
    await forget(eve);
    expect(left()).toEqual([]);
    await bob.run('damage', { amount: '1' });
  });

  test('forgets one who was removed from a lobby', async () => {
    const { eve, bob, left } = await sharedGame();
    await bob.run('player', { do: 'leave', who: 'Evelyn' });
    await forget(eve);
    expect(left()).toEqual([]);
  });

  test('finds a seat in a rematch in which they never moved, and a guest whom they seated before it', async () => {
    const { eve, bob, left } = await sharedGame();
    await bob.tap(/^Begin/);
    await eve.run('player', { do: 'join', who: 'Qzxqjguest' });
    await bob.run('game end');
    await bob.run('game rematch');
    await forget(eve);
    expect(left()).toEqual([]);
    expect(numberIn(await eve.run('damage', { amount: '3' }), 'Graveyard')).toBe(3);
  });

  test.each([[{ deck: 'Qzxqjdeck' }], [{ rules: 'Qzxqjrules' }]])(
    'leaves a lobby of %o open to the others',
    async (start) => {
      const { eve, bob, left } = await sharedGame(start);
      await forget(eve);
      expect(left()).toEqual([]);
      expect(textOf(await bob.run('status'))).toContain('Bob');
      await bob.run('start', { players: 1 });
    },
  );

  test('forgets one who asked to join, whether or not the table has answered', async () => {
    const { bob, player, databasePath, discord } = await openBot();
    const [admitted, waiting] = [player('Evelyn'), player('Wanda')];
    await bob.run('start', { players: 1, seed: 1 });
    const request = await admitted.run('player', { do: 'join' });
    await bob.press('Let them join', request);
    await waiting.run('player', { do: 'join' });
    await discord.settled();
    const traces = new RegExp(`Evelyn|Wanda|${admitted.actor.user.id}|${waiting.actor.user.id}`);
    expect(storedMatches(databasePath, traces)).toContain('steps.snapshot');
    await forget(admitted);
    await forget(waiting);
    expect(storedMatches(databasePath, traces)).toEqual([]);
    await bob.run('player', { do: 'leave', who: '2' });
    expect(textOf(await waiting.run('player', { do: 'join' }))).toContain('Wanda');
  });

  test('of the one who started a game leaves it for the others to end and bring back', async () => {
    const { bob, player, databasePath } = await openBot();
    const eve = player('Evelyn');
    await eve.run('start', { players: 2, seed: 1 });
    await bob.run('damage', { amount: '3' });
    await forget(eve);
    await bob.run('game end');
    expect(numberIn(await bob.run('game resume'), 'Graveyard')).toBe(3);
    expect(storedMatches(databasePath, new RegExp(`Evelyn|${eve.actor.user.id}`))).toEqual([]);
  });

  test('keeps the game’s own words, even as a name or a note', async () => {
    const { bob, player, databasePath } = await openBot();
    const zombie = player('Zombie');
    await bob.run('start', { players: 2, seed: 1 });
    await zombie.add('Zombie 2/2', 2);
    await zombie.run('effect', { do: 'reminder', value: 'exile' });
    await zombie.run('remove', { target: 'Zombie', how: 'exile' });
    await bob.run('undo');
    await forget(zombie);
    expect(storedMatches(databasePath, new RegExp(`\\(Zombie\\)|${zombie.actor.user.id}`))).toEqual([]);
    expect(textOf(await bob.run('remove', { target: 'Zombie', count: 2 }))).toContain('Zombie');
  });

  test('leaves an export that plays again to the same state', async () => {
    const table = channel();
    table.play('Bob', 'start players:2 seed:1');
    table.play(
      'Evelyn',
      'fix do:add card:Qzxqjfluffy 3/3 count:2',
      'fix do:add card:Qzxqjscruffy 3/3',
      'walker name:Qzxqjw loyalty:3',
    );
    table.play('Bob', 'remove target:qzxqjscr', 'walker name:Qzxqjw change:+1');
    table.press('Evelyn', control('game forget-me'));
    Array.from(table.horde.sweep(() => true));
    const exported = table.type('Bob', 'game export');
    const file = 'files' in exported ? Buffer.from(exported.files![0]!.data).toString() : '';
    expect(file).not.toMatch(/qzxqj/i);
    expect(replyText(table.horde.load(table.caller('Bob', 'other'), file))).toContain('led to the same state');
  });

  test('goes a few steps at a time, through restarts and the others’ moves', () => {
    const table = channel();
    table.play('Bob', 'start players:2');
    table.play('Evelyn', 'effect do:reminder value:Qzxqjnote', ...Array(150).fill('life +1'));
    table.press('Evelyn', control('game forget-me'));
    const hers = () => Number(column(table.databasePath, "select count(*) from steps where user_id = 'id-Evelyn'")[0]);
    while (column(table.databasePath, 'select 1 from erasures').length > 0) {
      const before = hers();
      table.horde.sweep(() => true).next();
      expect(before - hers()).toBeLessThanOrEqual(50);
      table.play('Bob', 'life +1', 'undo steps:2');
      table.restart();
    }
    expect(storedMatches(table.databasePath, /Evelyn|qzxqj/i)).toEqual([]);
  });

  test('is finished by the next start, if the bot stopped first', async () => {
    const { eve, left, restart, databasePath } = await sharedGame();
    const caller = {
      channel: '1',
      user: { id: eve.actor.user.id, name: 'Evelyn' },
      manageMessages: false,
      interaction: '1',
    };
    const bot = await restart(() => {
      const horde = openHorde({ databasePath });
      horde.press(caller, control('game forget-me'), { game: 0, step: 0 });
      horde.close();
    });
    await bot.sweep();
    expect(left()).toEqual([]);
  });

  test.each(fixtures)(
    'erases from the rows of %s, whose games still open',
    (fixture) => {
      const folder = temporaryFolder();
      const horde = openCopy(fixture, folder);
      const path = join(folder, `${fixture}.db`);
      const games = channelsIn(fixture).filter(({ game }) => game);
      const totals = () => games.map((paused) => horde.look(paused.channel)?.view.game.state.life);
      const before = totals();
      for (const [index, id] of column(path, 'select distinct user_id from steps').entries()) {
        const caller = {
          channel: '1',
          user: { id: String(id), name: '' },
          manageMessages: false,
          interaction: `forget-${index}`,
        };
        horde.press(caller, control('game forget-me'), { game: 0, step: 0 });
      }
      Array.from(horde.sweep(() => true));
      expect(
        storedMatches(path, /"(ann|Jace|Nissa|Crypt)"|^(ann|Crypt)$|\bAnn\b/).filter((place) => place !== 'file'),
      ).toEqual([]);
      expect(totals()).toEqual(before);
      for (const paused of games)
        for (const line of ['game log', 'game export']) expect(type(horde, paused.channel, line).kind).toBe('private');
      horde.close();
    },
    60_000,
  );
});
