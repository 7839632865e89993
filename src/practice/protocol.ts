import { z } from 'zod';
import { rows } from './discord/limits/components.js';
import { embeds } from './discord/limits/embeds.js';
import { modal } from './discord/limits/modal.js';

/* What the page and its server say to each other. Both ends import this file, so it uses nothing of Node's. */

export const MOST_UPLOAD_BYTES = 10 * 1024 * 1024;

const shownMessage = z.object({
  id: z.string(),
  content: z.string(),
  embeds,
  components: rows,
  files: z.array(z.object({ name: z.string(), url: z.string(), size: z.number(), picture: z.boolean() })),
  ephemeral: z.boolean(),
  loading: z.boolean(),
  editedAt: z.number().optional(),
  createdAt: z.number(),
  used: z.object({ player: z.string(), command: z.string() }).optional(),
});
export type ShownMessage = z.infer<typeof shownMessage>;

/** For the top of the channel: markdown, and buttons that each send a line. The first is the main one. */
const welcome = z.object({ text: z.string(), buttons: z.array(z.object({ label: z.string(), line: z.string() })) });
export type Welcome = z.infer<typeof welcome>;

/** The channel as one player sees it. */
export const sight = z.object({
  bot: z.string(),
  channel: z.string(),
  welcome,
  players: z.array(z.object({ id: z.string(), name: z.string() })),
  messages: z.array(shownMessage),
});
export type Sight = z.infer<typeof sight>;

const upload = z.object({ name: z.string().min(1), contentType: z.string().optional(), base64: z.base64() });
export type SentFile = z.infer<typeof upload>;

const fieldValue = z.union([z.string(), z.array(z.string()), z.array(upload)]);
export type SentField = z.infer<typeof fieldValue>;

export const action = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('suggest'), line: z.string() }),
  z.object({ kind: z.literal('command'), line: z.string(), file: upload.optional() }),
  z.object({ kind: z.literal('press'), message: z.string(), control: z.string() }),
  z.object({ kind: z.literal('select'), message: z.string(), control: z.string(), values: z.array(z.string()) }),
  z.object({ kind: z.literal('submit'), form: z.string(), fields: z.record(z.string(), fieldValue) }),
]);
export type Action = z.infer<typeof action>;

const suggestion = z.object({
  label: z.string(),
  detail: z.string(),
  /** The whole line, once this is taken. */
  line: z.string(),
  /** Taking it asks for a file. */
  file: z.boolean().optional(),
});
export type Suggestion = z.infer<typeof suggestion>;

const picker = z.object({
  kind: z.literal('picker'),
  heading: z.string(),
  suggestions: z.array(suggestion),
  /** The line cannot be sent as it is. */
  unfinished: z.boolean(),
});
export type Picker = z.infer<typeof picker>;

const form = z.object({ kind: z.literal('form'), id: z.string(), modal });
export type Form = z.infer<typeof form>;

export const outcome = z.discriminatedUnion('kind', [
  picker,
  form,
  z.object({ kind: z.literal('answered'), posted: z.boolean() }),
  z.object({ kind: z.literal('failed'), reason: z.string() }),
]);
export type Outcome = z.infer<typeof outcome>;
