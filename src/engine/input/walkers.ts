import { LOYALTY } from '../../model/effect.js';
import { sketchedWalker } from '../../model/emblem.js';
import { bounded, LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import { newCard } from '../board/cards.js';
import { isSketched, walkersOf, type Walker } from '../board/places.js';
import { moveOf } from '../changes/change.js';
import { withCounters } from '../changes/permanents.js';
import { relocate } from '../changes/zones.js';
import type { Game } from '../game.js';
import { changedBy } from './fixes.js';
import type { Handlers } from './handler.js';
import { lifeSeat } from './seats.js';

function wordsIn(name: string): string[] {
  return name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? [name.toLowerCase()];
}

/** The whole name, or else its first words. A longer name is another planeswalker, which is how a second one is added. */
function findWalker(walkers: readonly Walker[], typed: string): Walker | undefined {
  const exact = walkers.find(({ name }) => name.toLowerCase() === typed.toLowerCase());
  if (exact) return exact;
  const words = wordsIn(typed);
  const [near, ...others] = walkers.filter(({ name }) => words.every((word, index) => wordsIn(name)[index] === word));
  if (near && others.length > 0)
    throw new Objection({ why: 'ambiguous-walker', typed, names: [near, ...others].map(({ name }) => name) });
  return near;
}

function changeWalker(game: Game, { name: given, loyalty: change, manaValue, seat: whose }: MoveOf<'walker'>): void {
  const typed = given.trim();
  if (typed === '' || typed.length > LIMITS.name) throw new Objection({ why: 'walker-name' });
  const walkers = walkersOf(game);
  const known = findWalker(walkers, typed);
  const seat = lifeSeat(game, known?.seat ?? whose);
  const loyalty = bounded(Math.max(0, changedBy(known?.loyalty ?? 0, change)));
  if (!known && loyalty === 0) throw new Objection({ why: 'no-walker', typed, names: walkers.map(({ name }) => name) });
  if (!known && walkers.length >= LIMITS.walkers)
    throw new Objection({ why: 'too-many', what: 'walkers', most: LIMITS.walkers });
  const name = known?.name ?? typed;
  const sketch = (): number => game.yourIndexOf(sketchedWalker(name, manaValue ?? 0));
  const counters = withCounters(known?.card.counters, LOYALTY, loyalty - (known?.loyalty ?? 0));
  if (known) {
    const { battlefield } = game.state.zones;
    const def = manaValue !== undefined && isSketched(game, known.card) ? sketch() : known.card.def;
    battlefield[battlefield.indexOf(known.card)] = { ...known.card, def, counters, stale: undefined };
  } else {
    const controller = seat ?? 'team';
    const card = newCard(game.tick(), sketch(), undefined, controller);
    relocate(game, [moveOf(card, { to: 'battlefield', controller, counters, cause: 'fix', by: controller })]);
  }
  game.emit({ type: 'walker', name, loyalty });
  if (seat !== undefined && whose !== undefined && whose !== seat) game.notice({ about: 'others-walker', name, seat });
}

export const WALKERS: Handlers<'walker'> = { walker: { run: changeWalker } };
