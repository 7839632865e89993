import { describe, expect, test } from 'vitest';
import { create, spell, whenever } from '../../src/cards/dsl/abilities.js';
import { enchantment, sorcery } from '../../src/cards/dsl/cards.js';
import { CREATURE, theirs } from '../../src/cards/dsl/selectors.js';
import { zombie } from '../../src/cards/library/tokens.js';
import type { CardDef } from '../../src/model/card.js';
import { messageOf, modalOf, type OptionValues } from '../../src/practice/discord/index.js';
import { labelsOf, numberIn, offers, openBot, openGame, privately, textOf, type Player } from '../support/bot.js';

const BILLION = 1_000_000_000;
const DAY = 24 * 60 * 60 * 1000;

const letters = (length: number) => 'x'.repeat(length);
const upTo = (length: number) => Array.from({ length }, (_, index) => index + 1);
/** No two are near enough to be taken for a typo. */
const nameNumber = (number: number) =>
  [number % 26, Math.floor(number / 26)].map((letter) => String.fromCharCode(65 + letter).repeat(4)).join('');

/** The game's state and every move of it. */
const exported = async (player: Player) =>
  (await messageOf(player.type('game export'))).attachments[0]!.data.toString();

async function expectRefused(player: Player, command: string, options: OptionValues, said: RegExp) {
  const before = await exported(player);
  expect(await privately(player.type(command, options))).toMatch(said);
  expect(await exported(player)).toBe(before);
}

/** A classic game at 20 life against 20 of this card, in which Ann's first `next` casts one. */
async function against(card: CardDef) {
  const { ann } = await openBot({ games: { deck: { name: 'one card', entries: [{ count: 20, card }] } } });
  await ann.run('start', { players: 1, setup_turns: 1, seed: 1 });
  return ann;
}

describe('start refuses one past the limit, which it names, and takes the limit', () => {
  const seats = Object.entries({ classic: 4, solo: 4, goblins: 8, ffa: 8, lich: 8, wilds: 8 });

  test.each<[string, number, (number: number) => OptionValues]>([
    ...seats.map(([rules, most]): [string, number, (players: number) => OptionValues] => [
      `players in ${rules}`,
      most,
      (players) => ({ rules, players }),
    ]),
    ['life', BILLION, (life) => ({ players: 1, life })],
    ['library', 2000, (library) => ({ players: 1, library })],
    ['setup turns', 50, (setup_turns) => ({ players: 1, setup_turns })],
    ["a rule's number", 1000, (number) => ({ players: 1, house: `creature-x=${number}` })],
  ])('%s: %i', async (_, most, options) => {
    const { ann } = await openBot();
    expect(await privately(ann.type('start', options(most + 1)))).toMatch(new RegExp(`\\b${most}\\b`));
    expect(await privately(ann.type('status'))).toContain('no game');
    await ann.run('start', options(most));
  });
});

describe('a game refuses one past the limit, which it names, and takes the limit', () => {
  test.each<[string, number, string, (number: number) => OptionValues]>([
    ['damage', BILLION, 'damage', (amount) => ({ amount: String(amount) })],
    ['damage in a sum', BILLION, 'damage', (amount) => ({ amount: `1000x999999 ${amount - 999_999_000}` })],
    ['life', BILLION, 'life', (amount) => ({ change: `+${amount}` })],
    ['a counter', BILLION, 'fix', (amount) => ({ do: 'set', card: 'turn', value: String(amount) })],
    ['permanents', 5000, 'fix', (count) => ({ do: 'add', card: 'Zombie', count })],
    ['extra turns', 100, 'player', (count) => ({ do: 'extra-turn', count })],
    ['spells', 1000, 'spell', (count) => ({ colors: 'b', count })],
    ["a planeswalker's name", 100, 'walker', (length) => ({ name: letters(length), loyalty: 1 })],
    ["a player's name", 100, 'player', (length) => ({ do: 'join', who: letters(length) })],
    ['a reminder', 100, 'effect', (length) => ({ do: 'reminder', value: letters(length) })],
    ['a description', 100, 'fix', (length) => ({ do: 'add', card: `${letters(length - 4)} 1/1` })],
  ])('%s: %i', async (_, most, command, options) => {
    const { ann } = await openGame();
    await expectRefused(ann, command, options(most + 1), new RegExp(`\\b${most}\\b`));
    await ann.run(command, options(most));
  });

  test.each<[string, number, string, (number: number) => OptionValues]>([
    ['planeswalkers', 20, 'walker', (number) => ({ name: nameNumber(number), loyalty: 3 })],
    ['lasting effects', 100, 'effect', (number) => ({ do: 'reminder', value: nameNumber(number) })],
  ])('%s: %i', async (_, most, command, options) => {
    const { ann } = await openGame();
    for (const number of upTo(most)) await ann.run(command, options(number));
    await expectRefused(ann, command, options(most + 1), new RegExp(`\\b${most}\\b`));
  });

  test('players who join late: 8 in lich', async () => {
    const { ann, player } = await openGame({ rules: 'lich', players: 1 });
    for (const number of upTo(7)) {
      await player(nameNumber(number)).run('player', { do: 'join' });
      await ann.tap('Let them join');
    }
    await expectRefused(ann, 'player', { do: 'join', who: 'Zed' }, /\b8\b/);
  });

  test('triggers: 1000', async () => {
    const drain = { do: 'lose-life', who: 'each-opponent', amount: 1 } as const;
    const ann = await against(enchantment('Toll', '{1}', [whenever('dies', theirs(CREATURE), drain)]));
    await ann.add('Toll', 2);
    await ann.run('life', { change: '=1500' });
    await expectRefused(ann, 'creature', { target: 'Toll', do: 'trigger', count: 501 }, /\b1000\b/);
    expect(numberIn(await ann.run('creature', { target: 'Toll', do: 'trigger', count: 500 }), 'Life')).toBe(500);
  });

  async function riseOfTheDarkRealms(ann: Player) {
    await ann.stack('Rise of the Dark Realms');
    await ann.run('next');
    await ann.run('next');
  }

  test('creatures in one answer: 100', async () => {
    const { ann } = await openGame();
    await riseOfTheDarkRealms(ann);
    await expectRefused(ann, 'next', { answer: '60 Rat 1/1; 40 Bat 1/1; Cat 1/1' }, /\b100\b/);
    expect(textOf(await ann.run('next', { answer: '60 Rat 1/1; 40 Bat 1/1' }))).toContain('100 attack · you lose 100');
  });

  test('kinds of added card: 500, past which a card that makes a new kind says that it did not', async () => {
    const { ann } = await openBot();
    await ann.run('start', { players: 1, setup_turns: 1, seed: 1, deck: 'goblins' });
    // Rise of the Dark Realms and Grave Titan are not in this deck, so they are two of the 500.
    await ann.stack('Grave Titan');
    const kinds = upTo(498).map((toughness) => `Wall 0/${toughness} defender`);
    while (kinds.length > 0) {
      await riseOfTheDarkRealms(ann);
      await ann.run('next', { answer: kinds.splice(0, 100).join(';') });
    }
    await expectRefused(ann, 'fix', { do: 'add', card: 'Wall 0/499 defender' }, /\b500\b/);
    await ann.add('Grave Titan');
    expect(textOf(await ann.run('next'))).toMatch(/Dropped.*\b500\b/);
  });
});

test.each<[string, OptionValues, RegExp]>([
  ['damage', { amount: '1000000x1000000' }, /1000000000/],
  ['damage', { amount: '1 '.repeat(3000) }, /no amount of damage/],
  ['life', { change: `+${'9'.repeat(90)}` }, /1000000000/],
  ['fix', { do: 'add', card: 'Zombie', count: BILLION }, /5000/],
  ['effect', { do: 'reminder', value: letters(6000) }, /100 characters/],
])('%s far past a limit is refused too, case %#', async (command, options, said) => {
  const { ann } = await openGame();
  await expectRefused(ann, command, options, said);
});

test('a billion players are refused before anything is dealt for them', async () => {
  const { ann } = await openBot();
  expect(await privately(ann.type('start', { rules: 'ffa', players: BILLION }))).toMatch(/\b8\b/);
});

test('a card makes as many tokens as fit under 5000 permanents, and says so', async () => {
  const ann = await against(sorcery('Swarm', '{1}', [spell(create(5001, zombie))]));
  const said = textOf(await ann.run('next'));
  for (const part of ['5000 permanents at most, so 1 ', '5000 attack']) expect(said).toContain(part);
});

describe('a finite job of many steps', () => {
  async function vigil(thousands: number) {
    const thousandGains = {
      do: 'repeat',
      times: 1000,
      effects: [{ do: 'gain-life', who: 'each-opponent', amount: 1 }],
    } as const;
    const effect = { do: 'repeat', times: thousands, effects: [thousandGains] } as const;
    const ann = await against(sorcery('Vigil', '{1}', [spell(effect)]));
    await ann.run('next');
    if (offers(ann.panel, /^Resolve/)) await ann.run('next');
    return ann;
  }
  const isPaused = (ann: Player) => textOf(ann.panel).includes('too much for one press');

  test('is one move, within the budget', async () => {
    expect(numberIn((await vigil(5)).panel, 'Life')).toBe(20 + 5000);
  });

  test('is never called a loop past the budget, and goes on to its exact end', async () => {
    const ann = await vigil(41);
    expect(isPaused(ann)).toBe(true);
    while (isPaused(ann)) await ann.run('next', { answer: 'continue' });
    expect(numberIn(ann.panel, 'Life')).toBe(20 + 41_000);
  });

  test('can be dropped there, and the turn goes on', async () => {
    const ann = await vigil(1000);
    const life = numberIn(ann.panel, 'Life');
    await ann.run('next', { answer: 'drop them' });
    expect([numberIn(ann.panel, 'Life'), offers(ann.panel, /^End turn/)]).toEqual([life, true]);
  });
});

describe('a deck', () => {
  const attach = (ann: Player, data: string, name = 'Crypt') =>
    messageOf(ann.type('deck import', { name, file: { name: 'deck.txt', data } }));
  const paste = async (ann: Player, list: string) =>
    messageOf(ann.actor.submit(await modalOf(ann.type('deck import', { name: 'Crypt' })), { list }));
  /** A list of this many characters, with blank lines in its middle. */
  const padded = (length: number) => `${'9 Zombie'.padEnd(length - 8, `\n${' '.repeat(400)}`).slice(0, -1)}\n9 Zombie`;

  test.each<[string, number, RegExp, (ann: Player, number: number) => ReturnType<typeof attach>]>([
    ['cards', 2000, /2000/, (ann, count) => attach(ann, `1 Death Baron\n${count - 1} Zombie`)],
    ['bytes of a file', 2 ** 20, /1 MiB/, (ann, length) => attach(ann, padded(length))],
    ['characters of a line', 500, /500/, (ann, length) => attach(ann, `9 Zombie #${letters(length - 10)}`)],
    ['characters of a paste', 3997, /as a file/, (ann, length) => paste(ann, padded(length))],
    ['bytes of a name', 50, /50/, (ann, length) => attach(ann, '9 Zombie', 'é'.repeat(20) + letters(length - 40))],
  ])('cannot be saved one past the limit, and can at it, for %s: %i', async (_, most, said, send) => {
    const { ann } = await openBot();
    const past = await send(ann, most + 1);
    expect([past.ephemeral, textOf(past)]).toEqual([true, expect.stringMatching(said)]);
    expect(labelsOf(past)).not.toContain('Save');
    expect(await privately(ann.press('Save', await send(ann, most)))).toContain('Saved');
  });

  test("in review is given up for a user's sixth, while the newest five and another user's stay", async () => {
    const { ann, bob } = await openBot();
    const bobs = await attach(bob, '9 Zombie', 'Own');
    const oldest = await attach(ann, '9 Zombie');
    const newest = [];
    for (const number of upTo(5)) newest.push(await attach(ann, '9 Zombie', nameNumber(number)));
    expect(await privately(ann.press('Save', oldest))).toContain('review is over');
    for (const review of newest) expect(await privately(ann.press('Save', review))).toContain('Saved');
    expect(await privately(bob.press('Save', bobs))).toContain('Saved');
  });

  test('in review can be saved for 7 days, and no later', async () => {
    const { ann, clock } = await openBot();
    const [first, second] = [await attach(ann, '9 Zombie'), await attach(ann, '9 Zombie', 'Late')];
    clock.advance(7 * DAY);
    expect(await privately(ann.press('Save', first))).toContain('Saved');
    clock.advance(1);
    expect(await privately(ann.press('Save', second))).toContain('review is over');
    expect(await privately(ann.type('deck list'))).not.toContain('Late');
  });
});

test('a user may send 20 moves in a second, besides autocomplete, and the 21st is refused', async () => {
  const { ann, clock } = await openBot({ movesPerSecond: 20 });
  await ann.run('start', { players: 1, seed: 1 });
  for (let moves = 1; moves < 20; moves++) {
    await ann.actor.autocomplete('horde remove', {}, 'target');
    await ann.run('life', { change: '+1' });
  }
  expect(await privately(ann.type('life', { change: '+1' }))).toMatch(/\b20\b/);
  clock.advance(1000);
  expect(numberIn(await ann.run('status'), 'Life')).toBe(20 + 19);
});
