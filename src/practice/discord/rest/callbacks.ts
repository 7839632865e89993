import { InteractionResponseType as Callback, InteractionType } from 'discord-api-types/v10';
import { z } from 'zod';
import { accepted, Refused } from '../errors.js';
import { causeOf, originalOf, type Interaction } from '../interactions.js';
import { checkAutocomplete } from '../limits/autocomplete.js';
import { check } from '../limits/checked.js';
import { checkModal, fieldOf } from '../limits/modal.js';
import type { Answer, Message } from '../model.js';
import { messagePayload } from '../payloads.js';
import type { World } from '../world.js';
import { draftOf, type Payload, type Route, type RouteRequest } from './route.js';

const REPLIES = [Callback.ChannelMessageWithSource, Callback.DeferredChannelMessageWithSource] as const;
const UPDATES = [Callback.UpdateMessage, Callback.DeferredMessageUpdate] as const;

const envelope = z.object({
  type: z.literal([...REPLIES, ...UPDATES, Callback.Modal, Callback.ApplicationCommandAutocompleteResult]),
  data: z.unknown().optional(),
});
type CallbackType = z.infer<typeof envelope>['type'];

function callbacksFor({ type, source }: Interaction): readonly CallbackType[] {
  switch (type) {
    case InteractionType.ApplicationCommand:
      return [...REPLIES, Callback.Modal];
    case InteractionType.MessageComponent:
      return [...REPLIES, ...UPDATES, Callback.Modal];
    case InteractionType.ModalSubmit:
      return source ? [...REPLIES, ...UPDATES] : REPLIES;
    case InteractionType.ApplicationCommandAutocomplete:
      return [Callback.ApplicationCommandAutocompleteResult];
    case InteractionType.Ping:
      return [];
  }
}

function pressedMessage({ messages }: World, { source }: Interaction): Message {
  const current = source && messages.find(source.channelId, source.id);
  if (!current) throw new Refused('unknownMessage');
  return current;
}

function deferral({ journal, messages }: World, of: 'reply' | 'update', message: Message): Answer {
  const edited = (): Message | false => {
    const current = messages.find(message.channelId, message.id);
    if (!current) throw new Error('The message was deleted before the deferred edit came.');
    return current !== message && current;
  };
  const finished = (): Promise<Message> => journal.waitFor(edited, { what: `the edit after a deferred ${of}` });
  return { kind: 'deferred', of, message, ephemeral: message.ephemeral, finished };
}

function apply(world: World, interaction: Interaction, type: CallbackType, data: Payload): Answer {
  const { messages } = world;
  const { channel, source } = interaction;
  switch (type) {
    case Callback.ChannelMessageWithSource: {
      const message = messages.post(channel.id, draftOf(data), causeOf(interaction));
      return { kind: 'message', message, ephemeral: message.ephemeral };
    }
    case Callback.DeferredChannelMessageWithSource:
      return deferral(world, 'reply', messages.postPlaceholder(channel.id, draftOf(data).body, causeOf(interaction)));
    case Callback.UpdateMessage:
      return { kind: 'update', message: messages.edit(pressedMessage(world, interaction), draftOf(data)) };
    case Callback.DeferredMessageUpdate:
      return deferral(world, 'update', pressedMessage(world, interaction));
    case Callback.ApplicationCommandAutocompleteResult:
      return { kind: 'choices', choices: accepted(checkAutocomplete(data.body)).choices };
    case Callback.Modal: {
      const { custom_id: customId, title, components } = accepted(checkModal(data.body));
      const fields = components.flatMap((part) => fieldOf(part) ?? []);
      return { kind: 'modal', modal: { customId, title, components, fields, source } };
    }
  }
}

function receipt(world: World, interaction: Interaction, type: CallbackType): object {
  const message = originalOf(interaction);
  return {
    interaction: {
      id: interaction.id,
      type: interaction.type,
      response_message_id: message?.id,
      response_message_loading: message?.loading,
      response_message_ephemeral: message?.ephemeral,
    },
    resource: { type, message: message && messagePayload(world, message) },
  };
}

function handle(
  world: World,
  { params: { id = '', token = '' }, query, body, uploads }: RouteRequest,
): object | undefined {
  const interaction = world.interactions.awaitingAnswer(id, token);
  const { type, data } = accepted(check(envelope, body));
  if (!callbacksFor(interaction).includes(type)) {
    throw new Refused('invalidBody', [
      `type: ${Callback[type]} cannot answer this ${InteractionType[interaction.type]}`,
    ]);
  }
  interaction.outcome = { kind: 'answered', answer: apply(world, interaction, type, { body: data, uploads }) };
  return query.get('with_response') === 'true' ? receipt(world, interaction, type) : undefined;
}

/** The first answer to an interaction. A refused one does not count, so the bot may try another. */
export const callbackRoute: Route = {
  method: 'POST',
  path: /^\/interactions\/(?<id>\d+)\/(?<token>[^/]+)\/callback$/,
  auth: 'path',
  handle,
};
