import { COLOR_NAMES, COLORS } from '../../model/card.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { Game } from '../game.js';
import { roll } from '../random.js';
import { playersCast } from '../spells.js';

const MOST_SPELLS = 1000;

const WORDS = new Map([
  ...COLORS.map((color): [string, string] => [color.toLowerCase(), COLOR_NAMES[color]]),
  ['a', 'artifact'],
  ['c', 'colorless'],
]);

/** `UB`, `u b` and `blue black` are all `ub`. */
export function spellLetters(typed: string): string {
  let letters = typed.toLowerCase();
  for (const [letter, word] of WORDS) letters = letters.replaceAll(word, letter);
  letters = letters.replace(/[\s,/{}-]/g, '');
  if (/^[wubrgac]+$/.test(letters)) return [...WORDS.keys()].filter((letter) => letters.includes(letter)).join('');
  throw new Refusal(
    `"${typed}" is not a colour. Use letters of wubrg, a for an artifact or c for colourless, such as ub.`,
  );
}

export function reportSpell(game: Game, { colors, count = 1 }: MoveOf<'spell'>): void {
  const letters = spellLetters(colors);
  if (count > MOST_SPELLS) throw new Refusal(`Report ${MOST_SPELLS} spells at most at a time.`);
  const words = [...WORDS].filter(([letter]) => letters.includes(letter)).map(([, word]) => word);
  const waiting = game.state.triggered.length;
  playersCast(game, letters, count);
  const noticed = game.state.triggered.length > waiting ? '' : " Nothing of the Horde's reacts.";
  game.note(`You cast ${count} ${words.join(' ')} spell${count === 1 ? '' : 's'}.${noticed}`);
}

export function pickOne(game: Game, { count }: MoveOf<'pick'>): void {
  game.note(`The Horde picks ${roll(game, count) + 1} of ${count}, at random.`);
}

export function setHold(game: Game, { on = !game.state.hold }: MoveOf<'hold'>): void {
  game.state.hold = on;
  game.note(on ? 'Hold is on: the Horde stops at its upkeep, at each spell and before attacking.' : 'Hold is off.');
}
