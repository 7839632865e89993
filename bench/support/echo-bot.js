import console from 'node:console';
import process from 'node:process';
import { Client, Events, GatewayIntentBits } from 'discord.js';

// The floor that Horde is measured against: discord.js answering with one embed, and nothing else.
const client = new Client({ intents: [GatewayIntentBits.Guilds], rest: { api: process.env.DISCORD_API_URL } });
client.on(Events.InteractionCreate, (interaction) =>
  interaction.reply({ embeds: [{ title: 'Echo', description: 'Echo' }] }),
);
client.once(Events.ClientReady, async ({ application }) => {
  await application.commands.set([{ name: 'echo', description: 'Echo' }]);
  console.log('Serving');
});
await client.login(process.env.DISCORD_TOKEN);
