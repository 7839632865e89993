import { html, nothing, type TemplateResult } from 'lit-html';
import { keyed } from 'lit-html/directives/keyed.js';
import type { ShownMessage } from '../protocol.js';
import { linked, markdown, type Surroundings } from './markdown.js';

type Embed = ShownMessage['embeds'][number];
type Field = NonNullable<Embed['fields']>[number];

export const addressOf = (file: { readonly name: string }): string => `attachment://${file.name}`;

export function picturesOf({ image, thumbnail, author, footer }: Embed): (string | null | undefined)[] {
  return [image?.url, thumbnail?.url, author?.icon_url, footer?.icon_url];
}

/** Takes no room until it has loaded, so that one that never does leaves no gap. */
export function picture(kind: string, url: string | null | undefined, files: ShownMessage['files']): unknown {
  const source = url?.startsWith('attachment:') ? files.find((file) => addressOf(file) === url)?.url : url;
  if (!source) return nothing;
  const reveal = ({ target }: Event): void => {
    if (target instanceof HTMLElement) target.hidden = false;
  };
  return keyed(source, html`<img class=${kind} src=${source} alt="" hidden @load=${reveal} />`);
}

/** Inline fields share a row: three at most, or two beside a thumbnail. */
function fieldRows(fields: readonly Field[], most: number): Field[][] {
  const rows: Field[][] = [];
  for (const field of fields) {
    const last = rows.at(-1);
    if (field.inline && last?.[0]?.inline && last.length < most) last.push(field);
    else rows.push([field]);
  }
  return rows;
}

export function embedView(embed: Embed, files: ShownMessage['files'], around: Surroundings): TemplateResult {
  const { author, title, url, description, fields, image, thumbnail, footer, color } = embed;
  // Set as a property, since the page's content security policy forbids a style attribute.
  const border = typeof color === 'number' ? `border-color: #${color.toString(16).padStart(6, '0')}` : '';
  const fieldView = ({ name, value }: Field): TemplateResult =>
    html`<div>
      <dt>${markdown(name, around)}</dt>
      <dd>${markdown(value, around)}</dd>
    </div>`;
  return html`<section class="embed" .style=${border}>
    <div class="embed-top">
      <div class="embed-text">
        ${author ? html`<b>${picture('icon', author.icon_url, files)}${linked(author.url, author.name)}</b>` : nothing}
        ${title ? html`<h3>${linked(url, markdown(title, around))}</h3>` : nothing}
        ${description ? markdown(description, around) : nothing}
        ${fieldRows(fields ?? [], thumbnail ? 2 : 3).map((row) => html`<dl>${row.map(fieldView)}</dl>`)}
      </div>
      ${picture('thumbnail', thumbnail?.url, files)}
    </div>
    ${picture('image', image?.url, files)}
    ${footer ? html`<small>${picture('icon', footer.icon_url, files)}${footer.text}</small>` : nothing}
  </section>`;
}
