import type { Combatant } from '../model/combat.js';
import type { MoveOf } from '../model/move.js';
import type { Prompt, Question } from '../model/prompt.js';
import { Refusal } from '../model/refusal.js';
import { hasSize, readCombatants, type Roster } from './combatants.js';
import { readColors } from './colors.js';
import { describedCreatures } from './creatures.js';

function isChoice({ choices }: Question, text: string): boolean {
  const lower = text.toLowerCase();
  const starting = choices.map((choice) => choice.toLowerCase()).filter((choice) => choice.startsWith(lower));
  return starting.length === 1 || starting.includes(lower);
}

/** A size is never the start of a choice, since `4/4` is not `4/4 lifelink`. */
function fighterIn(question: Question, text: string, roster: Roster): Combatant | undefined {
  if (question.choices.includes(text)) return undefined;
  if (!hasSize(text)) return isChoice(question, text) || /^\d*$/.test(text) ? undefined : roster.exact(text);
  const [fighter, other] = readCombatants(text, roster);
  if (other) throw new Refusal('Only one creature of yours fights. Give just that one.');
  return fighter;
}

/** The move that answers what the game waits for. Choices and numbers are left for the engine to check. */
export function readAnswer(prompt: Prompt, answer: string | undefined, roster?: Roster): MoveOf<'next'> {
  const text = answer?.trim() ?? '';
  const move = { type: 'next', answer } as const;
  const sized = roster && prompt.kind === 'question' && prompt.question.sized;
  const combatant = sized ? fighterIn(prompt.question, text, roster) : undefined;
  if (combatant) return { ...move, combatant };
  if (prompt.kind !== 'question' || text === '' || isChoice(prompt.question, text)) return move;
  if (prompt.question.typed === 'creatures') return { ...move, creatures: describedCreatures(text) };
  return prompt.question.typed === 'colors' ? { ...move, colors: readColors(text) } : move;
}
