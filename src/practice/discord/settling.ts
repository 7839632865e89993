import { setTimeout as pause } from 'node:timers/promises';
import { originalOf } from './interactions.js';
import type { RestServer } from './rest/server.js';
import type { World } from './world.js';

// Turns of the event loop and not milliseconds: a busy machine then slows the count as much as a bot in this process.
const QUIET_TURNS = 20;

function unfinished({ interactions, messages }: World, rest: RestServer): string | undefined {
  if (rest.inFlight > 0) return 'a request is still arriving';
  for (const interaction of interactions.live()) {
    if (interaction.outcome.kind === 'waiting') return 'an interaction has no answer';
    const original = originalOf(interaction);
    if (original && messages.find(original.channelId, original.id)?.loading)
      return 'a deferred reply is still thinking';
  }
  return undefined;
}

/** Nothing on the wire says that a bot has finished, so this waits until it owes nothing and has gone quiet. */
export async function settle(world: World, rest: RestServer): Promise<void> {
  const { journal } = world;
  const refusedBefore = journal.refusals.length;
  const deadline = performance.now() + journal.timeoutMs;
  let quiet = 0;
  while (quiet < QUIET_TURNS) {
    const started = rest.started;
    await pause(1);
    const reason = unfinished(world, rest) ?? (rest.started > started ? 'requests keep coming' : undefined);
    if (reason && performance.now() > deadline) {
      throw new Error(`The bot did not settle: ${reason}.${journal.refusalsSince(refusedBefore)}`);
    }
    quiet = reason ? 0 : quiet + 1;
  }
}
