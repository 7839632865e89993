import type { PlannedFaults } from '../faults.js';
import type { Gateway } from '../gateway.js';
import type { Interaction, Opening } from '../interactions.js';
import type { Answer } from '../model.js';
import { interactionPayload } from '../payloads.js';
import type { World } from '../world.js';

function answerTo({ outcome }: Interaction, action: string): Answer | undefined {
  switch (outcome.kind) {
    case 'waiting':
      return undefined;
    case 'answered':
      return outcome.answer;
    case 'missed':
      throw new Error(`The bot took over 3 seconds to answer ${action}.`);
  }
}

/** Takes an interaction to the bot and brings back its first answer. */
export class Courier {
  constructor(
    private readonly world: World,
    private readonly gateway: Gateway,
    private readonly planned: PlannedFaults,
  ) {}

  /** `action` says what the user did, for the error when no answer comes. */
  async deliver(action: string, opening: Opening, data: object): Promise<Answer> {
    const { world, gateway } = this;
    const { guild } = opening.channel;
    if (!gateway.reaches(guild)) throw new Error(`No bot is logged in to answer ${action}.`);

    const interaction = world.interactions.open(opening);
    const payload = interactionPayload(world, interaction, data);
    gateway.dispatch(guild, 'INTERACTION_CREATE', payload);
    if (this.planned.takeDuplicate()) gateway.dispatch(guild, 'INTERACTION_CREATE', payload);
    try {
      return await world.journal.waitFor(() => answerTo(interaction, action), { what: `the bot to answer ${action}` });
    } catch (error) {
      // The user has been told that it failed, so an answer must not slip in afterwards.
      interaction.outcome = { kind: 'missed' };
      throw error;
    }
  }
}
