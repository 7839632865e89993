import { isPermanentCard } from '../model/card.js';
import type { UnrunLine } from '../model/stop.js';
import { faceCast } from './card.js';
import { textOf } from './compile.js';
import { factsOf, picksOf } from './facts.js';
import { linesOf } from './lines.js';
import type { PrintedCard } from './printed.js';
import { stopIn, unrunText } from './stops.js';

/** A card's front, sorted into the lines that are run and those that are not. */
export interface Sorted {
  readonly all: readonly string[];
  readonly kept: readonly string[];
  readonly unrun: readonly UnrunLine[];
}

/** Wording that holds a card back, which dropping would make stronger. It errs towards finding one. */
const DRAWBACKS: readonly RegExp[] = [
  /\b(sacrifice|exile|destroy|tap|return|shuffle|put) (~|it\b)/,
  /(~|it) (can't (attack|block(?! and))|doesn't untap|enters tapped|phases|loses|gets -|isn't a creature|can (attack|block) only)/,
  /\byou (lose|can't|skip|discard|sacrifice|get [^.]*poison)|(^|[,.:] )(sacrifice|discard|skip|pay) /,
  /damage to (you|itself|each creature you)|you control (get -|can't (attack|block)|don't untap|enter tapped|lose)/,
  /\b(opponents?|player|controller) (may|gains?|draws?|creates?|puts?|returns?|untaps?)\b/,
  /\b(unless|additional cost|cast ~ only|spend only|more to cast|-1\/-1 counters? on (~|it)|stun counters? on (~|it))\b/,
  /^(enchant|champion|cumulative upkeep|echo|phasing|tribute|epic|fading|vanishing)\b/,
];

function isDrawback(tokens: readonly string[]): boolean {
  const line = tokens.join(' ').toLowerCase();
  const isOptional = /^[^.]* : /.test(line) && !/may activate/.test(line);
  return !isOptional && DRAWBACKS.some((wording) => wording.test(line));
}

export function sortedLines(printed: PrintedCard): Sorted {
  const face = faceCast(printed);
  const facts = { ...factsOf(face), ...picksOf(face.oracle_text ?? ''), ...(face.loyalty && { loyalty: 1 }) };
  const lines = linesOf(face.oracle_text ?? '', facts);
  const unrunOf = (texts: readonly string[]): string[] => unrunText(textOf(texts.join('\n'), facts));
  const all = lines.map(({ text }) => text);
  const left = unrunOf(all);
  const kept: string[] = [];
  // A spell's lines are read as one, so each is tried after those that were kept.
  for (const text of all)
    if (
      isPermanentCard(facts)
        ? !left.includes(text) && unrunOf([text]).length === 0
        : unrunOf([...kept, text]).length === 0
    )
      kept.push(text);
  const unrun = lines
    .filter(({ text }) => !kept.includes(text))
    .map(({ text, tokens }) => ({ text, stop: stopIn(text, facts), drawback: isDrawback(tokens) }));
  return { all, kept, unrun };
}
