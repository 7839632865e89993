import type { PlayerEvent, Step, Whose } from '../../model/ability.js';
import { type Filter, type Group, type Side } from '../../model/selector.js';
import { oneOf, optional, rule, table, type Parser } from '../parsing/combinators.js';
import { filterOf, indefinite, noun, type Noun } from '../phrases/nouns.js';
import { atLeast, ATTACHED, ATTACKERS, CREATURE, ours, THIS } from '../phrases/terms.js';
import { emit, insist, mention, type Meaning } from '../scope.js';
import { actor, attacked, happening, type Event } from './happenings.js';
import { chosenSpell } from './laws.js';

export function casting(side: Side, phrase: Noun | Meaning<Filter>, nth?: number): Event {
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

export function atStep(step: Step, whose: Whose): Event {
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

export function atHostsStep(step: Step, enchanted: Meaning<Group>): Event {
  return (scope) => {
    enchanted(scope);
    emit(scope, { do: 'choose', harm: false, what: { pick: 'each', group: ATTACHED } });
    mention(scope, { is: 'either' });
    return atStep(step, 'host')(scope);
  };
}

export const step = table<Step>({
  upkeep: 'upkeep',
  'draw step': 'draw',
  'end step': 'end',
  '(first|precombat) main phase': 'main',
  '(second|postcombat) main phase': 'second-main',
});

export const whose = table<Side>({ your: 'you', "(each|the|each player's)": 'all', "each opponent's": 'opponents' });

export function attacking(least: number, group: Meaning<Group>, together: boolean): Event {
  return happening({ on: 'attacks', ...(least > 1 && { when: atLeast(least, ATTACKERS) }) }, group, together);
}

function attackingPlayer(group: Meaning<Group>): Event {
  return (scope) => {
    scope.player = 'defender';
    return attacking(1, group, true)(scope);
  };
}

export function ownSide(phrase: Noun): Meaning<Group> {
  return (scope) => ours(filterOf(phrase, scope, 'permanent'));
}

export function toPlayer(on: PlayerEvent, who: Whose = 'you'): Event {
  return (scope) => {
    if (on === 'gains-life' || on === 'loses-life') scope.much = { of: 'event' };
    if (who !== 'you') scope.player = 'that-player';
    return { trigger: { on, ...(who !== 'you' && { whose: who }) } };
  };
}

const someone = table<Side>({ 'an opponent': 'opponents', 'a player': 'all' });
export const ordinal = table({ first: 1, second: 2, third: 3 });

const playerDeed = table<PlayerEvent>({
  'gains? life': 'gains-life',
  'loses? life': 'loses-life',
  'draws? a card': 'draws',
  'discards? a card': 'discards',
});

/** What players do. */
export const doings: Parser<readonly Event[]> = oneOf<readonly Event[]>(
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
