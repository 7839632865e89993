import { expect, test } from 'vitest';
import { openShop, post } from './echo.js';

test.each([
  ['/shop buy item:Red apple count:2', { item: 'Red apple', count: 2 }],
  ['buy Pear', { item: 'Pear' }],
  ['  SHOP  Buy  count: 3  item: Pear ', { item: 'Pear', count: 3 }],
  ['/buy item:"Pear count:2" size:large', { item: 'Pear count:2', size: 'l' }],
  ['buy 12 wrapped:False for:@bob', { item: '12', wrapped: false, for: 'Bob' }],
  ['buy Pear count:', { item: 'Pear' }],
  ['list send name:http://a.example/b', { name: 'http://a.example/b' }],
  ['buy "Red" apple count:2', { item: '"Red" apple', count: 2 }],
  ['buy “count:2” count:3', { item: 'count:2', count: 3 }],
  ['buy "Pear count:2', { item: '"Pear', count: 2 }],
  ['look', {}],
  ['list send Ann', {}],
])('%j reaches the bot with its options', async (line, options) => {
  const { url, room } = await openShop();
  expect(await post(url, { kind: 'command', line })).toEqual({ kind: 'answered', posted: true });
  expect(JSON.parse(room.players[0]!.messages[0]!.content)).toEqual(options);
});

test.each([
  ['sell Pear', /not a command/],
  ['buy', /needs the option "item"/],
  ['buy Pear count:two', /"count" takes a number/],
  ['buy Pear count:0', /at least 1/],
  ['buy Pear size:huge', /"size" takes one of/],
  ['buy Pear item:Pear', /given twice/],
  ['look around', /takes no options/],
])('%j is not sent, and the page says why', async (line, reason) => {
  const { url, room } = await openShop();
  expect(await post(url, { kind: 'command', line })).toEqual({ kind: 'failed', reason: expect.stringMatching(reason) });
  expect(room.players[0]!.messages).toEqual([]);
});

test.each([
  ['/', ['/shop buy item:', '/shop look ', '/shop list send ']],
  ['/shop l', ['/shop look ', '/shop list send ']],
  ['sen', ['/shop list send ']],
  ['/shop buy item:Red', ['/shop buy item:Red apple ', '/shop buy item:Red pepper ']],
  ['buy Red a', ['buy item:Red apple ']],
  ['buy Pear count:2 for:Ann ', ['buy Pear count:2 for:Ann size:', 'buy Pear count:2 for:Ann wrapped:']],
  ['buy Pear co', ['buy Pear count:']],
  ['buy Pear size:sm', ['buy Pear size:s ']],
  ['buy Pear wrapped:', ['buy Pear wrapped:True ', 'buy Pear wrapped:False ']],
])('the picker carries on from %j', async (line, lines) => {
  const { url } = await openShop();
  expect(await post(url, { kind: 'suggest', line })).toMatchObject({
    suggestions: lines.map((one) => ({ line: one })),
  });
});
