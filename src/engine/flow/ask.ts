import type { CardDef } from '../model/card.js';
import { describedCreature } from '../model/described.js';
import { LIMITS } from '../model/limits.js';
import type { Prompt, Question } from '../model/prompt.js';
import { Refusal } from '../model/refusal.js';
import type { Game } from './game.js';

/** Unwinds a frame that needs the players. One instance serves, since taking a stack trace is slow. */
export const PAUSE = new Error('The game waits for the players.');

/**
 * Returns the players' answer, or stops the frame to wait for it. The frame then runs again from its start with the
 * answers so far, so it must ask everything before it changes anything. Random draws and events are rolled back.
 */
export function waitFor(game: Game, prompt: Prompt): string {
  const answer = game.answers.shift();
  if (answer !== undefined) return answer;
  game.state.prompt = prompt;
  throw PAUSE;
}

export function ask(game: Game, question: Question): string {
  return waitFor(game, { kind: 'question', question });
}

export function askNumber(
  game: Game,
  text: string,
  choices: readonly number[],
  usual: number,
  source?: number,
): number {
  const offered = [...new Set([...choices, usual])].sort((a, b) => a - b).map(String);
  return Number(
    ask(game, {
      text,
      choices: offered,
      default: String(usual),
      typed: 'number',
      ...(source !== undefined && { source }),
    }),
  );
}

const NONE = 'none';
const MOST_DESCRIBED = 100;

/** One creature a line or between semicolons, each with an optional count: `2 Soldier 1/1`. */
function creaturesIn(text: string): CardDef[] {
  const creatures: CardDef[] = [];
  for (const line of text.split(/[\n;]/).map((part) => part.trim())) {
    if (line === '') continue;
    const [counted = '', count = '1'] = /^(\d+)\s*[x×]?\s+(?!\/)/.exec(line) ?? [];
    if (creatures.length + Number(count) > MOST_DESCRIBED)
      throw new Refusal(`List at most ${MOST_DESCRIBED} creatures.`);
    const description = line.slice(counted.length);
    if (description.split(/\d\s*\/\s*\d/).length > 2) {
      throw new Refusal(
        `"${description.slice(0, LIMITS.name)}" has two sizes. Put ";" or a new line between creatures.`,
      );
    }
    const creature = describedCreature(description, { token: false });
    creatures.push(...Array.from({ length: Number(count) }, () => creature));
  }
  return creatures;
}

export function askCreatures(game: Game, text: string, source: number): CardDef[] {
  const answer = ask(game, { text, choices: [NONE], default: NONE, typed: 'creatures', source });
  return answer === NONE ? [] : creaturesIn(answer);
}

/** The typed answer in the form that the frame expects. */
export function acceptAnswer(question: Question, typed: string | undefined): string {
  const text = typed?.trim() ?? '';
  if (text === '') return question.default;
  const lower = text.toLowerCase();
  const exact = question.choices.find((choice) => choice.toLowerCase() === lower);
  if (exact !== undefined) return exact;
  if (question.typed === 'number' && /^\d+$/.test(text)) {
    if (Number(text) > LIMITS.amount) throw new Refusal(`That number is too large. The most is ${LIMITS.amount}.`);
    return String(Number(text));
  }
  const [near, ...others] = question.choices.filter((choice) => choice.toLowerCase().startsWith(lower));
  if (near !== undefined && others.length === 0) return near;
  if (question.typed === 'creatures') {
    creaturesIn(text);
    return text;
  }
  const offered =
    question.choices.slice(0, 12).join(', ') + (question.typed === 'number' ? ', or any whole number' : '');
  throw new Refusal(`"${text.slice(0, LIMITS.name)}" does not answer the question. Answer one of: ${offered}.`);
}
