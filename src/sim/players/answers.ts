import type { CardDef } from '../../model/card.js';
import type { Effect, EffectOf } from '../../model/effect.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { FOG, TAKE, type Question, type Topic } from '../../model/prompt.js';
import type { Filter } from '../../model/selector.js';
import { allEffects, piecesOf } from '../../model/walk.js';
import { creaturesOfAll, playersAt, type Match } from '../match.js';
import type { PlayerCard } from './cards.js';
import { poisonAt } from './danger.js';
import { mildestMode, takesOffer } from './dilemmas.js';
import { amountOf, factOf, paysToll } from './facts.js';
import { fogsHit } from './instants.js';
import { MODEL } from './model.js';
import { creatureFrom, lose, powerOf, toughnessOf, type Creature, type Player } from './player.js';
import { aimed, fits, justNamed, targetsOf } from './targets.js';

type TopicOf<A extends Topic['ask']> = Topic & { readonly ask: A };
type Reply = Omit<MoveOf<'next'>, 'type'>;

/** Not read from its words, since the grammar would be a fifth of each thread's memory. */
function bodyOf({ size: [power, toughness] = [0, 0], has = [] }: PlayerCard): CardDef {
  const plain = { name: 'Creature', cost: '', types: ['creature'], subtypes: [], colors: [] } as const;
  return { ...plain, power, toughness, keywords: has, abilities: [] };
}

function describing(cards: readonly PlayerCard[]): Reply {
  if (cards.length === 0) return { answer: 'none' };
  const lines = cards.map(({ size = [0, 0], has = [] }) => ['Creature', size.join('/'), ...has].join(' '));
  return { answer: lines.join(';'), creatures: cards.map(bodyOf) };
}

function standing(match: Match, filter: Filter): Creature[] {
  return creaturesOfAll(playersAt(match)).filter((creature) => fits(filter, creature));
}

/** A fight is settled in the question itself. */
function fight(match: Match, source: number, { fighter, victim: filter, bite, aim, rule }: TopicOf<'fight'>): string {
  const reach = fighter.deathtouch ? Infinity : fighter.power;
  const byRule = rule !== undefined;
  const all = standing(match, filter);
  const killable = byRule ? all.filter((creature) => toughnessOf(creature) <= reach) : [];
  // Where it can kill none, the players pick, and pick the one that hits back hardest.
  const [victim] = aimed(killable.length > 0 ? killable : all, 1, byRule ? 'best' : aim, match.dice);
  if (!victim) return 'no creature';
  const back = powerOf(victim);
  victim.wounded += reach;
  if (toughnessOf(victim) <= 0) {
    lose(victim);
    match.ledger.blame(match.game.def(source).name, 0, 1);
  }
  return bite ? 'done' : String(back);
}

function fromGraveyards(match: Match, { all, rival }: TopicOf<'raise'>): PlayerCard[] {
  const players = playersAt(match);
  if (all) return players.flatMap(({ dead }) => dead.splice(0)).slice(0, LIMITS.described);
  const [best] = players
    .flatMap(({ dead }) => dead.map((card) => ({ card, dead })))
    .sort((a, b) => b.card.cost - a.card.cost);
  if (!best || best.card.cost <= (rival?.manaValue ?? 0)) return [];
  return best.dead.splice(best.dead.indexOf(best.card), 1);
}

/** The effects that the question is about: those that wait, or else the card's own. */
function effectsAsking({ game }: Match, source: number): Effect[] {
  const frame = game.state.agenda.at(-1);
  return frame && 'effects' in frame
    ? allEffects(frame.effects)
    : piecesOf({ abilities: game.def(source).abilities }).effects;
}

function effectAsking<K extends Effect['do']>(match: Match, source: number, kind: K): EffectOf<K> | undefined {
  return effectsAsking(match, source).find((each): each is EffectOf<K> => each.do === kind);
}

function stolen(match: Match, source: number, { aim }: TopicOf<'steal'>): PlayerCard[] {
  const what = effectAsking(match, source, 'control')?.what;
  const [taken] = aimed(what && 'group' in what ? standing(match, what.group.filter) : [], 1, aim, match.dice);
  if (!taken) return [];
  lose(taken, 'gone');
  match.ledger.blame(match.game.def(source).name, 0, 1);
  return [taken.card];
}

function howMany(match: Match, source: number, { did }: TopicOf<'how-many'>): number | undefined {
  const players = playersAt(match);
  const effect = did === 'each' ? undefined : effectAsking(match, source, did);
  if (effect && 'what' in effect && 'group' in effect.what) {
    const { what } = effect;
    const { length } = targetsOf(players, what.group.filter);
    return what.pick === 'each' ? length : Math.min(length, typeof what.count === 'number' ? what.count : 1);
  }
  if (effect?.do !== 'discard' && effect?.do !== 'edict') return undefined;
  const held = (player: Player): number =>
    effect.do === 'edict' ? targetsOf([player], effect.filter).length : player.hand.length;
  const counts = players.map((player) => Math.min(held(player), typeof effect.amount === 'number' ? effect.amount : 1));
  const one = ['target-opponent', 'target-player', 'defender'].includes(effect.who);
  return one ? Math.max(0, ...counts) : counts.reduce((sum, each) => sum + each, 0);
}

/** Among their paper cards. Where there is none, the engine takes any that it knows, such as the Relic. */
function hasTarget(match: Match, source: number): boolean {
  return effectsAsking(match, source).every((effect) => {
    if (!('what' in effect) || effect.what.pick !== 'target' || effect.what.group.side === 'you') return true;
    const { filter, zone } = effect.what.group;
    return zone !== undefined || targetsOf(playersAt(match), filter).length > 0;
  });
}

function told(answer: number | boolean | undefined): Reply | undefined {
  if (answer === undefined) return undefined;
  return { answer: typeof answer === 'number' ? String(answer) : answer ? 'yes' : 'no' };
}

function ruledReply(match: Match, source: number, question: Question): Reply | undefined {
  const usual = { answer: question.default };
  const [it] = justNamed(match, source);
  switch (question.ask) {
    case 'fight':
      return { answer: fight(match, source, question) };
    case 'raise':
      return describing(fromGraveyards(match, question));
    case 'steal':
      return describing(stolen(match, source, question));
    case 'how-many':
      return told(howMany(match, source, question));
    case 'amount': {
      const players = playersAt(match, typeof question.seat === 'number' ? question.seat : undefined);
      const { amount } = question;
      if (typeof amount === 'object' && amount.of === 'player' && amount.has === 'poison')
        return told(poisonAt(match, players[0]?.seat));
      return told(amountOf(players, amount, question.besides ? 0 : Number(question.default), it));
    }
    case 'fact':
      return told(factOf(playersAt(match), question.condition, it));
    case 'may':
      return told(takesOffer(match, question));
    case 'mode': {
      const modes = question.aim === 'your-choice' ? effectAsking(match, source, 'modes') : undefined;
      return modes && { answer: mildestMode(match, modes, question.choices) };
    }
    case 'hit':
      match.ledger.attack(match.game.state.turn.hordeTurns, question.amount);
      return { answer: fogsHit(match, question.amount) ? FOG : TAKE };
    // The bot offers first what suits the players.
    case 'which':
      return usual;
    case 'toll':
      return told(paysToll(match, question.toll, question.all));
    // They report a count and no more, so their commander stands for the cards.
    case 'ours': {
      const [player] = match.players;
      const such = question.event !== 'land' && player && fits(question.filter, creatureFrom(player, MODEL.commander));
      return told(question.count === 1 ? such === true : such ? question.count : 0);
    }
    case 'any-target':
      return question.aim === 'your-choice' || creaturesOfAll(playersAt(match)).length === 0
        ? { answer: 'player' }
        : usual;
    case 'has-target':
      if (question.mode !== undefined) return undefined;
      return { answer: hasTarget(match, source) ? 'yes' : 'no target' };
    // They give up a card that the bot knows, such as the Relic, only when they have no other.
    case 'their-target':
    case 'spared':
      return usual;
    // The default is whoever is attacked or has the turn, and the model does not keep whose card it was.
    case 'whose':
      return usual;
    case 'wound':
      return question.from === 'blockers' ? usual : undefined;
    default:
      return undefined;
  }
}

/** Answers from the model's own cards. A question that it has no rule for takes its default, and is counted. */
export function answerTo(match: Match, question: Question): Reply {
  const { source } = question;
  // Without a source it is the rule set's, and the default is what these players did: they report all damage at once.
  if (source === undefined) return { answer: question.default };
  const reply = ruledReply(match, source, question);
  if (!reply) match.ledger.defaulted(match.game.def(source).name);
  return reply ?? { answer: question.default };
}
