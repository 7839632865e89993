import { setTimeout as pause } from 'node:timers/promises';
import { Events, type Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { slashCommand, type Horde } from '../../commands/index.js';
import { CardImages, type CardImageOptions } from '../pictures/card-images.js';
import { createClient, inviteLink } from './client.js';
import { dismissal, logIn, register } from './delivery.js';
import { Door } from './door.js';
import { Housekeeping } from './housekeeping.js';
import { Router } from './router.js';

/** An answer that Discord has not taken by then is lost anyway, and its move is saved. */
const FINISH_WITHIN_MS = 8000;

export interface BotOptions {
  /** The games. Whoever opened them closes them, after `stop`. */
  readonly horde: Horde;
  readonly token: string;
  /** Registers `/horde` in this one server, and not globally. */
  readonly guildId?: string;
  readonly apiUrl?: string;
  readonly movesPerSecond: number;
  /** With none, every card is drawn as a frame. */
  readonly images?: CardImageOptions;
  readonly log: Logger;
  readonly now?: () => number;
  /** Times each user's work, in milliseconds. */
  readonly stopwatch?: () => number;
}

export interface Bot {
  readonly name: string;
  readonly inviteLink: string;
  /** Resolves with the reason, if Discord ever sends the bot away for good. */
  readonly dismissed: Promise<string>;
  /** Prunes old games now, as the bot does by itself every hour. */
  sweep(): Promise<void>;
  /** Takes nothing new, answers what is in hand, and logs out. */
  stop(): Promise<void>;
}

/** Logs in and serves `/horde` in this process. Throws a `Refusal` if Discord will not have it. */
export async function startBot(options: BotOptions): Promise<Bot> {
  const { horde, token, guildId, apiUrl, movesPerSecond, images, log, now = Date.now } = options;
  const router = new Router(
    horde,
    new Door(movesPerSecond, now),
    log,
    now,
    images && new CardImages(images),
    options.stopwatch,
  );
  const receive = (interaction: Interaction): void => router.receive(interaction);
  const client = createClient(apiUrl)
    .on(Events.InteractionCreate, receive)
    .on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'))
    .on(Events.ShardError, (error, shard) => log.debug({ err: error, shard }, 'A gateway connection failed'))
    .on(Events.ShardResume, (shard) => log.info({ shard }, 'Resumed the gateway connection'));
  const dismissed = dismissal(client);
  const housekeeping = new Housekeeping(client, horde, log);
  const sweep = (): Promise<void> => housekeeping.sweep();

  async function stop(): Promise<void> {
    client.off(Events.InteractionCreate, receive);
    await housekeeping.stop();
    await Promise.race([router.finish(), pause(FINISH_WITHIN_MS, undefined, { ref: false })]);
    await client.destroy();
  }

  try {
    const ready = await logIn(client, token);
    if (await register(ready, slashCommand(), guildId)) log.info({ guild: guildId }, 'Registered /horde');
    return { name: ready.user.username, inviteLink: inviteLink(ready.application.id), dismissed, sweep, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
