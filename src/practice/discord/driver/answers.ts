import type { Choice } from '../limits/autocomplete.js';
import type { Answer, Message, Modal } from '../model.js';

function unexpected(wanted: string, answer: Answer): Error {
  const said = 'message' in answer ? `: ${answer.message.content || JSON.stringify(answer.message.embeds)}` : '';
  return new Error(`Expected ${wanted}, but the answer was of kind "${answer.kind}"${said}`);
}

/** The message that an action posted or changed. After a deferral, waits for the edit. */
export async function messageOf(action: Answer | Promise<Answer>): Promise<Message> {
  const answer = await action;
  if (answer.kind === 'deferred') return answer.finished();
  if (answer.kind === 'message' || answer.kind === 'update') return answer.message;
  throw unexpected('a message', answer);
}

export async function modalOf(action: Answer | Promise<Answer>): Promise<Modal> {
  const answer = await action;
  if (answer.kind !== 'modal') throw unexpected('a modal', answer);
  return answer.modal;
}

export async function choicesOf(action: Answer | Promise<Answer>): Promise<readonly Choice[]> {
  const answer = await action;
  if (answer.kind !== 'choices') throw unexpected('choices', answer);
  return answer.choices;
}
