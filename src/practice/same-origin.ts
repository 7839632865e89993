import type { IncomingMessage } from 'node:http';

export const LOOPBACK = '127.0.0.1';

/**
 * Any site that the user has open can send requests to loopback, or point a name of its own at it. A browser gives
 * both away in these headers, which a site cannot set.
 */
export function isSameOrigin({ headers, method, socket }: IncomingMessage): boolean {
  const { host, origin, 'sec-fetch-site': site = 'none' } = headers;
  const ours = [LOOPBACK, 'localhost'].map((name) => new URL(`http://${name}:${socket.localPort ?? 0}`));
  const asked = ours.find((url) => url.host === host);
  if (!asked || (origin !== undefined && origin !== asked.origin)) return false;
  const followedLink = method === 'GET' && headers['sec-fetch-dest'] === 'document';
  return site === 'none' || site === 'same-origin' || followedLink;
}

export const NOT_SAME_ORIGIN = `This server answers only its own page, at ${LOOPBACK} or localhost.`;
