import { expect, test } from 'vitest';
import { readLine } from '../../src/cli/line.js';

test.each([
  ['/horde damage 4 3 5', 'damage', { amount: '4 3 5' }],
  ['remove target:Death Baron how:exile', 'remove', { target: 'Death Baron', how: 'exile' }],
  ['  REMOVE Death Baron  How: exile ', 'remove', { target: 'Death Baron', how: 'exile' }],
  ['effect reminder value:note: draw a card', 'effect', { do: 'reminder', value: 'note: draw a card' }],
  [
    'effect reminder value:"ask player: Ann" brief:yes',
    'effect',
    { do: 'reminder', value: 'ask player: Ann', brief: 'yes' },
  ],
  ['game  skip-setup', 'game skip-setup', {}],
  ['start setup-turns:0', 'start', { setup_turns: '0' }],
])('reads "%s"', (line, command, options) => {
  expect(readLine(line)).toEqual({ command, options });
});

test.each([
  ['dance', /no command "dance"/],
  ['game', /game end/],
  ['deck', /deck import, .*deck delete/],
  ['blocks', /blocks clear/],
  ['status now', /takes no options/],
  ['damage 3 amount:4', /twice/],
  ['remove "Zombie', /not closed/],
])('refuses "%s"', (line, message) => {
  expect(() => readLine(line)).toThrow(message);
});
