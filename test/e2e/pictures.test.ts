import { loadImage } from '@napi-rs/canvas';
import { expect, test, vi } from 'vitest';
import type { Horde, Reply } from '../../commands/index.js';
import { messageOf, type Message } from '../../src/practice/discord/index.js';
import { labelsOf, numberIn, openBot, openGame, privately, textOf, type Player } from '../support/bot.js';

type Bot = Awaited<ReturnType<typeof openBot>>;

const PATIENTLY = { timeout: 30_000 };

/** Every later version of every message, private ones too. */
function watch({ discord }: Bot) {
  const latest = new Map<string, Message>();
  discord.subscribe(
    (change) => void (change.kind === 'message-edited' && latest.set(change.message.id, change.message)),
  );
  return ({ id }: Message) =>
    vi.waitUntil(() => (latest.get(id)?.attachments.length ? latest.get(id) : undefined), PATIENTLY);
}

async function boardPicture(player: Player) {
  return messageOf(player.press('Picture', await messageOf(player.press('Details'))));
}

test('Details answers in words at once, and the picture of the battlefield follows', async () => {
  const bot = await openGame();
  const illustrated = watch(bot);
  await bot.ann.add('Zombie', 13);
  await bot.ann.add('Death Baron');
  await bot.ann.run('creature', { target: 'Death Baron', do: 'tap' });
  const page = await boardPicture(bot.ann);
  expect([page.ephemeral, page.attachments]).toEqual([true, []]);
  expect(textOf(page)).toContain('**A** 13× Zombie 3/3 deathtouch\n**B** Death Baron 2/2 tapped');

  const later = await illustrated(page);
  expect(later.attachments).toMatchObject([
    { name: expect.stringMatching(/^battlefield.*\.jpg$/), contentType: 'image/jpeg' },
  ]);
  expect((await loadImage(later.attachments[0]!.data)).width).toBeGreaterThan(800);
  expect([textOf(later), labelsOf(later)]).toEqual([textOf(page), labelsOf(page)]);
  expect((await messageOf(bot.ann.press('Cards', later))).attachments).toEqual([]);
});

test('forty kinds take five pictures, which leave none out', async () => {
  const { ann } = await openGame();
  for (let kind = 1; kind <= 40; kind++) await ann.add(`${kind}/1 Beast`);
  const pages = [await boardPicture(ann)];
  while (labelsOf(pages.at(-1)!).includes('Next ▶')) pages.push(await messageOf(ann.press('Next ▶', pages.at(-1))));
  expect(pages).toHaveLength(5);
  expect(new Set(pages.flatMap((page) => textOf(page).match(/\d+\/1\b/g))).size).toBe(40);
});

test('the recap counts what stands, and not what was undone or countered', async () => {
  const bot = await openGame();
  const { ann, bob } = bot;
  const illustrated = watch(bot);
  await ann.stack('Zombie', 'Zombie', 'Walking Corpse', 'Death Baron');
  await ann.run('next');
  await ann.run('take');
  // Death Baron would make it 3 × 3 + 2.
  await ann.run('next');
  await ann.run('counter', { spell: 'Death Baron' });
  await ann.run('take');
  await ann.run('damage', { amount: '30' });
  await ann.run('undo');
  await ann.run('damage', { amount: '4' });
  await ann.run('damage', { amount: '1', target: 'Zombie' });
  await bob.run('damage', { amount: '7' });
  await bob.run('damage', { amount: '2', kind: 'life-loss' });
  const end = await ann.run('life', { change: '=0' });

  expect(end.attachments).toEqual([]);
  for (const part of ['You lose', '2 Horde turns', '**Biggest attack** 6, from 3 creatures on turn 1', 'Bob 9 · Ann 4'])
    expect(textOf(end)).toContain(part);
  expect(await privately(ann.choose(/Turn by turn/))).toContain(
    '**Start** Life 40 · Library 75\n**Turn 1** Life 34 · Library 76 · Attack 6\n**Turn 2** Life 0 · Library 62 · Attack 6',
  );
  const later = await illustrated(end);
  expect(later.attachments).toMatchObject([{ name: 'recap.png' }]);
  expect(textOf(later)).toBe(textOf(end));
});

test("the recap follows a rule set's counters, and a game that is ended by hand has one", async () => {
  const { ann } = await openGame({ rules: 'wilds' });
  await ann.run('threat', { change: '+3' });
  expect(textOf(await ann.run('game end'))).toContain('The Horde never attacked.');
  expect(await privately(ann.choose(/Turn by turn/))).toMatch(/Start.*Threat 1\n.*End.*Threat 4/);
});

test('a recap does not land on a game that Undo has brought back', async () => {
  const bot = await openGame();
  const { ann } = bot;
  const illustrated = watch(bot);
  const end = await messageOf(ann.actor.submit(await ann.open('Life'), { change: '=0' }));
  const back = await ann.tap('Undo');
  expect([back.id, numberIn(back, 'Life')]).toEqual([end.id, 40]);
  // Pictures are drawn in order, so the recap has had its turn once a later one has come.
  await ann.add('Zombie');
  await illustrated(await boardPicture(ann));
  await bot.discord.settled();
  expect(ann.actor.channel.messages.flatMap(({ attachments }) => attachments)).toEqual([]);
});

test('a picture that fails is logged, and the players lose nothing else', async () => {
  const spoil = (reply: Reply): Reply => {
    if (reply.kind !== 'panel' || !reply.screen.picture) return reply;
    const picture = { ...reply.screen.picture, contents: () => expect.unreachable('no ink') };
    return { ...reply, screen: { ...reply.screen, picture } };
  };
  const wrap = (horde: Horde): Horde => ({ ...horde, run: (...input) => spoil(horde.run(...input)) });
  const { ann, takeErrors } = await openBot({ wrap });
  await ann.run('start', { players: 1 });
  expect(textOf(await ann.run('game end'))).toContain('Recap');
  expect(await vi.waitUntil(() => takeErrors()[0], PATIENTLY)).toMatchObject({ msg: 'A picture was left out' });
  expect(numberIn(await ann.tap(/new seed/), 'Life')).toBe(20);
});
