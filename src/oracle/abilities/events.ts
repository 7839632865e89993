import type { PlayerEvent, Step, Trigger, Whose } from '../../model/ability.js';
import { onlySelf, type Condition, type Filter, type Group, type Side } from '../../model/selector.js';
import {
  list,
  map,
  oneOf,
  optional,
  parseAll,
  rule,
  series,
  table,
  unlessYours,
  words,
  type Parser,
} from '../parsing/combinators.js';
import { counterKind, numeral } from '../phrases/atoms.js';
import { compared } from '../phrases/conditions.js';
import { castFrom } from '../phrases/history.js';
import { adjective, filterOf, indefinite, noun, type Noun } from '../phrases/nouns.js';
import {
  allOf,
  anyOf,
  atLeast,
  ATTACHED,
  ATTACKERS,
  ATTACKING,
  CAST_AGAIN,
  countOf,
  CREATURE,
  LAND,
  not,
  OTHER,
  ours,
  THIS,
  unless,
} from '../phrases/terms.js';
import { emit, forHorde, insist, mention, refuse, type Meaning } from '../scope.js';
import { actor, attacked, happening, verb, type Actor, type Event } from './happenings.js';
import { chosenSpell } from './laws.js';
import { ownEvent, told } from './told.js';
import { neverHappens } from './unused.js';
import { onlyYours } from './yours.js';

function casting(side: Side, phrase: Noun | Meaning<Filter>, nth?: number): Event {
  return (scope) => {
    const { yours } = scope.card;
    const filter = 'head' in phrase ? filterOf(phrase, scope, 'spell') : phrase(scope);
    scope.player = side === 'you' ? 'you' : 'that-player';
    // The spell's traits can be read, but nothing can be done to it.
    if (side === 'you') scope.trigger = scope.that = { is: 'ours', dead: true, role: 'spell' };
    else if (yours) mention(scope, { is: 'either', gone: true });
    scope.spell = side === 'you' && !yours;
    // Only the Horde's spells are numbered.
    insist(yours ?? (nth === undefined || side === 'you'));
    return { trigger: { on: 'cast', group: { side, filter }, ...(nth !== undefined && { nth }) } };
  };
}

function atStep(step: Step, whose: Whose): Event {
  return (scope) => {
    // The players' turn has no other steps that the bot sees, and only their own cards get a button for those.
    insist(
      scope.card.yours ??
        (whose === 'you' || step === 'upkeep' || step === 'draw' || step === 'end' || step === 'combat'),
    );
    if (whose !== 'you') scope.player = whose === 'host' ? 'that-player' : 'active';
    return { trigger: { on: 'step', step, whose } };
  };
}

function atHostsStep(step: Step, enchanted: Meaning<Group>): Event {
  return (scope) => {
    enchanted(scope);
    emit(scope, { do: 'choose', harm: false, what: { pick: 'each', group: ATTACHED } });
    mention(scope, { is: 'either' });
    return atStep(step, 'host')(scope);
  };
}

const step = table<Step>({
  upkeep: 'upkeep',
  'draw step': 'draw',
  'end step': 'end',
  '(first|precombat) main phase': 'main',
  '(second|postcombat) main phase': 'second-main',
});

const whose = table<Side>({ your: 'you', "(each|the|each player's)": 'all', "each opponent's": 'opponents' });

function attacking(least: number, group: Meaning<Group>, together: boolean): Event {
  return happening({ on: 'attacks', ...(least > 1 && { when: atLeast(least, ATTACKERS) }) }, group, together);
}

function attackingPlayer(group: Meaning<Group>): Event {
  return (scope) => {
    scope.player = 'defender';
    return attacking(1, group, true)(scope);
  };
}

function ownSide(phrase: Noun): Meaning<Group> {
  return (scope) => ours(filterOf(phrase, scope, 'permanent'));
}

function toPlayer(on: PlayerEvent, who: Whose = 'you'): Event {
  return (scope) => {
    if (on === 'gains-life' || on === 'loses-life') scope.much = { of: 'event' };
    if (who !== 'you') scope.player = 'that-player';
    return { trigger: { on, ...(who !== 'you' && { whose: who }) } };
  };
}

const someone = table<Side>({ 'an opponent': 'opponents', 'a player': 'all' });
const ordinal = table({ first: 1, second: 2, third: 3 });

const playerDeed = table<PlayerEvent>({
  'gains? life': 'gains-life',
  'loses? life': 'loses-life',
  'draws? a card': 'draws',
  'discards? a card': 'discards',
});

/** What players do. */
const doings: Parser<readonly Event[]> = oneOf<readonly Event[]>(
  rule`${oneOf<Whose>(someone, table<Whose>({ you: 'you', 'enchanted player': 'host' }))} ${playerDeed}`((who, on) => [
    toPlayer(on, who),
  ]),
  rule`${someone} casts their ${ordinal} ${noun} each turn`((side, nth, phrase) => [casting(side, phrase, nth)]),
  rule`${oneOf(someone, table<Side>({ you: 'you' }))} casts? a|an ${chosenSpell}`((side, filter) => [
    casting(side, filter),
  ]),
  rule`${someone} sacrifices ${indefinite}`((side, phrase) => [
    (scope) => {
      scope.player = 'that-player';
      return { trigger: { on: 'sacrificed', group: { side, filter: filterOf(phrase, scope, 'permanent') } } };
    },
  ]),
  rule`${someone} attacks ${optional(attacked, undefined)} [with one or more creatures|with creatures]`((side, at) => [
    (scope) => {
      const timing = happening({ on: 'attacks', at }, () => ({ side, filter: CREATURE }), true)(scope);
      scope.player = 'that-player';
      return timing;
    },
  ]),
  rule`${actor} attacks, if you're the defending player`(({ group, together }) => [
    happening({ on: 'attacks', at: 'yours' }, group, together),
  ]),
  rule`enchanted player is attacked`(() => [
    happening({ on: 'attacks', at: 'host' }, () => ({ side: 'all', filter: CREATURE }), true),
  ]),
  rule`you attack (a player|an opponent) with one or more ${noun}`((phrase) => [attackingPlayer(ownSide(phrase))]),
  table<readonly Event[]>({
    'you sacrifice ~': [happening({ on: 'sacrificed' }, () => THIS)],
    'you attack (a player|an opponent)': [attackingPlayer(() => ours(CREATURE))],
  }),
);

function atOwn(trigger: Trigger, much = false): Event {
  return (scope) => {
    if (much) scope.much = { of: 'event' };
    if ('group' in trigger && onlySelf(trigger.group.filter)) scope.it = { is: 'self' };
    return { trigger };
  };
}

function discarding(phrase: Noun, together: boolean): Event {
  return (scope) =>
    atOwn(
      { on: 'discarded', group: ours(filterOf(phrase, scope, 'card')), ...(together && { together }) },
      together,
    )(scope);
}

function countering(counter: string | undefined, { group }: Actor): Event {
  return (scope) => {
    const watched = group(scope);
    // The bot does not see counters go on paper cards.
    insist(watched.side === 'you');
    if (!onlySelf(watched.filter)) mention(scope, { is: 'ours' });
    return atOwn({ on: 'countered', group: watched, ...(counter !== undefined && { counter }) }, true)(scope);
  };
}

const EVENT = { of: 'event' } as const;

function rolling(when?: Condition): Event {
  return (scope) => ({ ...atOwn({ on: 'rolls' }, true)(scope), ...(when && { when }) });
}

/** The Horde has no lands to play from there. */
const FROM_EXILE = [casting('you', () => ({ is: 'cast-from', zone: 'exile' }))];

const someCounters = rule`(one or more|a) ${optional(counterKind, undefined)} counters?`((counter) => ({ counter }));
const BY_OWN_SPELL = { side: 'you', spellsOnly: true } as const;

/** What the bot sees the Horde do, and not a player. */
const ofTheHorde: Parser<readonly Event[]> = oneOf<readonly Event[]>(
  rule`you draw your ${ordinal} card (each turn|in a turn)`((card) => [atOwn({ on: 'draws', card })]),
  rule`you (discard|cycle or discard) ${indefinite}`((phrase) => [discarding(phrase, false)]),
  rule`you roll a ${numeral} or higher [on a die]`((least) => [rolling(atLeast(least, EVENT))]),
  rule`you roll a ${series(numeral, 'or')}`((faces) => [
    rolling({ if: 'any', conditions: faces.map((face) => compared(EVENT, 'equal', face)) }),
  ]),
  rule`you cast a|an ${noun} from your hand`((phrase) => [
    casting('you', (scope) => allOf(filterOf(phrase, scope, 'spell'), not(CAST_AGAIN))),
  ]),
  rule`you cast a|an ${noun} that targets a creature you control`((phrase) => [
    casting('you', (scope) => allOf(filterOf(phrase, scope, 'spell'), { is: 'aims', at: 'own' })),
  ]),
  rule`you cast a|an ${noun} that targets a creature`((phrase) => [
    (scope) => ({
      ...casting('you', (now) => allOf(filterOf(phrase, now, 'spell'), { is: 'aims', at: 'perhaps' }))(scope),
      asked: {
        if: 'any',
        conditions: [
          { if: 'matches', subject: 'it', name: 'trigger', filter: { is: 'aims', at: 'any' } },
          { if: 'told', text: 'that spell is aimed at a creature' },
        ],
      },
    }),
  ]),
  rule`you cast a|an ${noun} other than your first spell each turn`((phrase) => [
    (scope) => ({ ...casting('you', phrase)(scope), when: atLeast(1, { of: 'spells' }) }),
  ]),
  rule`you cast a|an ${noun} or [a|an] ${noun}`((one, two) =>
    one.head === 'spell'
      ? [casting('you', (scope) => anyOf(filterOf(one, scope, 'spell'), filterOf(two, scope, 'spell')))]
      : undefined,
  ),
  rule`you draw your ${ordinal} or ${ordinal} card each turn`((...cards) =>
    cards.map((card) => atOwn({ on: 'draws', card })),
  ),
  rule`you expend ${numeral}`((mana) => [atOwn({ on: 'expends', mana })]),
  rule`you discard one or more ${noun}`((phrase) => [discarding(phrase, true)]),
  rule`${someCounters} is|are put on ${actor}`(({ counter }, who) => [countering(counter, who)]),
  rule`you put ${someCounters} on ${actor}`(({ counter }, who) => [countering(counter, who)]),
  rule`you cast a spell that targets ~`(() => [happening({ on: 'targeted', aimer: BY_OWN_SPELL }, () => THIS)]),
  rule`you cast a|an ${noun} ${castFrom}`((phrase, zone) => [
    casting('you', (scope) => allOf(filterOf(phrase, scope, 'spell'), zone)),
  ]),
  rule`you cast your ${ordinal} ${noun} each turn`((nth, phrase) =>
    phrase.text === 'spell' ? undefined : [casting('you', phrase, nth)],
  ),
  rule`you cast a|an ${adjective} or ${noun}`((first, phrase) => [
    casting('you', (scope) => anyOf(first, filterOf(phrase, scope, 'spell'))),
  ]),
  rule`you sacrifice one or more ${noun}`((phrase) => [
    (scope) => atOwn({ on: 'sacrificed', group: ownSide(phrase)(scope), together: true }, true)(scope),
  ]),
  rule`you sacrifice ~ or ${indefinite}`((phrase) => [
    (scope) =>
      atOwn({ on: 'sacrificed', group: ours(anyOf(THIS.filter, filterOf(phrase, scope, 'permanent'))) })(scope),
  ]),
  rule`you create ${table({ 'a|an': false, 'one or more': true })} ${noun}`((together, phrase) =>
    /tokens?$/.test(phrase.text) ? [happening({ on: 'enters' }, ownSide(phrase), together)] : undefined,
  ),
  rule`you attack with ${numeral} or more ${noun}`((least, phrase) => [
    (scope) => {
      const group = ownSide(phrase)(scope);
      return {
        ...attacking(1, () => group, true)(scope),
        when: atLeast(least, countOf(ours(ATTACKING, group.filter))),
      };
    },
  ]),
  rule`${table<Side>({ 'you play': 'you', 'an opponent plays': 'opponents', 'a player plays': 'all' })} ${indefinite}`(
    (side, phrase) => [
      (scope) => {
        const filter = allOf(LAND, filterOf(phrase, scope, 'permanent'));
        const event = happening({ on: 'enters' }, () => ({ side, filter }))(scope);
        if (side !== 'you') scope.player = 'that-player';
        return event;
      },
    ],
  ),
  rule`you control no ${noun}`((phrase) =>
    [THIS, ours(OTHER)].map((group, index): Event => (scope) => {
      scope.it = { is: 'self' };
      return {
        trigger: { on: index === 0 ? 'enters' : 'leaves', group },
        when: unless(atLeast(1, countOf(ownSide(phrase)(scope)))),
      };
    }),
  ),
  table<readonly Event[]>({
    'day becomes night or night becomes day': [atOwn({ on: 'day-night' })],
    'you roll (a die|one or more dice)': [rolling()],
    'you win a coin flip': [atOwn({ on: 'wins-flip' })],
    "you're dealt damage": [atOwn({ on: 'hurt' }, true)],
    'you proliferate': [atOwn({ on: 'proliferates' })],
    'you get one or more {e}': [atOwn({ on: 'energized' }, true)],
    'you play a land from exile or cast a spell from exile': FROM_EXILE,
    'you play a card from exile': FROM_EXILE,
    'you unlock this door': [happening({ on: 'enters' }, () => THIS)],
    'you cast or cycle ~': [happening({ on: 'cast' }, () => THIS)],
    'you gain or lose life': [toPlayer('gains-life'), toPlayer('loses-life')],
  }),
);

const seen: Parser<readonly Event[]> = oneOf<readonly Event[]>(
  rule`${actor} ${series(verb, 'or')}`(({ group, together }, verbs) =>
    verbs.flat().map((each) => happening(each, group, together)),
  ),
  rule`${table<Side>({ 'you cast': 'you', 'an opponent casts': 'opponents', 'a player casts': 'all' })} ${indefinite}`(
    (side, phrase) => [casting(side, phrase)],
  ),
  rule`you cast or copy ${indefinite}`((phrase) => [
    (scope) => {
      const { trigger } = casting('you', phrase)(scope);
      return { trigger: { ...trigger, ...(scope.card.yours && { copies: true }) } };
    },
  ]),
  map(
    rule`you cast your ${ordinal} spell each turn`((nth) => nth),
    (nth, tokens): Event[] => [
      ({ card }) =>
        card.yours
          ? told(tokens)
          : {
              trigger: { on: 'cast', group: ours() },
              // The spell is not yet counted when it sets abilities off.
              when: {
                if: 'all',
                conditions: [atLeast(nth - 1, { of: 'spells' }), unless(atLeast(nth, { of: 'spells' }))],
              },
            },
    ],
  ),
  rule`~ and at least ${numeral} other creatures? attack`((others) => [attacking(others + 1, () => THIS, false)]),
  rule`you attack with ${numeral} or more creatures`((least) => [attacking(least, () => ours(CREATURE), true)]),
  rule`you attack with one or more ${noun}`((phrase) => [attacking(1, ownSide(phrase), true)]),
  rule`you sacrifice ${indefinite}`((phrase) => [
    (scope) => {
      const group = ownSide(phrase)(scope);
      if (scope.card.yours) mention(scope, { is: 'ours', dead: true });
      return { trigger: { on: 'sacrificed', group } };
    },
  ]),
  table<readonly Event[]>({
    'you cast ~': [happening({ on: 'cast' }, () => THIS)],
    'you attack': [attacking(1, () => ours(CREATURE), true)],
    'a source deals damage to ~': [happening({ on: 'damaged' }, () => THIS)],
    'the ring tempts you': [toPlayer('tempted')],
    'you draw a card': [toPlayer('draws')],
    'you gain life': [toPlayer('gains-life')],
  }),
  doings,
  unlessYours(ofTheHorde),
);

const occasion: Parser<readonly Event[]> = oneOf<readonly Event[]>(
  seen,
  map(ownEvent, (event, tokens): Event[] => [
    // Effects that cannot be read after an event that the bot sees are no better after a button.
    (scope) => (scope.card.yours && parseAll(seen, tokens, true).length === 0 ? event(scope) : refuse()),
  ]),
);

const opening: Parser<readonly Event[]> = oneOf<readonly Event[]>(
  rule`when|whenever ${occasion}`((all) => all),
  rule`when|whenever ~ ${verb} or ${map(words('(is turned face up|becomes monstrous|mutates)'), (_, tokens) => tokens)}`(
    (verbs, tokens) => [
      ...verbs.map((each) => happening(each, () => THIS)),
      onlyYours((scope) => {
        scope.it = { is: 'self' };
        return told(['~', ...tokens]);
      }),
    ],
  ),
  // What the Horde never does is left out.
  rule`when|whenever ~ ${verb} or (is turned face up|becomes monstrous|mutates)`((verbs) =>
    verbs.map((each) => forHorde(happening(each, () => THIS))),
  ),
  rule`when|whenever ${occasion} (or|and when|and whenever) ${neverHappens}`((all, { activated }) =>
    activated ? undefined : all.map(forHorde),
  ),
  rule`when|whenever ${neverHappens} (or|and when|and whenever) ${occasion}`(({ activated }, all) =>
    activated ? undefined : all.map(forHorde),
  ),
  rule`when|whenever ${list(occasion, '[,] or')} [,] or ${occasion}`((most, last) => [...most.flat(), ...last]),
  rule`at the beginning of ${whose} ${step}`((side, which) => [atStep(which, side)]),
  rule`at the beginning of (enchanted|the chosen) player's ${step}`((which) => [onlyYours(atStep(which, 'host'))]),
  rule`at the beginning of the ${step} of ${table<Meaning<Group>>({
    "enchanted creature's|permanent's|artifact's|enchantment's|land's": ({ card }) =>
      card.subtypes.includes('Aura') ? ATTACHED : refuse(),
  })} controller`((which, enchanted) => [atHostsStep(which, enchanted)]),
  table({
    'at the beginning of combat on your turn': [atStep('combat', 'you')],
    "at the beginning of combat on each player's turn": [atStep('combat', 'all')],
    'at the beginning of each combat': [atStep('combat', 'all')],
    "at the beginning of combat on each opponent's turn": [atStep('combat', 'opponents')],
    'at the beginning of each of your postcombat main phases': [atStep('second-main', 'you')],
  }),
);

/** "Enters or attacks" is two events, and so two abilities. */
export const events: Parser<readonly Event[]> = map(series(opening, 'and'), (all) => all.flat());
