import type { MoveOf } from '../model/move.js';
import type { Prompt, Question } from '../model/prompt.js';
import { readColors } from './colors.js';
import { describedCreatures } from './creatures.js';

function isChoice({ choices }: Question, text: string): boolean {
  const lower = text.toLowerCase();
  const starting = choices.map((choice) => choice.toLowerCase()).filter((choice) => choice.startsWith(lower));
  return starting.length === 1 || starting.includes(lower);
}

/** The move that answers what the game waits for. Choices and numbers are left for the engine to check. */
export function readAnswer(prompt: Prompt, answer: string | undefined): MoveOf<'next'> {
  const text = answer?.trim() ?? '';
  const move = { type: 'next', answer } as const;
  if (prompt.kind !== 'question' || text === '' || isChoice(prompt.question, text)) return move;
  if (prompt.question.typed === 'creatures') return { ...move, creatures: describedCreatures(text) };
  return prompt.question.typed === 'colors' ? { ...move, colors: readColors(text) } : move;
}
