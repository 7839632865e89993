import { byBlock, type Game, type Stack } from '../../engine/index.js';
import type { TableView } from '../inputs.js';
import { DISCORD } from '../limits.js';
import { stackHead, stackState } from '../panel/stack-line.js';
import type { Field } from '../screen.js';
import { clip } from '../text/markdown.js';
import { present } from '../text/phrases.js';
import { seatName } from '../words/names.js';

export type Choice = Extract<Field, { kind: 'select' }>['choices'][number];

interface Extras {
  readonly required?: boolean;
  readonly hint?: string;
  readonly value?: string;
}

export function text(
  name: string,
  label: string,
  placeholder: string,
  { required = false, ...extras }: Extras = {},
): Field {
  return { kind: 'text', name, label, placeholder, required, ...extras };
}

export function select(
  name: string,
  label: string,
  choices: readonly Choice[],
  { required = false, ...extras }: Extras = {},
): Field {
  return { kind: 'select', name, label, choices, required, ...extras };
}

/** Choices from their values, each with a label, or a label and a description. */
export function choicesOf(labels: Readonly<Record<string, string | readonly [string, string]>>): Choice[] {
  return Object.entries(labels).map(([value, words]) =>
    typeof words === 'string' ? { value, label: words } : { value, label: words[0], description: words[1] },
  );
}

export function yes(name: string, label: string): Field {
  return select(name, label, [{ label: 'Yes', value: 'true' }]);
}

export function count(label = 'How many'): Field {
  return text('count', label, '1');
}

export function stackChoice(game: Game, stack: Stack): Choice {
  const label = present([stackHead(stack), stack.short]).join(' · ');
  const description = clip(stackState(game, stack).join(', '), DISCORD.itemText);
  return { value: stack.ref, label, ...(description && { description }) };
}

/** A select of the stacks, with blocked creatures apart from their twins, or a typed name when a select cannot hold them. */
export function target(game: Game, stacks: readonly Stack[], label: string, required = true): Field {
  if (stacks.length > DISCORD.menuItems)
    return text('target', label, 'A, Zombie, or A blocked', {
      required,
      hint: 'Type its letter or its name. Details lists them all.',
    });
  const parts = stacks.flatMap(byBlock);
  const choices = (parts.length > DISCORD.menuItems ? stacks : parts).map((stack) => stackChoice(game, stack));
  const [only, ...others] = choices;
  return select('target', label, choices, {
    required,
    ...(required && only && others.length === 0 && { value: only.value }),
  });
}

export function seatChoices({ game, seats }: TableView): Choice[] {
  return game.state.seats.map((_, seat) => ({ value: String(seat + 1), label: seatName(seats, seat) }));
}

/** Whose it is, where life is not shared. It starts on the player who opened the form. */
export function ownSeat(table: TableView, label: string, more: readonly Choice[] = []): Field | false {
  const { rules, state } = table.game;
  const seat = table.viewer ?? state.turn.seat;
  const preset = seat === undefined ? {} : { value: String(seat + 1) };
  return !rules.life.shared && select('player', label, [...seatChoices(table), ...more], preset);
}
