import { z } from 'zod';
import { COLORS, RARITIES } from '../model/card.js';
import type { CatalogueCard, Face } from '../store/catalogue/card.js';

/** A field that we can do without counts as absent when its shape changes. */
function spare<T extends z.ZodType>(schema: T): z.ZodCatch<z.ZodOptional<T>> {
  return schema.optional().catch(undefined);
}

const text = spare(z.string());

const faceObject = z.object({
  name: z.string().min(1),
  layout: text,
  mana_cost: text,
  type_line: text,
  oracle_text: text,
  colors: spare(z.array(z.string())),
  power: text,
  toughness: text,
  loyalty: text,
  image_uris: spare(z.object({ normal: text, large: text, png: text })),
});

const cardObject = faceObject.extend({
  id: text,
  set: text,
  set_type: text,
  collector_number: text,
  rarity: spare(z.enum(RARITIES)),
  image_status: text,
  card_faces: spare(z.array(faceObject)),
  all_parts: spare(z.array(z.object({ id: z.string(), name: z.string(), component: text, type_line: text }))),
});

type CardObject = z.infer<typeof cardObject>;

/** Judged by type and not by layout, so that a new layout is kept and a new kind of souvenir is not. */
const PLAYABLE = /^[^—]*\b(artifact|battle|creature|enchantment|instant|land|planeswalker|sorcery|summon)\b/i;
const NOVELTY_SETS = ['funny', 'memorabilia', 'minigame'];

/** Discord refuses a whole message for one bad address. */
function pictureOf(uris: CardObject['image_uris']): string | undefined {
  const address = uris?.normal ?? uris?.large ?? uris?.png ?? '';
  return /^https?:\/\/\S{1,2000}$/.test(address) && URL.canParse(address) ? address : undefined;
}

function faceOf(face: z.infer<typeof faceObject>, whole: CardObject): Face {
  const cost = face.mana_cost ?? '';
  // The faces of a split card or an adventure list no colours. A flip card's back has no cost either.
  const colors = face.colors ?? (face !== whole && cost !== '' ? Array.from(cost) : (whole.colors ?? []));
  return {
    name: face.name,
    cost,
    typeLine: face.type_line ?? '',
    text: face.oracle_text,
    colors: COLORS.filter((color) => colors.includes(color)),
    power: face.power,
    toughness: face.toughness,
    loyalty: face.loyalty,
    picture: whole.image_status === 'missing' ? undefined : pictureOf(face.image_uris ?? whole.image_uris),
  };
}

/**
 * What one of Scryfall's card objects holds that can be played: usually one card, but nothing for an emblem or an art card,
 * and two for a token with another on its back. Undefined when it is no card object at all.
 */
export function readCardObject(json: unknown): CatalogueCard[] | undefined {
  const { data: whole } = cardObject.safeParse(json);
  if (!whole) return undefined;
  const [first = whole, ...others] = whole.card_faces ?? [];
  const front = faceOf(first, whole);
  const backs = others.map((face) => faceOf(face, whole));
  const token = /^Token\b/.test(front.typeLine);
  const shared = {
    token,
    id: whole.id,
    set: whole.set,
    number: whole.collector_number,
    rarity: token ? undefined : whole.rarity,
    novelty: NOVELTY_SETS.includes(whole.set_type ?? '') || undefined,
    related: (whole.all_parts ?? [])
      .filter(({ component }) => (component === 'token') !== token)
      .map(({ id, name, type_line: typeLine = '' }) => ({ id, name, typeLine })),
  };
  const layout = first.layout ?? whole.layout ?? 'normal';
  const alone = (face: Face): CatalogueCard => ({ ...shared, name: face.name, layout, faces: [face] });
  // A reversible card is the same card on both sides, with other art.
  const reversed = whole.layout === 'reversible_card';
  const faces = reversed ? backs.filter(({ name }) => name !== front.name).slice(0, 1) : backs;
  const name = reversed ? [front, ...faces].map((face) => face.name).join(' // ') : whole.name;
  const cards: CatalogueCard[] = token
    ? [front, ...faces].map(alone)
    : [{ ...shared, name, layout, faces: [front, ...faces] }];
  return cards.filter((card) => PLAYABLE.test(card.faces[0].typeLine));
}
