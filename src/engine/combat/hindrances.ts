import { isOnSide } from '../../model/controller.js';
import { manaValue } from '../../model/mana.js';
import type { Permanent } from '../../model/permanent.js';
import type { Amount } from '../../model/selector.js';
import { groupedBy } from '../board/tally.js';
import { numberOf } from '../effects/context.js';
import type { Game } from '../game.js';
import { choose } from '../policy/choose.js';
import { covers, restrictionsOf, type Active, type RestrictionOf } from '../statics/active.js';
import { nameOf } from '../statics/holders.js';
import { creaturesOf, has, traitsOf } from '../statics/layers.js';
import { isUnder } from '../statics/restrictions.js';
import { isSummoningSick } from './forecast.js';

function hinders(game: Game, active: Active<RestrictionOf<'no-attack' | 'attack-tax'>>, card: Permanent): boolean {
  return covers(game, active, active.ability.group, { card, traits: traitsOf(game, card) });
}

function isWilling(game: Game, card: Permanent): boolean {
  if (!isUnder(game, 'stays-home', card)) return true;
  return isUnder(game, 'must-attack', card) || (card.goaded ?? has(game, card, 'goaded'));
}

/** CR 506.5 */
function unlessAlone<T extends readonly Permanent[]>(game: Game, attackers: T): T | [] {
  const [only] = attackers;
  return attackers.length === 1 && only && has(game, only, 'never attacks alone') ? [] : attackers;
}

function isHobbled(game: Game, card: Permanent): boolean {
  const { keywords } = traitsOf(game, card);
  const guards = keywords.includes('defender') && !keywords.includes('attacks despite defender');
  return guards || !!card.locked || keywords.includes("can't attack");
}

/** Whether it could attack nobody, even untapped. */
export function isKeptHome(game: Game, card: Permanent): boolean {
  const bars = restrictionsOf(game, 'no-attack').filter(({ ability }) => !ability.onYou && ability.than === undefined);
  return isHobbled(game, card) || bars.some((bar) => hinders(game, bar, card));
}

/** The Horde's creatures that nothing of its own keeps at home. */
export function ableToAttack(game: Game): Permanent[] {
  const own = restrictionsOf(game, 'no-attack').filter(({ you, ability }) => you === 'horde' && !ability.onYou);
  const creatures = creaturesOf(game);
  game.work += own.length * creatures.length;
  const able = creatures.filter((card) => {
    const free = !card.tapped && !isHobbled(game, card);
    return (
      free &&
      isWilling(game, card) &&
      !isSummoningSick(game, card) &&
      !own.some((active) => hinders(game, active, card))
    );
  });
  return unlessAlone(game, able);
}

type Hindrance = RestrictionOf<'no-attack' | 'attack-tax' | 'attack-limit'>;

function binding<A extends Hindrance>(
  game: Game,
  all: readonly Active<A>[],
  defender: number | undefined,
): Active<A>[] {
  return all.filter(({ you, ability }) => !ability.onYou || isOnSide('you', you, defender ?? 'team', game.allied));
}

function whose(game: Game, active: Active): string {
  return game.defOf(active.card).reported ? 'your effect' : nameOf(game, active);
}

/** It may ask, since it may count a player's paper cards. */
function toldAmount(game: Game, { card, you }: Active, amount: Amount): number {
  return numberOf(game, { self: card, you }, amount);
}

function unbarred(game: Game, able: readonly Permanent[], defender: number | undefined): readonly Permanent[] {
  let allowed = able;
  for (const bar of binding(game, restrictionsOf(game, 'no-attack'), defender)) {
    const { than } = bar.ability;
    const most = than === undefined || allowed.length === 0 ? -Infinity : toldAmount(game, bar, than);
    const kept = allowed.filter((card) => !hinders(game, bar, card) || traitsOf(game, card).power <= most);
    const [held, { reported }] = [allowed.length - kept.length, game.defOf(bar.card)];
    if (held > 0)
      game.note(
        reported?.kind === 'attack-only'
          ? `${held} without ${reported.text} cannot attack.`
          : `${held} cannot attack, by ${whose(game, bar)}.`,
      );
    allowed = kept;
  }
  return allowed;
}

/** Those that may still be picked to attack, and how many of them can. The cheapest are paid for first. */
function afterTaxes(
  game: Game,
  allowed: readonly Permanent[],
  taxes: readonly Active<RestrictionOf<'attack-tax'>>[],
): { readonly cards: readonly Permanent[]; readonly most: number } {
  const { mana } = game.rules;
  const prices = taxes.map((tax) => manaValue(tax.ability.mana) * toldAmount(game, tax, tax.ability.times ?? 1));
  const taxOn = (card: Permanent): number =>
    taxes.reduce((sum, tax, index) => sum + (hinders(game, tax, card) ? (prices[index] ?? 0) : 0), 0);
  const bands = [...groupedBy(allowed, taxOn)].sort(([one], [other]) => one - other);
  const cards: Permanent[] = [];
  let spent = 0;
  for (const [tax, band] of bands) {
    const affordable =
      tax === 0 ? Infinity : spent === 0 ? mana.affords(game, tax) : Math.floor((mana.affords(game, 1) - spent) / tax);
    const paid = Math.max(0, Math.min(band.length, affordable));
    spent += paid * tax;
    if (tax > 0) {
      const why = mana.why ? ` (${mana.why(game)})` : '';
      const covered = paid < band.length ? `${paid} of ${band.length}` : 'every attacker';
      game.note(`The Horde pays your tax of ${tax} for ${covered}${why}.`);
    }
    if (bands.length === 1) return { cards: allowed, most: paid };
    cards.push(...choose(game, band, paid, 'attack'));
  }
  return { cards, most: cards.length };
}

/** Applies the restrictions on attacking this defender, and says what each held back. It may ask. */
export function permitted(game: Game, able: readonly Permanent[], defender?: number): readonly Permanent[] {
  const allowed = unbarred(game, able, defender);
  const taxes = binding(game, restrictionsOf(game, 'attack-tax'), defender).filter(
    (tax) => tax.you !== 'horde' && allowed.some((card) => hinders(game, tax, card)),
  );
  const limits = binding(game, restrictionsOf(game, 'attack-limit'), defender).filter(({ you, ability }) =>
    isOnSide(ability.side, you, 'horde', game.allied),
  );
  if (taxes.length + limits.length === 0) return unlessAlone(game, allowed);
  const open = afterTaxes(game, allowed, taxes);
  const [limit] = limits.toSorted((a, b) => a.ability.most - b.ability.most);
  const most = Math.min(limit?.ability.most ?? Infinity, open.most);
  if (limit && most < open.most) game.note(`Only ${most} of ${allowed.length} may attack, by ${whose(game, limit)}.`);
  return unlessAlone(game, choose(game, open.cards, most, 'attack'));
}
