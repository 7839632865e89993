import { walkersOf } from '../src/engine/index.js';
import type { NumberChange } from '../src/model/move.js';
import { Refusal } from '../src/model/refusal.js';
import { readChange } from './core/amounts.js';
import { moveCommand } from './core/command.js';
import { option, required, text, whole } from './core/options.js';
import { seats } from './core/suggestions.js';

type Typed = ReturnType<typeof readChange>;

const readLoyalty = (typed: string, name: string): Typed => readChange(typed, name, '3, +1 or -2');

function changeOf(loyalty: Typed | undefined, change: Typed | undefined): NumberChange {
  if (loyalty && change) throw new Refusal('Give loyalty or change, not both.');
  if (loyalty) return { op: loyalty.op ?? '=', amount: loyalty.amount };
  if (change) return { op: change.op ?? '+', amount: change.amount };
  throw new Refusal('loyalty is missing. Give loyalty: (its loyalty now; 0 removes it), or change: (+1 or -2).');
}

export const walker = moveCommand({
  name: 'walker',
  description: 'Tell the bot about your planeswalker',
  options: {
    name: required(text('Its name', ({ table }) => (table ? walkersOf(table.game).map(({ name }) => name) : []))),
    // Discord drops the plus of an integer, so there a gain needs `change`. The form and the terminal keep it.
    loyalty: option({ type: 'integer', description: 'Its loyalty now; 0 removes it' }, readLoyalty),
    mv: whole('Its mana value'),
    player: text('Whose it is', seats),
    change: option({ type: 'string', description: 'Instead: +1 or -2' }, readLoyalty),
  },
  move: (get, { seat }) => ({
    type: 'walker',
    name: get('name'),
    loyalty: changeOf(get('loyalty'), get('change')),
    manaValue: get('mv'),
    seat: seat(get('player')),
  }),
});
