import type { Box } from './screen.js';

/** Discord's. */
export const DISCORD = {
  rows: 5,
  buttonsInRow: 5,
  menuItems: 25,
  buttonLabel: 80,
  /** An item's label or description, and a field's hint. */
  itemText: 100,
  formTitle: 45,
  /** Over all the boxes of one message. */
  characters: 6000,
} as const;

export function lengthOf({ title, body, fields = [] }: Box): number {
  return fields.reduce((sum, { name, value }) => sum + name.length + value.length, title.length + body.length);
}
