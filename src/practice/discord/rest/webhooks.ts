import { Refused } from '../errors.js';
import { causeOf, originalOf, type Interaction } from '../interactions.js';
import type { Message } from '../model.js';
import { messagePayload } from '../payloads.js';
import type { World } from '../world.js';
import { draftOf, type Route, type RouteRequest } from './route.js';

const WEBHOOK = /^\/webhooks\/(?<application>\d+)\/(?<token>[^/]+)$/;
const MESSAGE = /^\/webhooks\/(?<application>\d+)\/(?<token>[^/]+)\/messages\/(?<message>@original|\d+)$/;

function interactionOf(world: World, { params: { application, token = '' } }: RouteRequest): Interaction {
  if (application !== world.bot.id) throw new Refused('unknownWebhook');
  return world.interactions.answered(token);
}

function currentOriginal({ messages }: World, interaction: Interaction): Message | undefined {
  const original = originalOf(interaction);
  return original && messages.find(original.channelId, original.id);
}

/** A token reaches its interaction's first answer and follow-ups, and no other message. */
function messageOf(world: World, request: RouteRequest): Message {
  const interaction = interactionOf(world, request);
  const { message: id = '' } = request.params;
  const original = currentOriginal(world, interaction);
  if (original && (id === '@original' || id === original.id)) return original;
  const followUp = world.messages.find(interaction.channel.id, id);
  if (followUp?.cause?.id !== interaction.id) throw new Refused('unknownMessage');
  return followUp;
}

function followUp(world: World, request: RouteRequest): Message {
  const interaction = interactionOf(world, request);
  const original = currentOriginal(world, interaction);
  // The first follow-up to a deferred reply fills its placeholder, and is as public as that was whatever it asks for.
  if (original?.loading) return world.messages.edit(original, draftOf(request));
  return world.messages.post(interaction.channel.id, draftOf(request), causeOf(interaction));
}

function remove(world: World, request: RouteRequest): undefined {
  world.messages.delete(messageOf(world, request));
}

/** What an interaction's token allows after the first answer. */
export const webhookRoutes: readonly Route[] = [
  {
    method: 'POST',
    path: WEBHOOK,
    auth: 'path',
    handle: (world, request) => messagePayload(world, followUp(world, request)),
  },
  {
    method: 'GET',
    path: MESSAGE,
    auth: 'path',
    handle: (world, request) => messagePayload(world, messageOf(world, request)),
  },
  {
    method: 'PATCH',
    path: MESSAGE,
    auth: 'path',
    handle: (world, request) => messagePayload(world, world.messages.edit(messageOf(world, request), draftOf(request))),
  },
  {
    method: 'DELETE',
    path: MESSAGE,
    auth: 'path',
    handle: remove,
  },
];
