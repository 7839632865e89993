import type { Report } from '../model/move.js';
import type { Habits } from '../model/support.js';
import { assemble } from './assembly.js';
import type { Game } from './game.js';
import type { RuleSet } from './rule-set.js';
import type { PartPanel } from './rules.js';

const DIVIDING = 'Facing several blockers, it first kills the highest-power one it can. You break ties.';

/** The counters, buttons and standing facts that the rule set puts on the panel. */
export function panelOf(game: Game): Required<PartPanel> {
  const panels = game.rules.parts.flatMap((part) => part.panel?.(game) ?? []);
  // Where the players make the Horde's choices, this is the one that they may not make in their own favour.
  if (game.state.prompt.kind === 'blocks' && game.rules.choices.aim === 'your-choice')
    panels.push({ lines: [DIVIDING] });
  return {
    // Two house rules may share a counter.
    counters: [
      ...new Map(panels.flatMap(({ counters = [] }) => counters).map((counter) => [counter.key, counter])).values(),
    ],
    actions: panels.flatMap(({ actions = [] }) => actions),
    lines: panels.flatMap(({ lines = [] }) => lines),
  };
}

/** Values that one of the rule set's actions accepts just now. */
export function suggestionsFor(game: Game, action: string): string[] {
  return game.rules.parts.flatMap((part) => part.suggest?.(game, action) ?? []);
}

/** Why the rule set does not allow this report, if it does not. */
export function whyForbidden(game: Game, report: Report): string | undefined {
  for (const part of game.rules.parts) {
    const why = part.forbids?.(game, report);
    if (why !== undefined) return why;
  }
  return undefined;
}

export function habitsOf(set: RuleSet): Habits {
  const { parts, blocking } = assemble(set, []);
  const regenerates = parts.some((part) => part.regeneratesWith !== undefined);
  return {
    activates: parts.some((part) => part.activates) ? 'always' : regenerates ? 'to-regenerate' : 'never',
    blocks: blocking !== 'never',
  };
}
