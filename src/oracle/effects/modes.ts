import type { Ability } from '../../model/ability.js';
import type { Effect, EffectOf } from '../../model/effect.js';
import { isAbility } from '../../model/keyword.js';
import { withoutAsides } from '../own/aside.js';
import {
  flag,
  guess,
  list,
  map,
  oneOf,
  optional,
  rule,
  table,
  wordsUntil,
  type Parser,
} from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { numeral } from '../phrases/atoms.js';
import { inert } from '../phrases/terms.js';
import { branch, emit, insist, LOST, mention, type Deed, type Scope, type Text } from '../scope.js';

const LONGEST_LABEL = 70;

type HowMany = Pick<EffectOf<'modes'>, 'count' | 'least' | 'extra' | 'repeats' | 'takes'> & {
  readonly commander?: boolean;
};

/** Any condition will do for the players, who answer for their own. */
const proviso = wordsUntil(/^[.,•—]$/);

const howMany: Parser<HowMany> = oneOf<HowMany>(
  table<HowMany>({
    'one or both —': { count: 2, least: 1 },
    'one or more —': { count: Infinity, least: 1 },
    'one at random —': { count: 1, takes: 'random' },
    'any number —': { count: Infinity, least: 0 },
  }),
  rule`up to ${numeral} —`((count) => ({ count, least: 0 })),
  rule`${numeral} —`((count) => ({ count })),
  rule`${flag('up to')} ${numeral}. you may choose the same mode more than once.`((fewer, count) => ({
    count,
    ...(fewer && { least: 0 }),
    repeats: true,
  })),
  rule`one. if you control ${proviso}, you may choose both instead.`((what) => ({
    count: 2,
    least: 1,
    extra: true,
    commander: what[1] === 'commander',
  })),
);

const title = list(guess((word) => (/^[\p{L}'!-]+$/u.test(word) ? word : undefined)));

/** A long one is cut after a word. */
export function labelOf({ card }: Scope, text: string): string {
  const whole = text.replaceAll('~', card.name || 'it').replace(/\.$/, '');
  return whole.length <= LONGEST_LABEL
    ? whole
    : `${whole
        .slice(0, LONGEST_LABEL)
        .replace(/[.,]? \S*$/, '')
        .slice(0, LONGEST_LABEL - 1)}…`;
}

/** A choice of one of these, each with its label. */
export function either(...options: readonly (readonly [string, Deed])[]): Deed {
  return (scope) => {
    const modes = options.map(([label, deed]) => ({
      label: labelOf(scope, label),
      effects: branch({ ...scope }, deed),
    }));
    emit(scope, { do: 'modes', count: 1, modes });
  };
}

/** A choice among modes, each of which is a `paragraph`. */
export function modal(paragraph: Parser<Deed>): Parser<Deed> {
  const mode = rule`• ${optional(
    rule`${title} —`(() => true),
    false,
  )} ${map(paragraph, (deed, tokens) => ({ deed, label: withoutAsides(untokenize(tokens)) }))}`((_, each) => each);
  return rule`choose ${howMany} ${list(mode)}`(({ commander, ...how }, modes): Deed => (scope) => {
    // It has no commander, and whatever else could earn it the further mode is not read.
    insist(scope.card.yours || !how.extra || commander);
    // The engine runs chosen modes as one list, where the engine's `it` would carry over.
    if (how.count > 1) mention(scope, LOST);
    const read = modes.map(({ deed, label }) => ({
      label: labelOf(scope, label),
      effects: branch({ ...scope }, deed),
    }));
    emit(scope, {
      do: 'modes',
      ...how,
      count: how.repeats ? how.count : Math.min(how.count, modes.length),
      modes: read,
    });
  });
}

/** The Horde's spell. It pays an entwine of mana as a kicker and an escalate of mana in full, and goes without for any other price. */
export function withModesBought(effects: readonly Effect[], others: Text): Text {
  const price = others
    .filter(isAbility)
    .flatMap((each) => (each.kind === 'alternative' ? [each] : []))
    .find(({ name }) => name === 'entwine' || name === 'escalate');
  const spell = (change: (modes: EffectOf<'modes'>) => Effect): Ability => ({
    kind: 'spell',
    effects: effects.map((effect) => (effect.do === 'modes' ? change(effect) : effect)),
  });
  if (!price) return [{ kind: 'spell', effects }, ...others];
  if (price.mana === undefined) return [spell((each) => ({ ...each, count: each.least ?? each.count })), ...others];
  const rest = others.filter((each) => each !== price);
  if (price.name === 'escalate') return [{ kind: 'spell', effects }, inert('escalate, which it pays in mana'), ...rest];
  const entwined = spell((each) => ({ ...each, least: each.count, count: each.modes.length, extra: 'kicked' }));
  return [entwined, { kind: 'kicker', name: 'entwine', mana: price.mana }, ...rest];
}
