import type { Ability } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { questionsIn, whenTaken } from '../../model/walk.js';
import { body } from '../effects/sentences.js';
import { flag, optional, rest, rule, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { condition, type Test } from '../phrases/conditions.js';
import { inert } from '../phrases/terms.js';
import { insist, type Deed, type Meaning, type Scope, type Text } from '../scope.js';
import { events, type Event } from './events.js';

function isAboutFoes(effect: Effect): boolean {
  if (effect.do === 'later' || (effect.do === 'may' && !effect.condition)) return effect.effects.every(isAboutFoes);
  if (!('what' in effect)) return false;
  const { what } = effect;
  return 'group' in what
    ? what.group.filter.is === 'blocker' || what.group.filter.is === 'blocked'
    : what.pick === 'it';
}

function ability(scope: Scope, event: Event, test: Test | undefined, deed: Deed, oncePerTurn: boolean): Ability {
  const timing = event(scope);
  const perFoe = scope.that.is === 'foes';
  const intervening = test?.(scope);
  deed(scope);
  // It happens once for each blocker, which comes to the same only if it does nothing else.
  insist(!perFoe || scope.effects.every(isAboutFoes));
  if (scope.effects.length === 0) return inert('looking at its library');
  const shared = { kind: 'triggered', ...timing, ...(oncePerTurn && { oncePerTurn }) } as const;
  if (!intervening || questionsIn({ condition: intervening }) === 0)
    return { ...shared, ...(intervening && { condition: intervening }), effects: scope.effects };
  // An "if" that needs an answer can be put only as it resolves.
  const taken = whenTaken(scope.effects);
  const targets = taken.some((effect) => 'what' in effect && effect.what.pick === 'target');
  insist(!oncePerTurn && !(targets && taken.length > 1));
  return { ...shared, effects: [{ do: 'if', condition: intervening, effects: scope.effects }] };
}

const intervening = optional(
  rule`if ${condition},`((test) => test),
  undefined,
);

export const triggered: Parser<Meaning<Text>> =
  rule`${events}, ${intervening} ${body} ${flag('this ability triggers only once each turn.')}`(
    (all, test, deed, once) => (scope) => {
      // The engine would count each event's once apart.
      insist(!once || all.length === 1);
      return all.map((event) => ability({ ...scope, effects: [] }, event, test, deed, once));
    },
  );

/** Such an ability works from a zone where the engine does not look for triggers. */
const ELSEWHERE =
  /~ (from|is in|is the only \w+ card in) (your graveyard|exile|the command zone)|~ is (exiled|suspended)|in your graveyard with/;

/** The moment is understood and the effect is not. A comma in a list of kinds is not the end of the event. */
export const assisted: Parser<(text: string) => Meaning<Text>> = rule`${events}, ${rest}`(
  (all, after) => (text) => (scope) =>
    all.map((event): Ability => {
      const inner = { ...scope };
      const timing = event(inner);
      insist(inner.home === 'graveyard' || !ELSEWHERE.test(untokenize(after)));
      insist(!/^(\p{Lu}|or |and |\w+, (or|and) )/u.test(untokenize(after)));
      return { kind: 'triggered', ...timing, effects: [{ do: 'assist', text }] };
    }),
);
