import { randomUUID } from 'node:crypto';
import { startStandIn, type Actor, type Channel, type StandIn } from '../discord/index.js';

// A bot files what it keeps under these ids, so they are the same at every start and must never change.
const GUILD_ID = '100000000000000001';
const CHANNEL_ID = '100000000000000002';
const PLAYERS = [
  { name: 'Ann', id: '100000000000000011' },
  { name: 'Bob', id: '100000000000000012' },
  { name: 'Cat', id: '100000000000000013' },
  { name: 'Dev', id: '100000000000000014' },
];

/** One channel of a stand-in Discord, and the people in it. */
export interface Room {
  readonly discord: StandIn;
  readonly botName: string;
  readonly channel: Channel;
  readonly players: readonly Actor[];
}

export async function openRoom(botName: string): Promise<Room> {
  const discord = await startStandIn({ botName, token: randomUUID() });
  const guild = discord.addGuild({ id: GUILD_ID, name: 'Practice' });
  const channel = discord.addChannel({ id: CHANNEL_ID, guild, name: 'practice' });
  const players = PLAYERS.map(({ name, id }, seat) =>
    discord.addUser(name, { id, manageMessages: seat === 0 }).in(channel),
  );
  return { discord, botName, channel, players };
}
