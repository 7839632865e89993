import { randomUUID } from 'node:crypto';
import type { Clock } from './clock.js';
import { Refused } from './errors.js';
import type { Answer, Cause, Channel, Message } from './model.js';
import type { Snowflakes } from './snowflakes.js';

const ANSWER_WITHIN_MS = 3000;
const TOKEN_LIFE_MS = 15 * 60 * 1000;

export interface Opening extends Omit<Cause, 'id'> {
  readonly channel: Channel;
  /** The message that was pressed, or whose press opened the modal. */
  readonly source: Message | undefined;
}

export interface Interaction extends Opening {
  readonly id: string;
  readonly token: string;
  readonly createdAt: number;
  outcome: { kind: 'waiting' } | { kind: 'missed' } | { kind: 'answered'; answer: Answer };
}

export function causeOf({ id, type, user, command }: Interaction): Cause {
  return { id, type, user, command };
}

/** The message that `@original` names, as it was when the bot answered. After a form, that is the one that was pressed. */
export function originalOf({ outcome, source }: Interaction): Message | undefined {
  if (outcome.kind !== 'answered') return undefined;
  return 'message' in outcome.answer ? outcome.answer.message : source;
}

/** The interactions whose tokens still work, and their two deadlines. */
export class Interactions {
  private readonly byToken = new Map<string, Interaction>();

  constructor(
    private readonly ids: Snowflakes,
    private readonly clock: Clock,
  ) {}

  open(opening: Opening): Interaction {
    this.forgetExpired();
    const interaction: Interaction = {
      ...opening,
      id: this.ids.next(),
      token: randomUUID(),
      createdAt: this.clock.now(),
      outcome: { kind: 'waiting' },
    };
    this.byToken.set(interaction.token, interaction);
    return interaction;
  }

  live(): Interaction[] {
    this.forgetExpired();
    return [...this.byToken.values()];
  }

  /** The interaction that a callback may still answer. */
  awaitingAnswer(id: string, token: string): Interaction {
    const interaction = this.byToken.get(token);
    if (interaction?.id !== id) throw new Refused('unknownInteraction');
    if (interaction.outcome.kind === 'answered') throw new Refused('alreadyAnswered');
    if (this.clock.now() - interaction.createdAt > ANSWER_WITHIN_MS) interaction.outcome = { kind: 'missed' };
    if (interaction.outcome.kind === 'missed') throw new Refused('unknownInteraction', ['the answer came too late']);
    return interaction;
  }

  /** The interaction that a follow-up or an edit belongs to. Its webhook exists only once it has been answered. */
  answered(token: string): Interaction {
    this.forgetExpired();
    const interaction = this.byToken.get(token);
    if (!interaction) throw new Refused('expiredToken');
    if (interaction.outcome.kind !== 'answered') throw new Refused('unknownWebhook', ['no first answer was given']);
    return interaction;
  }

  private forgetExpired(): void {
    for (const { token, createdAt } of this.byToken.values()) {
      if (this.clock.now() - createdAt <= TOKEN_LIFE_MS) return;
      this.byToken.delete(token);
    }
  }
}
