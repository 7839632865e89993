import { isUnder, lethalTo, type Game, type Stack } from '../../engine/index.js';
import { run } from '../intents.js';
import { DISCORD } from '../limits.js';
import type { Control } from '../screen.js';
import { clip } from '../text/markdown.js';
import { shortLabel } from '../words/names.js';

/** Whether it is the players' turn, and its creatures stand for the Horde's life. Attacking them is then the main business. */
export function isHunt({ rules, state }: Game): boolean {
  return rules.damage.takers !== undefined && state.prompt.kind === 'turn';
}

/** The groups that the players may attack. */
export function attackable(game: Game, stacks: readonly Stack[]): Stack[] {
  return stacks.filter(({ card, traits }) => traits.creature && !card.phased && isUnder(game, 'attackable', card));
}

/** The bot then asks how much damage, which is the second tap. */
export function attackControl(game: Game, { card, label, short, ref, traits }: Stack, byName = false): Control {
  return {
    label: `Attack ${byName || short === undefined ? shortLabel(label, 12) : short}`,
    inFull: clip(`Attack ${label}`, DISCORD.buttonLabel),
    description: traits.keywords.includes('indestructible')
      ? 'It is indestructible'
      : `${lethalTo(game, card)} damage is lethal`,
    intent: run('game attack', { target: ref }),
  };
}
