import { describe, expect, test } from 'vitest';
import { findBuiltInCard, findBuiltInDeck } from '../../src/cards/index.js';
import { compileYours } from '../../src/oracle/index.js';
import { findRuleSet, loadRuleSet, rungChanges } from '../../src/rulesets/index.js';
import { startedFrom, swapped, wayIn, waysFor, type Aspect } from '../../src/rulesets/own/index.js';
import { freshGame, scenario } from '../support/scenario.js';

/* Parts that no built-in rule set has together. */

const use = (part: string, params?: object) => ({ part, params });
const mix = (base: string, ...parts: object[]) => loadRuleSet({ id: 'ours', extends: base, parts });
const ids = ({ parts }: { parts: readonly { part: string }[] }) => parts.map(({ part }) => part);

const BY_EMBLEMS = use('draw-by-emblems', { step: 10 });
const BY_DEPTH = use('draw-by-depth', { first: 1 });
const TO_A_HEAD = use('damage-goes-to-creature', { subtype: 'Head', lifeLoss: true });
const HIDDEN_HAND = [use('lichs-mastery'), use('hidden-hand', { hand: 7, mill: 5, refill: 8 })];
const HEADLESS = use('win-when-headless', { subtype: 'Head' });

function swap(base: string, aspect: Aspect, id: string) {
  const draft = startedFrom(findRuleSet(base)!, 'Ours');
  const set = loadRuleSet(draft);
  const way = waysFor(set, aspect).find(({ part }) => part?.kind.id === id)!;
  const changed = swapped(draft, set, aspect, way);
  const after = loadRuleSet(changed);
  return { after, back: loadRuleSet(swapped(changed, after, aspect, wayIn(set, aspect))) };
}

describe.each([BY_EMBLEMS, BY_DEPTH])('the wave $part', (wave) => {
  test.each(['waves', 'minotaurs', 'wilds', 'solo'])('casts its one card under %s, where there is no hand', (base) => {
    const game = scenario(mix(base, wave), { library: ['Walking Corpse', '99 Filler'] }).hordeTurn();
    expect([game.cast, game.battlefield, game.hand]).toEqual([['Walking Corpse'], ['Walking Corpse 2/2'], []]);
  });

  test('leaves it unable to draw for a player, where it skips draws', () => {
    const game = scenario(mix('minotaurs', wave)).do({ type: 'zone', verb: 'draw', count: 1 });
    expect([game.hand, game.library.length]).toEqual([[], 50]);
  });

  test('hands you the Relic when it draws that, which wins', () => {
    const game = scenario(mix('wilds', wave), { library: [] }).hordeTurn();
    expect([game.names('stolen'), game.result]).toEqual([['Elixir of Immortality'], 'won']);
  });
});

describe('where its permanents are confined', () => {
  test('you can still take the Relic', () => {
    const game = scenario(mix('wilds', use('confined')), { library: [] })
      .damage(1)
      .answer('no');
    expect([game.names('stolen'), game.result]).toEqual([['Elixir of Immortality'], 'won']);
  });

  test("damage still exiles the Lich's, so the count to win holds", () => {
    const game = scenario(mix('lich', use('confined')), { battlefield: ['Walking Corpse'] });
    expect([game.counters.toWin, game.damage(1).counters.toWin, game.exile]).toEqual([2, 1, ['Walking Corpse']]);
  });
});

test('a legend that regrowth turns up is buried, since no damage milled it', () => {
  const set = mix('hydra', use('life-loss-mills', { infect: true }), use('returning-legends'));
  const library = ['Xenagos Ascended', '20 Filler'];
  const game = scenario(set, { battlefield: ['2 Hydra Head'], library }).remove('Hydra Head', { count: 1 });
  expect(game.graveyard).toContain('Xenagos Ascended');
});

test('a card that may not be cast from the graveyard is not tried without end, nor waited for', () => {
  const oracle_text = "Players can't cast spells from graveyards.";
  const card = compileYours({ name: 'Cage', mana_cost: '{1}', type_line: 'Artifact', oracle_text });
  const board = { graveyard: ['Army of the Damned'], library: ['100 Filler'] };
  const going = scenario('ffa', board).do({ type: 'cast', card, seat: 0 }).hordeTurn();
  expect([going.waiting, going.cast]).toEqual(['turn', ['Filler']]);
  const ending = scenario('ffa', { ...board, library: [] });
  expect(ending.do({ type: 'cast', card, seat: 0 }).result).toBe('won');
});

describe('refused, naming both parts', () => {
  test.each([
    ['classic', 'win-when-cleared-out'],
    ['ffa', 'win-when-nothing-is-left'],
    ['waves', 'win-when-board-is-empty'],
    ['wilds', 'relic'],
  ])('the ending of %s, where damage does not mill', (base, ending) => {
    expect(() => mix(base, TO_A_HEAD)).toThrow(
      `has "${ending}", which needs a part that makes damage mill its library, and "damage-goes-to-creature" does not`,
    );
  });

  test.each<[string, string, object[], RegExp]>([
    [
      'a life total that damage never reaches',
      'hydra',
      [use('life-shield')],
      /"life-shield".*"damage-goes-to-creature"/,
    ],
    ['a hidden hand and no hand', 'waves', HIDDEN_HAND, /both "hidden-hand" and "casts-what-it-draws"/],
    ['a hidden hand that is never drawn', 'hydra', HIDDEN_HAND, /both "hidden-hand" and "skips-draws-and-discards"/],
    ['two ways to have no hand', 'wilds', [use('casts-what-it-draws')], /"plays-instead-of-drawing" and "casts-what/],
    ['a God and a boss', 'xenagos', [use('waiting-boss')], /both "figurehead" and "waiting-boss"/],
    ['a win for Heads that were never there', 'classic', [HEADLESS], /"starts-in-play", which "win-when-headless"/],
  ])('%s', (_, base, parts, message) => {
    expect(() => mix(base, ...parts)).toThrow(message);
  });
});

test.each([
  ['a part starts something else', [use('starts-in-play', { card: 'Filler', count: 1, most: 1 })], []],
  ['the table asks for none', [], ['in-play=0']],
])('a game that is won with no Head is not begun without one, where %s', (_, parts, house) => {
  expect(() => freshGame(mix('hydra', ...parts), { deck: ['50 Filler'], house })).toThrow(
    'No Head would start in play',
  );
});

describe('a deck without the cards that a part is about', () => {
  const STARTS = use('starts-in-play', { card: 'Hydra Head', count: 1, most: 1 });
  const deck = ['50 Filler'];

  test.each([
    ['the ending', [HEADLESS, STARTS]],
    ['damage', [TO_A_HEAD, use('figurehead', { card: 'Filler', guards: 'Head' })]],
  ])('is refused where %s needs them', (_, parts) => {
    expect(() => freshGame(mix('classic', ...parts), { deck })).toThrow('needs a deck with at least 1 Head card');
  });

  test('is said to lack what should start in play', () => {
    expect(freshGame(mix('classic', STARTS), { deck }).notes).toContain('no Hydra Head, so none starts in play');
  });
});

test.each([
  ['waves', 'casts-what-it-draws'],
  ['minotaurs', 'skips-draws-and-discards'],
])('swapping a hidden hand into %s takes out %s, and swapping back restores it', (base, id) => {
  const { after, back } = swap(base, 'damage', 'lichs-mastery');
  expect([ids(after).includes('hidden-hand'), ids(after).includes(id)]).toEqual([true, false]);
  expect(ids(back)).toEqual(ids(findRuleSet(base)!));
});

test.each([
  ['choices', 'random-choices', 'cunning', 'activates'],
  ['activation', 'activates-each-once', 'activates', 'cunning'],
] as const)('the top rung leaves a swap of %s for %s alone', (aspect, id, left, laid) => {
  const deck = { name: 'zombies', entries: findBuiltInDeck('zombies')!.list(3) };
  const { after } = swap('classic', aspect, id);
  const changes = rungChanges(after, { players: 3, seed: 1, deck, findCard: findBuiltInCard }, '10');
  expect(changes).toContain(laid);
  expect(changes).not.toContain(left);
  expect(freshGame(after, { deck: ['50 Filler'], difficulty: '10' }).game.setup.house).not.toContain(left);
});
