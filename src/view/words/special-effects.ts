import type { DigEffect, Effect } from '../../model/effect.js';
import { counted, withArticle } from '../text/phrases.js';
import { withAmount } from './amounts.js';
import { nounOf } from './filters.js';
import { groupWords, subjectOf, whoWords } from './groups.js';
import type { Voice } from './voice.js';

type Special = Extract<
  Effect,
  {
    do:
      | 'dig'
      | 'copy'
      | 'amass'
      | 'tempt'
      | 'shuffle-graveyard'
      | 'halve-life'
      | 'steal'
      | 'give-back'
      | 'tell'
      | 'ask'
      | 'assist';
  }
>;

const PLACES = {
  hand: 'to hand',
  battlefield: 'into play',
  graveyard: 'to the graveyard',
  bottom: 'to the bottom',
  exile: 'to exile',
};

function digWords({ depth, filter, take, to, tapped, rest }: DigEffect): string {
  const cards = nounOf(filter, { head: 'card', many: take !== 1 });
  const taken = take === 1 ? withArticle(cards) : `${take === undefined ? 'all' : `up to ${take}`} ${cards}`;
  const deed = `${PLACES[to]}${tapped ? ', tapped' : ''}${rest ? `, and the rest ${PLACES[rest]}` : ''}`;
  if (depth === undefined) return `the Horde fetches ${taken} ${deed}`;
  return withAmount(depth, (count) => `from its top ${counted(count, 'card')}, the Horde puts ${taken} ${deed}`);
}

/** Effects that are a card's own trick, and those that carry their own words. */
export function specialWords(effect: Special, voice: Voice): string {
  switch (effect.do) {
    case 'dig':
      return digWords(effect);
    case 'copy': {
      const state = `${effect.tapped ? ', tapped' : ''}${effect.attacking ? ', attacking' : ''}`;
      return withAmount(
        effect.count,
        (count) => `make ${counted(count, 'token copy')} of ${subjectOf(effect.of).words}${state}`,
      );
    }
    case 'amass':
      return withAmount(effect.count, (count) => `its ${effect.subtype} Army grows by ${count}`);
    case 'tempt':
      return 'the Ring tempts the Horde';
    case 'shuffle-graveyard':
      return 'its graveyard is shuffled into its library';
    case 'halve-life':
      return `${whoWords(effect.who, voice)} loses half of their life, rounded ${effect.round}`;
    case 'steal':
      return `the Horde takes ${withArticle(groupWords({ side: 'opponents', filter: effect.filter }))}${effect.brief ? ' this turn' : ''}`;
    case 'give-back':
      return 'you get that one back';
    case 'tell':
      return effect.text.replace(/\.$/, '');
    case 'ask':
      return `you are asked "${effect.text}"`;
    case 'assist':
      return `by hand: ${effect.text.replace(/\.$/, '')}`;
  }
}
