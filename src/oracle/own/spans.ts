import { asideOf } from './aside.js';
import type { Bonds } from './bonds.js';
import { isOwnBusiness } from './business.js';

/** Tokens `from` up to `to`. */
interface Span {
  readonly from: number;
  readonly to: number;
}

const OPENS = ['.', ',', ':', '•', '—', 'and', 'then'];
const CLOSES = ['.', ',', 'and'];

/** Each try is a whole parse. */
const MOST_TRIES = 8;

/** Words that may govern the clauses beside their own. */
const GOVERNS =
  /\b(may|if|unless|instead|for each|where|until|as long as|at the beginning|at end|whenever|when|only)\b/;
/** Words that hang on how an earlier clause went. */
const LOOKS_BACK = /\b(you do|you don't|you can't|this way|instead|otherwise|that many|that much)\b/;

function wordsOf(tokens: readonly string[]): string {
  return tokens.join(' ').toLowerCase();
}

/** Whether the rest of the text means the same without it. */
function standsApart(tokens: readonly string[], { from, to }: Span): boolean {
  const [before, within, after] = [tokens.slice(0, from), tokens.slice(from, to), tokens.slice(to)];
  const start = before.findLastIndex((each) => ['.', ':', '•'].includes(each)) + 1;
  const head = wordsOf(before.slice(start)).replace(/^((when|whenever|at|if) [^,]*, ?)+/, '');
  const whole = head === '' && after[0] === '.';
  const words = wordsOf(within);
  const delayed = whole && before.at(-1) === '.' && words.startsWith('at the beginning of your next');
  if (within.includes('•') || within.includes(':') || (!delayed && /^(when|whenever|at)\b/.test(words))) return false;
  if (
    /\b(instead|otherwise|triggers only|do this only|where x)\b/.test(words) &&
    !isSelfContained(words, before, after)
  )
    return false;
  if (
    !whole &&
    GOVERNS.test(after[0] === '.' ? words.replace(/\b(may|until end of turn)\b/g, '') : words) &&
    before.at(-1) !== 'then'
  )
    return false;
  // A bare verb may have another player for its subject.
  if (/\b((?<!you )may|they|players|opponents|have)\b/.test(head) && !words.startsWith('you ')) return false;
  if (after[0] !== '.' && /\b(may|if)\b/.test(words)) return false;
  const mode = after.includes('•') ? after.slice(0, after.indexOf('•')) : after;
  return !LOOKS_BACK.test(wordsOf(mode));
}

/** Whether what it replaces or defines is within it. */
function isSelfContained(words: string, before: readonly string[], after: readonly string[]): boolean {
  if (/\b(triggers|do this) only\b/.test(words)) return false;
  if (words.includes('where x') && [...before, ...after].some((each) => /\bX\b/.test(each))) return false;
  const [first = ''] = words.split(' . ');
  return first.startsWith('if ~ would be put') || !/\b(instead|otherwise)\b/.test(first);
}

function ownSpans(tokens: readonly string[], { ties, kept }: Bonds): Span[] {
  const places = [...tokens.keys()];
  const starts = places.filter((at) => !OPENS.includes(tokens[at] ?? '') && OPENS.includes(tokens[at - 1] ?? '.'));
  const ends = places.filter((at) => CLOSES.includes(tokens[at] ?? '') && !OPENS.includes(tokens[at - 1] ?? '.'));
  return starts
    .flatMap((from) => ends.filter((to) => to > from).map((to) => ({ from, to })))
    .filter((span) => standsApart(tokens, span))
    .filter(({ from, to }) => !kept.some((clause) => clause.test(wordsOf(tokens.slice(from, to)))))
    .filter(({ from, to }) =>
      isOwnBusiness(tokens.slice(from, to), { ties, afterOthers: namesOthers(tokens, { from, to }) }),
    );
}

/** Whether the text before a span may have named something that is not the player's. */
function namesOthers(tokens: readonly string[], { from, to }: Span): boolean {
  const recalls = /\b(that|those) (?!cards?|tokens?|many|much)/.test(wordsOf(tokens.slice(from, to)));
  const probe = recalls ? ['exile', 'that', 'creature'] : ['exile', 'it'];
  return !isOwnBusiness([...tokens.slice(0, from), ...probe], { ties: [] });
}

function setAside(tokens: readonly string[], spans: readonly Span[]): string[] {
  return tokens.flatMap((each, at) => {
    const span = spans.find(({ from, to }) => from <= at && at < to);
    return !span ? [each] : span.from === at ? [asideOf(tokens.slice(span.from, span.to))] : [];
  });
}

/** The text with some of its player's own business set aside, in each way worth trying. The least comes first. */
export function withAsides(tokens: readonly string[], bonds: Bonds): string[][] {
  const spans = ownSpans(tokens, bonds).sort((a, b) => a.to - a.from - (b.to - b.from));
  const widest: Span[] = [];
  for (const span of spans.toReversed())
    if (widest.every(({ from, to }) => span.to <= from || to <= span.from)) widest.push(span);
  // What can be read should be, since a draw or a token may set something off.
  const allButOne = widest.length > 2 ? widest.map((kept) => widest.filter((span) => span !== kept)) : [];
  const tries = [
    ...spans.slice(0, MOST_TRIES).map((span) => [span]),
    ...allButOne,
    ...(widest.length > 0 ? [widest] : []),
  ];
  return tries.map((each) => setAside(tokens, each));
}
