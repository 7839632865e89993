import { describe, expect, onTestFinished, test } from 'vitest';
import { channelsIn, fixtures, openCopy, type } from '../fixtures/old-saves.js';
import { playToTheEnd } from '../fixtures/playing-on.js';
import { temporaryFolder, textOf } from '../support/channel.js';

describe.each(fixtures)('the database of %s', { timeout: 600_000 }, (name) => {
  const channels = channelsIn(name);

  test('each game plays to the end', () => {
    const fresh = openCopy(name, temporaryFolder());
    onTestFinished(() => fresh.close());

    for (const { channel, game } of channels.filter((paused) => paused.game)) {
      if (game!.waiting === 'over') type(fresh, channel, 'undo');
      expect(playToTheEnd(fresh, channel), channel).toMatch(/won|lost/);
    }
  });

  test('each game tells its log, exports, and undoes to its start', () => {
    const fresh = openCopy(name, temporaryFolder());
    onTestFinished(() => fresh.close());

    for (const { channel } of channels.filter(({ game }) => game)) {
      for (const line of ['game log', 'game export'])
        expect(type(fresh, channel, line), `${channel}: ${line}`).not.toHaveProperty('refused', true);
      let reply = type(fresh, channel, 'undo');
      while (reply.kind === 'panel') reply = type(fresh, channel, 'undo');
      expect(textOf(reply), channel).toMatch(/nothing to undo/);
    }
  });
});
