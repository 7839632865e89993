import { ActionRowBuilder, ButtonBuilder, EmbedBuilder, StringSelectMenuBuilder } from '@discordjs/builders';
import {
  ButtonStyle,
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
} from 'discord-api-types/v10';
import type { Attachment, Reply, Stamp } from '../../commands/index.js';
import { escapeMarkdown } from '../view/index.js';
import type { Box, Button, Row, Screen } from '../view/screen.js';
import { buttonId, itemValue, selectId } from './codec.js';

type ActionRow = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface MessageBody {
  readonly content?: string;
  readonly embeds?: APIEmbed[];
  readonly components?: ActionRow[];
  readonly files?: readonly Attachment[];
}

type Shown = Extract<Reply, { screen: Screen }>;

const BUTTONS_A_ROW = 5;
const LONGEST_CONTENT = 2000;
const KEPT_LETTERS = 450;

const COLORS: Record<Box['tone'], number> = {
  players: 0x3b82f6,
  horde: 0xb91c1c,
  question: 0xf59e0b,
  won: 0x22c55e,
  lost: 0x1f2937,
  plain: 0x6b7280,
};

const STYLES: Record<NonNullable<Button['style']>, ButtonStyle> = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
};

function embedOf({ title, tone, body, fields = [], footer }: Box): APIEmbed {
  return new EmbedBuilder()
    .setColor(COLORS[tone])
    .setTitle(title || null)
    .setDescription(body || null)
    .addFields(...fields)
    .setFooter(footer ? { text: footer } : null)
    .toJSON();
}

function rowOf(row: Row, firstSlot: number, stamp: Stamp): ActionRow {
  switch (row.kind) {
    case 'buttons': {
      const buttons = row.buttons.map(({ label, intent, style = 'secondary', disabled = false }, index) =>
        new ButtonBuilder()
          .setCustomId(buttonId(stamp, firstSlot + index, intent))
          .setLabel(label)
          .setStyle(STYLES[style])
          .setDisabled(disabled),
      );
      return new ActionRowBuilder<ButtonBuilder>().addComponents(buttons).toJSON();
    }
    case 'menu': {
      const options = row.items.map(({ label, description, intent }, index) => ({
        label,
        description: description || undefined,
        value: itemValue(index, intent),
      }));
      const menu = new StringSelectMenuBuilder()
        .setCustomId(selectId(stamp, firstSlot))
        .setPlaceholder(row.placeholder)
        .addOptions(options);
      return new ActionRowBuilder<StringSelectMenuBuilder>().addComponents(menu).toJSON();
    }
  }
}

export function messageBody({ screen, stamp, files }: Shown): MessageBody {
  return {
    embeds: screen.boxes.map(embedOf),
    components: screen.rows.map((row, index) => rowOf(row, index * BUTTONS_A_ROW, stamp)),
    files,
  };
}

/** An error often quotes what was typed, which may be long or look like markdown. */
export function textBody(text: string): MessageBody {
  const escaped = escapeMarkdown(text);
  if (escaped.length <= LONGEST_CONTENT) return { content: escaped };
  // The next step comes last, so the cut is in the middle. Escaping at most doubles what is kept.
  const letters = Array.from(text);
  const kept = [...letters.slice(0, KEPT_LETTERS), '…', ...letters.slice(-KEPT_LETTERS)];
  return { content: escapeMarkdown(kept.join('')) };
}
