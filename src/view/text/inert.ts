import type { Form, Screen } from '../screen.js';

/**
 * Control characters but for line breaks and tabs, the marks that reorder the text around them, and those that only hide
 * in it. Joiners and tags stay, since scripts and emoji are spelled with them.
 */
const UNSEEN =
  /(?:[^\P{Cc}\n\r\t]|[\p{Bidi_Control}\u180e\u2028\u2029\u2060-\u2064\u206a-\u206f\ufeff\ufff9-\ufffb])+/gu;

/** Each run becomes a space, so that its two sides cannot join into a link or a mention. */
export function inert(text: string): string {
  return text.replace(UNSEEN, ' ');
}

/** The same data, with those characters spelled out. */
export function inertJson(value: unknown): string {
  const spelled = (mark: string): string => `\\u${mark.charCodeAt(0).toString(16).padStart(4, '0')}`;
  return JSON.stringify(value).replace(UNSEEN, (run) => run.replace(/./gs, spelled));
}

function inertLabel<Item extends { readonly label: string; readonly description?: string }>(item: Item): Item {
  const { label, description } = item;
  return { ...item, label: inert(label), ...(description && { description: inert(description) }) };
}

/** All that it shows. What its controls send back is left as it is. */
export function inertScreen(screen: Screen): Screen {
  return {
    ...screen,
    boxes: screen.boxes.map((box) => ({
      ...box,
      title: inert(box.title),
      body: inert(box.body),
      ...(box.fields && { fields: box.fields.map(({ name, value }) => ({ name: inert(name), value: inert(value) })) }),
      ...(box.footer && { footer: inert(box.footer) }),
    })),
    rows: screen.rows.map((row) =>
      row.kind === 'buttons'
        ? { ...row, buttons: row.buttons.map(inertLabel) }
        : { ...row, placeholder: inert(row.placeholder), items: row.items.map(inertLabel) },
    ),
    ...(screen.picture && { picture: { ...screen.picture, description: inert(screen.picture.description) } }),
  };
}

export function inertForm(form: Form): Form {
  const fields = form.fields.map((field) => ({
    ...(field.kind === 'select'
      ? { ...field, choices: field.choices.map(inertLabel) }
      : {
          ...field,
          ...(field.placeholder && { placeholder: inert(field.placeholder) }),
          ...(field.value && { value: inert(field.value) }),
        }),
    label: inert(field.label),
    ...(field.hint && { hint: inert(field.hint) }),
  }));
  return { ...form, title: inert(form.title), fields };
}
