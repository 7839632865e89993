import type { CardDef } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import { label } from '../../model/keyword.js';
import { anthem, at, ENTERS_TAPPED, MUST_ATTACK } from '../dsl/abilities.js';
import type { Size, Text } from '../dsl/cards.js';
import { challengeCard, challengeCreature, everyone, EXTRA_CARD, forTheTurn, reward } from '../dsl/challenge.js';
import { anyones, CREATURE, dead, each, ours, subtype } from '../dsl/selectors.js';

const MINOTAUR = subtype('Minotaur');
const CHARGING = ours({ is: 'attacking' }, MINOTAUR);

function minotaur(name: string, size: Size, text: Text): CardDef {
  return challengeCreature(name, 'Minotaur', size, [...text, MUST_ATTACK]);
}

function relic(name: string, prize: Effect): CardDef {
  return challengeCard(name, ['artifact'], [reward('buried', prize), EXTRA_CARD]);
}

export const MINOTAUR_CARDS: readonly CardDef[] = [
  minotaur('Minotaur Younghorn', [2, 2], ['haste']),
  minotaur('Minotaur Goreseeker', [3, 2], ['haste']),
  minotaur('Phoberos Reaver', [2, 3], ['haste']),
  minotaur(
    'Reckless Minotaur',
    [4, 1],
    ['haste', at('end', 'all', { do: 'destroy', what: { pick: 'self', inPlay: true } })],
  ),
  minotaur("Mogis's Chosen", [5, 4], [ENTERS_TAPPED]),

  forTheTurn('Consuming Rage', {
    kind: 'triggered',
    trigger: { on: 'attacks', group: ours(MINOTAUR), together: true },
    effects: [
      { do: 'modify', what: each(CHARGING), power: 2, toughness: 0 },
      { do: 'later', at: 'end-of-combat', effects: [{ do: 'destroy', what: { pick: 'it', inPlay: true } }] },
    ],
  }),
  forTheTurn('Descend on the Prey', anthem(CHARGING, { grant: ['first strike', label('must be blocked')] })),
  forTheTurn(
    'Intervention of Keranos',
    at('combat', 'you', { do: 'damage', what: each(anyones(CREATURE)), amount: 3 }),
  ),
  forTheTurn('Touch of the Horned God', anthem(CHARGING, { grant: ['deathtouch'] })),
  forTheTurn('Unquenchable Fury', anthem(anyones(MINOTAUR), { grant: ['menace'] })),

  relic('Altar of Mogis', { do: 'edict', who: 'you', amount: 2, filter: MINOTAUR }),
  relic('Massacre Totem', { do: 'mill', who: 'you', amount: 7 }),
  relic('Plundered Statue', everyone('draw', 1)),
  relic('Refreshing Elixir', everyone('gain-life', 5)),
  relic('Vitality Salve', {
    do: 'by',
    player: 'each-opponent',
    effects: [{ do: 'reanimate', what: { pick: 'one', group: dead(ours(CREATURE)) }, under: 'owner' }],
  }),
];
