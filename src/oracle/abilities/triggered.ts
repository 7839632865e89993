import type { Ability } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { isAbility } from '../../model/keyword.js';
import { abilityMatters } from '../../model/relevance.js';
import { piecesOf, questionsIn, whenTaken, type Roots } from '../../model/walk.js';
import { body } from '../effects/sentences.js';
import { flag, oneOf, optional, rest, rule, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { condition, type Test } from '../phrases/conditions.js';
import { CREATURE, inert, may, THIS, whenever } from '../phrases/terms.js';
import { insist, refuse, type Deed, type Meaning, type Scope, type Text } from '../scope.js';
import { events } from './events.js';
import type { Event } from './happenings.js';
import { onlyYours } from './yours.js';

function isAboutFoes(effect: Effect): boolean {
  if (effect.do === 'later' || (effect.do === 'may' && !effect.condition)) return effect.effects.every(isAboutFoes);
  if (!('what' in effect)) return false;
  const { what } = effect;
  return 'group' in what
    ? what.group.filter.is === 'blocker' || what.group.filter.is === 'blocked'
    : what.pick === 'it';
}

function readsIt(roots: Roots): boolean {
  const { subjects, amounts, conditions, effects, filters } = piecesOf(roots);
  return (
    subjects.some(({ pick }) => pick === 'it') ||
    [...amounts, ...conditions].some((each) => 'subject' in each && each.subject === 'it') ||
    filters.some(({ is }) => is === 'it' || is === 'kin' || is === 'namesake') ||
    effects.some((each) => Object.values(each).some((value) => typeof value === 'string' && /^its?\b/.test(value)))
  );
}

function ability(scope: Scope, event: Event, test: Test | undefined, deed: Deed, oncePerTurn: boolean): Ability {
  const timing = event(scope);
  const perFoe = scope.that.is === 'foes';
  const [named] = scope.effects;
  const intervening = test?.(scope);
  deed(scope);
  // The event may name an object by an effect, which is needless if nothing refers to it, and too late for an "if".
  insist(!named || !readsIt({ condition: intervening }));
  if (named && !readsIt({ effects: scope.effects.slice(1) })) scope.effects.shift();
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

const watching: Parser<Meaning<Text>> =
  rule`${events}, ${intervening} ${body} ${flag('this ability triggers only once each turn.')}`(
    (all, test, deed, once) => (scope) => {
      // The engine would count each event's once apart.
      insist(!once || all.length === 1);
      return all.map((event) => ability({ ...scope, effects: [] }, event, test, deed, once));
    },
  );

/** A player says that they cycle a card in place of casting it. */
function cycling(deed: Deed): Meaning<Text> {
  return (scope) => {
    scope.home = 'stack';
    scope.it = { is: 'self' };
    scope.x = () => ({ of: 'x' });
    deed(scope);
    return [
      { kind: 'alternative', name: 'cycling', use: { kind: 'activated', mana: '', costs: [], effects: scope.effects } },
    ];
  };
}

/** The keyword's own trigger and the one that it sets off, as one (CR 702.110). */
function exploiting(deed: Deed): Meaning<Text> {
  return (scope) => {
    scope.it = { is: 'self' };
    deed(scope);
    return [whenever('enters', THIS, may({ do: 'edict', who: 'you', amount: 1, filter: CREATURE }, ...scope.effects))];
  };
}

export const triggered: Parser<Meaning<Text>> = oneOf<Meaning<Text>>(
  rule`when you cycle ~, ${body}`((deed) => onlyYours(cycling(deed))),
  rule`when ~ exploits a creature, ${body}`((deed) => onlyYours(exploiting(deed))),
  // The bot does not see a player's library, so they say when it is empty.
  rule`if you would draw a card while your library has no cards in it, you win the game instead.`(() =>
    onlyYours(() => [
      {
        kind: 'triggered',
        trigger: { on: 'told', text: 'you would draw from an empty library' },
        effects: [{ do: 'win', who: 'you' }],
      },
    ]),
  ),
  watching,
  // What the other players then do is theirs, so long as it falls on no total.
  rule`${watching} each opponent attacking that player does the same.`((meaning) =>
    onlyYours((scope) => {
      const text = meaning(scope);
      return text.filter(isAbility).some(abilityMatters) ? refuse() : text;
    }),
  ),
);

/** Such an ability works from a zone where the engine does not look for triggers. */
const ELSEWHERE =
  /~ (from|is in|is the only \w+ card in) (your graveyard|exile|the command zone)|~ is (exiled|suspended)|in your graveyard with/;

/** The moment is understood and the effect is not. A comma in a list of kinds is not the end of the event. */
export const assisted: Parser<(text: string) => Meaning<Text>> = rule`${events}, ${rest}`(
  (all, after) => (text) => (scope) =>
    all.map((event): Ability => {
      const inner = { ...scope, effects: [] };
      const timing = event(inner);
      insist(inner.home === 'graveyard' || !ELSEWHERE.test(untokenize(after)));
      insist(!/^(\p{Lu}|or |and |\w+, (or|and) )/u.test(untokenize(after)));
      return { kind: 'triggered', ...timing, effects: [{ do: 'assist', text }] };
    }),
);
