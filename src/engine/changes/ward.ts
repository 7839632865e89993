import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { covers, restrictionsOf, watchersOf, type Active } from '../statics/active.js';
import { traitsOf } from '../statics/layers.js';
import { isAimedSpell, isUnder } from '../statics/restrictions.js';
import { pointToButtons } from '../triggers/uses.js';

/** Asks about each ward and toll on one of the Horde's permanents. Gives the life that they cost, or nothing if one is not paid. */
function pricePaid(game: Game, context: Context, card: Permanent): number | undefined {
  const { self } = context;
  const traits = traitsOf(game, card);
  const { name } = traits;
  let life = 0;
  for (const ward of traits.keywords) {
    if (typeof ward === 'string' || ward.is !== 'ward') continue;
    if (!askYesOrNo(game, { ask: 'ward', name, words: ward.words }, self.def, 'yes')) return undefined;
    life += ward.life ?? 0;
  }
  for (const rule of restrictionsOf(game, 'target-toll')) {
    const { group, toll, abilitiesToo } = rule.ability;
    if (
      rule.you !== 'horde' ||
      !(abilitiesToo ?? isAimedSpell(game, context)) ||
      !covers(game, rule, group, { card, traits })
    )
      continue;
    if (!askYesOrNo(game, { ask: 'target-toll', name, toll }, self.def, 'yes')) return undefined;
    life += toll.pay === 'life' && typeof toll.count === 'number' ? toll.count : 0;
  }
  return life;
}

/** Whether a player's spell or ability gets past what guards these targets. It may ask, and any life is paid afterwards. */
export function paysWard(game: Game, context: Context, cards: readonly Permanent[]): boolean {
  const { you, self } = context;
  if (you === 'horde') return true;
  const isOnOne = ({ card }: Active): boolean =>
    cards.some(({ since }) => since === card.since || since === card.attachedTo);
  const watching = watchersOf(game, 'told')
    .filter(isOnOne)
    .filter(({ ability: { trigger } }) => trigger.on === 'told' && trigger.text.includes('target'));
  pointToButtons(
    game,
    watching.map(({ card }) => game.defOf(card).name),
  );
  if (
    isAimedSpell(game, context) &&
    (game.defOf(self).keywords.includes("can't be countered") || isUnder(game, 'uncounterable', self))
  )
    return true;
  let life = 0;
  for (const card of cards) {
    const price = card.controller === undefined ? pricePaid(game, context, card) : 0;
    if (price === undefined) return false;
    life += price;
  }
  const effects: Effect[] = [{ do: 'lose-life', who: 'you', amount: life }];
  if (life > 0) game.schedule([{ do: 'effects', context: { self, you }, effects }]);
  return true;
}
