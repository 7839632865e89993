import fc from 'fast-check';
import { expect, test } from 'vitest';
import { checked } from '../../src/store/codec.js';
import { packState, unpackState } from '../../src/store/packing.js';
import { channel } from '../support/channel.js';

function stateWith(battlefield: object[]) {
  const table = channel();
  table.play('Ann', 'start players:1');
  const { state } = table.view().game;
  return { ...state, zones: { ...state.zones, battlefield } };
}

test('any zone reads back as it was written', () => {
  const state = stateWith([]);
  const card = fc.record(
    {
      id: fc.nat(50),
      def: fc.integer({ min: -2, max: 0 }),
      since: fc.option(fc.nat(50), { nil: undefined }),
      tapped: fc.constantFrom(true, undefined),
      counters: fc.constantFrom(1, 2).map((count) => ({ '+1/+1': count })),
    },
    { requiredKeys: ['id', 'def'] },
  );
  const run = fc.tuple(card, fc.array(fc.nat(50), { maxLength: 3 }));

  fc.assert(
    fc.property(fc.array(run), (runs) => {
      const battlefield = runs.flatMap(([first, ids]) => [first, ...ids.map((id) => ({ ...first, id }))]);
      const whole = { ...state, zones: { ...state.zones, battlefield } };
      const stored = checked('checkpoint', JSON.parse(JSON.stringify(packState(whole, (each) => each))));
      const read = unpackState(stored, () => expect.unreachable());

      expect(read).toStrictEqual(JSON.parse(JSON.stringify(whole)));
      expect(new Set(read.zones.battlefield).size).toBe(battlefield.length);
    }),
  );
});

test('like cards are one run, which a card that differs breaks', () => {
  const zombie = (id: number, tapped = id === 3) => ({ id, def: 0, since: 10 + id, counters: { '+1/+1': 1 }, tapped });
  const { zones } = packState(stateWith([1, 2, 3, 4, 5, 9].map((id) => zombie(id))), (each) => each);

  expect(zones.battlefield.map(({ id, more }) => [id, more])).toEqual([
    [1, { ids: [1], sinces: [1] }],
    [3, undefined],
    [4, { ids: [1, 4], sinces: [1, 4] }],
  ]);
});
