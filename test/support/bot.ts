import { join } from 'node:path';
import { expect, onTestFinished } from 'vitest';
import { openHorde, type Horde, type HordeOptions, type Reply } from '../../commands/index.js';
import { startBot, type BotOptions } from '../../src/discord/index.js';
import { createLog } from '../../src/discord/log.js';
import {
  manualClock,
  messageOf,
  modalOf,
  startStandIn,
  type Actor,
  type Answer,
  type Channel,
  type Matcher,
  type Message,
  type OptionValues,
  type StandInOptions,
} from '../../src/practice/discord/index.js';
import { temporaryFolder } from './channel.js';
import { codedStart } from './coded-deck.js';
import { openApiValidator } from './openapi.js';

export { temporaryFolder };

/** Everything that a message says. */
export function textOf({ content, embeds }: Message) {
  const boxes = embeds.flatMap(({ title, description, fields, footer }) => [
    title,
    description,
    ...(fields ?? []).map(({ name, value }) => `${name}: ${value}`),
    footer?.text,
  ]);
  return [content, ...boxes].filter(Boolean).join('\n');
}

/** The first number after this name in the line of totals. */
export function numberIn(message: Message, name: string) {
  const totals = message.embeds.at(-1)?.description?.split('\n').at(-1) ?? '';
  const [, number] = new RegExp(`(?:^| · )${name} (-?\\d+)`).exec(totals) ?? [];
  if (number === undefined) throw new Error(`There is no total ${name} in:\n${textOf(message)}`);
  return Number(number);
}

/** Drawing a wave starts a process, which few tests are about. */
function withoutWaves(horde: Horde): Horde {
  const plain = (reply: Reply): Reply =>
    'screen' in reply && reply.screen.picture?.name.startsWith('wave')
      ? { ...reply, screen: { ...reply.screen, picture: undefined } }
      : reply;
  return {
    ...horde,
    run: (...input) => plain(horde.run(...input)),
    press: (...input) => plain(horde.press(...input)),
    submit: (...input) => plain(horde.submit(...input)),
  };
}

export const labelsOf = (message: Message) =>
  message.buttons.filter(({ disabled }) => !disabled).map(({ label }) => label ?? '');

export const offers = (message: Message, label: RegExp) => labelsOf(message).some((one) => label.test(one));

/** The message of an answer that everyone sees. */
export async function publicly(action: Answer | Promise<Answer>) {
  const message = await messageOf(action);
  if (message.ephemeral) throw new Error(`Expected a public answer, but got privately: ${textOf(message)}`);
  return message;
}

/** The text of an answer that only its user sees. */
export async function privately(action: Answer | Promise<Answer>) {
  const message = await messageOf(action);
  if (!message.ephemeral) throw new Error(`Expected a private answer, but everyone got: ${textOf(message)}`);
  return textOf(message);
}

/** One user in one channel. `run`, `tap` and `pick` expect to be accepted; `actor` expects nothing. */
export class Player {
  constructor(readonly actor: Actor) {}

  /** The channel's newest public message. */
  get panel() {
    return this.actor.channel.messages.at(-1)!;
  }

  type(command: string, options: OptionValues = {}) {
    return this.actor.command(`horde ${command}`, options);
  }

  run(command: string, options: OptionValues = {}) {
    return publicly(this.type(command, options));
  }

  press(button: Matcher, message = this.panel) {
    return this.actor.press(message, button);
  }

  tap(button: Matcher, message = this.panel) {
    return publicly(this.press(button, message));
  }

  /** Finds the select by its option, turning its pages if need be. */
  async choose(option: RegExp, message = this.panel): Promise<Answer> {
    const offering = (wanted: RegExp) =>
      message.selects.find(({ options }) => options.some(({ label }) => wanted.test(label)));
    const select = offering(option);
    if (!select && offering(/^Next page/)) return this.choose(option, await this.pick(/^Next page/, message));
    if (!select) throw new Error(`No select offers ${option}.`);
    return this.actor.select(message, select.custom_id, option);
  }

  pick(option: RegExp, message = this.panel): Promise<Message> {
    return publicly(this.choose(option, message));
  }

  /** Puts cards on the Horde's library by hand, top first. */
  async stack(...cards: string[]) {
    for (const card of cards.toReversed()) await this.run('fix', { do: 'add', card, value: 'library' });
  }

  /** Puts cards on the Horde's battlefield by hand. */
  add(card: string, count = 1) {
    return this.run('fix', { do: 'add', card, count });
  }

  open(button: Matcher, message = this.panel) {
    return modalOf(this.press(button, message));
  }
}

interface Setup {
  readonly standIn?: StandInOptions;
  readonly movesPerSecond?: number;
  /** More of the games' options, such as a deck. */
  readonly games?: Partial<HordeOptions>;
  /** Stands between the router and the games, to make one fail. */
  readonly wrap?: (horde: Horde) => Horde;
  /** Waves get their pictures too. */
  readonly waves?: boolean;
  readonly images?: BotOptions['images'];
  /** How far the host's clock is ahead of Discord's, in milliseconds. */
  readonly skew?: () => number;
}

/**
 * The whole bot on a real database, logged in to the stand-in, whose clock stands still. The test fails at its end if
 * the stand-in refused a request or the bot logged an error, unless the test has taken them out of those lists.
 */
export async function openBot({
  standIn,
  games,
  waves,
  images,
  movesPerSecond = Infinity,
  skew = () => 0,
  wrap = (same) => same,
}: Setup = {}) {
  const databasePath = join(temporaryFolder(), 'horde.db');
  const clock = manualClock();
  const now = () => clock.now() + skew();
  const discord = await startStandIn({ clock, timeoutMs: 30_000, validate: openApiValidator(), ...standIn });
  const { token, apiUrl } = discord;
  const errors: { msg: string; reference?: string; err?: { message: string } }[] = [];
  const log = createLog('warn', token, { write: (line) => void errors.push(JSON.parse(line)) });
  let refusalsTaken = 0;
  let worked = 0;
  let stop = async () => {};

  async function start() {
    const horde = openHorde({ databasePath, now, ...games });
    stop = async () => horde.close();
    const bot = await startBot({
      horde: wrap(waves ? horde : withoutWaves(horde)),
      images,
      token,
      apiUrl,
      movesPerSecond,
      log,
      now,
      stopwatch: () => worked,
    });
    stop = () => bot.stop().then(() => horde.close());
    return bot;
  }

  onTestFinished(async () => {
    await stop();
    await discord.close();
    expect(errors).toEqual([]);
    expect(discord.refusals.slice(refusalsTaken)).toEqual([]);
  });

  const player = (name: string, channel: Channel = discord.channel, rights?: { manageMessages: boolean }) =>
    new Player(discord.addUser(name, rights).in(channel));
  return {
    bot: await start(),
    discord,
    clock,
    databasePath,
    player,
    ann: player('Ann'),
    bob: player('Bob'),
    /** Moves the stopwatch that times the bot's work, which otherwise stands still. */
    spend: (ms: number) => void (worked += ms),
    takeErrors: () => errors.splice(0),
    takeRefusals: () => discord.refusals.slice(refusalsTaken, (refusalsTaken = discord.refusals.length)),
    /** `meanwhile` runs while the bot is down. */
    restart: (meanwhile = () => {}) => stop().then(meanwhile).then(start),
  };
}

/** A classic game for two at 40 life, in which Ann's first End turn brings the Horde. Its library is 75 cards. */
export async function openGame(options: OptionValues = {}, setup?: Setup) {
  const bot = await openBot(setup);
  const { rules } = options;
  await bot.ann.run('start', {
    players: 2,
    setup_turns: 1,
    seed: 1,
    ...(typeof rules === 'string' && !setup?.games?.deck && codedStart(rules)),
    ...options,
  });
  return bot;
}
