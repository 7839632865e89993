import { isOnSide } from '../../model/controller.js';
import { manaValue } from '../../model/mana.js';
import type { Permanent } from '../../model/permanent.js';
import type { Amount } from '../../model/selector.js';
import { numberOf } from '../effects/context.js';
import type { Game } from '../game.js';
import { choose } from '../policy/choose.js';
import { covers, restrictionsOf, type Active, type RestrictionOf } from '../statics/active.js';
import { nameOf } from '../statics/holders.js';
import { creaturesOf, traitsOf } from '../statics/layers.js';
import { isSummoningSick } from './forecast.js';

function hinders(game: Game, active: Active<RestrictionOf<'no-attack' | 'attack-tax'>>, card: Permanent): boolean {
  return covers(game, active, active.ability.group, { card, traits: traitsOf(game, card) });
}

/** The Horde's creatures that nothing of its own keeps at home. */
export function ableToAttack(game: Game): Permanent[] {
  const own = restrictionsOf(game, 'no-attack').filter(({ you, ability }) => you === 'horde' && !ability.onYou);
  const creatures = creaturesOf(game);
  game.work += own.length * creatures.length;
  return creatures.filter((card) => {
    const { keywords } = traitsOf(game, card);
    const free = !card.tapped && !card.locked && !keywords.includes('defender') && !keywords.includes("can't attack");
    return free && !isSummoningSick(game, card) && !own.some((active) => hinders(game, active, card));
  });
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

/** Applies the restrictions on attacking this defender, and says what each held back. It may ask. */
export function permitted(game: Game, able: readonly Permanent[], defender?: number): readonly Permanent[] {
  const allowed = unbarred(game, able, defender);
  const taxes = binding(game, restrictionsOf(game, 'attack-tax'), defender).filter(
    (tax) => tax.you !== 'horde' && allowed.some((card) => hinders(game, tax, card)),
  );
  const limits = binding(game, restrictionsOf(game, 'attack-limit'), defender).filter(({ you, ability }) =>
    isOnSide(ability.side, you, 'horde', game.allied),
  );
  if (taxes.length + limits.length === 0) return allowed;
  const { mana } = game.rules;
  const tax = taxes.reduce(
    (sum, each) => sum + manaValue(each.ability.mana) * toldAmount(game, each, each.ability.times ?? 1),
    0,
  );
  const taxed = new Set(allowed.filter((card) => taxes.some((each) => hinders(game, each, card))));
  const paidFor = Math.min(taxed.size, tax > 0 ? mana.affords(game, tax) : Infinity);
  if (tax > 0) {
    const why = mana.why ? ` (${mana.why(game)})` : '';
    const covered = paidFor < taxed.size ? `${paidFor} of ${taxed.size}` : 'every attacker';
    game.note(`The Horde pays your tax of ${tax} for ${covered}${why}.`);
  }
  const free = allowed.filter((card) => !taxed.has(card));
  const [limit] = limits.toSorted((a, b) => a.ability.most - b.ability.most);
  const most = Math.min(limit?.ability.most ?? Infinity, free.length + paidFor);
  if (limit && most < free.length + paidFor)
    game.note(`Only ${most} of ${allowed.length} may attack, by ${whose(game, limit)}.`);
  const open =
    free.length > 0 && paidFor < taxed.size ? [...free, ...choose(game, [...taxed], paidFor, 'attack')] : allowed;
  return choose(game, open, most, 'attack');
}
