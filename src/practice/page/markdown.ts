import { parse } from 'discord-markdown-parser';
import { html } from 'lit-html';
import { z } from 'zod';
import type { Sight } from '../protocol.js';

/* The parser gives a tree and never HTML, and lit-html puts each value in as a text node. */

const node = z.object({
  type: z.string(),
  get content(): z.ZodOptional<z.ZodUnion<readonly [z.ZodString, z.ZodArray<typeof node>]>> {
    return z.union([z.string(), z.array(node)]).optional();
  },
  id: z.string().optional(),
  name: z.string().optional(),
  fullName: z.string().optional(),
  target: z.string().optional(),
  timestamp: z.string().optional(),
});
type Node = z.infer<typeof node>;

export interface Surroundings {
  readonly players: Sight['players'];
}

export function linked(url: string | null | undefined, inner: unknown): unknown {
  return url && /^https?:\/\//i.test(url) ? html`<a href=${url} target="_blank" rel="noreferrer">${inner}</a>` : inner;
}

const mention = (text: string): unknown => html`<span class="mention">${text}</span>`;

function shown({ type, content = '', id, name, fullName, target, timestamp }: Node, around: Surroundings): unknown {
  const inner = typeof content === 'string' ? content : content.map((child) => shown(child, around));
  const { players } = around;
  switch (type) {
    case 'br':
    case 'newline':
      return '\n';
    case 'strong':
      return html`<strong>${inner}</strong>`;
    case 'em':
      return html`<em>${inner}</em>`;
    case 'underline':
      return html`<u>${inner}</u>`;
    case 'strikethrough':
      return html`<s>${inner}</s>`;
    case 'inlineCode':
      return html`<code>${inner}</code>`;
    case 'codeBlock':
      return html`<code class="block">${inner}</code>`;
    case 'blockQuote':
    case 'heading':
    case 'subtext':
      return html`<span class=${type}>${inner}</span>`;
    case 'spoiler':
      return html`<span class="spoiler" tabindex="0">${inner}</span>`;
    case 'link':
    case 'url':
    case 'autolink':
      return linked(target, inner);
    case 'user':
      return mention(`@${players.find((player) => player.id === id)?.name ?? 'unknown-user'}`);
    case 'everyone':
    case 'here':
    case 'role':
      return mention(`@${type}`);
    case 'channel':
      return mention('#channel');
    case 'slashCommand':
      return mention(`/${fullName ?? ''}`);
    case 'timestamp':
      return new Date(Number(timestamp) * 1000).toLocaleString();
    case 'emoji':
      return `:${name ?? ''}:`;
    default:
      return name ?? inner;
  }
}

export function markdown(text: string, around: Surroundings): unknown {
  // The parser has no lists.
  const bulleted = text.replace(/^( *)[-*] /gm, '$1• ');
  const nodes = z.array(node).parse(parse(bulleted, 'extended'));
  return html`<span class="markdown">${nodes.map((one) => shown(one, around))}</span>`;
}
