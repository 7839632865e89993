import { z } from 'zod';
import type { Game, Part, Policy, Slots } from '../../engine/for-parts.js';
import type { Purpose } from '../../model/prompt.js';
import { definePart, FLAG, oneOf } from '../loading/define-part.js';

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

export const randomChoices = definePart({
  id: 'random-choices',
  params: {},
  part: () => choosing(AT_RANDOM, { aim: 'random' }),
});

/** Targets go to the strongest candidate, and every other choice is random. */
export const bestTargets = definePart({
  id: 'best-targets',
  params: {},
  part: () => choosing(BEST_TARGETS, { aim: 'best' }),
});

/** Whether it picks what hurts most, where other parts would have it pick at random. */
export function isCunning(game: Game): boolean {
  return game.rules.choices.aim === 'worst-for-you';
}

export const worstForPlayers = definePart({
  id: 'worst-for-players',
  params: {},
  part: () => ({
    ...choosing({ ...BEST_TARGETS, sacrifice: WEAKEST, discard: WEAKEST, attack: STRONGEST }, { aim: 'worst-for-you' }),
    says: { summary: () => 'its choices are the worst for you' },
  }),
});

function strongestItKills(power: number): string {
  const within = power === Infinity ? '' : ` among those with toughness ${power} or less`;
  return `the highest power${within}; you break ties, and pick any if it can kill none`;
}

const CRITERIA = 'must be a list of up to 4 pairs, such as ["most", "power"]';
const CRITERION = z.tuple([oneOf(['most', 'least']), oneOf(['power', 'toughness', 'manaValue', 'top'])], CRITERIA);
const RANKING = z.array(CRITERION, CRITERIA).max(4, CRITERIA).default([]);

/**
 * The players choose, within any ranking given for the purpose. The default is what they would most likely want: the
 * Horde loses its strongest, and helps or attacks with its weakest.
 */
export const playersChoices = definePart({
  id: 'players-choices',
  params: {
    sacrifice: RANKING,
    help: RANKING,
    counters: RANKING,
    fight: RANKING,
    recover: RANKING,
    attack: RANKING,
    victim: oneOf(['any', 'strongest-it-kills']).default('any'),
    /** The bot stops for its modes and its picks, where it would take the default and offer Change. */
    asks: FLAG.optional(),
  },
  part({ victim, asks, ...ranked }) {
    const policy = (purpose: keyof typeof ranked, prefer: Policy): Policy => ({
      by: ranked[purpose],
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
      { aim: 'your-choice', asks, ...(victim === 'strongest-it-kills' && { victim: strongestItKills }) },
    );
  },
});
