import { Refusal } from '../../model/refusal.js';
import type { TableView } from '../inputs.js';
import type { Form, Intent } from '../screen.js';
import { creatureForm, edictForm, removeForm, wipeForm } from './board.js';
import { answerForm, blockForm, counterForm, damageForm, lifeForm, takeForm } from './combat.js';
import { addForm, moveForm, setForm } from './fixes.js';
import { effectForm, pickForm, playerForm, spellForm, walkerForm, zoneForm } from './table.js';
import { undoForm } from './undo.js';
import { castForm, oursForm, removeYoursForm } from './yours.js';

type Builder = (table: TableView, argument?: string) => Form;

/** The names are in the ids of posted buttons, so none may change. */
const FORMS = {
  add: addForm,
  answer: answerForm,
  block: blockForm,
  cast: castForm,
  counter: counterForm,
  creature: creatureForm,
  damage: damageForm,
  edict: edictForm,
  effect: effectForm,
  life: lifeForm,
  move: moveForm,
  ours: oursForm,
  pick: pickForm,
  player: playerForm,
  remove: removeForm,
  'remove-yours': removeYoursForm,
  set: setForm,
  spell: spellForm,
  take: takeForm,
  undo: undoForm,
  walker: walkerForm,
  wipe: wipeForm,
  zone: zoneForm,
} satisfies Record<string, Builder>;

export type FormName = keyof typeof FORMS;

const BUILDERS = new Map<string, Builder>(Object.entries(FORMS));

export function openForm(form: FormName, argument?: string): Intent {
  return { kind: 'form', form, ...(argument !== undefined && { argument }) };
}

/** Throws a Refusal when the form has nothing to act on. */
export function formOf(table: TableView, form: string, argument?: string): Form {
  const build = BUILDERS.get(form);
  if (!build) throw new Refusal('This bot has no such form. Use /horde status for a new panel.');
  return build(table, argument);
}
