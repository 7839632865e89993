import { controllerOf, type Controller } from '../../model/controller.js';
import { FACTS } from '../../model/effect-facts.js';
import type { CompoundEffect, Effect, EffectOf } from '../../model/effect.js';
import type { Bound, Context, Frame } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { LIMITS } from '../../model/limits.js';
import { reachesHorde } from '../../model/relevance.js';
import type { Filter, Who } from '../../model/selector.js';
import { allEffects, namesIt, piecesOf, whenTaken } from '../../model/walk.js';
import { allStillInPlay } from '../board/memory.js';
import { livingSeats } from '../board/seats.js';
import { askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { chooserFor, type Mode } from '../policy/chooser.js';
import { sample } from '../random.js';
import { aimsOf, askForTheirTarget, hangsOnTheirTarget, lacksOwnTarget, needsTheirTarget } from '../spells/targets.js';
import { holds } from '../statics/conditions.js';
import { boundTo } from '../statics/scope.js';
import { askHowMany, askingScope, bind, instruct, numberOf, setResult } from './context.js';
import { getEmblem } from './making.js';
import { inTurn, notePick } from './referents.js';
import { victimsOf } from './victims.js';

/** In the order of the card. It may ask. */
export function chooseModes(game: Game, context: Context, choice: EffectOf<'modes'>): Mode[] {
  const { modes, extra } = choice;
  const entwined = extra === 'kicked' && !!context.self.kicks;
  const count = extra && !entwined && context.you === 'horde' ? (choice.least ?? 1) : choice.count;
  const least = entwined ? count : choice.least;
  const isOpen = ({ label, effects }: Mode): boolean =>
    context.you !== 'horde' ||
    (!lacksOwnTarget(game, context, effects) &&
      (!needsTheirTarget(aimsOf(effects)) ||
        askForTheirTarget(game, context, aimsOf(effects), { mode: label }) === 'yes'));
  const chosen =
    choice.takes === 'first'
      ? [modes.find(isOpen)]
      : choice.takes === 'random'
        ? sample(game, modes.filter(isOpen), count)
        : chooserFor(context.you).modes(game, context, modes.filter(isOpen), count, least, choice.repeats);
  return modes.flatMap((mode) => chosen.flatMap((each) => (each === mode ? [mode] : [])));
}

export function tellModes(game: Game, context: Context, modes: readonly Mode[]): void {
  const labels = modes.map(({ label }) => label).join('; ');
  // Those that were named with the card are told with its casting.
  if (labels !== '' && labels !== context.named?.modes?.join('; '))
    game.note(`${game.defOf(context.self).name} chooses: ${labels}${labels.endsWith('…') ? '' : '.'}`);
}

/** With one effect, a missing target speaks for itself. With more, the Horde's other effects go with it. It may ask. */
function hasTargets(game: Game, context: Context, effects: readonly Effect[]): boolean {
  if (context.you !== 'horde' || whenTaken(effects).length < 2) return true;
  if (lacksOwnTarget(game, context, effects)) return false;
  return !hangsOnTheirTarget(game, context, effects) || askForTheirTarget(game, context, effects) === 'yes';
}

/** What follows an option that was declined finds that it did nothing, to nothing. */
function forgo(context: Context, { effects }: EffectOf<'may'>): void {
  setResult(context, 0);
  if (effects.some(namesIt)) bind(context, []);
}

function playersNamed(game: Game, context: Context, named: Who, harmful = true): Controller[] {
  return victimsOf(game, context, named, harmful).flatMap(({ who, times }) => new Array<Controller>(times).fill(who));
}

/** A player's card takes each teammate by their seat, since the bot knows whose the tracked cards are. */
function bySeat(game: Game, { you }: Context, players: readonly Controller[]): readonly Controller[] {
  const seats = livingSeats(game);
  const others = players.filter((who) => who !== 'team');
  return you !== 'horde' && players.length - others.length === seats.length ? [...seats, ...others] : players;
}

/** Players who share a total are told once what each is to do with their own cards. */
function runsBy(game: Game, context: Context, { player, effects }: EffectOf<'by'>): Frame[] {
  const all = playersNamed(game, context, player, allEffects(effects).some(isHarmful));
  const makes = context.you !== 'horde' && allEffects(effects).some((effect) => effect.do === 'create');
  const runs = makes || touchesTotal(effects);
  const doers = runs ? all : [...new Set(all)];
  return doers.flatMap((you): Frame[] => {
    if (you === 'horde' || runs) return [{ do: 'effects', context: { ...context, you }, effects }];
    instruct(
      game,
      context,
      { do: 'by', player, effects },
      typeof you === 'number' && !game.sharesLife ? you : undefined,
    );
    return [];
  });
}

function touchesTotal(effects: readonly Effect[]): boolean {
  return allEffects(effects).some((effect) => FACTS[effect.do].on === 'total' || effect.do === 'emblem');
}

/** Whether it is something that each paper card's controller can do alone. */
function isTheirsToDo(effect: Effect): boolean {
  if (effect.do === 'damage') return effect.what.pick === 'it' && effect.dealer === 'it';
  return effect.do === 'create'
    ? effect.under === 'its-controller'
    : effect.do === 'draw' && effect.who === 'its-controller';
}

/** How many runs are for paper cards. They are counted only where the players must be told, or a total hangs on it. */
function paperRuns(game: Game, context: Context, effect: EffectOf<'for-each'>): number {
  const { picked } = boundTo(context);
  if (context.you !== 'horde') return touchesTotal(effect.effects) ? askHowMany(game, context, 'each') : 0;
  if (picked && effect.effects.every(isTheirsToDo)) {
    instruct(game, context, effect);
    return 0;
  }
  const single = picked && 'group' in picked && picked.pick !== 'each' && (picked.count ?? 1) === 1;
  if (!single) return askHowMany(game, context, 'each');
  return Number(!effect.gone || askYesOrNo(game, { ask: 'went' }, context.self.def, 'yes'));
}

function runsForEach(game: Game, context: Context, effect: EffectOf<'for-each'>): Frame[] {
  const { gone, effects } = effect;
  const { cards, unseen } = boundTo(context);
  const staying = new Set(gone ? allStillInPlay(game, cards).map(({ since }) => since) : []);
  const paper = unseen ? paperRuns(game, context, effect) : 0;
  const run = (it: Bound, player: Controller): Frame => ({
    do: 'effects',
    context: { ...context, objects: { it }, player },
    effects,
  });
  return [
    ...cards.filter(({ since }) => !staying.has(since)).map((card) => run({ cards: [card] }, controllerOf(card))),
    ...Array.from({ length: Math.min(paper, LIMITS.permanents) }, () => run({ cards: [], unseen: true }, 'team')),
  ];
}

/**
 * What goes by a shared total is worked out for all of them before it changes. The life that they have lost is kept
 * for the team as a whole, so that counts once.
 */
function runsForPlayers(game: Game, context: Context, { player: who, effects }: EffectOf<'for-players'>): Frame[] {
  const [only] = effects;
  const read = piecesOf({ effects }).amounts.flatMap((each) => (each.of === 'player' ? each.has : []));
  const all = playersNamed(game, context, who);
  const players = game.sharesLife && read.includes('lost') ? [...new Set(all)] : bySeat(game, context, all);
  const atOnce = game.sharesLife && read.includes('life') && effects.length === 1 && only && 'amount' in only;
  return inTurn(game, context, who, players).map((run) => ({
    do: 'effects',
    context: run,
    effects: atOnce ? [{ ...only, amount: numberOf(game, run, only.amount) }] : effects,
  }));
}

/** Each payer chooses apart, and then pays or suffers as "that player". */
function demandToll(game: Game, context: Context, effect: EffectOf<'unless'>): Frame[] {
  return inTurn(game, context, effect.payer, playersNamed(game, context, effect.payer)).map((run) => {
    const { player } = run;
    const paying = chooserFor(player).spends(game, context.you === 'horde' ? run : context, effect);
    if (context.you === 'horde') notePick(run, effect);
    if (player === 'horde' && context.you !== 'horde')
      game.note(`The Horde ${paying ? 'pays' : 'does not pay'} for ${game.defOf(context.self).name}.`);
    const theirs = paying ? { ...context, you: player } : run;
    return { do: 'effects', context: theirs, effects: paying ?? effect.effects };
  });
}

/** Each of them chooses apart, as "that player". */
function runsOfOffer(game: Game, context: Context, { player: who, effects, otherwise }: EffectOf<'offer'>): Frame[] {
  return inTurn(game, context, who, playersNamed(game, context, who)).map((run) => {
    const { player } = run;
    const whose = context.you === 'horde' && typeof player === 'number' && { seat: player, otherwise };
    const taken = player === 'horde' || askYesOrNo(game, { ask: 'may', effects, ...whose }, context.self.def);
    if (player === 'horde') game.note(`The Horde takes the option that ${game.defOf(context.self).name} gives it.`);
    return {
      do: 'effects',
      context: who === 'you' ? context : run,
      effects: taken ? effects : otherwise,
    };
  });
}

/** The delayed trigger is kept as an emblem, which has the colours of its source. */
function watchForDeaths(game: Game, context: Context, { effects }: EffectOf<'upon-death'>): void {
  const { cards, unseen } = boundTo(context);
  const { name, colors } = game.defOf(context.self);
  const filters = allStillInPlay(game, cards).map(({ id }): Filter => ({ is: 'card', id }));
  if (unseen && reachesHorde(effects)) game.warn(`${name}: if yours dies this turn, report what follows.`);
  if (filters.length === 0) return;
  const trigger = { on: 'dies', group: { side: 'all', filter: { is: 'any', filters } } } as const;
  const abilities = [{ kind: 'triggered', trigger, effects, oncePerTurn: filters.length === 1 }] as const;
  const card = { name, colors, cost: '', types: [], subtypes: [], keywords: [], abilities };
  getEmblem(game, context, { do: 'emblem', card, until: 'turn' });
}

/** The effects that take its place, and any work that comes before them. It may ask. */
export function unfold(
  game: Game,
  context: Context,
  effect: CompoundEffect,
  rest: readonly Effect[],
): { readonly effects: readonly Effect[]; readonly first?: readonly Frame[] } {
  switch (effect.do) {
    case 'if': {
      const effects = holds(askingScope(game, context), effect.condition) ? effect.effects : (effect.otherwise ?? []);
      return { effects: hasTargets(game, context, effects) ? effects : [] };
    }
    case 'may': {
      const willing = chooserFor(context.you).takes(game, context, effect, rest);
      // The targets of a free one were checked with the rest of the ability.
      const taken = willing && (!effect.condition || hasTargets(game, context, effect.effects));
      if (effect.as !== undefined) setResult(context, Number(taken));
      else if (!taken && !effect.condition && context.you === 'horde') forgo(context, effect);
      return { effects: taken ? effect.effects : (effect.otherwise ?? []) };
    }
    case 'unless':
      return { effects: [], first: demandToll(game, context, effect) };
    case 'by':
      return { effects: [], first: runsBy(game, context, effect) };
    case 'for-each':
      return { effects: [], first: runsForEach(game, context, effect) };
    case 'for-players':
      return { effects: [], first: runsForPlayers(game, context, effect) };
    case 'repeat': {
      const times = Math.min(numberOf(game, context, effect.times), LIMITS.permanents);
      return { effects: times > 0 ? [...effect.effects, { ...effect, times: times - 1 }] : [] };
    }
    case 'offer':
      return { effects: [], first: runsOfOffer(game, context, effect) };
    case 'upon-death':
      watchForDeaths(game, context, effect);
      return { effects: [] };
    case 'later': {
      const effects: readonly Effect[] = effect.own
        ? [{ do: 'if', condition: { if: 'your-turn' }, effects: effect.effects, otherwise: [effect] }]
        : effect.effects;
      game.state.delayed.push({
        at: effect.at,
        frame: { do: 'trigger', context: { ...context, spell: false, depth: undefined, late: undefined }, effects },
      });
      return { effects: [] };
    }
    case 'modes': {
      const modes = chooseModes(game, context, effect);
      tellModes(game, context, modes);
      return { effects: modes.flatMap(({ effects }) => effects) };
    }
  }
}
