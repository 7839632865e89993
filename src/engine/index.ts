export { attackSum, blockersOf, attackersOf, hitsOf, isSummoningSick, sumOf } from './combat/forecast.js';
export { evasionOf } from './combat/evasion.js';
export { attackTotal, outlookOf, type Outlook, type Toll } from './combat/outlook.js';
export { forceOf } from './combat/timing.js';
export { usedBlockers, type ReadyBlocker } from './combat/used-blockers.js';
export { defenderOf } from './input/blocks.js';
export { cardsAt, lastingEffects, yoursOf, walkersOf, type Walker } from './board/places.js';
export { livingSeats, poisonLimit } from './board/seats.js';
export { byBlock } from './board/blocked.js';
export { nameGroups } from './board/short-names.js';
export { sentAtWalkers } from './combat/attack.js';
export { stacksOf, YOURS, type Stack } from './board/stacks.js';
export { applyMove, isAdding } from './flow/apply.js';
export { previewMove, timesAsked } from './flow/preview.js';
export { counterableSpells } from './spells/recent.js';
export { targetsFor } from './input/aiming.js';
export { modesFor } from './input/announcing.js';
export { stacksMeant } from './input/naming.js';
export { usesOf, type Use } from './triggers/uses.js';
export { watchedEvents, type WatchedEvent } from './triggers/paper.js';
export { dealGame, usualSizes, type Deal } from './flow/start.js';
export { nextSeat, setupTurnsLeft } from './flow/turns.js';
export { Game, identityOf } from './game.js';
export { settableNames } from './input/fixes.js';
export { counterValue } from './rules/counters.js';
export type { PanelAction, PanelCounter, PartPanel, PartPick } from './rules/part.js';
export {
  habitsOf,
  habitsUnder,
  hasRule,
  ignoresOwnSpells,
  needs,
  panelOf,
  suggestionsFor,
  whyForbidden,
  whyUnfit,
} from './rules/queries.js';
export type { Rules, RuleSet } from './rules/rule-set.js';
export { offsetOf, takesOffset } from './statics/offsets.js';
export { creaturesOf, explain, has, lethalTo, traitsOf, type Reason } from './statics/layers.js';
export { paperBoostOf } from './statics/paper-boost.js';
export { matches } from './statics/matching.js';
export { printedTraits, type Traits } from './statics/traits.js';
export { spellEffects } from './spells/targets.js';
export { seeded } from './random.js';
export { isUnder } from './statics/restrictions.js';
export { trackOf } from './board/history.js';
