import type { Color } from '../model/card.js';
import type { HouseRule } from '../model/rule-sheet.js';
import { activatesAfterCombat } from './parts/abilities.js';
import { waitingBoss } from './parts/boss.js';
import { burningBodies } from './parts/burning.js';
import { graveyardCasting } from './parts/casting.js';
import { randomChoices, worstForPlayers } from './parts/choices.js';
import { winWhenBoardIsEmpty } from './parts/endings.js';
import { escalation } from './parts/escalate.js';
import { castsLastStand } from './parts/last-stand.js';
import { lifeShield, shieldFromDamage, startingShield } from './parts/life-shield.js';
import { drains } from './parts/life.js';
import { manaForTaxesOnly } from './parts/mana.js';
import { lifeReturnsCards } from './parts/milling.js';
import { addedWaves, risingWaves, snakingWaves, type WaveUnit } from './parts/more-waves.js';
import { returningLegends } from './parts/returning-legends.js';
import { pacedWaves } from './parts/pace.js';
import { castUntilRarity } from './parts/rarity-waves.js';
import { safeOpening } from './parts/safe-start.js';
import { noDamageInSetup } from './parts/schedule.js';
import { deckTokensVanish } from './parts/tokens.js';
import { randomDefender } from './parts/walkers.js';

export const hordeLife: HouseRule = {
  id: 'horde-life',
  summary: 'The Horde has 20 life to lose before it mills.',
  parts: [lifeShield(), startingShield({ life: 20 })],
};

export const hordeLifelink: HouseRule = {
  id: 'horde-lifelink',
  summary: 'Damage to you gains the Horde life, which it loses before it mills.',
  parts: [lifeShield(), shieldFromDamage()],
};

export const flashback: HouseRule = {
  id: 'flashback',
  summary: 'The Horde casts what it can from its graveyard after each wave.',
  parts: [graveyardCasting()],
};

export const tokensVanish: HouseRule = {
  id: 'tokens-vanish',
  summary: "The deck's tokens cease to exist when they die, are milled or are bounced.",
  parts: [deckTokensVanish()],
};

export const drainOnce: HouseRule = {
  id: 'drain-once',
  summary: '"Each opponent" hits your shared life once, not once a player.',
  parts: [drains({ hit: 'once' })],
};

export const drainEach: HouseRule = {
  id: 'drain-each',
  summary: '"Each player" hits your shared life once a player, and so do its gifts of life.',
  parts: [drains({ hit: 'each' })],
};

export const paysTaxes: HouseRule = {
  id: 'pays-taxes',
  summary: 'The Horde pays for Propaganda, Mana Leak and the like.',
  parts: [manaForTaxesOnly()],
};

export const shieldedSetup: HouseRule = {
  id: 'shielded-setup',
  summary: 'The Horde cannot be damaged before its first turn.',
  parts: [noDamageInSetup()],
};

export const defenderWalkers: HouseRule = {
  id: 'defender-walkers',
  summary: "Only the attacked player's planeswalkers draw attackers.",
  parts: [randomDefender({ walkers: 'defender' })],
};

export const safeStart: HouseRule = {
  id: 'safe-start',
  summary: "The deck's worst cards are kept out of the Horde's first three rounds.",
  parts: [safeOpening()],
};

const escalate: HouseRule = {
  id: 'escalate',
  summary: "Late in the game the Horde's creatures get +1/+0, and more every few rounds.",
  parts: [escalation()],
};

/** `unit` is what one more wave comes to in the rule set. */
export function moreWaves(unit: WaveUnit): HouseRule {
  return {
    id: 'more-waves',
    summary: `The Horde plays one more ${unit} each turn.`,
    parts: [addedWaves({ unit })],
  };
}

export const snake: HouseRule = {
  id: 'snake',
  summary: 'Its waves a turn go 1, 2, 3, 2, and round again.',
  parts: [snakingWaves()],
};

export const shortWaves: HouseRule = {
  id: 'short-waves',
  summary: 'A wave ends at any card that is not a token, even a common.',
  parts: [castUntilRarity({ ends: 'nontoken' })],
};

export const creaturesOnly: HouseRule = {
  id: 'creatures-only',
  summary: 'You win once its library and its creatures are gone, whatever else it has.',
  parts: [winWhenBoardIsEmpty({ of: 'creatures' })],
};

export const lifeReturns: HouseRule = {
  id: 'life-returns',
  summary: 'Each life that the Horde gains puts a card from its graveyard under its library.',
  parts: [lifeReturnsCards()],
};

export const randomTargets: HouseRule = {
  id: 'random-targets',
  summary: "The Horde's targets and other choices are random.",
  parts: [randomChoices()],
};

export const pace: HouseRule = {
  id: 'pace',
  summary: 'The Horde casts half as much again. Type pace=60 to slow it, or any other percent.',
  parts: [pacedWaves()],
};

export function rising(unit: WaveUnit): HouseRule {
  return {
    id: 'rising',
    summary: `One more ${unit} a turn at two thirds of its library, and another at one third.`,
    parts: [risingWaves({ unit })],
  };
}

export const boss: HouseRule = {
  id: 'boss',
  summary: 'Its commander, or its worst creature, arrives at half its library, and must die.',
  parts: [waitingBoss()],
};

export const bossesReturn: HouseRule = {
  id: 'bosses-return',
  summary: "A legendary creature that damage mills enters instead, phased out until the Horde's turn.",
  parts: [returningLegends()],
};

export const lastStand: HouseRule = {
  id: 'last-stand',
  summary: 'When its library is empty, it casts its worst milled cards, one a player.',
  parts: [castsLastStand()],
};

export const burnTheBodies: HouseRule = {
  id: 'burn-the-bodies',
  summary: 'You may have damage exile from its graveyard instead of milling.',
  parts: [burningBodies()],
};

export const cunning: HouseRule = {
  id: 'cunning',
  summary: "The Horde's choices are the worst for you.",
  parts: [worstForPlayers()],
};

/** `regenerates` keeps that habit, in a rule set that has it. */
export function activates(regenerates?: Color): HouseRule {
  return {
    id: 'activates',
    summary: 'After combat, each of its permanents that is not new uses one ability.',
    parts: [activatesAfterCombat(regenerates ? { regenerates } : {})],
  };
}

/** Those that change how hard the Horde comes on, whatever damage does to it and however the game ends. */
export function tempoRules(unit: WaveUnit): HouseRule[] {
  return [safeStart, escalate, moreWaves(unit), pace, rising(unit)];
}

/** Those, and the ones for a library that is milled to its end. */
export function millingRules(unit: WaveUnit): HouseRule[] {
  return [...tempoRules(unit), boss, bossesReturn, lastStand, burnTheBodies];
}
