import type { RuleSet } from '../engine/index.js';
import { DIFFICULTIES } from '../model/difficulty.js';
import type { LobbyView } from './inputs.js';
import { run } from './intents.js';
import { DISCORD } from './limits.js';
import type { Button, MenuItem, Row, Screen } from './screen.js';
import { fitLines } from './text/fit.js';
import { bold, clip, safe } from './text/markdown.js';
import { present } from './text/phrases.js';
import { seatName } from './words/names.js';
import { playerRange } from './words/rule-sets.js';

/** A longer name, in UTF-8 bytes, might not fit in a control's id. */
const LONGEST_DECK = 50;

function item(command: string, value: string, label: string, summary: string | undefined): MenuItem {
  return {
    label: clip(label, DISCORD.itemText),
    ...(summary && { description: clip(summary, DISCORD.itemText) }),
    intent: run(command, { value }),
  };
}

function menu(placeholder: string, items: readonly MenuItem[]): Row | false {
  return (
    items.length > 0 && {
      kind: 'menu',
      placeholder: clip(placeholder, DISCORD.itemText),
      items: items.slice(0, DISCORD.menuItems),
    }
  );
}

function levelItems(set: RuleSet): MenuItem[] {
  return DIFFICULTIES.flatMap((name) => {
    const summary = name === 'normal' ? set.levels && 'The rules as written.' : set.levelSummary(name);
    return summary === undefined ? [] : [item('lobby difficulty', name, name, summary)];
  });
}

export function lobbyScreen(view: LobbyView): Screen {
  const { ruleSets, rules, decks, deck, difficulty = 'normal', house, hold, seats, notes = [] } = view;
  const { min, max } = rules.players;
  const offered = decks.filter(({ name }) => Buffer.byteLength(name) <= LONGEST_DECK).slice(0, DISCORD.menuItems);
  const lines = present([
    safe(rules.summary),
    `${bold('Deck')} ${safe(deck, 100)}`,
    difficulty !== 'normal' && `${bold('Difficulty')} ${difficulty}`,
    house.length > 0 && `${bold('House rules')} ${safe(house.join(', '), 400)}`,
    `${bold('Players')} ${safe(seats.map((_, seat) => seatName(seats, seat)).join(', ') || 'nobody yet')}`,
    (seats.length < min || seats.length > max) && `These rules are for ${playerRange(rules)}.`,
    hold ? 'Hold is on: the Horde stops at each spell.' : 'Playing counterspells? Hold stops the Horde at each spell.',
    offered.length < decks.length && 'For a deck that is not in the list, use /horde start deck:',
    ...notes.map((note) => safe(note, 300)),
  ]);
  const buttons: Button[] = [
    { label: 'Join', intent: run('lobby join'), style: 'success' },
    { label: 'Leave', intent: run('lobby leave') },
    {
      label: hold ? 'Hold: on' : 'Hold',
      intent: run('lobby hold', { on: !hold }),
      style: hold ? 'success' : 'secondary',
    },
    { label: 'Begin ▶', intent: run('lobby begin'), style: 'primary' },
  ];
  const body = fitLines(lines, { lines: 20, characters: 4000 }, (shown) => `…and ${lines.length - shown} more notes.`);
  return {
    boxes: [{ title: safe(`New game · ${rules.name}`, 120), tone: 'plain', body: body.join('\n') }],
    rows: present<Row>([
      menu(
        `Rules: ${rules.name}`,
        ruleSets.map(({ id, name, summary }) => item('lobby rules', id, name, summary)),
      ),
      menu(
        `Deck: ${deck}`,
        offered.map(({ name, summary }) => item('lobby deck', name, name, summary)),
      ),
      menu(`Difficulty: ${difficulty}`, levelItems(rules)),
      menu(
        'House rules: pick one to switch it',
        rules.house.map(({ id, summary }) => item('lobby house', id, house.includes(id) ? `${id} (on)` : id, summary)),
      ),
      { kind: 'buttons', buttons },
    ]),
  };
}
