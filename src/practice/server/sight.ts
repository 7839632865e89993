import type { Actor, Attachment, Message } from '../discord/index.js';
import type { ShownMessage, Sight, Welcome } from '../protocol.js';
import type { Room } from './room.js';

const MESSAGES_SHOWN = 50;

/** Kinds that cannot hold a script, and so may be shown from the page's own origin. */
export function isPicture({ contentType }: Attachment): boolean {
  return /^image\/(png|jpeg|gif|webp)$/.test(contentType);
}

function shown(message: Message): ShownMessage {
  const { id, content, embeds, components, attachments, ephemeral, loading, createdAt, editedAt, cause } = message;
  return {
    id,
    content,
    embeds: [...embeds],
    components: [...components],
    files: attachments.map((file) => ({
      name: file.name,
      url: `/files/${file.id}`,
      size: file.data.length,
      picture: isPicture(file),
    })),
    ephemeral,
    loading,
    createdAt,
    editedAt,
    used: cause?.command === undefined ? undefined : { player: cause.user.name, command: cause.command },
  };
}

export function sightOf({ botName, channel, players }: Room, player: Actor, welcome: Welcome): Sight {
  return {
    bot: botName,
    channel: channel.name,
    welcome,
    players: players.map(({ user: { id, name } }) => ({ id, name })),
    messages: player.messages.slice(-MESSAGES_SHOWN).map(shown),
  };
}
