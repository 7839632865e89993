import { LRUCache } from 'lru-cache';
import { Refusal } from '../../src/model/refusal.js';
import type { Form } from '../../src/view/index.js';
import type { Reply, Stamp } from './reply.js';

/** The name of no form: it opens the one that was refused, whose command is its argument, as it was typed. */
export const AGAIN = 'again';

/** So long after a refusal, the form's own button opens it as it was typed too, though the game has moved on. */
const FRESH_MS = 60_000;

interface Draft {
  readonly form: Form;
  readonly stamp: Stamp;
  readonly typed?: { readonly at: number; readonly values: Readonly<Record<string, string>> };
}

/** Two forms of one purpose may differ in what they offer. */
function purposeOf({ title, submit, fields }: Form): string {
  return JSON.stringify([title, submit, fields.map((field) => field.kind === 'text' && field.value)]);
}

function filled({ form, typed }: Draft): Form {
  return typed
    ? { ...form, fields: form.fields.map((field) => ({ ...field, value: typed.values[field.name] })) }
    : form;
}

/** The form that each user last opened for each command in each channel, and what they sent in it. A restart forgets them. */
export class Drafts {
  private readonly drafts = new LRUCache<string, Draft>({ max: 1000, ttl: 30 * 60_000, ttlAutopurge: true });

  /** Remembers a form that is about to open, and fills it in if it is the one that was just refused. */
  opening(who: string, reply: Reply, now: number): Reply {
    if (reply.kind === 'slow' && reply.soon)
      return { ...reply, finish: async () => this.opening(who, await reply.finish(), now) };
    if (reply.kind !== 'form') return reply;
    const { form, stamp } = reply;
    const key = `${who} ${form.submit.command}`;
    const last = this.drafts.get(key);
    const same = last !== undefined && purposeOf(last.form) === purposeOf(form);
    const recent =
      last?.typed &&
      (Math.abs(now - last.typed.at) < FRESH_MS ||
        (stamp.game > 0 && last.stamp.game === stamp.game && last.stamp.step === stamp.step));
    const draft = { form, stamp, typed: same && recent ? last.typed : undefined };
    this.drafts.set(key, draft);
    return { ...reply, form: filled(draft) };
  }

  again(who: string, command = ''): Reply {
    const draft = this.drafts.get(`${who} ${command}`);
    if (!draft?.typed) throw new Refusal('That form is no longer kept. Open it again from the newest panel.');
    return { kind: 'form', form: filled(draft), stamp: draft.stamp };
  }

  /** Keeps what was typed until it is `accepted`. Returns the form, if it is known. */
  sent(who: string, command: string, values: Readonly<Record<string, string>>, at: number): Form | undefined {
    const key = `${who} ${command}`;
    const draft = this.drafts.get(key);
    if (draft) this.drafts.set(key, { ...draft, typed: { at, values } });
    return draft?.form;
  }

  forget(user: string): void {
    for (const key of [...this.drafts.keys()]) if (key.includes(` ${user} `)) this.drafts.delete(key);
  }

  accepted(who: string, form: Form | undefined): void {
    const key = `${who} ${form?.submit.command ?? ''}`;
    const draft = this.drafts.get(key);
    if (draft && draft.form === form) this.drafts.set(key, { ...draft, typed: undefined });
  }
}
