import { creaturesOf } from '../../engine/index.js';
import type { Match } from '../match.js';
import { isRemoval, isWipe, type PlayerCard } from './cards.js';
import { MODEL } from './model.js';
import { draw, summon, takeFrom, tokenOf, type Player } from './player.js';
import { removeOne, wipe } from './removal.js';
import { gainLife, hurtHorde, isIn, watched } from './reporting.js';

function improve({ creatures }: Player, by: number): void {
  const [best] = creatures.toSorted((a, b) => b.power - a.power);
  if (!best) return;
  best.power += by;
  best.toughness += by;
}

function recur({ dead, hand }: Player): void {
  const [best] = dead.toSorted((a, b) => b.cost - a.cost);
  if (!best) return;
  takeFrom(dead, best);
  hand.push(best);
}

/** Whether it would do anything now. Removal, wipes, overruns and answers on the Horde's turn are judged apart. */
export function isUseful({ game }: Match, player: Player, { does }: PlayerCard): boolean {
  switch (does) {
    case 'draw':
      return player.hand.length <= MODEL.fullHand && player.library.length > MODEL.thinLibrary;
    case 'gear':
    case 'anthem':
      return player.creatures.length > 0;
    case 'recur':
      return player.dead.length > 0;
    case 'edict':
      return creaturesOf(game).length > 0;
    default:
      return does === 'ramp' || does === 'tokens' || does === 'gain' || does === 'drain' || does === 'ping';
  }
}

/** Does what the card does, once. Anthems and mana sources work by being out. */
export function perform(match: Match, player: Player, card: PlayerCard): void {
  const { type, does, by = 1, token = 1 } = card;
  if (!isIn(match, player)) return;
  if (isRemoval(does)) removeOne(match, player, card);
  else if (does === 'overrun') {
    for (const creature of player.creatures) {
      creature.weakened -= by;
      creature.wounded -= by;
    }
  } else if (!isUseful(match, player, card)) return;
  else if (does === 'tokens') for (let left = by; left > 0; left--) summon(player, tokenOf(token));
  else if (does === 'draw') draw(player, by, match.dice);
  else if (does === 'gear') improve(player, by);
  else if (does === 'recur') recur(player);
  else if (does === 'gain') gainLife(match, player, by);
  else if (does === 'edict') match.report({ type: 'edict', count: by });
  else if (does === 'drain') hurtHorde(match, { type: 'damage', kind: 'drain', amount: by, seat: player.seat });
  else if (does === 'ping') hurtHorde(match, { type: 'damage', kind: 'life-loss', amount: by });
  else if (does === 'ramp' && (type === 'instant' || type === 'sorcery')) player.lands += by;
}

export function pay(player: Player, card: PlayerCard): void {
  player.mana -= card.cost + (card === MODEL.commander ? MODEL.commanderTax * player.commanderCasts++ : 0);
  takeFrom(player.hand, card);
}

export function putOut(player: Player, card: PlayerCard): void {
  if (card.type === 'creature') summon(player, card);
  else if (card.type === 'artifact' || card.type === 'enchantment') player.permanents.push(card);
}

/** Tells the bot of a spell, if a card of the Horde's watches for them. */
export function announce(match: Match, player: Player, { type }: PlayerCard): void {
  if (!watched(match.game).has('cast')) return;
  const kind = type === 'artifact' ? type : player.colors[match.dice(player.colors.length)];
  match.report({ type: 'spell', colors: [kind ?? 'colorless'] });
}

export function cast(match: Match, player: Player, card: PlayerCard): void {
  pay(player, card);
  announce(match, player, card);
  // A creature outlives its own wipe.
  if (isWipe(card.does)) wipe(match, card);
  putOut(player, card);
  if (card.each === undefined) perform(match, player, card);
}
