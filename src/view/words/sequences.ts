import { isDeepStrictEqual } from 'node:util';
import type { Effect, EffectOf } from '../../model/effect.js';
import { JUST_DIED } from '../../model/referents.js';
import type { Condition, Group, Subject } from '../../model/selector.js';
import { groupWords, subjectOf } from './groups.js';
import { aimedAt, teamLoss } from './player-effects.js';
import { impulseWords } from './special-effects.js';
import type { Actor, Voice, Wording } from './voice.js';

/* Effects in a row, where what one has done changes how the next is said. */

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

const RESULTS: Readonly<Partial<Record<Effect['do'], string>>> = {
  discard: 'the number discarded',
  'discard-hand': 'the number discarded',
  edict: 'the number that went',
  sacrifice: 'the number sacrificed',
  destroy: 'the number destroyed',
  exile: 'the number exiled',
  damage: 'the damage dealt',
  'lose-life': 'the life lost',
  ask: 'your answer',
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
  effectWords: Wording<Effect>,
): string {
  const first = `${condition.if === 'not' ? none : one}, ${sequenceWords(effects, voice, effectWords)}`;
  return otherwise?.length ? `${first}; otherwise ${sequenceWords(otherwise, voice, effectWords)}` : first;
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

/** Whether "it" may be several cards once the effect is done. */
function leavesSeveral(effect: Effect, voice: Voice): boolean {
  if ('what' in effect) return effect.what.pick === 'it' ? voice.several === true : subjectOf(effect.what, voice).many;
  if (effect.do === 'create' || effect.do === 'copy') return effect.count !== 1;
  return effect.do === 'for-players' || (effect.do === 'later' && voice.several === true);
}

/** The voice for what follows the effect. An ability of the Horde's has one target player. */
function after(effect: Effect, voice: Voice): Voice {
  const aimed = voice.full && voice.controller === 'horde' && 'who' in effect && aimedAt(effect) === 'target-opponent';
  return {
    ...voice,
    result: effect.do === 'dig' && effect.from && effect.to === 'graveyard' ? RESULTS.discard : RESULTS[effect.do],
    several: leavesSeveral(effect, voice),
    ...(aimed &&
      !voice.that &&
      teamLoss(effect, voice) === undefined && { that: { words: 'that player', many: false } }),
  };
}

const THE_DEAD: Actor = { words: 'your creature that died', many: false };

/** Whether the effect only gives a name, or the name that `reader` reads, to the players' creature that has died. */
function isJustDied(effect: Effect, reader?: Subject): boolean {
  if (effect.do !== 'choose' || effect.as === undefined || !isDeepStrictEqual(effect.what, JUST_DIED)) return false;
  return !reader || (reader.pick === 'it' && reader.name === effect.as);
}

export function sequenceWords(effects: readonly Effect[], opening: Voice, effectWords: Wording<Effect>): string {
  // A semicolon would seem to end the condition.
  const isJoined = opening.full === true && opening.proviso === true;
  let voice = opening;
  let own = false;
  const said: string[] = [];
  for (const [index, effect] of effects.entries()) {
    const before = effects[index - 1];
    if (before) voice = after(before, voice);
    if (effect.do === 'for-each') voice = { ...voice, several: false };
    if (isJustDied(effect)) continue;
    const outcomes = OUTCOMES[before?.do ?? 'if'];
    if (outcomes && effect.do === 'if' && isAboutResult(effect.condition)) {
      said.push(outcomeWords(effect, outcomes, voice, effectWords));
      continue;
    }
    const range = effect.do === 'if' ? rolledIn(effect.condition) : undefined;
    if (range && effect.do === 'if') {
      const [least, most] = range;
      const band = most === Infinity ? `${least} or more` : least === most ? String(least) : `${least} to ${most}`;
      said.push(outcomeWords(effect, [`on ${band}`, `on ${band}`], voice, effectWords));
      continue;
    }
    if (groupGoneThrough(effect, effects[index + 1])) continue;
    const through = groupGoneThrough(before, effect);
    if (through && effect.do === 'for-each') {
      said.push(`for each ${groupWords(through, voice)}, ${sequenceWords(effect.effects, voice, effectWords)}`);
      continue;
    }
    const playing = impulseWords(effect, effects[index + 1], voice);
    if (playing !== undefined) said.push(playing);
    if (playing !== undefined || impulseWords(before, effect, voice) !== undefined) continue;
    // A named amount is said where it is used.
    if (effect.do === 'let' && effect.as !== undefined) {
      voice = { ...voice, known: { ...voice.known, [effect.as]: effect.amount } };
      continue;
    }
    // Once the controller has targeted itself, it is "that player" too.
    if ('who' in effect && effect.who.startsWith('target-')) own = aimedAt(effect) === 'you';
    const again = own && 'who' in effect && effect.who === 'that-player';
    const isDead =
      'what' in effect && effect.what.pick === 'it' && effects.some((each) => isJustDied(each, effect.what));
    const words = effectWords(again ? { ...effect, who: 'you' } : effect, isDead ? { ...voice, it: THE_DEAD } : voice);
    const runsOn = isJoined && 'effects' in effect && index < effects.length - 1;
    said.push(runsOn ? `(${words})` : words);
  }
  return said.length === 0 ? 'nothing happens' : said.join(isJoined ? ', then ' : '; ');
}
