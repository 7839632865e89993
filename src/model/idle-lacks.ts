import { abilitiesOf, type Ability, type AbilityOf } from './ability.js';
import type { CardDef } from './card.js';
import { doublesCounters, givesCounters } from './company-counters.js';
import { mayHappen, sacrifices, spendsEnergy, usesGraveyard } from './company-deeds.js';
import { companyOf, joined, mayHave, type Company } from './company.js';
import type { Effect } from './effect.js';
import { demandsOf, hasNoX } from './idle-scene.js';
import { edited } from './mapping.js';
import { onlySelf, type Amount, type Condition, type Filter, type Group } from './selector.js';
import { isCreatureType } from './subtypes.js';
import type { Habits } from './support.js';
import { hasTest, piecesOf } from './walk.js';

/* A card as it is in one deck. What the deck lacks becomes a land, which the Horde is already known to do without. */

const LAND: Filter = { is: 'type', type: 'land' };
const NONE: Amount = { of: 'count', group: { side: 'you', filter: LAND } };
const NEVER: Condition = { if: 'at-least', amount: NONE, least: 1 };

interface Setting {
  readonly card: CardDef;
  readonly habits: Habits;
  /** What the card and its deck bring. */
  readonly all: Company;
  /** Those of some cards that this one may meet: itself only where the deck has a second copy. */
  readonly others: (cards: readonly CardDef[]) => readonly CardDef[];
}

/** `own` is what the card alone brings, by those of its abilities that can come up. */
type Playing = Setting & { readonly own: Company };

function isOwnGear({ side, filter }: Group): boolean {
  return side === 'you' && demandsOf(filter).some((test) => test.is === 'subtype' && !isCreatureType(test.subtype));
}

/** The players have no cause to destroy it, where that is all that it waits for. */
function waitsForItsEnd({ trigger }: AbilityOf<'triggered'>, { types, subtypes }: CardDef): boolean {
  if (trigger.on !== 'dies' && trigger.on !== 'sacrificed') return false;
  return onlySelf(trigger.group.filter) && !types.includes('creature') && !subtypes.includes('Aura');
}

function isNeverSetOff(ability: AbilityOf<'triggered'>, { card, all, others }: Setting): boolean {
  const { trigger } = ability;
  if (trigger.on === 'sacrificed' && isOwnGear(trigger.group)) return !sacrifices(all);
  if (waitsForItsEnd(ability, card)) return !sacrifices(all) && !all.effects.some((each) => each.do === 'destroy');
  if (trigger.on === 'targeted' && trigger.aimer?.side === 'you' && trigger.aimer.spellsOnly)
    return trigger.group.side === 'you' && !mayHave(all, { is: 'aims', at: 'own' });
  if (trigger.on === 'cast' && trigger.group.side === 'you' && !hasTest(trigger.group.filter, onlySelf))
    return !mayHave(all, trigger.group.filter, others(all.cards));
  const isOwn = !('whose' in trigger) || trigger.whose === undefined || trigger.whose === 'you';
  return isOwn && !mayHappen(all, trigger.on);
}

/** Whether it is only for the Horde's untapped creatures, and each of them attacks as soon as it can. */
function waitsForRest({ side, filter }: Group, { all, habits }: Setting): boolean {
  const isForUntapped = demandsOf(filter).some((test) => test.is === 'not' && test.filter.is === 'tapped');
  if (side !== 'you' || !isForUntapped || onlySelf(filter) || habits.blocks || !habits.hasHaste) return false;
  const keywords = ['vigilance', 'defender', "can't attack"] as const;
  const isForCreatures = demandsOf(filter).some((test) => test.is === 'type' && test.type === 'creature');
  return (
    isForCreatures &&
    !keywords.some((keyword) => mayHave(all, { is: 'keyword', keyword })) &&
    !all.effects.some((each) => each.do === 'untap')
  );
}

function isUnmet(ability: Ability, setting: Setting): boolean {
  const { all, habits } = setting;
  switch (ability.kind) {
    case 'triggered':
      return isNeverSetOff(ability, setting);
    case 'continuous':
      return waitsForRest(ability.group, setting);
    case 'restriction': {
      if (ability.rule !== 'more-triggers') return false;
      const { on } = ability;
      const isDoubled = (each: Ability): boolean =>
        each.kind === 'unread' ||
        (each.kind === 'triggered' && (on?.some((event) => event === each.trigger.on) ?? true));
      return !all.abilities.some(isDoubled);
    }
    // A copy of the players' Equipment would lie unworn.
    case 'replacement':
      if (ability.would !== 'copy' || habits.activates === 'always') return false;
      return (
        demandsOf(ability.group.filter).some((test) => test.is === 'subtype' && test.subtype === 'Equipment') &&
        !all.effects.some((each) => each.do === 'attach')
      );
    default:
      return false;
  }
}

function filterIn(filter: Filter, { all, others }: Setting): Filter {
  const isOther = demandsOf(filter).some((test) => test.is === 'not' && test.filter.is === 'self');
  return mayHave(all, filter, isOther ? others(all.cards) : all.cards) ? filter : LAND;
}

/** A Saga's come by rule, and the players may give those that shrink. */
function neverHas(counter: string | undefined, { own, all }: Playing): boolean {
  if (counter === 'lore' || counter?.startsWith('-')) return false;
  return !givesCounters(own, counter) && !givesCounters(all, counter, true);
}

function amountIn(amount: Exclude<Amount, number>, setting: Playing): Amount {
  if (amount.of === 'gained' && amount.side === 'you') return mayHappen(setting.all, 'gains-life') ? amount : NONE;
  return amount.of === 'counters' && amount.subject === 'self' && neverHas(amount.counter, setting) ? NONE : amount;
}

/** Whether no permanent but the card itself can be one of the group. What the card makes of itself, it makes of no other. */
function isAlone({ side, zone, filter }: Group, { card, all, others }: Setting): boolean {
  const brings = all.words.includes('token') || all.effects.some((each) => each.do === 'copy' || each.do === 'control');
  if (side !== 'you' || zone || brings) return false;
  const own = all.cards
    .filter(({ name }) => name === card.name)
    .flatMap((each) => abilitiesOf(each, 'continuous'))
    .filter(({ group }) => onlySelf(group.filter));
  const changes = all.changes.filter((change) => !own.some((each) => each === change));
  return !mayHave({ ...all, changes }, filter, others(all.cards));
}

function neverHolds(condition: Condition, setting: Playing): boolean {
  const { card, all } = setting;
  if (condition.if === 'matches') {
    const { subject, filter } = condition;
    return subject === 'self' && filter.is === 'countered' && !filter.modified && neverHas(filter.counter, setting);
  }
  if (condition.if !== 'at-least' || typeof condition.amount === 'number') return false;
  const { amount, least } = condition;
  if (amount.of === 'count') return least > 1 && isAlone(amount.group, setting);
  if (amount.of === 'card-types') return new Set(all.listed.flatMap(({ types }) => types)).size < least;
  if (amount.of !== 'stat' || amount.subject !== 'self') return false;
  return !mayHave(all, { is: 'stat', stat: amount.stat, min: least }, [card]);
}

/** A token that an effect makes is never in a library or a graveyard. */
function effectIn(effect: Effect, { all, others }: Setting): Effect {
  if (effect.do === 'dig' && !effect.from) {
    const onlyBuries = effect.to === 'graveyard' && effect.depth === undefined && !effect.until;
    const finds = mayHave(all, effect.filter, others(all.listed));
    return finds && (!onlyBuries || usesGraveyard(all)) ? effect : { ...effect, filter: LAND };
  }
  if (effect.do === 'track' && effect.track === 'energy')
    return spendsEnergy(all) ? effect : { ...effect, amount: NONE };
  if (effect.do === 'counters' && doublesCounters(effect))
    return givesCounters(all, effect.counter) ? effect : { ...effect, count: NONE };
  if (!('what' in effect) || !('group' in effect.what)) return effect;
  const { group } = effect.what;
  if (!group.zone || group.side !== 'you' || mayHave(all, group.filter, all.listed)) return effect;
  return { ...effect, what: { ...effect.what, group: { ...group, filter: LAND } } };
}

function atZero(test: Filter): Filter {
  if (test.is !== 'compared' || typeof test.amount !== 'object' || test.amount.of !== 'x') return test;
  return test.how === 'at-most' || test.how === 'equal' ? { is: 'stat', stat: test.stat, max: 0 } : test;
}

const words = (text: string): string => text;

/** The card without what cannot come up in that deck, which may hold a twin of it. */
export function within(card: CardDef, deck: Company, habits: Habits, hasTwin: boolean): CardDef {
  const all = joined(companyOf([card], habits), deck);
  const meetsItself = hasTwin || piecesOf(card).effects.some((each) => each.do === 'copy');
  const others: Setting['others'] = (cards) =>
    meetsItself ? cards : cards.filter((each) => each.name !== card.name || each.token !== card.token);
  const live = card.abilities.filter((ability) => !isUnmet(ability, { card, habits, all, others }));
  const setting = { card, habits, all, others, own: companyOf([{ ...card, abilities: live }], habits) };
  const abilities = live
    // An activated ability has an X of its own.
    .map((each) => (hasNoX(card, habits) && each.kind !== 'activated' ? edited(each, { filter: atZero, words }) : each))
    .map((ability) =>
      edited(ability, {
        words,
        filter: (each) => filterIn(each, setting),
        amount: (each) => amountIn(each, setting),
        condition: (each) => (neverHolds(each, setting) ? NEVER : each),
        effect: (each) => effectIn(each, setting),
      }),
    );
  return { ...card, abilities };
}
