import type { Effect } from './effect.js';
import type { OurEvent } from './move.js';
import type { Filter } from './selector.js';
import { allEffects, hasTest } from './walk.js';

/* What may happen to a player's paper cards in the part of their card that the bot leaves to them. */

const ARRIVES = /\b((on)?to the battlefield|creates?|populate|manifest|cloak|amass)\b/i;
const OF_LANDS = /\b(land|Plains|Island|Swamp|Mountain|Forest|Gate|Desert) cards?\b/;
const OF_OTHERS = /\b(creature|artifact|enchantment|permanent|token)s?\b/;

function eventsIn(printed: string): OurEvent[] {
  // Neither its trigger nor an ability that it gives is something that it does.
  const text = printed.replace(/"[^"]*"|^([^—.]*— )?When[^,]*,/g, '');
  const lands = OF_LANDS.test(text);
  const found: readonly (OurEvent | false)[] = [
    ARRIVES.test(text) && lands && 'land',
    ARRIVES.test(text) && (!lands || OF_OTHERS.test(text)) && 'entered',
    /\bsacrifice (?!(a|two|\w+ number of) lands?\b)/i.test(text) && 'died',
    /\bdraws?\b/i.test(text) && 'drew',
  ];
  return found.filter((event) => event !== false);
}

function eventsOf(effect: Effect): OurEvent[] {
  if (effect.do === 'assist') return eventsIn(effect.text);
  if (effect.do === 'copy' || effect.do === 'amass') return ['entered'];
  if (effect.do !== 'reanimate' && (effect.do !== 'dig' || effect.to !== 'battlefield')) return [];
  const filter = effect.do === 'dig' ? effect.filter : 'group' in effect.what ? effect.what.group.filter : undefined;
  const isLand = filter && hasTest(filter, (test) => test.is === 'basic' || ('type' in test && test.type === 'land'));
  const isLandType = filter && hasTest(filter, (test) => 'subtype' in test && OF_LANDS.test(`${test.subtype} card`));
  return [isLand || isLandType ? 'land' : 'entered'];
}

/** The events that a player may have to report after an effect that was their own business. */
export function eventsLeftBy(effect: Effect): OurEvent[] {
  return [...new Set(allEffects([effect]).flatMap(eventsOf))];
}

/** Whether a spell's colours, and whether it is an artifact, are enough to tell if it passes. A bare report gives no more. */
export function isToldByColor(filter: Filter): boolean {
  return !hasTest(
    filter,
    (test) =>
      !['color', 'colorless', 'multicolored'].includes(test.is) && !(test.is === 'type' && test.type === 'artifact'),
  );
}
