import type { CardDef } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import type { Group, Subject } from '../../model/selector.js';
import { at, spell, whenever } from '../dsl/abilities.js';
import type { Text } from '../dsl/cards.js';
import { challengeCard, challengeCreature, everyone, ONE_MORE_CAST, reward } from '../dsl/challenge.js';
import {
  allOf,
  anyones,
  atLeast,
  count,
  CREATURE,
  dead,
  each,
  not,
  ours,
  SELF,
  subtype,
  target,
  theirs,
} from '../dsl/selectors.js';

const HEAD = subtype('Head');
const HEADS = ours(HEAD);
const DEAD_HEADS = dead(ours({ is: 'named', name: 'Hydra Head' }));

function two(group: Group): Subject {
  return { pick: 'one', group, count: 2 };
}

/** Elite is printed before the card type. Here it is a creature type, so that a filter can find it. */
function eliteHead(name: string, toughness: number, life: number, ...atEnd: Effect[]): CardDef {
  const text: Text = [
    ...(atEnd.length > 0 ? [at('end', 'you', ...atEnd)] : []),
    reward('leaves', everyone('gain-life', life), everyone('draw', 1)),
  ];
  return challengeCreature(name, 'Elite Head', [0, toughness], text);
}

function sorcery(name: string, ...effects: Effect[]): CardDef {
  return challengeCard(name, ['sorcery'], [spell(...effects)]);
}

/** A sorcery that leaves an ability in force until the Hydra's next turn begins. */
function lingering(name: string, text: Text, ...first: Effect[]): CardDef {
  return sorcery(name, ...first, { do: 'emblem', card: challengeCard(name, [], text), until: 'next-turn' });
}

export const HYDRA_CARDS: readonly CardDef[] = [
  challengeCreature('Hydra Head', 'Head', [0, 3], [reward('leaves', everyone('gain-life', 2))]),
  eliteHead('Ravenous Brute Head', 6, 2),
  eliteHead('Savage Vigor Head', 8, 4, ONE_MORE_CAST),
  eliteHead('Shrieking Titan Head', 8, 4, everyone('discard', 1)),
  eliteHead('Snapping Fang Head', 8, 4, everyone('damage-player', 1)),
  lingering('Disorienting Glower', [{ kind: 'restriction', rule: 'no-cast', group: theirs(allOf()) }]),
  sorcery('Distract the Hydra', {
    do: 'offer',
    player: 'each-opponent',
    effects: [
      { do: 'edict', who: 'that-player', amount: 1, filter: CREATURE },
      { do: 'tap', what: { pick: 'one', group: ours(HEAD, not({ is: 'tapped' })) } },
    ],
    otherwise: [{ do: 'lose-life', who: 'that-player', amount: 3 }],
  }),
  sorcery('Grown from the Stump', {
    do: 'if',
    condition: atLeast(2, count(DEAD_HEADS)),
    effects: [{ do: 'reanimate', what: two(DEAD_HEADS), under: 'you' }],
    otherwise: [{ do: 'dig', until: true, filter: HEAD, take: 1, to: 'battlefield', rest: 'graveyard' }],
  }),
  sorcery("Hydra's Impenetrable Hide", {
    do: 'modify',
    what: each(HEADS),
    grant: ['indestructible'],
    until: 'next-turn-end',
  }),
  sorcery('Neck Tangle', {
    do: 'if',
    condition: atLeast(5, count(HEADS)),
    effects: [{ do: 'freeze', what: two(HEADS) }],
    otherwise: [ONE_MORE_CAST],
  }),
  sorcery('Noxious Hydra Breath', {
    do: 'modes',
    count: 1,
    modes: [
      { label: '5 damage each', effects: [everyone('damage-player', 5)] },
      {
        label: 'tapped creatures die',
        effects: [{ do: 'destroy', what: each(anyones(CREATURE, { is: 'tapped' }, not(HEAD))) }],
      },
    ],
  }),
  sorcery(
    'Strike the Weak Spot',
    { do: 'destroy', what: target(HEADS) },
    {
      do: 'if',
      condition: { if: 'matches', subject: 'it', filter: subtype('Elite') },
      effects: [{ do: 'extra-turn', who: 'you', amount: 1 }],
    },
  ),
  lingering(
    'Swallow the Hero Whole',
    [
      {
        ...whenever(
          'leaves',
          HEADS,
          { do: 'reanimate', what: { pick: 'linked' }, under: 'owner' },
          { do: 'exile', what: SELF },
        ),
        oncePerTurn: true,
      },
    ],
    { do: 'edict', who: 'each-opponent', amount: 1, filter: CREATURE, to: 'exile' },
  ),
  sorcery('Torn Between Heads', { do: 'freeze', what: two(HEADS) }, everyone('damage-player', 5)),
  sorcery('Unified Lunge', everyone('damage-player', count(HEADS))),
];
