import { stderr, stdin, stdout } from 'node:process';
import { createInterface } from 'node:readline';
import { Refusal } from '../model/refusal.js';
import { inertJson } from '../view/text/inert.js';
import { cardSources } from './cards-sources.js';
import { deckToPlay } from './deck-file.js';
import { gameFileText } from './game-file.js';
import { readRuleSetFile } from './rules-file.js';
import { loadSettings } from './settings.js';
import { openTerminal } from './terminal.js';

export interface PlayOptions {
  readonly json?: boolean;
  readonly rulesFile?: string;
  readonly deck?: string;
  readonly stacked?: boolean;
  readonly load?: string;
}

const WELCOME = `Horde, in a terminal. This game is kept in memory only.
Type "start" or "start rules:wilds players:2", then commands such as "next", "cast Murder", "damage 5" and "take".
"help commands" lists them, "details" shows the whole board, "change" breaks a tie yourself, and "quit" leaves.
`;

/** Reads commands from standard input until it ends. */
export async function play({ json = false, rulesFile, deck, stacked, load }: PlayOptions = {}): Promise<void> {
  if (deck === '-') throw new Refusal('Standard input is for the commands here. Give --deck a file.');
  const { catalogue } = cardSources(loadSettings());
  const rules = rulesFile === undefined ? undefined : await readRuleSetFile(rulesFile, deck);
  const terminal = openTerminal({
    rules,
    catalogue,
    stacked,
    ...(deck !== undefined && (await deckToPlay(deck, catalogue))),
  });
  const loaded = load === undefined ? undefined : terminal.load(gameFileText(load));
  const prompts = !json && stdin.isTTY;
  const lines = createInterface({ input: stdin, crlfDelay: Infinity, ...(prompts && { output: stdout }) });
  // The reader may go away first, as `head` does.
  stdout.on('error', () => lines.close());
  if (!json) stdout.write(`${WELCOME}\n`);
  // With --json, standard output has exactly one line for each line of input.
  if (loaded !== undefined) (json ? stderr : stdout).write(`${loaded}\n\n`);
  if (prompts) lines.prompt();
  for await (const line of lines) {
    if (!json && /^\s*(quit|exit)\s*$/i.test(line)) break;
    const { outcome, text } = await terminal.enter(line);
    stdout.write(json ? `${inertJson(outcome)}\n` : text && `${text}\n\n`);
    if (prompts) lines.prompt();
  }
  lines.close();
  stdin.destroy();
  terminal.close();
}
