import { isUnder } from '../../engine/index.js';
import type { Move } from '../../model/move.js';
import { dangerOf } from '../../rulesets/danger.js';
import { lifeAt, playersAt, type Match } from '../match.js';
import { isRemoval, isWipe, type Deed, type PlayerCard } from './cards.js';
import { announce, cast, pay, putOut } from './casting.js';
import { facesDeath, isHordeComing, isSilenced, mayAttack } from './danger.js';
import { MODEL } from './model.js';
import type { Player } from './player.js';
import { isWorthWiping, leastThreat, targetFor } from './removal.js';

function ready({ hand, mana }: Player, deed: Deed): PlayerCard | undefined {
  return hand.find(({ does, cost }) => does === deed && cost <= mana);
}

/** An instant waits for the attack if its target will be in it, since something worse may come by then. */
export function waitsForAttack(match: Match, player: Player, card: PlayerCard): boolean {
  const { game } = match;
  if (card.type !== 'instant' || !isRemoval(card.does)) return false;
  if (game.rules.blocking === 'biggest' || game.state.zones.library.length === 0) return false;
  const traits = targetFor(match, player, card)?.traits;
  return traits !== undefined && traits.power > 0 && mayAttack(traits);
}

/** The mana that they leave untapped on purpose: for one instant, the most pressing. */
export function manaToHold(match: Match, player: Player): number {
  if (!isHordeComing(match.game)) return 0;
  const fog = ready(player, 'fog');
  if (fog && facesDeath(match, player.seat)) return fog.cost;
  const removal = player.hand.find((card) => card.cost <= player.mana && waitsForAttack(match, player, card));
  return (removal ?? (player.lands >= MODEL.enoughLands ? ready(player, 'counter') : undefined))?.cost ?? 0;
}

/** Has the Horde stop at each spell for just as long as someone could counter one. */
export function holdForCounters(match: Match): void {
  const on = playersAt(match).some((player) => ready(player, 'counter'));
  if (on !== match.game.state.hold) match.report({ type: 'hold', on });
}

/** The counterspell for the spell that waits, if it is worth one. */
export function counterFor(match: Match, id: number): Move | undefined {
  const { game } = match;
  const spell = game.state.zones.stack.find((card) => card.id === id);
  if (!spell || isSilenced(game)) return undefined;
  const def = game.defOf(spell);
  for (const player of playersAt(match)) {
    const card = ready(player, 'counter');
    if (!card || dangerOf(def) < leastThreat(match, player)) continue;
    if (def.keywords.includes("can't be countered") || isUnder(game, 'uncounterable', spell)) return undefined;
    pay(player, card);
    putOut(player, card);
    return { type: 'counter', colors: ['U'] };
  }
  return undefined;
}

/** Those who are attacked use their instant wipes and removal, before they block. */
export function ambush(match: Match): void {
  const { game } = match;
  const { number, defender } = game.state.turn;
  for (const player of playersAt(match, defender)) {
    for (const card of player.hand.filter(({ type }) => type === 'instant')) {
      if (game.state.prompt.kind !== 'blocks' || game.state.turn.number !== number) return;
      if (card.cost > player.mana || !player.hand.includes(card)) continue;
      // A fog that they need comes first.
      const fog = ready(player, 'fog');
      if (fog && player.mana - card.cost < fog.cost && facesDeath(match, player.seat)) continue;
      const wanted = isWipe(card.does)
        ? isWorthWiping(match, player, card)
        : isRemoval(card.does) && targetFor(match, player, card) !== undefined;
      if (wanted) cast(match, player, card);
    }
  }
}

/** Returns false if nobody who is attacked has one ready. */
export function fog(match: Match): boolean {
  const { game } = match;
  for (const player of playersAt(match, game.state.turn.defender)) {
    const card = ready(player, 'fog');
    if (!card) continue;
    pay(player, card);
    announce(match, player, card);
    if (game.state.prompt.kind === 'blocks') match.report({ type: 'take', fog: true });
    return true;
  }
  return false;
}

/** Whether someone spends a fog on damage to every player, which they do to keep anyone from the brink. */
export function fogsHit(match: Match, amount: number): boolean {
  const players = playersAt(match);
  if (isSilenced(match.game) || players.every(({ seat }) => lifeAt(match, seat) - amount >= MODEL.lastLife))
    return false;
  for (const player of players) {
    const card = ready(player, 'fog');
    if (!card) continue;
    pay(player, card);
    return true;
  }
  return false;
}
