import { LARGEST_LIST, refuseIfTooLarge } from '../src/decks/limits.js';
import { fetchAttachment, readLink, type Download } from '../src/decks/links.js';
import { Refusal } from '../src/model/refusal.js';
import { claimNameOn } from '../src/table/decks/draft.js';
import type { Draft } from '../src/table/decks/stored.js';
import { printingsOf } from '../src/table/decks/printings.js';
import type { DeckSide } from '../src/table/decks/reading.js';
import { pasteForm } from '../src/view/deck-review.js';
import { command, type Context } from './core/command.js';
import { option, required, text } from './core/options.js';
import type { Reply } from './core/reply.js';
import { stampOf } from './core/screens.js';
import { sideOption } from './deck-own.js';
import { beginReview } from './deck-review.js';
import { inTurnOf, withReader } from './reader/thread.js';

/** Discord cuts a paste here without a word. */
const FORM_HOLDS = 4000;
const LONGEST_LINK = 500;

type Claim = Pick<Draft, 'name' | 'side'>;

/** The reading thread is not held while a site or Scryfall is asked. */
function review(context: Context, claim: Claim, fetch: () => Promise<string | Download>, link?: string): Reply {
  const { catalogue, scryfall, user } = context;
  const read = async (): Promise<Reply> => {
    const came = await fetch();
    const list = typeof came === 'string' ? came : await withReader(catalogue, (ask) => ask('listIn', came));
    const asks = scryfall !== undefined && claim.side !== 'players';
    const wanted = asks ? await withReader(catalogue, (ask) => ask('printingsWanted', list)) : [];
    const draft = { ...claim, list, link, printings: await printingsOf(wanted, scryfall), edits: [] };
    return withReader(catalogue, (ask) => beginReview(context, ask, draft));
  };
  return { kind: 'slow', private: true, finish: () => inTurnOf(user.id, read) };
}

function claimOf(context: Context, typed: string, side: DeckSide | undefined): Claim {
  if (context.everySeat && side === 'players')
    throw new Refusal(
      'The terminal keeps no decks. Name your cards with cast, and check a list with: horde deck check --side players FILE',
    );
  if (context.everySeat) throw new Refusal('The terminal keeps no decks. Play a list with: horde play --deck FILE');
  return { name: claimNameOn(side, context, typed), side };
}

const nameOption = required(text('What to call it'));

export const importDeck = command({
  name: 'deck import',
  description: 'Add a deck: paste, file or link',
  lasts: 'anywhere',
  options: {
    name: nameOption,
    file: option({ type: 'attachment', description: 'The list, in any common format' }, String),
    url: text('An Archidekt or CubeCobra link', undefined, LONGEST_LINK),
    side: sideOption,
  },
  run(get, context) {
    const claim = claimOf(context, get('name'), get('side'));
    const [file, url] = [get('file'), get('url')];
    if (file !== undefined && url !== undefined) throw new Refusal('Give a file or a url, not both.');
    if (url !== undefined) {
      const link = readLink(url, context.deckSites ?? {});
      return review(context, claim, () => link.fetch(), link.page);
    }
    if (file === undefined)
      return { kind: 'form', form: pasteForm(claim.name, claim.side === 'players'), stamp: stampOf(undefined) };
    const upload = context.uploads?.find(({ id }) => id === file);
    if (!upload) throw new Refusal('That file did not arrive. Attach it again.');
    refuseIfTooLarge(upload.size);
    return review(context, claim, () => fetchAttachment(upload.url));
  },
});

export const pasteDeck = command({
  name: 'deck paste',
  description: 'Read a pasted list',
  lasts: 'anywhere',
  hidden: true,
  options: { name: nameOption, list: required(text('The list', undefined, LARGEST_LIST)), side: sideOption },
  run(get, context) {
    const list = get('list');
    // The cut may have fallen just after a line break, which has been trimmed since.
    if (list.length >= FORM_HOLDS - 2)
      throw new Refusal('That paste fills the form, so Discord has probably cut it short. Attach the list as a file.');
    return review(context, claimOf(context, get('name'), get('side')), () => Promise.resolve(list));
  },
});
