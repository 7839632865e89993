import type { Ability } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import type { EffectOf } from '../../model/effect.js';
import { emblemOf } from '../../model/emblem.js';
import { isAbility } from '../../model/keyword.js';
import { hasTest, piecesOf } from '../../model/walk.js';
import type { Facts } from '../facts.js';
import { map, oneOf, rule, table, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { quotation } from '../phrases/atoms.js';
import { emit, forPlayers, insist, refuse, type Deed, type Scope } from '../scope.js';
import { NEW_TARGETS } from './copying.js';

/* A rule that a spell or ability leaves behind, which is read as a permanent's would be, and kept as an emblem. */

const HOLDER: Facts = { name: '', cost: '', types: ['enchantment'], subtypes: [], colors: [] };

function abilitiesIn({ quote }: Scope, text: string): Ability[] {
  const abilities = quote(text, HOLDER).map((entry) => (isAbility(entry) ? entry : refuse()));
  const { effects, filters } = piecesOf({ abilities });
  insist(abilities.length > 0 && !effects.some((effect) => effect.do === 'assist'));
  insist(!filters.some((filter) => hasTest(filter, ({ is }) => is === 'attached')));
  return abilities;
}

export function leave(scope: Scope, abilities: readonly Ability[], until: EffectOf<'emblem'>['until']): void {
  const card: CardDef = { ...HOLDER, name: scope.card.name || 'An effect', types: [], keywords: [], abilities };
  emit(scope, { do: 'emblem', card, until });
}

/** A boost is not among them, since one that a spell gives falls only on what is there as it resolves (CR 611.2c). */
const RULES: readonly Ability['kind'][] = ['replacement', 'restriction', 'tax', 'triggered'];

function ruling(tokens: readonly string[], until: 'turn' | 'next-turn', once = false): Deed | undefined {
  const comma = tokens.indexOf(',');
  const opening = comma < 0 ? tokens : tokens.slice(0, comma);
  if (tokens.some((word) => /^(~|x$|\{x)/i.test(word)) || opening.some((word) => /^(target|it|next)$/i.test(word)))
    return undefined;
  return (scope) => {
    const abilities = abilitiesIn(scope, `${untokenize(tokens).replace(/^./, (letter) => letter.toUpperCase())}.`);
    insist(abilities.every(({ kind }) => RULES.includes(kind)));
    insist(
      !scope.card.yours || !abilities.some((each) => each.kind === 'restriction' && each.rule === 'unpreventable'),
    );
    // A fog that the Horde cast before combat would stop only its own attack.
    insist(
      scope.card.yours ??
        !abilities.some(
          (each) =>
            each.kind === 'replacement' && each.would === 'damage' && each.times === 0 && !each.side && !each.group,
        ),
    );
    const first = (ability: Ability): Ability =>
      ability.kind === 'triggered' ? { ...ability, oncePerTurn: true } : refuse();
    leave(scope, once ? abilities.map(first) : abilities, until);
  };
}

/** The words up to the end of the sentence. */
const wholeSentence: Parser<readonly string[]> = ({ tokens }, at) => {
  const end = tokens.indexOf('.', at);
  return end > at ? [[tokens.slice(at, end), end]] : [];
};

/** Without its "this turn", where that is about the whole rule: after its event if it has one, or else at the end. */
function withoutThisTurn(tokens: readonly string[]): readonly string[] | undefined {
  const at = tokens.findIndex((word, index) => word === 'this' && tokens[index + 1] === 'turn');
  if (at < 0) return undefined;
  const hasEvent = /^(if|whenever)$/i.test(tokens[0] ?? '');
  const fits = hasEvent
    ? tokens.indexOf(',') === at + 2
    : at + 2 === tokens.length || (/^prevent$/i.test(tokens[0] ?? '') && /^(by|to)$/.test(tokens[at + 2] ?? ''));
  return fits ? tokens.toSpliced(at, 2) : undefined;
}

export function emblem(text: string): Deed {
  return (scope) => {
    const abilities = abilitiesIn(scope, text.replaceAll(/this emblem/gi, 'this enchantment'));
    insist(abilities.every(({ kind }) => kind === 'continuous' || RULES.includes(kind)));
    leave(scope, abilities, 'forever');
  };
}

const UNTARGETABLE: Ability = { kind: 'restriction', rule: 'untargetable', side: 'you' };

export const lastingDeed: Parser<Deed> = oneOf<Deed>(
  rule`you get an emblem with ${quotation}`(emblem),
  rule`until your next turn, your life total can't change and you gain protection from everything`(() =>
    forPlayers((scope) => leave(scope, [...emblemOf({ kind: 'life-locked' }).abilities, UNTARGETABLE], 'next-turn')),
  ),
  rule`you gain protection from everything until your next turn`(() =>
    forPlayers((scope) =>
      leave(scope, [{ kind: 'replacement', would: 'damage', side: 'you', times: 0 }, UNTARGETABLE], 'next-turn'),
    ),
  ),
  rule`${table({ 'its controller': true, 'target player|opponent': false })} can't cast spells this turn`((named) =>
    forPlayers((scope) => {
      insist(!named || ('role' in scope.that && scope.that.is === 'theirs'));
      leave(scope, emblemOf({ kind: 'no-spells' }).abilities, 'turn');
    }),
  ),
  rule`when you next cast ${wholeSentence} ${NEW_TARGETS}`((tokens) => {
    const timeless = withoutThisTurn(['whenever', 'you', 'cast', ...tokens]);
    return timeless && ruling(timeless, 'turn', true);
  }),
  rule`until end of turn, ${wholeSentence}`((tokens) => ruling(tokens, 'turn')),
  rule`until your next turn, ${wholeSentence}`((tokens) => ruling(tokens, 'next-turn')),
  map(wholeSentence, (tokens) => {
    if (tokens.slice(-4).join(' ') === 'until your next turn') return ruling(tokens.slice(0, -4), 'next-turn');
    const timeless = withoutThisTurn(tokens);
    return timeless && ruling(timeless, 'turn');
  }),
);
