import { Refusal } from '../src/model/refusal.js';
import { findReview } from '../src/table/decks/draft.js';
import { LISTED_PLAYERS } from '../src/table/decks/built-in.js';
import { deckKey } from '../src/table/decks/names.js';
import { findOwnDeck, ownDecks, requireOwnDeck } from '../src/table/decks/own.js';
import { draftOfSaved, openDrafts, ownList } from '../src/table/decks/reopening.js';
import { savedDecks } from '../src/table/decks/saved.js';
import { deckCalled, decksOnOffer } from '../src/table/index.js';
import { exportedScreen } from '../src/view/deck.js';
import { command, type Context } from './core/command.js';
import { fileStem } from './core/file-names.js';
import { required, text } from './core/options.js';
import type { Reply } from './core/reply.js';
import { stampOf } from './core/screens.js';
import { deckNames, sideOption } from './deck-own.js';
import { beginReview, showReview } from './deck-review.js';
import { slowly } from './reader/replies.js';
import { deckNamed } from './start.js';

export const reopenDeck = command({
  name: 'deck reopen',
  description: 'Change a saved deck',
  lasts: 'anywhere',
  options: {
    name: required(
      text('The deck', ({ visit }) => [
        ...openDrafts(visit).map(({ draft: { name } }) => ({ name: `${name} · in review`, value: name })),
        ...[...savedDecks(visit), ...ownDecks(visit)].map(({ name }) => name),
      ]),
    ),
    side: sideOption,
  },
  run(get, context) {
    if (context.everySeat) throw new Refusal('The terminal keeps no decks. Edit the file, and play it with --deck.');
    const [name, side] = [get('name'), get('side')];
    const open = openDrafts(context).find(
      ({ draft }) => deckKey(draft.name) === deckKey(name) && (side === undefined || side === (draft.side ?? 'horde')),
    );
    if (open) return slowly(context, (ask) => showReview(context, ask, findReview(context, open.id)));
    const draft = draftOfSaved(context, name, side);
    return slowly(context, (ask) => beginReview(context, ask, draft));
  },
});

function asFile(name: string, list: string, inexact: readonly string[] = []): Reply {
  const files = [{ name: `${fileStem(name) || 'deck'}.txt`, data: Buffer.from(list) }];
  return { kind: 'private', screen: exportedScreen(name, inexact), stamp: stampOf(undefined), files };
}

function isOwn(context: Context, name: string): boolean {
  return !!findOwnDeck(context, name) && !decksOnOffer(context).some((deck) => deckKey(deck.name) === deckKey(name));
}

export const exportDeckCommand = command({
  name: 'deck export',
  description: 'A deck as a list file',
  lasts: 'anywhere',
  options: { name: required(text('The deck', deckNames(decksOnOffer))), side: sideOption },
  run(get, context) {
    const typed = get('name');
    if (get('side') === 'players' || (get('side') === undefined && isOwn(context, typed))) {
      const own = requireOwnDeck(context, typed);
      return asFile(own.name, ownList(context, own));
    }
    const deck = deckCalled(context, deckNamed(context, typed), LISTED_PLAYERS);
    return slowly(context, async (ask) => {
      const { list, inexact } = await ask('exportDeck', deck);
      return asFile(deck.name, list, inexact);
    });
  },
});
