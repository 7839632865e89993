import type { PlayerEvent, Step, Whose } from '../../model/ability.js';
import type { Filter, Group, Side } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import {
  list,
  map,
  oneOf,
  optional,
  parseAll,
  rule,
  series,
  table,
  words,
  type Parser,
} from '../parsing/combinators.js';
import { numeral } from '../phrases/atoms.js';
import { filterOf, indefinite, noun, type Noun } from '../phrases/nouns.js';
import { atLeast, ATTACHED, ATTACKERS, CREATURE, ours, THIS, unless } from '../phrases/terms.js';
import { emit, insist, mention, refuse, type Meaning } from '../scope.js';
import { actor, attacked, happening, verb, type Event } from './happenings.js';
import { chosenSpell } from './laws.js';
import { ownEvent, told } from './told.js';
import { onlyYours } from './yours.js';

/** The players report a spell to the Horde's cards by its colours, and whether it is an artifact. */
function casting(side: Side, phrase: Noun | Meaning<Filter>, nth?: number): Event {
  return (scope) => {
    const { yours } = scope.card;
    const filter = 'head' in phrase ? filterOf(phrase, scope, 'spell') : phrase(scope);
    const reported = !hasTest(
      filter,
      (test) =>
        !['color', 'colorless', 'multicolored'].includes(test.is) && !(test.is === 'type' && test.type === 'artifact'),
    );
    insist(yours ?? (side === 'you' || reported));
    if (yours ?? side !== 'all') scope.player = side === 'you' ? 'you' : 'that-player';
    // The spell's traits can be read, but nothing can be done to it.
    if (side === 'you') scope.trigger = scope.that = { is: 'ours', dead: true, role: 'spell' };
    else if (yours) mention(scope, { is: 'either', gone: true });
    return { trigger: { on: 'cast', group: { side, filter }, ...(nth !== undefined && { nth }) } };
  };
}

function atStep(step: Step, whose: Whose): Event {
  return (scope) => {
    // The players' turn has no other steps that the bot sees, and only their own cards get a button for those.
    insist(scope.card.yours ?? (whose === 'you' || step === 'upkeep' || step === 'draw' || step === 'end'));
    if (whose !== 'you') scope.player = whose === 'host' ? 'that-player' : 'active';
    return { trigger: { on: 'step', step, whose } };
  };
}

function atHostsStep(step: Step, enchanted: Meaning<Group>): Event {
  return onlyYours((scope) => {
    enchanted(scope);
    emit(scope, { do: 'choose', harm: false, what: { pick: 'each', group: ATTACHED } });
    mention(scope, { is: 'either' });
    return atStep(step, 'host')(scope);
  });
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

/** What players do that only a player's own card can follow. */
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
  map(doings, (all) => all.map(onlyYours)),
);

const occasion: Parser<readonly Event[]> = oneOf<readonly Event[]>(
  seen,
  map(ownEvent, (event, tokens): Event[] => [
    // Effects that cannot be read after an event that the bot sees are no better after a button.
    (scope) => (scope.card.yours && parseAll(seen, tokens).length === 0 ? event(scope) : refuse()),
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
  rule`when|whenever ${list(occasion, '[,] or')} [,] or ${occasion}`((most, last) =>
    [...most.flat(), ...last].map(onlyYours),
  ),
  rule`at the beginning of ${whose} ${step}`((side, which) => [atStep(which, side)]),
  rule`at the beginning of (enchanted|the chosen) player's ${step}`((which) => [onlyYours(atStep(which, 'host'))]),
  rule`at the beginning of the ${step} of ${table<Meaning<Group>>({
    "enchanted creature's|permanent's|artifact's|enchantment's|land's": ({ card }) =>
      card.subtypes.includes('Aura') ? ATTACHED : refuse(),
  })} controller`((which, enchanted) => [atHostsStep(which, enchanted)]),
  table({
    'at the beginning of combat on your turn': [atStep('combat', 'you')],
    "at the beginning of combat on each player's turn": [onlyYours(atStep('combat', 'all'))],
    'at the beginning of each combat': [atStep('combat', 'all')],
    "at the beginning of combat on each opponent's turn": [atStep('combat', 'opponents')],
    'at the beginning of each of your postcombat main phases': [onlyYours(atStep('second-main', 'you'))],
  }),
);

/** "Enters or attacks" is two events, and so two abilities. */
export const events: Parser<readonly Event[]> = map(series(opening, 'and'), (all) => all.flat());
