import { openForm } from '../forms/index.js';
import type { TableView } from '../inputs.js';
import { DISCORD } from '../limits.js';
import type { Button, MenuItem } from '../screen.js';
import { present } from '../text/phrases.js';
import { abilityControls, eventControls } from './yours.js';

/** More abilities than this would push the reports off the select's first page. */
const LEADING = 8;

const CAST: MenuItem = {
  label: 'Cast a card…',
  description: 'Name it, and the bot plays it',
  intent: openForm('cast'),
};
const SEVERAL: MenuItem = {
  label: 'Several of mine…',
  description: 'Died, entered, attacked or were cast at once',
  intent: openForm('ours'),
};

export interface YourControls {
  readonly buttons: readonly Button[];
  /** What comes before the reports in the select, and what comes last of all. */
  readonly first: readonly MenuItem[];
  readonly last: readonly MenuItem[];
}

/** The players' own controls: one row of buttons where the panel has one to spare, and the rest in the select. */
export function yourControls(table: TableView, hasRow: boolean): YourControls {
  const events = eventControls(table.game);
  const groups = [...events.map((each) => [each]), ...abilityControls(table)];
  const buttons: Button[] = [];
  const rest: MenuItem[] = [];
  // A permanent's abilities stay together.
  for (const group of groups) {
    if (hasRow && buttons.length + group.length <= DISCORD.buttonsInRow)
      buttons.push(...group.map(({ label, intent }) => ({ label, intent })));
    else rest.push(...group);
  }
  return {
    buttons,
    first: present([CAST, ...rest.slice(0, LEADING), events.length > 0 && SEVERAL]),
    last: rest.slice(LEADING),
  };
}
