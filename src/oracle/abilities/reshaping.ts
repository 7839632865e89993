import type { Alteration } from '../../model/alteration.js';
import type { CardType, Color } from '../../model/card.js';
import { label, type Keyword } from '../../model/keyword.js';
import { BASIC_LAND_TYPES, isCreatureType } from '../../model/subtypes.js';
import { flag, list, map, oneOf, optional, rule, series, table, token, type Parser } from '../parsing/combinators.js';
import { cardType, color, plainKeyword, subtype } from '../phrases/atoms.js';

/* What makes a permanent another thing: its types, colours, abilities and base size. */

type Size = NonNullable<Alteration['base']>;

export const size: Parser<Size> = token((word) => {
  const [, power, toughness] = /^(\d{1,3})\/(\d{1,3})$/.exec(word) ?? [];
  return power === undefined ? undefined : { power: Number(power), toughness: Number(toughness) };
});

const baseSize = rule`base power and toughness ${size}`((base) => base);
const colors = oneOf<readonly Color[]>(series(color, 'and'), table({ colorless: [] }));
const keywords = series(plainKeyword, 'and|or');

const landwalk = token((word) =>
  BASIC_LAND_TYPES.some((land) => word === `${land.toLowerCase()}walk`) ? label(word) : undefined,
);

function typed(subtypes: readonly string[], types: readonly CardType[], besides: boolean): Alteration | undefined {
  if (besides)
    return { ...(types.length > 0 && { addTypes: types }), ...(subtypes.length > 0 && { addSubtypes: subtypes }) };
  // A new subtype replaces only those of its own kind, which the layers cannot tell apart.
  if (types.length === 0 && !subtypes.every(isCreatureType)) return undefined;
  // An "artifact creature" keeps its other types (CR 205.1b), and a basic land type takes its abilities (CR 305.7).
  const keeps = types.includes('artifact') && types.includes('creature');
  return {
    ...(types.length > 0 && (keeps ? { addTypes: types } : { types })),
    ...(subtypes.length > 0 && { subtypes }),
    ...(subtypes.some((each) => BASIC_LAND_TYPES.includes(each)) && { blank: true }),
  };
}

export const kind: Parser<Alteration> =
  rule`[a|an] ${optional(size, undefined)} ${optional(colors, undefined)} ${optional(list(subtype), [])} ${optional(list(cardType), [])} ${optional(
    rule`with ${baseSize}`((base) => base),
    undefined,
  )} ${optional(
    rule`with|and ${series(plainKeyword, 'and')}`((all) => all),
    undefined,
  )} ${flag('in addition to its|their other [creature] types')}`(
    (early, tints, subtypes, types, late, grant, besides) => {
      const base = early ?? late;
      const named = subtypes.length + types.length > 0;
      const shape = typed(subtypes, types, besides);
      if (
        !shape ||
        (!named && (!tints || besides || grant || base)) ||
        (types.some((type) => type === 'creature') && !base)
      )
        return undefined;
      return { ...shape, ...(tints && { colors: tints }), ...(base && { base }), ...(grant && { grant }) };
    },
  );

/** With no `types` left, it has only those that the same sentence gives it. */
const loss = table<Alteration>({ abilities: { blank: true }, 'card types': { types: [] }, 'creature types': {} });

/** The parts of one sentence, as one effect. */
export function merged(shapes: readonly Alteration[]): Alteration {
  const { types, addTypes, ...rest } = shapes.reduce<Alteration>((all, shape) => ({ ...all, ...shape }), {});
  const grant = shapes.flatMap((shape) => shape.grant ?? []);
  const kinds = types
    ? { types: shapes.flatMap((shape) => [...(shape.types ?? []), ...(shape.addTypes ?? [])]) }
    : addTypes && { addTypes };
  return { ...rest, ...kinds, ...(grant.length > 0 && { grant }) };
}

/** One clause, after its subject. */
export const reshaping: Parser<Alteration> = oneOf<Alteration>(
  table<Alteration>({ 'loses? all abilities': { blank: true } }),
  rule`loses? all other ${series(loss, 'and')}`(merged),
  rule`loses? ${keywords} and can't have or gain ${keywords}`((lose, barred) =>
    lose.join() === barred.join() ? { lose, barred: true } : undefined,
  ),
  rule`loses? ${series(oneOf<Keyword>(plainKeyword, landwalk), 'and')}`((lose) => ({ lose })),
  map(
    rule`has|have ${baseSize}`((base) => base),
    (base) => ({ base }),
  ),
  rule`is|are|becomes? ${kind}`((shape) => shape),
);
