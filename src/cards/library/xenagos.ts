import type { Ability } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import type { PlainKeyword } from '../../model/keyword.js';
import type { Group } from '../../model/selector.js';
import { anthem, at, MUST_ATTACK, spell, whenever, whenThis } from '../dsl/abilities.js';
import { legendary, type Size, type Text } from '../dsl/cards.js';
import {
  challengeCard,
  challengeCreature,
  everyone,
  forTheTurn,
  ONE_MORE_CAST,
  reward,
  thisTurn,
} from '../dsl/challenge.js';
import {
  anyOf,
  anyones,
  atLeast,
  count,
  CREATURE,
  dead,
  each,
  ours,
  subtype,
  theirs,
  THIS,
  type,
} from '../dsl/selectors.js';

const GOD = ours(subtype('God'));
const REVELERS = ours(subtype('Reveler'));
const FRENZY = atLeast(5, count(REVELERS));

function reveler(name: string, kind: string, size: Size, text: Text): CardDef {
  return challengeCreature(name, `${kind} Reveler`, size, text);
}

function sendIn(group: Group, ...grant: PlainKeyword[]): Effect {
  return { do: 'modify', what: each(group), ...(grant.length > 0 && { grant }), abilities: [MUST_ATTACK] };
}

function inFrenzy(group: Group): Ability {
  return { kind: 'restriction', rule: 'must-attack', group, condition: FRENZY };
}

function sorcery(name: string, ...effects: Effect[]): CardDef {
  return challengeCard(name, ['sorcery'], [spell(...effects)]);
}

/** Each is a source of its own, so that the Dancers' deathtouch counts. */
function byEachReveler(effect: Effect): Effect[] {
  return [
    { do: 'choose', what: each(REVELERS), harm: false },
    { do: 'for-each', effects: [effect] },
  ];
}

export const XENAGOS_CARDS: readonly CardDef[] = [
  legendary(
    challengeCreature(
      'Xenagos Ascended',
      'God',
      [6, 5],
      [
        {
          kind: 'restriction',
          rule: 'cannot-leave',
          group: THIS,
          condition: atLeast(1, count(anyones(subtype('Reveler')))),
        },
      ],
      ['enchantment'],
    ),
  ),
  reveler(
    'Ecstatic Piper',
    'Satyr',
    [2, 2],
    [whenThis('enters', sendIn(GOD)), reward('leaves', everyone('gain-life', 2))],
  ),
  reveler('Rollicking Throng', 'Human', [1, 3], [whenThis('enters', ONE_MORE_CAST)]),
  reveler('Pheres-Band Revelers', 'Centaur', [4, 4], [reward('leaves', everyone('draw', 1))]),
  challengeCreature(
    'Maddened Oread',
    'Nymph Reveler',
    [4, 2],
    [inFrenzy(THIS), reward('leaves', everyone('gain-life', 3))],
    ['enchantment'],
  ),
  reveler('Serpent Dancers', 'Human', [2, 4], ['deathtouch', reward('leaves', everyone('draw', 1))]),
  reveler('Wild Maenads', 'Human', [3, 1], ['first strike', reward('leaves', everyone('gain-life', 3))]),

  forTheTurn('Impulsive Charge', at('combat', 'you', sendIn(REVELERS, 'haste'))),
  sorcery('Impulsive Destruction', {
    do: 'unless',
    payer: 'each-opponent',
    toll: { pay: 'sacrifice', filter: anyOf(type('artifact'), type('enchantment')), count: 1 },
    effects: [{ do: 'damage-player', who: 'that-player', amount: 3 }],
  }),
  sorcery(
    'Impulsive Return',
    {
      do: 'reanimate',
      what: { pick: 'one', group: dead(ours({ is: 'named', name: 'Ecstatic Piper' })), count: 2 },
      under: 'you',
    },
    thisTurn('Impulsive Return', at('combat', 'you', everyone('damage-player', count(REVELERS)))),
  ),
  forTheTurn(
    'Rip to Pieces',
    at(
      'combat',
      'you',
      ...byEachReveler({ do: 'damage-player', who: 'each-opponent', amount: 1, dealer: 'it' }),
      ...byEachReveler({ do: 'damage', what: each(theirs(CREATURE)), amount: 1, dealer: 'it' }),
    ),
  ),
  sorcery("Xenagos's Scorn", sendIn(GOD, 'trample')),
  sorcery("Xenagos's Strike", everyone('damage-player', 4)),

  challengeCard('Dance of Flame', ['enchantment'], [whenever('attacks', REVELERS, everyone('damage-player', 1))]),
  challengeCard(
    'Dance of Panic',
    ['enchantment'],
    [anthem(REVELERS, { grant: ['haste'], condition: FRENZY }), inFrenzy(REVELERS)],
  ),
];
