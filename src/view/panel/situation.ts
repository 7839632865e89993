import { panelOf, stacksOf, timesAsked, type PartPanel, type Stack } from '../../engine/index.js';
import type { TableView } from '../inputs.js';

/** What both the text and the controls of a panel need, worked out once. */
export interface Situation {
  readonly table: TableView;
  readonly stacks: readonly Stack[];
  readonly panel: Required<PartPanel>;
  /** How many times in a row the open question comes. */
  readonly times: number;
}

export function situationOf(table: TableView): Situation {
  const { game, ended } = table;
  return { table, stacks: stacksOf(game), panel: panelOf(game), times: ended ? 1 : timesAsked(game) };
}
