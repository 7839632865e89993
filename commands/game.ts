import { readBackpack, readRelic } from '../src/input/index.js';
import { endGame } from '../src/table/index.js';
import { board } from './board.js';
import { command, moveCommand, type Command } from './core/command.js';
import { flag, required, text, whole } from './core/options.js';
import { shown } from './core/screens.js';
import { actionValues } from './core/suggestions.js';
import { gameRecords } from './game-records.js';
import { gameResume } from './game-resume.js';

const SET_ASIDE = 'The game that cannot be read is set aside, and its save is kept. Use /horde start for another.';

export const game: readonly Command[] = [
  command({
    name: 'game end',
    guarded: true,
    description: 'Stop the game, or close the lobby',
    options: {},
    run(_, context) {
      const ended = endGame(context);
      return ended ? shown(context, ended) : { kind: 'text', text: SET_ASIDE, refused: false };
    },
  }),
  moveCommand({
    name: 'game concede',
    guarded: true,
    description: 'Give up, as a loss',
    options: {},
    move: () => ({ type: 'concede' }),
  }),
  ...gameResume,
  ...gameRecords,
  board,
  moveCommand({
    name: 'game hold',
    guarded: true,
    description: "Stop at each of the Horde's steps",
    options: {
      on: flag('Switches it over if not given'),
      never: flag('Instead: we never respond, so stop only to ask'),
    },
    move: (get) => ({ type: 'hold', on: get('on'), neverResponds: get('never') }),
  }),
  moveCommand({
    name: 'game skip-setup',
    description: 'Skip the rest of your setup turns',
    options: {},
    move: () => ({ type: 'skip-setup' }),
  }),
  moveCommand({
    name: 'game pick',
    description: 'A random choice for the Horde',
    options: { count: required(whole('How many things to pick from', 1)) },
    move: (get) => ({ type: 'pick', count: get('count') }),
  }),
  moveCommand({
    name: 'game backpack',
    description: 'Look in the Backpack, or cast a Tool',
    options: { tool: text('The Tool that you cast', actionValues('backpack'), 200) },
    move: (get) => ({ type: 'action', action: 'backpack', ...readBackpack(get('tool')) }),
  }),
  moveCommand({
    name: 'game attack',
    hidden: true,
    description: 'Attack one of its creatures',
    options: { target: required(text('The creature')) },
    move: (get) => ({ type: 'action', action: 'attack', verb: 'creature', names: [get('target')] }),
  }),
  moveCommand({
    name: 'game burn',
    hidden: true,
    description: 'Have damage exile from its graveyard',
    options: { on: flag('Switches it over if not given') },
    move(get) {
      const on = get('on');
      return { type: 'action', action: 'burn', verb: on === undefined ? 'switch' : on ? 'on' : 'off' };
    },
  }),
  moveCommand({
    name: 'game relic',
    description: 'Say what became of the Relic',
    options: { change: required(text('lost, pass, phase-out or phase-in', actionValues('relic'))) },
    move: (get) => ({ type: 'action', action: 'relic', ...readRelic(get('change')) }),
  }),
];
