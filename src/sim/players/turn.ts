import { counterValue, suggestionsFor } from '../../engine/index.js';
import { THREAT } from '../../rulesets/parts/threat.js';
import { playersAt, takesAction, type Match } from '../match.js';
import { attack, planAttack } from './attacking.js';
import { isRemoval, isWipe, type PlayerCard } from './cards.js';
import { cast, isUseful, perform } from './casting.js';
import { isSilenced } from './danger.js';
import { holdForCounters, manaToHold, waitsForAttack } from './instants.js';
import { MODEL } from './model.js';
import { cardsOut, draw, note, powerOf, spareLand, takeFrom, type Player } from './player.js';
import { isWorthWiping, targetFor } from './removal.js';
import { tellNews } from './reporting.js';
import { resize } from './statics.js';

/** The power from which a creature of the players' adds Threat. */
const BIG = 3;

function manaOf(player: Player): number {
  return cardsOut(player).reduce((sum, { does, by = 1 }) => sum + (does === 'ramp' ? by : 0), player.lands);
}

function untapAndDraw(match: Match, player: Player): void {
  for (const creature of player.creatures) {
    creature.tapped &&= creature.frozen;
    creature.frozen = creature.sick = false;
  }
  // Whoever goes first in a game of shared turns skips the draw.
  const { turn } = match.game.state;
  if (turn.number > 1 || turn.seat !== undefined) draw(player, 1, match.dice);
  const land = player.hand.find(({ type }) => type === 'land');
  if (land) {
    takeFrom(player.hand, land);
    player.lands++;
    note(player, 'land');
    perform(match, player, land);
  }
  player.mana = manaOf(player);
}

function wipeIfBehind(match: Match, team: readonly Player[]): void {
  for (const player of team) {
    const card = player.hand.find(
      (each) => isWipe(each.does) && each.cost <= player.mana && isWorthWiping(match, player, each),
    );
    if (!card) continue;
    // What is about to die has nothing to stay home for.
    if (card.does !== 'sweep') attack(match, team, true);
    cast(match, player, card);
    return;
  }
}

function removeThreats(match: Match, player: Player): void {
  for (const card of player.hand.filter(({ type, does }) => type !== 'creature' && isRemoval(does))) {
    if (card.cost > player.mana || !player.hand.includes(card)) continue;
    if (targetFor(match, player, card) && !waitsForAttack(match, player, card)) cast(match, player, card);
  }
}

function overrunIfWide(match: Match, team: readonly Player[], player: Player): void {
  const card = player.hand.find(({ does, cost }) => does === 'overrun' && cost <= player.mana);
  if (!card) return;
  const { attackers } = planAttack(match, team, false);
  if (attackers.filter(({ owner }) => owner === player).length >= MODEL.wide) cast(match, player, card);
}

/** The commander when it can be cast, then ramp while they are short of mana, then the dearest body, then the rest. */
function nextSpell(match: Match, player: Player, held: number): PlayerCard | undefined {
  const { hand, creatures, commanderCasts } = player;
  const { commander, commanderTax } = MODEL;
  const mana = player.mana - held;
  const out = creatures.some(({ card }) => card === commander);
  if (!out && commander.cost + commanderTax * commanderCasts <= mana) return commander;
  let best: PlayerCard | undefined;
  let bestRank = -1;
  for (const card of hand) {
    const { type, cost, does } = card;
    if (type === 'land' || cost > mana || isWipe(does)) continue;
    if (type !== 'creature' && !isUseful(match, player, card)) continue;
    const early = does === 'ramp' && manaOf(player) < commander.cost;
    const rank = early ? Infinity : type === 'creature' || does === 'tokens' ? 2 * cost + 2 : cost;
    if (rank > bestRank) [best, bestRank] = [card, rank];
  }
  return best;
}

function castTool(match: Match, player: Player): void {
  const [tool] = takesAction(match, 'backpack') ? suggestionsFor(match.game, 'backpack') : [];
  if (tool === undefined) return;
  match.report({ type: 'action', action: 'backpack', verb: 'cast', names: [tool] });
  cast(match, player, MODEL.tool);
}

/** `engines` are the cards that have been out since the turn began, and act in each one. */
function develop(match: Match, player: Player, engines: readonly PlayerCard[], held: number): void {
  for (let card = nextSpell(match, player, held); card; card = nextSpell(match, player, held))
    cast(match, player, card);
  for (const card of engines) {
    const { each = 0 } = card;
    if ((each > 0 && each > player.mana - held) || !isUseful(match, player, card)) continue;
    player.mana -= each;
    perform(match, player, card);
  }
  if (player.mana - held >= MODEL.tool.cost && player.creatures.length > 0) castTool(match, player);
}

function calmThreat(match: Match, team: readonly Player[]): void {
  for (const player of team) {
    for (let land = spareLand(player); land; land = spareLand(player)) {
      if (counterValue(match.game, THREAT) <= THREAT.least + 1 || match.game.state.result) return;
      takeFrom(player.hand, land);
      match.report({ type: 'action', action: 'threat', verb: 'discard' });
    }
  }
}

/** The turn of the whole team, or of one seat. It stops short of ending the turn. */
export function takeTurn(match: Match): void {
  const team = playersAt(match, match.game.state.turn.seat);
  const threatened = takesAction(match, 'threat');
  resize(match);
  tellNews(match);
  for (const player of team) untapAndDraw(match, player);
  const casters = isSilenced(match.game) ? [] : team;
  if (casters.length > 0) wipeIfBehind(match, team);
  for (const player of casters) {
    const engines = cardsOut(player).filter(({ each }) => each !== undefined);
    removeThreats(match, player);
    const held = manaToHold(match, player);
    if (held === 0) overrunIfWide(match, team, player);
    develop(match, player, engines, held);
  }
  resize(match);
  const big = threatened
    ? team.flatMap(({ creatures }) => creatures).filter((each) => each.sick && powerOf(each) >= BIG)
    : [];
  if (big.length > 0) match.report({ type: 'action', action: 'threat', verb: 'big', count: big.length });
  attack(match, team, false);
  tellNews(match);
  if (threatened) calmThreat(match, team);
  holdForCounters(match);
  for (const { decked, seat } of playersAt(match, match.game.state.turn.seat))
    if (decked) match.report({ type: 'player', verb: 'decked', seat });
}
