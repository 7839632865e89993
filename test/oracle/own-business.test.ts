import { describe, expect, test } from 'vitest';
import { asPlayers, castableNames, standingAsPlayers } from '../../src/decks/players-card.js';
import { abilitiesOf } from '../../src/model/ability.js';
import { mattersAsYours } from '../../src/model/relevance.js';
import { supportAsYours, supportOf } from '../../src/model/support.js';
import { allEffects } from '../../src/model/walk.js';
import { compileCard, compileYours, type PrintedCard, type PrintedFace } from '../../src/oracle/index.js';

function face(text: string, type = 'Sorcery', name = 'Invention'): PrintedFace {
  const size = type.includes('Creature') && { power: '2', toughness: '2' };
  return { name, mana_cost: '{1}{G}', type_line: type, oracle_text: text, ...size };
}

const yours = (text: string, type?: string) => compileYours(face(text, type));
const doings = (text: string) =>
  allEffects(abilitiesOf(yours(text), 'spell').flatMap(({ effects }) => effects)).map((effect) =>
    effect.do === 'assist' && effect.own ? 'own' : effect.do,
  );

const RAMP = 'Search your library for up to five Island cards, put them onto the battlefield, then shuffle.';

describe('what cannot reach the Horde or a total', () => {
  test.each([
    [RAMP, 'Sorcery'],
    ['Add {G}{G}{G}{G}{G}{G}{G}.\nStorm', 'Sorcery'],
    ['Target creature gets +7/+1 for each Ox in your party and gains banding until end of turn.', 'Instant'],
    ['Create nine 1/4 blue Ox creature tokens with "{T}: Add {U}{U}. Scry 4."', 'Sorcery'],
    ['Whenever an opponent shuffles twice, you may put an Ox card from your hand onto the battlefield.', 'Enchantment'],
    ['Equipped creature gets +9/-1 and has lifelink and infect.\nEquip {8}', 'Artifact — Equipment'],
    ['Enchant creature\nEnchanted creature gets +9/+1 and has reach.', 'Enchantment — Aura'],
    ['Untap all Oxen you control. After this phase, there is an additional combat phase.', 'Sorcery'],
    ['Whenever you attack, attacking creatures become Elks in addition to their other types.', 'Enchantment'],
    ['Each Ox you control becomes a copy of target Elk you control until end of turn.', 'Sorcery'],
    ['Roll a d20.\n1—9 | Scry 9.\n10+ | Draw nine cards.', 'Sorcery'],
  ])('%s', (text, type) => {
    expect([mattersAsYours(yours(text, type)), supportAsYours(yours(text, type))]).toEqual([false, 'auto']);
  });
});

describe('what may', () => {
  test.each([
    ['Target creature gets -9/-1 for each Ox in your party.', 'Instant'],
    ['Target creature gets +9/+9 until end of turn. Exile it at end of combat.', 'Instant'],
    ['Scry 9. Each player frobnicates.', 'Sorcery'],
    ['Draw a card for each Ox in your party and each opponent frobnicates.', 'Sorcery'],
    ["Put target Ox card from a graveyard on the bottom of its owner's library.", 'Sorcery'],
    ['Exile target creature with power less than the number of Oxen you control.', 'Sorcery'],
    ['Create nine 1/4 blue Ox creature tokens with "When this token dies, you gain 9 life."', 'Sorcery'],
    ['Create nine Food tokens.', 'Sorcery'],
    ['Whenever a creature frobnicates, exile it.', 'Enchantment'],
    ["Whenever a creature frobnicates, create a token that's a copy of it.", 'Enchantment'],
    ['Oxen have banding.', 'Enchantment'],
    ['Exile each Ox with toughness greater than the number of Elk cards in your graveyard.', 'Sorcery'],
    ['Attacking creatures become Elks in addition to their other types until end of turn.', 'Instant'],
    ['Each Ox becomes a copy of target Elk you control until end of turn.', 'Sorcery'],
    ['Roll a d20.\n1—9 | Scry 9.\n10+ | Each opponent frobnicates.', 'Sorcery'],
    ['Whenever an Ox attacks you, reveal the top card of your library. Remove that creature from combat.', 'Artifact'],
    ['Enchant creature\nEnchanted creature gets +9/+1 and is goaded.', 'Enchantment — Aura'],
    [
      "Enchant creature\nIf you control enchanted creature, it has reach. Otherwise, it can't attack.",
      'Enchantment — Aura',
    ],
    ['If you would create one or more tokens, create nine times that many instead.', 'Enchantment'],
    ['{T}, Pay 9 life: Add {G}{G}.', 'Land'],
    ['{G/P}: Scry 9.', 'Artifact'],
    ['{9}, Discard this card: Each opponent frobnicates.', 'Creature — Ox'],
    ["You may pay 9 life rather than pay this spell's mana cost.", 'Creature — Ox'],
    [
      'Enchant creature\nEnchanted creature has "At the beginning of your upkeep, discard nine cards."',
      'Enchantment — Aura',
    ],
  ])('%s', (text, type) => {
    expect(mattersAsYours(yours(text, type))).toBe(true);
  });

  test('a keyword that repeats a spell matters when the spell does', () => {
    expect(supportAsYours(yours('You gain 9 life.\nCipher'))).not.toBe('auto');
  });

  test.each([
    '{T}: You gain 9 life. Shuffle this creature and your hand into your library.',
    '{T}: This creature deals damage equal to its power to any target.\nWhenever an opponent frobnicates, put a +1/+1 counter on this creature.',
    'When this creature enters, you gain 9 life.\nWhen this creature dies, flip a coin until you lose a flip and return it to the battlefield.',
  ])('what changes a card that matters is not passed over: %s', (text) => {
    expect(supportAsYours(yours(text, 'Creature — Ox'))).not.toBe('auto');
  });

  test('unread counters matter when the bot spends them', () => {
    const text = 'Whenever an opponent frobnicates, put an ox counter on this artifact.';
    expect(supportAsYours(yours(text, 'Artifact'))).toBe('auto');
    const spending = `${text}\n{T}: You gain 1 life for each ox counter on this artifact.`;
    expect(supportAsYours(yours(spending, 'Artifact'))).not.toBe('auto');
  });
});

describe('by sentence', () => {
  const OWN = 'Put nine cards from your hand on the bottom of your library.';

  test('the rest is run, in its order', () => {
    expect(doings(`You gain 9 life. ${OWN} Each opponent loses 8 life.`)).toEqual(['gain-life', 'own', 'lose-life']);
  });

  test('in a mode', () => {
    expect(doings(`Choose one —\n• You gain 9 life.\n• ${OWN}`)).toEqual(['modes', 'gain-life', 'own']);
  });

  test.each([
    `You may put nine cards from your hand on the bottom of your library. If you do, frobnicate.`,
    `${OWN} You gain that much life.`,
    `You gain 9 life. If you control an Ox, put nine cards from your hand on the bottom of your library instead.`,
    'Tap target creature. Put it on the bottom of your library in a random order.',
    'Target opponent may gain 9 life and put nine cards from your hand on the bottom of your library.',
  ])('not where they hang together: %s', (text) => {
    expect(doings(text)).toEqual(['assist']);
  });

  test('the Horde still stops at all of it', () => {
    const text = 'You gain 9 life. Frobnicate nine cards in your hand.';
    expect(compileCard(face(text)).abilities).toEqual([{ kind: 'spell', effects: [{ do: 'assist', text }] }]);
  });
});

test("a planeswalker has its loyalty and its abilities as a player's, and stays manual for the Horde", () => {
  const printed = {
    ...face(`+2: ${RAMP}\n−X: You gain X life.`, 'Legendary Planeswalker — Ox'),
    loyalty: '4',
  };
  const card = compileYours(printed);
  expect(card.loyalty).toBe(4);
  expect(abilitiesOf(card, 'activated').map(({ costs }) => costs)).toEqual([
    [{ pay: 'loyalty', count: 2 }],
    [{ pay: 'loyalty', count: { of: 'times', amount: { of: 'x' }, factor: -1 } }],
  ]);
  expect([mattersAsYours(card), supportAsYours(card)]).toEqual([true, 'auto']);
  expect(supportOf(compileCard(printed), { activates: 'never', blocks: false, gainsLife: true })).toBe('manual');
});

test('a legendary sorcery is read, since its timing is for its player to keep', () => {
  expect(supportAsYours(yours('You gain 9 life.', 'Legendary Sorcery'))).toBe('auto');
});

describe('faces', () => {
  const twoFaced = (layout: string, front: PrintedFace): PrintedCard => ({
    name: 'Up // Down',
    layout,
    card_faces: [front, face('Each opponent loses 9 life.', 'Instant', 'Down')],
  });
  const split = twoFaced('split', face('You gain 9 life.', 'Sorcery', 'Up'));
  const adventure = twoFaced('adventure', face('Reach', 'Creature — Ox', 'Up'));

  test('either is cast by its name', () => {
    expect(castableNames(adventure)).toEqual(['Up', 'Down']);
    expect(asPlayers(adventure, 'down')).toMatchObject({ name: 'Down', types: ['instant'] });
    expect(asPlayers(adventure, 'Up // Down')).toMatchObject({ name: 'Up', types: ['creature'] });
  });

  test("a split card's whole name offers its halves", () => {
    expect(asPlayers(split).abilities).toMatchObject([
      { effects: [{ do: 'modes', count: 1, modes: [{ label: 'Up' }, { label: 'Down' }] }] },
    ]);
  });

  test('a card matters if either does', () => {
    expect(standingAsPlayers(adventure)).toEqual({ matters: true, support: 'auto', rewritten: false });
  });

  test('a card that turns into something that matters is not auto', () => {
    const faces = [
      face('{9}: Transform this creature.', 'Creature — Ox', 'Up'),
      face('{T}: You gain 9 life.', 'Land', 'Down'),
    ];
    const standing = standingAsPlayers({ name: 'Up // Down', layout: 'transform', card_faces: faces });
    expect(standing).toMatchObject({ matters: true, support: 'manual' });
  });
});
