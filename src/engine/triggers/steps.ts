import type { Step, Trigger } from '../../model/ability.js';
import type { Permanent } from '../../model/permanent.js';
import type { Condition } from '../../model/selector.js';
import { groupedBy } from '../board/tally.js';
import type { Game } from '../game.js';
import type { Watcher } from './queue.js';

/* The steps of the players' turn that the bot does not see begin. A trigger there runs at its button, or else as the turn ends. */

export const UNSEEN_STEPS: readonly Step[] = ['combat', 'second-main'];

/** Like cards share a button, so their runs are counted together. */
function kindOf(game: Game, card: Permanent, trigger: Trigger): string {
  const nth = game.defOf(card).abilities.findIndex((each) => each.kind === 'triggered' && each.trigger === trigger);
  return `step ${card.def} ${card.controller ?? ''} ${nth}`;
}

export function noteRun(game: Game, card: Permanent, trigger: Trigger): void {
  const kind = kindOf(game, card, trigger);
  for (let run = 0; !game.mark(`${kind} ${run}`);) run++;
}

export function notYetRun(game: Game, watchers: readonly Watcher[]): Watcher[] {
  return [...groupedBy(watchers, ({ card, ability }) => kindOf(game, card, ability.trigger))].flatMap(([kind, alike]) =>
    alike.filter((_, run) => !game.state.turn.marks.includes(`${kind} ${run}`)),
  );
}

/** A card that was cast this turn may have come too late for the step, which only its player knows. */
export function ifInTime(game: Game, watcher: Watcher, step: Step): Watcher {
  const { card, ability } = watcher;
  if (card.castTurn !== game.state.turn.number) return watcher;
  const text = `it was in play as your ${step === 'combat' ? step : 'second main phase'} began`;
  const inTime: Condition = { if: 'told', text, horde: true };
  const when: Condition = ability.when ? { if: 'all', conditions: [inTime, ability.when] } : inTime;
  return { ...watcher, ability: { ...ability, when } };
}
