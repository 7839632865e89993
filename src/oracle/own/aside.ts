import { token, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { emit, LOST, mention, type Deed } from '../scope.js';

/** One token for a run of words that are a player's own business. The tokenizer never makes such a one. */
export function asideOf(tokens: readonly string[]): string {
  return `[${untokenize(tokens)}]`;
}

/** A mode's label, as printed. */
export function withoutAsides(label: string): string {
  return label.replace(/[[\]]/g, '');
}

/** Nothing that follows can refer to what it did, since the bot does not know. */
export const aside: Parser<Deed> = token((_, written): Deed | undefined => {
  if (written.length < 3 || !written.startsWith('[')) return undefined;
  return (scope) => {
    const text = written.slice(1, -1).replaceAll('~', scope.card.name || 'it');
    emit(scope, { do: 'assist', text, own: true });
    mention(scope, LOST);
    delete scope.much;
  };
});
