import { accepted, Refused } from '../errors.js';
import { checkCommand, checkCommands } from '../limits/command.js';
import { userPayload } from '../payloads.js';
import type { World } from '../world.js';
import type { Route, RouteRequest } from './route.js';

const COMMANDS = /^\/applications\/(?<application>\d+)(\/guilds\/(?<guild>\d+))?\/commands$/;

function scopeOf(world: World, { params: { application, guild } }: RouteRequest): string | undefined {
  if (application !== world.bot.id) throw new Refused('unknownApplication');
  if (guild !== undefined && !world.guilds.has(guild)) throw new Refused('missingAccess');
  return guild;
}

/** What a bot asks as it starts: where the gateway is, who it is, and which commands it has. */
export const applicationRoutes: readonly Route[] = [
  {
    method: 'GET',
    path: /^\/gateway\/bot$/,
    auth: 'bot',
    handle: ({ gatewayUrl, settings: { shards } }) => ({
      url: gatewayUrl,
      shards,
      // With a lower concurrency, discord.js would wait five seconds between one shard's login and the next.
      session_start_limit: {
        total: 1000,
        remaining: 1000,
        reset_after: 86_400_000,
        max_concurrency: Math.max(16, shards),
      },
    }),
  },
  { method: 'GET', path: /^\/users\/@me$/, auth: 'bot', handle: ({ bot }) => userPayload(bot) },
  {
    method: 'GET',
    path: /^(\/oauth2)?\/applications\/@me$/,
    auth: 'bot',
    handle: ({ bot }) => ({ id: bot.id, name: bot.name, description: '', icon: null, flags: 0, bot: userPayload(bot) }),
  },
  {
    method: 'GET',
    path: COMMANDS,
    auth: 'bot',
    handle: (world, request) => world.commands.list(scopeOf(world, request)),
  },
  {
    method: 'POST',
    path: COMMANDS,
    auth: 'bot',
    handle: (world, request) => world.commands.upsert(scopeOf(world, request), accepted(checkCommand(request.body))),
  },
  {
    method: 'PUT',
    path: COMMANDS,
    auth: 'bot',
    handle: (world, request) =>
      world.commands.overwrite(scopeOf(world, request), accepted(checkCommands(request.body))),
  },
];
