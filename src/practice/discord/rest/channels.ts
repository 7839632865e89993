import { Refused } from '../errors.js';
import type { Channel, Message } from '../model.js';
import { channelPayload, messagePayload } from '../payloads.js';
import type { World } from '../world.js';
import { draftOf, type Route, type RouteRequest } from './route.js';

const CHANNEL = /^\/channels\/(?<channel>\d+)$/;
const MESSAGES = /^\/channels\/(?<channel>\d+)\/messages$/;
const MESSAGE = /^\/channels\/(?<channel>\d+)\/messages\/(?<message>\d+)$/;

function visibleChannel(world: World, { params }: RouteRequest): Channel {
  const channel = world.channels.get(params.channel ?? '');
  if (!channel) throw new Refused('unknownChannel');
  if (channel.botAccess === 'none') throw new Refused('missingAccess');
  return channel;
}

function writableChannel(world: World, request: RouteRequest): Channel {
  const channel = visibleChannel(world, request);
  if (channel.botAccess === 'view' || (channel.botAccess === 'no-files' && request.uploads.length > 0))
    throw new Refused('missingPermissions');
  if (channel.archived) throw new Refused('threadArchived');
  return channel;
}

/** An ephemeral message is not in the channel: only its interaction's token reaches it. */
function publicMessage(world: World, channel: Channel, { params }: RouteRequest): Message {
  const message = world.messages.find(channel.id, params.message ?? '');
  if (!message || message.ephemeral) throw new Refused('unknownMessage');
  return message;
}

function post(world: World, request: RouteRequest): object {
  return messagePayload(world, world.messages.post(writableChannel(world, request).id, draftOf(request)));
}

function read(world: World, request: RouteRequest): object {
  return messagePayload(world, publicMessage(world, visibleChannel(world, request), request));
}

function edit(world: World, request: RouteRequest): object {
  const message = publicMessage(world, writableChannel(world, request), request);
  return messagePayload(world, world.messages.edit(message, draftOf(request)));
}

function remove(world: World, request: RouteRequest): undefined {
  world.messages.delete(publicMessage(world, visibleChannel(world, request), request));
}

/** What a bot does outside an interaction, where permissions apply. */
export const channelRoutes: readonly Route[] = [
  {
    method: 'GET',
    path: CHANNEL,
    auth: 'bot',
    handle: (world, request) => channelPayload(visibleChannel(world, request)),
  },
  { method: 'POST', path: MESSAGES, auth: 'bot', handle: post },
  { method: 'GET', path: MESSAGE, auth: 'bot', handle: read },
  { method: 'PATCH', path: MESSAGE, auth: 'bot', handle: edit },
  { method: 'DELETE', path: MESSAGE, auth: 'bot', handle: remove },
];
