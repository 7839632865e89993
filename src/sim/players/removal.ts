import { creaturesOf, isUnder, stacksOf, traitsOf, type Game, type Stack, type Traits } from '../../engine/index.js';
import { creaturesOfAll, playersAt, type Match } from '../match.js';
import type { PlayerCard } from './cards.js';
import { facesDeath, isPressed, isSpent, isWonOnCreatures, threatOf } from './danger.js';
import { diesTo } from './duel.js';
import { MODEL } from './model.js';
import { lose, toughnessOf, totalPower, type Creature, type Player } from './player.js';

/** Whether this card, or this wipe, gets rid of such a permanent. */
function takes({ does, by = 1 }: PlayerCard, traits: Traits): boolean {
  const { creature, types, keywords } = traits;
  if (does === 'exile' || does === 'banish') return creature;
  if (does === 'burn' || does === 'sweep') return creature && diesTo(traits, by);
  if (keywords.includes('indestructible')) return false;
  if (does === 'shatter') return types.includes('artifact') || types.includes('enchantment');
  return creature || does === 'vindicate';
}

function isTargetable(game: Game, { card, traits: { keywords } }: Stack): boolean {
  if (card.phased || keywords.includes('hexproof') || keywords.includes('shroud')) return false;
  return !isUnder(game, 'untouchable', card) && !isUnder(game, 'vital', card);
}

/** How dangerous a card has to be for this player to spend an answer on it. */
export function leastThreat(match: Match, { seat }: Player): number {
  return isPressed(match, seat) || match.game.state.zones.library.length === 0 ? 1 : MODEL.worthRemoving;
}

/** A creature's removal comes free, and one for artifacts has few chances, so neither is choosy. */
export function targetFor(match: Match, player: Player, card: PlayerCard): Stack | undefined {
  const { game } = match;
  const clearing = isWonOnCreatures(game);
  const least = clearing || card.type === 'creature' || card.does === 'shatter' ? 1 : leastThreat(match, player);
  const threat = (stack: Stack): number =>
    Math.max(
      threatOf(game, stack),
      Number(isSpent(game) && (stack.traits.creature || game.rules.ending.everyPermanent === true)),
    ) + (clearing ? stack.traits.toughness : 0);
  const takers = game.rules.damage.takers?.(game) ?? [];
  const last = ({ card: target }: Stack): number => Number(takers.includes(target));
  return stacksOf(game)
    .filter((stack) => takes(card, stack.traits) && threat(stack) >= least && isTargetable(game, stack))
    .sort((a, b) => last(a) - last(b) || threat(b) - threat(a))[0];
}

export function removeOne(match: Match, player: Player, card: PlayerCard): void {
  const target = targetFor(match, player, card)?.ref;
  if (target === undefined) return;
  if (card.does === 'burn') match.report({ type: 'damage', amount: card.by ?? 1, target });
  else match.report({ type: 'remove', target, how: card.does === 'exile' ? 'exile' : 'destroy' });
}

function ownLosses(match: Match, { does, by = 1 }: PlayerCard): Creature[] {
  return creaturesOfAll(playersAt(match)).filter((creature) => does !== 'sweep' || toughnessOf(creature) <= by);
}

/** Only what it would kill counts, on either side. */
export function isWorthWiping(match: Match, player: Player, card: PlayerCard): boolean {
  const { game } = match;
  const horde = creaturesOf(game).map((each) => traitsOf(game, each));
  const taken = horde.filter((traits) => takes(card, traits));
  if (taken.length === 0) return false;
  const gain = taken.reduce((sum, { power }) => sum + Math.max(0, power), 0) - totalPower(ownLosses(match, card));
  // Each point of toughness that it takes is a point of power that they need not attack with.
  const toughness = isWonOnCreatures(game) ? taken.reduce((sum, traits) => sum + traits.toughness, 0) : 0;
  if (toughness > totalPower(ownLosses(match, card))) return true;
  if (isSpent(game) && (gain > 0 || taken.length === horde.length)) return true;
  return gain >= MODEL.wipeDeficit * playersAt(match).length || (gain > 0 && facesDeath(match, player.seat));
}

export function wipe(match: Match, card: PlayerCard): void {
  const { does, by = 1 } = card;
  for (const creature of ownLosses(match, card)) lose(creature, does === 'banish' ? 'gone' : 'graveyard');
  if (does === 'sweep') match.report({ type: 'wipe', how: 'damage', amount: by });
  else match.report({ type: 'wipe', how: does === 'banish' ? 'exile' : 'destroy' });
}
