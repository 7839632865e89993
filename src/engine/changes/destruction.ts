import { abilitiesOf } from '../model/ability.js';
import type { Filter } from '../model/selector.js';
import type { Permanent } from '../model/state.js';
import { moveOf, type Actor, type ZoneMove } from './change.js';
import type { Game } from './game.js';
import { has, traitsOf } from './layers.js';
import { matches } from './matching.js';
import { alter } from './permanents.js';
import { propose } from './propose.js';

/** The regeneration abilities that the rule set has the Horde use whenever they would help. */
function standingRegeneration(game: Game): { readonly source: number; readonly filter: Filter }[] {
  const users = game.rules.having.regeneratesWith;
  if (users.length === 0) return [];
  return game.state.zones.battlefield.flatMap((card) =>
    abilitiesOf(traitsOf(game, card), 'activated')
      .filter((ability) => users.some((part) => part.regeneratesWith?.(ability)))
      .flatMap(({ effects }) => effects)
      .flatMap((effect): { source: number; filter: Filter }[] => {
        if (effect.do !== 'regenerate') return [];
        return [{ source: card.id, filter: 'group' in effect.what ? effect.what.group.filter : { is: 'self' } }];
      }),
  );
}

interface Destruction {
  readonly cause: 'destroy' | 'damage';
  readonly by: Actor;
  readonly noRegeneration?: boolean;
  readonly source?: number;
}

/** Saves what is indestructible or regenerates, and returns the moves of the rest. */
export function destructions(
  game: Game,
  cards: readonly Permanent[],
  { noRegeneration, cause, by, source }: Destruction,
): ZoneMove[] {
  if (cards.length === 0) return [];
  const standing = noRegeneration ? [] : standingRegeneration(game);
  const [immune, regenerated, doomed]: [Permanent[], Permanent[], Permanent[]] = [[], [], []];
  for (const card of cards) {
    const covered = standing.some((saver) => matches(saver.filter, card, traitsOf(game, card), saver.source));
    if (has(game, card, 'indestructible')) immune.push(card);
    else if (covered || (card.shields && !noRegeneration)) regenerated.push(card);
    else doomed.push(card);
  }
  alter(game, immune, { kind: 'indestructible' });
  alter(game, regenerated, { kind: 'regenerated' });
  return doomed.map((card) => moveOf(card, { from: 'battlefield', to: 'graveyard', cause, by, source }));
}

export function destroy(game: Game, cards: readonly Permanent[], how: Destruction): Permanent[] {
  return cards.length === 0 ? [] : propose(game, { kind: 'move', moves: destructions(game, cards, how) });
}
