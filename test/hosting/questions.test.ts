import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { readControl } from '../../src/discord/codec.js';
import schema from '../../src/store/save.schema.json' with { type: 'json' };
import { gameJson } from '../../src/view/index.js';
import { press } from '../fixtures/old-saves.js';
import { follow, hordeFor, PAUSES, playersCatalogue } from '../fixtures/pauses.js';
import { ROUTES } from '../fixtures/routes.js';
import { temporaryFolder } from '../support/channel.js';
import { folderForRun } from '../support/run-folder.js';

const catalogue = await playersCatalogue(folderForRun());

interface TopicSchema {
  $ref?: string;
  anyOf?: TopicSchema[];
  properties?: { ask?: { const?: string; enum?: string[] } };
}

function asksOf({ $ref, anyOf, properties }: TopicSchema): string[] {
  if ($ref) return asksOf((schema.definitions as Record<string, object>)[$ref.replace('#/definitions/', '')]!);
  return anyOf?.flatMap(asksOf) ?? properties!.ask!.enum ?? [properties!.ask!.const!];
}

test('every kind of question that a save can hold has a route', () => {
  const asks = asksOf(schema.definitions.Topic);

  expect(asks).toContain('worded');
  expect(asks.filter((ask) => !(ask in ROUTES))).toEqual([]);
});

describe.each(Object.keys(ROUTES))('a game that waits for %s', (wait) => {
  test('is the same after a restart, and goes on from its buttons as one that had none', () => {
    const pauses = PAUSES.filter((pause) => pause.wait === wait);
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
