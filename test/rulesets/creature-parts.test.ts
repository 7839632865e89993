import { describe, expect, test } from 'vitest';
import { loadRuleSet } from '../../src/rulesets/index.js';
import { creaturesMayBeAttacked } from '../../src/rulesets/parts/attacks.js';
import { confined } from '../../src/rulesets/parts/confined.js';
import { damageGoesToCreature } from '../../src/rulesets/parts/creature-damage.js';
import { deckNeeds } from '../../src/rulesets/parts/deck-fit.js';
import type { PartUse } from '../../src/model/rule-sheet.js';
import { freshGame, scenario } from '../support/scenario.js';

const classicWith = (...parts: PartUse[]) => loadRuleSet({ id: 'trial', extends: 'classic', house: [], parts });

describe('confined permanents', () => {
  test.each(['exile', 'bounce', 'top', 'shuffle'] as const)('%s ends in the graveyard', (how) => {
    const game = scenario(classicWith(confined()), { battlefield: ['Death Baron'] }).remove('Death Baron', { how });
    expect(game.graveyard).toEqual(['Death Baron']);
  });

  test('may go to the library where the rule set allows that', () => {
    const game = scenario(classicWith(confined({ library: true })), { battlefield: ['Death Baron'] });
    expect(game.remove('Death Baron', { how: 'top' }).library[0]).toBe('Death Baron');
  });

  test('are not exiled in place of dying', () => {
    const game = scenario(classicWith(confined()), { battlefield: ['Death Baron'] });
    game.do({ type: 'effect', lasting: { kind: 'exile-instead' } }).remove('Death Baron');
    expect(game.graveyard).toEqual(['Death Baron']);
  });

  test('cannot be stolen, and the bot says so', () => {
    const game = scenario(classicWith(confined()), { battlefield: ['Death Baron'] });
    game.do({ type: 'creature', target: 'Death Baron', change: { verb: 'steal' } });
    expect(game.battlefield).toEqual(['Death Baron 2/2']);
    expect(game.notes).toContain('Death Baron cannot be stolen.');
  });
});

describe('damage that goes to a creature', () => {
  const board = { battlefield: ['Wall 0/4', 'Hydra Head'] };
  const trial = { id: 'hydra', extends: 'hydra', without: ['regrowth'] };
  const hydraWith = (part: PartUse) => loadRuleSet({ ...trial, parts: [part] });

  test('goes to the named one without a question, and mills nothing', () => {
    const game = scenario(hydraWith(damageGoesToCreature({ name: 'Hydra Head', lifeLoss: false })), board).damage(9);
    expect(game.battlefield).toEqual(['Wall 0/4']);
    expect(game.library).toHaveLength(50);
  });

  test('takes in loss of life only where the rule set says so', () => {
    const left = (lifeLoss: boolean) =>
      scenario(hydraWith(damageGoesToCreature({ name: 'Hydra Head', lifeLoss })), board).damage(3, {
        kind: 'life-loss',
      }).battlefield;
    expect(left(true)).toEqual(['Wall 0/4']);
    expect(left(false)).toEqual(['Wall 0/4', 'Hydra Head 0/3']);
  });

  test('asks which, and offers first the one that it kills', () => {
    const game = scenario(hydraWith(damageGoesToCreature({ lifeLoss: true })), board).damage(3);
    expect(game.question).toMatchObject({ choices: ['Hydra Head', 'Wall'], default: 'Hydra Head' });
    expect(game.answer('Wall').stack('Wall').card.damage).toBe(3);
  });
});

describe('an attack on one creature', () => {
  const attack = () =>
    scenario(classicWith(creaturesMayBeAttacked()), { battlefield: ['Ogre 3/3'] }).do({
      type: 'action',
      action: 'attack',
      verb: 'creature',
      names: ['Ogre'],
    });

  test('offers each amount up to lethal, and deals the one that is picked', () => {
    const game = attack();
    expect(game.question?.choices).toEqual(['1', '2', '3', 'cancel']);
    expect(game.answer(3).battlefield).toEqual([]);
  });

  test('can be called off', () => {
    expect(attack().answer('cancel').stack('Ogre').card.damage).toBeUndefined();
  });
});

test('a deck that lacks what the rule set needs is refused by name', () => {
  const set = classicWith(deckNeeds({ subtype: 'Zombie', least: 2 }));
  expect(() => freshGame(set, { deck: ['Zombie', '9 Filler'] })).toThrow(
    'trial needs a deck with at least 2 Zombie cards, and "test" is not one. Play the zombies deck, or pick other rules.',
  );
  expect(freshGame(set, { deck: ['2 Zombie'] }).library).toHaveLength(2);
});
