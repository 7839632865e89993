import { expect, test } from 'vitest';
import { numberIn, offers, openGame, privately, publicly, textOf } from '../support/bot.js';

type Game = Awaited<ReturnType<typeof openGame>>;

/** Counts commands, presses and forms from now on, by the answers that Discord saw. */
function inputsFrom({ discord }: Game) {
  const answers = () => discord.requests.filter(({ path }) => path.endsWith('/callback')).length;
  const before = answers();
  return async () => {
    await discord.settled();
    return answers() - before;
  };
}

test('an attack for 9, of which 4 has lifelink, is one command or one form', async () => {
  const game = await openGame();
  const { ann } = game;
  const inputs = inputsFrom(game);
  const panel = await ann.run('damage', { amount: '9', lifelink: 4 });
  expect([numberIn(panel, 'Life'), numberIn(panel, 'Library'), await inputs()]).toEqual([44, 66, 1]);
  const again = await publicly(ann.actor.submit(await ann.open('Damage'), { amount: '9', lifelink: '4' }));
  expect([numberIn(again, 'Life'), numberIn(again, 'Library')]).toEqual([48, 57]);
});

test('a remembered 4/4 lifelinker blocks a 3/3 in two taps, after a restart too', async () => {
  const game = await openGame();
  const { ann } = game;
  await ann.add('Ogre 3/3', 2);
  await ann.stack('Endless Ranks of the Dead', 'Endless Ranks of the Dead');
  await ann.tap(/^End turn/);
  await publicly(ann.actor.submit(await ann.open('Block…'), { with: '4/4 lifelink' }));
  await game.restart();
  expect(numberIn(await ann.tap(/^Take 0/), 'Life')).toBe(41);
  await ann.tap(/^End turn/);

  const inputs = inputsFrom(game);
  expect(textOf(await ann.tap('4/4 lifelink blocks A'))).toMatch(/you gain 4[^]*it loses Ogre/);
  const panel = await ann.tap(/^Take 0/);
  expect([numberIn(panel, 'Life'), await inputs()]).toEqual([45, 2]);
  expect(textOf(panel)).toContain('Ogre dies');
});

test('a blocker that cannot be read is refused privately', async () => {
  const { ann } = await openGame();
  await ann.add('Zombie');
  await ann.stack('Endless Ranks of the Dead');
  await ann.tap(/^End turn/);
  const refusal = await privately(ann.type('block', { attacker: 'Zombie', with: '4/4 lifelnk' }));
  expect(refusal).toContain('lifelink');
  expect(offers(ann.panel, /^Take 2/)).toBe(true);
});

test('the Remove form takes several', async () => {
  const { ann } = await openGame();
  for (const card of ['Zombie', 'Death Baron', 'Bad Moon']) await ann.add(card);
  const panel = await publicly(
    ann.actor.submit(await ann.open('Remove'), { target: ['Death Baron 3/3 · B', 'Bad Moon · C'] }),
  );
  expect([numberIn(panel, 'Graveyard'), textOf(panel)]).toEqual([2, expect.stringContaining('Zombie 2/2')]);
});

test('a teammate reports life, and then someone counters', async () => {
  const { ann, bob } = await openGame();
  await ann.add('Zombie');
  await ann.stack('Death Baron');
  await ann.tap(/^End turn/);
  await bob.run('life', { change: '+5' });
  const panel = await ann.tap('Counter');
  expect([numberIn(panel, 'Life'), numberIn(panel, 'Graveyard'), offers(panel, /^Take 2/)]).toEqual([45, 1, true]);
});
