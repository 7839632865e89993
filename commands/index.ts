import type { DeckSites } from '../src/decks/links.js';
import type { Deck } from '../src/model/card.js';
import { LIMITS } from '../src/model/limits.js';
import { Refusal } from '../src/model/refusal.js';
import type { Catalogue, Scryfall } from '../src/scryfall/index.js';
import { NotSaved, openStore, type Batches, type IsMember } from '../src/store/index.js';
import { recompileDeck } from '../src/table/decks/recompile.js';
import type { Estimator, LadderFinder } from '../src/table/forecasts.js';
import { endAbandoned } from '../src/table/expiry.js';
import { Eraser } from '../src/table/forgetting.js';
import { findSitting, Knocks, type Table } from '../src/table/index.js';
import { messageOf, type Form, type Intent, type Invocation, type TableView } from '../src/view/index.js';
import { oneLine } from '../src/view/text/markdown.js';
import { drawBoard } from './board.js';
import type { Context, Upload } from './core/command.js';
import { AGAIN, Drafts } from './core/drafts.js';
import { inertReply, inertShown } from './core/inert-reply.js';
import { withValues } from './core/labels.js';
import { runIntent } from './core/presses.js';
import type { Choice, Origin, Reply, Shown, Stamp } from './core/reply.js';
import { stampOf, viewOf } from './core/screens.js';
import { narrowed } from './core/suggestions.js';
import { load } from './game-records.js';
import { findCommand, runCommand } from './list.js';
import { keepingMine } from './mine.js';
import { forgetLists, withReader } from './reader/thread.js';

export type { Command } from './core/command.js';
export type { Attachment, Choice, Later, Meanwhile, Origin, Reply, Shown, Stamp } from './core/reply.js';
export { slashCommand } from './core/slash.js';
export { COMMANDS } from './list.js';

export interface Caller {
  readonly channel: string;
  /** Absent in a DM. */
  readonly guild?: string;
  readonly user: { readonly id: string; readonly name: string };
  readonly manageMessages: boolean;
  /** The interaction's id. */
  readonly interaction: string;
  readonly uploads?: readonly Upload[];
}

export interface HordeOptions {
  readonly databasePath: string;
  /** Milliseconds since 1970. */
  readonly now?: () => number;
  /** Milliseconds on a clock that never jumps, against which `now` is checked. With none, `now` is believed. */
  readonly steadyNow?: () => number;
  /** For help's page on privacy. */
  readonly host?: Context['host'];
  /** For the terminal: its one user acts for every seat, and a bare `start` begins at once. */
  readonly everySeat?: boolean;
  /** Played unless other rules are named. */
  readonly rules?: Context['rules'];
  /** Played instead of each rule set's own deck. */
  readonly deck?: Deck;
  /** The same, by its name. */
  readonly builtInDeck?: string;
  /** Keeps the deck in its written order. */
  readonly stacked?: boolean;
  readonly catalogue?: Catalogue;
  readonly scryfall?: Scryfall;
  /** With it, a review that lacks the catalogue offers to fetch it. */
  readonly fetchCatalogue?: Context['fetchCatalogue'];
  /** With none, no deck link is followed. */
  readonly deckSites?: DeckSites;
  /** How long after an advance a press that advances or undoes is ignored. None unless given. */
  readonly pressGuardMs?: number;
  /** With none, `deck show` gives no estimate, and a lobby only those that ship with the bot. */
  readonly estimator?: Estimator;
  /** With none, a deck that has no ladder keeps the rungs of the rule set's own. */
  readonly ladderFinder?: LadderFinder;
  /** Hears of what the host should mend, such as a damaged save or a full disk. The player is told too. */
  readonly onFault?: (fault: Refusal) => void;
}

/** Each input is all or nothing. Bad input is a refused reply. Anything thrown is a bug, and nothing was saved. */
export interface Horde {
  run(caller: Caller, invocation: Invocation): Reply;
  press(caller: Caller, intent: Intent, origin: Origin): Reply;
  submit(
    caller: Caller,
    form: Pick<Form, 'submit' | 'advances'>,
    fields: Readonly<Record<string, string>>,
    origin: Origin,
  ): Reply;
  /** For the terminal: makes the game in a file from `game export` the channel's. */
  load(caller: Caller, text: string): Reply;
  /** Makes the inputs given inside `work` one transaction. If it throws, none was saved, and their replies are void. */
  together(work: () => void): void;
  /** Choices for the focused option, within Discord's limits. */
  complete(caller: Caller, invocation: Invocation, focused: string): Choice[];
  /** Returns the id of the message that is no longer the live panel. */
  rememberPanel(channel: string, stamp: Stamp, message: string): string | undefined;
  /** There is one while `game board` is on. It has no message until that has been posted. */
  board(channel: string): { readonly message?: string } | undefined;
  drawBoard(channel: string): Shown | undefined;
  rememberBoard(channel: string, message: string): void;
  /** The channel's game, if it has one that has begun and can be read. */
  look(channel: string): { readonly view: TableView; readonly stamp: Stamp } | undefined;
  /** Finishes erasures, and ends and deletes what has outlived its time, a small batch at each step. */
  sweep(isMember: IsMember): Batches;
  /** Compiles again one saved deck that needs it, and resolves with whether there was one. */
  recompileDeck(): Promise<boolean>;
  close(): void;
}

/** Throws a `Refusal` when the database cannot be opened, or is from a newer release. */
export function openHorde({ databasePath, now = Date.now, steadyNow = now, onFault, ...fixed }: HordeOptions): Horde {
  const store = openStore(databasePath);
  const runningSince = now();
  const drafts = new Drafts();
  const eraser = new Eraser(store, fixed.catalogue);
  const knocks = new Knocks();
  const whoIn = ({ channel, user }: Caller): string => `${channel} ${user.id}`;

  function erase(user: string): Promise<boolean> {
    drafts.forget(user);
    knocks.forget(user);
    forgetLists();
    return eraser.finish(user);
  }

  function contextOf({ channel, guild, user, manageMessages, uploads }: Caller): Context {
    const player = { id: user.id, name: oneLine(user.name).slice(0, LIMITS.name) || 'Player' };
    return { ...fixed, store, erase, channel, guild, user: player, manageMessages, uploads, knocks, now: now() };
  }

  function refused(error: unknown): Reply {
    if (!(error instanceof Refusal)) throw error;
    if (error.cause !== undefined) onFault?.(error);
    return { kind: 'text', text: messageOf(error), refused: true };
  }

  function refusing(work: () => Reply): Reply {
    try {
      const reply = work();
      return reply.kind === 'slow'
        ? { ...reply, finish: (meanwhile) => reply.finish(meanwhile).catch(refused) }
        : reply;
    } catch (error) {
      return refused(error);
    }
  }

  /** A refusal rolls back the inner transaction alone, so that a second delivery of refused input is dropped too. */
  function once(caller: Caller, work: (context: Context) => Reply): Reply {
    const context = contextOf(caller);
    const attempt = (): Reply => store.transaction<Reply>(() => work(context));
    const recorded = (): Reply =>
      store.isNewInput(caller.interaction, context.now) ? refusing(attempt) : { kind: 'repeat' };
    const reply = refusing(() => {
      try {
        return store.transaction<Reply>(recorded);
      } catch (error) {
        if (!(error instanceof NotSaved)) throw error;
        // An input that only reads does no harm if it comes twice, so it can do without its record.
        const read = store.reading<Reply>(() => work(context));
        if (!read) throw error;
        onFault?.(error);
        return read;
      }
    });
    return inertReply(reply);
  }

  function control(context: Context, intent: Intent, origin: Origin, accepted?: () => void): Reply {
    return keepingMine(context, origin, () => {
      const reply = runIntent(context, intent, origin, runningSince);
      const done = (answer: Reply): Reply => {
        accepted?.();
        return answer;
      };
      return reply.kind === 'slow'
        ? { ...reply, finish: (meanwhile) => reply.finish(meanwhile).then(done) }
        : done(reply);
    });
  }

  function unlabelled(visit: Context, { command, options: given }: Invocation): Invocation {
    const found = findCommand(command);
    return {
      command,
      options: found ? withValues(found, given, () => ({ visit, table: readableTable(visit.channel), given })) : given,
    };
  }

  function readableTable(channel: string): Table | undefined {
    try {
      const sitting = findSitting({ store, channel });
      return sitting?.phase === 'game' ? sitting : undefined;
    } catch (error) {
      if (error instanceof Refusal) return undefined;
      throw error;
    }
  }

  return {
    run: (caller, invocation) =>
      once(caller, (context) =>
        drafts.opening(whoIn(caller), runCommand(context, unlabelled(context, invocation)), context.now),
      ),
    press: (caller, intent, origin) =>
      once(caller, (context) =>
        intent.kind === 'form' && intent.form === AGAIN
          ? drafts.again(whoIn(caller), intent.argument)
          : drafts.opening(whoIn(caller), control({ ...context, pressed: true }, intent, origin), context.now),
      ),
    submit(caller, { submit, advances }, fields, origin) {
      const filled = Object.entries(fields).filter(([, value]) => value.trim() !== '');
      const options = { ...submit.options, ...Object.fromEntries(filled) };
      const intent = { kind: 'run', command: submit.command, options, advances } as const;
      const who = whoIn(caller);
      const form = drafts.sent(who, submit.command, fields, now());
      const accepted = (): void => drafts.accepted(who, form);
      const reply = once(caller, (context) => control({ ...context, form }, intent, origin, accepted));
      const retrying = (answer: Reply): Reply =>
        form && answer.kind === 'text' && answer.refused
          ? { ...answer, retry: { kind: 'form', form: AGAIN, argument: submit.command } }
          : answer;
      return reply.kind === 'slow'
        ? { ...reply, finish: (meanwhile) => reply.finish(meanwhile).then(retrying) }
        : retrying(reply);
    },
    load: (caller, text) => once(caller, (context) => load(context, text)),
    together: (work) => store.transaction(work),
    complete(caller, { command, options: given }, focused) {
      const { suggest, narrowsItself } = findCommand(command)?.options[focused] ?? {};
      const typed = String(given[focused] ?? '');
      const [visit, table] = [contextOf(caller), readableTable(caller.channel)];
      const { options } = unlabelled(visit, { command, options: given });
      return narrowed(suggest?.({ visit, table, given: options, typed }) ?? [], narrowsItself ? '' : typed);
    },
    rememberPanel: (channel, stamp, message) =>
      stamp.aside ? undefined : store.panels.remember({ channel, message, game: stamp.game, step: stamp.step }),
    board(channel) {
      const found = store.boards.find(channel);
      return found && { message: found.message ?? undefined };
    },
    drawBoard(channel) {
      const table = store.boards.find(channel) && readableTable(channel);
      return table && inertShown(drawBoard({ ...fixed, store }, table));
    },
    rememberBoard(channel, message) {
      const found = store.boards.find(channel);
      const game = store.games.current(channel)?.id;
      if (found && game !== undefined && (found.message !== message || found.game !== game))
        store.boards.keep({ channel, message, game });
    },
    look(channel) {
      const table = readableTable(channel);
      return table && { view: viewOf({ ...fixed, store }, table), stamp: stampOf(table) };
    },
    *sweep(isMember) {
      yield* eraser.batches();
      const moment = { now: now(), steady: steadyNow() };
      yield* store.retention.sweep(moment, isMember, (record) => endAbandoned(store, record, moment.now));
    },
    recompileDeck: () =>
      recompileDeck(store, fixed.catalogue, (draft, saved) =>
        withReader(fixed.catalogue, (ask) => ask('readAfresh', { draft, saved })),
      ),
    close() {
      eraser.close();
      store.close();
    },
  };
}
