import type { PartKind } from '../loading/define-part.js';
import { activatesAfterCombat, activatesEachOnce, neverActivates, regenerates } from './abilities.js';
import { allHaveHaste, attacksWhenSent, blocks, creaturesMayBeAttacked, smallOnesHaveHaste } from './attacks.js';
import { backpack } from './backpack.js';
import { bite } from './bite.js';
import { waitingBoss } from './boss.js';
import { burningBodies } from './burning.js';
import { graveyardCasting, handWaitsATurn } from './casting.js';
import { bestTargets, playersChoices, randomChoices, worstForPlayers } from './choices.js';
import { confined } from './confined.js';
import { damageGoesToCreature } from './creature-damage.js';
import { deckNeeds } from './deck-fit.js';
import { cardsPerPlayer, cutForSmallTeams } from './deck-size.js';
import { drawByEmblems } from './emblems.js';
import { winWhenBoardIsEmpty, winWhenClearedOut, winWhenNothingIsLeft } from './endings.js';
import { escalation } from './escalate.js';
import { figurehead } from './figurehead.js';
import { regrowth, winWhenHeadless } from './heads.js';
import { castsLastStand } from './last-stand.js';
import { lifeShield, shieldFromDamage, startingShield } from './life-shield.js';
import { cannotGainLife, drains, lifeEach, sharedLife, sharedLifeLessPerPlayer, sharedLifePerPlayer } from './life.js';
import { freeSpellsNoMana, manaForTaxesOnly, paysNothing, unlimitedMana } from './mana.js';
import { hiddenHand, lichsMastery, shuffledIntoGraveyard } from './mastery.js';
import { lifeLossMills, lifeReturnsCards } from './milling.js';
import { addedWaves, risingWaves, snakingWaves } from './more-waves.js';
import { castsWhatItDraws, noHandOrLibrary, playsInsteadOfDrawing } from './no-hand.js';
import { inCommandZone, openingTokens, reminder, warning } from './opening.js';
import { pacedWaves } from './pace.js';
import { phylacteries } from './phylacteries.js';
import { castUntilRarity } from './rarity-waves.js';
import { relic, revealPerPlayer } from './relic.js';
import { returningLegends } from './returning-legends.js';
import { safeOpening } from './safe-start.js';
import { alternatingTurns, hordeAfterEachSeat, noDamageInSetup } from './schedule.js';
import { startsInPlay } from './starts-in-play.js';
import { activatesByThreat, threatLevel } from './threat.js';
import { deckTokensVanish } from './tokens.js';
import { castsTopCards, skipsDrawsAndDiscards } from './top-cards.js';
import { triggersInOrder } from './trigger-order.js';
import { ignoresAttackStatics } from './unstoppable.js';
import {
  attacksTheTeam,
  randomDefender,
  spillAsPlayersChoose,
  spillByLoyalty,
  walkersByManaValue,
  walkersNotAttacked,
} from './walkers.js';
import { drawByDepth, revealUntilNontoken } from './waves.js';

/** Every part that a rule set may list. Saved games name them, so none may be taken away. */
export const PARTS: readonly PartKind[] = [
  neverActivates,
  activatesEachOnce,
  regenerates,
  allHaveHaste,
  smallOnesHaveHaste,
  creaturesMayBeAttacked,
  attacksWhenSent,
  blocks,
  backpack,
  handWaitsATurn,
  graveyardCasting,
  randomChoices,
  bestTargets,
  worstForPlayers,
  playersChoices,
  cutForSmallTeams,
  cardsPerPlayer,
  drawByEmblems,
  winWhenClearedOut,
  winWhenNothingIsLeft,
  figurehead,
  escalation,
  lifeShield,
  startingShield,
  shieldFromDamage,
  sharedLifePerPlayer,
  sharedLife,
  lifeEach,
  drains,
  cannotGainLife,
  unlimitedMana,
  manaForTaxesOnly,
  freeSpellsNoMana,
  paysNothing,
  lichsMastery,
  hiddenHand,
  shuffledIntoGraveyard,
  lifeLossMills,
  damageGoesToCreature,
  confined,
  deckNeeds,
  regrowth,
  winWhenHeadless,
  bite,
  triggersInOrder,
  noHandOrLibrary,
  playsInsteadOfDrawing,
  inCommandZone,
  openingTokens,
  startsInPlay,
  reminder,
  warning,
  phylacteries,
  revealPerPlayer,
  relic,
  safeOpening,
  alternatingTurns,
  hordeAfterEachSeat,
  noDamageInSetup,
  threatLevel,
  activatesByThreat,
  deckTokensVanish,
  walkersByManaValue,
  spillByLoyalty,
  spillAsPlayersChoose,
  randomDefender,
  attacksTheTeam,
  revealUntilNontoken,
  castUntilRarity,
  snakingWaves,
  castsWhatItDraws,
  ignoresAttackStatics,
  walkersNotAttacked,
  sharedLifeLessPerPlayer,
  lifeReturnsCards,
  winWhenBoardIsEmpty,
  drawByDepth,
  castsTopCards,
  skipsDrawsAndDiscards,
  addedWaves,
  pacedWaves,
  risingWaves,
  waitingBoss,
  returningLegends,
  castsLastStand,
  burningBodies,
  activatesAfterCombat,
];
