import { cardsAt, outlookOf, setupTurnsLeft, type Game, type PanelAction, type Stack } from '../../engine/index.js';
import { spellsToOffer } from '../counterable.js';
import { openForm } from '../forms/index.js';
import type { TableView } from '../inputs.js';
import { advance, openPage, run } from '../intents.js';
import { nextRungButton } from '../ladder.js';
import { DISCORD } from '../limits.js';
import { buttonRows, fitsRow, packed } from '../phone.js';
import type { Button, Control, MenuItem, Row } from '../screen.js';
import { clip } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { answerButtons, answerRows, isPause } from './answers.js';
import { attackable, attackControl, isHunt } from './attacking.js';
import { blockControls } from './blocking.js';
import { isOver } from './heading.js';
import { CONCEDE, END_GAME, LOOKING, MENDING, menuRow, reportItems, stopItems } from './menu.js';
import { isLethal, takeLabel } from './outlook.js';
import type { Situation } from './situation.js';
import { inBoardOrder } from './threat.js';
import { abilityControls, eventControls } from './yours.js';

/*
 * Whatever moves the game on is under the select, and whatever adds to it is above. So the second tap of a double tap
 * meets a button that the press guard covers, and never a Block or a Ping on the next panel.
 */

type Groups = readonly (readonly Control[])[];

interface Layout {
  /** Each band is packed into at most so many rows, in order of need. What finds no room leads the select. */
  readonly bands: readonly { readonly groups: Groups; readonly rows: number }[];
  readonly items?: readonly MenuItem[];
  readonly last?: readonly MenuItem[];
  readonly below: readonly Row[];
}

const UNDO: Control = { label: 'Undo', intent: advance('undo') };
const DETAILS: Control = { label: 'Details', description: 'The whole board, explained', intent: openPage('details') };
const MINE: Control = { label: 'Mine', description: 'Your deck and permanents, in private', intent: run('mine') };
const CAST: Control = { label: 'Cast', description: 'Name a card, and the bot plays it', intent: openForm('cast') };
const PING: Control = { label: 'Ping 1', description: '1 damage to the Horde', intent: run('damage', { amount: '1' }) };
const FOG: MenuItem = {
  label: 'Fog',
  description: 'Prevent all combat damage',
  intent: advance('take', { fog: true }),
};
const DAMAGE: Control = { label: 'Damage', intent: openForm('damage') };
const LIFE: Control = { label: 'Life', intent: openForm('life') };

/** More of the players' abilities than this would push the reports off the select's first page. */
const LEADING = 14;

/** How many attacks on single creatures are buttons that say Attack, and how many come before the reports. */
const ATTACKS = { inFull: 6, leading: 12 };

/** Concede is always on the select's first page, but not beside the way to the next. */
const CONCEDE_AT = DISCORD.menuItems - 3;

const singly = (...controls: readonly (Control | undefined | false)[]): Groups => present(controls).map((one) => [one]);

const asItem = ({ label, inFull = label, description, intent }: Control): MenuItem => ({
  label: inFull,
  description,
  intent,
});

function onward(label: string, command = 'next'): Button {
  return { label, intent: advance(command), style: 'primary' };
}

/** One tap when there is only one card to name. */
function counterButton(game: Game): Control | undefined {
  const [latest, other] = spellsToOffer(game);
  if (!latest) return undefined;
  return { label: 'Counter', intent: other ? openForm('counter') : run('counter', { spell: latest.ref }) };
}

function changeButton({ log }: TableView): Control | false {
  const tied = log.at(-1)?.events?.some(({ type }) => type === 'tie') === true;
  return tied && { label: 'Change', description: 'Make the last choice yourself', intent: { kind: 'change' } };
}

function actionControl({ label, command, options }: PanelAction): Control {
  return { label: clip(label, DISCORD.buttonLabel), intent: run(command, options) };
}

/** A permanent's abilities stay together. Where they would not fit a row, only the first in each row has its name. */
function compact(group: readonly Control[]): Groups {
  if (fitsRow(group)) return [group];
  const rows: Control[][] = [];
  for (const each of group) {
    const brief = {
      ...each,
      label: /([+\d-]\S* )?\(\d+\)$|\S+$/.exec(each.label)?.[0] ?? each.label,
      inFull: each.label,
    };
    const last = rows.at(-1);
    if (last && fitsRow([...last, brief])) last.push(brief);
    else rows.push([each]);
  }
  return rows;
}

/** Attacks as buttons. In a crowd they go by their letters alone, and one whose line is folded away goes by its name. */
function attackButtons(game: Game, targets: readonly Stack[], folded: readonly Stack[]): Groups {
  const listed = targets.filter((stack) => !folded.includes(stack)).map((stack) => attackControl(game, stack));
  const named = targets.filter((stack) => folded.includes(stack)).map((stack) => attackControl(game, stack, true));
  const isCrowd = targets.length > ATTACKS.inFull && targets.every(({ short }) => short !== undefined);
  return [...(isCrowd ? compact(listed) : singly(...listed)), ...singly(...named)];
}

function layoutOf(situation: Situation): Layout {
  const { table, stacks, panel, times, hopeless, folded = [] } = situation;
  const { game } = table;
  const { prompt } = game.state;
  const disabled = stacks.length + cardsAt(game, 'stolen').length === 0;
  const remove: Control = { label: 'Remove', intent: openForm('remove'), disabled };
  const wipe: Control = { label: 'Wipe', intent: openForm('wipe'), disabled };
  const [counter, change] = [counterButton(game), changeButton(table)];
  const actions = singly(...panel.actions.filter(({ rare }) => !rare).map(actionControl));
  const rare = panel.actions.filter((action) => action.rare).map(actionControl);
  const yours = [...singly(...eventControls(game)), ...abilityControls(table).flatMap(compact)];
  const [hold] = stopItems(game);
  // A button that comes and goes takes the place of Details, so that the one which goes on stays where it is.
  const concede = hopeless !== undefined && CONCEDE;
  const bottom = (going: Button, visitor = change || concede): Row[] => buttonRows([UNDO, visitor || DETAILS, going]);
  const displaced = (change || concede) && DETAILS;
  const responding = (going: Button): Layout => ({
    bands: [
      {
        groups: [
          ...singly(counter, CAST, MINE, remove, DAMAGE, wipe, LIFE, displaced),
          ...actions,
          ...yours,
          ...singly(hold),
        ],
        rows: 3,
      },
    ],
    items: rare,
    below: bottom(going),
  });
  switch (prompt.kind) {
    case 'turn':
    case 'over': {
      const skip = setupTurnsLeft(game) > 0 && { label: 'Skip setup', intent: advance('game skip-setup') };
      const targets = attackable(game, isHunt(game) ? inBoardOrder(stacks) : stacks);
      const attacks = targets.map((stack) => asItem(attackControl(game, stack)));
      const leading = isHunt(game) ? targets.slice(0, ATTACKS.leading) : [];
      const usual = singly(
        DAMAGE,
        PING,
        CAST,
        MINE,
        remove,
        wipe,
        LIFE,
        (change || skip || concede) && DETAILS,
        counter,
      );
      return {
        bands: [
          {
            groups: [...attackButtons(game, leading, folded), ...usual, ...actions, ...yours, ...singly(hold)],
            rows: 3,
          },
        ],
        items: present([change && skip, ...rare, ...attacks.slice(leading.length, ATTACKS.leading)]),
        last: attacks.slice(ATTACKS.leading),
        below: bottom(onward('End turn ▶'), change || skip || concede),
      };
    }
    case 'spell':
      return responding(onward('Resolve ▶'));
    case 'question': {
      const { question } = prompt;
      if (question.ask === 'hit') {
        const hit = responding(onward(`Take ${question.amount} ▶`, 'take'));
        return { ...hit, items: [FOG, ...(hit.items ?? [])] };
      }
      const [only] = isPause(question) ? answerButtons(question, situation, times) : [];
      if (only) return responding({ ...only, label: `${clip(only.label, 12)} ▶` });
      const { rows, rest } = answerRows(question, situation);
      const groups = [...singly(UNDO, DETAILS, change, counter, MINE)];
      return {
        bands: [{ groups, rows: 1 }],
        items: [...rest, CAST, ...actions.flat(), ...rare, ...yours.flat().map(asItem)],
        below: rows,
      };
    }
    case 'blocks': {
      const { pairs, remembered, several, changes, forms } = blockControls(game, stacks);
      const outlook = outlookOf(game);
      const take = onward(outlook ? takeLabel(outlook) : 'Take ▶', 'take');
      const below = bottom(outlook && isLethal(outlook) ? { ...take, style: 'danger' } : take);
      const blocks = [
        ...pairs.slice(0, 2),
        ...singly(...remembered.slice(0, 2)),
        ...pairs.slice(2),
        ...singly(...remembered.slice(2)),
      ];
      return {
        bands: [
          { groups: [...blocks, ...yours, ...actions, ...singly(counter && remove)], rows: 2 },
          { groups: singly(several, CAST, MINE, counter ?? remove), rows: 1 },
        ],
        items: present([...changes, FOG, displaced, ...rare]),
        last: forms,
        below,
      };
    }
  }
}

const REMATCHES: readonly Control[] = [
  { label: 'Rematch, new seed', intent: run('game rematch', { seed: 'new' }), style: 'primary' },
  { label: 'Rematch, same seed', intent: run('game rematch', { seed: 'same' }) },
];

/** Rematch puts a game beyond Undo, so it is not in the bottom row, where a second tap of Take would land. */
function overRows(table: TableView): Row[] {
  const items = present([
    table.recap && { label: 'Turn by turn', description: "The recap's numbers", intent: openPage('turns') },
    ...(table.ended ? [] : MENDING),
    ...LOOKING,
  ]);
  const last = table.ended ? [DETAILS, UNDO] : [DETAILS, counterButton(table.game), changeButton(table), UNDO];
  return [
    menuRow(table.ended ? 'More…' : 'Mend a slip, and more…', items, 0),
    ...buttonRows([...present([nextRungButton(table.game)]), ...REMATCHES]),
    ...buttonRows(present(last)),
  ];
}

export function controlRows(situation: Situation, menuPage: number): Row[] {
  const { table } = situation;
  if (isOver(table)) return overRows(table);
  const { bands, items = [], last = [], below } = layoutOf(situation);
  // A long number can wrap the rows below, and Discord refuses a sixth row.
  const excess = Math.max(0, bands.reduce((sum, { rows }) => sum + rows, 1 + below.length) - DISCORD.rows);
  const packs = bands.map(({ groups, rows }, index) => packed(groups, index === 0 ? rows - excess : rows));
  const above = packs.flatMap(({ rows }) => rows);
  const usual = [...reportItems(table), ...stopItems(table.game), ...MENDING, ...LOOKING, END_GAME];
  const keyOf = ({ label, intent }: MenuItem): string => (intent.kind === 'form' ? intent.form : label);
  const [buttoned, listed] = [new Set(above.flat().map(keyOf)), new Set(usual.map(keyOf))];
  const left = packs
    .flatMap((pack) => pack.left)
    .filter((each) => !each.disabled && !listed.has(keyOf(each)))
    .map(asItem);
  const menu = [
    ...items,
    ...left.slice(0, LEADING),
    ...usual.filter((item) => !buttoned.has(keyOf(item))),
    ...left.slice(LEADING),
    ...last,
  ];
  menu.splice(Math.min(menu.indexOf(END_GAME), CONCEDE_AT), 0, CONCEDE);
  return [...above.map((buttons): Row => ({ kind: 'buttons', buttons })), menuRow('More…', menu, menuPage), ...below];
}
