import { SHIELD } from '../../model/effect.js';
import type { Permanent } from '../../model/permanent.js';
import type { Filter } from '../../model/selector.js';
import { whenTaken } from '../../model/walk.js';
import type { Game } from '../game.js';
import { activeOfKind, restrictionsOf } from '../statics/active.js';
import { has, traitsOf } from '../statics/layers.js';
import { matches } from '../statics/matching.js';
import { moveOf, type Actor, type ZoneMove } from './change.js';
import { changed } from './permanents.js';
import { propose } from './propose.js';

/** The regeneration abilities that the rule set has the Horde use whenever they would help. */
function standingRegeneration(game: Game): { readonly self: Permanent; readonly filter: Filter }[] {
  const { activation } = game.rules;
  if (!activation.saves) return [];
  return activeOfKind(game, 'activated')
    .filter(
      ({ card, you, ability }) => you === 'horde' && activation.saves?.(ability) && !has(game, card, "can't activate"),
    )
    .flatMap(({ card: self, ability }) =>
      whenTaken(ability.effects).flatMap((effect): { self: Permanent; filter: Filter }[] => {
        if (effect.do !== 'regenerate') return [];
        return [{ self, filter: 'group' in effect.what ? effect.what.group.filter : { is: 'self' } }];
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
export function destructions(game: Game, cards: readonly Permanent[], how: Destruction): ZoneMove[] {
  if (cards.length === 0) return [];
  const { noRegeneration, cause, by, source } = how;
  const standing = noRegeneration ? [] : standingRegeneration(game);
  const [immune, regenerated, doomed]: [Permanent[], Permanent[], Permanent[]] = [[], [], []];
  const shielded: Permanent[] = [];
  game.work += (cards.length * standing.length) / 4;
  for (const card of cards) {
    const covered =
      card.controller === undefined &&
      standing.some((saver) => matches(saver.filter, card, traitsOf(game, card), saver));
    if (has(game, card, 'indestructible')) immune.push(card);
    else if (cause === 'destroy' && card.counters?.[SHIELD]) shielded.push(card);
    else if (has(game, card, "can't be regenerated")) doomed.push(card);
    else if (covered || (card.shields && !noRegeneration)) regenerated.push(card);
    else doomed.push(card);
  }
  for (const { card: aura } of restrictionsOf(game, 'umbra')) {
    const host = doomed.find(({ since }) => since === aura.attachedTo);
    if (!host) continue;
    host.damage = host.deathtouched = undefined;
    doomed.splice(doomed.indexOf(host), 1, ...(doomed.includes(aura) ? [] : [aura]));
  }
  if (shielded.length > 0) propose(game, { kind: 'counters', cards: shielded, counter: SHIELD, count: -1 });
  changed(game, immune, { kind: 'indestructible' });
  if (regenerated.length > 0) propose(game, { kind: 'status', cards: regenerated, status: 'regenerated' });
  return doomed.map((card) => moveOf(card, { from: 'battlefield', to: 'graveyard', cause, by, source }));
}

export function destroy(game: Game, cards: readonly Permanent[], how: Destruction): Permanent[] {
  return cards.length === 0 ? [] : propose(game, { kind: 'move', moves: destructions(game, cards, how) });
}
