import { expect, test } from 'vitest';
import { enchantment } from '../../src/cards/dsl/cards.js';
import type { CardDef } from '../../src/model/card.js';
import { simulate } from '../../src/sim/batch.js';
import { batch } from '../support/batch.js';

/** Its one card is cast at once, so that only removal can win. */
function against(card: CardDef, house: string[] = []) {
  return simulate(
    batch('waves', { deck: { name: 'one', entries: [{ card, count: 1 }] }, games: 2, setupTurns: 0, house }),
  );
}

test('scripted players clear an enchantment to win at waves', () => {
  expect(against(enchantment('Omen', '{B}', []))).toMatchObject({ won: 2, ignored: { deck: [] } });
});

test('they say that they cannot clear an indestructible one, unless only creatures count', () => {
  const omen = enchantment('Omen', '{B}', ['indestructible']);
  expect(against(omen)).toMatchObject({ won: 0, ignored: { deck: [{ cards: ['Omen'] }] } });
  expect(against(omen, ['creatures-only'])).toMatchObject({ won: 2, ignored: { deck: [] } });
});
