import { PLUS_ONE, type FightEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { stillInPlay } from '../board/memory.js';
import { destroy } from '../changes/destruction.js';
import { perform, propose } from '../changes/propose.js';
import { countersInstead } from '../changes/replacements.js';
import { feelsDamage, PAPER_CREATURE } from '../combat/wounds.js';
import { ask, askNumber } from '../flow/ask.js';
import type { Game } from '../game.js';
import { choose } from '../policy/choose.js';
import { needs } from '../rules/queries.js';
import { holds } from '../statics/conditions.js';
import { creaturesOf, traitsOf } from '../statics/layers.js';
import { askingScope, bind, numberOf } from './context.js';
import { subjectsOf } from './subjects.js';

const NO_CREATURE = 'no creature';
const REMOVED = 'target removed';

/** `missed` is a spell that had no victim to begin with, and `fizzled` one that lost its fighter or victim. */
type Outcome = 'done' | 'missed' | 'fizzled';

function prepare(game: Game, fighter: Permanent, counters: number, boost: FightEffect['boost'], source: number): void {
  const cards = [fighter];
  if (counters > 0) propose(game, { kind: 'counters', cards, counter: PLUS_ONE, count: counters, source });
  if (boost)
    propose(game, {
      kind: 'modify',
      cards,
      effect: { power: boost.power, toughness: boost.toughness, until: 'turn' },
      source,
    });
}

/** The victim is a paper card, so the players say how the fight goes. */
function hordeFights(game: Game, context: Context, effect: FightEffect, boost: FightEffect['boost']): Outcome {
  const source = context.self.def;
  const itself = effect.fighter === 'self';
  const shown = itself ? context.self : context.objects?.target?.cards[0];
  const [fighter] = shown ? [stillInPlay(game, shown)] : choose(game, creaturesOf(game), 1, 'fight');
  if (!fighter) return 'fizzled';
  const { counters = 0, victim, bite = false } = effect;
  const { name, keywords, ...size } = traitsOf(game, fighter);
  const grown = countersInstead(game, { card: fighter, traits: traitsOf(game, fighter) }, PLUS_ONE, counters);
  const power = Math.max(0, size.power + grown + (boost?.power ?? 0));
  const toughness = size.toughness + grown + (boost?.toughness ?? 0);
  const deathtouch = keywords.includes('deathtouch') && power > 0;
  const { choices } = game.rules;
  const others = context.spell && needs(game, 'misses') ? [NO_CREATURE, REMOVED] : [NO_CREATURE];
  const answer = ask(game, {
    ask: 'fight',
    fighter: { name, power, toughness, deathtouch, damage: fighter.damage ?? 0, itself },
    victim,
    bite,
    aim: choices.aim,
    rule: choices.victim?.(deathtouch ? Infinity : power),
    ...(bite
      ? { choices: ['done', ...others], default: 'done' }
      : { choices: ['survives', 'dies', ...others], default: 'survives', typed: 'number' }),
    source,
  });
  if (answer === NO_CREATURE) return 'missed';
  if (answer === REMOVED) return 'fizzled';
  const dies = answer === 'dies';
  const felt = (dies || answer === 'survives') && feelsDamage(game, fighter);
  const topic = { ask: 'wound', name, from: 'fight', dying: dies } as const;
  const wound = felt ? askNumber(game, topic, [0, 1, 2, 3], dies ? toughness : 1, source) : Number(answer) || 0;
  prepare(game, fighter, counters, boost, source);
  const riders = (['deathtouch', 'infect', 'wither'] as const).filter((each) => power > 0 && keywords.includes(each));
  game.warn(`${name} deals ${power} to that creature of yours${riders.map((each) => `, with ${each}`).join('')}.`);
  bind(context, [fighter]);
  const from = { you: context.you, card: fighter, traits: traitsOf(game, fighter) };
  const blows = [
    { from, to: [], amount: power, unseen: 1 },
    { from: PAPER_CREATURE, to: [fighter], amount: wound, unmarked: dies },
  ];
  const prevented = perform(game, { kind: 'damage', blows }).cards.length === 0 && wound > 0;
  if (dies && !prevented) destroy(game, [fighter], { cause: 'damage', by: 'team' });
  return 'done';
}

/** The victim is the Horde's, so the bot works the fight out, and asks only for a paper fighter's power. */
function playerFights(game: Game, context: Context, effect: FightEffect, boost: FightEffect['boost']): Outcome {
  const { you, self } = context;
  const what = { pick: 'target', group: { side: 'opponents', filter: effect.victim } } as const;
  const [victim] = subjectsOf(game, context, { do: 'damage', what, amount: 0 }).cards;
  const fighter = effect.fighter === 'self' ? stillInPlay(game, self) : undefined;
  if (!victim || (effect.fighter === 'self' && !fighter)) return 'fizzled';
  if (!fighter) bind(context, [], true);
  const told = fighter ? 0 : numberOf(game, context, { of: 'stat', stat: 'power', subject: 'it' });
  if (fighter) prepare(game, fighter, effect.counters ?? 0, boost, self.def);
  const from = fighter ? { you, card: fighter, traits: traitsOf(game, fighter) } : { ...PAPER_CREATURE, you };
  const power = fighter ? from.traits.power : told + (effect.counters ?? 0) + (boost?.power ?? 0);
  const back = { you: 'horde', card: victim, traits: traitsOf(game, victim) } as const;
  const dealt = effect.bite ? 0 : Math.max(0, back.traits.power);
  if (!fighter && dealt > 0)
    game.warn(
      `${back.traits.name} deals ${dealt} to your creature${back.traits.keywords.includes('deathtouch') ? ', with deathtouch' : ''}.`,
    );
  const blows = [
    { from, to: [victim], amount: power },
    { from: back, to: fighter ? [fighter] : [], amount: dealt, unseen: Number(!fighter) },
  ];
  perform(game, { kind: 'damage', blows, source: self.def });
  return 'done';
}

export function fight(game: Game, context: Context, effect: FightEffect): Outcome {
  const boost = effect.boost && holds(askingScope(game, context), effect.boost.condition) ? effect.boost : undefined;
  return (context.you === 'horde' ? hordeFights : playerFights)(game, context, effect, boost);
}
