/** How the players pick, where a Horde card chooses among their things. */
export type Aim = 'best' | 'worst-for-you' | 'random' | 'your-choice';

export const AIM_WORDS: Readonly<Record<Aim, string>> = {
  best: 'highest power, then mana value, then at random',
  'worst-for-you': 'whichever hurts you most',
  random: 'picked at random',
  'your-choice': 'your choice',
};
