import { LARGEST_LIST, refuseIfTooLarge } from '../src/decks/limits.js';
import { fetchAttachment, readLink } from '../src/decks/links.js';
import { Refusal } from '../src/model/refusal.js';
import { openReview } from '../src/table/decks/draft.js';
import { askPrintings } from '../src/table/decks/reading.js';
import { claimName } from '../src/table/decks/saved.js';
import { pasteForm } from '../src/view/deck-review.js';
import { command, type Context } from './core/command.js';
import { option, required, text } from './core/options.js';
import type { Reply } from './core/reply.js';
import { stampOf } from './core/screens.js';
import { showReview } from './deck-review.js';

/** Discord cuts a paste here without a word. */
const FORM_HOLDS = 4000;
const LONGEST_LINK = 500;

/** The slow part holds no transaction, and nothing is stored until it is over. */
function review(context: Context, name: string, read: () => Promise<string>, link?: string): Reply {
  const finish = async (): Promise<Reply> => {
    const list = await read();
    const printings = await askPrintings(list, context.catalogue, context.scryfall);
    return context.store.transaction(() => showReview(openReview(context, { name, list, link, printings })));
  };
  return { kind: 'slow', private: true, finish };
}

function nameFor(context: Context, typed: string): string {
  if (context.everySeat) throw new Refusal('The terminal keeps no decks. Play a list with: horde play --deck FILE');
  return claimName(context, typed);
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
  },
  run(get, context) {
    const name = nameFor(context, get('name'));
    const [file, url] = [get('file'), get('url')];
    if (file !== undefined && url !== undefined) throw new Refusal('Give a file or a url, not both.');
    if (url !== undefined) {
      const link = readLink(url, context.deckSites ?? {});
      return review(context, name, () => link.fetch(), link.page);
    }
    if (file === undefined) return { kind: 'form', form: pasteForm(name), stamp: stampOf(undefined) };
    const upload = context.uploads?.find(({ id }) => id === file);
    if (!upload) throw new Refusal('That file did not arrive. Attach it again.');
    refuseIfTooLarge(upload.size);
    return review(context, name, () => fetchAttachment(upload.url));
  },
});

export const pasteDeck = command({
  name: 'deck paste',
  description: 'Read a pasted list',
  lasts: 'anywhere',
  hidden: true,
  options: { name: nameOption, list: required(text('The list', undefined, LARGEST_LIST)) },
  run(get, context) {
    const list = get('list');
    // The cut may have fallen just after a line break, which has been trimmed since.
    if (list.length >= FORM_HOLDS - 2)
      throw new Refusal('That paste fills the form, so Discord has probably cut it short. Attach the list as a file.');
    return review(context, nameFor(context, get('name')), () => Promise.resolve(list));
  },
});
