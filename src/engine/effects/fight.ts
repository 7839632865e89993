import { AIM_WORDS } from '../../model/aim.js';
import { PLUS_ONE, type FightEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { ask, askNumber } from '../ask.js';
import { choose } from '../choose.js';
import { destroy } from '../destruction.js';
import type { Game } from '../game.js';
import { creaturesOf, scopeOf, traitsOf } from '../layers.js';
import { holds, stillInPlay } from '../matching.js';
import { countersPut } from '../multipliers.js';
import { alter, damageCreatures, feelsDamage } from '../permanents.js';
import { gainForLifelink } from './source.js';

const NO_CREATURE = 'no creature';
const REMOVED = 'target removed';
const OR_ITS_POWER = "Type your creature's power instead to have the damage marked.";

/** Tells the players which of their creatures to pick. `kills` is the most toughness that the fighter can kill. */
function victimWords(game: Game, { victim }: FightEffect, kills: number): string {
  const { choices } = game.rules;
  const flies =
    victim.is === 'all' && victim.filters.some((filter) => filter.is === 'keyword' && filter.keyword === 'flying');
  return `${flies ? 'a flier' : 'a creature'} of yours (${choices.victim?.(kills) ?? AIM_WORDS[choices.aim]})`;
}

/** `missed` is a spell that had no victim to begin with, and `fizzled` one that lost its fighter or victim. */
export function fight(game: Game, context: Context, effect: FightEffect): 'done' | 'missed' | 'fizzled' {
  const source = context.self.def;
  const [fighter] =
    effect.fighter === 'self' ? [stillInPlay(game, context.self)] : choose(game, creaturesOf(game), 1, 'fight');
  if (!fighter) return 'fizzled';

  const boost = effect.boost && holds(scopeOf(game, context), effect.boost.condition) ? effect.boost : undefined;
  const counters = effect.counters ?? 0;
  const grown = countersPut(game, fighter, PLUS_ONE, counters);
  const { name, keywords, ...size } = traitsOf(game, fighter);
  const power = Math.max(0, size.power + grown + (boost?.power ?? 0));
  const toughness = size.toughness + grown + (boost?.toughness ?? 0);
  const deathtouch = keywords.includes('deathtouch') && power > 0;
  const victim = victimWords(game, effect, deathtouch ? Infinity : power);
  const damaged = fighter.damage ? `, damaged by ${fighter.damage},` : '';
  const own = `${name} ${power}/${toughness}${deathtouch ? ' with deathtouch' : ''}${damaged}`;
  const opening = effect.fighter === 'self' ? own : `${game.def(source).name}: its ${own}`;
  const others =
    context.spell && game.rules.parts.some((part) => part.countsMisses) ? [NO_CREATURE, REMOVED] : [NO_CREATURE];

  const answer = effect.bite
    ? ask(game, {
        text: `${opening} deals ${power} to ${victim}.`,
        choices: ['done', ...others],
        default: 'done',
        source,
      })
    : ask(game, {
        text: `${opening} fights ${victim}. What becomes of ${name}? ${OR_ITS_POWER}`,
        choices: ['survives', 'dies', ...others],
        default: 'survives',
        typed: 'number',
        source,
      });
  if (answer === NO_CREATURE) return 'missed';
  if (answer === REMOVED) return 'fizzled';
  const dies = answer === 'dies';
  const felt = (dies || answer === 'survives') && feelsDamage(game, fighter);
  const wound = felt
    ? askNumber(game, `How much damage did your creature deal to ${name}?`, [0, 1, 2, 3], dies ? toughness : 1, source)
    : Number(answer) || 0;

  if (counters > 0) alter(game, [fighter], { kind: 'counters', counter: PLUS_ONE, count: counters }, source);
  if (boost)
    alter(game, [fighter], { kind: 'pump', power: boost.power, toughness: boost.toughness, grant: [] }, source);
  const riders = ['deathtouch', 'infect', 'wither'].filter((each) => power > 0 && keywords.includes(each));
  game.warn(`${name} deals ${power} to that creature of yours${riders.map((each) => `, with ${each}`).join('')}.`);
  gainForLifelink(game, { self: fighter }, power);
  context.it = [{ ...fighter }];
  const prevented = wound > 0 && damageCreatures(game, [fighter], wound, { marked: !dies }).length === 0;
  if (dies && !prevented) destroy(game, [fighter], { cause: 'damage', by: 'players' });
  return 'done';
}
