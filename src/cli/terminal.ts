import { openHorde, type Caller, type HordeOptions, type Reply } from '../../commands/index.js';
import { Refusal } from '../model/refusal.js';
import { createEstimator } from '../sim/estimator.js';
import { IN_MEMORY } from '../store/index.js';
import { gameJson, logLines, screenText, type GameJson, type Intent, type TableView } from '../view/index.js';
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

/** A terminal cannot attach a file, so it saves it and says where. */
function withFilesSaved(reply: Reply): Reply {
  if (reply.kind !== 'private') return reply;
  const saved = (reply.files ?? []).filter(({ keep }) => keep).map((file) => `Saved as ${saveHere(file)}`);
  return saved.length === 0
    ? reply
    : { kind: 'text', text: [screenText(reply.screen), ...saved].join('\n'), refused: false };
}

/** One user at one table, kept in memory. */
export function openTerminal(options: Pick<HordeOptions, 'deck' | 'stacked' | 'catalogue'> = {}): Terminal {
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

  function send(line: string): Reply {
    if (withoutPrefix(line) === '') return { kind: 'text', text: '', refused: false };
    const caller = nextCaller();
    const control = controlOf(line);
    try {
      if (!control) return withFilesSaved(horde.run(caller, readLine(line)));
      return horde.press(caller, control, horde.look(CHANNEL)?.stamp ?? { game: 0, step: 0 });
    } catch (error) {
      if (error instanceof Refusal) return { kind: 'text', text: error.message, refused: true };
      // A game in memory would die with the process, so a bug costs only its own line.
      console.error(error);
      return {
        kind: 'text',
        text: 'That met a fault in Horde, and changed nothing. Try it another way.',
        refused: true,
      };
    }
  }

  async function answer(reply: Reply, before: string): Promise<Answer> {
    const after = horde.look(CHANNEL);
    const game = after ? gameJson(after.view) : null;
    const said = (text: string, log = text.split('\n').filter((line) => line !== '')): Answer => ({
      outcome: { ok: true, log, game },
      text,
    });
    switch (reply.kind) {
      case 'slow':
        return answer(await reply.finish(), before);
      case 'text':
        return reply.refused ? { outcome: { ok: false, error: reply.text, game }, text: reply.text } : said(reply.text);
      case 'panel':
      case 'edit':
        return said(
          screenText(reply.screen),
          after && JSON.stringify(after.stamp) !== before ? sentences(after.view) : [],
        );
      case 'private':
        return said(screenText(reply.screen));
      case 'form':
      case 'repeat':
        throw new Error(`The terminal cannot be answered with a ${reply.kind}.`);
    }
  }

  return {
    enter(line) {
      const before = JSON.stringify(horde.look(CHANNEL)?.stamp ?? null);
      return answer(send(line), before);
    },
    load(text) {
      const reply = horde.load(nextCaller(), text);
      if (reply.kind === 'text') throw new Refusal(reply.text);
      return 'screen' in reply ? screenText(reply.screen) : '';
    },
    close: () => horde.close(),
  };
}
