import type { CounteredTo } from '../../model/effect.js';
import type { Amount } from '../../model/selector.js';
import { oneOf, optional, rule, table, token, type Parser } from '../parsing/combinators.js';
import { perEach, scaled, type Quantity } from '../phrases/amounts.js';
import { filterOf, noun } from '../phrases/nouns.js';
import { ANYTHING } from '../phrases/terms.js';
import { emit, insist, mention, refuse, type Deed, type Scope } from '../scope.js';

const generic: Parser<Quantity> = token((word): Quantity | undefined => {
  if (word === '{x}') return (scope) => (scope.x ?? refuse)(scope);
  return /^\{\d+\}$/.test(word) ? () => Number(word.slice(1, -1)) : undefined;
});

const price = optional(
  rule`unless its controller pays ${generic} ${perEach}`((base, each) => scaled(base, each)),
  undefined,
);

const destination = optional(
  rule`. if that spell is countered this way, ${table<CounteredTo>({
    'exile it instead of putting it': 'exile',
    "put it into its owner's hand instead of": 'hand',
    "put (it|that card) on top of its owner's library instead of": 'top',
    "put (it|that card) on the bottom of its owner's library instead of": 'bottom',
  })} into (its owner's|that player's) graveyard`((to) => to),
  undefined,
);

function countered(scope: Scope): void {
  mention(scope, { is: 'theirs', role: 'spell', gone: true });
  scope.player = 'that-player';
}

/** The bot keeps no stack of abilities, so countering one is left to the table. */
const BY_HAND = 'Counter the ability: undo back to it, and skip what it does.';

export const counterDeed: Parser<Deed> = oneOf<Deed>(
  rule`counter target ${noun} ${price} ${destination}`((phrase, toll, to) => (scope) => {
    const unless: Amount | undefined = toll?.(scope);
    const filter = filterOf(phrase, scope, 'spell');
    emit(scope, { do: 'counter-spell', filter, ...(unless !== undefined && { unless }), ...(to && { to }) });
    countered(scope);
  }),
  rule`counter target (spell, activated ability, or triggered ability|spell or ability)`(() => (scope) => {
    insist(scope.effects.length === 0);
    const modes = [
      { label: 'Counter a spell', effects: [{ do: 'counter-spell', filter: ANYTHING }] },
      { label: 'Counter an ability', effects: [{ do: 'assist', text: BY_HAND }] },
    ] as const;
    emit(scope, { do: 'modes', count: 1, modes });
  }),
  rule`counter (it|that spell)`(() => (scope) => {
    insist('role' in scope.that && scope.that.role === 'spell' && scope.effects.length === 0);
    emit(scope, { do: 'counter' });
  }),
);
