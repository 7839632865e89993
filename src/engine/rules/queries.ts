import type { CardDef, Deck } from '../../model/card.js';
import type { Report } from '../../model/move.js';
import type { Permanent } from '../../model/permanent.js';
import type { Habits } from '../../model/support.js';
import { PAPER } from '../board/cards.js';
import type { Game } from '../game.js';
import { restrictionsOf } from '../statics/active.js';
import { matches } from '../statics/matching.js';
import { printedTraits } from '../statics/traits.js';
import type { Action, Part, PartPanel } from './part.js';
import type { Rules, RuleSet } from './rule-set.js';

const DIVIDING = 'Facing several blockers, it first kills the highest-power one it can. You break ties.';

function isBlockedBySeveral({ block }: Permanent): boolean {
  return (block?.by?.length ?? block?.blockers ?? 0) > 1;
}

/** The counters, buttons and standing facts that the rule set puts on the panel. */
export function panelOf(game: Game): Required<PartPanel> {
  const panels = game.rules.parts.flatMap((part) => part.panel?.(game) ?? []);
  // Where the players make the Horde's choices, this is the one that they may not make in their own favour.
  if (game.state.prompt.kind === 'blocks' && game.rules.choices.aim === 'your-choice')
    panels.push({ lines: [{ text: DIVIDING, applies: game.state.zones.battlefield.some(isBlockedBySeveral) }] });
  return {
    // Two house rules may share a counter.
    counters: [
      ...new Map(panels.flatMap(({ counters = [] }) => counters).map((counter) => [counter.key, counter])).values(),
    ],
    actions: panels.flatMap(({ actions = [] }) => actions),
    lines: panels.flatMap(({ lines = [] }) => lines),
  };
}

export function actionOf(game: Game, name: string): Action | undefined {
  return game.rules.parts.find(({ actions }) => actions && Object.hasOwn(actions, name))?.actions?.[name];
}

/** Values that one of the rule set's actions accepts just now. */
export function suggestionsFor(game: Game, action: string): string[] {
  return [...(actionOf(game, action)?.suggest?.(game) ?? [])];
}

/** Why the rule set does not allow this report, if it does not. */
export function whyForbidden(game: Game, report: Report): string | undefined {
  for (const part of game.rules.parts) {
    const why = part.forbids?.(game, report);
    if (why !== undefined) return why;
  }
  return undefined;
}

/** Why this deck cannot be played under these rules, if it cannot. */
export function whyUnfit({ set, parts }: Rules, { name, entries }: Deck): string | undefined {
  const [lacked] = parts.flatMap(({ deal }) => deal?.lacks?.(entries) ?? []);
  return (
    lacked &&
    `${set.id} needs a deck with at least ${lacked}, and "${name}" is not one. Play the ${set.deck} deck, or pick other rules.`
  );
}

/** The waves or cards beyond its `usual` number that the Horde has on one of its turns. At a slow pace it is negative. */
export function extraWaves(game: Game, usual: number, turn = game.state.turn.hordeTurns): number {
  const { parts } = game.rules;
  const fromCards = restrictionsOf(game, 'extra-wave').filter(({ you }) => you === 'horde').length;
  const waves = parts.reduce((sum, part) => sum + (part.waves?.(game, turn) ?? 0), usual + fromCards);
  const rate = parts.reduce((product, part) => product * (part.pace?.(game) ?? 1), waves);
  // Rounding the running total spreads a fraction over the turns. It leans up, so that a slow Horde still opens with a card.
  const upTo = (turns: number): number => Math.floor(rate * turns + 0.75);
  return upTo(turn) - upTo(turn - 1) - usual;
}

/** Whether the players' win has to wait. Every part is told that it is near. */
export function isReprieved(game: Game): boolean {
  return game.rules.parts.map((part) => part.reprieve?.(game)).includes(true);
}

/** Whether some part has to be told this by the players. */
export function needs(game: Game, what: NonNullable<Part['needs']>[number]): boolean {
  return game.rules.parts.some((part) => part.needs?.includes(what));
}

/** Whether anything in force says this of any card. */
export function hasRule(game: Game, rule: 'haste' | 'attackable'): boolean {
  return restrictionsOf(game, rule).length > 0;
}

/** Whether the Horde's own spells never set off this card's triggers, whatever it says. */
export function ignoresOwnSpells(game: Game, card: CardDef): boolean {
  return restrictionsOf(game, 'no-triggers').some(
    ({ you, ability: { on, causes, watchers } }) =>
      you === 'horde' &&
      on?.includes('cast') === true &&
      causes?.side === 'you' &&
      (!watchers || matches(watchers.filter, PAPER, printedTraits(card))),
  );
}

/** With no house rule. */
export function habitsOf(set: RuleSet): Habits {
  return habitsUnder(set.rulesFor([]));
}

export function habitsUnder({ parts, blocking, activation, mana }: Rules): Habits {
  const standing = parts.flatMap(({ abilities = [] }) => (typeof abilities === 'function' ? [] : abilities));
  return {
    activates: activation.uses,
    blocks: blocking !== 'never',
    paysX: mana.paysX,
    hasHaste: standing.some(
      ({ ability }) => ability.kind === 'restriction' && ability.rule === 'haste' && !ability.condition,
    ),
    millsToDiscard: parts.some((part) => part.discardable !== undefined),
    hasLife: parts.some(
      ({ settable = {}, usesLife = false }) => usesLife || Object.values(settable).some(({ key }) => key === 'life'),
    ),
    gainsLife: !standing.some(
      ({ ability }) =>
        ability.kind === 'replacement' &&
        ability.would === 'gain-life' &&
        ability.side !== 'opponents' &&
        ability.times === 0,
    ),
  };
}
