import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import manifest from '../../package.json' with { type: 'json' };
import { openTerminal } from '../../src/cli/terminal.js';
import { messageOf, modalOf } from '../../src/practice/discord/index.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { labelsOf, numberIn, openBot, openGame, privately, textOf, type Player } from '../support/bot.js';
import { channel, textOf as textOfReply } from '../support/channel.js';

const fileOf = async (player: Player) => (await messageOf(player.type('game export'))).attachments[0]!.data.toString();
const exported = async (player: Player) => JSON.parse(await fileOf(player));

test('a rematch keeps all that was chosen, and the same seed deals the same game', async () => {
  const { ann, bob, player } = await openGame({
    deck: 'undead',
    house: 'drain-once',
    difficulty: 'hard',
    life: 33,
    library: 60,
  });
  await bob.run('damage', { amount: '5' });
  const first = await exported(ann);
  await ann.run('game end');
  expect(await privately(player('Eve').press(/same seed/))).toContain('those who played');

  expect(numberIn(await bob.tap(/same seed/), 'Life')).toBe(33);
  const second = await exported(ann);
  expect([second.setup, second.state]).toEqual([first.setup, first.opening]);
  expect(await privately(bob.type('player', { do: 'join' }))).toContain('seat 2 already');

  await ann.run('game end');
  await ann.run('game rematch');
  const third = await exported(ann);
  expect(third.setup.seed).not.toBe(1);
  expect({ ...third.setup, seed: 1 }).toEqual(first.setup);
  expect(third.state.zones.library).toHaveLength(60);
});

test('a rematch plays an imported deck that has since been replaced', async () => {
  const { ann } = await openBot();
  async function save(list: string) {
    const form = await modalOf(ann.type('deck import', { name: 'Night' }));
    await privately(ann.press(/^Save/, await messageOf(ann.actor.submit(form, { list }))));
  }
  await save('30 Zombie\n10 Death Baron');
  await ann.run('start', { players: 1, deck: 'Night' });
  const { opening } = await exported(ann);
  await ann.run('game end');
  await save('45 Walking Corpse');
  expect(numberIn(await ann.tap(/same seed/), 'Library')).toBe(40);
  expect((await exported(ann)).state).toEqual(opening);
});

test('a rematch never replaces a running game or a lobby, and two presses begin one game', async () => {
  const { ann, bob } = await openBot();
  expect(await privately(ann.type('game rematch'))).toContain('no game');
  await ann.run('start');
  expect(await privately(ann.type('game rematch'))).toContain('lobby is open');
  await bob.tap('Join');
  await ann.tap(/^Begin/);
  expect(await privately(ann.type('game rematch'))).toContain('still running');
  const over = await ann.run('life', { change: '=0' });
  await ann.run('undo');
  expect(await privately(ann.press(/new seed/, over))).toContain('still running');
  const end = await ann.run('game end');
  const both = await Promise.all([ann, bob].map((each) => messageOf(each.press(/new seed/, end))));
  expect(both.filter(({ ephemeral }) => !ephemeral)).toHaveLength(1);
});

test('a rematch seats those who joined, and not those who went home', async () => {
  const { ann, bob, player } = await openGame({ rules: 'ffa', players: 3 });
  for (const each of [bob, player('Cat'), player('Dan')]) await each.run('player', { do: 'join' });
  await ann.tap('Let them join');
  await bob.run('player', { do: 'leave' });
  await ann.run('player', { do: 'out' });
  await ann.run('game end');
  expect(textOf(await ann.run('game rematch'))).toMatch(/Life 40 Ann, 40 Cat, 40 Dan · Library 150/);
});

test('the log is private, has the whole game in pages, and leaves out what was undone', async () => {
  const { ann, bob, player } = await openGame();
  await bob.run('life', { change: '+777' });
  await bob.run('undo');
  for (let gain = 1; gain <= 40; gain++) await ann.run('life', { change: `+${gain}` });
  const eve = player('Eve');
  const first = await messageOf(eve.choose(/Game log/));
  await ann.run('next');
  const second = await messageOf(eve.press('Next ▶', first));
  expect([first.ephemeral, second.id]).toEqual([true, first.id]);
  expect(textOf(first)).toMatch(/mulligan.*Bob:\*\* Undid.*Page 1 of 2/s);
  expect(textOf(first)).not.toContain('817');
  expect(textOf(second)).toMatch(/now 860.*Horde turn 1/s);
  expect(await privately(eve.type('game log', { page: 99 }))).toBe(textOf(second));
});

test("stats are a server's own, across its channels, and a DM's are its own too", async () => {
  const { discord, ann, player } = await openGame();
  await ann.run('damage', { amount: '100' });
  await ann.run('game rematch');
  await ann.run('life', { change: '=0' });
  await ann.run('game rematch');
  await ann.run('damage', { amount: '100' });
  await ann.run('undo');
  const bob = player('Bob', discord.addChannel());
  await bob.run('start');
  await bob.run('game end');
  await bob.run('start', { players: 1, deck: 'undead', difficulty: 'hard' });
  await bob.run('game end');
  const stats = await privately(ann.choose(/Stats/));
  for (const line of [
    '**3 games**',
    'zombies, normal: 1 won (50%), 1 lost',
    'undead, hard: 0 won, 0 lost, 1 unfinished',
  ])
    expect(stats).toContain(line);

  const [dm, otherDm] = ['Cat', 'Dan'].map((name) => player(name, discord.addChannel({ kind: 'dm' })));
  await dm!.run('start', { players: 1 });
  await dm!.run('game end');
  expect(await privately(dm!.type('game stats'))).toContain('**1 game**');
  for (const outsider of [otherDm!, player('Eve', discord.addChannel({ guild: discord.addGuild() }))])
    expect(await privately(outsider.type('game stats'))).toContain('No game has been finished');
});

test('stats need no step or setup', () => {
  const table = channel();
  table.play('Ann', 'start players:1', 'damage 100');
  const db = new Sqlite(table.databasePath);
  db.exec('delete from steps; delete from setups');
  db.close();
  expect(textOfReply(table.type('Ann', 'game stats'))).toContain('test, normal: 1 won');
});

test('an export is private, warns during a game, names nobody, and loads in a terminal', async () => {
  const { ann, bob } = await openGame();
  await bob.run('effect', { do: 'reminder', value: `ask <@${bob.actor.user.id}>` });
  await bob.run('damage', { amount: '9' });
  await ann.run('undo');
  await ann.run('next');
  const answer = await messageOf(ann.choose(/Export/));
  expect([answer.ephemeral, textOf(answer)]).toEqual([true, expect.stringContaining("reveals the Horde's library")]);
  const text = answer.attachments[0]!.data.toString();
  expect(text).not.toMatch(/\d{15}|\bAnn\b|\bBob\b/);
  const { version, moves } = JSON.parse(text);
  expect([version, moves.length]).toEqual([manifest.version, 4]);

  const terminal = openTerminal();
  expect(terminal.load(text)).toContain('led to the same state');
  expect((await terminal.enter('status')).outcome.game?.library).toBe(numberIn(ann.panel, 'Library'));
  terminal.close();
  await ann.run('game end');
  expect(await privately(ann.type('game export'))).not.toContain('reveals');
});

test.each(RULE_SETS)(
  'help on $id is one screen of its own rules, with buttons for the rest',
  async ({ id, primer }) => {
    const { ann } = await openGame({ rules: id });
    const help = await messageOf(ann.type('help'));
    expect(primer?.length).toBeGreaterThan(2);
    for (const line of [...primer!, 'unofficial Fan Content']) expect(textOf(help)).toContain(line);
    expect(help.embeds[0]!.description!.length).toBeLessThan(1100);
    expect(labelsOf(help)).toEqual(['How to play', 'Your cards', 'Rulings', 'Commands', 'Privacy']);
    expect(await privately(ann.press('Rulings', help))).toContain('Each opponent');
  },
);
