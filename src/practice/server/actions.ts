import { randomUUID } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Actor, Answer, FieldValues, Message, Modal, Upload } from '../discord/index.js';
import type { Action, Outcome, SentField, SentFile } from '../protocol.js';
import { entriesOf, readLine, type Entry } from './line.js';
import { pickerFor } from './picker.js';
import type { Room } from './room.js';
import { valuesOf } from './values.js';

const FORMS_KEPT = 20;

function uploadOf({ name, contentType, base64 }: SentFile): Upload {
  return { name, contentType, data: Buffer.from(base64, 'base64') };
}

function fieldOf(sent: SentField): FieldValues[string] {
  if (typeof sent === 'string' || sent.every((item) => typeof item === 'string')) return sent;
  return sent.map(uploadOf);
}

function messageFor(player: Actor, id: string): Message {
  const message = player.messages.find((one) => one.id === id);
  if (!message) throw new Error('That message is gone. Use a newer one.');
  return message;
}

/** Does for a player what Discord's client would. */
export class Actions {
  private readonly forms = new Map<string, { readonly player: Actor; readonly modal: Modal }>();
  private readonly seen = new LRUCache<string, Modal>({ max: 200 });

  constructor(private readonly room: Room) {}

  /** The stand-in throws wherever Discord's client would show an error of its own, so the page shows these. */
  async perform(player: Actor, action: Action): Promise<Outcome> {
    try {
      if (action.kind === 'suggest') return await pickerFor(action.line, this.entries, player, this.room.players);
      return this.outcomeOf(player, await this.send(player, action));
    } catch (error) {
      return { kind: 'failed', reason: error instanceof Error ? error.message : String(error) };
    }
  }

  private get entries(): Entry[] {
    return entriesOf(this.room.discord.commands());
  }

  private send(player: Actor, action: Exclude<Action, { kind: 'suggest' }>): Promise<Answer> {
    switch (action.kind) {
      case 'command': {
        const line = readLine(action.line, this.entries);
        if (!line) throw new Error('That is not a command. Type / to see them all.');
        return player.command(line.entry.name, valuesOf(line, this.room.players, action.file && uploadOf(action.file)));
      }
      case 'press':
        return player.press(messageFor(player, action.message), action.control);
      case 'select':
        return player.select(messageFor(player, action.message), action.control, action.values);
      case 'submit': {
        const form = this.forms.get(action.form);
        if (form?.player !== player) throw new Error('This form has expired. Close it and open it again.');
        const fields = Object.entries(action.fields).map(([name, sent]) => [name, fieldOf(sent)] as const);
        return player.submit(form.modal, Object.fromEntries(fields));
      }
    }
  }

  private outcomeOf(player: Actor, answer: Answer): Outcome {
    if (answer.kind !== 'modal') {
      const posted = answer.kind === 'message' || (answer.kind === 'deferred' && answer.of === 'reply');
      return { kind: 'answered', posted };
    }
    // A phone shows the first contents that it saw under a form's id.
    const key = `${player.user.id} ${answer.modal.customId}`;
    const modal = { ...(this.seen.get(key) ?? answer.modal), source: answer.modal.source };
    this.seen.set(key, modal);
    const id = randomUUID();
    this.forms.set(id, { player, modal });
    for (const old of [...this.forms.keys()].slice(0, -FORMS_KEPT)) this.forms.delete(old);
    return {
      kind: 'form',
      id,
      modal: { custom_id: modal.customId, title: modal.title, components: [...modal.components] },
    };
  }
}
