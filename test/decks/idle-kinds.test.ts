import { describe, expect, test } from 'vitest';
import { habitsOf } from '../../src/engine/index.js';
import type { CardDef } from '../../src/model/card.js';
import { idleIn } from '../../src/model/idle-in-deck.js';
import { idleAbilityReason, idleReason } from '../../src/model/idle.js';
import { supportOf, type Habits } from '../../src/model/support.js';
import { compileCard } from '../../src/oracle/index.js';
import { RULE_SETS } from '../../src/rulesets/index.js';

function habits(id: string): Habits {
  return habitsOf(RULE_SETS.find((set) => set.id === id)!);
}

const CLASSIC = habits('classic');

/** A `kind` such as 0/7 is an Ox of that size. */
function card(kind: string, oracle_text: string): CardDef {
  const [power, toughness] = kind.split('/');
  const body = toughness === undefined ? { type_line: kind } : { type_line: 'Creature — Ox', power, toughness };
  const mana_cost = /\bX\b/.test(oracle_text) && !oracle_text.includes('where X') ? '{X}{G}' : '{2}';
  const def = compileCard({ name: 'Thing', oracle_text, mana_cost, ...body });
  expect(supportOf(def, CLASSIC)).toBe('auto');
  return def;
}

const AURA = 'Enchantment — Aura';
const GEAR = 'Artifact — Equipment';
const UNTAPPED = "Thing's power and toughness are each equal to the number of untapped permanents you control.";
const UPKEEP = 'At the beginning of your upkeep,';

describe('under classic', () => {
  test.each([
    ['Sorcery', 'Draw a card for each Gate you control.', /needs lands/],
    [
      'Sorcery',
      'Thing deals X damage to target Ox and you gain X life, where X is the number of Caves you control.',
      /lands/,
    ],
    ['Enchantment', 'When Thing enters, create X 7/7 green Ox creature tokens.', /X = 0/],
    ['Sorcery', 'Create a 0/0 green Ox creature token. Put X +1/+1 counters on it.', /no toughness/],
    ['Sorcery', 'Destroy target Ox with toughness X or less.', /X = 0/],
    ['Instant', 'Target Ox gets +X/+0 until end of turn, where X is the number of cards in your hand.', /in hand/],
    ['Artifact', `${UPKEEP} you may discard a card. If you do, draw seven cards.`, /in hand/],
    ['Sorcery', 'Draw seven cards, then discard seven cards.', /discards all/],
    ['Sorcery', 'Draw a card for each tapped Ox you control.', /what is tapped/],
    ['Sorcery', 'Destroy target Ox that was dealt damage this turn.', /been damaged/],
    ['Sorcery', "Target Ox can't attack this turn.", /only in a turn/],
    ['Enchantment', `${UPKEEP} you lose 7 life.`, /only harms/],
    ['Sorcery', "Return all Oxen you control to their owners' hands.", /only harms/],
    ['Enchantment', 'Oxen you control get -7/-7.', /only harms/],
    ['Sorcery', 'Target opponent gains 7 life.', /only helps/],
    ['Enchantment', 'All Oxen have haste.', /only helps/],
    ['Enchantment', 'Oxen you control have haste.', /haste already/],
    [AURA, 'Enchant Ox\nEnchanted creature has reach and vigilance.', /does not block/],
    ['Artifact', 'Whenever you cast an Ox spell, untap target Ox.', /only untaps/],
    ['Artifact', '{T}: Draw seven cards.\nWhenever an Ox enters, untap Thing.', /activates no/],
    ['Artifact — Equipment', 'As long as equipped creature is an Ox, it gets +7/+7.\nEquip {7}', /activates no/],
    ['7/7', "Creatures can't attack.", /from attacking/],
    ['7/7', "You can't cast creature spells.", /from casting/],
    ['Enchantment', 'When Thing enters, your life total becomes 7.\nOxen you control get +7/+7.', /mills most/],
    ['*/*', "Thing's power and toughness are each equal to twice the number of Ox cards in your hand.", /dies at once/],
    ['7/7', 'When Thing enters, sacrifice it unless you discard seven cards.', /in hand/],
    ['7/7', 'Whenever Thing attacks, sacrifice it unless you sacrifice a Cave.', /needs lands/],
    ['7/7', "Thing can't attack unless you control a Cave.", /cannot attack/],
    ['7/7', 'Defender\nWhenever you cast an Ox spell, untap Thing.', /cannot attack/],
    ['0/7', '{T}: Draw seven cards.', /no power/],
    [
      '0/7',
      "Defender\nAs long as you have no cards in hand, Thing can attack as though it didn't have defender.",
      /no power/,
    ],
    ['0/7', 'Defender\nOther Oxen you control with defender get +0/+7.', /cannot attack/],
    ['7/7', 'Thing enters tapped.\nCumulative upkeep—Sacrifice a Cave.', /needs lands/],
    [
      '7/7',
      'When Thing enters, exile it unless you discard an Ox card.\nWhen Thing dies, draw seven cards.',
      /in hand/,
    ],
    ['*/*', UNTAPPED, /what is untapped/],
    [
      'Sorcery',
      'You lose 7 life. Search your library for a card, then shuffle and put that card on top.',
      /only shuffles/,
    ],
    ['Sorcery', 'All creatures get -7/-0 until end of turn.', /weakens/],
    ['Sorcery', "Thing deals 7 damage to target Ox. Creatures can't attack this turn.", /from attacking/],
    ['Sorcery', 'Put seven +1/+1 counters on target Ox. It phases out.', /from attacking/],
    ['Sorcery', 'Draw a card. Until end of turn, whenever a creature becomes tapped, destroy it.', /as they attack/],
    ['Enchantment', 'Whenever an Ox attacks you, it gets +7/+0 until end of turn.', /only helps/],
    ['Enchantment', 'Whenever a Cave enters, its controller creates a 7/7 green Ox creature token.', /only helps/],
    ['Enchantment', `${UPKEEP} untap all Oxen.`, /only helps/],
    ['Enchantment', 'Oxen you control have lifelink.', /no life total/],
    ['Enchantment', 'Your opponents play with their hands revealed.\n{7}: Draw a card.', /players' hands/],
    [
      'Enchantment',
      'Oxen you control get +7/+7.\nWhen a creature you control attacks, sacrifice Thing.',
      /attacks at once/,
    ],
    ['Artifact', "If it's neither day nor night, it becomes day as Thing enters.", /nothing/],
    ['Artifact', 'Graft 1', /never/],
    [
      'Artifact',
      '{7}: Create a 7/7 green Ox creature token.\nWhen Thing leaves the battlefield, exile all Ox tokens.',
      /activates no/,
    ],
    [GEAR, 'Living weapon\nEquipped creature gets +0/+7.\nEquip {7}', /token has no power/],
    [
      GEAR,
      'When Thing enters, create a 0/0 green Ox creature token. Put X +1/+1 counters on it and attach Thing to it.\nWhenever equipped creature attacks, draw a card.',
      /no toughness/,
    ],
  ])('%s "%s" is idle', (kind, text, reason) => {
    expect(idleReason(card(kind, text), CLASSIC)).toMatch(reason);
  });

  test.each([
    ['Sorcery', 'Prevent all damage that would be dealt this turn to Oxen you control.'],
    ['Enchantment', `All Oxen have "${UPKEEP} sacrifice this creature unless you pay {7}."`],
    ['Enchantment', 'Whenever an Ox enters, sacrifice Thing. If you do, destroy that creature.'],
    ['Sorcery', 'Draw seven cards, then discard six cards.'],
    ['Sorcery', 'Each player discards their hand, then draws that many cards.'],
    ['Sorcery', 'Target opponent draws nine cards.'],
    ['7/7', `${UPKEEP} sacrifice Thing unless you sacrifice a Cave.`],
    ['0/7', 'Whenever you cast an Ox spell, put a +1/+1 counter on Thing.'],
    ['0/7', 'Thing enters with seven +1/+1 counters on it.'],
    ['7/7', 'Cumulative upkeep—Sacrifice a Cave.'],
    ['7/7', 'When Thing enters, sacrifice it unless you discard an Ox card.\nWhen Thing dies, draw seven cards.'],
    ['Sorcery', 'Search your library for an Ox card, reveal it, then shuffle and put that card on top.'],
    ['Sorcery', 'All creatures get -7/-7 until end of turn.'],
    ['Artifact', 'Graft 7'],
    [GEAR, 'Living weapon\nEquipped creature gets +1/+7.\nEquip {7}'],
  ])('%s "%s" is not idle', (kind, text) => {
    expect(idleReason(card(kind, text), CLASSIC)).toBeUndefined();
  });

  test.each([
    `${UPKEEP} you lose 7 life.`,
    'Whenever Thing attacks, target opponent gains 7 life.',
    'All Oxen have haste.',
    'Whenever Thing attacks, defending player discards all the cards in their hand, then draws that many cards.',
    "Your life total can't change.",
  ])('"%s" happens, so it is no idle part of a creature', (text) => {
    expect(card('7/7', text).abilities.flatMap((each) => idleAbilityReason(each, CLASSIC) ?? [])).toEqual([]);
  });
});

test.each([
  ['goblins', 'Enchantment', 'Oxen you control have haste.'],
  ['lich', '0/7', 'Flying'],
  ['lich', 'Artifact', 'Whenever you cast an Ox spell, untap target Ox.'],
  ['wilds', 'Enchantment', 'When Thing enters, create X 7/7 green Ox creature tokens.'],
  ['waves', '7/7', 'When Thing enters, sacrifice it unless you discard seven cards.'],
])('%s has a use for %s "%s", which classic has not', (id, kind, text) => {
  expect(idleReason(card(kind, text), CLASSIC)).toBeDefined();
  expect(idleReason(card(kind, text), habits(id))).toBeUndefined();
});

test.each([
  ['its gain is read', card('7/7', `${UPKEEP} you gain 7 life.\nWhenever you gain life, draw a card.`)],
  ['it is what it counts', { ...card('7/7', `${UPKEEP} draw a card for each Cave you control.`), subtypes: ['Cave'] }],
  [
    'the players use it',
    card(AURA, 'Enchant Ox\nEnchanted creature gets -7/-0.\nEnchanted creature has "{7}: Draw a card."'),
  ],
])('a part that is idle alone is not where %s', (_, def) => {
  expect(def.abilities.flatMap((each) => idleAbilityReason(each, CLASSIC) ?? [])).toHaveLength(1);
  expect(def.abilities.flatMap((each) => idleAbilityReason(each, CLASSIC, def) ?? [])).toEqual([]);
});

test.each([
  ['Enchantment', 'Oxen you control have lifelink.', 'Enchantment', 'Whenever you gain life, draw a card.'],
  ['*/*', UNTAPPED, 'Artifact', ''],
])('%s "%s" is of use beside %s "%s"', (kind, text, otherKind, otherText) => {
  expect(idleIn([], CLASSIC)(card(kind, text))).toBeDefined();
  expect(idleIn([{ card: card(otherKind, otherText) }], CLASSIC)(card(kind, text))).toBeUndefined();
});

test.each([
  ['Enchantment', "Non-Boar creatures you control can't attack."],
  ['Sorcery', 'Tap all non-Boar creatures.'],
])('%s "%s" is idle where it holds most of the deck back', (kind, text) => {
  const ox = card('7/7', '');
  const among = (oxen: number, boars: number): string | undefined =>
    idleIn(
      [
        { card: ox, count: oxen },
        { card: { ...ox, subtypes: ['Boar'] }, count: boars },
      ],
      CLASSIC,
    )(card(kind, text));
  expect(among(9, 1)).toMatch(/most of this deck's creatures/);
  expect(among(1, 9)).toBeUndefined();
});

test('a creature with no power is of use in a deck that boosts it', () => {
  const ox = card('0/7', '');
  const beside = (text: string): string | undefined => idleIn([{ card: card('Enchantment', text) }], CLASSIC)(ox);
  expect(beside('Oxen you control get +1/+0.')).toBeUndefined();
  expect(beside('Boars you control get +1/+0.')).toMatch(/no power/);
});

test('a ban on all but fliers is idle in a deck that has none', () => {
  const ban = card('7/7', "Creatures without flying can't attack.");
  expect(idleIn([], CLASSIC)(ban)).toMatch(/this deck lacks/);
  expect(idleIn([{ card: card('1/1', 'Flying') }], CLASSIC)(ban)).toBeUndefined();
});
