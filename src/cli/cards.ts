import type { Command } from 'commander';

/** Each loads its own code when it runs, so that a sync holds neither the game nor discord.js in memory. */
export function addCardCommands(program: Command): void {
  const cards = program.command('cards').description('the catalogue of every card');
  cards
    .command('sync')
    .description("fill the catalogue from Scryfall's bulk data")
    .option('--from <file>', 'read this file of JSON lines, gzipped or not, instead')
    .action(async (options: { readonly from?: string }) => (await import('./cards-sync.js')).syncCards(options));
  cards
    .command('coverage')
    .description('how much of the catalogue the bot runs, and the commonest text that it does not')
    .option('--json', 'answer with one line of JSON')
    .action(async (options: { readonly json?: boolean }) =>
      (await import('./cards-coverage.js')).showCoverage(options),
    );
}
