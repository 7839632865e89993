import { setTimeout as pause } from 'node:timers/promises';
import { Events, type Interaction } from 'discord.js';
import type { Logger } from 'pino';
import { slashCommand, type Horde } from '../../commands/index.js';
import { CardImages, type CardImageOptions } from '../pictures/card-images.js';
import { Arrivals } from './arrivals.js';
import { createClient, inviteLink } from './client.js';
import { followClockJumps } from './clock-jumps.js';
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
  /** The host's clock, which may be wrong. */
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
  const command = slashCommand();
  const client = createClient(apiUrl);
  followClockJumps(client);
  const arrivals: Arrivals = new Arrivals(client, now, log, (interaction) => router.receive(interaction));
  const door = new Door(movesPerSecond, now);
  const router = new Router(
    horde,
    door,
    log,
    () => arrivals.now(),
    images && new CardImages(images),
    options.stopwatch,
  );
  function receive(interaction: Interaction): void {
    // The application's other commands are another program's to answer.
    if (!('commandName' in interaction) || interaction.commandName === command.name) arrivals.receive(interaction);
  }
  client
    .on(Events.InteractionCreate, receive)
    .on(Events.Error, (error) => log.error({ err: error }, 'The Discord client failed'))
    .on(Events.ShardError, (error, shard) => log.debug({ err: error, shard }, 'A gateway connection failed'))
    .on(Events.ShardResume, (shard) => log.info({ shard }, 'Resumed the gateway connection'));
  const dismissed = dismissal(client);
  const housekeeping = new Housekeeping(client, horde, log);
  const sweep = (): Promise<void> => housekeeping.sweep();

  async function stop(): Promise<void> {
    client.off(Events.InteractionCreate, receive);
    await Promise.all([housekeeping.stop(), arrivals.finish()]);
    await Promise.race([router.finish(), pause(FINISH_WITHIN_MS, undefined, { ref: false })]);
    await client.destroy();
  }

  try {
    const ready = await logIn(client, token);
    if (await register(ready, command, guildId)) log.info({ guild: guildId }, 'Registered /horde');
    return { name: ready.user.username, inviteLink: inviteLink(ready.application.id), dismissed, sweep, stop };
  } catch (error) {
    await stop();
    throw error;
  }
}
