import { isOnSide } from '../../model/controller.js';
import { PLUS_ONE, type Effect, type FightEffect, type ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import type { Question } from '../../model/prompt.js';
import { piecesOf } from '../../model/walk.js';
import { allStillInPlay, stillInPlay } from '../board/memory.js';
import { livingSeats } from '../board/seats.js';
import { destroy } from '../changes/destruction.js';
import { PAPER_CREATURE } from '../changes/damage-rules.js';
import { perform, propose } from '../changes/propose.js';
import { countersInstead } from '../changes/replacements.js';
import { dealer } from '../combat/exchange.js';
import { askForFighter, bringToFight, fightersOf } from '../combat/fighters.js';
import { feelsDamage } from '../combat/wounds.js';
import { askNumber } from '../flow/ask.js';
import type { Game } from '../game.js';
import { choose } from '../policy/choose.js';
import { needs } from '../rules/queries.js';
import { watchersOf } from '../statics/active.js';
import { holds } from '../statics/conditions.js';
import { creaturesOf, traitsOf } from '../statics/layers.js';
import { boundTo } from '../statics/scope.js';
import { askingScope, bind, warnOfMoreDamage } from './context.js';
import { candidatesOf, ownFighters } from './candidates.js';
import { subjectsOf, takeNamed } from './subjects.js';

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

/** Both are on the battlefield, and deal their damage at once (CR 701.14). */
function clash(game: Game, fighter: Permanent, victim: Permanent, bite: boolean, source: number): void {
  const [from, back] = [dealer(game, fighter), dealer(game, victim)];
  const blows = [
    { from, to: [victim], amount: from.traits.power },
    { from: back, to: [fighter], amount: bite ? 0 : back.traits.power },
  ];
  perform(game, { kind: 'damage', blows, source });
}

/** Whose a paper creature is taken to be, where nothing says. */
function likelySeat(game: Game, { you, seat }: Context): number {
  const living = livingSeats(game);
  const { defender, seat: active } = game.state.turn;
  return typeof you === 'number'
    ? you
    : ([seat, defender, active].find((each) => living.includes(each ?? -1)) ?? living[0] ?? 0);
}

/** The victim is a paper card, so the players give its size, or say how the fight goes. */
function hordeFights(game: Game, context: Context, effect: FightEffect, boost: FightEffect['boost']): Outcome {
  const source = context.self.def;
  const itself = effect.fighter === 'self';
  const shown = itself ? context.self : context.objects?.target?.cards[0];
  const [fighter] = shown ? [stillInPlay(game, shown)] : choose(game, ownFighters(game, context), 1, 'fight');
  if (!fighter) return 'fizzled';
  const { counters = 0, victim, bite = false } = effect;
  const size = traitsOf(game, fighter);
  const { name, keywords } = size;
  const grown = countersInstead(game, { card: fighter, traits: traitsOf(game, fighter) }, PLUS_ONE, counters);
  const power = Math.max(0, size.power + grown + (boost?.power ?? 0));
  const toughness = size.toughness + grown + (boost?.toughness ?? 0);
  const deathtouch = keywords.includes('deathtouch') && power > 0;
  const { choices } = game.rules;
  const others = context.spell && needs(game, 'misses') ? [NO_CREATURE, REMOVED] : [NO_CREATURE];
  const question: Question = {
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
  };
  const answer = askForFighter(game, question, likelySeat(game, context));
  if (typeof answer === 'object') {
    const foe = bringToFight(game, answer);
    prepare(game, fighter, counters, boost, source);
    bind(context, [fighter]);
    if (foe) clash(game, fighter, foe, bite, source);
    return 'done';
  }
  if (answer === NO_CREATURE) return 'missed';
  if (answer === REMOVED) return 'fizzled';
  const dies = answer === 'dies';
  const felt = (dies || answer === 'survives') && feelsDamage(game, fighter);
  const topic = { ask: 'wound', name, from: 'fight', dying: dies } as const;
  const wound = felt ? askNumber(game, topic, [0, 1, 2, 3], dies ? toughness : 1, source) : Number(answer) || 0;
  prepare(game, fighter, counters, boost, source);
  const riders = (['deathtouch', 'infect', 'wither'] as const).filter((each) => power > 0 && keywords.includes(each));
  game.tell(`${name} deals ${power} to that creature of yours${riders.map((each) => `, with ${each}`).join('')}.`);
  bind(context, [fighter]);
  const from = { you: context.you, card: fighter, traits: traitsOf(game, fighter) };
  if (power > 0) warnOfMoreDamage(game, from);
  const blows = [
    { from, to: [], amount: power, unseen: 1 },
    { from: PAPER_CREATURE, to: [fighter], amount: wound, unmarked: dies },
  ];
  const prevented = perform(game, { kind: 'damage', blows }).cards.length === 0 && wound > 0;
  if (dies && !prevented) destroy(game, [fighter], { cause: 'damage', by: 'team' });
  return 'done';
}

/** With only its power known, the bot marks the victim's damage, and the player their own creature's. */
function paperFights(game: Game, context: Context, victim: Permanent, power: number, bite: boolean): void {
  const back = dealer(game, victim);
  const { name, keywords } = back.traits;
  const dealt = bite ? 0 : Math.max(0, back.traits.power);
  bind(context, [], true);
  if (dealt > 0)
    game.tell(`${name} deals ${dealt} to your creature${keywords.includes('deathtouch') ? ', with deathtouch' : ''}.`);
  const blows = [
    { from: { ...PAPER_CREATURE, you: context.you }, to: [victim], amount: power },
    { from: back, to: [], amount: dealt, unseen: 1 },
  ];
  perform(game, { kind: 'damage', blows, source: context.self.def });
}

/** The victim is the Horde's, so the bot works the fight out. It asks which creature fights, unless that was named. */
function playerFights(game: Game, context: Context, effect: FightEffect, boost: FightEffect['boost']): Outcome {
  const { you, self } = context;
  const { counters = 0, bite = false } = effect;
  const what = { pick: 'target', group: { side: 'opponents', filter: effect.victim } } as const;
  const own = creaturesOf(game, 'both').filter((card) => isOnSide('you', you, card.controller ?? 'horde', game.allied));
  const it = effect.fighter === 'it' ? boundTo(context) : undefined;
  const [known] = it
    ? allStillInPlay(game, it.cards)
    : effect.fighter === 'self'
      ? [stillInPlay(game, self)]
      : takeNamed(context, own, 1);
  const [victim] = subjectsOf(game, context, { do: 'choose', what, harm: true }).cards;
  if (!victim || (effect.fighter !== 'target' && !known && !it?.unseen)) return 'fizzled';
  const seat = likelySeat(game, context);
  const question: Question = {
    ask: 'combat',
    choice: 'fighter',
    name: traitsOf(game, victim).name,
    bite,
    choices: [...fightersOf(game, seat).keys(), '0', '1', '2', '3', '4'],
    default: '0',
    typed: 'number',
    source: self.def,
  };
  const given = known ? undefined : (it?.power ?? askForFighter(game, question, seat));
  const fighter = typeof given === 'object' ? bringToFight(game, given) : known;
  if (!fighter) {
    paperFights(game, context, victim, (Number(given) || 0) + counters + (boost?.power ?? 0), bite);
    return 'done';
  }
  prepare(game, fighter, counters, boost, self.def);
  if (effect.fighter === 'target') bind(context, [fighter]);
  clash(game, fighter, victim, bite, self.def);
  return 'done';
}

function usesItsPower(effects: readonly Effect[]): boolean {
  const { effects: all, amounts } = piecesOf({ effects });
  const at = all.findIndex((each) => 'dealer' in each || (each.do === 'fight' && each.fighter === 'it'));
  if (at < 0 || all.slice(0, at).some((each) => 'what' in each && 'group' in each.what)) return false;
  return all[at]?.do === 'fight' || amounts.some((each) => each.of === 'stat' && each.stat === 'power');
}

/** Whether it picks a player's own creature, which then fights or deals its power as damage. */
export function picksDealer(effect: Effect, rest: readonly Effect[]): effect is ObjectEffect {
  if (!('what' in effect) || !['choose', 'modify', 'counters', 'untap', 'tap'].includes(effect.do)) return false;
  const { what } = effect;
  return what.pick === 'target' && what.group.side === 'you' && what.count === undefined && usesItsPower(rest);
}

/** It may be given by its size or its name, so that its deathtouch or lifelink counts. */
export function pickDealer(game: Game, context: Context, { do: verb, what }: ObjectEffect): void {
  const { def } = context.self;
  const [known] = takeNamed(context, candidatesOf(game, context, what).cards, 1);
  const seat = likelySeat(game, context);
  const when = verb === 'choose' ? '' : ', from before this card changes it';
  const text = `${game.def(def).name}: which creature of yours is it? Give its power, or its size, like 3/3 deathtouch${when}.`;
  const choices = [...fightersOf(game, seat).keys(), '0', '1', '2', '3', '4'];
  const given = known
    ? undefined
    : askForFighter(game, { ask: 'worded', text, choices, default: '0', typed: 'number', source: def }, seat);
  const card = typeof given === 'object' ? bringToFight(game, given) : known;
  if (card) bind(context, [card]);
  else context.objects = { ...context.objects, it: { cards: [], unseen: true, power: Number(given) || 0 } };
}

/** Among a context's numbers: 1 once the Horde's fighter has been aimed at. */
const AIMED = 'fighter aimed';

/** Whether something waits for the Horde's fighter to become a target, which comes before the fight. */
export function aimsFirst(game: Game, { you, numbers }: Context, effect: Effect): boolean {
  const aims = you === 'horde' && effect.do === 'fight' && effect.fighter === 'target';
  return aims && !numbers?.[AIMED] && watchersOf(game, 'targeted').length > 0;
}

/** Keeps the fighter in the context. It may ask. */
export function pickFighter(game: Game, context: Context): Permanent[] {
  const [shown] = context.objects?.target?.cards ?? [];
  const cards = shown ? allStillInPlay(game, [shown]) : choose(game, ownFighters(game, context), 1, 'fight');
  if (!shown) context.objects = { ...context.objects, target: { cards: cards.map((card) => ({ ...card })) } };
  context.numbers = { ...context.numbers, [AIMED]: 1 };
  return cards;
}

export function fight(game: Game, context: Context, effect: FightEffect): Outcome {
  const boost = effect.boost && holds(askingScope(game, context), effect.boost.condition) ? effect.boost : undefined;
  return (context.you === 'horde' ? hordeFights : playerFights)(game, context, effect, boost);
}
