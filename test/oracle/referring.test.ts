import { expect, test } from 'vitest';
import { piecesOf } from '../../src/model/walk.js';
import { scenario } from '../support/scenario.js';
import { brute, charm, rite, support } from './invented.js';

test('"that land" is what set the ability off, and not the creature that was picked since', () => {
  const card = charm(
    'Whenever a land you control enters, untap target creature you control. If that land is a Swamp, that creature gets +2/+2 until end of turn.',
  );
  expect(piecesOf(card).conditions).toMatchObject([{ if: 'matches', subject: 'it', name: 'trigger' }]);
});

test('"that creature" is left to the table where it could be a new token or what set the ability off', () => {
  const text = 'Whenever a Zombie you control attacks, create a 0/7 blue Ox creature token. Untap that creature.';
  expect(support(charm(text))).toBe('assisted');
});

test.each([
  ['', 'Brute 5/5'],
  [' from your hand', 'Brute 2/2'],
])('a card that is cast from exile, with "if you cast it%s"', (whence, size) => {
  const card = brute(`When this creature enters, if you cast it${whence}, put three +1/+1 counters on it.`);
  const impulse = rite('Exile the top card of your library. You may play that card this turn.');
  expect(
    scenario('classic', { library: [impulse, card, '30 Filler'] })
      .hordeTurn()
      .battlefield.join(),
  ).toContain(size);
});

test('"an opponent has poison counters" goes by any of them where lives are separate', () => {
  const card = charm(
    'At the beginning of your upkeep, if an opponent has two or more poison counters, create a 0/7 blue Ox creature token.',
  );
  for (const seat of [0, 1, 2]) {
    const game = scenario('ffa', { players: 3, battlefield: [card] });
    game.state.poison[seat] = 2;
    expect(game.hordeTurn().battlefield.join()).toContain('Ox 0/7');
  }
});

test('a ban on regenerating creatures does not fall on the mode that destroys artifacts', () => {
  const card = rite("Destroy all artifacts or all creatures. Creatures destroyed this way can't be regenerated.");
  const bans = piecesOf(card).effects.flatMap((each) => (each.do === 'destroy' ? [each.noRegeneration === true] : []));
  expect(bans).toEqual([false, true]);
});

test('"can\'t be blocked this turn" covers creatures that arrive later', () => {
  const card = charm("At the beginning of your upkeep, creatures you control can't be blocked this turn.");
  const game = scenario('classic', { battlefield: [card], library: [brute(''), '30 Filler'] }).hordeTurn();
  expect(game.stack('Brute').traits.keywords).toContain("can't be blocked");
});

test('a colour whose spells cost their caster life is chosen against the players', () => {
  const card = charm(
    'As this enchantment enters, choose a color.\nWhenever a player casts a spell of the chosen color, that player loses 3 life.',
  );
  expect(card.abilities).toContainEqual({ kind: 'choice', quality: 'color', against: true });
});
