import { readFilterWords } from '../src/input/index.js';
import { SWEEPS, WIPES } from '../src/model/move.js';
import { Refusal } from '../src/model/refusal.js';
import { moveCommand } from './core/command.js';
import { ifGiven, oneOf, option, quoted, readWhole, required, text } from './core/options.js';
import { boardWords } from './core/suggestions.js';
import { REMOVAL_MEANINGS } from './remove.js';

const MEANINGS = { ...REMOVAL_MEANINGS, damage: 'amount to each', shrink: '−amount/−amount this turn' };

/** `3`, `-2` or `-2/-2`. Phones type several kinds of dash. */
function readAmount(typed: string, name: string): { readonly amount: number; readonly shrinks: boolean } {
  const [, power, toughness] = /^[−\p{Pd}]?\s*(\d+)\s*\/\s*[−\p{Pd}]?\s*(\d+)$/u.exec(typed) ?? [];
  if (power !== toughness)
    throw new Refusal(
      `A wipe shrinks power and toughness alike, so it cannot be ${quoted(typed)}. Name the card with /horde cast.`,
    );
  return { amount: readWhole(power ?? typed.replace(/^[−\p{Pd}](?=\d)/u, ''), name), shrinks: power !== undefined };
}

export const wipe = moveCommand({
  name: 'wipe',
  description: "Sweep the Horde's board",
  options: {
    how: required(oneOf('Destroy, exile, damage, shrink…', WIPES, MEANINGS)),
    amount: option({ type: 'integer', description: 'For damage or shrink' }, readAmount),
    what: oneOf('Creatures if not given', SWEEPS),
    only: text('Only these, such as flying', boardWords),
    except: text('Spare these, such as Zombie', boardWords),
  },
  move: (get, { table }) => ({
    type: 'wipe',
    // The form starts on Destroy, and -2/-2 can only mean one thing.
    how: get('amount')?.shrinks && get('how') === 'destroy' ? 'shrink' : get('how'),
    amount: get('amount')?.amount,
    what: get('what'),
    only: ifGiven(get('only'), (words) => readFilterWords(table.game, words)),
    except: ifGiven(get('except'), (words) => readFilterWords(table.game, words)),
  }),
});
