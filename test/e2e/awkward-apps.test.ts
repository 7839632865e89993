import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { messageOf, type Message } from '../../src/practice/discord/index.js';
import { openGame, textOf as textOfMessage } from '../support/bot.js';
import { channel, textOf } from '../support/channel.js';

const selectId = ({ selects }: Message) => selects[0]!.custom_id;

test.each([
  ['full', /^Lasting effect/],
  ['full', /^Full log/],
  ['full', /^Counter,|^Set a number/],
  ['view', /^Lasting effect/],
  ['view', /^Full log/],
] as const)('with %s access, a select is drawn again after %s', async (access, item) => {
  const { ann, discord } = await openGame();
  discord.channel.botAccess = access;
  for (let times = 0; times < 2; times++) {
    const before = ann.panel;
    await ann.choose(item);
    await discord.waitFor(() => selectId(ann.panel) !== selectId(before));
    expect(textOfMessage(ann.panel)).toBe(textOfMessage(before));
  }
  await discord.settled();
  expect(ann.actor.messages.filter(({ ephemeral }) => ephemeral)).toHaveLength(item.test('Full log') ? 2 : 0);
});

test("a redraw never puts an older panel's buttons back", async () => {
  const { ann, bob, discord } = await openGame();
  await ann.stack('Zombie', 'Walking Corpse');
  await ann.tap(/^End turn/);
  await Promise.all([bob.press('Block A'), ann.choose(/^Lasting effect/), bob.press('Block B')]);
  await discord.settled();
  expect(ann.panel.buttons.at(-1)!.label).toBe('Take 0 ▶');
});

test('a select that turns its own page gets a new id too', async () => {
  const { ann } = await openGame();
  await ann.stack('Zombie', 'Walking Corpse');
  const before = await ann.tap(/^End turn/);
  expect(selectId(await messageOf(ann.choose(/^Next page/)))).not.toBe(selectId(before));
});

/** What each command needs besides the option that is tried. */
const REST: Record<string, Record<string, string>> = {
  block: { attacker: 'Zombie' },
  damage: { amount: '1' },
  life: { change: '+1' },
  remove: { target: 'Bad Moon' },
  wipe: { how: 'exile' },
  creature: { target: 'Grave Titan', do: 'tap' },
  zone: { do: 'mill' },
  effect: { do: 'enter-tapped' },
  walker: { name: 'Jace', loyalty: '3' },
  player: { do: 'poison' },
  fix: { do: 'move', card: 'Bad Moon', value: 'exile' },
  cast: { card: 'Murder' },
  card: { name: 'Murder' },
  'game use': { card: 'Royal Assassin' },
  'game ours': { event: 'died' },
};

test('every suggestion does the same by its label as by its value', () => {
  const table = channel();
  table.play(
    'Ann',
    'start rules:wilds players:2 setup_turns:1',
    'fix add card:Zombie count:3',
    'fix add card:Grave Titan',
    'fix add card:Bad Moon',
  );
  table.play(
    'Bob',
    'walker name:Jace loyalty:3',
    'creature target:Zombie do:steal',
    'effect do:attack-tax value:1',
    'effect do:end',
    'next',
  );
  while (table.game.waiting !== 'blocks') table.play('Ann', 'next');
  table.play('Ann', 'block Grave Titan');
  const rollback = new Error('Roll back.');
  function outcome(command: string, options: Record<string, string>, where: string) {
    let text = '';
    expect(() =>
      table.horde.together(() => {
        text = textOf(table.horde.run(table.caller('Ann', where), { command, options }));
        throw rollback;
      }),
    ).toThrow(rollback);
    return text;
  }

  const labelled = new Set<string>();
  for (const { name: command, options } of COMMANDS.filter(({ hidden }) => !hidden))
    for (const option of Object.keys(options)) {
      const [rest, where] = [
        { ...REST[command], ...(command === 'start' && { seed: '1' }) },
        command === 'start' ? 'other' : 'main',
      ];
      const choices = table.horde.complete(
        table.caller('Ann', where),
        { command, options: { ...rest, [option]: '' } },
        option,
      );
      for (const { name, value } of choices.filter((choice) => choice.name !== choice.value)) {
        labelled.add(`${command} ${option}`);
        const [byLabel, byValue] = [name, value].map((given) => outcome(command, { ...rest, [option]: given }, where));
        expect(byLabel, `${command} ${option}:${name}`).toBe(byValue);
      }
    }
  expect(labelled.size).toBeGreaterThanOrEqual(19);
});

test('a label whose facts have gone stale still names its card', () => {
  const table = channel();
  table.play('Ann', 'start', 'lobby begin', 'fix add card:Zombie count:3');
  const [{ name }] = table.complete('creature', 'target');
  table.play('Ann', 'remove Zombie');
  table.horde.run(table.caller('Ann'), { command: 'creature', options: { target: name, do: 'tap' } });
  expect(table.game.battlefield.map(({ count, tapped }) => [count, tapped]).sort()).toEqual([
    [1, false],
    [1, true],
  ]);
});

test('an answer that never arrived is said to be the default', () => {
  const table = channel({ list: '1 Syphon Flesh\n20 Zombie' });
  table.play('Ann', 'start players:2 setup_turns:1', 'next', 'next');
  expect(textOf(table.type('Ann', 'next'))).toMatch(/No answer was given, so it is the default: \d/);
});
