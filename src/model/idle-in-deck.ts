import type { CardDef, DeckEntry } from './card.js';
import { readsLifeGain } from './company-deeds.js';
import { companyOf, mayHave, surelyIs, type Company } from './company.js';
import { PLUS_ONE } from './effect.js';
import { isHandicap } from './harm.js';
import { keptHomeBy } from './idle-harm.js';
import { within } from './idle-lacks.js';
import { REASONS } from './idle-reasons.js';
import { demandsOf } from './idle-scene.js';
import { idleReason } from './idle.js';
import type { Amount } from './selector.js';
import { supportOf, type Habits } from './support.js';

/* Cards that would do something for a Horde, but not for one with this deck. */

const LACKING = 'it needs other cards, which this deck lacks';
const STALLING = "it stops most of this deck's creatures from attacking";

/** Whether the deck gives power to all creatures of some kind, which a card with none may be of. */
function arms({ abilities, effects }: Company, own: Company): boolean {
  const raises = (power: Amount = 0): boolean => power !== 0 && !isHandicap({ power });
  const groups = [
    ...abilities.flatMap((each) => (each.kind === 'continuous' && raises(each.power) ? [each.group] : [])),
    ...effects.flatMap((each) => {
      const helps = each.do === 'modify' ? raises(each.power) : each.do === 'counters' && each.counter === PLUS_ONE;
      return helps && 'what' in each && each.what.pick === 'each' ? [each.what.group] : [];
    }),
  ];
  return groups.some(
    ({ side, filter }) =>
      side !== 'opponents' &&
      !demandsOf(filter).some(({ is }) => is === 'self' || is === 'attached') &&
      mayHave(own, filter),
  );
}

/** A list that has not been counted holds one of each. */
type Listed = Pick<DeckEntry, 'card'> & Partial<Pick<DeckEntry, 'count'>>;

function copies(entries: readonly Listed[]): number {
  return entries.reduce((sum, { count = 1 }) => sum + count, 0);
}

const MOST = 3 / 4;

function keepsMostHome(card: CardDef, deck: readonly Listed[], company: Company): boolean {
  const groups = keptHomeBy(card);
  if (groups.length === 0) return false;
  const creatures = deck.filter((each) => each.card.types.includes('creature'));
  const kept = creatures.filter((each) => groups.some(({ filter }) => surelyIs(each.card, filter, company)));
  return copies(kept) > MOST * copies(creatures);
}

function staysUntapped({ types, keywords }: Company['cards'][number]): boolean {
  return types.includes('creature')
    ? keywords.includes('vigilance') || keywords.includes('defender')
    : types.includes('artifact');
}

/** Whether the deck has a use for a card that is idle alone. */
function isRedeemed(card: CardDef, why: string, company: Company, habits: Habits): boolean {
  switch (why) {
    case REASONS.powerless:
    case REASONS.unarmed:
      return arms(company, companyOf([card], habits));
    case REASONS.dwindles:
      return company.cards.some(staysUntapped);
    case REASONS.rested:
      return (
        company.effects.some((each) => each.do === 'untap') ||
        company.cards.some(
          (each) => each.subtypes.includes('Treasure') || (each.types.includes('creature') && staysUntapped(each)),
        )
      );
    case REASONS.life:
      return readsLifeGain(company) && idleReason(card, { ...habits, hasLife: true }) === undefined;
    default:
      return false;
  }
}

/** Why an `auto` card does nothing in a deck, if it does not. The card need not be in the deck yet. */
export type IdleJudge = (card: CardDef) => string | undefined;

export function idleIn(deck: readonly Listed[], habits: Habits): IdleJudge {
  const company = companyOf([...new Set(deck.map(({ card }) => card))], habits);
  return (card) => {
    const alone = idleReason(card, habits);
    if (alone !== undefined) return isRedeemed(card, alone, company, habits) ? undefined : alone;
    if (supportOf(card, habits) !== 'auto') return undefined;
    if (keepsMostHome(card, deck, company)) return STALLING;
    const hasTwin = copies(deck.filter((each) => each.card.name === card.name)) > 1;
    return idleReason(within(card, company, habits, hasTwin), habits) && LACKING;
  };
}
