import {
  beginLobby,
  choose,
  chooseRules,
  joinLobby,
  leaveLobby,
  type Sitting,
  type Visit,
} from '../src/table/index.js';
import { command, type Command } from './core/command.js';
import { flag, required, text, type Option } from './core/options.js';
import { shown } from './core/screens.js';
import { deckNamed, difficultyOption, rulesOption } from './start.js';

function button(name: string, description: string, act: (visit: Visit) => Sitting): Command {
  return command({
    name: `lobby ${name}`,
    description,
    hidden: true,
    lasts: 'always',
    options: {},
    run: (_, context) => shown(context, act(context)),
  });
}

function select<Value>(name: string, value: Option<Value>, act: (visit: Visit, value: Value) => Sitting): Command {
  return command<{ value: Value }>({
    name: `lobby ${name}`,
    description: value.description,
    hidden: true,
    lasts: 'always',
    options: { value },
    run: (get, context) => shown(context, act(context, get('value'))),
  });
}

export const lobby: readonly Command[] = [
  select('rules', required(rulesOption), chooseRules),
  select('deck', required(text("The Horde's deck")), (visit, deck) =>
    choose(visit, () => ({ deck: deckNamed(visit, deck) })),
  ),
  select('difficulty', required(difficultyOption), (visit, difficulty) => choose(visit, () => ({ difficulty }))),
  select('house', required(text('A house rule to switch on or off')), (visit, id) =>
    choose(visit, ({ house }) => ({ house: house.includes(id) ? house.filter((on) => on !== id) : [...house, id] })),
  ),
  command({
    name: 'lobby hold',
    description: 'Switch Hold on or off',
    hidden: true,
    lasts: 'always',
    options: { on: flag('Switches it over if not given') },
    run: (get, context) =>
      shown(
        context,
        choose(context, ({ hold }) => ({ hold: get('on') ?? !hold })),
      ),
  }),
  button('join', 'Take a seat', joinLobby),
  button('leave', 'Give up your seat', leaveLobby),
  { ...button('begin', 'Begin the game', beginLobby), lasts: 'prompt', advancing: 'prompt' },
];
