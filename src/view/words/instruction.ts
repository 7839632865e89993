import type { Game } from '../../engine/index.js';
import { AIM_WORDS } from '../../model/aim.js';
import type { Effect, ObjectEffect } from '../../model/effect.js';
import type { GameEvent } from '../../model/event.js';
import { edited } from '../../model/mapping.js';
import { isJustNamed, type Referents } from '../../model/referents.js';
import { ANY_NUMBER, type Filter, type Who } from '../../model/selector.js';
import { aside } from '../text/phrases.js';
import { effectsWords, effectWords } from './abilities.js';
import { STAT_WORDS } from './filters.js';
import { groupWords } from './groups.js';
import { seatName, type Seats } from './names.js';
import { returnWords } from './object-effects.js';
import { knowing, pickedNoun } from './referents.js';
import { ownersVoice, type Voice } from './voice.js';

export type Instruction = Extract<GameEvent, { type: 'instruction' }>;

/** Whether the table has to pick among its cards, by the rule set's aim. */
export function picksCards(effect: Effect): boolean {
  if (!('what' in effect)) return effect.do === 'tell' && effect.aimed === true;
  return (effect.what.pick === 'target' || effect.what.pick === 'one') && effect.what.count !== ANY_NUMBER;
}

/** The Horde's own card is none of the players', so all that they need of it is its name. */
function apartFrom(name: string, filter: Filter): Filter {
  if (filter.is === 'namesake') return { is: 'named', name };
  if (!('filters' in filter)) return filter;
  const others = filter.filters.filter((each) => (each.is === 'not' ? each.filter : each).is !== 'it');
  const [only, second] = others;
  return only && !second ? apartFrom(name, only) : { ...filter, filters: others.map((each) => apartFrom(name, each)) };
}

function againstHorde(test: Filter): Filter {
  if (test.is !== 'incoming') return test;
  return { is: 'told', text: `attacking the Horde${test.walkers ? ' or its planeswalkers' : ''}` };
}

/** Those that the dealer of the damage hits as its own blockers, where "it" would be taken for the card that says so. */
function blocking(name: string): (test: Filter) => Filter {
  return (test) => (test.is === 'blocker' ? { is: 'told', text: `blocking ${name}` } : test);
}

function onTheirCards(game: Game, effect: ObjectEffect, { it, player }: Referents): ObjectEffect {
  const { what } = effect;
  if (isJustNamed(what)) return { ...effect, what: { pick: 'it' } };
  if (!('group' in what)) return effect;
  const its = typeof it === 'object' && 'def' in it && it.def >= 0;
  const { filter: tests } = edited(what.group, { filter: againstHorde, words: (text) => text });
  const name = its ? game.def(it.def).name : undefined;
  const apart = name === undefined ? tests : apartFrom(name, tests);
  const dealer = effect.do === 'damage' && effect.dealer ? name : undefined;
  const filter = dealer === undefined ? apart : edited(apart, { filter: blocking(dealer), words: (text) => text });
  // Whoever has the one card that the Horde would pick is the player that it picks.
  const isOne = what.pick !== 'each' && (what.count ?? 1) === 1;
  const open = isOne ? undefined : 'target-opponent';
  const whose = player === 'anyone' ? open : player === 'named' ? 'that-player' : player ? undefined : what.group.whose;
  const alone = game.state.seats.length === 1;
  return {
    ...effect,
    what: { ...what, group: { ...what.group, side: 'opponents', filter, whose: alone ? undefined : whose } },
  };
}

/** The Horde has done its own share, so only the players' is left to say. Teammates have the turn together. */
function playersShare(game: Game, effect: Effect, means: Referents): Effect {
  const theirs = (who: Who): Who =>
    who === 'each-player' || (who === 'active' && game.allied) ? 'each-opponent' : who;
  if ('what' in effect) return onTheirCards(game, effect, means);
  if ('who' in effect) return { ...effect, who: theirs(effect.who) };
  if (effect.do === 'by') return { ...effect, player: theirs(effect.player) };
  return effect.do === 'create' && effect.under ? { ...effect, under: theirs(effect.under) } : effect;
}

function deedWords(effect: Effect, voice: Voice, { it, player }: Referents): string {
  if (effect.do === 'proliferate')
    return 'each of your permanents with only harmful counters gets one more of each (the bot has added any poison, and its own)';
  // It may come a whole combat after the exile.
  if (effect.do === 'reanimate' && effect.what.pick === 'it' && typeof it === 'object' && 'picked' in it) {
    const { words, many } = pickedNoun(it.picked);
    return returnWords(effect, { words: `the ${words} that it removed`, many }, voice);
  }
  if (effect.do === 'for-each' && typeof it === 'object' && 'picked' in it && 'group' in it.picked) {
    const each = `each ${groupWords({ ...it.picked.group, side: 'opponents' }, voice)}`;
    const [first] = effect.effects;
    if (first?.do === 'damage' && typeof first.amount === 'object' && first.amount.of === 'stat')
      return `${each} deals damage equal to its ${STAT_WORDS[first.amount.stat]} to itself`;
    const deed = effectsWords(effect.effects, { ...voice, it: undefined, player: 'its controller' });
    return `for ${each}${effect.gone ? ' that went this way' : ''}, ${deed}`;
  }
  const words = effectWords(effect, voice);
  const whose = 'what' in effect && player !== 'anyone' && player !== 'named' && voice.that;
  return whose ? `for ${whose.words}, ${words}` : words;
}

function aimWords({ allied }: Game, { effect, aim, seat }: Omit<Instruction, 'type'>): string {
  const anyones =
    !allied && seat === undefined && 'what' in effect && 'group' in effect.what && !effect.what.group.whose;
  return anyones && aim === 'random' ? "roll among every player's" : AIM_WORDS[aim];
}

/** These leave their card in play, and do no more to it a second time. */
const ONCE_IS_ENOUGH: readonly Effect['do'][] = ['tap', 'freeze', 'skip-untap', 'goad'];

/** What the players have to do, without the name of the card that says so. */
export function instructionWords(game: Game, seats: Seats, instruction: Omit<Instruction, 'type'>): string {
  const { source, effect, seat, times } = instruction;
  // An instruction that an earlier release stored does not say whom it is about.
  const unsaid = 'who' in effect && effect.who === 'target-opponent' && game.state.seats.length > 1;
  const means = instruction.means ?? (unsaid ? { player: 'anyone' } : {});
  const player = seat === undefined ? undefined : seatName(seats, seat);
  const voice = { ...knowing(ownersVoice(game, source), game, seats, means), drains: undefined, player };
  const isCaused = means.it === 'cause' || means.player === 'cause';
  const again = times > 1 ? `, ${isCaused ? `each of the ${times} times` : `${times} times`}` : '';
  const afresh = times > 1 && picksCards(effect) && ONCE_IS_ENOUGH.includes(effect.do) ? ', a new one each time' : '';
  return `${deedWords(playersShare(game, effect, means), voice, means)}${again}${afresh}${aside(picksCards(effect) && aimWords(game, instruction))}`;
}
