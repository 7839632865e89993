import { keywordName } from '../../model/keyword.js';
import { bestMatches } from '../../model/names.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import { stacksOf, type Stack } from '../board/stacks.js';
import type { Game } from '../game.js';
import { covers, restrictionsOf } from '../statics/active.js';
import { traitsIn } from '../statics/layers.js';
import { isUnder } from '../statics/restrictions.js';
import { exactly, findCards, warnOfBlockedTwin } from './naming.js';

/** The permanents that a player's card is aimed at: the Horde's, or those that players control. */
export function targeted(game: Game, text: string, count = 1): { readonly stack: Stack; readonly cards: Permanent[] } {
  const stacks = [...stacksOf(game), ...stacksOf(game, 'stolen')];
  const command = stacksOf(game, 'command');
  const isShort = stacks.some(({ short }) => short === text.trim().toUpperCase());
  const searched = command.length > 0 && !text.startsWith('@') && !isShort ? [...stacks, ...command] : [];
  const [beyond, other] = bestMatches(searched, ({ traits }) => traits.name, text);
  if (beyond?.zone === 'command' && !other) throw new Objection({ why: 'in-command', name: beyond.label });
  const named = findCards(stacks, text, count, 'battlefield');
  const { stack } = named;
  if (stack.zone === 'battlefield' && stack.card.phased) throw new Objection({ why: 'phased-out', name: stack.label });
  if (isUnder(game, 'untouchable', stack.card)) throw new Objection({ why: 'untouchable', name: stack.traits.name });
  const cards = exactly(named, count);
  warnOfBlockedTwin(game, named, cards);
  return { stack, cards };
}

export function requireHordeCreature({ label, traits, zone }: Stack): void {
  if (zone === 'stolen') throw new Objection({ why: 'yours', name: label });
  if (!traits.creature) throw new Objection({ why: 'not-creature', name: label });
}

/** For a report that names cards in the graveyard, which most cards do by targeting them. */
export function warnIfSealed(game: Game, cards: readonly Permanent[]): void {
  const ban = restrictionsOf(game, 'no-target').find(
    (each) =>
      each.ability.group.zone === 'graveyard' &&
      cards.some((card) => covers(game, each, each.ability.group, { card, traits: traitsIn(game, card, 'graveyard') })),
  );
  if (ban)
    game.warn(`${game.defOf(ban.card).name} keeps cards in the graveyard from being targeted. Undo if yours did that.`);
}

/** The table outranks the bot, so an illegal target is accepted, but never in silence. */
export function warnIfUntargetable(game: Game, { label, card, traits }: Stack): void {
  const guards = traits.keywords.filter((keyword) =>
    typeof keyword === 'string'
      ? keyword === 'hexproof' || keyword === 'shroud'
      : keyword.is !== 'label' || keyword.guards,
  );
  if (guards.length > 0)
    game.warn(`${label} has ${guards.map(keywordName).join(' and ')}. Undo if your card could not get past that.`);
  const ban = restrictionsOf(game, 'no-target').find(
    (each) => !each.ability.group.zone && covers(game, each, each.ability.group, { card, traits }),
  );
  if (ban)
    game.warn(
      `${game.defOf(ban.card).name} keeps ${ban.ability.abilitiesToo ? 'spells and abilities' : 'spells'} from targeting ${label}. Undo if yours did.`,
    );
}
