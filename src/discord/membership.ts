import {
  GatewayDispatchEvents,
  type Client,
  type GatewayGuildCreateDispatchData,
  type GatewayGuildDeleteDispatchData,
  type GatewayReadyDispatchData,
} from 'discord.js';

/**
 * Gives a test of whether the bot is in a server. One in an outage counts. discord.js's own cache will not do: when a
 * shard logs in afresh, it keeps the servers that removed the bot meanwhile.
 */
export function followMembership({ ws }: Client): (guild: string) => boolean {
  const shardOf = new Map<string, number>();
  ws.on(GatewayDispatchEvents.Ready, ({ guilds }: GatewayReadyDispatchData, shard: number) => {
    for (const [guild, its] of shardOf) if (its === shard) shardOf.delete(guild);
    for (const { id } of guilds) shardOf.set(id, shard);
  });
  ws.on(GatewayDispatchEvents.GuildCreate, ({ id }: GatewayGuildCreateDispatchData, shard: number) => {
    shardOf.set(id, shard);
  });
  ws.on(GatewayDispatchEvents.GuildDelete, ({ id, unavailable }: GatewayGuildDeleteDispatchData) => {
    if (!unavailable) shardOf.delete(id);
  });
  return (guild) => shardOf.has(guild);
}
