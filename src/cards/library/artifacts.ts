import type { CardDef } from '../../model/card.js';
import { PLUS_ONE } from '../../model/effect.js';
import { label } from '../../model/keyword.js';
import type { Amount } from '../../model/selector.js';
import {
  activated,
  anthem,
  at,
  create,
  entersWith,
  inert,
  may,
  protection,
  spell,
  whenever,
  whenThis,
} from '../dsl/abilities.js';
import {
  artifact,
  artifactCreature,
  artifactToken,
  creature,
  enchantment,
  instant,
  legendary,
  sorcery,
} from '../dsl/cards.js';
import {
  allOf,
  anyOf,
  anyones,
  count,
  CREATURE,
  each,
  not,
  OTHER,
  ours,
  SELF,
  target,
  theirs,
  THIS,
  type,
} from '../dsl/selectors.js';

const ARTIFACT = type('artifact');
const OUR_ARTIFACTS = count(ours(ARTIFACT));
const OUR_MACHINES = ours(ARTIFACT, CREATURE);
const LORD = anthem(ours(OTHER, ARTIFACT, CREATURE), { power: 1, toughness: 1 });
const KRANGS_GIFTS = ['flying', 'trample', 'indestructible', 'haste'] as const;
const ITS_POWER: Amount = { of: 'stat', stat: 'power', subject: 'self' };

export const drone = artifactToken(
  'Drone',
  [2, 2],
  [
    'deathtouch',
    whenThis(
      'leaves',
      { do: 'lose-life', who: 'each-opponent', amount: 2 },
      { do: 'gain-life', who: 'you', amount: 2 },
    ),
  ],
);
export const construct = artifactToken(
  'Construct',
  [0, 0],
  [anthem(THIS, { power: OUR_ARTIFACTS, toughness: OUR_ARTIFACTS })],
);
export const golem = artifactToken('Golem', [3, 3]);
export const hugeGolem = artifactToken('Golem', [9, 9]);
export const servo = artifactToken('Servo', [1, 1]);
export const treasure: CardDef = { ...artifact('Treasure', '', [inert('makes mana')], 'Treasure'), token: true };
const gnome = artifactToken('Gnome', [1, 1]);
const myr = artifactToken('Phyrexian Myr', [1, 1]);
export const thopter: CardDef = { ...artifactToken('Thopter', [1, 1], ['flying']), colors: ['U'] };

/** Lists may name these whether or not a built-in deck holds them. */
export const ARTIFACT_TOKENS: readonly CardDef[] = [drone, construct, golem, hugeGolem, servo, treasure];

export const ARTIFACT_CARDS: readonly CardDef[] = [
  artifactCreature(
    'Ancient Stone Idol',
    '{10}',
    'Golem',
    [12, 12],
    [
      'flash',
      inert('cheaper for each attacker'),
      'trample',
      whenThis('dies', create(1, artifactToken('Construct', [6, 12], ['trample']))),
    ],
  ),
  artifactCreature(
    'Angel of the Ruins',
    '{5}{W}{W}',
    'Angel',
    [5, 7],
    [
      'flying',
      whenThis('enters', {
        do: 'exile',
        what: { pick: 'target', group: anyones(anyOf(ARTIFACT, type('enchantment'))), count: 2, optional: true },
      }),
      { kind: 'alternative', name: 'cycling', mana: '{2}' },
    ],
  ),
  artifactCreature(
    'Baleful Strix',
    '{U}{B}',
    'Bird',
    [1, 1],
    ['flying', 'deathtouch', whenThis('enters', { do: 'draw', who: 'you', amount: 1 })],
  ),
  artifactCreature('Bronze Sable', '{2}', 'Sable', [2, 1]),
  artifactCreature('Chief of the Foundry', '{3}', 'Construct', [2, 3], [LORD]),
  artifact('Darksteel Forge', '{9}', [anthem(ours(ARTIFACT), { grant: ['indestructible'] })]),
  artifactCreature('Darksteel Gargoyle', '{7}', 'Gargoyle', [3, 3], ['flying', 'indestructible']),
  artifact('Darksteel Ingot', '{3}', ['indestructible', inert('makes mana')]),
  artifactCreature(
    'Darksteel Juggernaut',
    '{5}',
    'Juggernaut',
    [0, 0],
    [
      'indestructible',
      { kind: 'size', power: OUR_ARTIFACTS, toughness: OUR_ARTIFACTS },
      { kind: 'restriction', rule: 'must-attack', group: THIS },
    ],
  ),
  artifactCreature('Darksteel Sentinel', '{6}', 'Golem', [3, 3], ['flash', 'vigilance', 'indestructible']),
  instant('Disperse', '{1}{U}', [spell({ do: 'bounce', what: target(anyones(not(type('land')))) })]),
  artifactCreature(
    'Glaze Fiend',
    '{1}{B}',
    'Illusion',
    [0, 1],
    ['flying', whenever('enters', ours(OTHER, ARTIFACT), { do: 'modify', what: SELF, power: 2, toughness: 2 })],
  ),
  artifactCreature('Hexplate Golem', '{7}', 'Golem', [5, 7]),
  artifactCreature('Iron Myr', '{2}', 'Myr', [1, 1], [inert('makes mana')]),
  legendary(
    artifactCreature(
      'Krang, Utrom Warlord',
      '{9}',
      'Utrom Robot',
      [9, 9],
      [...KRANGS_GIFTS, anthem(ours(OTHER, ARTIFACT, CREATURE), { grant: KRANGS_GIFTS })],
    ),
  ),
  artifactCreature('Lumengrid Gargoyle', '{6}', 'Gargoyle', [4, 4], ['flying']),
  artifactCreature(
    'Master of Etherium',
    '{2}{U}',
    'Vedalken Wizard',
    [0, 0],
    [{ kind: 'size', power: OUR_ARTIFACTS, toughness: OUR_ARTIFACTS }, LORD],
  ),
  artifactCreature('Memnite', '{0}', 'Construct', [1, 1]),
  artifactCreature('Metallic Sliver', '{1}', 'Sliver', [1, 1]),
  artifactCreature(
    'Meteor Golem',
    '{7}',
    'Golem',
    [3, 3],
    [whenThis('enters', { do: 'destroy', what: target(theirs(not(type('land')))) })],
  ),
  artifactCreature('Myr Sire', '{2}', 'Phyrexian Myr', [1, 1], [whenThis('dies', create(1, myr))]),
  artifactCreature(
    'Nullstone Gargoyle',
    '{9}',
    'Gargoyle',
    [4, 5],
    [
      'flying',
      {
        kind: 'triggered',
        trigger: { on: 'cast', group: anyones(not(CREATURE)), first: true },
        effects: [{ do: 'counter' }],
      },
      { kind: 'reminder', text: "Each turn's first noncreature spell is countered, even if it is yours." },
    ],
  ),
  artifactCreature('Omega Myr', '{2}', 'Myr', [1, 2]),
  artifactCreature('Perilous Myr', '{2}', 'Phyrexian Myr', [1, 1], [whenThis('dies', { do: 'damage-any', amount: 2 })]),
  artifactCreature(
    'Pierce Strider',
    '{4}',
    'Phyrexian Construct',
    [3, 3],
    [whenThis('enters', { do: 'lose-life', who: 'target-opponent', amount: 3 })],
  ),
  instant('Scour from Existence', '{7}', [spell({ do: 'exile', what: target(anyones()) })]),
  artifactCreature(
    'Scuttling Doom Engine',
    '{6}',
    'Construct',
    [6, 6],
    [
      label("can't be blocked by creatures with power 2 or less"),
      whenThis('dies', { do: 'damage-player', who: 'target-opponent', amount: 6 }),
    ],
  ),
  sorcery('Servo Exhibition', '{1}{W}', [spell(create(2, servo))]),
  artifactCreature(
    'Sharding Sphinx',
    '{4}{U}{U}',
    'Sphinx',
    [4, 4],
    ['flying', whenever('hits', OUR_MACHINES, may(create(1, thopter)))],
  ),
  instant('Shatter', '{1}{R}', [spell({ do: 'destroy', what: target(anyones(ARTIFACT)) })]),
  artifact('Sol Ring', '{1}', [inert('makes mana')]),
  artifactCreature(
    'Sphinx of the Steel Wind',
    '{5}{W}{U}{B}',
    'Sphinx',
    [6, 6],
    ['flying', 'first strike', 'vigilance', 'lifelink', protection('R'), protection('G')],
  ),
  enchantment('Tempered Steel', '{1}{W}{W}', [anthem(OUR_MACHINES, { power: 2, toughness: 2 })]),
  sorcery('Their Name Is Death', '{3}{B}{B}{B}', [
    spell({ do: 'destroy', what: each(anyones(not(ARTIFACT), CREATURE)) }),
  ]),
  artifactCreature(
    'Threefold Thunderhulk',
    '{7}',
    'Gnome',
    [0, 0],
    [
      entersWith(3),
      whenThis('enters', create(ITS_POWER, gnome)),
      whenThis('attacks', create(ITS_POWER, gnome)),
      activated('{2}', [{ pay: 'sacrifice', filter: allOf(OTHER, ARTIFACT), count: 1 }], {
        do: 'counters',
        what: SELF,
        counter: PLUS_ONE,
        count: 1,
      }),
    ],
  ),
  artifactCreature(
    'Triplicate Titan',
    '{9}',
    'Golem',
    [9, 9],
    [
      'flying',
      'vigilance',
      'trample',
      whenThis(
        'dies',
        create(1, artifactToken('Golem', [3, 3], ['flying'])),
        create(1, artifactToken('Golem', [3, 3], ['vigilance']), { along: true }),
        create(1, artifactToken('Golem', [3, 3], ['trample']), { along: true }),
      ),
    ],
  ),
  legendary(
    creature(
      'Urza, Chief Artificer',
      '{3}{W}{U}{B}',
      'Human Artificer',
      [4, 5],
      [
        inert('cheaper for each artifact creature'),
        anthem(OUR_MACHINES, { grant: ['menace'] }),
        at('end', 'you', create(1, construct)),
      ],
    ),
  ),
  artifactCreature(
    'Virus Beetle',
    '{1}{B}',
    'Insect',
    [1, 1],
    [whenThis('enters', { do: 'discard', who: 'each-opponent', amount: 1 })],
  ),
  artifactCreature(
    'Wurmcoil Engine',
    '{6}',
    'Phyrexian Wurm',
    [6, 6],
    [
      'deathtouch',
      'lifelink',
      whenThis(
        'dies',
        create(1, artifactToken('Phyrexian Wurm', [3, 3], ['deathtouch'])),
        create(1, artifactToken('Phyrexian Wurm', [3, 3], ['lifelink']), { along: true }),
      ),
    ],
  ),
];
