import type { AutocompleteInteraction } from 'discord.js';
import type { Choice, Horde, Reply } from '../../commands/index.js';
import { counted } from '../view/text/phrases.js';
import { Batches } from './batches.js';
import { choicesFor, refusal, replyTo, type Request } from './requests.js';
import { Shares, type Sender } from './shares.js';

/** Discord takes an answer for three seconds. A move that began later than this might be made and never shown. */
const BEGIN_WITHIN_MS = 2000;

const TOO_HEAVY = 'Your last moves took a lot of work, and other tables share this bot.';
const TOO_BUSY = 'The bot was too busy to get to that in time, so nothing was done. Send it again.';

const senderOf = ({ channelId, user }: AutocompleteInteraction | Request): Sender => ({
  channel: channelId ?? '',
  user: user.id,
});

/** Gives each input its turn at the one thread, or turns it away, and counts its work against its sender. */
export class Turns {
  private readonly shares: Shares;
  private readonly batches: Batches;

  constructor(
    private readonly horde: Horde,
    stopwatch?: () => number,
  ) {
    this.shares = new Shares(stopwatch);
    this.batches = new Batches((work) => horde.together(work), this.shares);
  }

  /** The request's wait is counted from now. It joins the queue when the function that this returns is called. */
  arrived(request: Request): () => Promise<Reply> {
    const [{ shares }, sender] = [this, senderOf(request)];
    const came = shares.stopwatch();
    const refused = (): Reply | undefined => {
      const wait = shares.waitOf(sender);
      if (wait > 0) return refusal(`${TOO_HEAVY} Nothing was done: send it again in ${counted(wait, 'second')}.`);
      return shares.stopwatch() - came > BEGIN_WITHIN_MS ? refusal(TOO_BUSY) : undefined;
    };
    const work = (): Reply => refused() ?? shares.charge(sender, () => replyTo(this.horde, request));
    return () => this.batches.run(sender, work, refused);
  }

  /** Typing has an account of its own, so that it never uses up the share that its move needs. */
  choices(interaction: AutocompleteInteraction): Choice[] {
    const typist = { ...senderOf(interaction), user: `typing ${interaction.user.id}` };
    if (this.shares.waitOf(typist) > 0) return [];
    return this.shares.charge(typist, () => choicesFor(this.horde, interaction));
  }

  /** For work that follows an answer. */
  charge<T>(request: Request, work: () => T): T {
    return this.shares.charge(senderOf(request), work);
  }
}
