import { LARGEST_LIST, refuseIfTooLarge } from '../src/decks/limits.js';
import { fetchAttachment, readLink } from '../src/decks/links.js';
import { namedIn } from '../src/decks/players-list.js';
import { inTurns } from '../src/decks/steps.js';
import { Refusal } from '../src/model/refusal.js';
import { claimNameOn, openReview } from '../src/table/decks/draft.js';
import type { Draft } from '../src/table/decks/stored.js';
import { refuseIfTooVaried } from '../src/table/decks/own.js';
import { askPrintings, readDraft, type DeckSide } from '../src/table/decks/reading.js';
import { pasteForm } from '../src/view/deck-review.js';
import { command, type Context } from './core/command.js';
import { option, required, text } from './core/options.js';
import { withFaces } from './core/own-cards.js';
import type { Reply } from './core/reply.js';
import { stampOf } from './core/screens.js';
import { sideOption } from './deck-own.js';
import { showReview } from './deck-review.js';

/** Discord cuts a paste here without a word. */
const FORM_HOLDS = 4000;
const LONGEST_LINK = 500;

type Claim = Pick<Draft, 'name' | 'side'>;

/** The slow part holds no transaction, and nothing is stored until it is over. */
function review(context: Context, claim: Claim, read: () => Promise<string>, link?: string): Reply {
  const finish = async (): Promise<Reply> => {
    const list = await read();
    const printings = await askPrintings(list, context.catalogue, context.scryfall, claim.side);
    if (claim.side === 'players') {
      const { entries } = readDraft({ list, printings, edits: [], side: claim.side }, context.catalogue);
      refuseIfTooVaried(entries);
      // Compiled here in turns, the cards are ready for the review.
      await inTurns(withFaces(namedIn(entries), context.catalogue));
    }
    return context.store.transaction(() =>
      showReview(context, openReview(context, { ...claim, list, link, printings, edits: [] })),
    );
  };
  return { kind: 'slow', private: true, finish };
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
