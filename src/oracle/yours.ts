import { abilitiesOf, type Ability } from '../model/ability.js';
import { COLORS, isPermanentCard, type CardDef } from '../model/card.js';
import { isCurse } from '../model/curse.js';
import type { Effect } from '../model/effect.js';
import { isAbility } from '../model/keyword.js';
import { goesOnMattering, mattersAsYours } from '../model/relevance.js';
import { withText } from './abilities/tokens.js';
import { gaps } from './card.js';
import { factsOf } from './facts.js';
import { bondsOf, LOOSE } from './own/bonds.js';
import { yourText } from './own/text.js';
import { withoutReminders } from './parsing/tokenize.js';
import { THIS } from './phrases/terms.js';
import type { PrintedCard, PrintedFace } from './printed.js';
import type { Text } from './scope.js';

/** Layouts whose other face is a spell of its own, and not what the permanent later becomes. */
const EITHER_FACE = ['split', 'adventure', 'modal_dfc', 'prepare'];

function allFaces(printed: PrintedCard): readonly PrintedFace[] {
  const faces = printed.card_faces ?? [];
  const shared = printed.layout === 'adventure' || printed.layout === 'split' ? undefined : printed.colors;
  return faces.length > 0 ? faces.map((face) => ({ ...face, colors: face.colors ?? shared })) : [printed];
}

/** The faces that a player may cast. */
export function facesOf(printed: PrintedCard): readonly PrintedFace[] {
  return allFaces(printed).slice(0, EITHER_FACE.includes(printed.layout ?? '') ? undefined : 1);
}

/** What the engine lacks for it. A size is its player's business unless the card stays on the table. */
function yourGaps(face: PrintedFace, card: CardDef): Text {
  if (card.types.includes('planeswalker')) return [];
  const own = !card.types.includes('battle') && !goesOnMattering(card);
  const world: Text = /^World\b/.test(face.type_line ?? '')
    ? [{ kind: 'restriction', rule: 'world', group: THIS }]
    : [];
  return [...gaps(face, card, card.abilities), ...world].map((gap) =>
    own && isAbility(gap) && gap.kind === 'unread' ? { ...gap, own } : gap,
  );
}

/** An Aura that is bad for what it is on is moved to an opponent's permanent. */
function withMovesAimed(card: CardDef): readonly Ability[] {
  if (!isCurse(card)) return card.abilities;
  const aim = (effect: Effect): Effect =>
    effect.do === 'attach' && 'group' in effect.what ? { ...effect, harm: true } : effect;
  return card.abilities.map((each) => (each.kind === 'activated' ? { ...each, effects: each.effects.map(aim) } : each));
}

function compileFace(face: PrintedFace): CardDef {
  const loyalty = Number.parseInt(face.loyalty ?? '', 10);
  const facts = { ...factsOf(face), ...(Number.isInteger(loyalty) && { loyalty }) };
  const text = face.oracle_text ?? '';
  const loose = withText(facts, yourText(text, facts, LOOSE));
  const bonds = bondsOf(loose, text);
  const card = bonds ? withText(facts, yourText(text, facts, bonds)) : loose;
  return withText(facts, [...card.keywords, ...withMovesAimed(card), ...yourGaps(face, card)]);
}

/** The bot does not turn a card over or unlock a door, so it shows what would then matter. */
function laterFace(face: PrintedFace): Ability[] {
  const text = `${face.name}: ${withoutReminders(face.oracle_text ?? '')}`;
  return mattersAsYours(compileFace(face)) ? [{ kind: 'unread', text, after: 'its other face' }] : [];
}

/** A half's own costs and triggers have no place in a mode. */
function modeOf(half: CardDef, face: PrintedFace): { readonly label: string; readonly effects: readonly Effect[] } {
  const plain = half.abilities.every(
    (each) => each.kind === 'spell' || each.kind === 'inert' || (each.kind === 'unread' && each.own),
  );
  const effects: readonly Effect[] =
    plain && half.keywords.length === 0
      ? abilitiesOf(half, 'spell').flatMap((spell) => spell.effects)
      : [{ do: 'assist', text: face.oracle_text ?? '', own: !mattersAsYours(half) }];
  return { label: half.name, effects };
}

/** A split card by its whole name, whose halves are modes. With fuse, both may be chosen. */
function bothHalves(name: string, faces: readonly PrintedFace[]): CardDef {
  const halves = faces.map((face) => ({ face, card: compileFace(face) }));
  const cards = halves.map(({ card }) => card);
  const fuses = faces.some((face) => /^Fuse\b/m.test(face.oracle_text ?? ''));
  const modes = halves.map(({ card, face }) => modeOf(card, face));
  return {
    name,
    cost: cards.map(({ cost }) => cost).join(''),
    types: [...new Set(cards.flatMap(({ types }) => types))],
    subtypes: [],
    colors: COLORS.filter((color) => cards.some(({ colors }) => colors.includes(color))),
    keywords: [],
    abilities: [{ kind: 'spell', effects: [{ do: 'modes', count: fuses ? modes.length : 1, least: 1, modes }] }],
  };
}

/** The card as a player's: the face with that name, or else its front or, for a split card, a choice of its halves. */
export function compileYours(printed: PrintedCard, faceName?: string): CardDef {
  const faces = allFaces(printed);
  const named = faces.find(({ name }) => name === faceName);
  const face = named ?? faces[0] ?? printed;
  const picture = printed.picture ? { picture: printed.picture } : {};
  const isSplit = printed.layout === 'split' && faces.length > 1;
  if (isSplit && !named && !isPermanentCard(factsOf(face))) {
    const text = faces.map((each) => `${each.name}: ${each.oracle_text ?? ''}`).join('\n');
    return { ...bothHalves(printed.name, faces), printed: { text, ...picture } };
  }
  const card = compileFace(face);
  const turns = isPermanentCard(card) && (isSplit || (face === faces[0] && facesOf(printed).length === 1));
  const later = turns ? faces.filter((each) => each !== face).flatMap(laterFace) : [];
  return { ...card, abilities: [...card.abilities, ...later], printed: { text: face.oracle_text ?? '', ...picture } };
}
