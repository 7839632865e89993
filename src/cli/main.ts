#!/usr/bin/env node
import { Command, CommanderError, InvalidArgumentError, Option } from 'commander';
import { Refusal } from '../model/refusal.js';
import { inert } from '../view/text/inert.js';
import { addCardCommands } from './cards.js';
import type { CheckOptions } from './deck-check.js';
import type { PlayOptions } from './play.js';
import type { PracticeOptions } from './practice.js';
import type { SimulateOptions } from './simulate.js';

const REFUSED = 1;
const WRONG_USAGE = 2;

// Each command loads its own code, so that `play` and `--help` do not wait for discord.js.
async function play(options?: PlayOptions): Promise<void> {
  await (await import('./play.js')).play(options);
}

async function serve(): Promise<void> {
  await (await import('./serve.js')).serve();
}

async function practice(options?: PracticeOptions): Promise<void> {
  await (await import('./practice.js')).practice(options);
}

function portNumber(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError('A port is a whole number from 0 to 65535.');
}

async function start(): Promise<void> {
  const { loadSettings, TOKEN_HELP } = await import('./settings.js');
  const settings = loadSettings();
  if (settings.token !== undefined) return (await import('./serve.js')).serve(settings);
  console.log(`There is no DISCORD_TOKEN, so the practice table opens instead of Discord.\n${TOKEN_HELP}\n`);
  return practice();
}

const program = new Command('horde').description('The opponent in Horde Magic').exitOverride();

program.command('serve').description('log in to Discord and serve /horde').action(serve);

program
  .command('practice')
  .description('play in a page on this computer that works like a Discord channel')
  .option('--port <number>', 'serve the page on this port of 127.0.0.1', portNumber)
  .action(practice);

program
  .command('play')
  .description('play in this terminal, one /horde command a line')
  .option('--json', 'answer each line with one line of JSON')
  .option('--rules-file <file>', 'an exported rule set, which start plays unless it names another')
  .option('--deck <deck>', "a built-in deck's name or a deck file, instead of the rule set's deck")
  .option('--stacked', 'keep the whole list in its written order, top first')
  .option('--load <file>', 'go on with a game that /horde game export saved')
  .action(play);

program
  .command('deck')
  .description('deck lists')
  .command('check')
  .description('read a list as an import would, and report on it')
  .argument('<file>', "the list, a built-in deck's name, or - for standard input")
  .option('--rules <rules>', 'the rule set that support is judged under', 'classic')
  .option('--house <rules>', 'house rules that it is judged under too, with commas between')
  .addOption(new Option('--side <side>', 'whose deck it is').choices(['horde', 'players']).default('horde'))
  .option('--mend', 'first drop unread text or swap the card, wherever one is not run in full or is idle')
  .option('--json', 'print one line of JSON')
  .action(async (file: string, options: CheckOptions) => (await import('./deck-check.js')).checkDeck(file, options));

program
  .command('simulate')
  .description('play a batch of games against scripted players, and report how hard the deck is')
  .option('--rules <rules>', 'the rule set', 'classic')
  .addOption(new Option('--rules-file <file>', 'an exported rule set instead').conflicts('rules'))
  .option('--deck <deck>', "a built-in deck's name or a deck file, instead of the rule set's deck")
  .option('--players <count>', 'how many play (default: 3, or 1 in solo)')
  .option('--difficulty <level>', 'easy, normal, hard, brutal, or a rung from 1 to 10', 'normal')
  .option('--house <rules>', 'house rules and settings, with commas between')
  .option('--games <count>', 'how many games', '1000')
  .option('--seed <seed>', 'the same seed plays the same games', '1')
  .option('--json', 'print one line of JSON')
  .action(async (options: SimulateOptions) => (await import('./simulate.js')).simulate(options));

program
  .command('backup')
  .description('copy the database, also while the bot runs')
  .argument('<file>', 'a new file for the copy')
  .action(async (file: string) => (await import('./backup.js')).backup(file));

addCardCommands(program);

program.command('start').description('serve when there is a token, and otherwise practice').action(start);

try {
  await program.parseAsync();
} catch (error) {
  if (error instanceof CommanderError) {
    process.exitCode = error.exitCode === 0 ? 0 : WRONG_USAGE;
  } else if (error instanceof Refusal) {
    const { messageOf } = await import('../view/index.js');
    console.error(inert(messageOf(error)));
    process.exitCode = REFUSED;
  } else {
    throw error;
  }
}
