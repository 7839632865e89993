import {
  cardsAt,
  counterValue,
  creaturesOf,
  isUnder,
  stacksOf,
  suggestionsFor,
  traitsOf,
  type Game,
  type Stack,
} from '../../engine/index.js';
import { THREAT } from '../../rulesets/parts/threat.js';
import { creaturesOfAll, lifeAt, playersAt, takesAction, type Match } from '../match.js';
import { attack, threatOf } from './attacking.js';
import { MODEL, type PlayerCard } from './model.js';
import { draw, lose, spareLand, spend, summon, type Player } from './player.js';

type Spell = Exclude<PlayerCard, { kind: 'land' }>;
type CardOf<Kind> = Extract<Spell, { kind: Kind }>;

/** The power from which a creature of the players' adds Threat. */
const BIG = 3;

function watchesSpells(game: Game): boolean {
  return cardsAt(game, 'battlefield').some((card) =>
    game
      .defOf(card)
      .abilities.some(
        (ability) =>
          ability.kind === 'triggered' && ability.trigger.on === 'cast' && ability.trigger.group.side !== 'you',
      ),
  );
}

function pay(match: Match, player: Player, card: Spell, cost = card.cost): void {
  player.mana -= cost;
  spend(player, card);
  if (!watchesSpells(match.game)) return;
  const kind = card.kind === 'ramp' ? 'artifact' : player.colors[match.dice(player.colors.length)];
  match.report({ type: 'spell', colors: [kind ?? 'colorless'] });
}

function untapAndDraw(match: Match, player: Player): void {
  for (const creature of player.creatures) creature.tapped = creature.sick = false;
  // Whoever goes first in a game of shared turns skips the draw.
  const { turn } = match.game.state;
  if (turn.number > 1 || turn.seat !== undefined) draw(player, 1, match.dice);
  const land = player.hand.find(({ kind }) => kind === 'land');
  if (land) {
    spend(player, land);
    player.lands++;
  }
  player.mana = player.lands + player.ramp;
}

function hordePower(game: Game): number {
  return creaturesOf(game).reduce((sum, card) => sum + Math.max(0, traitsOf(game, card).power), 0);
}

function wipeIfBehind(match: Match, team: readonly Player[]): void {
  const { game } = match;
  for (const player of team) {
    const card = player.hand.find((each): each is CardOf<'wipe'> => each.kind === 'wipe' && each.cost <= player.mana);
    if (!card) continue;
    const everyone = playersAt(match);
    const power = hordePower(game);
    const deficit = power - creaturesOfAll(everyone).reduce((sum, creature) => sum + creature.power, 0);
    const dying = deficit > 0 && power >= lifeAt(match, player.seat);
    const finishing = game.state.zones.library.length === 0 && game.rules.blocking !== 'biggest' && power > 0;
    if (deficit < MODEL.wipeDeficit * everyone.length && !dying && !finishing) return;
    attack(match, team, true);
    pay(match, player, card);
    for (const creature of creaturesOfAll(everyone)) lose(creature, card.how === 'exile' ? 'gone' : 'graveyard');
    match.report({ type: 'wipe', how: card.how });
    return;
  }
}

function removable(game: Game, { card, traits }: Stack, { how, reach }: CardOf<'removal'>): boolean {
  const { creature, keywords } = traits;
  if (keywords.includes('hexproof') || keywords.includes('shroud') || isUnder(game, 'untouchable', card)) return false;
  return (creature || reach === 'any') && (how === 'exile' || !keywords.includes('indestructible'));
}

function removeThreats(match: Match, player: Player): void {
  const { game } = match;
  for (const card of player.hand.filter((each) => each.kind === 'removal')) {
    if (card.cost > player.mana || !player.hand.includes(card)) continue;
    const pressed = lifeAt(match, player.seat) < match.startingLife * MODEL.lowLife;
    const least = pressed || game.state.zones.library.length === 0 ? 1 : MODEL.worthRemoving;
    const [target] = stacksOf(game)
      .filter((stack) => !stack.card.phased && threatOf(game, stack) >= least && removable(game, stack, card))
      .sort((a, b) => threatOf(game, b) - threatOf(game, a));
    if (!target) continue;
    match.report({ type: 'remove', target: target.ref, how: card.how });
    pay(match, player, card);
  }
}

function improve(player: Player, by: number): void {
  player.gear++;
  const [best] = player.creatures.toSorted((a, b) => b.power - a.power);
  if (!best) return;
  best.power += by;
  best.toughness += by;
}

/** The commander when it can be cast, then ramp while it is short of mana, then the dearest creature, then the rest. */
function nextSpell(player: Player): Spell | undefined {
  const { hand, mana, creatures, commanderCasts, lands, ramp } = player;
  const { commander, commanderTax } = MODEL;
  const out = creatures.some(({ card }) => card === commander);
  if (!out && commander.cost + commanderTax * commanderCasts <= mana) return commander;
  let best: Spell | undefined;
  let bestRank = 0;
  for (const card of hand) {
    if (card.kind === 'land' || card.kind === 'removal' || card.kind === 'wipe' || card.cost > mana) continue;
    if (card.kind === 'gear' && creatures.length === 0) continue;
    const early = card.kind === 'ramp' && lands + ramp < commander.cost;
    const rank = early ? Infinity : card.kind === 'creature' ? 2 * card.cost + 2 : card.cost;
    if (rank > bestRank) [best, bestRank] = [card, rank];
  }
  return best;
}

/** Returns how many big creatures entered. */
function develop(match: Match, player: Player): number {
  let big = 0;
  for (let card = nextSpell(player); card; card = nextSpell(player)) {
    const tax = card === MODEL.commander ? MODEL.commanderTax * player.commanderCasts++ : 0;
    pay(match, player, card, card.cost + tax);
    if (card.kind === 'creature') {
      summon(player, card);
      big += Number(card.power >= BIG);
    } else if (card.kind === 'ramp') player.ramp += card.gives;
    else if (card.kind === 'draw') draw(player, card.gives, match.dice);
    else if (card.kind === 'gear') improve(player, card.gives);
  }
  if (player.mana < MODEL.tool.cost || player.creatures.length === 0) return big;
  const [tool] = takesAction(match, 'backpack') ? suggestionsFor(match.game, 'backpack') : [];
  if (tool === undefined) return big;
  match.report({ type: 'action', action: 'backpack', verb: 'cast', names: [tool] });
  pay(match, player, MODEL.tool);
  improve(player, MODEL.tool.gives);
  return big;
}

function calmThreat(match: Match, team: readonly Player[]): void {
  for (const player of team) {
    for (let land = spareLand(player); land; land = spareLand(player)) {
      if (counterValue(match.game, THREAT) <= THREAT.least + 1 || match.game.state.result) return;
      spend(player, land);
      match.report({ type: 'action', action: 'threat', verb: 'discard' });
    }
  }
}

/** The turn of the whole team, or of one seat. It stops short of ending the turn. */
export function takeTurn(match: Match): void {
  const team = playersAt(match, match.game.state.turn.seat);
  const threatened = takesAction(match, 'threat');
  for (const player of team) untapAndDraw(match, player);
  wipeIfBehind(match, team);
  let big = 0;
  for (const player of team) {
    removeThreats(match, player);
    big += develop(match, player);
  }
  if (threatened && big > 0) match.report({ type: 'action', action: 'threat', verb: 'big', count: big });
  attack(match, team, false);
  if (threatened) calmThreat(match, team);
  for (const { decked, seat } of team) if (decked) match.report({ type: 'player', verb: 'decked', seat });
}
