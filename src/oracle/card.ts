import { abilitiesOf } from '../model/ability.js';
import { isPermanentCard, type CardDef } from '../model/card.js';
import { LOYALTY } from '../model/effect.js';
import { idleReason } from '../model/idle.js';
import { isAbility } from '../model/keyword.js';
import { manaValue } from '../model/mana.js';
import { ALL_HABITS, supportOf, type Habits } from '../model/support.js';
import { piecesOf } from '../model/walk.js';
import { entersWith } from './abilities/mechanics.js';
import { withText } from './abilities/tokens.js';
import { textOf } from './compile.js';
import { factsOf, isDevoid, picksOf, type Facts } from './facts.js';
import { alternative, THIS } from './phrases/terms.js';
import type { PrintedCard, PrintedFace } from './printed.js';
import type { Text } from './scope.js';

/** Layouts of which either face may be cast from the hand. Of any other, the Horde casts the first. */
const EITHER_FACE = ['split', 'modal_dfc'];

/** All of it is left to the table. A spell stops to say so. */
function byHand(text: string, card: Facts): Text {
  const stop: Text = isPermanentCard(card) ? [] : [{ kind: 'spell', effects: [{ do: 'assist', text }] }];
  return [...stop, { kind: 'unread', text }];
}

/** The card with the keywords and abilities of this rules text added to its own. */
export function compileText(text: string, card: CardDef): CardDef {
  return withText(isDevoid(text) ? { ...card, colors: [] } : card, [
    ...card.keywords,
    ...card.abilities,
    ...textOf(text, card),
  ]);
}

/** What the face's size or loyalty calls for, whatever its text says. */
export function gaps(face: PrintedFace, { types, loyalty }: Facts, text: Text): Text {
  const size = text.filter(isAbility).find((entry) => entry.kind === 'size');
  const unsized = (['power', 'toughness'] as const).some(
    (half) => !/^-?\d+$/.test(face[half] ?? '') && size?.[half] === undefined,
  );
  if (types.includes('creature') && unsized)
    return [{ kind: 'unread', text: `Its size is ${face.power ?? '?'}/${face.toughness ?? '?'}.` }];
  if (types.includes('planeswalker') && loyalty !== undefined) return [entersWith(loyalty, LOYALTY)];
  if (types.includes('planeswalker') || types.includes('battle'))
    return [{ kind: 'unread', text: 'Its loyalty or defense, and attacks on it, are kept by the table.' }];
  return types.length === 0 ? [{ kind: 'unread', text: 'It is not a card that can be cast.' }] : [];
}

function facesIn(printed: PrintedCard): PrintedFace[] {
  const shared = printed.layout === 'adventure' || printed.layout === 'split' ? undefined : printed.colors;
  return printed.card_faces?.map((face) => ({ ...face, colors: face.colors ?? shared })) ?? [printed];
}

export function frontOf(printed: PrintedCard): PrintedFace {
  return facesIn(printed)[0] ?? printed;
}

function compileFace(face: PrintedFace, more: Partial<Facts> = {}): CardDef {
  const written = face.oracle_text ?? '';
  const loyalty = /^\d+$/.test(face.loyalty ?? '') ? { loyalty: Number(face.loyalty) } : {};
  const facts = { ...factsOf(face), ...loyalty, ...picksOf(written), ...more };
  // No line of its text states this supertype's rule.
  const text = /^Legendary (Instant|Sorcery)\b/.test(face.type_line ?? '')
    ? byHand(written, facts)
    : textOf(written, facts);
  const world: Text = /^World\b/.test(face.type_line ?? '')
    ? [{ kind: 'restriction', rule: 'world', group: THIS }]
    : [];
  return withText(facts, [...text, ...world, ...gaps(face, facts, text)]);
}

/** Those of a Horde that only casts and attacks. */
const FEWEST_HABITS: Habits = { activates: 'never', blocks: false, gainsLife: true, hasHaste: true };

/** A card is compiled once for all rule sets, so a face that works under each is better than one that works under some. */
function useOf(card: CardDef): number {
  return [FEWEST_HABITS, ALL_HABITS].filter((habits) => idleReason(card, habits) === undefined).length;
}

/** The faces that it could cast, the dearer first, and those that do nothing last. */
function choicesOf(printed: PrintedCard): { readonly face: PrintedFace; readonly card: CardDef }[] {
  return facesIn(printed)
    .filter((face) => !/^Aftermath\b/.test(face.oracle_text ?? ''))
    .map((face) => ({ face, card: compileFace(face) }))
    .sort((a, b) => useOf(b.card) - useOf(a.card) || manaValue(b.card.cost) - manaValue(a.card.cost));
}

/** The face whose text the compiled card has. */
export function faceCast(printed: PrintedCard): PrintedFace {
  return (EITHER_FACE.includes(printed.layout ?? '') ? choicesOf(printed)[0]?.face : undefined) ?? frontOf(printed);
}

function isPlainSpell(card: CardDef): boolean {
  const plain = card.abilities.every(({ kind }) => kind === 'spell' || kind === 'alternative' || kind === 'inert');
  return plain && !isPermanentCard(card) && card.keywords.length === 0 && !card.cost.includes('X');
}

/** Where the dearer spell may have no target, the cheaper one stands behind it. */
function eitherFace(printed: PrintedCard): CardDef {
  const [first = compileFace(frontOf(printed)), second] = choicesOf(printed).map(({ card }) => card);
  const aims = piecesOf(first).subjects.some(({ pick }) => pick === 'target');
  const isUsable = (card: CardDef): boolean =>
    isPlainSpell(card) && supportOf(card, ALL_HABITS) === 'auto' && idleReason(card, ALL_HABITS) === undefined;
  if (!second || !aims || !isUsable(first) || !isUsable(second))
    return { ...first, abilities: [...first.abilities, alternative(`any face but ${first.name}`)] };
  const modes = [first, second].map((half) => ({
    label: half.name,
    effects: abilitiesOf(half, 'spell').flatMap(({ effects }) => effects),
  }));
  return { ...first, abilities: [{ kind: 'spell', effects: [{ do: 'modes', count: 1, takes: 'first', modes }] }] };
}

function frontFace(printed: PrintedCard): CardDef {
  const [front = printed, back] = facesIn(printed);
  const { layout } = printed;
  // A back face has the mana value of its front (CR 712.8e).
  const more = layout === 'transform' ? ({ isBack: true, cost: front.mana_cost ?? '' } as const) : {};
  const card = compileFace(
    front,
    back && (layout === 'transform' || layout === 'prepare')
      ? { other: { layout, face: compileFace(back, more) } }
      : {},
  );
  return layout === 'adventure' ? { ...card, abilities: [...card.abilities, alternative('its other face')] } : card;
}

/** Text that it cannot read becomes an `unread` ability or an `assist` effect, so it has no failure. */
export function compileCard(printed: PrintedCard): CardDef {
  const shown =
    printed.card_faces?.map((each) => `${each.name}: ${each.oracle_text ?? ''}`).join('\n') ??
    printed.oracle_text ??
    '';
  return {
    ...(EITHER_FACE.includes(printed.layout ?? '') ? eitherFace(printed) : frontFace(printed)),
    name: printed.name,
    ...(printed.rarity && { rarity: printed.rarity }),
    printed: { text: shown, ...(printed.picture && { picture: printed.picture }) },
  };
}
