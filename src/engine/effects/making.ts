import type { Ability } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import type { Player } from '../../model/controller.js';
import { PLUS_ONE, type CreateEffect, type Effect, type EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { UNNAMED, type Permanent } from '../../model/permanent.js';
import { LIMITS } from '../../model/limits.js';
import { mattersAsYours } from '../../model/relevance.js';
import { hasTest, piecesOf } from '../../model/walk.js';
import { newCard } from '../board/cards.js';
import { faceUp, frontOf, hasBack } from '../board/faces.js';
import { cardsAt, yoursOf } from '../board/places.js';
import { groupedBy } from '../board/tally.js';
import { moveOf, type Passage, type ZoneMove } from '../changes/change.js';
import { create, propose, roomFor } from '../changes/propose.js';
import { kindsInstead, tokensInstead } from '../changes/replacements.js';
import { relocate } from '../changes/zones.js';
import type { Game } from '../game.js';
import { aimOfCopy } from '../policy/copy-aim.js';
import { choose } from '../policy/choose.js';
import { needs } from '../rules/queries.js';
import { replacementsFor } from '../statics/active.js';
import { creaturesOf, traitsOf } from '../statics/layers.js';
import { matches } from '../statics/matching.js';
import { RING_LEVELS } from '../statics/ring.js';
import { boundTo } from '../statics/scope.js';
import { permanentTraits } from '../statics/traits.js';
import { fire, fireFor, type Occurrence } from '../triggers/fire.js';
import { paperWatchers } from '../triggers/paper.js';
import { bind, doing, instruct, numberOf, runsOf, setResult } from './context.js';
import { namedBy } from './candidates.js';
import { subjectsOf } from './subjects.js';
import { victimsOf } from './victims.js';
import { copyOf } from '../../model/copy.js';

/** The moves that bring creatures of the players', as they described them, onto the Horde's side. */
export function takings(game: Game, cards: readonly CardDef[], passage: Passage): ZoneMove[] {
  const fitting = cards.slice(0, roomFor(game, cards.length));
  return fitting
    .map((card) => game.indexOf(card))
    .map((def) => moveOf(newCard(game.tick(), def, undefined, 'team'), passage));
}

type Making = Pick<CreateEffect, 'tapped' | 'attacking' | 'taken'>;

function passageOf(game: Game, context: Context, how: Making): Passage {
  const attacking = how.attacking && game.state.agenda.some((frame) => frame.do === 'blocks');
  const { by, source } = doing(context);
  return { by, source, to: 'battlefield', cause: 'create', tapped: how.tapped, attacking };
}

function tokenIndex(game: Game, card: CardDef): number {
  return game.indexOf(card.token ? card : { ...card, token: true });
}

function makeEach(game: Game, context: Context, cards: readonly CardDef[], count: number, how: Making): Permanent[] {
  const passage = passageOf(game, context, how);
  const times = runsOf(context);
  const taken = (card: CardDef): CardDef[] => new Array<CardDef>(roomFor(game, count)).fill(card);
  const tokens = (): { def: number; count: number }[] =>
    [...groupedBy(cards, (card) => card)].map(([card, { length }]) => ({
      def: tokenIndex(game, card),
      count: count * length,
    }));
  const made = how.taken
    ? propose(game, { kind: 'move', moves: takings(game, cards.flatMap(taken), passage) })
    : propose(game, { kind: 'create', tokens: tokens(), passage, times });
  if (times === 1) bind(context, made);
  setResult(context, Math.ceil(made.length / times));
  return made;
}

/** Whether anything would come of a player's tokens entering. */
export function areTokensNoticed(game: Game): boolean {
  return (
    needs(game, 'arrivals') ||
    paperWatchers(game, 'entered', 'team').length > 0 ||
    replacementsFor(game, 'create-other').length > 0
  );
}

/** Whether the bot is to track so many such tokens of a player's. */
export function hasPlaceFor(game: Game, token: CardDef, count: number): boolean {
  return mattersAsYours(token) && yoursOf(game).length + count <= LIMITS.yourPermanents;
}

export function enterUntracked(game: Game, controller: Player, def: number, count: number): void {
  const token = game.def(def);
  if (mattersAsYours(token))
    game.warn(
      `The bot keeps ${LIMITS.yourPermanents} of your permanents at most, so these ${token.name} tokens are yours to run.`,
    );
  const traits = permanentTraits(token);
  if (traits.creature) game.emit({ type: 'arrived', def, count, power: traits.power });
  fire(
    game,
    'enters',
    new Array<Occurrence>(count).fill({ card: { ...newCard(game.tick(), def, true), controller }, traits, controller }),
  );
}

/** A player's token is tracked if it can do anything to the Horde, and is otherwise only seen to enter. Returns those tracked. */
function makeOneKind(
  game: Game,
  context: Context,
  controller: Player,
  token: CardDef,
  each: number,
  tapped?: boolean,
): Permanent[] {
  if (each === 0) return [];
  const def = game.yourIndexOf(token.token ? token : { ...token, token: true });
  const times = runsOf(context);
  const doubled = tokensInstead(game, { ...newCard(0, def, true), controller }, each);
  const count = Math.min(LIMITS.permanents, doubled * times);
  const passage = { ...doing(context), to: 'battlefield', cause: 'create', controller, tapped } as const;
  if (hasPlaceFor(game, token, count))
    return propose(game, { kind: 'create', tokens: [{ def, count: each }], passage, times });
  enterUntracked(game, controller, def, count);
  return [];
}

export function playerMakes(
  game: Game,
  context: Context,
  controller: Player,
  token: CardDef,
  count: number,
  tapped?: boolean,
): Permanent[] {
  return kindsInstead(game, controller, { token, count }).flatMap((kind) =>
    makeOneKind(game, context, controller, kind.token, kind.count, tapped),
  );
}

function sized(game: Game, context: Context, { power, toughness, ...effect }: CreateEffect): CreateEffect {
  if (power === undefined || toughness === undefined) return effect;
  const size = { power: numberOf(game, context, power), toughness: numberOf(game, context, toughness) };
  return { ...effect, token: { ...effect.token, ...size } };
}

/** The players' own tokens are paper, though those that a named card makes are seen to enter. */
export function createTokens(game: Game, context: Context, written: CreateEffect): void {
  const effect = sized(game, context, written);
  const count = Math.max(0, numberOf(game, context, effect.count));
  const makers = victimsOf(game, context, effect.under ?? 'you', false);
  if (makers.some(({ who }) => who !== 'horde')) {
    if (count > 0) instruct(game, context, { ...effect, count });
    const made = makers.flatMap(({ who }) =>
      (context.self.def < 0 || context.you !== 'horde') && who !== 'horde'
        ? playerMakes(game, context, who, effect.token, count, effect.tapped)
        : [],
    );
    bind(context, made, made.length === 0);
    setResult(context, count);
  }
  if (makers.some(({ who }) => who === 'horde')) makeEach(game, context, [effect.token], count, effect);
}

/** The Horde's tokens, in one event with the other kinds that the same words make. Returns the effects that are left. */
export function createAlong(
  game: Game,
  context: Context,
  first: CreateEffect,
  rest: readonly Effect[],
): readonly Effect[] {
  const all = [first];
  for (const next of rest) {
    if (next.do !== 'create' || !next.along || next.tapped !== first.tapped || next.attacking !== first.attacking)
      break;
    all.push(next);
  }
  if (all.length === 1) {
    createTokens(game, context, first);
    return rest;
  }
  const kinds = all.map((each) => ({
    token: sized(game, context, each).token,
    count: Math.max(0, numberOf(game, context, each.count)),
  }));
  const tokens = kinds.map(({ token, count }) => ({ def: tokenIndex(game, token), count }));
  const times = runsOf(context);
  const made = propose(game, { kind: 'create', tokens, passage: passageOf(game, context, first), times });
  setResult(context, Math.ceil(made.length / times));
  return rest.slice(all.length - 1);
}

/** A copy is of the printed card, even one that has left. */
export function copy(game: Game, context: Context, effect: EffectOf<'copy'>): void {
  const { of: what } = effect;
  const { you } = context;
  const choice = { do: 'choose', what, harm: you !== 'horde' } as const;
  const originals: readonly Permanent[] =
    'group' in what
      ? subjectsOf(game, context, you === 'horde' ? aimOfCopy(game, context, effect) : choice).cards
      : namedBy(game, context, what);
  const count = Math.max(0, numberOf(game, context, effect.count));
  if (you !== 'horde') {
    const made = originals.flatMap((card) => playerMakes(game, context, you, game.defOf(card), count, effect.tapped));
    bind(context, made, made.length === 0);
    return;
  }
  const copied = (face: CardDef): CardDef => (effect.except ? copyOf(face, effect.except) : face);
  const faces = originals.map((card) => copied(faceUp(game, card)));
  const made = makeEach(game, context, faces, count, effect);
  // A token that copies a back face has the front too (CR 707.8a).
  for (const front of new Set(originals.flatMap((card) => frontOf(game, card) ?? []))) {
    const home = game.indexOf({ ...copied(front), token: true });
    for (const token of made) if (hasBack(front, game.defOf(token))) token.home ??= home;
  }
}

export function amass(game: Game, context: Context, { subtype, count }: EffectOf<'amass'>): void {
  const how = doing(context);
  const counters = numberOf(game, context, count);
  const armies = creaturesOf(game).filter((card) =>
    matches({ is: 'subtype', subtype: 'Army' }, card, traitsOf(game, card)),
  );
  const subtypes = [subtype, 'Army'];
  const token: CardDef = {
    name: subtypes.join(' '),
    cost: '',
    types: ['creature'],
    subtypes,
    colors: ['B'],
    power: 0,
    toughness: 0,
    token: true,
    keywords: [],
    abilities: [],
  };
  const army =
    armies.length > 0 ? choose(game, armies, 1, 'counters') : create(game, game.indexOf(token), 1, how).slice(0, 1);
  const others = army.filter((card) => !traitsOf(game, card).subtypes.includes(subtype));
  const { source } = how;
  if (others.length > 0)
    propose(game, { kind: 'modify', cards: others, effect: { addSubtypes: [subtype], until: 'forever' }, source });
  if (counters > 0) propose(game, { kind: 'counters', cards: army, counter: PLUS_ONE, count: counters, source });
  bind(context, army);
  setResult(context, army.length);
}

export function tempt(game: Game): void {
  const [bearer] = choose(game, creaturesOf(game), 1, 'help');
  const level = Math.min(RING_LEVELS, (game.state.counters.ring ?? 0) + 1);
  game.state.counters.ring = level;
  for (const card of cardsAt(game, 'battlefield')) card.bearer = undefined;
  if (bearer) bearer.bearer = true;
  game.touch();
  game.note(
    `The Ring tempts the Horde (${level} of ${RING_LEVELS})${bearer ? `, and ${game.defOf(bearer).name} bears it` : ''}.`,
  );
  fireFor(game, 'tempted', 'horde');
}

/** Whether the players have to obey it, or to report what it watches for. */
function bindsPlayers(ability: Ability): boolean {
  // They work out for themselves which attackers their blockers kill.
  if (ability.kind === 'replacement' && ability.would === 'damage' && ability.group?.side === 'you') return true;
  const reach = ability.kind === 'triggered' ? ability.trigger : ability;
  if ('group' in reach && reach.group)
    return reach.group.side !== 'you' && !hasTest(reach.group.filter, ({ is }) => is === 'card');
  if ('side' in reach && reach.side) return reach.side !== 'you';
  return ability.kind === 'restriction' || ability.kind === 'replacement';
}

function watchesAttacks(ability: Ability): boolean {
  return ability.kind === 'triggered' && ability.trigger.on === 'attacks';
}

/** One that is `linked` to exiled cards has those of the players' that its spell has just taken. */
export function getEmblem(game: Game, context: Context, { card, until }: EffectOf<'emblem'>): void {
  const { you } = context;
  const isLinked = (effect: Effect): boolean => 'what' in effect && effect.what.pick === 'linked';
  const holds = boundTo(context).unseen && piecesOf({ abilities: card.abilities }).effects.some(isLinked);
  const controller = you === 'horde' ? undefined : you;
  const def = controller === undefined ? game.indexOf(card) : game.yourIndexOf(card);
  const move = moveOf(newCard(game.tick(), def, true, controller), {
    to: 'command',
    controller,
    cause: 'create',
    by: you,
  });
  if (until === 'forever' && !card.reported)
    game.note(`${you === 'horde' ? 'The Horde gets' : 'You get'} the emblem of ${card.name}.`);
  // It may have ended before the panel is next shown.
  const endsFirst = until === 'turn' && game.state.turn.side === 'horde';
  const binding = card.abilities.filter((ability) => !(endsFirst && watchesAttacks(ability)));
  if (you === 'horde' && until !== 'forever' && !card.challenge && binding.some(bindsPlayers))
    game.notice({ about: 'binds', def, until });
  for (const emblem of relocate(game, [move])) {
    emblem.until = until === 'forever' ? undefined : until;
    if (holds) emblem.exiled = [{ id: 0, def: UNNAMED, owner: 'team' }];
  }
}
