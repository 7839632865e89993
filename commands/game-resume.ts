import type { GameRecord } from '../src/store/index.js';
import { planResume, resumable, resume } from '../src/table/index.js';
import { confirmScreen } from '../src/view/index.js';
import { counted } from '../src/view/text/phrases.js';
import { command, type Command } from './core/command.js';
import { option, readWhole, required } from './core/options.js';
import { shown, shownPrivately } from './core/screens.js';

const HOUR_MS = 60 * 60 * 1000;

function inWords({ status, rules, deck, players, endedAt }: GameRecord, now: number): string {
  const hours = Math.floor((now - (endedAt ?? now)) / HOUR_MS);
  const age = hours < 48 ? counted(hours, 'hour') : counted(Math.floor(hours / 24), 'day');
  return `${status} ${hours < 1 ? 'within the hour' : `${age} ago`}, ${counted(players, 'player')}, ${rules}, ${deck}`;
}

const game = option(
  {
    type: 'string',
    description: 'The last if not given',
    suggest: ({ visit }) =>
      resumable(visit).map((each) => ({ name: `${each.id}: ${inWords(each, visit.now)}`, value: String(each.id) })),
  },
  (typed, name) => readWhole(typed, name, 1),
);

export const gameResume: readonly Command[] = [
  command({
    name: 'game resume',
    description: 'Bring back an ended game',
    options: { game },
    run(get, context) {
      const plan = planResume(context, get('game'));
      const { record, displaced, costly } = plan;
      if (!displaced || !costly) return shown(context, resume(context, plan));
      const cost =
        displaced.phase === 'lobby'
          ? 'A lobby is open here, and would be closed.'
          : 'A game is running here. It would be ended, and can be brought back in the same way.';
      const intent = { kind: 'run', command: 'game swap', options: { game: record.id } } as const;
      const text = `${cost} Bring back the earlier game (${inWords(record, context.now)})?`;
      return shownPrivately(displaced, confirmScreen(text, 'Bring it back', intent));
    },
  }),
  command({
    name: 'game swap',
    description: 'End this game, and bring back an earlier one',
    hidden: true,
    lasts: 'always',
    options: { game: required(game) },
    run: (get, context) => shown({ ...context, onPanel: false }, resume(context, planResume(context, get('game')))),
  }),
];
