import { isPermanentCard, type CardDef } from '../model/card.js';
import { isAbility } from '../model/keyword.js';
import { withText } from './abilities/tokens.js';
import { textOf } from './compile.js';
import { factsOf, isDevoid, type Facts } from './facts.js';
import { alternative } from './phrases/terms.js';
import type { PrintedCard, PrintedFace } from './printed.js';
import type { Text } from './scope.js';

/** Layouts whose first face is a whole card. The Horde casts that one. */
const FRONT_FIRST = new Set([
  'transform',
  'modal_dfc',
  'adventure',
  'flip',
  'prepare',
  'reversible_card',
  'double_faced_token',
  'meld',
]);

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

/** What the engine lacks for this face, whatever its text says. */
export function gaps(face: PrintedFace, { types }: Facts, text: Text): Text {
  const size = text.filter(isAbility).find((entry) => entry.kind === 'size');
  const unsized = (['power', 'toughness'] as const).some(
    (half) => !/^-?\d+$/.test(face[half] ?? '') && size?.[half] === undefined,
  );
  if (types.includes('creature') && unsized)
    return [{ kind: 'unread', text: `Its size is ${face.power ?? '?'}/${face.toughness ?? '?'}.` }];
  if (types.includes('planeswalker') || types.includes('battle'))
    return [{ kind: 'unread', text: 'Its loyalty or defense, and attacks on it, are kept by the table.' }];
  return types.length === 0 ? [{ kind: 'unread', text: 'It is not a card that can be cast.' }] : [];
}

export function frontOf(printed: PrintedCard): PrintedFace {
  const [front] = printed.card_faces ?? [];
  if (!front) return printed;
  return { ...front, colors: front.colors ?? (printed.layout === 'adventure' ? undefined : printed.colors) };
}

/** Text that it cannot read becomes an `unread` ability or an `assist` effect, so it has no failure. */
export function compileCard(printed: PrintedCard): CardDef {
  const faces = printed.card_faces ?? [];
  const [front] = faces;
  const face = frontOf(printed);
  const facts = factsOf(face);
  const shown = front
    ? faces.map((each) => `${each.name}: ${each.oracle_text ?? ''}`).join('\n')
    : (printed.oracle_text ?? '');
  const oneFace = faces.length < 2 || FRONT_FIRST.has(printed.layout ?? '');
  // These supertypes carry rules that no line of the text states.
  const ruled = /^(Legendary (Instant|Sorcery)|World)\b/.test(face.type_line ?? '');
  const text = oneFace && !ruled ? textOf(face.oracle_text ?? '', facts) : byHand(shown, facts);
  const choice =
    printed.layout === 'adventure' || printed.layout === 'modal_dfc' ? [alternative('its other face')] : [];
  return {
    ...withText(facts, [...text, ...choice, ...gaps(face, facts, text)]),
    name: printed.name,
    printed: { text: shown, ...(printed.picture && { picture: printed.picture }) },
  };
}
