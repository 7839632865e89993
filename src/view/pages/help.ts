import { bestMatches, type Game, type RuleSet } from '../../engine/index.js';
import { AIM_WORDS } from '../../model/aim.js';
import { Refusal } from '../../model/refusal.js';
import type { CommandHelp, HelpView } from '../inputs.js';
import { run } from '../intents.js';
import type { Screen } from '../screen.js';
import { fitLines } from '../text/fit.js';
import { bold, clip, safe } from '../text/markdown.js';
import { counted, present } from '../text/phrases.js';
import { playerRange } from '../words/rule-sets.js';

const FAN_CONTENT =
  'Horde is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. ' +
  'Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC.';

const COMMANDS = 'commands';

const HOW_TO_PLAY = [
  'Play your own cards on the table, and tell the bot only what they do to the Horde.',
  'On your turn: **Damage**, **Remove** or **Wipe**, then **End turn**.',
  'On its turn: **Block**, then **Take**. Nothing dies until Take.',
  'The menu has everything else, and **Undo** takes back any slip.',
];

const BLOCKING: Readonly<Record<Game['rules']['blocking'], string>> = {
  never: 'The Horde never blocks.',
  forced: 'The Horde blocks only when you force it to.',
  biggest: 'Its untapped creatures block your biggest attacker.',
};

function helpPage(title: string, lines: readonly string[], commandsButton = true): Screen {
  const body = fitLines(lines, { lines: 70, characters: 4000 }, () => '…name a topic for more.').join('\n');
  const buttons = [{ label: 'All commands', intent: run('help', { topic: COMMANDS }) }];
  return {
    boxes: [{ title: safe(title, 100), tone: 'plain', body, footer: FAN_CONTENT }],
    rows: commandsButton ? [{ kind: 'buttons', buttons }] : [],
  };
}

function houseLines(rules: readonly RuleSet['house'][number][]): string[] {
  return rules.map(({ id, summary }) => `${bold(id)} ${safe(summary)}`);
}

function settingsLine(settings: Readonly<Record<string, number>>): string {
  const listed = Object.entries(settings).map(([name, value]) => `${name}=${value}`);
  return listed.length === 0 ? '' : safe(`Settings: ${listed.join(', ')}`);
}

function commandNames(commands: readonly CommandHelp[]): string {
  const names = new Set(commands.map(({ name }) => name.split(' ')[0] ?? name));
  return `${bold('/horde')} ${safe([...names].join(', '))}`;
}

function gameLines({ rules, setup, state }: Game): string[] {
  const { set, life, blocking, choices, parts } = rules;
  const haste = parts.some((part) => part.haste) ? ' All its creatures have haste.' : '';
  return present([
    safe(set.summary),
    safe(
      `${counted(state.seats.length, 'player')}, with ${life.shared ? 'shared life' : 'a life total each'}, against ${clip(setup.deck, 60)}.`,
    ),
    safe(`${BLOCKING[blocking]}${haste} When it targets your cards: ${AIM_WORDS[choices.aim]}.`),
    settingsLine(setup.settings),
    ...houseLines(set.house.filter(({ id }) => setup.house.includes(id))),
  ]);
}

function ruleSetHelp(set: RuleSet): Screen {
  const defaults = Object.fromEntries(set.parts.flatMap(({ settings = {} }) => Object.entries(settings)));
  const about = present([
    safe(set.summary),
    safe(`${playerRange(set)}. Start it with /horde start rules:${set.id}`),
    settingsLine(defaults),
  ]);
  return helpPage(set.name, [
    ...about,
    ...(set.house.length > 0 ? ['', 'House rules, for house:', ...houseLines(set.house)] : []),
  ]);
}

function commandLines({ name, description, options = [] }: CommandHelp): string[] {
  return [
    `${bold(`/horde ${name}`)} ${safe(description)}`,
    ...options.map((option) => safe(`• ${option.name}${option.required ? ' (needed)' : ''}: ${option.description}`)),
  ];
}

export function helpTopics({ ruleSets, commands }: Pick<HelpView, 'ruleSets' | 'commands'>): string[] {
  const groups = commands.map(({ name }) => name.split(' ')[0] ?? name);
  return [...new Set([COMMANDS, ...ruleSets.map(({ id }) => id), ...groups, ...commands.map(({ name }) => name)])];
}

function topicHelp(help: HelpView, typed: string): Screen {
  const [topic, ...others] = bestMatches(helpTopics(help), (each) => each, typed);
  if (topic === undefined || others.length > 0) {
    const sets = help.ruleSets.map(({ id }) => id).join(', ');
    throw new Refusal(
      `"${clip(typed, 60)}" is no one help topic. Try ${COMMANDS}, a command's name, or one of: ${sets}.`,
    );
  }
  if (topic === COMMANDS)
    return helpPage(
      'Commands',
      help.commands.map(({ name, description }) => `${bold(name)} ${safe(description)}`),
      false,
    );
  const set = help.ruleSets.find(({ id }) => id === topic);
  if (set) return ruleSetHelp(set);
  const commands = help.commands.filter(({ name }) => name === topic || name.startsWith(`${topic} `));
  return helpPage(`/horde ${topic}`, commands.flatMap(commandLines));
}

/** Throws a Refusal for an unknown topic. */
export function helpScreen(help: HelpView): Screen {
  const { game, topic, ruleSets, commands } = help;
  if (topic?.trim()) return topicHelp(help, topic);
  const about = game
    ? gameLines(game)
    : [
        'Begin with **/horde start**. The rule sets:',
        ...ruleSets.map(({ id, summary }) => `${bold(id)} ${safe(summary)}`),
      ];
  return helpPage(game?.rules.set.name ?? 'Horde Magic', [...about, '', ...HOW_TO_PLAY, '', commandNames(commands)]);
}
