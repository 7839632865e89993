import { spellEffects } from '../../engine/targets.js';
import { allEffects, type Effect, type FightEffect } from '../../model/effect.js';
import type { Question } from '../../model/prompt.js';
import type { Filter } from '../../model/selector.js';
import { creaturesOfAll, playersAt, type Match } from '../match.js';
import type { CreatureCard } from './model.js';
import { lose, powerOf, toughnessOf, type Creature, type Player } from './player.js';
import { aimed, fits, fitsType, targetsOf } from './targets.js';

/** The engine refuses an answer with more creatures. */
const MOST_DESCRIBED = 100;

function described({ power, toughness, flying }: CreatureCard): string {
  return `Creature ${power}/${toughness}${flying ? ' flying' : ''}`;
}

function standing(match: Match, filter: Filter): Creature[] {
  return creaturesOfAll(playersAt(match)).filter((creature) => fits(filter, creature));
}

function numberAfter(pattern: RegExp, text: string): number {
  return Number(pattern.exec(text)?.[1] ?? 0);
}

/** A fight is settled in the question itself, so its numbers are read from there, as a player would. */
function fight(match: Match, { text, source = 0 }: Question, effect: FightEffect): string {
  const power = numberAfter(/ (\d+)\/-?\d+/, text);
  const reach = text.includes('with deathtouch') ? Infinity : power;
  const { choices } = match.game.rules;
  const byRule = choices.victim !== undefined;
  const all = standing(match, effect.victim);
  const killable = byRule ? all.filter((creature) => toughnessOf(creature) <= reach) : [];
  // Where it can kill none, the players pick, and pick the one that hits back hardest.
  const [victim] = aimed(killable.length > 0 ? killable : all, 1, byRule ? 'best' : choices.aim, match.dice);
  if (!victim) return 'no creature';
  const back = powerOf(victim);
  victim.wounded += reach;
  if (toughnessOf(victim) <= 0) {
    lose(victim);
    match.ledger.blame(match.game.def(source).name, 0, 1);
  }
  return effect.bite ? 'done' : String(back);
}

function fromGraveyards(match: Match, { text }: Question, all: boolean): string {
  const players = playersAt(match);
  if (all) {
    const raised = players.flatMap(({ dead }) => dead.splice(0)).slice(0, MOST_DESCRIBED);
    return raised.map(described).join(';') || 'none';
  }
  const [best] = players
    .flatMap(({ dead }) => dead.map((card) => ({ card, dead })))
    .sort((a, b) => b.card.cost - a.card.cost);
  if (!best || best.card.cost <= numberAfter(/\(mana value (\d+)\)/, text)) return 'none';
  best.dead.splice(best.dead.indexOf(best.card), 1);
  return described(best.card);
}

function stolen(match: Match, { source = 0 }: Question, filter: Filter): string {
  const [taken] = aimed(standing(match, filter), 1, match.game.rules.choices.aim, match.dice);
  if (!taken) return 'none';
  lose(taken, 'gone');
  match.ledger.blame(match.game.def(source).name, 0, 1);
  return described(taken.card);
}

function aboutEffect(match: Match, question: Question, effect: Effect): string | undefined {
  const players = playersAt(match);
  const total = (count: (player: Player) => number): string => {
    const counts = players.map((player) =>
      Math.min(count(player), 'amount' in effect && typeof effect.amount === 'number' ? effect.amount : 1),
    );
    const one = 'who' in effect && (effect.who === 'target-opponent' || effect.who === 'defender');
    return String(one ? Math.max(0, ...counts) : counts.reduce((sum, each) => sum + each, 0));
  };
  switch (effect.do) {
    case 'fight':
      return fight(match, question, effect);
    case 'reanimate':
      return fromGraveyards(match, question, effect.what.pick === 'each');
    case 'steal':
      return stolen(match, question, effect.filter);
    case 'discard':
      return total(({ hand }) => hand.length);
    case 'edict':
      return total((player) => targetsOf([player], effect.filter).length);
    case 'destroy': {
      const { what } = effect;
      if (!('group' in what)) return undefined;
      const { length } = targetsOf(players, what.group.filter);
      return String(what.pick === 'each' ? length : Math.min(length, what.count ?? 1));
    }
    case 'damage-any':
      return match.game.rules.choices.aim === 'your-choice' || creaturesOfAll(players).length === 0
        ? 'player'
        : question.default;
    default:
      return undefined;
  }
}

function hasTarget(match: Match, source: number): boolean {
  return allEffects(spellEffects(match.game.def(source))).every((effect) => {
    if (!('what' in effect) || effect.what.pick !== 'target' || effect.what.group.side === 'you') return true;
    const { filter, zone } = effect.what.group;
    const relic = match.game.state.zones.stolen.length > 0 && fitsType(filter, 'artifact');
    return zone !== undefined || relic || targetsOf(playersAt(match), filter).length > 0;
  });
}

/** Answers from the model's own cards. A question that it has no rule for takes its default, and is counted. */
export function answerTo(match: Match, question: Question): string {
  const { game, ledger } = match;
  const frame = game.state.agenda.at(-1);
  const { source } = question;
  // Without a source it is the rule set's, and the default is what these players did: they report all damage at once.
  if (source === undefined || frame?.do === 'strike') return question.default;
  if (frame?.do === 'resolve') return hasTarget(match, source) ? 'yes' : 'no target';
  const effect = frame?.do === 'effects' ? frame.effects[0] : undefined;
  const answer = effect && aboutEffect(match, question, effect);
  if (answer === undefined) ledger.defaulted(game.def(source).name);
  return answer ?? question.default;
}
