import { Refusal } from '../src/model/refusal.js';
import { NO_CATALOGUE_HELP } from '../src/scryfall/index.js';
import { deckInUse, ownDecks, requireOwnDeck } from '../src/table/decks/own.js';
import { readableSitting, requireTable, seatOnOffer, type Table } from '../src/table/index.js';
import { messageOf } from '../src/view/index.js';
import { mineScreen, type MineView } from '../src/view/mine/panel.js';
import { cast } from './cast.js';
import { LONGEST_NAME } from './core/card-names.js';
import { command, type Command, type Context } from './core/command.js';
import { flag, required, text, whole } from './core/options.js';
import type { Origin, Reply, Shown } from './core/reply.js';
import { stampOf, viewOf } from './core/screens.js';
import { onceCompiled, ownEntries, ownSummaries } from './deck-own.js';

type Asked = Partial<Pick<MineView, 'notices' | 'choosing' | 'page'>>;

/** A deck that cannot be read must not hide the rest of the panel, or take back the move that redraws it. */
function decksOf(context: Context): Pick<MineView, 'decks' | 'entries' | 'notices'> {
  const all = ownDecks(context);
  const [decks, deck] = [ownSummaries(all), deckInUse(all)];
  try {
    const notices = context.catalogue?.info() ? [] : [NO_CATALOGUE_HELP];
    return { decks, entries: deck ? ownEntries(context, deck) : [], notices };
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    return { decks, entries: [], notices: [messageOf(error)] };
  }
}

function drawMine(context: Context, table: Table, asked: Asked = {}): Shown {
  const own = decksOf(context);
  const screen = mineScreen({
    ...own,
    ...asked,
    notices: [...(asked.notices ?? []), ...own.notices],
    table: viewOf(context, table, []),
    seat: seatOnOffer(context, table),
  });
  return { screen, stamp: { ...stampOf(table), mine: true } };
}

function showMine(context: Context, asked?: Asked): Reply {
  return onceCompiled(context, deckInUse(ownDecks(context)), () => ({
    kind: 'private',
    ...drawMine(context, requireTable(context), asked),
  }));
}

/** Runs a control or a form. One that came from Mine also brings Mine up to date, whether or not it is refused. */
export function keepingMine(context: Context, origin: Origin, run: () => Reply): Reply {
  if (!origin.mine || !origin.private) return run();
  try {
    const reply = context.store.transaction<Reply>(run);
    if (reply.kind === 'form') return { ...reply, stamp: { ...reply.stamp, mine: true } };
    return reply.kind === 'panel' ? { ...reply, pressed: drawMine(context, requireTable(context)) } : reply;
  } catch (error) {
    // A refusal with a cause is a fault that the host must hear of.
    if (!(error instanceof Refusal) || error.cause !== undefined) throw error;
    const sitting = readableSitting(context);
    if (sitting?.phase !== 'game') throw error;
    return { kind: 'edit', ...drawMine(context, sitting, { notices: [messageOf(error)] }) };
  }
}

/** A card is picked by its name and checked as a typed one is, so these are good for the whole game. */
export const mine: readonly Command[] = [
  command({
    name: 'mine',
    description: 'Your cards and permanents, in private',
    options: { page: whole('The page, from 0'), decks: flag('Offer your decks') },
    run: (get, context) => showMine(context, { page: get('page'), choosing: get('decks') }),
  }),
  command({
    name: 'mine deck',
    description: 'Choose the deck that you play',
    options: { name: required(text('One of your own decks')) },
    run(get, context) {
      context.store.playerDecks.choose(requireOwnDeck(context, get('name')));
      return showMine(context);
    },
  }),
  command({
    name: 'mine cast',
    description: 'Cast a card of your deck',
    options: { card: required(text("The card's name", undefined, LONGEST_NAME)) },
    run: (get, context) => cast.run(context, { card: get('card') }),
  }),
].map((each) => ({ ...each, hidden: true, lasts: 'always' }));
