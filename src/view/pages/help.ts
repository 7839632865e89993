import { hasRule, type Game, type RuleSet } from '../../engine/index.js';
import { difficultyWords } from '../../model/difficulty.js';
import { AIM_WORDS } from '../../model/aim.js';
import { bestMatches } from '../../model/names.js';
import { Refusal } from '../../model/refusal.js';
import type { CommandHelp, HelpView } from '../inputs.js';
import { run } from '../intents.js';
import { buttonRows } from '../phone.js';
import type { Screen } from '../screen.js';
import { fitLines } from '../text/fit.js';
import { bold, clip, safe } from '../text/markdown.js';
import { capitalised, counted, present } from '../text/phrases.js';
import { playerRange } from '../words/rule-sets.js';
import { privacyLines, privacyLink } from './privacy.js';

const FAN_CONTENT =
  'Horde is unofficial Fan Content permitted under the Fan Content Policy. Not approved/endorsed by Wizards. ' +
  'Portions of the materials used are property of Wizards of the Coast. ©Wizards of the Coast LLC.';

const COMMANDS = 'commands';
const PRIVACY = 'privacy';

const HOW_TO_PLAY = [
  'Play your own cards on the table. Name one with **/horde cast**, and the bot does its part.',
  'On your turn: **Damage** for your attack, **Remove** or **Wipe** for a card that you did not name, then **End turn**.',
  'On its turn: **Block A** stops one of group A, and **Kill A** blocks and kills it. Then **Take**. Nothing dies until Take.',
  'Each group keeps its letter, which works as a target: **/horde remove target:A**, or **target:A blocked**.',
  'Block by size, and the bot does the sums: **/horde block attacker:Zombie with:4/4 lifelink**. Those blockers come back as buttons.',
  '**Counter** goes back to a spell of this turn. **Hold**, in the menu, stops the Horde at each step. **We never respond** stops it only to ask.',
  '**Details** explains every size and card, and has a picture of the board.',
  'The menu has everything else, and **Undo** takes back any slip.',
];

const CASTING = [
  '**/horde cast**, or **Cast** on the panel, plays any card of yours. The bot asks for a target, X or mode.',
  'It does what falls on the Horde or on a total, so do not report that card again. Your own cards and mana are yours to handle.',
  'A permanent that goes on mattering stays under **Yours**, and its statics and triggers run by themselves.',
  'It has a button for each ability, and for what the bot cannot see, such as **My creature died**. Press that only for cards that are not under Yours, and that you did not just name.',
  '**Remove** takes one off the table.',
  '**/horde deck import side:players** keeps your list. **Mine** then offers its cards, to you alone.',
  'If the bot cannot read a card, it shows the text, and you report the outcome with the buttons.',
];

const RULINGS = [
  "The deck's tokens stay in the graveyard, as cards of mana value 0. Tokens that a spell makes vanish.",
  'Loss of life hurts the Horde as damage does. Lifelink and damage triggers work.',
  'Poison, commander damage and "you win" cards do not beat it. Nor does an empty library alone.',
  '"Each opponent" hits shared life once for each player. Combat damage counts once.',
  'You may attack in your setup turns.',
  'You win only once its triggers have resolved. If the last one kills you, you lose.',
  "Its attackers stay tapped until the Horde's next turn.",
  'A creature that you steal no longer counts as its own.',
  'Where its card counts your cards, they count as none until you use Set a number, in the menu.',
];

const bullets = (lines: readonly string[] = []): string[] => lines.map((line) => `• ${safe(line)}`);

/** The topics that are neither a command nor a rule set. */
const GUIDES = [
  { topic: 'buttons', title: 'How to play', lines: HOW_TO_PLAY },
  { topic: 'casting', title: 'Your cards', lines: CASTING },
  {
    topic: 'rulings',
    title: 'Rulings',
    lines: ['For every rule set, unless its own help or a house rule says otherwise:', ...bullets(RULINGS)],
  },
];

const BLOCKING: Readonly<Record<Game['rules']['blocking'], string>> = {
  never: 'The Horde never blocks.',
  forced: 'The Horde blocks only when you force it to.',
  biggest: 'Its untapped creatures block your biggest attacker.',
  defenders: 'Only its defenders block, each your biggest unblocked attacker.',
};

function helpPage(title: string, lines: readonly string[]): Screen {
  const body = fitLines(lines, { lines: 70, characters: 4000 }, () => '…name a topic for more.').join('\n');
  const buttons = [...GUIDES, { topic: COMMANDS, title: 'Commands' }, { topic: PRIVACY, title: 'Privacy' }]
    .filter((guide) => guide.title !== title)
    .map(({ topic, title: label }) => ({ label, intent: run('help', { topic }) }));
  return {
    boxes: [{ title: safe(title, 100), tone: 'plain', body, footer: FAN_CONTENT }],
    rows: buttonRows(buttons),
  };
}

function houseLines(rules: readonly RuleSet['house'][number][]): string[] {
  return rules.map(({ id, summary }) => `${bold(id)} ${safe(summary)}`);
}

/** Each in its part's words, with what to type to change it. */
function settingLines(parts: Game['rules']['parts'], settings: Readonly<Record<string, number>>): string[] {
  return Object.entries(settings).map(([name, value]) => {
    const words = parts.find(({ says }) => says?.settings?.[name])?.says?.settings?.[name]?.(value);
    return `${bold(`${name}=${value}`)} ${safe(words === undefined ? '' : `${capitalised(words)}.`)}`;
  });
}

function commandNames(commands: readonly CommandHelp[]): string {
  const names = new Set(commands.map(({ name }) => name.split(' ')[0] ?? name));
  return `${bold('/horde')} ${safe([...names].join(', '))}`;
}

function defaultsOf(parts: Game['rules']['parts']): Record<string, number> {
  return Object.fromEntries(parts.flatMap(({ settings = {} }) => Object.entries(settings)));
}

function gameLines(game: Game, own: HelpView['own']): string[] {
  const { rules, setup, state } = game;
  const { set, life, blocking, choices, parts } = rules;
  const haste = hasRule(game, 'haste') ? ' All its creatures have haste.' : '';
  const usual = defaultsOf(parts);
  const lives = life.shared ? 'shared life' : 'a life total each';
  const level = difficultyWords(setup.difficulty ?? 'normal');
  const heading = [
    safe(set.summary),
    safe(`${counted(state.seats.length, 'player')}, with ${lives}, against ${clip(setup.deck, 60)}, on ${level}.`),
  ];
  const described = own?.describe(set, setup.house);
  if (described) return [...heading, ...bullets(described), ...settingLines(parts, setup.settings)];
  return present([
    ...heading,
    ...bullets([
      ...(set.primer ?? []),
      `${BLOCKING[blocking]}${haste} When it targets your cards: ${AIM_WORDS[choices.aim]}.`,
    ]),
    ...settingLines(
      parts,
      Object.fromEntries(Object.entries(setup.settings).filter(([name, value]) => usual[name] !== value)),
    ),
    ...houseLines(set.house.filter(({ id }) => setup.house.includes(id))),
  ]);
}

/** `lines` are what it does. */
export function ruleSetHelp(set: RuleSet, lines = set.primer): Screen {
  const house = set.house.filter(({ id }) => !set.on?.includes(id));
  const about = present([
    safe(set.summary),
    safe(`${playerRange(set)}. Start it with /horde start rules:${set.id}`),
    ...bullets(lines),
  ]);
  const { parts } = set.rulesFor([]);
  const settings = settingLines(parts, defaultsOf(parts));
  return helpPage(set.name, [
    ...about,
    ...(settings.length > 0 ? ['', 'Numbers that house: can change:', ...settings] : []),
    ...(house.length > 0 ? ['', 'House rules, for house:', ...houseLines(house)] : []),
  ]);
}

function commandLines({ name, description, options = [] }: CommandHelp): string[] {
  return [
    `${bold(`/horde ${name}`)} ${safe(description)}`,
    ...options.map((option) => safe(`• ${option.name}${option.required ? ' (needed)' : ''}: ${option.description}`)),
  ];
}

export function helpTopics({ ruleSets, own, commands }: Pick<HelpView, 'ruleSets' | 'own' | 'commands'>): string[] {
  const groups = commands.map(({ name }) => name.split(' ')[0] ?? name);
  return [
    ...new Set([
      COMMANDS,
      ...GUIDES.map(({ topic }) => topic),
      PRIVACY,
      ...ruleSets.map(({ id }) => id),
      ...groups,
      ...commands.map(({ name }) => name),
      ...(own?.ids ?? []),
    ]),
  ];
}

function topicHelp(help: HelpView, typed: string): Screen {
  const topics = helpTopics(help);
  const [topic, ...others] = topics.includes(typed) ? [typed] : bestMatches(topics, (each) => each, typed);
  if (topic === undefined || others.length > 0) {
    const sets = help.ruleSets.map(({ id }) => id).join(', ');
    throw new Refusal(
      `"${clip(typed, 60)}" is no one help topic. Try ${COMMANDS}, buttons, casting, rulings, privacy, a command's name, or one of: ${sets}.`,
    );
  }
  if (topic === COMMANDS)
    return helpPage(
      'Commands',
      help.commands.map(({ name, description }) => `${bold(name)} ${safe(description)}`),
    );
  if (topic === PRIVACY) return helpPage('Privacy', privacyLines(help.host));
  const guide = GUIDES.find((each) => each.topic === topic);
  if (guide) return helpPage(guide.title, guide.lines);
  const set = help.ruleSets.find(({ id }) => id === topic);
  if (set) return ruleSetHelp(set);
  const commands = help.commands.filter(({ name }) => name === topic || name.startsWith(`${topic} `));
  const own = commands.length === 0 ? help.own?.load(topic) : undefined;
  if (own) return ruleSetHelp(own, help.own?.describe(own));
  return helpPage(`/horde ${topic}`, commands.flatMap(commandLines));
}

/** Throws a Refusal for an unknown topic. */
export function helpScreen(help: HelpView): Screen {
  const { game, topic, ruleSets, own, commands } = help;
  if (topic?.trim()) return topicHelp(help, topic);
  const about = game
    ? gameLines(game, own)
    : [
        'Begin with **/horde start**. The rule sets:',
        ...ruleSets.map(({ id, summary }) => `${bold(id)} ${safe(summary)}`),
        own?.ids.length ? `Your own: ${safe(own.ids.join(', '), 300)}` : 'Make your own with **/horde deck rules**.',
      ];
  return helpPage(game?.rules.set.name ?? 'Horde Magic', [
    ...about,
    '',
    ...HOW_TO_PLAY.slice(0, 1),
    commandNames(commands),
    ...privacyLink(help.host),
  ]);
}
