import { isPermanentCard } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import { whenTaken } from '../../model/walk.js';
import { flag, oneOf, optional, rule, table, words, type Parser } from '../parsing/combinators.js';
import { color, counterKind, isRuledCounter, number, subtype } from '../phrases/atoms.js';
import { isAnyCreature } from '../phrases/nouns.js';
import { act, isDead, sidesIn, thing } from '../phrases/subjects.js';
import { emit, insist, LOST, mention, refuse, type Deed } from '../scope.js';
import { CHOSEN } from './choosing.js';
import { backOf } from './faces.js';
import { sufferer } from './namesakes.js';
import { inPlay, movable } from './objects.js';

/* Cards that come back: from a graveyard, or from an exile that ends. */

const entering = optional(
  rule`with ${number} [additional] ${counterKind} counters? on it|them`((count, counter) =>
    counter === 'stun' ? undefined : { counter, count },
  ),
  undefined,
);

const control = optional(
  table({
    'under your control': 'you',
    "under (its owner's|their owners'|their owner's|his owner's|her owner's) control": 'owner',
  }),
  undefined,
);

const reanimation =
  rule`[you] return|put ${movable} to|onto the battlefield ${flag('tapped')} ${flag('and attacking')} ${flag('[and] transformed')} ${control} ${flag('tapped')} ${entering}`(
    (subject, early, attacking, turned, under, late, counters): Deed =>
      (scope) => {
        insist(!scope.card.yours || (!attacking && !turned && !isRuledCounter(counters?.counter ?? '')));
        const what = subject(scope);
        insist(isDead(scope, what));
        // Nothing picks a new bearer for it.
        insist(scope.card.yours === true || turned || what.pick !== 'self' || !scope.card.subtypes.includes('Aura'));
        const theirs = 'group' in what && what.group.side !== 'you';
        // For the Horde, the players are asked for one creature or for all, and nothing narrower.
        if (theirs && scope.card.yours) insist(under);
        else if (theirs)
          insist(
            under === 'owner'
              ? what.pick === 'each'
              : under &&
                  isAnyCreature(what.group.whose === 'defender' ? { ...what.group, whose: undefined } : what.group) &&
                  !('count' in what),
          );
        const tapped = early || late;
        act(scope, {
          do: 'reanimate',
          what,
          under: under ?? 'you',
          ...(tapped && { tapped }),
          ...(counters && { counters }),
          ...(attacking && { attacking }),
          ...(turned && { face: what.pick === 'self' ? backOf(scope) : refuse() }),
        });
        if (what.pick === 'self') scope.home = 'stack';
      },
  );

const untilItLeaves = rule`exile ${sufferer} until ~ leaves the battlefield`((subject): Deed => (scope) => {
  insist(scope.home === 'battlefield');
  const effect = { do: 'exile', what: inPlay(scope, subject), until: 'source' } as const;
  insist(!sidesIn(scope, effect).yours || effect.what.pick === 'each');
  act(scope, effect);
});

/** The card's other lines must supply the exile that it is linked to. */
const exiledReturns = rule`return the exiled cards? to ${table({
  "the battlefield under (its owner's|their owners'|their owner's) control": true,
  "(its owner's hand|their owners' hands|their owner's hand)": false,
})}`((enters): Deed => (scope) => {
  insist(isPermanentCard(scope.card) && !scope.picked && scope.effects.length === 0);
  const what = { pick: 'linked' } as const;
  emit(scope, enters ? { do: 'reanimate', what, under: 'owner' } : { do: 'bounce', what });
  mention(scope, LOST);
});

const RETURNING =
  rule`return (it|that card|them|those cards|the exiled card|the exiled cards) to the battlefield ${flag('tapped')} ${control} ${entering}`(
    (tapped, under, counters) => ({
      under: under ?? 'owner',
      ...(tapped && { tapped }),
      ...(counters && { counters }),
    }),
  );
const NEXT_END = words('at the beginning of the next end step');

/** The engine finds what the ability has just exiled, so the two are read together. */
const flicker = rule`exile ${thing} ${oneOf(
  rule`(, then|. then) ${RETURNING}`((how) => ({ how, waits: false })),
  rule`. ${RETURNING} ${NEXT_END}`((how) => ({ how, waits: true })),
  rule`. ${NEXT_END}, ${RETURNING}`((_, how) => ({ how, waits: true })),
)}`((subject, { how, waits }): Deed => (scope) => {
  const what = inPlay(scope, subject);
  insist('group' in what && (how.under === 'owner' || what.group.side === 'you'));
  act(scope, { do: 'exile', what });
  const back = { do: 'reanimate', what: { pick: 'it' }, ...how } as const;
  scope.effects.push(waits ? { do: 'later', at: 'end', effects: [back] } : back);
  mention(scope, LOST);
});

/** What a card that has just been put onto the battlefield is from then on. */
const raisedAs = rule`(it's|that creature is|it is) a|an ${color} ${subtype} in addition to its other colors and types`(
  (tint, name): Deed =>
    (scope) => {
      const change: Effect = { do: 'modify', what: CHOSEN, addColors: [tint], addSubtypes: [name], until: 'forever' };
      const last = scope.effects.at(-1);
      const waits = last?.do === 'later';
      insist(whenTaken(waits ? last.effects : scope.effects).at(-1)?.do === 'reanimate');
      if (waits) scope.effects.splice(-1, 1, { ...last, effects: [...last.effects, change] });
      else scope.effects.push(change);
    },
);

export const returnDeed: Parser<Deed> = oneOf<Deed>(raisedAs, untilItLeaves, reanimation, exiledReturns, flicker);
