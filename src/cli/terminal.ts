import { isDeepStrictEqual } from 'node:util';
import { openHorde, type Caller, type HordeOptions, type Reply } from '../../commands/index.js';
import { Refusal } from '../model/refusal.js';
import { createEstimator } from '../sim/estimator.js';
import { IN_MEMORY } from '../store/index.js';
import {
  gameJson,
  logLines,
  messageOf,
  screenText,
  type GameJson,
  type Intent,
  type TableView,
} from '../view/index.js';
import { inert } from '../view/text/inert.js';
import { saveHere } from './game-file.js';
import { readLine, withoutPrefix } from './line.js';

/** One line of `horde play --json`. */
export type Outcome =
  | { readonly ok: true; readonly log: readonly string[]; readonly game: GameJson | null }
  | { readonly ok: false; readonly error: string; readonly game: GameJson | null };

export interface Answer {
  readonly outcome: Outcome;
  /** The same for a person. */
  readonly text: string;
}

export interface Terminal {
  enter(line: string): Promise<Answer>;
  /** Opens an exported game and returns its panel, or throws a `Refusal`. */
  load(text: string): string;
  close(): void;
}

const CHANNEL = 'terminal';
const FAULT = 'That met a fault in Horde, and changed nothing. Try it another way.';

/** The controls that stand for no command. Every form does stand for one. */
function controlOf(line: string): Intent | undefined {
  const words = withoutPrefix(line).toLowerCase();
  if (words === 'change') return { kind: 'change' };
  const [, page, number = '1'] = /^(details|cards|graveyard|exile|log|turns)(?:\s+([1-9]\d{0,3}))?$/.exec(words) ?? [];
  return page === undefined ? undefined : { kind: 'page', page, number: Number(number) - 1 };
}

function sentences(view: TableView): string[] {
  return view.log.flatMap(({ text, events = [] }) => [
    ...(text === undefined ? [] : [text]),
    ...logLines(view, events),
  ]);
}

type Printable = Exclude<Reply, { kind: 'slow' | 'form' | 'repeat' }>;

async function printable(reply: Reply): Promise<Printable> {
  if (reply.kind === 'slow') return printable(await reply.finish());
  if (reply.kind === 'form') throw new Refusal('That opens a form, which only Discord can show.');
  if (reply.kind === 'repeat') throw new Error('Two lines had one id.');
  if (reply.kind !== 'private' || !reply.files) return reply;
  // A terminal cannot attach a file, so it saves it and says where.
  const saved = reply.files.map((file) => `Saved as ${saveHere(file)}`);
  return { kind: 'text', text: [screenText(reply.screen), ...saved].join('\n'), refused: false };
}

/** One user at one table, kept in memory. */
export function openTerminal(
  options: Pick<HordeOptions, 'rules' | 'deck' | 'builtInDeck' | 'stacked' | 'catalogue'> = {},
): Terminal {
  const horde = openHorde({ ...options, databasePath: IN_MEMORY, everySeat: true, estimator: createEstimator() });
  let inputs = 0;

  function nextCaller(): Caller {
    return {
      channel: CHANNEL,
      user: { id: CHANNEL, name: 'You' },
      manageMessages: true,
      interaction: String(++inputs),
    };
  }

  function dispatch(line: string): Reply {
    if (withoutPrefix(line) === '') return { kind: 'text', text: '', refused: false };
    const control = controlOf(line);
    if (!control) return horde.run(nextCaller(), readLine(line));
    return horde.press(nextCaller(), control, horde.look(CHANNEL)?.stamp ?? { game: 0, step: 0 });
  }

  async function send(line: string): Promise<Printable> {
    try {
      return await printable(dispatch(line));
    } catch (error) {
      if (error instanceof Refusal) return { kind: 'text', text: inert(messageOf(error)), refused: true };
      // A game in memory would die with the process, so a bug costs only its own line.
      console.error(error);
      return { kind: 'text', text: FAULT, refused: true };
    }
  }

  return {
    async enter(line) {
      const before = horde.look(CHANNEL)?.stamp;
      const reply = await send(line);
      const after = horde.look(CHANNEL);
      const game = after ? gameJson(after.view) : null;
      const text = reply.kind === 'text' ? reply.text : screenText(reply.screen);
      if (reply.kind === 'text' && reply.refused) return { outcome: { ok: false, error: text, game }, text };
      if (reply.kind === 'text' || reply.kind === 'private')
        return { outcome: { ok: true, log: text.split('\n').filter((each) => each !== ''), game }, text };
      const log = after && !isDeepStrictEqual(after.stamp, before) ? sentences(after.view) : [];
      return { outcome: { ok: true, log, game }, text };
    },
    load(text) {
      const reply = horde.load(nextCaller(), text);
      if (reply.kind === 'text') throw new Refusal(reply.text);
      return 'screen' in reply ? screenText(reply.screen) : '';
    },
    close: () => horde.close(),
  };
}
