import { cardsAt, counterableSpells, lastingEffects, watchedEvents, type Game } from '../../engine/index.js';
import { openForm, type FormName } from '../forms/index.js';
import type { TableView } from '../inputs.js';
import { advance, openPage, run } from '../intents.js';
import { DISCORD } from '../limits.js';
import type { MenuItem, Row } from '../screen.js';
import { pageWithin } from '../text/fit.js';
import { clip } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { lastingWords } from '../words/lasting.js';

function form(name: FormName, label: string, description: string): MenuItem {
  return { label: `${label}…`, description, intent: openForm(name) };
}

/** All that the players may report while the game runs, the commonest first. */
export function reportItems({ game, seats }: TableView): MenuItem[] {
  const { prompt } = game.state;
  const board = cardsAt(game, 'battlefield').length + cardsAt(game, 'stolen').length > 0;
  return present([
    prompt.kind === 'blocks' && form('take', 'Take another amount', 'Prevented damage, or your lifelink'),
    counterableSpells(game).length > 0 &&
      form('counter', 'Counter, with options', 'Unless it pays; to exile, hand or library'),
    form('damage', 'Damage', 'To the Horde or one of its creatures'),
    board && form('remove', 'Remove', 'Destroy, exile or bounce a permanent'),
    cardsAt(game, 'stolen').some(({ def }) => def < 0) &&
      form('remove-yours', 'Remove one of yours', 'It died, or left the table'),
    board && form('wipe', 'Wipe', 'Everything of a kind at once'),
    board && form('creature', 'Change a creature', 'Pump, shrink, tap, pacify, steal, or report its block'),
    board && form('edict', 'Edict', 'The Horde sacrifices'),
    watchedEvents(game).length > 0 && form('ours', 'Several of mine', 'Died, entered, attacked or were cast at once'),
    form('zone', 'Library, hand, graveyard', 'Mill, exile, take, return, draw, discard, peek, shuffle'),
    form('effect', 'Lasting effect', 'Taxes, attack limits, shrinking, no triggers…'),
    // An effect goes by its number, so a press on an older list must not count.
    ...lastingEffects(game).map((effect, index) => ({
      label: `End effect ${index + 1}`,
      description: clip(lastingWords(effect, seats), DISCORD.itemText),
      intent: advance('effect', { do: 'end', value: String(index + 1) }),
    })),
    form('walker', 'Planeswalker', 'Add yours, or change its loyalty'),
    form('spell', 'We cast a spell', 'For Horde cards that watch your spells'),
    form('pick', 'Random pick', 'When your card makes the Horde choose'),
    prompt.kind !== 'turn' && {
      label: 'Skip what is waiting',
      description: 'Drop this spell, trigger or combat',
      intent: advance('fix', { do: 'skip' }),
    },
  ]);
}

/** How often the Horde stops for the players. */
export function stopItems({ state: { hold, neverResponds = false } }: Game): MenuItem[] {
  return [
    {
      label: hold ? 'Hold: on' : 'Hold',
      description: hold ? 'Switch it off' : 'Stop the Horde at each step, for your instants',
      intent: run('game hold', { on: !hold }),
    },
    {
      label: neverResponds ? 'We never respond: on' : 'We never respond',
      description: neverResponds ? 'Switch it off' : 'Only a question or an attack stops the Horde',
      intent: run('game hold', { never: !neverResponds }),
    },
  ];
}

/** What still works once the game is over. */
export const MENDING: readonly MenuItem[] = [
  form('life', 'Life', 'Gain, lose or set'),
  form('undo', 'Undo several steps', 'Pick one, or go to the start of this turn'),
  form('player', 'Player', 'Poison, extra turn, join, leave, decked'),
  form('set', 'Set a number', 'Any total, or how many of your cards a card counts'),
  form('move', 'Move a card by hand', 'Nothing triggers'),
  form('add', 'Add a card or token by hand', 'Nothing triggers'),
  { label: 'Full log', description: 'All that happened on this panel', intent: openPage('log') },
];

/** These change nothing, so they work even in a game that was ended. */
export const LOOKING: readonly MenuItem[] = [
  { label: 'Battlefield picture', description: 'One that keeps itself current, on or off', intent: run('game board') },
  { label: 'Game log', description: 'The whole game, from its start', intent: run('game log') },
  { label: 'Stats', description: "This server's wins and losses", intent: run('game stats') },
  { label: 'Export', description: 'A file for a bug report. It reveals the library', intent: run('game export') },
  { label: 'Help', description: "This game's rules, and the commands", intent: run('help') },
];

export const CONCEDE: MenuItem = {
  label: 'Concede',
  description: 'It counts as a loss. Undo takes it back',
  intent: advance('game concede'),
};

export const END_GAME: MenuItem = {
  label: 'End the game',
  description: 'It counts as unfinished',
  intent: run('game end'),
};

/** A select of any length: each page ends with the way to the next, and the last leads back to the first. */
export function menuRow(placeholder: string, items: readonly MenuItem[], number: number): Row {
  if (items.length <= DISCORD.menuItems) return { kind: 'menu', placeholder, items };
  const size = DISCORD.menuItems - 1;
  const pages = Math.ceil(items.length / size);
  const page = pageWithin(number, pages);
  const next = (page + 1) % pages;
  const onward: MenuItem = {
    label: next === 0 ? 'Back to the first page' : 'Next page ▶',
    description: clip(
      items
        .slice(next * size, next * size + 5)
        .map(({ label }) => label)
        .join(', '),
      DISCORD.itemText,
    ),
    intent: { kind: 'more', number: next },
  };
  return {
    kind: 'menu',
    placeholder: `${placeholder} (${page + 1} of ${pages})`,
    items: [...items.slice(page * size, (page + 1) * size), onward],
  };
}
