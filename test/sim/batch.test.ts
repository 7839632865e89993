import { describe, expect, it } from 'vitest';
import { intervalOf, simulate } from '../../src/sim/batch.js';
import { estimateBox, estimateText } from '../../src/view/estimate.js';
import { batch } from '../support/batch.js';
import { cardNamed } from '../support/scenario.js';

const deckOf = (name: string, count: number) => ({ name, entries: [{ card: cardNamed(name), count }] });

describe('a batch', () => {
  it('repeats for a seed, and differs for another', () => {
    const played = (seed: number) => ({ ...simulate(batch('classic', { seed })), seconds: 0, seed: 0 });
    expect(played(7)).toEqual(played(7));
    expect(played(7)).not.toEqual(played(8));
  });

  it('is won against a deck that does nothing, and lost against one that kills at once', () => {
    expect(simulate(batch('classic', { deck: deckOf('Filler', 60) }))).toMatchObject({ won: 10, deadliest: [] });
    const doom = deckOf("Doom 999/999 can't be blocked", 100);
    const { lost, length, deadliest } = simulate(batch('classic', { deck: doom }));
    expect([lost, length.median, deadliest.map(({ name }) => name)]).toEqual([10, 1, ['Doom']]);
    // It is blamed for their 60 life and the little that they have gained, and not for the excess.
    expect(deadliest[0]?.damage).toSatisfy((damage: number) => damage >= 60 && damage < 70);
  });

  it('counts a game that neither side can end as unfinished', () => {
    const abilities = [{ kind: 'restriction', rule: 'cannot-lose', side: 'you' } as const];
    const card = cardNamed('Wall 0/9 defender indestructible hexproof');
    const wall = { ...card, types: ['enchantment' as const], abilities, token: false };
    const deck = { name: 'walls', entries: [{ card: wall, count: 2000 }] };
    expect(simulate(batch('solo', { deck, games: 1 }))).toMatchObject({ won: 0, lost: 0, unfinished: 1 });
  });

  it('names the cards whose text nobody played', () => {
    const card = { ...cardNamed('Walking Corpse'), abilities: [{ kind: 'unread', text: 'Something.' } as const] };
    const deck = { name: 'odd', entries: [{ card, count: 50 }] };
    expect(simulate(batch('classic', { deck, games: 1 })).manual).toEqual(['Walking Corpse']);
  });

  it('names what the players ignore, in a terminal and in Discord', () => {
    const keywords = [{ is: 'ward', mana: '{2}', words: 'ward {2}' } as const];
    const card = { ...cardNamed('Walking Corpse'), name: 'Big *Ward*', keywords };
    const estimate = simulate(batch('classic', { deck: { name: 'odd', entries: [{ card, count: 50 }] }, games: 1 }));
    expect(estimateText(estimate)).toMatch(/they ignore ward \(Big \*Ward\*\)\.\n.*do not play planeswalkers/);
    expect(estimateBox(estimate).body).toMatch(/they ignore ward .*Big \\\*Ward\\\*.*\n.*do not play planeswalkers/);
  });

  it('stops early when told to', () => {
    expect(simulate(batch('classic'), (played) => played < 3).games).toBe(3);
  });

  it("gives Wilson's interval", () => {
    expect(intervalOf(50, 100)).toEqual([0.4038, 0.5962]);
    expect(intervalOf(0, 10)).toEqual([0, 0.2775]);
  });
});
