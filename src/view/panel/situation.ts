import { panelOf, stacksOf, timesAsked, type PartPanel, type Stack } from '../../engine/index.js';
import type { TableView } from '../inputs.js';
import { hopelessAttack } from './hopeless.js';

/** What both the text and the controls of a panel need, worked out once. */
export interface Situation {
  readonly table: TableView;
  readonly stacks: readonly Stack[];
  readonly panel: Required<PartPanel>;
  /** How many times in a row the open question comes. */
  readonly times: number;
  /** The coming attack, where it is so large that the table is offered to concede. */
  readonly hopeless?: number;
  /** The groups that have no line of their own, once the text has been laid out. */
  readonly folded?: readonly Stack[];
}

export function situationOf(table: TableView): Situation {
  const { game, ended } = table;
  const stacks = stacksOf(game);
  return {
    table,
    stacks,
    panel: panelOf(game),
    times: ended ? 1 : timesAsked(game),
    hopeless: hopelessAttack(game, stacks),
  };
}
