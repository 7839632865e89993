import type { EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import type { Subject } from '../../model/selector.js';
import { walkersOf } from '../board/places.js';
import { perform } from '../changes/propose.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { askTargets } from '../policy/player.js';
import { bind, dealerOf, instruct, numberOf, setResult, warnOfDamage } from './context.js';
import { candidatesOf, paysWard, takeNamed } from './subjects.js';
import { changeTotals } from './totals.js';

const A_CREATURE: Subject = { pick: 'target', group: { side: 'opponents', filter: { is: 'type', type: 'creature' } } };
export const ANY_CREATURE: Subject = {
  pick: 'target',
  group: { side: 'all', filter: { is: 'type', type: 'creature' } },
};
const GONE = 'target removed';

/** Tracked permanents, a paper creature where there are none, or the player. */
type Aimed = readonly Permanent[] | 'player' | typeof GONE;

function hordeAims(game: Game, context: Context, amount: number): Aimed {
  const { aim } = game.rules.choices;
  const creatures = candidatesOf(game, context, A_CREATURE).cards.filter(({ def }) => def < 0);
  const known = [...walkersOf(game).map(({ card }) => card), ...creatures];
  const names = known.map((card) => game.defOf(card).name);
  const answer = ask(game, {
    ask: 'any-target',
    amount,
    aim,
    choices: [...new Set(['player', 'creature', ...names, ...(context.spell ? [GONE] : [])])],
    default: aim === 'best' ? 'creature' : 'player',
    source: context.self.def,
  });
  if (answer === GONE || answer === 'player') return answer;
  return known.filter((card) => game.defOf(card).name === answer).slice(0, 1);
}

/** What a player has just cast or used goes where they say, and any other trigger at the Horde. */
function playerAims(game: Game, context: Context, effect: EffectOf<'damage-any'>): Aimed {
  const { named, self } = context;
  const { cards } = candidatesOf(game, context, ANY_CREATURE);
  const given = takeNamed(context, cards, 1);
  const its = cards.filter(({ controller }) => controller === undefined);
  const asks = given.length === 0 && named && named.player === undefined;
  const aimed = asks ? askTargets(game, effect, self.def, its, 'battlefield', 1, true) : given;
  if (aimed.length === 0) return 'player';
  return paysWard(game, context, aimed) ? aimed : GONE;
}

/** Returns false when the target was gone, so that nothing else on the spell happens. */
export function damageAnyTarget(game: Game, context: Context, effect: EffectOf<'damage-any'>): boolean {
  const amount = Math.max(0, numberOf(game, context, effect.amount));
  const to =
    context.you === 'horde' ? hordeAims(game, context, amount) : playerAims(game, context, { ...effect, amount });
  if (to === GONE) return false;
  if (to === 'player') {
    changeTotals(game, context, { do: 'damage-player', who: 'target-opponent', amount });
    return true;
  }
  const from = dealerOf(game, context);
  const paper = to.length === 0;
  if (paper) instruct(game, context, { do: 'damage', amount, what: A_CREATURE });
  if (paper) warnOfDamage(game, from);
  bind(context, to, paper);
  const blows = [{ from, to, amount, unseen: Number(paper) }];
  setResult(context, perform(game, { kind: 'damage', blows, source: from.source }).amount);
  return true;
}
