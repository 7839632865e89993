import { findBuiltInCard } from '../src/cards/index.js';
import { Refusal } from '../src/model/refusal.js';
import { picksOf } from '../src/rulesets/index.js';
import type { Choices } from '../src/store/index.js';
import {
  beginLobby,
  choose,
  chooseRules,
  joinLobby,
  leaveLobby,
  requireLobby,
  rulesCalled,
  type Sitting,
  type Visit,
} from '../src/table/index.js';
import { picksForm } from '../src/view/index.js';
import { command, type Command } from './core/command.js';
import { flag, pick, required, text, type Option } from './core/options.js';
import { drawnLobby, shown, stampOf } from './core/screens.js';
import { pageOption } from './deck-review.js';
import { joinOrAsk } from './joining.js';
import { deckNamed, difficultyOption, rulesNamed, rulesOption } from './start.js';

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

function pickIn(visit: Visit, choices: Choices, key: string): ReturnType<typeof picksOf>[number] {
  const found = picksOf(rulesCalled(visit, choices.rules), choices).find((each) => each.key === key);
  if (!found) throw new Refusal('These rules have no such choice. Use /horde status to see the lobby as it is.');
  return found;
}

export const lobby: readonly Command[] = [
  select('rules', required(rulesOption), (visit, rules) => chooseRules(visit, rulesNamed(visit, rules))),
  command({
    name: 'lobby sets',
    description: 'Another page of the rules select',
    hidden: true,
    lasts: 'always',
    options: { page: pageOption },
    run: (get, context) => ({
      kind: 'edit',
      ...drawnLobby(context, requireLobby(context), { rulesPage: get('page') }),
    }),
  }),
  select('deck', required(text("The Horde's deck")), (visit, deck) =>
    choose(visit, () => ({ deck: deckNamed(visit, deck) })),
  ),
  command({
    name: 'lobby decks',
    description: 'Another page of the deck select',
    hidden: true,
    lasts: 'always',
    options: { page: pageOption },
    run: (get, context) => ({ kind: 'edit', ...drawnLobby(context, requireLobby(context), { deckPage: get('page') }) }),
  }),
  select('difficulty', required(difficultyOption), (visit, difficulty) =>
    choose(visit, () => ({ difficulty, difficultyLeft: undefined })),
  ),
  select('house', required(text('A house rule to switch on or off')), (visit, id) =>
    choose(visit, ({ house }) => ({ house: house.includes(id) ? house.filter((on) => on !== id) : [...house, id] })),
  ),
  command({
    name: 'lobby hold',
    description: 'Switch Hold on or off',
    hidden: true,
    lasts: 'always',
    options: { on: flag('Switches it over if not given'), never: flag('Instead: the table never responds') },
    run(get, context) {
      const never = get('never');
      const change = ({ hold, neverResponds }: Choices): Partial<Choices> => {
        const on = never === undefined ? (get('on') ?? !hold) : hold && !never;
        return { hold: on, neverResponds: (!on && (never ?? neverResponds)) || undefined };
      };
      return shown(context, choose(context, change));
    },
  }),
  command({
    name: 'lobby picks',
    description: 'Open the form for what the rules let you pick',
    hidden: true,
    lasts: 'always',
    options: { key: required(text('What is picked')) },
    run(get, context) {
      const lobby = requireLobby(context);
      const { key, label, count, cards } = pickIn(context, lobby.choices, get('key'));
      const form = picksForm(
        key,
        label,
        count,
        cards.flatMap((name) => findBuiltInCard(name) ?? []),
        lobby.choices.picks?.[key] ?? [],
      );
      return { kind: 'form', form, stamp: stampOf(lobby) };
    },
  }),
  command({
    name: 'lobby pick',
    description: 'Pick cards that the rules offer',
    hidden: true,
    lasts: 'always',
    options: { key: required(text('What is picked')), cards: text('With ; between them', undefined, 2000) },
    run(get, context) {
      const change = (choices: Choices): Partial<Choices> => {
        const { key, label, cards } = pickIn(context, choices, get('key'));
        const picked = [
          ...new Set(
            get('cards')
              ?.split(';')
              .map((typed) => pick(cards, String, typed, label)),
          ),
        ];
        const others = Object.entries(choices.picks ?? {}).filter(([other]) => other !== key);
        return { picks: Object.fromEntries(picked.length > 0 ? [...others, [key, picked]] : others) };
      };
      return shown(context, choose(context, change));
    },
  }),
  { ...button('join', 'Take a seat', joinLobby), run: (context) => joinOrAsk(context, () => joinLobby(context)) },
  button('leave', 'Give up your seat', leaveLobby),
  { ...button('begin', 'Begin the game', beginLobby), lasts: 'prompt', advancing: 'prompt' },
];
