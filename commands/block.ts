import { moveCommand } from './core/command.js';
import { flag, NO, option, readWhole, required, text, whole, YES } from './core/options.js';
import { stacksIn } from './core/suggestions.js';

export const block = moveCommand({
  name: 'block',
  description: 'Block attackers',
  lasts: 'turn',
  options: {
    attacker: required(
      text(
        'Which attacker',
        stacksIn(['battlefield'], ({ cards }) => cards.some((card) => card.attacking && !card.block)),
      ),
    ),
    count: whole('How many of them are blocked', 1),
    killed: option<number | 'all'>({ type: 'integer', description: 'How many of those die' }, (typed, name) => {
      if (YES.test(typed) || typed.toLowerCase() === 'all') return 'all';
      return NO.test(typed) ? 0 : readWhole(typed, name);
    }),
    absorbed: whole('Toughness in front of each trampler'),
    first_strike: flag('Your blockers strike first'),
    blockers: whole('How many creatures block each', 1),
  },
  move(get) {
    const [count, killed] = [get('count'), get('killed')];
    return {
      type: 'block',
      attacker: get('attacker'),
      count,
      killed: killed === 'all' ? (count ?? 1) : killed,
      absorbed: get('absorbed'),
      firstStrike: get('first_strike'),
      blockers: get('blockers'),
    };
  },
});

export const clearBlocks = moveCommand({
  name: 'blocks clear',
  description: 'Take back every block',
  lasts: 'turn',
  hidden: true,
  options: {},
  move: () => ({ type: 'clear-blocks' }),
});
