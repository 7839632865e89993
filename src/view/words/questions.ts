import { livingSeats, type Game } from '../../engine/index.js';
import { extraCostOf } from '../../model/ability.js';
import { AIM_WORDS } from '../../model/aim.js';
import { UNNAMED } from '../../model/permanent.js';
import type { GameEvent } from '../../model/event.js';
import type { Purpose, Question, Topic } from '../../model/prompt.js';
import { ANY_NUMBER, type Filter, type Group } from '../../model/selector.js';
import { isSameTest } from '../../model/verdict.js';
import { aside, counted, series } from '../text/phrases.js';
import { abilityWords, effectsWords } from './abilities.js';
import { combatQuestion } from './combat.js';
import { tollWords } from './costs.js';
import { nounOf } from './filters.js';
import { groupWords, isHost, oneWords, severalWords, sideOf } from './groups.js';
import { instructionWords } from './instruction.js';
import { choiceName, playerName, type Seats } from './names.js';
import { knowing } from './referents.js';
import { amountQuestion, factQuestion } from './unseen.js';
import { ownersVoice, voiceOf, type Voice } from './voice.js';
import { withArticle } from '../text/phrases.js';

type TopicOf<A extends Topic['ask']> = Topic & { readonly ask: A };

const EXAMPLE = 'such as "Serra Angel 4/4 flying"';
const CREATURE: Filter = { is: 'type', type: 'creature' };

const WHICH: Readonly<Record<Purpose, string>> = {
  sacrifice: 'is sacrificed',
  discard: 'is discarded',
  help: 'gets the help',
  counters: 'gets the counters',
  fight: 'fights',
  recover: 'comes back',
  attack: 'attacks',
};

const HOW_MANY: Readonly<Record<TopicOf<'how-many'>['did'], string>> = {
  destroy: 'of yours were destroyed',
  damage: 'of yours does it damage',
  exile: 'of yours were exiled',
  each: 'of yours does that apply to, besides any that the bot tracks',
  edict: 'did you sacrifice in all',
  discard: 'cards did you discard in all',
};

function pauseWords({ at, left }: TopicOf<'pause'>): string {
  switch (at) {
    case 'upkeep':
      return "Hold: the Horde's upkeep. Report anything that you do now.";
    case 'attack':
      return 'Hold: the Horde is about to attack. Report anything that you do now.';
    case 'loop':
      return (
        'The cards did not stop, so the bot did, and dropped the triggers that were waiting. ' +
        'Set things right with /horde fix or /horde remove, then continue.'
      );
    case 'long':
      return `That is too much for one press, with ${left ? counted(left, 'trigger') : 'more'} still to run. Continue, or drop them and apply the rest by hand.`;
  }
}

function assistWords({ text }: TopicOf<'assist'>, source: string, yours: boolean): string {
  if (yours) return `${source}: "${text}" The bot cannot run this. Report what it does, then press Done.`;
  const asked = `${source}: "${text}" The bot cannot run this. Apply it with /horde fix, creature, life or zone, then press done.`;
  if (/extra turn/i.test(text)) return `${asked} For its extra turn, use /horde player do:extra-turn who:horde.`;
  return /return.* to the battlefield/i.test(text) ? `${asked} For a card that comes back, use zone do:return.` : asked;
}

function fightWords({ fighter, victim, bite, aim, rule }: TopicOf<'fight'>, source: string): string {
  const { name, power, toughness, deathtouch, damage, itself } = fighter;
  const flies =
    victim.is === 'all' && victim.filters.some((filter) => filter.is === 'keyword' && filter.keyword === 'flying');
  const whom = `${flies ? 'a flier' : 'a creature'} of yours (${rule ?? AIM_WORDS[aim]})`;
  const own = `${name} ${power}/${toughness}${deathtouch ? ' with deathtouch' : ''}${damage ? `, damaged by ${damage},` : ''}`;
  const opening = itself ? own : `${source}: its ${own}`;
  if (bite) return `${opening} deals ${power} to ${whom}.`;
  return `${opening} fights ${whom}. What becomes of ${name}? Or type your creature's size, like 3/3 deathtouch, and the bot works it out.`;
}

function stealWords({ aim, all, most, group, about, others }: TopicOf<'steal'>, voice: Voice): string {
  const source = voice.card.name + aside(voice.that && `for ${voice.that.words}`);
  if (about) return `${source} takes that very creature of yours, as its text says. Describe it, ${EXAMPLE}.`;
  const yours: Group = {
    side: 'opponents',
    filter: group?.filter ?? CREATURE,
    whose: voice.that ? undefined : group?.whose,
  };
  const list = `List ${others ? 'the creatures among them' : 'them'}, one a line, ${EXAMPLE}.`;
  const describe = others ? 'If that is a creature, describe it' : 'Describe it';
  if (isHost(yours)) return `${source} takes ${oneWords(yours, voice)}. ${describe}, ${EXAMPLE}.`;
  if (all) return `${source} takes all ${groupWords(yours, voice, { many: true })}. ${list}`;
  const count = most === ANY_NUMBER ? 'all' : `up to ${most ?? 1}`;
  if (most) return `${source} takes ${severalWords(count, yours, voice)} (${AIM_WORDS[aim]}). ${list}`;
  const isAny = isSameTest(yours.filter, CREATURE) && !yours.whose;
  const one = isAny ? 'a creature of yours that its text allows' : oneWords(yours, voice);
  return `${source} takes ${one} (${AIM_WORDS[aim]}). ${describe}, ${EXAMPLE}.`;
}

function raiseWords({ all, most, group, about, rival }: TopicOf<'raise'>, source: string): string {
  if (about)
    return `${source} takes that very card of yours, as its text says. If it is still there, describe it, ${EXAMPLE}.`;
  const cards = nounOf(group?.filter ?? CREATURE, { head: 'card', many: all || most !== undefined });
  const theirs = group?.whose
    ? `${group.whose.startsWith('target-') ? 'one' : 'that'} player's graveyard`
    : 'your graveyards';
  const list = `one a line, ${EXAMPLE}.`;
  if (all) return `${source} takes the ${cards} in ${theirs}. List them, ${list}`;
  const bar = rival ? `beats its ${rival.name} (mana value ${rival.manaValue})` : 'is there';
  const from = `with the highest mana value from ${group?.side === 'opponents' || group?.whose ? theirs : 'any graveyard'}`;
  if (most)
    return `${source} takes ${most === ANY_NUMBER ? 'all' : `up to ${most}`} ${cards} ${from}. List each of yours that ${bar}, ${list}`;
  return `${source} takes the ${cards} ${from}. If one of yours ${bar}, describe it, ${EXAMPLE}.`;
}

function targetWords({ mode, count, known = [], wants }: TopicOf<'has-target'>, source: string, voice: Voice): string {
  const besides = known.length > 0 ? `, besides ${series(known)}` : '';
  const needs = `${source}${mode === undefined ? '' : `'s mode "${mode}"`} needs`;
  if (count) return `${needs} all ${count} of its targets among your cards. Are they there?`;
  return `${needs} ${wants ? oneWords(wants, voice) : 'a target among your cards'}. Is there one${besides}?`;
}

function fatalWords(game: Game, seats: Seats, { amount }: TopicOf<'hit'>): string {
  const living = livingSeats(game);
  const doomed = living.filter((seat) => (game.state.life[game.sharesLife ? 0 : seat] ?? 0) <= amount);
  if (doomed.length === 0) return '';
  return doomed.length === living.length
    ? ' That is lethal.'
    : ` That is lethal to ${series(doomed.map((seat) => playerName(seats, seat)))}.`;
}

function offerWords(
  game: Game,
  seats: Seats,
  { effects, otherwise = [], seat = 0 }: TopicOf<'may'>,
  voice: Voice,
): string {
  const told = { ...voice, player: playerName(seats, seat) };
  const instead = otherwise.length > 0 ? ` No: ${effectsWords(otherwise, told)}.` : '';
  const who = game.state.seats.length > 1 ? `${told.player} chooses` : 'you choose';
  return `${voice.card.name}: ${who}. Yes: ${effectsWords(effects, told)}.${instead}`;
}

function tollQuestion({ toll, all, otherwise, means }: TopicOf<'toll'>, voice: Voice, yours: Voice): string {
  const payer = sideOf('you', yours);
  const who =
    means?.player === 'cause' || !voice.that
      ? ''
      : `${means?.player === 'named' ? 'the same player' : voice.that.words}, `;
  const penalty = otherwise ? ` If not: ${effectsWords(otherwise, { ...voice, that: payer, drains: undefined })}.` : '';
  return `${voice.card.name}: ${who}${all ? 'does every one of you' : 'do you'} ${tollWords(toll, payer)}?${penalty}`;
}

function topicWords(game: Game, seats: Seats, topic: Topic, def = UNNAMED): string {
  const voice = knowing(ownersVoice(game, def), game, seats, 'means' in topic ? topic.means : undefined);
  const source = voice.card.name;
  // Only the players are asked what they choose, or what a card's controller has.
  const yours = voiceOf(voice.card, game, 'players');
  switch (topic.ask) {
    case 'worded':
      return topic.text + aside(voice.that && `for ${voice.that.words}`);
    case 'pause':
      return pauseWords(topic);
    case 'hit':
      return `${source} bites ${game.sharesLife ? 'you' : 'each of you'} for ${topic.amount}.${fatalWords(game, seats, topic)}`;
    case 'which':
      if (topic.effect) return `${source}: ${effectsWords([topic.effect], voice)}. Which do you pick?`;
      return `Which ${WHICH[topic.purpose]}?`;
    case 'mode':
      return `Which mode of ${source}${def < UNNAMED ? '' : ` (${AIM_WORDS[topic.aim]})`}?`;
    case 'loyalty':
      return `What is ${topic.name}'s loyalty now? 0 if it has gone.`;
    case 'trample':
      return `${topic.name} (${topic.power} power) has trample. How much toughness blocks ${topic.several ? 'each' : 'it'}?`;
    case 'wound':
      return topic.from === 'fight'
        ? `How much damage did your creature deal to ${topic.name}?`
        : `How much damage did the blockers deal to ${topic.dying ? 'the dying' : 'a'} ${topic.name}?`;
    case 'combat':
      return combatQuestion(topic, source);
    case 'fight':
      return fightWords(topic, source);
    case 'has-target':
      return targetWords(topic, source, voice);
    case 'their-target':
      return `${source} picks a permanent of yours (${AIM_WORDS[topic.aim]}). Which?`;
    case 'target':
      if (topic.effect.do === 'choose') return `${source}: ${effectsWords([topic.effect], yours)}. Which?`;
      return `${source}: ${effectsWords([topic.effect], yours)}. Which do you pick?`;
    case 'any-target':
      return `${source} deals ${topic.amount} to ${topic.another ? 'another' : 'a'} creature, planeswalker or player of yours (${AIM_WORDS[topic.aim]}). Which?`;
    case 'kept':
      return `${source}: which ${topic.type} does the Horde keep?`;
    case 'whose':
      return `${source}: whose card or spell was that?`;
    case 'share':
      return `${source} has ${topic.left} damage left to divide. How much goes to ${topic.name}?`;
    case 'went':
      return `${source}: did that card of yours go?`;
    case 'how-many':
      return `${source}: how many ${HOW_MANY[topic.did]}?`;
    case 'amount':
      if (typeof topic.amount === 'object' && topic.amount.of === 'taken')
        return `${source}: how many of ${typeof topic.seat === 'number' ? `${playerName(seats, topic.seat)}'s` : 'yours'} went, counting any on the panel?`;
      return `${source}: ${amountQuestion(topic, voice, seats)}`;
    case 'quality':
      return `${source}: which ${topic.quality === 'type' ? 'creature type' : 'colour'} is chosen?`;
    case 'fact':
      return `${source}: ${factQuestion(topic.condition, voice)}`;
    case 'may':
      if (topic.seat !== undefined) return offerWords(game, seats, topic, voice);
      return `${source} lets you choose: ${effectsWords(topic.effects, yours)}. Do you?`;
    case 'toll':
      return tollQuestion(topic, voice, yours);
    case 'steal':
      return stealWords(topic, voice);
    case 'raise':
      return raiseWords(topic, source);
    case 'assist':
      return assistWords(topic, source, def < UNNAMED);
    case 'size':
      return `The bot cannot read the size of ${source}. Describe it, such as "${source} 4/4", or press done.`;
    case 'trigger':
      return `Which of ${topic.name}'s triggers?`;
    case 'sources':
      return `How many sources dealt that ${topic.amount} damage?`;
    case 'life-sign':
      return `Gain ${topic.amount} life, lose it, or set the total to it?`;
    case 'colors':
      return 'A Horde card watches your spells. What colour is your counterspell? For several, type their letters, such as ub.';
    case 'x':
      return topic.amount
        ? `${def === UNNAMED ? 'How' : `${source}: how`} much damage or life was it?`
        : `${source}: what is X?`;
    case 'kicker': {
      const name = extraCostOf(voice.card);
      return name ? `${source}: is its ${name} cost paid?` : `Is ${source} kicked?`;
    }
    case 'overload':
      return `Is ${source} overloaded?`;
    case 'evoke':
      return `Is ${source} evoked?`;
    case 'way':
      return `How do you use ${source}?`;
    case 'life-paid':
      return `${source}: how much life do you pay in place of mana?`;
    case 'which-spell':
      return `Which spell does ${source} counter?`;
    case 'ability':
      return `Which of ${source}'s abilities? ${topic.abilities.map((each, index) => `${index + 1}: ${abilityWords(each, yours)}.`).join(' ')}`;
    case 'ward':
      return `${topic.name} has ${topic.words}. Do you pay it?`;
    case 'target-toll':
      return `Aiming at ${topic.name} has a price. Do you ${tollWords(topic.toll, { words: 'you', many: true })}?`;
    case 'ours': {
      const noun = nounOf(topic.filter, { head: topic.event === 'cast' ? 'spell' : undefined, many: topic.count > 1 });
      return `For ${source}: ${topic.count > 1 ? `how many of the ${topic.count} were ${noun}` : `was it ${withArticle(noun)}`}?`;
    }
    case 'others-died': {
      const whose = topic.seats ? series(topic.seats.map((seat) => `${playerName(seats, seat)}'s`)) : 'yours';
      return `${source}: how many creatures of ${whose} died, besides those on the panel?`;
    }
    case 'spared':
      return `${source} hits your permanents as they are printed. Does one of them escape it?`;
    case 'hits-yours':
      return `Does that also hit your ${topic.name}?`;
  }
}

/** The instruction that a question counts the result of, which the players have not yet been given. */
export function countedOrder(game: Game, question: Question, seats: Seats): string | undefined {
  if (question.ask !== 'how-many' || !question.effect) return undefined;
  const { source = UNNAMED, effect, means } = question;
  const order = instructionWords(game, seats, { source, effect, means, aim: game.rules.choices.aim, times: 1 });
  return `Count what this will take: ${order}.`;
}

/** Plain text, which may hold names that users typed. */
export function questionText(game: Game, question: Question, seats: Seats = []): string {
  if (question.ask === 'kicker' && question.typed === 'number') {
    const card = game.def(question.source ?? UNNAMED);
    const name = extraCostOf(card);
    return name ? `${card.name}: how many times is its ${name} cost paid?` : `How many times is ${card.name} kicked?`;
  }
  return topicWords(game, seats, question, question.source);
}

/** The question that a default answered, and that answer. */
export function tieText(
  game: Game,
  { topic, source, taken }: GameEvent & { readonly type: 'tie' },
  seats: Seats = [],
): string {
  return `${topicWords(game, seats, topic, source)} ${topic.ask === 'amount' ? 'Taken' : 'Your choice; taken'} as ${choiceName(seats, taken)}.`;
}
