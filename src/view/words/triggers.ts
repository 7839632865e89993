import { matches, printedTraits } from '../../engine/index.js';
import type { AbilityOf, Happening, PlayerEvent, Step, Trigger, Whose } from '../../model/ability.js';
import { offersOnlyGifts } from '../../model/gifts.js';
import { onlySelf, type Filter, type Group } from '../../model/selector.js';
import { piecesOf } from '../../model/walk.js';
import { aside, withArticle } from '../text/phrases.js';
import { conditionWords } from './conditions.js';
import { nounOf } from './filters.js';
import { does, groupWords, isHost, oneWords, sideOf } from './groups.js';
import { teamLoss } from './player-effects.js';
import { campOf, type Actor, type Camp, type Voice } from './voice.js';

export const HAPPENINGS: Readonly<Record<Happening, string>> = {
  enters: 'enters',
  dies: 'dies',
  leaves: 'leaves play',
  attacks: 'attacks',
  blocked: 'is blocked',
  blocks: 'blocks',
  hits: 'hits a player',
  deals: 'deals combat damage',
  damaged: 'takes damage',
  sacrificed: 'is sacrificed',
  buried: 'goes to the graveyard',
  tapped: 'becomes tapped',
  untapped: 'untaps',
  unblocked: 'attacks unblocked',
  wounds: 'damages its blockers',
  stings: 'damages a creature of yours outside combat',
  unburied: 'leaves the graveyard',
  discarded: 'is discarded',
  countered: 'gets counters',
  transformed: 'transforms',
  targeted: 'is targeted',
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

const WHOSE: Readonly<Record<Camp, string>> = {
  horde: 'each Horde',
  players: 'your',
  rivals: "each opponent's",
  all: 'every',
};

const CASTERS: Readonly<Record<Camp, string>> = {
  horde: 'the Horde casts',
  players: 'you cast',
  rivals: 'an opponent casts',
  all: 'anyone casts',
};

/** The player that an Aura is about. */
function hostOf({ card }: Voice): string {
  return card.abilities.some(({ kind }) => kind === 'enchant') ? "its host's controller" : 'the Horde';
}

const DAMAGE = 'the damage';

const EVENTS: Partial<Readonly<Record<Trigger['on'], string>>> = {
  hits: DAMAGE,
  deals: DAMAGE,
  damaged: DAMAGE,
  hurt: DAMAGE,
  'gains-life': 'the life gained',
  'loses-life': 'the life lost',
};

/** What its "that much" is, where there is a plain word for it. */
export function eventWords(trigger: Trigger): string | undefined {
  return 'group' in trigger && trigger.together ? undefined : EVENTS[trigger.on];
}

function playerEventWords(on: PlayerEvent, whose: Whose, voice: Voice, mana?: number): string {
  const one = (words: string): Actor => ({ words, many: false });
  const camp = whose === 'host' ? undefined : campOf(whose, voice);
  const controller =
    whose === 'host'
      ? one(hostOf(voice))
      : camp === 'all' || camp === 'rivals'
        ? one(camp === 'all' ? 'anyone' : 'an opponent')
        : sideOf(whose, voice);
  switch (on) {
    case 'tempted':
      return `the Ring tempts ${controller.words}`;
    case 'gains-life':
      return `${does(controller, 'gain')} life`;
    case 'loses-life':
      return `${does(controller, 'lose')} life`;
    case 'draws':
      return `${does(controller, 'draw')} a card`;
    case 'expends':
      return `the Horde's spells this turn add up to ${mana ?? 'enough'} mana`;
    case 'rolls':
      return `${does(controller, 'roll')} a die`;
    case 'wins-flip':
      return `${does(controller, 'win')} a coin flip`;
    case 'proliferates':
      return does(controller, 'proliferate');
    case 'hurt':
      return `${does(controller, 'take')} damage`;
    case 'energized':
      return `${does(controller, 'get')} energy`;
    case 'day-night':
      return 'day turns to night, or night to day';
    case 'discards':
      return `${does(controller, 'discard')} a card`;
  }
}

/** Less its "other" or its "nontoken". */
function without(denied: 'self' | 'token', filter: Filter): Filter {
  const isDenial = (test: Filter): boolean => test.is === 'not' && test.filter.is === denied;
  if (filter.is !== 'all') return isDenial(filter) ? { is: 'all', filters: [] } : filter;
  return { ...filter, filters: filter.filters.filter((each) => !isDenial(each)) };
}

/** "This or another Zombie" is just "a Zombie", on a Zombie. */
export function watched(group: Group, { card }: Voice): Group {
  const { filter } = group;
  if (filter.is !== 'any' || !filter.filters.some(onlySelf)) return group;
  const [rest, ...more] = filter.filters.filter((each) => !onlySelf(each)).map((each) => without('self', each));
  const covered = rest && more.length === 0 && matches(rest, { id: 0, def: 0 }, printedTraits(card));
  return covered ? { ...group, filter: rest } : group;
}

function deedWords(
  { on, at, anyDamage, unplayed, milled, made, aimer, counter }: Extract<Trigger, { group: Group }>,
  voice: Voice,
): string {
  if (counter !== undefined) return `gets ${counter} counters`;
  if (aimer)
    return `${HAPPENINGS[on]}${aimer.spellsOnly ? ' with a spell' : ''}${aimer.side === 'all' ? '' : ` by ${sideOf(aimer.side, voice).words}`}`;
  if (made) return 'is created';
  if (milled) return `${HAPPENINGS[on]} from the library`;
  if (unplayed) return `${HAPPENINGS[on]} without dying`;
  if (on === 'deals' && anyDamage) return 'deals damage';
  if (!at && !anyDamage) return HAPPENINGS[on];
  const whom = at === 'host' ? 'the Horde' : at ? sideOf(at === 'opponents' ? at : 'you', voice).words : 'a player';
  const verb = on === 'attacks' ? on : anyDamage ? 'damages' : 'hits';
  return `${verb} ${whom}${at === 'yours' ? ' or a planeswalker' : ''}`;
}

function isOfCards({ on, milled }: Extract<Trigger, { group: Group }>): boolean {
  return on === 'unburied' || on === 'discarded' || milled === true;
}

function triggerWords(trigger: Trigger, voice: Voice): string {
  if (trigger.on === 'told') return `when ${trigger.text}`;
  if (trigger.on === 'step') {
    const { whose, step } = trigger;
    return whose === 'host'
      ? `at the ${STEPS[step]} of ${hostOf(voice)}`
      : `at ${WHOSE[campOf(whose, voice)]} ${STEPS[step]}`;
  }
  if (!('group' in trigger))
    return `when ${playerEventWords(trigger.on, trigger.whose ?? 'you', voice, trigger.mana)}${aside(trigger.card !== undefined && `the turn's number ${trigger.card}`)}`;
  if (onlySelf(trigger.group.filter)) return `when it ${deedWords(trigger, voice)}`;
  const group = watched(trigger.group, voice);
  if (trigger.on === 'cast') {
    const spell = nounOf(group.filter, { head: 'spell' });
    const casts = CASTERS[voice.deaf && group.side === 'all' ? 'players' : campOf(group.side, voice)];
    if (trigger.nth !== undefined) return `when ${casts} the turn's ${spell} number ${trigger.nth}`;
    return `when ${casts} ${trigger.first ? `the turn's first ${spell}` : withArticle(spell)}${aside(trigger.copies && 'or a copy')}`;
  }
  const what = isOfCards(trigger)
    ? oneWords({ ...group, filter: without('token', group.filter) }, voice, 'card')
    : oneWords(group, voice);
  return `when ${what} ${deedWords(trigger, voice)}${trigger.together ? ' (once for several together)' : ''}`;
}

/** Whether a card of the players' could set it off, and the Horde would then decline. */
function sparesYours(ability: AbilityOf<'triggered'>, { controller }: Voice): boolean {
  const { trigger } = ability;
  if (controller !== 'horde' || !('group' in trigger) || !offersOnlyGifts(ability)) return false;
  return trigger.group.side !== 'you' && !onlySelf(trigger.group.filter) && !isHost(trigger.group);
}

/** `outcome` is its effects in words. */
export function triggeredWords(ability: AbilityOf<'triggered'>, voice: Voice, outcome: string): string {
  const { trigger, condition, effects, oncePerTurn, when, zone } = ability;
  const [only, ...others] = effects;
  const loss = only && others.length === 0 && !condition && !when && !oncePerTurn ? teamLoss(only, voice) : undefined;
  if (loss !== undefined && 'group' in trigger && !trigger.together && trigger.on !== 'cast' && !isOfCards(trigger)) {
    const group = watched(trigger.group, voice);
    if (!onlySelf(group.filter) && group.filter.is !== 'any')
      return `each ${groupWords(group, voice)} that ${deedWords(trigger, voice)} costs you ${loss}`;
  }
  const earlier =
    trigger.on === 'cast' && piecesOf({ condition: when }).amounts.some(({ of }) => of === 'spells' || of === 'cast');
  const cause = `${zone ? 'from the graveyard, ' : ''}${triggerWords(trigger, voice)}${aside(when && conditionWords(when, voice), earlier && 'not counting this one')}`;
  const proviso = condition ? `${conditionWords(condition, voice)}, ` : '';
  // An emblem that ends itself cannot go off again in any case.
  const ends =
    voice.card.types.length === 0 && effects.some((each) => each.do === 'exile' && each.what.pick === 'self');
  const limit = aside(oncePerTurn && !ends && 'once a turn');
  // An extra combat has said so already.
  return `${cause}, ${proviso}${outcome}${outcome.endsWith(limit) ? '' : limit}${aside(sparesYours(ability, voice) && 'never for a card of yours')}`;
}
