import type { CardDef } from '../../model/card.js';
import type { Answer } from '../../model/frame.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import type { Prompt, Question, Topic } from '../../model/prompt.js';
import type { Game } from '../game.js';

/** Unwinds a frame that needs the players. One instance serves, since taking a stack trace is slow. */
export const PAUSE = new Error('The game waits for the players.');

function fits({ choices, typed, sized }: Question, answer: Answer): boolean {
  if (typeof answer === 'string') return choices.includes(answer) || (typed === 'number' && /^\d+$/.test(answer));
  if ('combatant' in answer) return sized === true;
  return typed === ('creatures' in answer ? 'creatures' : 'colors');
}

/**
 * Returns the players' answer, or stops the frame to wait for it. The frame then runs again from its start with the
 * answers so far, so it must ask everything before it changes anything. Random draws and events are rolled back.
 */
export function waitFor(game: Game, question: Question): Answer {
  const answer = game.answers[game.answered];
  if (answer !== undefined && fits(question, answer)) {
    game.answered++;
    return answer;
  }
  game.state.prompt = { kind: 'question', question };
  throw PAUSE;
}

/** Whether the frame has to return and wait at this stop. Every turn has a few, and unwinding for each would be slow. */
export function stopsAt(game: Game, prompt: Exclude<Prompt, { kind: 'question' }>): boolean {
  game.stopped = game.answers[game.answered] === undefined;
  if (game.stopped) game.state.prompt = prompt;
  else game.answered++;
  return game.stopped;
}

/** For a question that takes a choice or a number. */
export function ask(game: Game, question: Question): string {
  const answer = waitFor(game, question);
  return typeof answer === 'string' ? answer : question.default;
}

function from(source: number | undefined): Pick<Question, 'source'> {
  return source === undefined ? {} : { source };
}

export function askNumber(
  game: Game,
  topic: Topic,
  choices: readonly number[],
  usual: number,
  source?: number,
): number {
  const offered = [...new Set([...choices, usual])].sort((a, b) => a - b).map(String);
  return Number(ask(game, { ...topic, choices: offered, default: String(usual), typed: 'number', ...from(source) }));
}

export function askYesOrNo(game: Game, topic: Topic, source?: number, usual: 'no' | 'yes' = 'no'): boolean {
  return ask(game, { ...topic, choices: ['no', 'yes'], default: usual, ...from(source) }) === 'yes';
}

/** `none` is the one choice, which describes no creature. */
export function askCreatures(game: Game, topic: Topic, source: number, none = 'none'): readonly CardDef[] {
  const question: Question = { ...topic, choices: [none], default: none, typed: 'creatures', source };
  const answer = waitFor(game, question);
  return typeof answer === 'object' && 'creatures' in answer ? answer.creatures : [];
}

/** The players' answer in the form that the frame expects. */
export function acceptAnswer(question: Question, { answer, creatures, colors, combatant }: MoveOf<'next'>): Answer {
  if (question.sized && combatant) return { combatant };
  const { choices, typed } = question;
  const text = answer?.trim() ?? '';
  const lower = text.toLowerCase();
  const read =
    typed === 'creatures' && creatures ? { creatures } : typed === 'colors' && colors ? { colors } : undefined;
  if (text === '') return read ?? question.default;
  const exact = choices.find((choice) => choice.toLowerCase() === lower);
  if (exact !== undefined) return exact;
  if (typed === 'number' && /^\d+$/.test(text)) {
    if (Number(text) > LIMITS.amount) throw new Objection({ why: 'number-too-large' });
    return String(Number(text));
  }
  // A colour's letter is not the start of its name: `b` is black.
  if (read && 'colors' in read) return read;
  const [near, ...others] = choices.filter((choice) => choice.toLowerCase().startsWith(lower));
  if (near !== undefined && others.length === 0) return near;
  if (read) return read;
  throw new Objection({ why: 'no-answer', typed: text, choices, numbers: typed === 'number' });
}
