import { isDeepStrictEqual } from 'node:util';
import type { Effect } from '../../model/effect.js';
import { allEffects, piecesOf, whenTaken } from '../../model/walk.js';
import { oneOf, rule, table, type Parser } from '../parsing/combinators.js';
import { forEach, quantity } from '../phrases/amounts.js';
import { filterOf, noun, onlyCreatures } from '../phrases/nouns.js';
import { ANYTHING, CREATURE } from '../phrases/terms.js';
import { branch, emit, forPlayers, insist, LOST, mention, type Deed, type Scope } from '../scope.js';

/* What is done once for each of several things. */

/** A scope in which no pronoun means anything yet. */
function afresh(scope: Scope): Scope {
  return { ...scope, it: LOST, that: LOST, trigger: undefined, player: undefined };
}

function picksNothing(effects: readonly Effect[]): boolean {
  return allEffects(effects).every(
    (effect) => effect.do !== 'damage-any' && !('what' in effect && effect.what.pick !== 'self'),
  );
}

/** What follows runs apart from the spell, so it can read only the creature that died. */
export function uponDeath(deed: Deed): Deed {
  return forPlayers((scope) => {
    const last = scope.effects.at(-1);
    insist(last && 'what' in last && 'group' in last.what && !last.what.group.zone && scope.that.is === 'theirs');
    insist(last.do === 'damage' || (last.what.pick === 'target' && ['modify', 'choose', 'counters'].includes(last.do)));
    const inner: Scope = { ...afresh(scope), home: 'stack', x: undefined, much: undefined };
    mention(inner, { is: 'either', gone: true });
    const effects = branch(inner, deed);
    insist(
      picksNothing(effects) &&
        piecesOf({ effects }).amounts.every((each) => 'subject' in each && each.subject === 'it'),
    );
    emit(scope, { do: 'upon-death', effects });
  });
}

export function repeated(statement: Parser<Deed>, sentence: Parser<Deed>): Parser<Deed> {
  return oneOf<Deed>(
    rule`for each ${noun} ${table({ '(destroyed|put into a graveyard)': 'destroy', exiled: 'exile' })} this way, ${statement}`(
      (phrase, verb, deed) => (scope) => {
        const last = whenTaken(scope.effects).at(-1);
        insist(last?.do === verb && 'group' in last.what && !last.what.group.zone);
        const [filter, taken] = [filterOf(phrase, scope, 'permanent'), last.what.group.filter];
        const covering = [ANYTHING, taken, ...(onlyCreatures(taken) ? [CREATURE] : [])];
        insist(covering.some((each) => isDeepStrictEqual(each, filter)));
        const inner = afresh(scope);
        mention(inner, { is: 'either', gone: true });
        const effects = branch(inner, deed);
        insist(picksNothing(effects));
        emit(scope, { do: 'for-each', gone: true, effects });
        mention(scope, LOST);
      },
    ),
    rule`if that creature|permanent|artifact|enchantment (dies|is destroyed|is put into a graveyard) this way, ${statement}`(
      (deed) => (scope) => {
        const last = whenTaken(scope.effects).at(-1);
        insist(last?.do === 'destroy' && last.what.pick === 'target' && last.what.count === undefined);
        const effects = branch(scope, deed);
        insist(picksNothing(effects));
        emit(scope, { do: 'for-each', gone: true, effects });
      },
    ),
    rule`if a|an ${noun} (dies|is destroyed|was destroyed) this way, ${statement}`((phrase, deed) =>
      forPlayers((scope) => {
        const last = whenTaken(scope.effects).at(-1);
        insist(last?.do === 'destroy' && last.what.pick === 'target' && last.what.count === undefined);
        const condition = { if: 'matches', subject: 'it', filter: filterOf(phrase, scope, 'permanent') } as const;
        const effects = branch(scope, deed);
        insist(picksNothing(effects));
        emit(scope, { do: 'for-each', gone: true, effects: [{ do: 'if', condition, effects }] });
      }),
    ),
    rule`if a|an ${noun} is|was exiled this way, ${statement}`((phrase, deed) => (scope) => {
      const last = whenTaken(scope.effects).at(-1);
      insist(last?.do === 'exile' && last.what.pick === 'target' && last.what.count === undefined);
      const filter = filterOf(phrase, scope, last.what.group.zone ? 'card' : 'permanent');
      emit(scope, { do: 'if', condition: { if: 'matches', subject: 'it', filter }, effects: branch(scope, deed) });
    }),
    rule`for (each opponent|any number of opponents), ${statement}`((deed) => (scope) => {
      const effects = branch({ ...afresh(scope), player: 'that-player' }, deed);
      emit(scope, { do: 'for-players', player: 'each-opponent', effects });
      mention(scope, LOST);
    }),
    rule`${forEach}, ${statement}`((count, deed) => (scope) => {
      const times = count(scope);
      const player = scope.card.yours && scope.player === 'that-player' ? scope.player : undefined;
      const effects = branch({ ...afresh(scope), player }, deed);
      insist(picksNothing(effects) && !effects.some((effect) => 'who' in effect && effect.who.startsWith('target')));
      emit(scope, { do: 'repeat', times, effects });
      mention(scope, LOST);
    }),
    rule`repeat the following process ${quantity} times. ${sentence}`((count, deed) => (scope) => {
      const times = count(scope);
      const effects = branch(afresh(scope), deed);
      insist(picksNothing(effects));
      emit(scope, { do: 'repeat', times, effects });
      mention(scope, LOST);
    }),
  );
}
