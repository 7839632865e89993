import { Events, type Client } from 'discord.js';

const NOTICED_MS = 1000;

/**
 * discord.js times its rate limits by the host's clock. Were that put back an hour, it would send 50 more edits and hold
 * the rest for the hour.
 */
export function followClockJumps(client: Client): void {
  const { rest } = client;
  const setting = (): number => Date.now() - performance.now();
  let known = setting();
  function check(): void {
    const jump = setting() - known;
    known += jump;
    if (jump > -NOTICED_MS) return;
    rest.globalReset += jump;
    // Each route's limit is learnt again from its next response.
    rest.handlers.clear();
  }
  // Every call follows from an interaction.
  client.on(Events.InteractionCreate, check);
}
