import type { Ability, Trigger } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { isAbility } from '../../model/keyword.js';
import { JUST_DIED } from '../../model/referents.js';
import { abilityMatters } from '../../model/relevance.js';
import { type Condition, onlySelf } from '../../model/selector.js';
import { hasTest, piecesOf, questionsIn, whenTaken, type Roots } from '../../model/walk.js';
import { body } from '../effects/sentences.js';
import { flag, map, oneOf, optional, rest, rule, table, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import type { Test } from '../phrases/comparisons.js';
import { condition } from '../phrases/conditions.js';
import { CREATURE, inert, may, RESULT, THIS, unless, whenever } from '../phrases/terms.js';
import {
  forHorde,
  insist,
  mention,
  refuse,
  type Deed,
  type Meaning,
  type Referent,
  type Scope,
  type Text,
} from '../scope.js';
import { events } from './events.js';
import type { Event } from './happenings.js';
import { onlyYours } from './yours.js';

const BLOCKERS = { of: 'trait', trait: 'blockers', subject: 'self' } as const;
const SOURCES = { of: 'trait', trait: 'sources', subject: 'it', name: 'trigger' } as const;

function isAboutFoes(effect: Effect): boolean {
  if (effect.do === 'later' || (effect.do === 'may' && !effect.condition)) return effect.effects.every(isAboutFoes);
  if (!('what' in effect)) return false;
  const { what } = effect;
  return 'group' in what
    ? hasTest(what.group.filter, ({ is }) => is === 'blocker' || is === 'blocked')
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

/** Any player may block, so the one who draws for a blocker is not for the table to pick. */
function drawsForBlocker(effect: Effect): Effect | undefined {
  if (effect.do !== 'draw' || effect.who !== 'defender' || typeof effect.amount !== 'number') return undefined;
  return {
    do: 'tell',
    text: `Each blocker's controller draws ${effect.amount === 1 ? 'a card' : `${effect.amount} cards`} for it.`,
  };
}

/** What is done to each blocker is done to them all at once. Anything else is repeated, and the Horde blocks just one. */
function onceForEachFoe({ card, effects }: Scope, { on }: Trigger, foes: Referent): Effect[] {
  const touchesFoes = piecesOf({ effects }).filters.some(({ is }) => is === 'blocker' || is === 'blocked');
  insist(
    !card.yours &&
      !touchesFoes &&
      foes.is === 'foes' &&
      foes.filter.is !== 'all' &&
      (on === 'blocked' || on === 'blocks'),
  );
  if (on === 'blocks') return effects;
  const repeated = effects.filter((effect) => !drawsForBlocker(effect));
  const repeat: Effect[] = repeated.length > 0 ? [{ do: 'repeat', times: BLOCKERS, effects: repeated }] : [];
  return [...repeat, ...effects.flatMap((effect) => drawsForBlocker(effect) ?? [])];
}

/** Damage that is dealt at once is one event, however many deal it. What goes by its amount adds up anyway. */
function onceForEachSource(effects: Effect[]): Effect[] {
  if (effects.length === 0 || piecesOf({ effects }).amounts.some(({ of }) => of === 'event')) return effects;
  return [{ do: 'repeat', times: SOURCES, effects }];
}

/** What a trigger's own words say besides its event. */
interface Limits {
  readonly oncePerTurn: boolean;
  readonly sharesOnce: boolean;
  /** It names its own card in the graveyard, and so works from there. */
  readonly buried: boolean;
  readonly during?: Test;
  /** It is set off by each source of damage. */
  readonly perSource: boolean;
}

function ability(scope: Scope, event: Event, test: Test | undefined, deed: Deed, limits: Limits): Ability {
  const { oncePerTurn, sharesOnce, buried, during } = limits;
  const { trigger, when, asked } = event(scope);
  const also = during?.(scope);
  insist(!also || (!scope.card.yours && questionsIn({ condition: also }) === 0));
  const both: Condition | undefined = when && also ? { if: 'all', conditions: [when, also] } : (when ?? also);
  const isElsewhere = buried && scope.home !== 'graveyard';
  insist(!isElsewhere || (!scope.card.yours && !('group' in trigger && onlySelf(trigger.group.filter))));
  if (isElsewhere) Object.assign(scope, { home: 'graveyard', it: scope.it.is === 'lost' ? { is: 'self' } : scope.it });
  const timing = { trigger, ...(both && { when: both }), ...(isElsewhere && { zone: 'graveyard' as const }) };
  const foes = scope.that;
  const perFoe = foes.is === 'foes';
  const [named] = scope.effects;
  const intervening = test?.(scope);
  deed(scope);
  // The event may name an object by an effect, which is needless if nothing refers to it, and too late for an "if".
  insist(!named || !readsIt({ condition: intervening }));
  if (named && !readsIt({ effects: scope.effects.slice(1) })) scope.effects.shift();
  if (perFoe && !scope.effects.every(isAboutFoes)) scope.effects = onceForEachFoe(scope, trigger, foes);
  // The library's size stands in for the Horde's life, which is no ground for ending the game.
  const { effects, amounts } = piecesOf({ condition: intervening, effects: scope.effects });
  insist(scope.card.yours || !effects.some((each) => each.do === 'win') || !amounts.some(({ of }) => of === 'life'));
  if (limits.perSource) scope.effects = onceForEachSource(scope.effects);
  if (asked && scope.effects.length > 0) scope.effects = [{ do: 'if', condition: asked, effects: scope.effects }];
  if (scope.effects.length === 0) return inert('it changes nothing for the Horde');
  const shared = {
    kind: 'triggered',
    ...timing,
    ...(oncePerTurn && { oncePerTurn }),
    ...(sharesOnce && { sharesOnce }),
  } as const;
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

const during = optional(
  oneOf<Test>(
    rule`while ${condition}`((test) => test),
    table<Test>({
      'during your turn': () => ({ if: 'your-turn' }),
      "during an opponent's turn": () => unless({ if: 'your-turn' }),
    }),
  ),
  undefined,
);

const FIRST_TIME = flag('for the first time (each turn|during each of your turns)');
const IF_BURIED = flag('if ~ is in your graveyard,');
const ONCE = flag('(this ability triggers only once each turn|do this only once each turn).');

const watching: Parser<Meaning<Text>> = map(
  rule`${events} ${FIRST_TIME} ${during}, ${IF_BURIED} ${intervening} ${body} ${ONCE}`(
    (all, first, when, buried, test, deed, once) => ({ all, first, when, buried, test, deed, once }),
  ),
  ({ all, first, when, buried, test, deed, once }, tokens): Meaning<Text> =>
    (scope) => {
      const words = tokens.join(' ');
      insist((!once && !first) || all.length === 1 || !scope.card.yours);
      insist(!scope.card.yours || (!first && !buried && !/do this only once/i.test(words)));
      const ownTurn: Test | undefined = words.includes('during each of your turns')
        ? () => ({ if: 'your-turn' })
        : when;
      const limits = {
        oncePerTurn: once || first,
        sharesOnce: (once || first) && all.length > 1,
        buried: buried || (!scope.card.yours && /(?<!named )~ from your graveyard/.test(words)),
        during: ownTurn,
        perSource: !scope.card.yours && words.includes('a source deals damage to ~'),
      };
      return all.map((event) => ability({ ...scope, effects: [] }, event, test, deed, limits));
    },
);

/** The players' creatures die unseen, so the table is asked after the combat in which they were damaged, or at once after other damage. */
function slaying(deed: Deed): Meaning<Text> {
  return forHorde((scope) => {
    scope.it = { is: 'self' };
    const victim = { is: 'either', gone: true } as const;
    mention(scope, victim);
    scope.trigger = victim;
    deed(scope);
    const slain: Effect = {
      do: 'choose',
      harm: true,
      as: 'trigger',
      what: JUST_DIED,
    };
    const forEach: Effect = {
      do: 'repeat',
      times: RESULT,
      effects: [...(readsIt({ effects: scope.effects }) ? [slain] : []), ...scope.effects],
    };
    const effects: Effect[] = [
      { do: 'ask', text: 'how many creatures that it damaged have died?', answer: 'number', seen: 'dead blockers' },
      forEach,
    ];
    return [
      whenever('wounds', THIS, { do: 'later', at: 'end-of-combat', effects }),
      whenever(
        'stings',
        THIS,
        { do: 'ask', text: 'how many creatures has that damage killed?', answer: 'number' },
        forEach,
      ),
      whenever('blocks', THIS, { do: 'later', at: 'end-of-combat', effects }),
    ];
  });
}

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
  rule`when ~ exploits a creature, ${body}`((deed) => exploiting(deed)),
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
  rule`whenever a creature dealt damage by ~ this turn dies, ${body}`((deed) => slaying(deed)),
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
