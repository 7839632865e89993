import { Client, Events, GatewayIntentBits, MessageFlags, type Interaction } from 'discord.js';
import { onTestFinished } from 'vitest';
import { openRoom, servePage } from '../../../src/practice/index.js';

const option = (type: number, name: string, more = {}) => ({ type, name, description: `The ${name}`, ...more });

const SHOP = {
  name: 'shop',
  description: 'A shop',
  options: [
    option(1, 'buy', {
      options: [
        option(3, 'item', { required: true, autocomplete: true }),
        option(4, 'count', { min_value: 1 }),
        option(3, 'size', {
          choices: [
            { name: 'Large', value: 'l' },
            { name: 'Small', value: 's' },
          ],
        }),
        option(5, 'wrapped'),
        option(6, 'for'),
      ],
    }),
    option(1, 'look'),
    option(2, 'list', { options: [option(1, 'send', { options: [option(3, 'name'), option(11, 'file')] })] }),
  ],
};

/** Answers a command with the options that reached it, as JSON. */
export async function echo(interaction: Interaction) {
  if (interaction.isAutocomplete()) {
    const items = ['Red apple', 'Red pepper', 'Pear'].filter((name) =>
      name.startsWith(interaction.options.getFocused()),
    );
    return interaction.respond(items.map((name) => ({ name, value: name.toLowerCase() })));
  }
  if (!interaction.isChatInputCommand()) return;
  const [top] = interaction.options.data;
  const given: Record<string, unknown> = {};
  for (const { name, value, user, attachment } of (top!.type === 2 ? top!.options![0]! : top!).options ?? []) {
    given[name] = attachment ? await (await fetch(attachment.url)).text() : (user?.displayName ?? value);
  }
  return interaction.reply({ content: JSON.stringify(given), flags: MessageFlags.Ephemeral });
}

/** The page, with a bot that has nothing to do with the game. */
export async function openShop(answer: (interaction: Interaction) => unknown = echo) {
  const room = await openRoom('Shop');
  const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: room.discord.apiUrl } });
  const page = await servePage(room, {
    port: 0,
    welcome: { text: 'A shop.', buttons: [{ label: '/shop look', line: '/shop look' }] },
  });
  onTestFinished(async () => {
    await page.close();
    await client.destroy();
    await room.discord.close();
  });
  client.on(Events.InteractionCreate, answer);
  await client.login(room.discord.token);
  await client.rest.put(`/applications/${room.discord.applicationId}/commands`, { body: [SHOP] });
  return { room, url: page.url };
}

export async function post(url: string, action: object, player = 0) {
  const response = await fetch(`${url}channel?player=${player}`, { method: 'POST', body: JSON.stringify(action) });
  return response.json();
}
