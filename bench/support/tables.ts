import { messageOf } from '../../dist/src/practice/discord/index.js';
import type { Bot } from './processes.js';

export const GAME = { players: 4, setup_turns: 1, life: 5000 };

/** Waits out what a bot does after answering, so that it is not charged to the next sample. */
export async function timed(samples: number[], action: () => Promise<unknown>) {
  await new Promise((resolve) => setTimeout(resolve, 4));
  const began = performance.now();
  const answer = await action();
  samples.push(performance.now() - began);
  const message = await messageOf(answer);
  if (message.ephemeral) throw new Error(`The move was refused: ${message.content}`);
}

export async function table({ discord }: Bot, seed: number, hordeTurns: number) {
  const ann = discord.addUser('Ann').in(discord.addChannel());
  const offers = (label: RegExp) =>
    ann.channel.messages.at(-1).buttons.find((button) => label.test(button.label) && !button.disabled)?.custom_id;
  async function advanceTo(label: RegExp) {
    while (!offers(label)) await ann.command(offers(/^Take/) ? 'horde take' : 'horde next');
  }
  await ann.command('horde start', { ...GAME, seed });
  for (let turn = 0; turn < hordeTurns; turn++) {
    await ann.command('horde next');
    await advanceTo(/^End turn/);
  }
  return { ann, offers, advanceTo, press: (label: RegExp) => ann.press(ann.channel.messages.at(-1), offers(label)) };
}

/** One round after six Horde turns: typed damage, a ping, End turn, a block and Take. */
export async function midGameRound(horde: Bot, seed: number, samples: number[]) {
  const { ann, offers, press } = await table(horde, seed, 6);
  const presses = [/^Ping/, /^End turn/, /^(Block\+kill|Kill )/, /^Take/];
  await timed(samples, () => ann.command('horde damage', { amount: '3' }));
  for (const label of presses) if (offers(label)) await timed(samples, () => press(label));
}
