import { Refusal } from '../../src/model/refusal.js';
import type { GameRecord } from '../../src/store/index.js';
import {
  AT_ONCE_MS,
  changeTies,
  NO_GAME,
  refuseIfStale,
  refuseIfTooSoon,
  requireSitting,
  requireTable,
  seatOnOffer,
  type Lasts,
} from '../../src/table/index.js';
import { formOf, pageScreen, panelScreen, type Intent } from '../../src/view/index.js';
import { findCommand, runCommand } from '../list.js';
import type { Command, Context } from './command.js';
import type { Origin, Reply } from './reply.js';
import { drawn, shown, stampOf, viewOf } from './screens.js';

function lastsOf(context: Context, command: Command | undefined, advances = false): Lasts {
  if (advances) return command?.advancing ?? (context.onPanel ? 'prompt' : 'step');
  if (command?.lasts === undefined) return context.pressed ? 'moment' : 'always';
  return command.lasts === 'anywhere' ? 'always' : command.lasts;
}

/** A control works only on its own game, in that game's channel. */
function recordFor({ store, channel }: Context, origin: Origin): GameRecord {
  const record = store.games.current(channel);
  if (!record) throw new Refusal(NO_GAME);
  if (record.id !== origin.game)
    throw new Refusal("That control belongs to another game. Use /horde status for this channel's panel.");
  return record;
}

function isLive({ store, channel }: Context, record: GameRecord, origin: Origin): boolean {
  if (origin.private || origin.step < record.logFrom) return false;
  const live = store.panels.live(channel);
  return live?.game !== record.id || live.message === origin.message;
}

/** The newest panel is behind the game, and no answer can still be on its way: a move was saved but never shown. */
function isLeftBehind(context: Context, record: GameRecord, origin: Origin, runningSince: number): boolean {
  const { store, channel, now } = context;
  if (!context.pressed || origin.step >= record.head || origin.message === undefined) return false;
  const { at } = store.games.mark(record.id, record.head);
  // The host's clock may have been put back since either time.
  const beforeStart = at < runningSince && runningSince <= now;
  return store.panels.live(channel)?.message === origin.message && (beforeStart || Math.abs(now - at) > AT_ONCE_MS);
}

function catchUp(context: Context): Reply {
  const sitting = requireSitting(context);
  if (sitting.phase === 'lobby') return { kind: 'panel', ...drawn(context, sitting) };
  const view = viewOf(context, sitting);
  const notice = { text: 'The last panel was behind the game, so that press did nothing. This is where you are.' };
  return { kind: 'panel', screen: panelScreen({ ...view, log: [notice, ...view.log] }), stamp: stampOf(sitting) };
}

/** A private page turns in place. */
function inPlace(reply: Reply, origin: Origin): Reply {
  if (reply.kind === 'slow' && reply.soon)
    return { ...reply, finish: async () => inPlace(await reply.finish(), origin) };
  return origin.private && reply.kind === 'private' ? { ...reply, kind: 'edit' } : reply;
}

function look(context: Context, intent: Exclude<Intent, { kind: 'run' | 'change' }>): Reply {
  const table = requireTable(context);
  const [view, stamp] = [viewOf(context, table), stampOf(table)];
  switch (intent.kind) {
    case 'form':
      return {
        kind: 'form',
        form: formOf({ ...view, viewer: seatOnOffer(context, table) }, intent.form, intent.argument),
        stamp,
      };
    case 'page':
      return { kind: 'private', screen: pageScreen(view, intent.page, intent.number), stamp };
    case 'more':
      return { kind: context.onPanel ? 'edit' : 'panel', screen: panelScreen(view, intent.number), stamp };
  }
}

/** A form or a private message was not under the finger a moment ago, so neither is a second tap. */
function guard(context: Context, record: GameRecord, origin: Origin): void {
  if (context.pressed && !origin.private) refuseIfTooSoon(context, record, context.pressGuardMs ?? 0);
}

/** Runs a control or a submitted form, unless somebody got there first. */
export function runIntent(given: Context, intent: Intent, origin: Origin, runningSince: number): Reply {
  if (intent.kind === 'run' && findCommand(intent.command)?.lasts === 'anywhere')
    return inPlace(runCommand(given, intent), origin);
  const record = recordFor(given, origin);
  const context = { ...given, onPanel: isLive(given, record, origin) };
  if (intent.kind !== 'page' && isLeftBehind(context, record, origin, runningSince)) return catchUp(context);
  switch (intent.kind) {
    case 'run':
      refuseIfStale(context, record, origin.step, lastsOf(context, findCommand(intent.command), intent.advances));
      if (intent.advances === true || findCommand(intent.command)?.guarded) guard(context, record, origin);
      return inPlace(runCommand(context, intent), origin);
    case 'change':
      refuseIfStale(context, record, origin.step, 'step');
      guard(context, record, origin);
      return shown(context, changeTies(context));
    default: {
      const reply = look(context, intent);
      // A form is stamped afresh, so one that answers a question must not open on a later question.
      if (reply.kind === 'form' && reply.form.advances) refuseIfStale(context, record, origin.step, 'prompt');
      return inPlace(reply, origin);
    }
  }
}
