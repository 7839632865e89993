import { Refusal } from '../model/refusal.js';
import { refuseIfTooLarge } from './limits.js';

/** Each site's base URL. One that is absent is switched off. */
export interface DeckSites {
  readonly archidekt?: string;
  readonly cubecobra?: string;
}

export const DECK_SITES = { archidekt: 'https://archidekt.com', cubecobra: 'https://cubecobra.com' } as const;

/** A list as it came. Making text of it is slow, and so is left to `listIn`. */
export interface Download {
  readonly bytes: Uint8Array;
  readonly from?: 'archidekt';
}

export interface DeckLink {
  /** The deck's page, to link back to. */
  readonly page: string;
  fetch(): Promise<Download>;
}

const PASTE = 'Export the list as text there, then use /horde deck import with no url and paste it.';
const ANSWER_MS = 20_000;
/** Archidekt sends about 4 KB a card, mostly prices. The list that comes of it has the usual limit. */
const LARGEST_ANSWER = 16 * 1024 * 1024;

async function download(address: string, from: string, largest?: number): Promise<Uint8Array> {
  try {
    const response = await fetch(address, {
      headers: { 'User-Agent': 'horde-bot (Horde Magic for Discord)', Accept: '*/*' },
      // Wherever it points, it is no longer an address that we built.
      redirect: 'manual',
      signal: AbortSignal.timeout(ANSWER_MS),
    });
    const { status } = response;
    if (status !== 200) {
      await response.body?.cancel();
      if (status === 429) throw new Refusal(`${from} has asked the bot to slow down. Try again in a minute.`);
      const cause = status < 500 ? 'The list may be private or gone' : 'It may be down';
      throw new Refusal(`${from} answered ${status}. ${cause}: check that, or paste the list instead.`);
    }
    const body: AsyncIterable<Uint8Array> | never[] = response.body ?? [];
    const chunks: Uint8Array[] = [];
    let size = 0;
    for await (const chunk of body) {
      size += chunk.length;
      if (size > (largest ?? 0)) refuseIfTooLarge(size);
      chunks.push(chunk);
    }
    return Buffer.concat(chunks);
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(`Could not get the list from ${from}. Try again later, or paste it instead.`);
  }
}

/** A file that Discord holds. Its address comes from Discord, and soon expires. */
export async function fetchAttachment(address: string): Promise<Download> {
  return { bytes: await download(address, 'Discord') };
}

/** The same for a file that is no list, and so cannot be pasted instead. */
export async function fetchAttachmentBytes(address: string): Promise<Uint8Array> {
  return download(address, 'Discord').catch((error: unknown) => {
    throw error instanceof Refusal ? new Refusal('Could not get that file from Discord. Attach it again.') : error;
  });
}

function baseOf(base: string | undefined, site: string): string {
  if (base === undefined) throw new Refusal(`${site} links are switched off in this bot. ${PASTE}`);
  return base;
}

/** Only the id is taken from what was typed. The address that is fetched is built here. */
export function readLink(typed: string, sites: DeckSites): DeckLink {
  const [, host = '', path = ''] = /^<?(?:https?:\/\/)?(?:www\.)?([^/?#\s]+)([^?#\s>]*)/i.exec(typed) ?? [];
  switch (host.toLowerCase()) {
    case 'archidekt.com': {
      const [, id] = /^(?:\/api)?\/decks\/(\d{1,12})(?:\/|$)/.exec(path) ?? [];
      if (id === undefined)
        throw new Refusal('That link names no deck. It should look like archidekt.com/decks/123456.');
      const address = `${baseOf(sites.archidekt, 'Archidekt')}/api/decks/${id}/`;
      return {
        page: `${DECK_SITES.archidekt}/decks/${id}`,
        fetch: async () => ({ bytes: await download(address, 'Archidekt', LARGEST_ANSWER), from: 'archidekt' }),
      };
    }
    case 'cubecobra.com': {
      const [, id] = /^\/(?:c|cube\/(?:api\/cubelist|download\/[a-z]+|[a-z]+))\/([\w-]{1,100})\/?$/.exec(path) ?? [];
      if (id === undefined)
        throw new Refusal('That link names no cube. It should look like cubecobra.com/cube/list/mycube.');
      const address = `${baseOf(sites.cubecobra, 'CubeCobra')}/cube/download/csv/${id}`;
      return {
        page: `${DECK_SITES.cubecobra}/cube/list/${id}`,
        fetch: async () => ({ bytes: await download(address, 'CubeCobra') }),
      };
    }
    case 'moxfield.com':
      throw new Refusal(`Moxfield does not let bots read decks. ${PASTE}`);
    default:
      throw new Refusal(`The bot reads links to Archidekt and CubeCobra only. ${PASTE}`);
  }
}
