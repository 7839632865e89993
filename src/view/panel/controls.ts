import { cardsAt, setupTurnsLeft, type Game, type PanelAction, type Stack } from '../../engine/index.js';
import { spellsToOffer } from '../counterable.js';
import { openForm, type FormName } from '../forms/index.js';
import type { TableView } from '../inputs.js';
import { advance, openPage, run } from '../intents.js';
import { DISCORD } from '../limits.js';
import type { Button, MenuItem, Row } from '../screen.js';
import { clip } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { answerButtons, answerRows, isPause } from './answers.js';
import { blockControls } from './blocking.js';
import { isOver } from './heading.js';
import { END_GAME, LOOKING, MENDING, menuRow, reportItems } from './menu.js';
import { yourControls } from './your-row.js';

export interface Situation {
  readonly table: TableView;
  readonly stacks: readonly Stack[];
  readonly actions: readonly PanelAction[];
  readonly attack: number;
}

/** The rows above the select, the items that lead the select, and the row below it. */
interface Layout {
  readonly above: readonly Row[];
  readonly items: readonly MenuItem[];
  readonly below: readonly Button[];
}

const UNDO: Button = { label: 'Undo', intent: advance('undo') };
const DETAILS: Button = { label: 'Details', intent: openPage('details') };
const MINE: Button = { label: 'Mine', intent: run('mine') };
const PING: Button = { label: 'Ping 1', intent: run('damage', { amount: '1' }) };
const FOG: Button = { label: 'Fog', intent: advance('take', { fog: true }) };

function row(buttons: readonly (Button | undefined | false)[]): Row {
  return { kind: 'buttons', buttons: present(buttons) };
}

function formButton(label: string, form: FormName, disabled = false): Button {
  return { label, intent: openForm(form), disabled };
}

/** One tap when there is only one card to name. */
function counterButton(game: Game): Button | undefined {
  const [latest, other] = spellsToOffer(game);
  if (!latest) return undefined;
  return { label: 'Counter', intent: other ? openForm('counter') : run('counter', { spell: latest.ref }) };
}

function changeButton({ log }: TableView): Button | false {
  const tied = log.at(-1)?.events?.some(({ type }) => type === 'tie') === true;
  return tied && { label: 'Change', intent: { kind: 'change' } };
}

function actionControl({ label, command, options }: PanelAction): Button {
  return { label: clip(label, DISCORD.buttonLabel), intent: run(command, options) };
}

/** As many of the rule set's actions as fit beside `first`. The others go in the select. */
function actionRow(first: readonly Button[], actions: readonly PanelAction[]): { row: Row; items: MenuItem[] } {
  const shown = actions.filter(({ rare }) => !rare).slice(0, DISCORD.buttonsInRow - first.length);
  return {
    row: row([...first, ...shown.map(actionControl)]),
    items: actions.filter((action) => !shown.includes(action)).map(actionControl),
  };
}

/** The button that goes on is the last of the bottom row, but for Take, which is its first: no double tap takes a hit. */
function layoutOf({ table, stacks, actions, attack }: Situation): Layout {
  const { game } = table;
  const { prompt, hold } = game.state;
  const bare = stacks.length + cardsAt(game, 'stolen').length === 0;
  const removal = [formButton('Remove', 'remove', bare), formButton('Wipe', 'wipe', bare)];
  const [damage, life] = [formButton('Damage', 'damage'), formButton('Life', 'life')];
  const counter = counterButton(game);
  const holding: Button = {
    label: hold ? 'Hold: on' : 'Hold',
    intent: run('game hold', { on: !hold }),
    style: hold ? 'success' : 'secondary',
  };
  const usual = present([UNDO, DETAILS, holding, changeButton(table)]);
  const onward = (label: string): Button => ({ label: `${label} ▶`, intent: advance('next'), style: 'primary' });
  switch (prompt.kind) {
    case 'turn':
    case 'over': {
      const skip: Button | false = setupTurnsLeft(game) > 0 && {
        label: 'Skip setup',
        intent: advance('game skip-setup'),
      };
      const own = actionRow(present([counter, skip]), actions);
      return {
        above: [row([damage, PING, ...removal, life]), own.row],
        items: own.items,
        below: [...usual, onward('End turn')],
      };
    }
    case 'spell': {
      const own = actionRow([], actions);
      return {
        above: [row([counter, ...removal, damage, life]), own.row],
        items: own.items,
        below: [...usual, onward('Resolve')],
      };
    }
    case 'question': {
      const items = actions.map(actionControl);
      if (!isPause(prompt.question))
        return { above: [...answerRows(prompt.question), row([counter])], items, below: usual };
      const going = answerButtons(prompt.question).map((button) => ({
        ...button,
        label: `${clip(button.label, 40)} ▶`,
      }));
      return { above: [row([counter, damage, ...removal, life])], items, below: [...usual, ...going] };
    }
    case 'blocks': {
      const blocks = blockControls(game, stacks);
      return {
        above: [row([counter ?? damage, ...removal, FOG, life]), ...blocks.rows.map(row)],
        items: [...blocks.items, ...actions.map(actionControl)],
        below: [{ label: `Take ${attack} ▶`, intent: advance('take'), style: 'danger' }, ...usual],
      };
    }
  }
}

const REMATCHES: readonly Button[] = [
  { label: 'Rematch, new seed', intent: run('game rematch', { seed: 'new' }), style: 'primary' },
  { label: 'Rematch, same seed', intent: run('game rematch', { seed: 'same' }) },
];

/** Rematch puts a game beyond Undo, so it is where the select was: no second tap of Ping or Take meets it. */
function overRows(table: TableView): Row[] {
  const items = present([
    table.recap && { label: 'Turn by turn', description: "The recap's numbers", intent: openPage('turns') },
    ...(table.ended ? [] : MENDING),
    ...LOOKING,
    ...REMATCHES,
  ]);
  return [
    menuRow(table.ended ? 'More…' : 'Mend a slip, and more…', items, 0),
    row(REMATCHES),
    row(table.ended ? [DETAILS, UNDO] : [DETAILS, counterButton(table.game), changeButton(table), UNDO]),
  ];
}

function opens(each: Row, form: string): boolean {
  return each.kind === 'buttons' && each.buttons.some(({ intent }) => intent.kind === 'form' && intent.form === form);
}

/** The buttons join the last row where they fit, since each row makes the panel taller. */
function withButtons(rows: readonly Row[], buttons: readonly Button[], joins: boolean): readonly Row[] {
  const last = rows.at(-1);
  if (buttons.length === 0) return rows;
  const fits = joins && last?.kind === 'buttons' && last.buttons.length + buttons.length <= DISCORD.buttonsInRow;
  return fits ? rows.with(-1, row([...last.buttons, ...buttons])) : [...rows, row(buttons)];
}

export function controlRows(situation: Situation, menuPage: number): Row[] {
  const { table } = situation;
  if (isOver(table)) return overRows(table);
  const { above, items, below } = layoutOf(situation);
  const filled = above.filter((each) => each.kind === 'menu' || each.buttons.length > 0);
  const rest = [...reportItems(table), ...MENDING, ...LOOKING, END_GAME].filter(
    ({ intent }) => intent.kind !== 'form' || !filled.some((each) => opens(each, intent.form)),
  );
  const { prompt } = table.game.state;
  const others = prompt.kind === 'blocks' && items.length > situation.actions.length;
  // The select and the bottom row take two. A question's answers are not to be mixed with other buttons.
  const asking = prompt.kind === 'question' && !isPause(prompt.question);
  const yours = yourControls(table, !asking && filled.length + 2 < DISCORD.rows);
  // Mine follows Details, where the bottom row has room.
  const roomy = below.length < DISCORD.buttonsInRow;
  const own = roomy ? yours.first : [MINE, ...yours.first];
  const menu = [...(others ? [...items, ...own] : [...own, ...items]), ...rest, ...yours.last];
  return [
    ...withButtons(filled, yours.buttons, prompt.kind !== 'blocks'),
    menuRow(others ? 'Other attackers, and more…' : 'More…', menu, menuPage),
    row(roomy ? below.toSpliced(below.indexOf(DETAILS) + 1, 0, MINE) : below),
  ];
}
