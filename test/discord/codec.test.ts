import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { buttonId, formId, itemValue, readControl, selectId } from '../../src/discord/codec.js';

const stamp = { game: 12, step: 345 };

// These are in people's channels. Add to the list, and never change a line of it.
const POSTED = [
  ['1|12|345|7|a|next', { kind: 'run', command: 'next', options: {}, advances: true }],
  ['1|12|345|7|r|game hold', { kind: 'run', command: 'game hold', options: {}, advances: false }],
  [
    '1|12|345|7|r|block|attacker=Zombie#2|count#3|first_strike?1|fog?0',
    {
      kind: 'run',
      command: 'block',
      options: { attacker: 'Zombie#2', count: 3, first_strike: true, fog: false },
      advances: false,
    },
  ],
  [
    '1|12|345|7|r|walker|name=a%7Cb %257C=|loyalty#-1',
    { kind: 'run', command: 'walker', options: { name: 'a|b %7C=', loyalty: -1 }, advances: false },
  ],
  ['1|12|345|7|f|damage', { kind: 'form', form: 'damage' }],
  ['1|12|345|7|f|block|Zombie#1', { kind: 'form', form: 'block', argument: 'Zombie#1' }],
  ['1|12|345|7|p|details', { kind: 'page', page: 'details' }],
  ['1|12|345|7|p|graveyard|0', { kind: 'page', page: 'graveyard', number: 0 }],
  ['1|12|345|7|m|2', { kind: 'more', number: 2 }],
  ['1|12|345|7|c', { kind: 'change' }],
] as const;

describe('ids that have been posted', () => {
  test.each(POSTED)('%s', (id, action) => {
    expect(readControl(id)).toEqual({ stamp, action });
    expect(buttonId(stamp, 7, action)).toBe(id);
  });

  test("a select's id holds the stamp, and its value the action", () => {
    const action = { kind: 'form', form: 'edict' } as const;
    expect([selectId(stamp, 10), itemValue(3, action)]).toEqual(['1|12|345|10', '3|f|edict']);
    expect(readControl('1|12|345|10', '3|f|edict')).toEqual({ stamp, action });
  });

  test("a form's id holds the command that it submits", () => {
    const form = { title: 'Take', fields: [], submit: { command: 'take', options: { fog: true } }, advances: true };
    expect(formId(stamp, form)).toMatch(/^1\|12\|345\|[\w-]+\|a\|take\|fog\?1$/);
    expect(formId(stamp, { ...form, title: 'Other' })).not.toBe(formId(stamp, form));
  });
});

test.each([
  '',
  'end-turn',
  '2|1|1|0|a|next',
  '1|x|1|0|a|next',
  '1|1|1|0',
  '1|1|1|0|z|next',
  '1|1|1|0|r|take|fog?2',
  '1|1|1|0|r|block|count#x',
  '1|1|1|0|m|two',
])('"%s" is not one of ours', (id) => expect(readControl(id)).toBeUndefined());

test('any text comes back whole, or the id says that it did not fit', () => {
  const text = fc.string({
    unit: fc.constantFrom('|', '%', '7', 'C', '2', '5', '=', '#', '?', '\n', '🧟'),
    size: 'medium',
  });
  fc.assert(
    fc.property(text, fc.integer(), (name, loyalty) => {
      const intent = { kind: 'run', command: 'walker', options: { name, loyalty }, advances: false } as const;
      const id = buttonId(stamp, 24, intent);
      expect(id.length).toBeLessThanOrEqual(100);
      const possible = name.length <= 15 ? [intent] : [intent, { kind: 'too-long', command: 'walker' }];
      expect(possible).toContainEqual(readControl(id)?.action);
    }),
    { seed: 1 },
  );
});
