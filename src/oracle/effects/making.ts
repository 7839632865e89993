import { COLORS, type CardDef, type Color } from '../../model/card.js';
import type { CreateEffect } from '../../model/effect.js';
import type { Who } from '../../model/selector.js';
import { gifts } from '../abilities/keywords.js';
import { CLUE, PREDEFINED, withText } from '../abilities/tokens.js';
import { flag, list, map, oneOf, optional, rule, series, table, token, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { measured, perEach, quantity, scaled, type Quantity } from '../phrases/amounts.js';
import { cardType, color, properName, subtype } from '../phrases/atoms.js';
import { noun, pickedGroup } from '../phrases/nouns.js';
import { act, isOwn, thing } from '../phrases/subjects.js';
import { CREATURE, ours } from '../phrases/terms.js';
import {
  doing,
  emit,
  forHorde,
  forPlayers,
  insist,
  LOST,
  mention,
  refuse,
  type Deed,
  type Meaning,
  type Scope,
  type Text,
} from '../scope.js';
import { exceptions } from './exceptions.js';
import { either } from './modes.js';
import { inPlay } from './objects.js';

interface Size {
  readonly power: number;
  readonly toughness: number;
}

const size = token((word) => {
  const [, power, toughness] = /^(\d{1,3})\/(\d{1,3})$/.exec(word) ?? [];
  return power === undefined ? undefined : { power: Number(power), toughness: Number(toughness) };
});

const colors: Parser<readonly Color[]> = oneOf<readonly Color[]>(series(color, 'and'), table({ colorless: [] }));

const naming = optional(
  oneOf<string>(
    rule`named ${properName}`((name) => name),
    rule`named ~'s ${properName}`((name) => `~'s ${name}`),
  ),
  undefined,
);
const NO_TEXT: Meaning<Text> = () => [];

const creatureToken: Parser<Meaning<CardDef>> =
  rule`${oneOf<Partial<Size>>(size, table({ 'x/x': {} }))} ${colors} ${optional(list(subtype), [])} ${list(cardType)} tokens? ${naming} ${optional(
    rule`with ${gifts}`((text) => text),
    NO_TEXT,
  )} ${naming}`((printed, letters, subtypes, types, early, text, late) => {
    if (!types.includes('creature')) return undefined;
    const name = early ?? late ?? (subtypes.join(' ') || 'Creature');
    const facts = {
      name,
      cost: '',
      types: types.toSorted(),
      subtypes,
      colors: COLORS.filter((each) => letters.includes(each)),
      ...printed,
      token: true,
    };
    return (scope) => withText({ ...facts, name: name.replace('~', scope.card.name.split(',')[0] ?? '') }, text(scope));
  });

const anyToken: Parser<Meaning<CardDef>> = oneOf(
  creatureToken,
  rule`${token((_, name) => PREDEFINED.find((card) => card.name === name))} tokens?`((card) => () => card),
);

const ATTACKING = flag(
  "(that's|that are) tapped and attacking [that player|that opponent|that player or a planeswalker they control|defending player]",
);

const described =
  rule`${flag('tapped')} ${flag('and attacking')} ${anyToken} ${ATTACKING} ${flag("(that's|that are) attacking")}`(
    (tapped, early, card, late, untapped) => ({
      card,
      how: { ...((tapped || late) && { tapped: true }), ...((early || late || untapped) && { attacking: true }) },
    }),
  );

const rider = optional(
  rule`. (it has|they have|the token has|those tokens have) ${gifts}`((text) => text),
  NO_TEXT,
);

/** Some tokens, and what has a player create them. */
type Batch = (scope: Scope, under?: Who, along?: boolean) => void;

/** "Boo, a legendary 1/1 red Hamster creature token". */
const legend = rule`${list(properName, ',')}, a ${flag('tapped')} legendary ${creatureToken}`((parts, tapped, card) => {
  const named: Meaning<CardDef> = forHorde((scope) => ({ ...card(scope), name: parts.join(', '), legendary: true }));
  return [() => 1, { card: named, how: tapped ? { tapped } : {} }] as const;
});

const batch: Parser<Batch> =
  rule`${oneOf<readonly [Quantity, { card: Meaning<CardDef>; how: Pick<CreateEffect, 'tapped' | 'attacking'> }]>(measured(described), legend)} ${rider}`(
    ([count, { card, how }], more): Batch =>
      (scope, under, along) => {
        const made = card(scope);
        const x = made.power === undefined && made.types.includes('creature') ? (scope.x ?? refuse)(scope) : undefined;
        emit(scope, {
          do: 'create',
          token: withText(made, [...made.keywords, ...made.abilities, ...more(scope)]),
          count: count(scope),
          ...(x !== undefined && { power: x, toughness: x }),
          ...(under !== undefined && under !== 'you' && { under }),
          ...how,
          ...(along && { along }),
        });
      },
  );

export const tokens: Parser<Batch> = map(series(batch, 'and'), (batches): Batch => (scope, under = 'you') => {
  for (const [at, each] of batches.entries()) each(scope, under, at > 0 && !scope.card.yours);
  // The engine's `it` would be the last batch alone.
  if (batches.length > 1 || under !== 'you') mention(scope, LOST);
});

const labelledTokens = map(tokens, (make, said): [string, Deed] => [
  `Create ${untokenize(said)}`,
  (scope) => make(scope),
]);

function amass(name: string, count: Quantity): Deed {
  return (scope) => emit(scope, { do: 'amass', subtype: name, count: count(scope) });
}

export const makingDeed: Parser<Deed> = oneOf<Deed>(
  rule`[you] create ${tokens}`((make) => (scope) => make(scope)),
  rule`[you] create ${quantity} ${flag('tapped')} ${flag('and attacking')} (token that's a copy|tokens that are copies) of ${thing} ${ATTACKING} ${exceptions}`(
    (count, early, charging, subject, late, except) => (scope) => {
      const [tapped, attacking] = [early || late, charging || late];
      insist(!scope.card.yours || (!attacking && !except));
      const amount = count(scope);
      scope.reads = true;
      const of = subject(scope);
      scope.reads = false;
      // The Horde copies its own, since it cannot see the players' cards. A player may name one of the Horde's.
      insist(
        isOwn(scope, of) ||
          (scope.card.yours && !('group' in of && of.group.zone)) ||
          (of.pick === 'target' && of.group.side === 'all' && !of.group.zone),
      );
      emit(scope, {
        do: 'copy',
        of,
        count: amount,
        ...(tapped && { tapped }),
        ...(attacking && { attacking }),
        ...(except && { except: except(scope) }),
      });
    },
  ),
  rule`for each ${noun}, create a token that's a copy of (it|that permanent|that creature)`((phrase) => (scope) => {
    const group = pickedGroup(phrase, scope);
    insist(group.side === 'you');
    emit(scope, { do: 'copy', of: { pick: 'each', group }, count: 1 });
  }),
  rule`create ${labelledTokens} or ${labelledTokens}`((one, two) => either(one, two)),
  rule`for each of those creatures, create a token that's a copy of that creature`(() =>
    forPlayers((scope) => {
      insist(scope.effects.at(-1)?.do === 'choose');
      emit(scope, { do: 'copy', of: { pick: 'it' }, count: 1 });
    }),
  ),
  rule`[you] amass ${subtype} ${quantity}`(amass),
  rule`investigate ${optional(table({ twice: 2, 'three times': 3 }), 1)} ${perEach}`(
    (count, each) => (scope) => emit(scope, { do: 'create', token: CLUE, count: scaled(() => count, each)(scope) }),
  ),
  rule`turn ${thing} face down. it's a ${size} ${optional(list(subtype), [])} ${list(cardType)}`(
    (subject, base, subtypes, types) => (scope) =>
      act(scope, {
        do: 'modify',
        what: inPlay(scope, subject),
        blank: true,
        base,
        types,
        subtypes,
        colors: [],
        until: 'forever',
      }),
  ),
  table({
    populate: doing({ do: 'copy', of: { pick: 'one', group: ours(CREATURE, { is: 'token' }) }, count: 1 }),
    'the ring tempts you': doing({ do: 'tempt' }),
  }),
);
