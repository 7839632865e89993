import { Routes } from 'discord.js';
import { describe, expect, test } from 'vitest';
import { hasSharedData } from '../../support/shared-data.js';
import { SHOP, startBot } from './bot.js';

describe.skipIf(!hasSharedData)("Discord's OpenAPI file", () => {
  // The stand-in's own limits do not look at `tts`.
  const body = { content: 'Hello', tts: 'loudly' };

  test('refuses a post that the limits alone let through', async () => {
    const lax = await startBot({ validate: undefined });
    expect((await lax.post(body)).content).toBe('Hello');
    const { post } = await startBot();
    await expect(post(body)).rejects.toThrow('OpenAPI: /tts');
  });

  test('checks answers and edits of @original', async () => {
    const { client, discord, look } = await startBot();
    const { interaction } = await look();
    const answer = client.rest.post(Routes.interactionCallback(interaction.id, interaction.token), {
      body: { type: 4, data: body },
    });
    await expect(answer).rejects.toThrow('OpenAPI: /data/tts');
    await interaction.reply('Hello');
    const edit = client.rest.patch(Routes.webhookMessage(discord.applicationId, interaction.token), {
      body: { content: 5 },
    });
    await expect(edit).rejects.toThrow('OpenAPI: /content');
  });

  test('takes default_member_permissions as a string, as Discord does', async () => {
    const { client, discord } = await startBot();
    await client.application!.commands.set([{ ...SHOP, defaultMemberPermissions: 'ManageMessages' }]);
    expect(discord.commands()).toMatchObject([{ default_member_permissions: '8192' }]);
  });
});
