import { controllerOf, isOnSide } from '../../model/controller.js';
import type { Effect, EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { ANY_NUMBER, type Subject } from '../../model/selector.js';
import { walkersOf } from '../board/places.js';
import { ask } from '../flow/ask.js';
import { paysWard } from '../changes/ward.js';
import type { Game } from '../game.js';
import { askTargets, THE_HORDE } from '../policy/player.js';
import { isPlayerUnder } from '../statics/restrictions.js';
import { boundTo } from '../statics/scope.js';
import { bind, damageSource, instruct, keepAimed, numberOf, setResult, warnOfDamage } from './context.js';
import { deal } from './dealing.js';
import { goesOnWithIt } from './paper.js';
import { askShares } from './shares.js';
import { candidatesOf } from './candidates.js';
import { takeNamed } from './subjects.js';
import { askPlayer, opponentsToAimAt } from './target-player.js';
import { victimsOf } from './victims.js';

const A_CREATURE = { pick: 'target', group: { side: 'opponents', filter: { is: 'type', type: 'creature' } } } as const;
export const ANY_CREATURE: Subject & { readonly pick: 'target' } = {
  pick: 'target',
  group: {
    side: 'all',
    filter: {
      is: 'any',
      filters: [
        { is: 'type', type: 'creature' },
        { is: 'type', type: 'planeswalker' },
      ],
    },
  },
};
const GONE = 'target removed';
const AIMED_AT_PLAYER = 'aimed-at-player';
const NO_OTHER = 'no other';

/** The tracked permanents that are aimed at, and how many players and `paper` creatures. */
interface Spread {
  readonly cards: readonly Permanent[];
  readonly players: number;
  readonly paper?: number;
}

/** One question for each target. Where each player has a life total, it picks only one of them. */
function hordeAims(game: Game, context: Context, amount: number, most: number): Spread | typeof GONE {
  const { aim } = game.rules.choices;
  const creatures = candidatesOf(game, context, A_CREATURE).cards.filter(({ def }) => def < 0);
  const known = [...walkersOf(game).map(({ card }) => card), ...creatures];
  const cards: Permanent[] = [];
  let [players, paper] = [0, 0];
  for (let picked = 0; picked < most; picked++) {
    const open = known.filter((card) => !cards.includes(card));
    const player = players < (game.sharesLife ? game.state.party : 1) ? ['player'] : [];
    const last = picked > 0 ? [NO_OTHER] : context.spell ? [GONE] : [];
    const answer = ask(game, {
      ask: 'any-target',
      amount,
      aim,
      ...(picked > 0 && { another: true }),
      choices: [...new Set([...player, 'creature', ...open.map((card) => game.defOf(card).name), ...last])],
      default: aim === 'best' || player.length === 0 ? 'creature' : 'player',
      source: context.self.def,
    });
    if (answer === GONE) return GONE;
    if (answer === NO_OTHER) break;
    const card = open.find((each) => game.defOf(each).name === answer);
    if (card) cards.push(card);
    else if (answer === 'player') players++;
    else paper++;
  }
  return { cards, players, paper };
}

/** What a player has just cast or used goes where they say, and any other trigger at the Horde. */
function playerAims(game: Game, context: Context, effect: EffectOf<'damage-any'>, most: number): Spread | typeof GONE {
  const { named, self } = context;
  const taken = new Set(effect.other ? boundTo(context, 'aimed').cards.map(({ id }) => id) : []);
  const legal = candidatesOf(game, context, ANY_CREATURE).cards.filter(({ id }) => !taken.has(id));
  const playerTaken =
    (effect.other === true && context.numbers?.[AIMED_AT_PLAYER] === 1) ||
    (game.allied && isPlayerUnder(game, 'untargetable', 'horde'));
  const playerNamed = named?.player !== undefined && !playerTaken;
  const isLegal = ({ id }: Permanent): boolean => legal.some((card) => card.id === id);
  // With a player and a card named for different effects, nothing says which is for this one.
  const unsure = playerNamed && most === 1 && boundTo(context, 'target').cards.some(isLegal);
  const cards = unsure ? [] : takeNamed(context, legal, most);
  let player = playerNamed && !unsure && cards.length < most;
  const asks = (named !== undefined || playerTaken) && cards.length === 0 && !player;
  while (asks && cards.length + Number(player) < most) {
    const open = legal.filter(
      (card) => isOnSide('opponents', context.you, controllerOf(card), game.allied) && !cards.includes(card),
    );
    // The Horde itself is on offer until it is picked, and picking it ends nothing.
    const [next] = askTargets(
      game,
      effect,
      self.def,
      open,
      'battlefield',
      1,
      player || playerTaken ? undefined : game.allied ? THE_HORDE : 'a player',
    );
    if (next) cards.push(next);
    else if (player || playerTaken) break;
    else player = true;
  }
  if (asks && player && named && named.player === undefined && !game.allied)
    context.named = { ...named, player: askPlayer(game, context, opponentsToAimAt(game, context)) };
  if (unsure) takeNamed(context, cards, most);
  return paysWard(game, context, cards)
    ? {
        cards,
        players: Number(player || (cards.length === 0 && !playerTaken)),
        paper: Number(!player && cards.length === 0 && playerTaken),
      }
    : GONE;
}

function spreadOf(game: Game, context: Context, effect: EffectOf<'damage-any'>, amount: number): Spread | typeof GONE {
  const count = context.you === 'horde' && effect.divided ? 1 : numberOf(game, context, effect.count ?? 1);
  if (context.you === 'horde') return hordeAims(game, context, amount, count === ANY_NUMBER ? 1 : count);
  return playerAims(
    game,
    context,
    { ...effect, amount },
    Math.max(1, effect.divided ? Math.min(count, amount) : count),
  );
}

/** Returns false when the target was gone, so that nothing else on the spell happens. */
export function damageAnyTarget(
  game: Game,
  context: Context,
  effect: EffectOf<'damage-any'>,
  rest: readonly Effect[],
): boolean {
  const amount = Math.max(0, numberOf(game, context, effect.amount));
  // A spell has a target whatever it deals, which the players may remove.
  const idle = context.you === 'horde' && !context.spell && amount === 0 && !goesOnWithIt(rest);
  const spread = idle ? { cards: [], players: 0 } : spreadOf(game, context, effect, amount);
  if (spread === GONE) return false;
  const { cards, players, paper = 0 } = spread;
  const player = players > 0;
  const shares = effect.divided ? askShares(game, context, cards, amount, player) : cards.map(() => amount);
  const left = effect.divided ? shares.reduce((sum, share) => sum - share, amount) : amount;
  const victims = player && left > 0 ? victimsOf(game, context, 'target-opponent', true) : [];
  const from = damageSource(game, context, effect);
  const what = paper > 1 ? { ...A_CREATURE, count: paper } : A_CREATURE;
  if (paper > 0) instruct(game, context, { do: 'damage', amount, what });
  if (paper > 0) warnOfDamage(game, from);
  bind(context, cards, paper > 0);
  keepAimed(context, cards);
  if (player && context.you !== 'horde') context.numbers = { ...context.numbers, [AIMED_AT_PLAYER]: 1 };
  const blows = [
    ...cards.map((card, index) => ({ from, to: [card], amount: shares[index] ?? 0 })),
    ...victims.map(({ who, times }) => ({ from, to: who, amount: left, players: times * players })),
    ...(paper > 0 ? [{ from, to: [], amount, unseen: paper }] : []),
  ];
  setResult(context, deal(game, context, { kind: 'damage', blows, source: from.source }));
  return true;
}
