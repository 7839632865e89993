import type { Part, Policy, Purpose, Slots } from '../../engine/rules.js';

const RANDOM: Policy = { by: [], ties: 'random' };
const STRONGEST: Policy = {
  by: [
    ['most', 'power'],
    ['most', 'manaValue'],
  ],
  ties: 'random',
};
const WEAKEST: Policy = {
  by: [
    ['least', 'power'],
    ['least', 'manaValue'],
  ],
  ties: 'random',
};

function choosing(policies: Readonly<Record<Purpose, Policy>>, rest: Omit<Slots['choices'], 'policy'>): Part {
  return { slots: { choices: { ...rest, policy: (purpose) => policies[purpose] } } };
}

const AT_RANDOM = {
  sacrifice: RANDOM,
  discard: RANDOM,
  help: RANDOM,
  counters: RANDOM,
  fight: RANDOM,
  recover: RANDOM,
  attack: RANDOM,
};
const BEST_TARGETS = { ...AT_RANDOM, help: STRONGEST, counters: STRONGEST, fight: STRONGEST, recover: STRONGEST };

export function randomChoices(): Part {
  return choosing(AT_RANDOM, { aim: 'random' });
}

/** Targets go to the strongest candidate, and every other choice is random. */
export function bestTargets(): Part {
  return choosing(BEST_TARGETS, { aim: 'best' });
}

export function worstForPlayers(): Part {
  return choosing({ ...BEST_TARGETS, sacrifice: WEAKEST, attack: STRONGEST }, { aim: 'worst-for-you' });
}

/**
 * The players choose, within what `ranked` fixes. The default is what they would most likely want: the Horde loses
 * its strongest, and helps or attacks with its weakest.
 */
export function playersChoices(
  ranked: Partial<Record<Purpose, Policy['by']>>,
  victim?: (power: number) => string,
): Part {
  const policy = (purpose: Purpose, prefer: Policy): Policy => ({
    by: ranked[purpose] ?? [],
    ties: 'players',
    prefer: prefer.by,
  });
  return choosing(
    {
      discard: RANDOM,
      sacrifice: policy('sacrifice', STRONGEST),
      help: policy('help', WEAKEST),
      counters: policy('counters', WEAKEST),
      fight: policy('fight', WEAKEST),
      recover: policy('recover', WEAKEST),
      attack: policy('attack', WEAKEST),
    },
    { aim: 'your-choice', ...(victim && { victim }) },
  );
}
