import {
  cardsAt,
  creaturesOf,
  panelOf,
  poisonLimit,
  traitsOf,
  type Game,
  type Stack,
  type Traits,
} from '../../engine/index.js';
import type { Ability } from '../../model/ability.js';
import { onlySelf } from '../../model/selector.js';
import { dangerOf } from '../../rulesets/danger.js';
import { lifeAt, type Match } from '../match.js';
import { MODEL } from './model.js';

/** What a player can still take, or what an attack deals. */
export interface Totals {
  life: number;
  poison: number;
}

/** How badly the players want one of these gone: its danger as printed, and whatever it has grown by. */
export function threatOf(game: Game, { def, traits }: Stack): number {
  const card = game.def(def);
  return Math.max(dangerOf(card) + traits.power - (card.power ?? 0), traits.power);
}

export function poisonAt({ game }: Match, seat = 0): number {
  return game.state.poison[game.sharesLife ? 0 : seat] ?? 0;
}

export function marginOf(match: Match, seat = 0): Totals {
  return { life: lifeAt(match, seat), poison: poisonLimit(match.game) - poisonAt(match, seat) };
}

/** The margins below which they are in danger. */
export function lowMargin(match: Match): Totals {
  return { life: match.startingLife * MODEL.lowLife, poison: poisonLimit(match.game) * MODEL.lowLife };
}

export function isPressed(match: Match, seat: number): boolean {
  const [margin, low] = [marginOf(match, seat), lowMargin(match)];
  return margin.life < low.life || margin.poison < low.poison;
}

/** Toxic and poisonous are triggers on a hit. */
function toxicityOf({ abilities }: Traits): number {
  let poison = 0;
  for (const ability of abilities) {
    if (ability.kind !== 'triggered' || ability.trigger.on !== 'hits' || !onlySelf(ability.trigger.group.filter))
      continue;
    for (const effect of ability.effects)
      if (effect.do === 'poison' && typeof effect.amount === 'number') poison += effect.amount;
  }
  return poison;
}

export function damageOf({ power, keywords }: Traits): number {
  return Math.max(0, power) * (keywords.includes('double strike') ? 2 : 1);
}

/** What an attacker costs them, with that much toughness in its way. */
export function harmOf(traits: Traits, inTheWay?: number): Totals {
  const { keywords } = traits;
  const dealt = damageOf(traits);
  const through = inTheWay === undefined ? dealt : keywords.includes('trample') ? Math.max(0, dealt - inTheWay) : 0;
  const toxic = through > 0 ? toxicityOf(traits) : 0;
  return keywords.includes('infect') ? { life: 0, poison: through + toxic } : { life: through, poison: toxic };
}

export function mayAttack({ creature, keywords }: Traits): boolean {
  return creature && !keywords.includes('defender') && !keywords.includes("can't attack");
}

/** The Horde's next attack, as far as it is on the table. A creature that is phased out will be back for it. */
export function comingAttackers(game: Game): Traits[] {
  const phased = game.state.zones.battlefield.filter((card) => card.phased && card.controller === undefined);
  return [...creaturesOf(game), ...phased].map((card) => traitsOf(game, card)).filter(mayAttack);
}

/** Whether that attack would kill them if they did not block. */
export function facesDeath(match: Match, seat: number): boolean {
  const left = marginOf(match, seat);
  if (isWonOnCreatures(match.game))
    left.life -= panelOf(match.game).counters.find(({ key }) => key === 'bite')?.value ?? 0;
  for (const traits of comingAttackers(match.game)) {
    const { life, poison } = harmOf(traits);
    left.life -= life;
    left.poison -= poison;
  }
  return left.life <= 0 || left.poison <= 0;
}

export function isHordeComing(game: Game): boolean {
  const { turn } = game.state;
  return turn.hordeTurns > 0 || turn.playerTurns >= game.rules.schedule.setupTurns(game);
}

/** Whether the Horde has no life of its own, so that the game is won by killing its creatures. */
export function isWonOnCreatures(game: Game): boolean {
  return game.rules.damage.takers !== undefined;
}

/** Whether damage can do no more, so that all that is left is to clear the Horde's board. */
export function isSpent(game: Game): boolean {
  return game.state.zones.library.length === 0 && game.rules.blocking !== 'biggest' && !isWonOnCreatures(game);
}

/** A ban on every spell of theirs. */
export function isSilence(ability: Ability): boolean {
  if (ability.kind !== 'restriction' || ability.rule !== 'no-cast' || ability.condition) return false;
  const { group, most } = ability;
  return (
    most === undefined && group.side === 'opponents' && group.filter.is === 'all' && group.filter.filters.length === 0
  );
}

/** Whether a lasting effect of the Horde's keeps them from casting anything. */
export function isSilenced(game: Game): boolean {
  return cardsAt(game, 'command').some((card) => card.until && game.defOf(card).abilities.some(isSilence));
}
