import { matches } from '../../engine/matching.js';
import { printedTraits } from '../../engine/traits.js';
import type { AbilityOf, Happening, Step, Trigger } from '../../model/ability.js';
import { onlySelf, type Filter, type Group, type Side } from '../../model/selector.js';
import { aside, withArticle } from '../text/phrases.js';
import { conditionWords } from './amounts.js';
import { effectsWords, teamLoss } from './effects.js';
import { nounOf } from './filters.js';
import { groupWords } from './groups.js';
import type { Voice } from './voice.js';

export const HAPPENINGS: Readonly<Record<Happening, string>> = {
  enters: 'enters',
  dies: 'dies',
  leaves: 'leaves play',
  attacks: 'attacks',
  blocked: 'is blocked',
  blocks: 'blocks',
  hits: 'hits a player',
  damaged: 'takes damage',
  sacrificed: 'is sacrificed',
  buried: 'goes to the graveyard',
  cast: 'is cast',
};

const STEPS: Readonly<Record<Step, string>> = {
  upkeep: 'upkeep',
  draw: 'draw step',
  main: 'main phase',
  'main-end': "main phase's end",
  combat: 'combat',
  'second-main': 'second main phase',
  end: 'end step',
};

const OWN_EVENTS = {
  tempted: 'the Ring tempts the Horde',
  'gains-life': 'the Horde gains life',
  draws: 'the Horde draws a card',
};

const WHOSE: Readonly<Record<Side, string>> = { you: 'each Horde', opponents: 'your', all: 'every' };
const CASTERS: Readonly<Record<Side, string>> = { you: 'the Horde casts', opponents: 'you cast', all: 'anyone casts' };

function withoutOther(filter: Filter): Filter {
  if (filter.is !== 'all') return filter;
  return { ...filter, filters: filter.filters.filter((each) => !(each.is === 'not' && each.filter.is === 'self')) };
}

/** "This or another Zombie" is just "a Zombie", on a Zombie. */
export function watched(group: Group, { card }: Voice): Group {
  const { filter } = group;
  if (filter.is !== 'any' || !filter.filters.some(onlySelf)) return group;
  const [rest, ...more] = filter.filters.filter((each) => !onlySelf(each)).map(withoutOther);
  const covered = rest && more.length === 0 && matches(rest, { id: 0, def: 0 }, printedTraits(card));
  return covered ? { ...group, filter: rest } : group;
}

function triggerWords(trigger: Trigger, voice: Voice): string {
  if (trigger.on === 'step') return `at ${WHOSE[trigger.whose]} ${STEPS[trigger.step]}`;
  if (!('group' in trigger)) return `when ${OWN_EVENTS[trigger.on]}`;
  if (onlySelf(trigger.group.filter)) return `when it ${HAPPENINGS[trigger.on]}`;
  const group = watched(trigger.group, voice);
  if (trigger.on === 'cast') {
    const spell = nounOf(group.filter, { head: 'spell' });
    return `when ${CASTERS[group.side]} ${trigger.first ? `the turn's first ${spell}` : withArticle(spell)}`;
  }
  const noun = groupWords(group);
  return `when ${noun.startsWith('this ') ? noun : withArticle(noun)} ${HAPPENINGS[trigger.on]}${trigger.together ? ' (once for several together)' : ''}`;
}

export function triggeredWords(
  { trigger, condition, effects, oncePerTurn, when }: AbilityOf<'triggered'>,
  voice: Voice,
): string {
  const [only, ...others] = effects;
  const loss = only && others.length === 0 && !condition && !when && !oncePerTurn ? teamLoss(only, voice) : undefined;
  if (loss !== undefined && 'group' in trigger && !trigger.together && trigger.on !== 'cast') {
    const group = watched(trigger.group, voice);
    if (!onlySelf(group.filter) && group.filter.is !== 'any')
      return `each ${groupWords(group)} that ${HAPPENINGS[trigger.on]} costs you ${loss}`;
  }
  const cause = `${triggerWords(trigger, voice)}${aside(when && conditionWords(when))}`;
  const proviso = condition ? `${conditionWords(condition)}, ` : '';
  return `${cause}, ${proviso}${effectsWords(effects, voice)}${aside(oncePerTurn && 'once a turn')}`;
}
