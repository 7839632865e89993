import { z } from 'zod';
import { rule, text, visibleText } from './checked.js';

const TOTAL_CHARACTERS = 6000;

const link = z.url({ protocol: /^https?$/ }).max(2048);
const picture = z.url({ protocol: /^(https?|attachment)$/ }).max(2048);

const embed = z.object({
  title: text(0, 256).nullish(),
  description: text(0, 4096).nullish(),
  url: link.nullish(),
  color: z.int().min(0).max(0xffffff).nullish(),
  timestamp: z.iso.datetime({ offset: true }).nullish(),
  author: z.object({ name: text(0, 256), url: link.nullish(), icon_url: picture.nullish() }).nullish(),
  footer: z.object({ text: text(0, 2048), icon_url: picture.nullish() }).nullish(),
  image: z.object({ url: picture }).nullish(),
  thumbnail: z.object({ url: picture }).nullish(),
  fields: z
    .array(z.object({ name: visibleText(256), value: visibleText(1024), inline: z.boolean().nullish() }))
    .max(25)
    .nullish(),
});

export type Embed = z.infer<typeof embed>;

function characters({ title, description, author, footer, fields }: Embed): number {
  const inFields = (fields ?? []).flatMap(({ name, value }) => [name, value]);
  return [title, description, author?.name, footer?.text, ...inFields].join('').length;
}

export const embeds = z
  .array(embed.refine((one) => characters(one) > 0 || one.image || one.thumbnail, 'shows nothing'))
  .max(10)
  .superRefine(
    rule((all) => {
      const total = all.reduce((sum, one) => sum + characters(one), 0);
      return [total > TOTAL_CHARACTERS && `have ${total} characters in all, over the limit of ${TOTAL_CHARACTERS}`];
    }),
  );
