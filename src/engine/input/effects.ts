import { emblemOf, isPersonal, type LastingEffect } from '../../model/emblem.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { bestMatches } from '../../model/names.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import { lastingEffects, lastingOf } from '../board/places.js';
import { moveCards } from '../changes/propose.js';
import { getEmblem } from '../effects/making.js';
import type { Game } from '../game.js';
import { reporting, type Handlers } from './handler.js';
import { lifeSeat } from './seats.js';

interface Reported {
  readonly card: Permanent;
  readonly effect: LastingEffect;
}

function wordsOf({ effect }: Reported): string {
  if (effect.kind === 'reminder') return effect.text;
  return `${effect.kind} ${'amount' in effect ? effect.amount : 'text' in effect ? effect.text : ''}`;
}

function toEnd(all: readonly Reported[], which: string): readonly Reported[] {
  if (all.length > 0 && (which.toLowerCase() === 'all' || (which === '' && all.length === 1))) return all;
  const numbered = /^\d+$/.test(which) ? all.slice(Number(which) - 1, Number(which)) : [];
  const guesses = [numbered, bestMatches(all, ({ effect }) => effect.kind, which), bestMatches(all, wordsOf, which)];
  const [first, ...others] = guesses.find((found) => found.length > 0) ?? [];
  const isSame = ({ card }: Reported): boolean =>
    card.def === first?.card.def && card.controller === first.card.controller && card.until === first.card.until;
  if (first && others.every(isSame)) return [first];
  throw new Objection({ why: 'which-effect', effects: all.map(({ effect }) => effect) });
}

function endEffect(game: Game, { which = '' }: MoveOf<'end-effect'>): void {
  const all = game.state.zones.command.flatMap((card) => {
    const effect = lastingOf(game, card);
    return effect ? [{ card, effect }] : [];
  });
  const cards = toEnd(all, which.trim()).map(({ card }) => card);
  moveCards(game, cards, { from: 'command', to: 'exile', cause: 'rule', by: 'rule' });
}

function beginEffect(game: Game, { lasting, seat: given, brief }: MoveOf<'effect'>): void {
  if (lastingEffects(game).length >= LIMITS.tableEffects)
    throw new Objection({ why: 'too-many', what: 'effects', most: LIMITS.tableEffects });
  const seat = isPersonal(lasting) ? lifeSeat(game, given) : undefined;
  getEmblem(game, reporting(seat), { do: 'emblem', card: emblemOf(lasting), until: brief ? 'horde-turn' : 'forever' });
  game.emit({ type: 'effect', effect: { ...lasting, ...(seat !== undefined && { seat }), ...(brief && { brief }) } });
}

export const EFFECTS: Handlers<'effect' | 'end-effect'> = {
  effect: { run: beginEffect },
  'end-effect': { run: endEffect },
};
