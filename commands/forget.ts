import { setTimeout as pause } from 'node:timers/promises';
import { Refusal } from '../src/model/refusal.js';
import { forgetScreen, forgottenText } from '../src/view/index.js';
import { command, type Command } from './core/command.js';
import type { Reply } from './core/reply.js';
import { shownPrivately } from './core/screens.js';

/** Well within the 15 minutes in which Discord takes an answer. */
const PATIENCE_MS = 5 * 60_000;
const CONFIRMED = 'game forget-me';

export const forget: readonly Command[] = [
  command({
    name: 'game forget',
    description: 'Erase what the bot stores about you',
    lasts: 'anywhere',
    options: {},
    run(_, { everySeat }) {
      if (everySeat) throw new Refusal('game forget is for Discord. The terminal stores nothing about you.');
      return shownPrivately(undefined, forgetScreen(CONFIRMED));
    },
  }),
  command({
    name: CONFIRMED,
    hidden: true,
    description: 'Confirm that',
    lasts: 'anywhere',
    options: {},
    run(_, { store, user, now, pressed, erase }) {
      if (!pressed || !erase) throw new Refusal('Use /horde game forget, and press its button.');
      store.forgetting.request(user.id, now);
      const finish = async (): Promise<Reply> => {
        const done = await Promise.race([erase(user.id), pause(PATIENCE_MS, false, { ref: false })]);
        return { kind: 'text', text: forgottenText(done), refused: false };
      };
      return { kind: 'slow', private: true, finish };
    },
  }),
];
