import { readFilterWords } from '../src/input/index.js';
import { REMOVALS, SWEEPS } from '../src/model/move.js';
import { moveCommand } from './core/command.js';
import { ifGiven, oneOf, required, text, whole } from './core/options.js';
import { boardWords } from './core/suggestions.js';
import { REMOVAL_MEANINGS } from './remove.js';

const WAYS = [...REMOVALS.filter((how) => how !== 'warp'), 'damage', 'shrink'] as const;
const MEANINGS = { ...REMOVAL_MEANINGS, damage: 'amount to each', shrink: '−amount/−amount this turn' };

export const wipe = moveCommand({
  name: 'wipe',
  description: "Sweep the Horde's board",
  options: {
    how: required(oneOf('Destroy, exile, damage, shrink…', WAYS, MEANINGS)),
    amount: whole('For damage or shrink'),
    what: oneOf('Creatures if not given', SWEEPS),
    only: text('Only these, such as flying', boardWords),
    except: text('Spare these, such as Zombie', boardWords),
  },
  move: (get, { table }) => ({
    type: 'wipe',
    how: get('how'),
    amount: get('amount'),
    what: get('what'),
    only: ifGiven(get('only'), (words) => readFilterWords(table.game, words)),
    except: ifGiven(get('except'), (words) => readFilterWords(table.game, words)),
  }),
});
