import type { CardDef } from '../../model/card.js';
import type { EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import { JUST_NAMED } from '../../model/referents.js';
import type { Subject } from '../../model/selector.js';
import { newCard } from '../board/cards.js';
import { hasBack } from '../board/faces.js';
import { stillInPlay } from '../board/memory.js';
import { moveOf, type Passage } from '../changes/change.js';
import { moveCards, propose, roomFor } from '../changes/propose.js';
import { askCreatures } from '../flow/ask.js';
import type { Game } from '../game.js';
import { creaturesOf, scopeOf } from '../statics/layers.js';
import { mostPicked, withNumbersIn } from '../statics/limits.js';
import { printedTraits } from '../statics/traits.js';
import { askingScope, bind, doing, instruct, numberOf, setResult } from './context.js';
import { takings } from './making.js';
import { namedBy, type Found } from './candidates.js';
import { subjectsOf } from './subjects.js';

type Reanimation = EffectOf<'reanimate'>;

/** The Horde's own picks are its best first, so the players' have to beat the last. */
function askForTheirs(
  game: Game,
  { self }: Context,
  what: Subject,
  most: number,
  ours: readonly Permanent[],
): readonly CardDef[] {
  const all = what.pick === 'each';
  const last = all || !('group' in what) ? undefined : ours[most - 1];
  const rival = last && printedTraits(game.defOf(last));
  const topic = {
    ask: 'raise',
    all,
    ...('group' in what ? { group: what.group } : { about: true }),
    ...(most > 1 && { most }),
    ...(rival && { rival: { name: rival.name, manaValue: rival.manaValue } }),
  } as const;
  const described = askCreatures(game, topic, self.def);
  if (!all && most === 1 && described.length > 1)
    throw new Objection({ why: 'one-creature', name: game.defOf(self).name });
  return all ? described : described.slice(0, most);
}

/** A card that the ability itself has just exiled is found there too. */
function foundFor(game: Game, context: Context, effect: Reanimation): Found {
  const found = subjectsOf(game, context, effect);
  const { what } = effect;
  const isBound = what.pick === 'it' && context.objects?.[what.name ?? 'it'] !== undefined;
  if (found.cards.length > 0 || 'group' in what || !(isBound || (what.pick === 'self' && effect.flickers)))
    return found;
  const ids = new Set(namedBy(game, context, what).map(({ id }) => id));
  return { ...found, zone: 'exile', cards: game.state.zones.exile.filter(({ id }) => ids.has(id)) };
}

/** The players' own tracked cards are in no zone of the bot's once they have left, so they come back from memory. */
function theirOwn(game: Game, context: Context, { what }: Reanimation): Permanent[] {
  if ('group' in what) return [];
  return namedBy(game, context, what)
    .filter((seen) => seen.def < -1 && !seen.made && !stillInPlay(game, seen))
    .map(({ id, def, owner }) => newCard(id, def, undefined, owner));
}

/** Returns false when it needed a target and no graveyard had one. */
export function reanimate(game: Game, context: Context, effect: Reanimation): boolean {
  const { under, tapped } = effect;
  const { you } = context;
  const what = withNumbersIn(askingScope(game, context), effect.what);
  const found = foundFor(game, context, { ...effect, what });
  const most = mostPicked(scopeOf(game, context), what);
  const taken =
    found.unseen && under === 'you' && you === 'horde' ? askForTheirs(game, context, what, most, found.cards) : [];
  const room = what.pick === 'each' || taken.length === 0 ? Infinity : most - taken.length;
  // A card with no back face cannot enter transformed (CR 712.14a).
  const able = found.cards.filter((card) => !effect.face || hasBack(game.defOf(card), effect.face));
  const cards = found.zone === 'battlefield' ? [] : able.slice(0, room);
  const count = effect.counters ? numberOf(game, context, effect.counters.count) : 0;
  const counters = effect.counters && count > 0 ? { [effect.counters.counter]: count } : undefined;
  const attacking = effect.attacking && game.state.agenda.some((frame) => frame.do === 'blocks');
  const face = effect.face && game.indexOf(effect.face);
  const passage: Passage = {
    ...doing(context),
    to: 'battlefield',
    cause: 'reanimate',
    tapped,
    counters,
    attacking,
    face,
  };
  const controllerFor = ({ owner }: Permanent): Passage['controller'] =>
    under === 'owner' ? owner : you === 'horde' ? undefined : you;
  const moves = [
    ...cards
      .slice(0, roomFor(game, cards.length))
      .map((card) => moveOf(card, { ...passage, from: found.zone, controller: controllerFor(card) })),
    ...theirOwn(game, context, effect).map((card) => moveOf(card, { ...passage, controller: controllerFor(card) })),
    ...takings(game, taken, passage),
  ];
  if (found.unseen && under === 'owner')
    instruct(game, context, what.pick === 'it' ? { ...effect, what: JUST_NAMED } : { ...effect, what });
  bind(context, propose(game, { kind: 'move', moves }), found.unseen && (you !== 'horde' || under === 'owner'));
  setResult(context, moves.length);
  return moves.length > 0 || you !== 'horde' || what.pick !== 'target' || what.optional === true;
}

/** The dead are set aside first, so those that die to it stay dead. */
export function swapDead(game: Game, context: Context): void {
  const how = doing(context);
  const dead = game.state.zones.graveyard.filter((card) => game.defOf(card).types.includes('creature'));
  instruct(game, context, { do: 'swap-dead' });
  const aside = new Set(moveCards(game, dead, { ...how, from: 'graveyard', to: 'exile', cause: 'exile' }));
  moveCards(game, creaturesOf(game, 'both'), { ...how, from: 'battlefield', to: 'graveyard', cause: 'sacrifice' });
  const returning = game.state.zones.exile.filter((card) => aside.has(card));
  moveCards(game, returning, { ...how, from: 'exile', to: 'battlefield', cause: 'reanimate' });
}
