import type { DigEffect, EffectOf } from '../../model/effect.js';
import type { Context, Frame } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import type { Zone } from '../../model/state.js';
import type { Game } from '../game.js';
import { reveal } from '../spells/casting.js';
import { bind, setResult } from './context.js';
import { namedBy } from './candidates.js';
import { subjectsOf } from './subjects.js';

/* The Horde's effects that have it cast cards, or attack again. */

interface Casting extends Pick<DigEffect, 'free' | 'uncast'> {
  readonly exileAfter?: boolean;
  readonly exiled?: boolean;
}

/** The spells wait until the effect that casts them has finished, as triggers do. */
export function castNow(
  game: Game,
  cards: readonly Permanent[],
  from: Zone,
  { exileAfter, exiled, free, uncast }: Casting,
): number {
  const fresh = cards.filter(({ castTurn }) => castTurn !== game.state.turn.number);
  const frames = reveal(game, fresh, from).map((frame): Frame =>
    frame.do === 'cast' ? { ...frame, ...(exileAfter && { exileAfter }), ...(uncast && { uncast }) } : frame,
  );
  const ids = new Set(fresh.map(({ id }) => id));
  for (const card of game.state.zones.stack.filter(({ id }) => ids.has(id))) {
    // What cascade or discover finds is cast from exile (CR 702.85a).
    if (exiled) card.castFrom = 'exile';
    if (free) card.free = true;
  }
  game.state.triggered.push(...frames);
  return frames.length;
}

/** No card is cast twice in a turn this way, which keeps free spells from looping. */
export function castCards(game: Game, context: Context, effect: EffectOf<'cast'>): void {
  const { what, from, exileAfter, free, most = Infinity } = effect;
  const named = 'group' in what ? subjectsOf(game, context, effect).cards : namedBy(game, context, what);
  const ids = new Set(named.map(({ id }) => id));
  const cards = game.state.zones[from].filter(({ id }) => ids.has(id)).slice(0, most);
  bind(context, cards);
  setResult(context, castNow(game, cards, from, { exileAfter, free }));
}

/** Each card gives one such combat in a turn at most, since the Horde's mana would otherwise never run out. */
export function attackAgain(game: Game, { self }: Context): void {
  const { agenda } = game.state;
  const after = agenda.findLastIndex(
    (frame) => frame.do === 'step' && (frame.step === 'second-main' || frame.step === 'end'),
  );
  if (after < 0 || game.state.turn.side !== 'horde' || !game.mark(`combat ${self.id}`)) return;
  game.mark('extra combat');
  agenda.splice(after + 1, 0, { do: 'attack' }, { do: 'walkers' }, { do: 'step', step: 'combat' });
  game.note('The Horde gets another combat this turn.');
}
