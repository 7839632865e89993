import { abilitiesOf } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import type { Controller } from '../../model/controller.js';
import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { bestMatches } from '../../model/names.js';
import { Objection } from '../../model/objection.js';
import { UNNAMED, type Permanent } from '../../model/permanent.js';
import { onlySelf, type Group, type Subject } from '../../model/selector.js';
import { allEffects, piecesOf, usesAmount } from '../../model/walk.js';
import { byBlock } from '../board/blocked.js';
import { newCard, PAPER } from '../board/cards.js';
import { livingSeats } from '../board/seats.js';
import { stacksOf, type Stack } from '../board/stacks.js';
import { copyAim } from '../changes/entering.js';
import { ANY_CREATURE } from '../effects/any-target.js';
import { dealerOf } from '../effects/context.js';
import { candidatesOf, guardAgainst } from '../effects/candidates.js';
import { Game } from '../game.js';
import { THE_HORDE } from '../policy/player.js';
import { unreadOnCasting } from '../spells/playing.js';
import { counterableSpells, spellsOf } from '../spells/recent.js';
import { aimedEffects } from '../spells/targets.js';
import { scopeOf } from '../statics/layers.js';
import { mostNamed, withLimits } from '../statics/limits.js';
import { matches } from '../statics/matching.js';
import { isPlayerUnder, isUnder } from '../statics/restrictions.js';
import { membersOf } from '../statics/scope.js';
import { printedTraits } from '../statics/traits.js';
import { findCards, stacksMeant, warnOfBlockedTwin } from './naming.js';

/* The targets that a player names with their card. */

type Aimed = Subject & { readonly pick: 'target' | 'one'; readonly group: Group };

/** A permanent's targets go to its Aura, or to its triggers on being cast and on entering. */
export function effectsOnCasting(card: CardDef): Effect[] {
  const given = abilitiesOf(card, 'continuous')
    .filter(
      ({ group }) => group.side !== 'opponents' && matches(group.filter, PAPER, printedTraits(card), { self: PAPER }),
    )
    .flatMap(({ abilities = [] }) => abilities.filter((each) => each.kind === 'triggered'));
  const own = [...abilitiesOf(card, 'triggered'), ...given].filter(
    ({ trigger }) => (trigger.on === 'enters' || trigger.on === 'cast') && trigger.group.side !== 'opponents',
  );
  const arriving = own.filter(
    ({ trigger }) => 'group' in trigger && (trigger.on === 'enters' || onlySelf(trigger.group.filter)),
  );
  const first = abilitiesOf(card, 'chapter').filter(({ chapters }) => chapters.includes(1));
  const copying = copyAim(card);
  return [...(copying ? [copying] : aimedEffects(card)), ...[...arriving, ...first].flatMap(({ effects }) => effects)];
}

export function aimsOf(effects: readonly Effect[]): Aimed[] {
  const subjects = allEffects(effects).flatMap((effect): Subject[] => {
    if (effect.do === 'damage-any')
      return [{ ...ANY_CREATURE, ...(effect.count !== undefined && { count: effect.count }) }];
    if (effect.do === 'fight') return [{ pick: 'target', group: { side: 'opponents', filter: effect.victim } }];
    if (effect.do === 'copy') return [effect.of];
    return 'what' in effect ? [effect.what] : [];
  });
  const aims = subjects.filter((subject): subject is Aimed => subject.pick === 'target' || subject.pick === 'one');
  // Who "that player" is, is not known until it resolves.
  return aims.map((aim) =>
    aim.group.whose === 'that-player' ? { ...aim, group: { ...aim.group, whose: undefined } } : aim,
  );
}

export function aimsAtPlayer(effects: readonly Effect[]): boolean {
  const counted = piecesOf({ effects }).amounts.map((each) =>
    'group' in each ? each.group.whose : 'whose' in each && each.whose,
  );
  if (counted.includes('target-player') || counted.includes('target-opponent')) return true;
  return allEffects(effects).some((effect) => {
    if ('player' in effect && effect.player.startsWith('target-')) return true;
    if (effect.do === 'create') return effect.under?.startsWith('target-') === true;
    const who =
      'who' in effect ? effect.who : 'what' in effect && 'group' in effect.what ? effect.what.group.whose : undefined;
    return effect.do === 'damage-any' || who === 'target-player' || who === 'target-opponent';
  });
}

function playerNamed(game: Game, { you }: Context, typed: string): Controller | undefined {
  const text = typed.trim().toLowerCase();
  if (text === THE_HORDE || text === `the ${THE_HORDE}`) return 'horde';
  if (['me', 'myself', 'us'].includes(text)) return you;
  return livingSeats(game).find((seat) => text.replace(/^(seat|player) ?/, '') === String(seat + 1));
}

function stacksFor(game: Game, aims: readonly Aimed[]): Stack[] {
  const inPlay = aims.some(({ group }) => !group.zone) ? [...stacksOf(game), ...stacksOf(game, 'stolen')] : [];
  return [...inPlay, ...(aims.some(({ group }) => group.zone) ? stacksOf(game, 'graveyard') : [])];
}

function refuse(game: Game, context: Context, { card, label, zone }: Stack, aims: readonly Aimed[]): never {
  if (zone !== 'graveyard' && isUnder(game, 'untouchable', card))
    throw new Objection({ why: 'untouchable', name: label });
  const fits = aims.some(({ group }) => membersOf(scopeOf(game, context), group).includes(card));
  const guard =
    fits && zone !== 'graveyard' ? guardAgainst(game, card, context.you, dealerOf(game, context)) : undefined;
  const wanted = aims.map(({ group }) => group);
  throw new Objection({ why: 'illegal-target', card: game.defOf(context.self).name, name: label, guard, wanted });
}

/** Whether the bot knows all that the card could be aimed at, or given as a mode or an X. */
export function isReadInFull({ abilities }: Pick<CardDef, 'abilities'>): boolean {
  return (
    !abilities.some((ability) => ability.kind === 'unread' && !ability.activated && ability.after === undefined) &&
    !piecesOf({ abilities }).effects.some((effect) => effect.do === 'assist')
  );
}

/** A name that stands twice is two cards. */
function withTargets(game: Game, context: Context, effects: readonly Effect[], names: readonly string[]): Context {
  const { name: card } = game.defOf(context.self);
  const aims = aimsOf(effects);
  const stacks = names.length > 0 ? stacksFor(game, aims) : [];
  const legal = new Set(names.length > 0 ? aims.flatMap((aim) => candidatesOf(game, context, aim).cards) : []);
  const cards: Permanent[] = [];
  let player: Controller | undefined;
  for (const typed of names) {
    const who = playerNamed(game, context, typed);
    if (who === 'horde' && game.defOf(context.self).subtypes.includes('Curse')) continue;
    if (who !== undefined && aimsAtPlayer(effects)) {
      if (who === 'horde' && isPlayerUnder(game, 'untargetable', who))
        throw new Objection({
          why: 'illegal-target',
          card,
          name: 'the Horde',
          guard: 'hexproof or shroud',
          wanted: [],
        });
      if (player !== 'horde') player = who;
      continue;
    }
    if (aims.length === 0)
      throw new Objection({ why: aimsAtPlayer(effects) ? 'takes-a-player' : 'takes-no-target', card });
    if (who !== undefined)
      throw new Objection({ why: 'illegal-target', card, name: typed, wanted: aims.map(({ group }) => group) });
    const open = stacks.filter((stack) => legal.has(stack.card));
    const where = aims.every(({ group }) => group.zone) ? 'graveyard' : 'battlefield';
    const meant = findCards(stacksMeantBy(open, stacks, typed), typed, 1, where);
    if (!legal.has(meant.stack.card)) refuse(game, context, meant.stack, aims);
    // One permanent may be the target of each of several "target"s (CR 115.3).
    const places = aims.filter((aim) => candidatesOf(game, context, aim).cards.includes(meant.stack.card)).length;
    const isFree = (each: Permanent, most: number): boolean => cards.filter((other) => other === each).length < most;
    const next = meant.cards.find((each) => isFree(each, 1)) ?? meant.cards.find((each) => isFree(each, places));
    if (!next)
      throw new Objection({
        why: 'too-few',
        count: meant.cards.length + 1,
        where,
        have: meant.cards.length,
        name: meant.stack.traits.name,
      });
    if (context.named) warnOfBlockedTwin(game, meant, [next]);
    cards.push(next);
  }
  const perOpponent = !game.allied && allEffects(effects).some((effect) => effect.do === 'for-players');
  const most =
    (perOpponent ? livingSeats(game).length : 1) *
    aims.reduce((sum, aim) => sum + mostNamed(scopeOf(game, context), aim), 0);
  if (cards.length > most) throw new Objection({ why: 'too-many-targets', card, most });
  const objects =
    cards.length > 0 ? { ...context.objects, target: { cards: cards.map((each) => ({ ...each })) } } : context.objects;
  const atPlayers = effects.filter(
    (effect) => effect.do !== 'modes' && (effect.do === 'damage-any' ? cards.length === 0 : aimsAtPlayer([effect])),
  );
  const harms = allEffects(atPlayers).some((effect) => effect.do === 'damage-any' || isHarmful(effect));
  const forHarm = player === 'horde' && atPlayers.length > 1 && harms;
  return { ...context, objects, named: { ...context.named, player, ...(forHarm && { forHarm }) } };
}

function objectionTo(attempt: () => unknown): Objection | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    if (error instanceof Objection) return error;
    throw error;
  }
}

/**
 * The context with the named targets in it, each of which some effect can take. Where part of the text is `unread`, a
 * target that none of them takes may be for that part, and so is left to the table.
 */
export function aimed(
  game: Game,
  context: Context,
  effects: readonly Effect[],
  names: readonly string[],
  unread = false,
): Context {
  const isForTable = unread && aimsOf(effects).length === 0 && !aimsAtPlayer(effects) && names.length > 0;
  if (!isForTable) return withTargets(game, context, effects, names);
  const shown = piecesOf(game.defOf(context.self)).effects.some((each) => each.do === 'assist' && !each.own);
  if (!shown && unreadOnCasting(game.defOf(context.self)).length === 0)
    game.notice({ about: 'not-aimed', def: context.self.def });
  return withTargets(game, context, effects, []);
}

/** Whether the effects could take these targets. A spell among them is looked for later, and so is what hangs on X. */
export function takesTargets(
  game: Game,
  context: Context,
  effects: readonly Effect[],
  names: readonly string[],
  when?: 'with some X',
): boolean {
  const counters = allEffects(effects).some((effect) => effect.do === 'counter-spell');
  const isSpell = (typed: string): boolean =>
    typed.startsWith('@') || bestMatches(spellsOf(game), ({ def }) => game.def(def).name, typed).length > 0;
  if (counters && (when !== undefined || names.some(isSpell))) return true;
  const reason = objectionTo(() => withTargets(game, context, effects, names))?.reason;
  if (!reason) return true;
  const mayChange = reason.why === 'too-many-targets' || (reason.why === 'illegal-target' && !reason.guard);
  return when !== undefined && mayChange && context.self.x === undefined && usesAmount(effects, 'x');
}

/** A report that proves illegal only once a question is answered is dropped, or that question could never be left. */
export function droppedIfLate<T>(run: (game: Game, report: T) => void): (game: Game, report: T) => void {
  return (game, report) => {
    const objection = objectionTo(() => {
      run(game, report);
    });
    if (objection && game.answered === 0) throw objection;
    if (objection) game.notice({ about: 'dropped', reason: objection.reason });
  };
}

/** Of the stacks that a name fits best, the legal ones where there are any, so that only a real choice is ambiguous. */
function stacksMeantBy(open: readonly Stack[], all: readonly Stack[], typed: string): readonly Stack[] {
  const meant = stacksMeant(all, typed.trim());
  const legal = open.filter(({ cards }) => meant.some(({ card }) => cards.includes(card)));
  return legal.length > 0 ? legal : all;
}

/** What a player could name as a target of these effects just now, or of the card as it is cast. */
export function targetsFor(
  game: Game,
  card: CardDef,
  seat = 0,
  effects: readonly Effect[] = effectsOnCasting(card),
): string[] {
  // The card is looked at in a game of its own, since naming it here must not add it to this one.
  const trial = new Game(game.rules.set, game.setup, { ...game.state, yourCards: [...game.state.yourCards, card] });
  const self = newCard(0, UNNAMED - trial.state.yourCards.length, undefined, seat);
  const aims = aimsOf(effects);
  const legal = new Set(aims.flatMap((aim) => candidatesOf(trial, { self, you: seat }, aim).cards));
  const spells = allEffects(effects).flatMap((effect) => {
    const fits = ({ def }: { def: number }): boolean =>
      effect.do === 'counter-spell' &&
      matches(withLimits(scopeOf(trial, { self, you: seat }), effect.filter), self, printedTraits(game.def(def)));
    return counterableSpells(game).filter(fits);
  });
  const labels = stacksFor(trial, aims)
    .flatMap(byBlock)
    .flatMap(({ label, card: first }) => (legal.has(first) ? [label] : []));
  return [
    ...new Set([
      ...(aimsAtPlayer(effects) ? [THE_HORDE] : []),
      ...spells.map(({ def }) => game.def(def).name),
      ...labels,
    ]),
  ];
}
