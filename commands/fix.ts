import { BUILT_IN_CARDS, BUILT_IN_TOKENS } from '../src/cards/index.js';
import { readEntry } from '../src/decks/list.js';
import type { CardSource } from '../src/decks/source.js';
import { settableNames } from '../src/engine/index.js';
import type { Move } from '../src/model/move.js';
import { Refusal } from '../src/model/refusal.js';
import { PLACES } from '../src/model/state.js';
import { sourceOf } from '../src/table/decks/source.js';
import type { Table } from '../src/table/index.js';
import { readChange } from './core/amounts.js';
import { moveCommand } from './core/command.js';
import { oneOf, pick, required, text, whole, type Suggest } from './core/options.js';
import { seats, stacksIn } from './core/suggestions.js';

const RESTING_PLACES = PLACES.filter((zone) => zone !== 'stack');
const DESTINATIONS = [...RESTING_PLACES, 'top', 'bottom'] as const;

const cards: Suggest = (typing) => {
  if (typing.given.do === 'set') return typing.table ? settableNames(typing.table.game) : [];
  if (typing.given.do === 'add') {
    const known = [...(typing.table?.game.setup.cards ?? []), ...BUILT_IN_TOKENS, ...BUILT_IN_CARDS];
    return [...known.map(({ name }) => name), ...(typing.visit.catalogue?.complete(typing.typed) ?? [])];
  }
  return stacksIn(['battlefield', 'stolen', 'graveyard', 'exile', 'command'])(typing);
};

const values: Suggest = ({ given }) => (given.do === 'move' ? DESTINATIONS : given.do === 'add' ? RESTING_PLACES : []);

function needed(value: string | undefined, how: string): string {
  if (value === undefined) throw new Refusal(`Something is missing. Write it like /horde fix ${how}.`);
  return value;
}

/** The game's own definition comes first, so that an added card stacks with those in the deck. */
function add(table: Table, source: CardSource | undefined, typed: string, zone?: string, count?: number): Move {
  const { setup, state } = table.game;
  const entry = readEntry(typed, [...setup.cards, ...state.extraCards], source);
  const place = zone === undefined ? undefined : pick([...RESTING_PLACES, 'top'] as const, String, zone, 'value');
  return { type: 'fix-add', card: entry.card, zone: place === 'top' ? 'library' : place, count: count ?? entry.count };
}

/** The number takes every sign and digit, since a name is read forgivingly and would swallow the rest unseen. */
const NAME_AND_NUMBER = /^(\p{L}.*?)\s*([=+−\p{Pd}\d][^\p{L}]*)$/u;

/** With no `card`, the value may hold both, as in `threat=5`. A bare number sets it. */
function set(card: string | undefined, value: string | undefined, seat: number | undefined): Move {
  const [, first, rest] = NAME_AND_NUMBER.exec(card ?? value ?? '') ?? [];
  const [name, typed] = card !== undefined && value !== undefined ? [card, value] : [first, rest];
  const example = 'do:set card:life value:20';
  const { op = '=', amount } = readChange(needed(typed, example), 'The number');
  return { type: 'fix-set', name: needed(name, example), change: { op, amount }, seat };
}

export const fix = moveCommand({
  name: 'fix',
  description: 'Set things by hand; nothing triggers',
  options: {
    do: required(
      oneOf('Add, move, set or skip', ['add', 'move', 'set', 'skip'], {
        add: 'a card or token',
        move: 'a card to the zone in value',
        set: 'a counter or total',
        skip: 'the waiting spell, trigger or combat',
      }),
    ),
    card: text('The card, or the counter to set', cards),
    value: text('The zone, or the number', values),
    count: whole('How many cards', 1),
    from: oneOf('The zone that it is in now', RESTING_PLACES),
    player: text('Whose life or poison', seats),
  },
  move(get, { table, seat }, context) {
    const [card, value, count] = [get('card'), get('value'), get('count')];
    switch (get('do')) {
      case 'add':
        return add(table, sourceOf(context.catalogue), needed(card, 'do:add card:3/3 Beast'), value, count);
      case 'move': {
        const example = 'do:move card:Zombie value:graveyard';
        const place = pick(DESTINATIONS, String, needed(value, example), 'value');
        const to = place === 'top' ? 'library' : place;
        return { type: 'fix-move', card: needed(card, example), to, from: get('from'), count };
      }
      case 'set':
        return set(card, value, seat(get('player')));
      case 'skip':
        return { type: 'fix-skip' };
    }
  },
});
