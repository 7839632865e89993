import { type Group, type Side } from '../../model/selector.js';
import {
  list,
  map,
  oneOf,
  parseAll,
  rule,
  series,
  table,
  unlessYours,
  words,
  type Parser,
} from '../parsing/combinators.js';
import { numeral } from '../phrases/atoms.js';
import { indefinite, noun } from '../phrases/nouns.js';
import { atLeast, ATTACHED, CREATURE, ours, THIS, unless } from '../phrases/terms.js';
import { forHorde, mention, refuse, type Meaning } from '../scope.js';
import { actor, happening, verb, type Event } from './happenings.js';
import { ownEvent, told } from './told.js';
import { neverHappens } from './unused.js';
import { onlyYours } from './yours.js';
import { casting, atStep, atHostsStep, step, whose, attacking, ownSide, toPlayer, ordinal, doings } from './doings.js';
import { ofTheHorde } from './horde-events.js';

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
      return { trigger: { ...trigger, copies: true } };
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
