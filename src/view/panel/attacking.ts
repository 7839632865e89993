import { isUnder, lethalTo, type Game, type Stack } from '../../engine/index.js';
import { run } from '../intents.js';
import { DISCORD } from '../limits.js';
import type { Control } from '../screen.js';
import { clip } from '../text/markdown.js';

/** One for each group that the players may attack. The bot then asks how much damage, which is the second tap. */
export function attackControls(game: Game, stacks: readonly Stack[]): Control[] {
  return stacks
    .filter(({ card, traits }) => traits.creature && !card.phased && isUnder(game, 'attackable', card))
    .map(({ card, label, short, ref, traits }) => ({
      label: `Attack ${short ?? clip(label, 12)}`,
      inFull: clip(`Attack ${label}`, DISCORD.buttonLabel),
      description: traits.keywords.includes('indestructible')
        ? 'It is indestructible'
        : `${lethalTo(game, card)} damage is lethal`,
      intent: run('game attack', { target: ref }),
    }));
}
