import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readControl } from '../../src/discord/codec.js';
import { gameJson } from '../../src/view/index.js';
import { press } from '../fixtures/old-saves.js';
import { follow, hordeFor, type PAUSES, playersCatalogue } from '../fixtures/pauses.js';
import { ROUTES } from '../fixtures/routes.js';
import { temporaryFolder } from '../support/channel.js';
import { folderForRun } from '../support/run-folder.js';

const catalogue = await playersCatalogue(folderForRun());

export function testRestarts(chosen: typeof PAUSES) {
  describe.each(Object.keys(ROUTES))('a game that waits for %s', (wait) => {
    test('is the same after a restart, and goes on from its buttons as one that had none', () => {
      const pauses = chosen.filter((pause) => pause.wait === wait);
      const databasePath = join(temporaryFolder(), 'horde.db');
      expect(pauses).not.toEqual([]);

      for (const pause of pauses) {
        const { channel } = pause;
        const [stopped, unbroken] = [hordeFor(databasePath, pause, catalogue), hordeFor(':memory:', pause, catalogue)];
        const paused = follow(stopped, pause);
        stopped.close();
        follow(unbroken, pause);
        const restarted = hordeFor(databasePath, pause, catalogue);
        onTestFinished(() => [restarted, unbroken].forEach((horde) => horde.close()));
        expect(gameJson(restarted.look(channel)!.view), channel).toEqual(paused.game);

        const onwards = paused.controls.find(({ id, value }) => {
          const { action } = readControl(id, value)!;
          return action.kind === 'run' && action.advances && (wait === 'over' || action.command !== 'undo');
        })!;
        const { step } = restarted.look(channel)!.stamp;
        expect(press(restarted, paused, onwards), channel).toHaveProperty('stamp.step', step + 1);
        const { game } = unbroken.look(channel)!.stamp;
        press(unbroken, paused, { ...onwards, id: onwards.id.replace(/^(\w+)\|\w+/, `$1|${game}`) });
        expect(restarted.look(channel)!.view.game.state, channel).toEqual(unbroken.look(channel)!.view.game.state);
      }
    });
  });
}
