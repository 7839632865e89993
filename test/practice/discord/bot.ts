import {
  Client,
  GatewayIntentBits,
  Routes,
  type ChatInputCommandInteraction,
  type ClientOptions,
  type Interaction,
} from 'discord.js';
import { once } from 'node:events';
import { onTestFinished } from 'vitest';
import {
  manualClock,
  startStandIn,
  type Answer,
  type StandIn,
  type StandInOptions,
} from '../../../src/practice/discord/index.js';
import { openApiValidator } from '../../support/openapi.js';

export const SHOP = {
  name: 'shop',
  description: 'A command with every kind of option',
  options: [
    { type: 1, name: 'look', description: 'No options' },
    {
      type: 2,
      name: 'basket',
      description: 'A group',
      options: [
        {
          type: 1,
          name: 'add',
          description: 'A subcommand in a group',
          options: [
            { type: 3, name: 'item', description: 'Text', required: true, autocomplete: true, max_length: 20 },
            { type: 4, name: 'count', description: 'A whole number', min_value: 1, max_value: 9 },
            { type: 3, name: 'size', description: 'A choice', choices: [{ name: 'Large', value: 'large' }] },
            { type: 5, name: 'gift', description: 'A flag' },
            { type: 6, name: 'for', description: 'A user' },
            { type: 11, name: 'note', description: 'A file' },
          ],
        },
      ],
    },
  ],
};

export const row = (...components: object[]) => ({ type: 1, components });
export const button = (id: string, more: object = {}) => ({ type: 2, style: 1, custom_id: id, label: 'Go', ...more });
export const select = (id: string, values: string[], more: object = {}) => ({
  type: 3,
  custom_id: id,
  options: values.map((value) => ({ label: value.toUpperCase(), value })),
  ...more,
});
export const labelled = (label: string, component: object) => ({ type: 18, label, component });
export const textInput = (id: string, more: object = {}) => ({ type: 4, style: 1, custom_id: id, ...more });

/** The clock stands still, so that a slow machine never makes an answer late. */
export async function openStandIn(options: StandInOptions = {}) {
  const clock = manualClock();
  const discord = await startStandIn({ clock, timeoutMs: 30_000, validate: openApiValidator(), ...options });
  onTestFinished(() => discord.close());
  return { discord, clock };
}

/** Vitest undoes things in reverse, so the client is gone before its stand-in closes. */
export function clientFor(discord: StandIn, options: Partial<ClientOptions> = {}): Client {
  const rest = { api: discord.apiUrl, cdn: discord.cdnUrl };
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest, ...options });
  onTestFinished(() => client.destroy());
  return client;
}

export async function logIn(discord: StandIn, options: Partial<ClientOptions> = {}): Promise<Client> {
  const client = clientFor(discord, options);
  await Promise.all([once(client, 'clientReady'), client.login(discord.token)]);
  return client;
}

/** Does something as a user, and hands the test both ends: the bot's interaction and the user's pending answer. */
export async function receive<T extends Interaction>(client: Client, act: () => Promise<Answer>) {
  const arrived = new Promise<T>((resolve) => client.once('interactionCreate', (one) => resolve(one as T)));
  const answer = act();
  const interaction = await Promise.race([arrived, answer.then(() => arrived)]);
  return { interaction, answer };
}

/** A real client, logged in with `/shop` registered. Each test plays the bot's part itself. */
export async function startBot(options: StandInOptions = {}, clientOptions: Partial<ClientOptions> = {}) {
  const { discord, clock } = await openStandIn(options);
  const client = await logIn(discord, clientOptions);
  await client.rest.put(Routes.applicationCommands(discord.applicationId), { body: [SHOP] });
  const ann = discord.addUser('Ann').in(discord.channel);
  return {
    discord,
    clock,
    client,
    ann,
    look: (actor = ann) => receive<ChatInputCommandInteraction>(client, () => actor.command('shop look')),
    /** Posts outside any interaction, and returns the message as users see it. */
    post: async (body: object, channel = discord.channel) => {
      await client.rest.post(Routes.channelMessages(channel.id), { body });
      return channel.messages.at(-1)!;
    },
  };
}
