import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { openHorde, type Origin, type Reply } from '../../commands/index.js';
import { readLine } from '../../src/cli/line.js';
import { gameJson, screenText, type Intent } from '../../src/view/index.js';
import { readList } from './deck-reading.js';

export function temporaryFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'horde-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}

export function textOf(reply: Reply) {
  return reply.kind === 'text' ? reply.text : 'screen' in reply ? screenText(reply.screen) : '';
}

/** The message of a refusal. Anything else fails the test. */
export function refusal(reply: Reply) {
  if (reply.kind !== 'text' || !reply.refused) throw new Error(`Not refused: ${reply.kind} ${textOf(reply)}`);
  return reply.text;
}

/** A control that runs this line. */
export function control(line: string, advances = false): Intent {
  return { kind: 'run', ...readLine(line), advances };
}

/** Each wave is three Zombies and a Walking Corpse: four 2/2s. */
export const WAVES = '3 Zombie\n1 Walking Corpse\n'.repeat(15);

/** The commands on a database file, driven as Discord would, with a clock that the test moves. */
export function channel({ list = WAVES, stacked = true }: { list?: string | null; stacked?: boolean } = {}) {
  const databasePath = join(temporaryFolder(), 'horde.db');
  const deck = list === null ? undefined : { name: 'test', entries: readList(list).entries };
  const faults: Error[] = [];
  let time = 1_000_000;
  let ids = 0;
  const open = () =>
    openHorde({ databasePath, deck, stacked, now: () => time, onFault: (fault) => faults.push(fault) });
  let horde = open();
  let panel: Origin = { game: 0, step: 0 };
  onTestFinished(() => horde.close());

  const caller = (name: string, where = 'main') => ({
    channel: where,
    guild: 'guild',
    user: { id: `id-${name}`, name },
    manageMessages: name === 'Mod',
    interaction: String(++ids),
  });
  const deliver = (reply: Reply) => {
    if (reply.kind === 'panel') {
      panel = { ...reply.stamp, message: `message-${++ids}` };
      horde.rememberPanel('main', reply.stamp, `message-${ids}`);
    }
    if (reply.kind === 'edit') panel = { ...panel, ...reply.stamp };
    return reply;
  };
  const view = () => horde.look('main')!.view;
  const type = (name: string, line: string) => deliver(horde.run(caller(name), readLine(line)));
  return {
    databasePath,
    faults,
    caller,
    view,
    type,
    get horde() {
      return horde;
    },
    /** The live panel as a client sees it now. */
    get panel() {
      return panel;
    },
    get game() {
      return gameJson(view());
    },
    /** Types lines that must all be accepted. */
    play(name: string, ...lines: string[]) {
      for (const line of lines) {
        const reply = type(name, line);
        if (reply.kind !== 'panel') throw new Error(`"${line}" gave no panel: ${textOf(reply)}`);
      }
    },
    press: (name: string, intent: Intent, origin = panel) => deliver(horde.press(caller(name), intent, origin)),
    complete(line: string, focused: string) {
      return horde.complete(caller('Ann'), readLine(line), focused);
    },
    wait(ms: number) {
      time += ms;
    },
    restart() {
      horde.close();
      time += 1;
      horde = open();
    },
  };
}
