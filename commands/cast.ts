import { readFilterWords, readSeveral } from '../src/input/index.js';
import { OUR_EVENTS } from '../src/model/move.js';
import { LONGEST_NAME, namesIn, playersCard } from './core/card-names.js';
import { abilityNumbers, castModes, castNames, castTargets, ourKinds, useTargets } from './core/cast-suggestions.js';
import { withoutFacts } from './core/labels.js';
import { moveCommand } from './core/command.js';
import {
  flag,
  ifGiven,
  oneOf,
  option,
  readWhole,
  required,
  text,
  whole,
  type Option,
  type Suggest,
} from './core/options.js';
import { seats, stacksIn } from './core/suggestions.js';

const LONGEST_LIST = 600;

function list(description: string, suggest: Suggest): Option<string | undefined> {
  return { ...text(description, suggest, LONGEST_LIST), narrowsItself: true };
}

const EVENT_MEANINGS = { hit: 'dealt combat damage to the Horde', drew: 'you drew cards' } as const;

export const cast = moveCommand({
  name: 'cast',
  description: 'Cast your own card, and the bot plays it',
  options: {
    card: { ...required(text("The card's name", castNames, LONGEST_NAME)), narrowsItself: true },
    target: list('Permanents, a spell, or horde', castTargets),
    x: whole('Its X'),
    mode: list('Modes, kicked or overload', castModes),
    player: text('Whose it is', seats),
  },
  move: (get, { table, seat }, { catalogue }) => ({
    type: 'cast',
    card: playersCard(get('card'), catalogue),
    targets: ifGiven(get('target'), (typed) => namesIn(table, withoutFacts(typed))),
    x: get('x'),
    modes: ifGiven(get('mode'), (typed) => readSeveral(withoutFacts(typed))),
    seat: seat(get('player')),
  }),
});

export const use = moveCommand({
  name: 'game use',
  description: 'Activate or set off a permanent of yours',
  options: {
    card: required(text('Which permanent', stacksIn(['stolen']), LONGEST_NAME)),
    ability: option(
      { type: 'string', description: 'Its number, if there are several', suggest: abilityNumbers },
      (typed, name) => readWhole(typed.replace(/ · .*/s, ''), name, 1),
    ),
    target: list('Permanents, or horde', useTargets),
    x: whole('Its X'),
    count: whole('How many times', 1),
  },
  move: (get, { table, seat }) => ({
    type: 'use',
    card: withoutFacts(get('card')),
    ability: get('ability'),
    targets: ifGiven(get('target'), (typed) => namesIn(table, withoutFacts(typed))),
    x: get('x'),
    count: get('count'),
    seat: seat(undefined),
  }),
});

export const ours = moveCommand({
  name: 'game ours',
  description: 'Something happened to cards the bot cannot see',
  options: {
    event: required(oneOf('What happened', OUR_EVENTS, EVENT_MEANINGS)),
    count: whole('To how many', 1),
    what: text('Such as instant or Vampire', ourKinds),
    watched: flag('They are what your cards watch for'),
    player: text('Whose they are', seats),
  },
  move: (get, { table, seat }) => ({
    type: 'ours',
    event: get('event'),
    count: get('count'),
    what: ifGiven(get('what'), (typed) => readFilterWords(table.game, typed)),
    watched: get('watched'),
    seat: seat(get('player')),
  }),
});
