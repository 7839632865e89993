import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished, vi } from 'vitest';
import { simulate, type SimulateOptions } from '../../src/cli/simulate.js';
import { temporaryFolder, WAVES } from '../support/channel.js';

async function printed(options: Partial<SimulateOptions>) {
  vi.stubEnv('SCRYFALL_API_URL', 'off');
  const write = vi.spyOn(process.stdout, 'write').mockReturnValue(true);
  onTestFinished(() => void vi.unstubAllEnvs());
  try {
    await simulate({ rules: 'classic', difficulty: 'normal', games: '4', seed: '1', ...options });
    return String(write.mock.calls.at(-1)![0]);
  } finally {
    write.mockRestore();
  }
}

it('plays a deck file, and accounts for every game in its JSON', async () => {
  const deck = join(temporaryFolder(), 'waves.txt');
  writeFileSync(deck, WAVES);
  const result = JSON.parse(await printed({ deck, json: true }));
  expect(result).toMatchObject({ games: 4, deck: 'waves', players: 3, scripted: true });
  expect(result.won + result.lost + result.unfinished).toBe(4);
});

it('says that the players are scripts', async () => {
  expect(await printed({ rules: 'solo', deck: 'goblins' })).toMatch(/1 scripted player won .*not people.*Deadliest/s);
});

it.each([
  [{ rules: 'chess' }, 'wilds'],
  [{ players: '5' }, 'from 1 to 4'],
  [{ games: '0' }, '--games'],
  [{ seed: '1.5' }, '--seed'],
  [{ difficulty: 'nightmare' }, 'brutal'],
  [{ deck: 'nowhere.txt' }, 'zombies'],
  [{ house: 'defender-walkers' }, 'does not fit'],
])('refuses %j', async (options, advice) => {
  await expect(printed(options)).rejects.toThrow(advice);
});
