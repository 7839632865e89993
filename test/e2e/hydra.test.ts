import { ButtonStyle } from 'discord-api-types/v10';
import { expect, test } from 'vitest';
import { numberIn, offers, openBot, privately, textOf, type Player } from '../support/bot.js';

const MOST_TAPS = 200;

const isOver = ({ panel }: Player) => /^You (win|lose)/m.test(textOf(panel));

/** Presses End turn, Resolve, Take, or the default answer. */
const carryOn = (player: Player) =>
  player.tap(player.panel.buttons.find(({ style }) => style === ButtonStyle.Primary)!.custom_id!);

/** Two taps. */
async function cutOffAHead(player: Player) {
  await player.tap(player.panel.buttons.find(({ label }) => label?.startsWith('Attack'))!.custom_id!);
  await player.tap(/(\d+) is lethal/.exec(textOf(player.panel))?.[1] ?? 'Cancel');
}

test('two players beat the Hydra by buttons alone, each cutting off a Head a turn', async () => {
  const { ann, bob } = await openBot();
  await ann.run('start', { rules: 'hydra', seed: 1, life: 100 });
  await bob.tap('Join');
  await ann.tap(/^Begin/);
  expect(['Heads', 'Next bite', 'Library'].map((name) => numberIn(ann.panel, name))).toEqual([3, 3, 57]);
  let bites = 0;
  for (let taps = 0; taps < MOST_TAPS && !isOver(ann); taps++) {
    for (const player of [ann, bob]) if (offers(player.panel, /^Attack/)) await cutOffAHead(player);
    if (offers(ann.panel, /^Take \d+/)) bites++;
    await carryOn(ann);
  }
  expect(textOf(ann.panel)).toContain('You win · The turn ended with no Head left.');
  expect(bites).toBeGreaterThan(0);
});

test('the lobby gives up a deck that the Hydra cannot play, and neither offers nor takes it again', async () => {
  const { ann } = await openBot();
  await ann.run('start', { rules: 'classic', deck: 'goblins' });
  await ann.pick(/^Face the Hydra/);
  await expect(ann.choose(/^zombies/)).rejects.toThrow('No select offers');
  expect(await privately(ann.type('start', { rules: 'hydra', deck: 'zombies' }))).toContain(
    'hydra needs a deck with at least 1 Hydra Head card',
  );
  expect(textOf(await ann.tap(/^Begin/))).toContain('Hydra Head 0/3');
});
