import { describe, expect, test } from 'vitest';
import type { GameEvent } from '../../src/model/event.js';
import { Objection } from '../../src/model/objection.js';
import type { Question, Topic } from '../../src/model/prompt.js';
import { Refusal } from '../../src/model/refusal.js';
import { formOf, logLines, messageOf, panelScreen, questionText, screenText } from '../../src/view/index.js';
import { scenario } from '../support/scenario.js';
import { expectFormFits, labels, read, viewOf } from './reading.js';

describe('a question', () => {
  const zombies = { side: 'all', filter: { is: 'subtype', subtype: 'Zombie' } } as const;
  test.each<[Topic, string]>([
    [{ ask: 'their-target', aim: 'random' }, 'Grave Titan picks a permanent of yours (picked at random). Which?'],
    [{ ask: 'has-target' }, 'Grave Titan needs a target among your cards. Is there one?'],
    [
      { ask: 'has-target', known: ['Jace'] },
      'Grave Titan needs a target among your cards. Is there one, besides Jace?',
    ],
    [
      { ask: 'target', effect: { do: 'destroy', what: { pick: 'target', group: zombies } } },
      'Grave Titan: destroy a Horde Zombie. Which do you pick?',
    ],
    [{ ask: 'hits-yours', name: 'Zombie' }, 'Does that also hit your Zombie?'],
    [{ ask: 'toll', toll: { pay: 'life', count: 2 } }, 'Grave Titan: do you pay 2 life?'],
    [
      { ask: 'fact', condition: { if: 'opponent', has: 'lost-life', least: 3 } },
      'Grave Titan: has one of you lost at least 3 life this turn?',
    ],
    [
      { ask: 'may', effects: [{ do: 'gain-life', who: 'you', amount: 1 }] },
      'Grave Titan lets you choose: you gain 1 life. Do you?',
    ],
    [
      { ask: 'amount', amount: { of: 'count', group: zombies, words: 'Zombies other than ~' } },
      'Grave Titan: how many of yours count as “Zombies other than Grave Titan”?',
    ],
    [
      { ask: 'size' },
      'The bot cannot read the size of Grave Titan. Describe it, such as "Grave Titan 4/4", or press done.',
    ],
    [
      { ask: 'pause', at: 'long', left: 40 },
      'That is too much for one press, with 40 triggers still to run. Continue, or drop them and apply the rest by hand.',
    ],
  ])('is worded from its topic (%#)', (topic, words) => {
    const table = scenario('classic', { battlefield: ['Grave Titan'] });
    const source = table.stack('Grave Titan').def;
    expect(questionText(table.game, { ...topic, choices: ['yes'], default: 'yes', source })).toBe(words);
  });

  test('about colours has a button for each, and a form for several', () => {
    const table = scenario('classic');
    const choices = ['blue', 'white', 'black', 'red', 'green', 'colorless'];
    const question: Question = { ask: 'colors', choices, default: 'blue', typed: 'colors' };
    table.state.prompt = { kind: 'question', question };
    expect(table.question!.text).toMatch(/What colour is your counterspell/);
    expect(
      labels(panelScreen(viewOf(table)))
        .slice(2)
        .flat(),
    ).toEqual(['Blue', 'White', 'Black', 'Red', 'Green', 'Colorless', 'Several…']);
    const form = formOf(viewOf(table), 'answer');
    expectFormFits(form);
    expect(form.fields).toMatchObject([{ name: 'answer', placeholder: 'ub' }]);
  });
});

test("a refusal is worded from the engine's reason, and any other keeps its message", () => {
  expect(messageOf(new Objection({ why: 'seat-in', seat: 1 }))).toBe('Seat 2 is in the game already.');
  expect(messageOf(new Refusal('No.'))).toBe('No.');
});

test('a notice is a warning, said once, but for the one about a goad', () => {
  const table = scenario('classic');
  const events: GameEvent[] = [
    { type: 'notice', notice: { about: 'dropped', reason: { why: 'no-blockers' } } },
    { type: 'notice', notice: { about: 'goad-lasts' } },
  ];
  const dropped = 'Dropped: A block needs at least 1 blocker.';
  const goad = 'Each attack will remind you, until you end that with do:free.';
  expect(logLines(viewOf(table), events)).toEqual([goad, dropped]);
  const screen = panelScreen(viewOf(table, [{ events }]));
  expect(screen.boxes[1]!.body.split('\n')[0]).toBe(`**Note:** ${dropped}`);
  expect(screenText(screen)).toContain(goad);
});

test('a tie gives its question and the answer that was taken', () => {
  const tie: GameEvent = { type: 'tie', topic: { ask: 'which', purpose: 'sacrifice' }, taken: 'Zombie' };
  expect(logLines(viewOf(scenario('classic')), [tie])).toEqual(['Which is sacrificed? Your choice; taken as Zombie.']);
});

describe('forms', () => {
  const names = (table: ReturnType<typeof scenario>, form: string) =>
    formOf(viewOf(table), form).fields.map(({ name }) => name);

  test('Damage takes the blocks only when the Horde has blockers, and the panel says so', () => {
    const table = scenario('lich', { battlefield: ['Walking Corpse'] });
    expect(names(table, 'damage')).toContain('blocked');
    expectFormFits(formOf(viewOf(table), 'damage'));
    expect(read(table, [])).toContain('List your attackers in Damage');
    expect(names(scenario('lich'), 'damage')).not.toContain('blocked');
    expect(names(scenario('classic', { battlefield: ['Walking Corpse'] }), 'damage')).not.toContain('blocked');
  });

  test.each([
    ['zone', 'do', 'return'],
    ['player', 'who', 'horde'],
  ])('%s offers %s:%s', (form, name, value) => {
    const field = formOf(viewOf(scenario('classic')), form).fields.find((each) => each.name === name);
    expect(field).toMatchObject({ choices: expect.arrayContaining([expect.objectContaining({ value })]) as unknown });
  });
});

test("the panel shows the Horde's extra turns", () => {
  expect(read(scenario('classic').do({ type: 'horde-turn', count: 2 }), [])).toContain(
    "The Horde's extra turns to come: 2",
  );
});
