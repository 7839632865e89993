/* Abilities hold effects and effects grant abilities, so both are worded from here. */
import type { Ability, AbilityOf } from '../../model/ability.js';
import type { Alteration } from '../../model/alteration.js';
import type { CompoundEffect, Effect, EffectOf, Moment } from '../../model/effect.js';
import { isHarmful } from '../../model/harm.js';
import { onlySelf, type Condition, type Group } from '../../model/selector.js';
import { aside, present, series, withArticle } from '../text/phrases.js';
import { alterationWords, durationWords } from './alterations.js';
import { amountWords, withAmount, withSize } from './amounts.js';
import { conditionWords, provided } from './conditions.js';
import { payingWords, tollWords } from './costs.js';
import { grantedBy, tokenRules } from './granted.js';
import { does, groupWords, isHost, oneWords, ownWords, sideOf, subjectOf, whoOf } from './groups.js';
import { objectWords } from './object-effects.js';
import { aimedAt, playerWords } from './player-effects.js';
import { replacementWords } from './replacements.js';
import { restrictionWords, taxWords } from './restrictions.js';
import {
  anyDamageWords,
  copyWords,
  createWords,
  digWords,
  fightWords,
  impulseWords,
  itsWords,
} from './special-effects.js';
import { triggeredWords } from './triggers.js';
import { asPlayers, type Voice } from './voice.js';
import { nounOf } from './filters.js';
import { valueWords } from './tracks.js';

const MOMENTS: Readonly<Record<Moment, string>> = {
  'end-of-combat': 'after combat',
  end: 'at the next end step',
  upkeep: 'at the next upkeep',
  main: 'when it can next cast spells',
  'this-main': 'when it can next cast spells this turn',
};

const COUNTERED_TO = {
  exile: 'it is exiled',
  hand: "it goes to its owner's hand",
  top: "it goes on top of its owner's library",
  bottom: "it goes under its owner's library",
  shuffle: "it is shuffled into its owner's library",
} as const;

/** Whether it says no more than that its own card must attack. */
export function isUrge(ability: Ability): boolean {
  if (ability.kind !== 'restriction' || ability.rule !== 'must-attack') return false;
  return ability.condition === undefined && onlySelf(ability.group.filter);
}

/** The abilities that something grants, each in quotation marks. */
export function quotedIn({ abilities = [] }: Pick<Alteration, 'abilities'>, voice: Voice): string[] {
  return abilities.map((ability) => (isUrge(ability) ? 'must attack' : `"${abilityWords(ability, voice)}"`));
}

function modesWords({ count, least = count, extra, repeats, takes }: EffectOf<'modes'>, { controller }: Voice): string {
  if (takes === 'first') return 'the first of these that has its targets';
  if (extra === 'kicked') return `${least} of these, or all if it was kicked`;
  if (controller === 'horde') return `${extra ? least : count} of these`;
  return `${least < count ? `${least} to ` : ''}${count} of these${aside(repeats && 'the same one again, if you like')}`;
}

/** How many of its controller's upkeeps it waits for, and what happens then. */
function waitOf({ at, own, effects }: EffectOf<'later'>): readonly [number, readonly Effect[]] {
  const [inner, other] = effects;
  if (at !== 'upkeep' || !own || other || inner?.do !== 'later' || inner.at !== at) return [1, effects];
  const [turns, then] = waitOf(inner);
  return [turns + 1, then];
}

function compoundWords(effect: CompoundEffect, voice: Voice): string {
  switch (effect.do) {
    case 'if':
    case 'may': {
      // The Horde takes whatever it may, so there is no choice to tell of.
      const open = effect.do === 'may' && voice.controller === 'players';
      const words = provided(
        `${open ? 'you may: ' : ''}${effectsWords(effect.effects, voice)}`,
        effect.condition,
        voice,
      );
      const declinable = effect.otherwise?.length && (open || effect.condition);
      return declinable ? `${words}; otherwise ${effectsWords(effect.otherwise, voice)}` : words;
    }
    case 'unless':
      return `unless ${payingWords(effect.toll, whoOf(effect.payer, voice))}, ${effectsWords(effect.effects, voice)}`;
    case 'repeat':
      return withAmount(effect.times, voice, (times) => `${times} times: ${effectsWords(effect.effects, voice)}`);
    case 'by': {
      if (effect.player === 'target-player' && !effect.effects.some(isHarmful))
        return effectsWords(effect.effects, voice);
      const theirs = voice.controller === 'horde' ? 'players' : 'horde';
      const deed = effectsWords(effect.effects, { ...asPlayers(voice), controller: theirs, known: voice.known });
      return `for ${whoOf(effect.player, voice).words}: ${deed.replace(/^you may: (you )?/, 'you may ')}`;
    }
    case 'for-each':
      return `for each of those${effect.gone ? ' that went' : ''}, ${effectsWords(effect.effects, voice)}`;
    case 'for-players':
      return `once for ${whoOf(effect.player, voice).words}, ${effectsWords(effect.effects, voice)}`;
    case 'offer':
      return `${does(whoOf(effect.player, voice), 'pick')} one: ${effectsWords(effect.effects, voice)} / ${effectsWords(effect.otherwise, voice)}`;
    case 'upon-death':
      return `if that one dies this turn, ${effectsWords(effect.effects, voice)}`;
    case 'later': {
      const [turns, then] = waitOf(effect);
      if (turns > 1) return `${turns} of ${ownWords(voice)} upkeeps from now, ${effectsWords(then, voice)}`;
      return `${MOMENTS[effect.at].replace('the', effect.own ? ownWords(voice) : 'the')}, ${effectsWords(effect.effects, voice)}`;
    }
    case 'modes':
      return `${modesWords(effect, voice)}: ${effect.modes.map((mode) => effectsWords(mode.effects, voice)).join(' / ')}`;
  }
}

export function effectWords(effect: Effect, voice: Voice): string {
  if ('what' in effect) return objectWords(effect, voice, effect.do === 'modify' ? quotedIn(effect, voice) : []);
  if (effect.do === 'edict' && effect.otherwise) {
    const instead = effectsWords(effect.otherwise, { ...voice, player: 'anyone with none' });
    return `${playerWords(effect, voice)}, and ${instead}`;
  }
  if ('who' in effect) return playerWords(effect, voice);
  if ('effects' in effect || 'modes' in effect) return compoundWords(effect, voice);
  switch (effect.do) {
    case 'create':
      return createWords(effect, voice, tokenRules(effect, voice, quotedIn));
    case 'copy':
      return copyWords(effect, voice);
    case 'dig':
      return digWords(effect, voice);
    case 'fight':
      return fightWords(effect, voice);
    case 'damage-any':
      return anyDamageWords(effect, voice);
    case 'proliferate':
      return voice.controller === 'horde'
        ? 'each of your permanents with only harmful counters gets one more of each, as do its own with helpful ones, and any poison of yours rises by 1'
        : 'proliferate';
    case 'decide':
      return effect.how === 'piles'
        ? `the Horde splits ${effect.among} of your cards into two piles, at random`
        : `the Horde picks one of ${effect.among}, at random`;
    case 'flip':
      return effect.sides === undefined ? 'flip a coin' : `roll a d${effect.sides}`;
    case 'track':
      if (effect.set && typeof effect.amount === 'number')
        return `from now, ${valueWords(effect.track, effect.amount)}`;
      return withAmount(effect.amount, voice, (count) => `${count.startsWith('-') ? '' : '+'}${count} ${effect.track}`);
    case 'extra-combat':
      return 'there is another combat (once a turn)';
    case 'copy-spell':
      return withAmount(
        effect.times,
        voice,
        (times) =>
          `copy ${effect.filter ? withArticle(nounOf(effect.filter, { head: 'spell' })) : effect.of ? 'that spell' : 'this spell'}${times === '1' ? '' : ` ${times} times`}`,
      );
    case 'counter':
    case 'counter-spell': {
      const which = effect.do === 'counter' ? 'that spell' : withArticle(nounOf(effect.filter, { head: 'spell' }));
      if (effect.do === 'counter-spell' && effect.picks) return `pick ${which}`;
      const spell = `counter ${which}${aside(effect.to && effect.to !== 'graveyard' && COUNTERED_TO[effect.to])}`;
      return effect.unless === undefined
        ? spell
        : withAmount(effect.unless, voice, (mana) => `${spell} unless {${mana}} is paid for it`);
    }
    case 'swap-dead':
      return 'everyone sacrifices their creatures, and gets back those that were already in their graveyard';
    case 'amass':
      return withAmount(effect.count, voice, (count) => `${itsWords(voice)} ${effect.subtype} Army grows by ${count}`);
    case 'tempt':
      return `the Ring tempts ${sideOf('you', voice).words}`;
    case 'shuffle-graveyard':
      return `${itsWords(voice)} graveyard is shuffled into ${itsWords(voice)} library`;
    case 'emblem':
      return emblemWords(effect, voice);
    case 'let':
      return `work out ${amountWords(effect.amount, voice)}`;
    case 'tell':
      return effect.text.replace(/\.$/, '');
    case 'ask':
      return `you are asked "${effect.text}"`;
    case 'assist':
      return `by hand: ${effect.text.replace(/\.$/, '')}`;
  }
}

/** A challenge card's emblem is only how the bot keeps its lasting effect. */
function emblemWords({ card, until }: EffectOf<'emblem'>, voice: Voice): string {
  const lasting = durationWords(until, voice);
  if (!card.challenge || lasting === '')
    return `${does(sideOf('you', voice), 'get')} an emblem with ${series(quotedIn(card, voice))}${lasting}`;
  return `${lasting.trim()}, ${card.abilities.map((ability) => abilityWords(ability, { ...voice, card })).join('; ')}`;
}

/** The whole of a group, picked only to go through it. */
function groupGoneThrough(first: Effect | undefined, second: Effect | undefined): Group | undefined {
  const goesThrough = first?.do === 'choose' && second?.do === 'for-each' && !second.gone;
  return goesThrough && first.what.pick === 'each' ? first.what.group : undefined;
}

/** What a result of 1 and one of 0 stand for, after an effect that gives only those. */
const OUTCOMES: Readonly<Partial<Record<Effect['do'], readonly [string, string]>>> = {
  flip: ['on a win', 'on a loss'],
  ask: ['on a yes', 'on a no'],
};

function isAboutResult(condition: Condition): boolean {
  if (condition.if === 'not') return isAboutResult(condition.condition);
  if (condition.if !== 'at-least' || typeof condition.amount === 'number') return false;
  return condition.least === 1 && condition.amount.of === 'result';
}

function outcomeWords(
  { condition, effects, otherwise }: EffectOf<'if'>,
  [one, none]: readonly [string, string],
  voice: Voice,
): string {
  const first = `${condition.if === 'not' ? none : one}, ${effectsWords(effects, voice)}`;
  return otherwise?.length ? `${first}; otherwise ${effectsWords(otherwise, voice)}` : first;
}

/** The rolls for which the condition holds, where it is about nothing else. */
function rolledIn(condition: Condition): readonly [least: number, most: number] | undefined {
  if (condition.if === 'at-least') {
    const { amount, least } = condition;
    return typeof amount === 'object' && amount.of === 'result' && amount.name === 'roll'
      ? [least, Infinity]
      : undefined;
  }
  if (condition.if === 'not') {
    const [least, most] = rolledIn(condition.condition) ?? [];
    return least !== undefined && most === Infinity ? [1, least - 1] : undefined;
  }
  if (condition.if !== 'all') return undefined;
  const ranges = condition.conditions.map(rolledIn).filter((range) => range !== undefined);
  if (ranges.length < condition.conditions.length) return undefined;
  return [Math.max(...ranges.map(([least]) => least)), Math.min(...ranges.map(([, most]) => most))];
}

export function effectsWords(effects: readonly Effect[], opening: Voice): string {
  let voice = opening;
  let own = false;
  const said: string[] = [];
  for (const [index, effect] of effects.entries()) {
    // Other effects may leave "it" meaning a single card.
    if (voice.several && effect.do !== 'later' && !('what' in effect && ['each', 'it'].includes(effect.what.pick)))
      voice = { ...voice, several: false };
    const outcomes = OUTCOMES[effects[index - 1]?.do ?? 'if'];
    if (outcomes && effect.do === 'if' && isAboutResult(effect.condition)) {
      said.push(outcomeWords(effect, outcomes, voice));
      continue;
    }
    const range = effect.do === 'if' ? rolledIn(effect.condition) : undefined;
    if (range && effect.do === 'if') {
      const [least, most] = range;
      const band = most === Infinity ? `${least} or more` : least === most ? String(least) : `${least} to ${most}`;
      said.push(outcomeWords(effect, [`on ${band}`, `on ${band}`], voice));
      continue;
    }
    if (groupGoneThrough(effect, effects[index + 1])) continue;
    const through = groupGoneThrough(effects[index - 1], effect);
    if (through && effect.do === 'for-each') {
      said.push(`for each ${groupWords(through, voice)}, ${effectsWords(effect.effects, voice)}`);
      continue;
    }
    const playing = impulseWords(effect, effects[index + 1], voice);
    if (playing !== undefined) said.push(playing);
    if (playing !== undefined || (index > 0 && impulseWords(effects[index - 1], effect, voice) !== undefined)) continue;
    // A named amount is said where it is used.
    if (effect.do === 'let' && effect.as !== undefined) {
      voice = { ...voice, known: { ...voice.known, [effect.as]: effect.amount } };
      continue;
    }
    // Once the controller has targeted itself, it is "that player" too.
    if ('who' in effect && effect.who.startsWith('target-')) own = aimedAt(effect) === 'you';
    const again = own && 'who' in effect && effect.who === 'that-player';
    said.push(effectWords(again ? { ...effect, who: 'you' } : effect, voice));
  }
  return said.length === 0 ? 'nothing happens' : said.join('; ');
}

/** For a card that stops being a creature at times, the condition on which it is one. */
export function wakingOf({ group, loseTypes, condition }: AbilityOf<'continuous'>): Condition | undefined {
  if (!condition || !onlySelf(group.filter) || !loseTypes?.includes('creature')) return undefined;
  return condition.if === 'not' ? condition.condition : { if: 'not', condition };
}

function continuousWords(ability: AbilityOf<'continuous'>, voice: Voice): string {
  const waking = wakingOf(ability);
  if (waking) return `it is a creature only ${conditionWords(waking, voice)}`;
  const { group, each } = ability;
  // Its amounts speak of "that one".
  const actor =
    each && !isHost(group)
      ? { words: `each ${groupWords(group, voice)}`, many: false }
      : subjectOf({ pick: 'each', group }, voice);
  return provided(
    alterationWords(actor, ability, voice, grantedBy(ability, voice, quotedIn)),
    ability.condition,
    voice,
  );
}

export function abilityWords(ability: Ability, voice: Voice): string {
  const controller = sideOf('you', voice);
  switch (ability.kind) {
    case 'spell':
      return effectsWords(ability.effects, voice);
    case 'triggered': {
      const several = ability.trigger.on === 'attacks' && ability.trigger.together;
      return triggeredWords(ability, voice, effectsWords(ability.effects, several ? { ...voice, several } : voice));
    }
    case 'activated': {
      const costs = present([
        ability.mana,
        ...ability.costs.map((cost) => tollWords(cost, controller)),
        ability.own,
      ]).join(', ');
      return `${costs || 'free'}${ability.zone ? ', from the graveyard' : ''} → ${effectsWords(ability.effects, voice)}${aside(ability.oncePerTurn && 'once a turn')}`;
    }
    case 'chapter':
      return `chapter ${ability.chapters.join(', ')}: ${effectsWords(ability.effects, voice)}`;
    case 'continuous':
      return continuousWords(ability, voice);
    case 'size': {
      const { power = voice.card.power ?? 0, toughness = voice.card.toughness ?? 0 } = ability;
      return withSize(power, toughness, voice, (size) => `it is ${size}`);
    }
    case 'replacement':
      return provided(replacementWords(ability, voice, effectsWords), ability.condition, voice);
    case 'restriction':
      return restrictionWords(ability, voice);
    case 'tax':
      return taxWords(ability, voice);
    case 'enchant':
      return `it goes on ${oneWords(ability.group, voice)}`;
    case 'choice':
      return `as it enters, the Horde chooses a ${ability.quality === 'type' ? 'creature type' : 'colour'}`;
    case 'kicker':
      return `kicker ${series(present([ability.mana, ...(ability.costs ?? []).map((cost) => tollWords(cost, controller))]))}`;
    case 'additional-cost':
      return `to cast it, ${controller.words} must ${series(ability.costs.map((cost) => tollWords(cost, controller)))}`;
    case 'alternative':
      if (ability.use && voice.controller === 'players') return `${ability.name}: ${abilityWords(ability.use, voice)}`;
      return voice.controller === 'horde'
        ? `no effect here: ${ability.name}`
        : present([ability.name, ability.mana]).join(' ');
    case 'graveyard-cast': {
      const price = present([ability.mana, ...(ability.costs ?? []).map((cost) => tollWords(cost, controller))]).join(
        ', ',
      );
      return provided(
        `castable from the graveyard${ability.flashback ? ' once' : ''}${price && ` for ${price}`}`,
        ability.condition,
        voice,
      );
    }
    case 'unread':
      return `${ability.after === undefined ? '' : `with ${ability.after} only, and `}not run by the bot: ${ability.text}`;
    case 'inert':
      return `no effect here: ${ability.label}`;
    case 'reminder':
      return ability.text;
  }
}
