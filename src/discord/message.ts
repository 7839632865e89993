import {
  ButtonStyle,
  ComponentType,
  type APIButtonComponentWithCustomId,
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  type APIEmbed,
} from 'discord-api-types/v10';
import type { Attachment, Shown, Stamp } from '../../commands/index.js';
import { escapeMarkdown } from '../view/index.js';
import type { Box, Button, Intent, Row } from '../view/screen.js';
import { buttonId, itemValue, selectId } from './codec.js';

export type ActionRow = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface MessageBody {
  readonly content?: string;
  readonly embeds?: APIEmbed[];
  readonly components?: ActionRow[];
  readonly files?: readonly Attachment[];
  /** The ids of the files that an edit leaves on its message. */
  readonly kept?: readonly string[];
}

const BUTTONS_A_ROW = 5;
const LONGEST_CONTENT = 2000;
const KEPT_LETTERS = 450;

const COLORS: Record<Box['tone'], number> = {
  players: 0x3b82f6,
  horde: 0xb91c1c,
  lethal: 0xff2d55,
  question: 0xf59e0b,
  won: 0x22c55e,
  lost: 0x7c3aed,
  plain: 0x6b7280,
};

const STYLES: Record<NonNullable<Button['style']>, APIButtonComponentWithCustomId['style']> = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
};

/** Plain objects, not builders: their checks took an eighth of a move's time, and the view already keeps the limits. */
function embedOf({ title, tone, body, fields = [], footer, image, thumbnail }: Box): APIEmbed {
  return {
    color: COLORS[tone],
    title: title || undefined,
    description: body || undefined,
    fields: [...fields],
    footer: footer ? { text: footer } : undefined,
    image: image ? { url: image } : undefined,
    thumbnail: thumbnail ? { url: thumbnail } : undefined,
  };
}

function rowOf(row: Row, firstSlot: number, stamp: Stamp): ActionRow {
  switch (row.kind) {
    case 'buttons': {
      const buttons = row.buttons.map(
        ({ label, intent, style = 'secondary', disabled = false }, index): APIButtonComponentWithCustomId => ({
          type: ComponentType.Button,
          custom_id: buttonId(stamp, firstSlot + index, intent),
          label,
          style: STYLES[style],
          disabled,
        }),
      );
      return { type: ComponentType.ActionRow, components: buttons };
    }
    case 'menu': {
      const options = row.items.map(({ label, description, intent }, index) => ({
        label,
        description: description || undefined,
        value: itemValue(index, intent),
      }));
      const menu = { custom_id: selectId(stamp, firstSlot), placeholder: row.placeholder, options };
      return { type: ComponentType.ActionRow, components: [{ type: ComponentType.StringSelect, ...menu }] };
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
function contentOf(text: string): string {
  const escaped = escapeMarkdown(text);
  if (escaped.length <= LONGEST_CONTENT) return escaped;
  // The next step comes last, so the cut is in the middle. Escaping at most doubles what is kept.
  const letters = Array.from(text);
  const kept = [...letters.slice(0, KEPT_LETTERS), '…', ...letters.slice(-KEPT_LETTERS)];
  return escapeMarkdown(kept.join(''));
}

export function textBody(text: string, retry?: Intent): MessageBody {
  const row =
    retry && rowOf({ kind: 'buttons', buttons: [{ label: 'Try again', intent: retry }] }, 0, { game: 0, step: 0 });
  return { content: contentOf(text), ...(row && { components: [row] }) };
}
