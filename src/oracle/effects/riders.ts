import type { Ability } from '../../model/ability.js';
import type { Alteration } from '../../model/alteration.js';
import type { Effect } from '../../model/effect.js';
import type { Group } from '../../model/selector.js';
import { allEffects } from '../../model/walk.js';
import { flag, oneOf, rule, table, words, type Parser } from '../parsing/combinators.js';
import { act, thing, type Thing } from '../phrases/subjects.js';
import { insist, type Deed } from '../scope.js';
import { CHOSEN } from './choosing.js';
import { inPlay } from './objects.js';

/* Rules that are put on one permanent for the turn. */

const ITSELF: Group = { side: 'all', filter: { is: 'self' } };
const EXILED_FOR_DYING: Ability = { kind: 'replacement', would: 'bury', group: ITSELF, dying: true };
const HURTS: readonly Effect['do'][] = ['damage', 'damage-any', 'modify'];

/** It falls on whatever the last effect did, which for "any target" no pronoun names. */
function onTheHurt(alteration: Pick<Alteration, 'grant' | 'abilities'>): Deed {
  return (scope) => {
    const since = scope.effects.filter((effect) => effect.do !== 'damage-player' && effect.do !== 'gain-life');
    const last = allEffects(since.slice(-1)).filter((effect) => effect.do !== 'if');
    insist(last.length > 0 && last.every((effect) => HURTS.includes(effect.do)));
    const hurts = allEffects(since.filter((effect) => effect.do !== 'if')).filter(
      (effect) => effect.do === 'damage' || effect.do === 'damage-any',
    );
    const several = hurts.length > 1;
    insist(
      !several ||
        (scope.card.yours && hurts.every((effect) => effect.do === 'damage-any' || effect.what.pick === 'target')),
    );
    scope.effects.push({
      do: 'modify',
      what: several ? { pick: 'it', name: 'aimed', inPlay: true } : CHOSEN,
      ...alteration,
    });
  };
}

const HURT = words(
  '(it|that creature|that permanent|that creature or planeswalker|a creature dealt damage this way|a permanent dealt damage this way|creatures dealt damage this way)',
);

type Way = 'group' | 'from';

function shielding(combat: boolean, ways: readonly Way[], subject: Thing): Deed {
  return (scope) => {
    const what = inPlay(scope, subject);
    // For a whole group it is a rule, which takes in those that arrive later.
    insist(what.pick !== 'each');
    const abilities = ways.map((way): Ability => ({
      kind: 'replacement',
      would: 'damage',
      [way]: ITSELF,
      ...(combat && { combat }),
      times: 0,
    }));
    act(scope, { do: 'modify', what, abilities });
  };
}

const combatOnly = rule`prevent all ${flag('combat')} damage`((combat) => combat);
const ways = table<readonly Way[]>({ to: ['group'], by: ['from'], 'to and dealt by': ['group', 'from'] });

export const riderDeed: Parser<Deed> = oneOf<Deed>(
  rule`if ${HURT} would die this turn, exile it instead`(() => onTheHurt({ abilities: [EXILED_FOR_DYING] })),
  rule`[if it's a creature,] ${HURT} can't be regenerated this turn`(() =>
    onTheHurt({ grant: ["can't be regenerated"] }),
  ),
  rule`${combatOnly} that would be dealt ${ways} ${thing} this turn`(shielding),
  rule`${combatOnly} that would be dealt this turn ${ways} ${thing}`(shielding),
  rule`${combatOnly} [that] ${thing} would deal this turn`((combat, subject) => shielding(combat, ['from'], subject)),
);
