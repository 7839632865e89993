import type { Ability } from './ability.js';
import type { CardDef } from './card.js';
import { edited } from './mapping.js';
import type { Filter, Group, Quality } from './selector.js';
import { piecesOf } from './walk.js';

/* A creature type or a colour that is chosen as a player's card enters, and that its lasting abilities go by. */

function filled(filter: Filter, choice: Filter): Filter {
  if ('filters' in filter) return { ...filter, filters: filter.filters.map((each) => filled(each, choice)) };
  return filter.is === 'chosen' ? choice : filter;
}

function groupOf(ability: Ability): Group | undefined {
  if (ability.kind === 'triggered') return 'group' in ability.trigger ? ability.trigger.group : undefined;
  return 'group' in ability ? ability.group : undefined;
}

export function qualityChosen(abilities: readonly Ability[]): Quality | undefined {
  const tests = abilities.flatMap((ability) => piecesOf({ filter: groupOf(ability)?.filter }).filters);
  return tests.find((test) => test.is === 'chosen')?.quality;
}

export function withChoice(ability: Ability, choice: Filter): Ability {
  const made = (group: Group): Group => ({ ...group, filter: filled(group.filter, choice) });
  if (ability.kind === 'triggered' && 'group' in ability.trigger)
    return { ...ability, trigger: { ...ability.trigger, group: made(ability.trigger.group) } };
  return 'group' in ability && ability.group ? { ...ability, group: made(ability.group) } : ability;
}

/** Stands for the chosen type among a card's own subtypes, and in a keyword's words. */
export const PICK = 'the chosen one';

/** The Horde's card with the choice that it made on entering in the place of each mention, at any depth. */
export function withPick(card: CardDef, choice: Filter, words: string): CardDef {
  const unchosen = { ...card, abilities: card.abilities.filter(({ kind }) => kind !== 'choice') };
  return edited(unchosen, {
    filter: (test) => (test.is === 'picked' ? choice : test),
    words: (text) => text.replace(PICK, () => words),
  });
}
