import { readFilterWords, readSeveral } from '../src/input/index.js';
import { OUR_EVENTS } from '../src/model/move.js';
import { cardNames, LONGEST_NAME, namesIn, playersCard } from './core/card-names.js';
import { moveCommand } from './core/command.js';
import { ifGiven, oneOf, required, text, whole } from './core/options.js';
import { seats, stacksIn } from './core/suggestions.js';

const LONGEST_LIST = 600;

export const cast = moveCommand({
  name: 'cast',
  description: 'Cast your own card, and the bot plays it',
  options: {
    card: { ...required(text("The card's name", cardNames, LONGEST_NAME)), narrowsItself: true },
    target: text('Permanents, a spell, or horde', stacksIn(['battlefield', 'stolen']), LONGEST_LIST),
    x: whole('Its X'),
    mode: text('Modes, kicked or overload', undefined, LONGEST_LIST),
    player: text('Whose it is', seats),
  },
  move: (get, { table, seat }, { catalogue }) => ({
    type: 'cast',
    card: playersCard(get('card'), catalogue),
    targets: ifGiven(get('target'), (typed) => namesIn(table, typed)),
    x: get('x'),
    modes: ifGiven(get('mode'), readSeveral),
    seat: seat(get('player')),
  }),
});

export const use = moveCommand({
  name: 'game use',
  description: 'Activate or set off a permanent of yours',
  options: {
    card: required(text('Which permanent', stacksIn(['stolen']), LONGEST_NAME)),
    ability: whole('Its number, if there are several', 1),
    target: text('Permanents, or horde', stacksIn(['battlefield', 'stolen']), LONGEST_LIST),
    x: whole('Its X'),
    count: whole('How many times', 1),
  },
  move: (get, { table, seat }) => ({
    type: 'use',
    card: get('card'),
    ability: get('ability'),
    targets: ifGiven(get('target'), (typed) => namesIn(table, typed)),
    x: get('x'),
    count: get('count'),
    seat: seat(undefined),
  }),
});

export const ours = moveCommand({
  name: 'game ours',
  description: 'Something happened to cards the bot cannot see',
  options: {
    event: required(oneOf('What happened', OUR_EVENTS)),
    count: whole('To how many', 1),
    what: text('Such as instant or Vampire'),
  },
  move: (get, { table, seat }) => ({
    type: 'ours',
    event: get('event'),
    count: get('count'),
    what: ifGiven(get('what'), (typed) => readFilterWords(table.game, typed)),
    seat: seat(undefined),
  }),
});
