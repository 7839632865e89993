import type { Exceptions } from '../../model/alteration.js';
import { COLOR_NAMES, type CardDef } from '../../model/card.js';
import {
  PLUS_ONE,
  type CreateEffect,
  type DigEffect,
  type Effect,
  type EffectOf,
  type FightEffect,
} from '../../model/effect.js';
import { keywordName } from '../../model/keyword.js';
import { ANY_NUMBER } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { aside, boost, counted, present, series, withArticle } from '../text/phrases.js';
import { isClause } from './alterations.js';
import { amountWords, withAmount, withSize } from './amounts.js';
import { conditionWords } from './conditions.js';
import { countersWords } from './costs.js';
import { nounOf } from './filters.js';
import { isForPlayers } from './granted.js';
import { does, groupWords, knownWords, sideOf, subjectOf, whoOf } from './groups.js';
import { campOf, type Voice } from './voice.js';

const PLACES = {
  hand: 'to hand',
  battlefield: 'into play',
  graveyard: 'to the graveyard',
  bottom: 'to the bottom',
  exile: 'to exile',
  top: 'on top of the library',
  stack: 'on the stack',
  shuffle: 'back, shuffled',
};

/** Of the card's controller, once they have been named or go without saying. */
export function itsWords({ controller }: Voice): string {
  return controller === 'horde' ? 'its' : 'your';
}

export function digWords(effect: DigEffect, voice: Voice): string {
  const { from, until, depth, filter, take, to, tapped, attacking, face, rest } = effect;
  const digger = sideOf('you', voice);
  const cards = nounOf(filter, { head: 'card', many: take !== 1 });
  const every = depth === undefined && voice.controller === 'players' ? 'any number of' : 'all';
  const taken =
    take === 1 ? withArticle(cards) : `${take === undefined ? every : `up to ${amountWords(take, voice)}`} ${cards}`;
  const state = present([tapped && 'tapped', attacking && 'attacking', face && 'as a face-down 2/2']);
  const deed = [PLACES[to], ...state, ...(rest ? [`and the rest ${PLACES[rest]}`] : [])].join(', ');
  if (depth === 1 && take === undefined && to === 'top' && !rest && hasTest(filter, () => true))
    return `if ${topWords('1', voice)} is ${withArticle(nounOf(filter, { head: 'card' }))}, ${does(digger, effect.shown ? 'reveal' : 'note')} it`;
  if (effect.shown) return `${does(digger, 'show')} ${topWords('1', voice)}`;
  if (depth === 1 && to === 'stack' && !rest && hasTest(filter, () => true))
    return `${does(digger, 'cast')} ${topWords('1', voice)}, if that is ${withArticle(nounOf(filter, { head: 'card' }))}`;
  if (depth === 1 && to === 'stack' && !rest) return `${does(digger, 'cast')} ${topWords('1', voice)}`;
  if (from && to === 'graveyard') return `${does(digger, 'discard')} ${taken}`;
  if (from) return `from ${itsWords(voice)} hand, ${does(digger, 'put')} ${taken} ${deed}`;
  if (until) return `${does(digger, 'dig')} down to ${taken}, which it puts ${deed}`;
  if (depth !== undefined && take === undefined && !hasTest(filter, () => true))
    return withAmount(depth, voice, (count) => `${does(digger, 'put')} ${topWords(count, voice)} ${deed}`);
  if (depth === 1 && take === undefined)
    return `if ${topWords('1', voice)} is ${withArticle(nounOf(filter, { head: 'card' }))}, ${does(digger, 'put')} it ${PLACES[to]}${aside(...state, rest && `otherwise ${PLACES[rest]}`)}`;
  if (depth === undefined) return `${does(digger, 'fetch')} ${taken} ${deed}`;
  return withAmount(depth, voice, (count) => `from ${topWords(count, voice)}, ${does(digger, 'put')} ${taken} ${deed}`);
}

/** Two effects as one: cards are exiled from the top, and then cast. */
export function impulseWords(first: Effect | undefined, second: Effect | undefined, voice: Voice): string | undefined {
  const [cast] = second?.do === 'later' ? second.effects : [];
  if (
    first?.do !== 'dig' ||
    first.depth === undefined ||
    second?.do !== 'later' ||
    cast?.do !== 'cast' ||
    cast.from !== 'exile'
  )
    return undefined;
  const { depth, filter } = first;
  const which = depth === 1 ? 'it' : cast.most === undefined ? 'them' : `${cast.most} of them`;
  const only = hasTest(filter, () => true) ? `, if it is ${withArticle(nounOf(filter, { head: 'card' }))}` : '';
  const when = second.at === 'main' ? 'as soon as it can' : 'this turn if it can';
  return withAmount(
    depth,
    voice,
    (count) => `${does(sideOf('you', voice), 'exile')} ${topWords(count, voice)}, and casts ${which} ${when}${only}`,
  );
}

function topWords(count: string, voice: Voice): string {
  return `${itsWords(voice)} top ${count === '1' ? 'card' : `${count} cards`}`;
}

/** The players have to make such a token themselves, so they need all of it. One that the rules define goes by its name. */
function paperFacts({ name, colors, types, subtypes, legendary }: CardDef): readonly [colour: string, kind: string] {
  if (!types.includes('creature') && subtypes.join(' ') === name) return ['', ''];
  const kinds = present([
    legendary && 'legendary',
    subtypes.join(' ') !== name && subtypes.join(' '),
    types.join() !== 'creature' &&
      types.toSorted((a, b) => Number(a === 'creature') - Number(b === 'creature')).join(' '),
  ]);
  return [`${series(colors.map((color) => COLOR_NAMES[color])) || 'colorless'} `, aside(kinds.join(' '))];
}

function tokenWords(token: CardDef, rules: readonly string[], onPaper: boolean): string {
  const { name, power, toughness, keywords, abilities } = token;
  const [colour, kind] = onPaper ? paperFacts(token) : ['', ''];
  // A printed 0/0 would mislead, on a token that sizes itself.
  const grows = abilities.some(({ kind }) => kind === 'size' || kind === 'continuous');
  const size = power === undefined || grows ? '' : ` ${power}/${toughness ?? 0}`;
  const has = [...keywords.map(keywordName).map((each) => (isClause(each) ? `"${each}"` : each)), ...rules];
  return `${colour}${name}${size}${kind}${has.length > 0 ? ` with ${series(has)}` : ''}`;
}

/** `rules` is the token's abilities, in words. */
export function createWords(effect: CreateEffect, voice: Voice, rules: readonly string[]): string {
  const { token, count, under = 'you', tapped, attacking, power, toughness } = effect;
  if (power !== undefined && toughness !== undefined) {
    const plain = { ...effect, token: { ...token, power: undefined }, power: undefined };
    return withSize(power, toughness, voice, (size) => `${createWords(plain, voice, rules)}, as a ${size}`);
  }
  const state = series(present([tapped && 'tapped', attacking && 'attacking']));
  const own = under === 'you' || under === 'target-player';
  // Said to a player, a bare "make" would be an order.
  const making = own && !voice.that ? 'make' : does(whoOf(own ? 'you' : under, voice), 'make');
  return withAmount(count, voice, (symbol) => {
    const one = tokenWords(token, rules, isForPlayers(effect, voice));
    const made = symbol === '1' ? withArticle(one) : `${symbol}× ${one}`;
    return `${making} ${made}${state && `, ${state}`}`;
  });
}

function exceptionWords({
  base,
  grant = [],
  addTypes = [],
  addSubtypes = [],
  subtypes = [],
  notLegendary,
}: Exceptions = {}): string[] {
  const kinds = [...addTypes, ...addSubtypes, ...subtypes];
  return present([
    base && `${base.power}/${base.toughness}`,
    ...kinds,
    ...grant.map(keywordName),
    notLegendary && 'not legendary',
  ]);
}

export function copyWords({ of, count, tapped, attacking, except }: EffectOf<'copy'>, voice: Voice): string {
  const state = `${tapped ? ', tapped' : ''}${attacking ? ', attacking' : ''}${aside(...exceptionWords(except))}`;
  return withAmount(
    count,
    voice,
    (symbol) => `make ${counted(symbol, 'token copy')} of ${subjectOf(of, voice).words}${state}`,
  );
}

export function fightWords({ fighter, victim, bite, boost: pump, counters }: FightEffect, voice: Voice): string {
  const gains = present([
    pump &&
      `${boost(pump.power, pump.toughness)} this turn${aside(pump.condition && conditionWords(pump.condition, voice))}`,
    counters !== undefined && counters > 0 && countersWords(String(counters), PLUS_ONE),
  ]);
  const own = withArticle(groupWords({ side: 'you', filter: { is: 'type', type: 'creature' } }, voice));
  const target = withArticle(groupWords({ side: 'opponents', filter: victim }, voice));
  const first = gains.length > 0 ? `gets ${series(gains)}, then ` : '';
  return `${fighter === 'self' ? 'it' : fighter === 'it' ? 'that one' : own} ${first}${bite ? 'deals its power to' : 'fights'} ${target}`;
}

export function anyDamageWords(
  { amount, count, divided, dealer, other }: EffectOf<'damage-any'>,
  voice: Voice,
): string {
  const most = typeof count === 'number' && !divided ? `up to ${count}` : 'several';
  const spread =
    count !== undefined &&
    (voice.controller === 'players' || (!divided && count !== ANY_NUMBER)) &&
    `${divided ? 'shared among' : 'each of'} ${most}`;
  const deals = dealer ? `${knownWords(undefined, voice)} deals ` : '';
  return withAmount(
    amount,
    voice,
    (size) => `${deals}${size} damage to ${anyTargetWords(voice)}${aside(spread, other && 'not one already picked')}`,
  );
}

function anyTargetWords(voice: Voice): string {
  const camp = campOf('opponents', voice);
  if (camp === 'players') return 'one of you, or your creature or planeswalker';
  return camp === 'horde' ? 'the Horde or its creature' : 'any target';
}
