import { usedBlockers } from '../src/engine/index.js';
import { readCombatants } from '../src/input/index.js';
import { moveCommand } from './core/command.js';
import { flag, ifGiven, NO, option, readWhole, required, text, whole, YES } from './core/options.js';
import { combatantNames, rosterOf } from './core/roster.js';
import { seats, stacksIn } from './core/suggestions.js';

const LONGEST_LIST = 600;

export const block = moveCommand({
  name: 'block',
  description: 'Block attackers',
  lasts: 'turn',
  options: {
    attacker: required(
      text(
        'Which attacker',
        stacksIn(['battlefield'], ({ card }) => card.attacking === true),
      ),
    ),
    with: {
      ...text('Your blockers: 4/4 lifelink, or names', combatantNames, LONGEST_LIST),
      narrowsItself: true,
    },
    count: whole('How many of them are blocked', 1),
    killed: option<number | 'all'>({ type: 'integer', description: 'How many of those die' }, (typed, name) => {
      if (YES.test(typed) || typed.toLowerCase() === 'all') return 'all';
      return NO.test(typed) ? 0 : readWhole(typed, name);
    }),
    absorbed: whole('Toughness in front of each trampler'),
    first_strike: flag('Your blockers strike first'),
    blockers: whole('How many creatures block each', 1),
    player: text('Whose blockers they are', seats),
    clear: flag('Take this block back instead'),
  },
  move(get, { table, seat }, { catalogue }) {
    const [count, killed, typed] = [get('count'), get('killed'), get('with')];
    if (get('clear')) return { type: 'clear-blocks', attacker: get('attacker'), count };
    // Anyone may press a teammate's button, and the blocker is still the teammate's.
    const users = usedBlockers(table.game).filter(({ ref }) => ref === typed);
    const own = ifGiven(typed, () => seat(get('player')));
    return {
      type: 'block',
      attacker: get('attacker'),
      count,
      killed: killed === 'all' ? (count ?? 1) : killed,
      absorbed: get('absorbed'),
      firstStrike: get('first_strike'),
      blockers: get('blockers'),
      with: ifGiven(typed, (list) => readCombatants(list, rosterOf(table, catalogue))),
      seat: users.some((user) => user.seat === own) ? own : (users[0]?.seat ?? own),
    };
  },
});

export const clearBlocks = moveCommand({
  name: 'blocks clear',
  description: 'Take back every block',
  guarded: true,
  lasts: 'turn',
  hidden: true,
  options: {},
  move: () => ({ type: 'clear-blocks' }),
});
