import { once } from 'node:events';
import { request } from 'node:http';
import { expect, test } from 'vitest';
import { WebSocket } from 'ws';
import { openShop } from './server/echo.js';

async function statusOf(url: string, headers: Record<string, string>, body?: string) {
  const [response] = await once(request(url, { headers, method: body ? 'POST' : 'GET' }).end(body), 'response');
  response.destroy();
  return response.statusCode;
}

const LOOK = JSON.stringify({ kind: 'command', line: 'look' });

test.each<Record<string, string>>([
  { host: 'other.example' },
  { origin: 'https://other.example' },
  { origin: 'http://127.0.0.1:1' },
  { origin: 'null' },
  { 'sec-fetch-site': 'cross-site' },
  { 'sec-fetch-site': 'same-site' },
])('the page, the stand-in and its gateway refuse %j', async (headers) => {
  const { url, room } = await openShop();
  const { apiUrl, cdnUrl, token } = room.discord;
  expect(await statusOf(url, headers)).toBe(403);
  expect(await statusOf(`${url}channel?player=0`, headers)).toBe(403);
  expect(await statusOf(`${url}channel?player=0`, headers, LOOK)).toBe(403);
  expect(await statusOf(`${apiUrl}/gateway/bot`, { ...headers, authorization: `Bot ${token}` })).toBe(403);
  await expect(once(new WebSocket(cdnUrl.replace('http', 'ws'), { headers }), 'open')).rejects.toThrow(/403/);
  expect(room.players[0]!.messages).toEqual([]);
});

test.each(['127.0.0.1', 'localhost'])('the page is answered as %s', async (name) => {
  const { url } = await openShop();
  const host = `${name}:${new URL(url).port}`;
  const headers = { host, origin: `http://${host}`, 'sec-fetch-site': 'same-origin' };
  expect(await statusOf(`${url}channel?player=0`, headers, LOOK)).toBe(200);
});

test('what the page would never send is an error, and the server carries on', async () => {
  const { url } = await openShop();
  expect(await statusOf(`${url}channel?player=0`, {}, '{')).toBe(400);
  expect(await statusOf(`${url}channel?player=0`, {}, '{"kind":"dance"}')).toBe(400);
  expect(await statusOf(`${url}channel?player=4`, {}, LOOK)).toBe(404);
  expect(await statusOf(`${url}package.json`, {})).toBe(404);
  expect(await statusOf(`${url}channel?player=3`, {}, LOOK)).toBe(200);
});
