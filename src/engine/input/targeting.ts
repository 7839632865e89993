import { Refusal } from '../../model/refusal.js';
import type { Permanent } from '../../model/state.js';
import type { Game } from '../game.js';
import { bestMatches, exactly, findCards, ZONE_WORDS } from '../naming.js';
import { shieldOf } from '../permanents.js';
import { stacksOf, type Stack } from '../stacks.js';

/** The permanents that a player's card is aimed at: the Horde's, or those that players have taken from it. */
export function targeted(game: Game, text: string, count = 1): { readonly stack: Stack; readonly cards: Permanent[] } {
  const stacks = [...stacksOf(game), ...stacksOf(game, 'stolen')];
  const command = stacksOf(game, 'command');
  const [beyond] = bestMatches(
    command.length > 0 && !text.startsWith('@') ? [...stacks, ...command] : [],
    ({ traits }) => traits.name,
    text,
  ).filter(({ zone }, _, all) => zone === 'command' && all.length === 1);
  if (beyond)
    throw new Refusal(`${beyond.label} is in the command zone, where nothing can touch it. Pick another target.`);
  const named = findCards(stacks, text, count, ZONE_WORDS.battlefield);
  const shield = shieldOf(game, named.stack.card);
  if (shield !== undefined) throw new Refusal(`${shield} Pick another target.`);
  return { stack: named.stack, cards: exactly(named, count, ZONE_WORDS[named.stack.zone]) };
}

export function requireHordeCreature({ label, traits, zone }: Stack): void {
  if (zone === 'stolen')
    throw new Refusal(`${label} is under your control, so you track it. If it dies, use /horde remove.`);
  if (!traits.creature) throw new Refusal(`${label} is not a creature. Pick a creature, or use /horde remove.`);
}

/** The table outranks the bot, so an illegal target is accepted, but never in silence. */
export function warnIfUntargetable(game: Game, { label, traits }: Stack): void {
  const guard = traits.keywords.find((keyword) => /^(hexproof|shroud|protection|ward)/.test(keyword));
  if (guard !== undefined) game.warn(`${label} has ${guard}. Undo if your card could not get past that.`);
}
