import { isOnSide } from '../../model/controller.js';
import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { manaValue } from '../../model/mana.js';
import type { Permanent } from '../../model/permanent.js';
import { hasTest } from '../../model/walk.js';
import { askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { covers, restrictionsOf, watchersOf, type Active, type RestrictionOf } from '../statics/active.js';
import { traitsOf } from '../statics/layers.js';
import { isAimedSpell, isUnder } from '../statics/restrictions.js';
import { boundTo } from '../statics/scope.js';
import { fire, see } from '../triggers/fire.js';
import { pointToButtons } from '../triggers/uses.js';

function tollsOn(game: Game, context: Context, card: Permanent): Active<RestrictionOf<'target-toll'>>[] {
  return restrictionsOf(game, 'target-toll').filter(
    (rule) =>
      isOnSide('opponents', rule.you, context.you, game.allied) &&
      (rule.ability.abilitiesToo ?? isAimedSpell(game, context)) &&
      covers(game, rule, rule.ability.group, { card, traits: traitsOf(game, card) }),
  );
}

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
  for (const { ability } of tollsOn(game, context, card)) {
    const { toll } = ability;
    if (!askYesOrNo(game, { ask: 'target-toll', name, toll }, self.def, 'yes')) return undefined;
    life += toll.pay === 'life' && typeof toll.count === 'number' ? toll.count : 0;
  }
  return life;
}

/** The Horde pays mana as far as its rule set lets it. Any other price is left to the table. */
function hordePays(game: Game, context: Context, card: Permanent): boolean {
  const traits = traitsOf(game, card);
  const wards = traits.keywords.flatMap((each) => (typeof each === 'object' && each.is === 'ward' ? [each.mana] : []));
  const tolls = tollsOn(game, context, card).map(({ ability: { toll } }) =>
    toll.pay === 'mana' ? toll.mana : undefined,
  );
  const prices = [...wards, ...tolls];
  if (prices.includes(undefined))
    game.warn(`The Horde owes a price for aiming at ${traits.name}. Report what it pays.`);
  const mana = prices.reduce((sum, price) => sum + manaValue(price ?? ''), 0);
  if (mana === 0) return true;
  const paid = game.rules.mana.pays(game, mana);
  game.note(`The Horde ${paid ? 'pays' : 'cannot pay'} ${mana} for aiming at ${traits.name}.`);
  return paid;
}

/** The bot cannot tell whether this card gets past such a guard, so the player is told of it. */
function warnOfUnjudged(game: Game, card: Permanent): void {
  const { name, keywords } = traitsOf(game, card);
  for (const each of keywords) {
    if (typeof each === 'string' || each.is === 'ward') continue;
    if (each.is === 'label' ? each.guards : hasTest(each.from, ({ is }) => is === 'told'))
      game.warn(`The bot has not allowed for this on ${name}: ${each.words}. Undo if that stops your card.`);
  }
}

function getsPast(game: Game, context: Context, cards: readonly Permanent[]): boolean {
  const { you, self } = context;
  const isItsOwn = you === 'horde' && cards.every(({ controller }) => controller === undefined);
  if (cards.length === 0 || (isItsOwn && game.state.yourCards.length === 0)) return true;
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
  if (you === 'horde') return cards.every((card) => card.controller === undefined || hordePays(game, context, card));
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

/** Whether a spell or ability gets past what guards these targets. It may ask. Any life is paid, and any trigger run, afterwards. */
export function paysWard(game: Game, context: Context, cards: readonly Permanent[]): boolean {
  const passes = getsPast(game, context, cards);
  if (passes && context.you !== 'horde') for (const card of cards) warnOfUnjudged(game, card);
  if (watchersOf(game, 'targeted').length === 0) return passes;
  const { triggered } = game.state;
  const waiting = triggered.length;
  const aimed = { player: context.you, bySpell: isAimedSpell(game, context) };
  // A spell that aims at one card for several of its effects has targeted it once.
  const earlier = context.spell ? boundTo(context, 'targeted').cards : [];
  const fresh = cards.filter((card) => !earlier.some(({ id }) => id === card.id));
  context.objects = { ...context.objects, targeted: { cards: [...earlier, ...fresh.map((card) => ({ ...card }))] } };
  fire(
    game,
    'targeted',
    fresh.map((card) => ({ ...see(game, card), ...aimed })),
  );
  // The effect may yet ask, which takes back the agenda but not the waiting triggers.
  game.schedule(triggered.splice(waiting));
  return passes;
}
