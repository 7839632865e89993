import { isPermanentCard } from '../../model/card.js';
import type { MoveOf, Removal, Sweep } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import { isVisitor, type Permanent } from '../../model/permanent.js';
import type { Filter } from '../../model/selector.js';
import { cardsAt } from '../board/places.js';
import type { Stack } from '../board/stacks.js';
import { tally } from '../board/tally.js';
import { moveOf } from '../changes/change.js';
import { destructions } from '../changes/destruction.js';
import { create, moveCards, propose } from '../changes/propose.js';
import { topOfLibrary } from '../changes/zones.js';
import { act, type PlainEffect } from '../effects/objects.js';
import { edictChoices } from '../effects/players.js';
import { askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { choose } from '../policy/choose.js';
import { traitsOf } from '../statics/layers.js';
import { matches } from '../statics/matching.js';
import { isUnder, touchable } from '../statics/restrictions.js';
import { reporting, type Handlers } from './handler.js';
import { noteTargeting } from './targeted.js';
import { targeted, warnIfUntargetable } from './targeting.js';

const CREATURE: Filter = { is: 'type', type: 'creature' };

const SWEPT: Readonly<Record<Sweep, Filter>> = {
  creatures: CREATURE,
  attackers: { is: 'attacking' },
  tokens: { is: 'token' },
  artifacts: { is: 'type', type: 'artifact' },
  enchantments: { is: 'type', type: 'enchantment' },
  nonland: { is: 'not', filter: { is: 'type', type: 'land' } },
};

const what = { pick: 'it' } as const;

/** Each way of removing, as the effect that a card would have, and where that sends a card. */
const REMOVING: Readonly<Record<Removal, { readonly effect: PlainEffect; readonly to: string }>> = {
  destroy: { effect: { do: 'destroy', what }, to: 'graveyard' },
  'no-regeneration': { effect: { do: 'destroy', what, noRegeneration: true }, to: 'graveyard' },
  sacrifice: { effect: { do: 'sacrifice', what }, to: 'graveyard' },
  exile: { effect: { do: 'exile', what }, to: 'exile' },
  bounce: { effect: { do: 'bounce', what }, to: 'hand' },
  top: { effect: { do: 'tuck', what, position: 'top' }, to: 'library' },
  bottom: { effect: { do: 'tuck', what, position: 'bottom' }, to: 'library' },
  shuffle: { effect: { do: 'tuck', what, position: 'shuffle' }, to: 'library' },
  warp: { effect: { do: 'tuck', what, position: 'shuffle' }, to: 'library' },
};

/** The log speaks of the Horde's zones, which these cards never reach. */
function tellOfStrays(game: Game, gone: readonly Permanent[], to: string): void {
  for (const name of new Set(gone.filter(({ made }) => !made).map((card) => game.defOf(card).name)))
    game.warn(`${name} is your card, so it goes to ${to === 'exile' ? to : `its owner's ${to}`}.`);
  const made = gone.filter((card) => card.made).length;
  if (made > 0 && (to === 'hand' || to === 'library'))
    game.note(
      made === 1 ? 'A token that an effect made vanishes instead.' : `${made} tokens that effects made vanish instead.`,
    );
}

function takeAway(game: Game, cards: readonly Permanent[], how: Removal): void {
  const { effect, to } = REMOVING[how];
  // The players have said that their own card is gone, whatever the bot thinks would save it.
  const own = effect.do === 'destroy' ? cards.filter(({ def }) => def < 0) : [];
  if (own.length === 0) act(game, reporting(), effect, { zone: 'battlefield', cards });
  else {
    const destroyed = { cause: 'destroy', by: 'team', noRegeneration: how === 'no-regeneration' } as const;
    const moves = [
      ...destructions(
        game,
        cards.filter(({ def }) => def >= 0),
        destroyed,
      ),
      ...own.map((card) => moveOf(card, { ...destroyed, from: 'battlefield', to: 'graveyard' })),
    ];
    propose(game, { kind: 'move', moves });
  }
  tellOfStrays(
    game,
    cards.filter((card) => card.def >= 0 && isVisitor(card) && game.departed.has(card.since ?? 0)),
    to,
  );
}

function warpIn(game: Game): void {
  const top = topOfLibrary(game, 1);
  if (top.some((card) => isPermanentCard(game.defOf(card))))
    moveCards(game, top, { from: 'library', to: 'battlefield', cause: 'reanimate', by: 'team' });
  else if (top.length > 0) game.emit({ type: 'shown', zone: 'library', cards: tally(top) });
}

/** The cards that the names mean, or a refusal. A name that stands twice means further cards of that name. */
function allTargeted(game: Game, names: readonly string[], count: number): { stacks: Stack[]; cards: Permanent[] } {
  const [stacks, cards] = [new Map<string, Stack>(), new Set<Permanent>()];
  for (const name of names) {
    const wanted = cards.size + count;
    for (let depth = count; cards.size < wanted; depth += wanted - cards.size) {
      const found = targeted(game, name, depth);
      stacks.set(found.stack.ref, found.stack);
      for (const card of found.cards) if (cards.size < wanted) cards.add(card);
    }
  }
  return { stacks: [...stacks.values()], cards: [...cards] };
}

function remove(game: Game, { target, others = [], count = 1, how = 'destroy', gift }: MoveOf<'remove'>): void {
  const { stacks, cards } = allTargeted(game, [target, ...others], count);
  if (how !== 'sacrifice') noteTargeting(game, cards);
  const token = gift && game.indexOf(gift);
  for (const stack of stacks) if (how !== 'sacrifice' && stack.zone === 'battlefield') warnIfUntargetable(game, stack);
  takeAway(game, cards, how);
  // A player flips their own library.
  if (how === 'warp' && cards.some(({ def }) => def >= 0)) warpIn(game);
  if (token !== undefined) create(game, token, cards.length, { by: 'team' });
}

function warnOfProtection(game: Game, cards: readonly Permanent[]): void {
  const guarded = cards.find((card) =>
    traitsOf(game, card).keywords.some((each) => typeof each === 'object' && each.is === 'protection'),
  );
  if (guarded)
    game.warn(`${game.defOf(guarded).name} has protection. If that stops your damage, undo and name it in except.`);
}

/** It means the Horde's side. Of the players' cards it asks about one that the game hangs on, and mentions the others. */
function wipe(game: Game, { how, amount, what: swept = 'creatures', only, except }: MoveOf<'wipe'>): void {
  const sized = how === 'damage' || how === 'shrink';
  if (sized && !amount) throw new Objection({ why: 'wipe-needs-amount', how });
  if (!sized && amount !== undefined) throw new Objection({ why: 'wipe-takes-no-amount', how });
  const filters: Filter[] = [SWEPT[swept], ...(sized ? [CREATURE] : []), ...(only ? [only] : [])];
  if (except) filters.push({ is: 'not', filter: except });
  const fits = (card: Permanent): boolean =>
    !card.phased && matches({ is: 'all', filters }, card, traitsOf(game, card));
  const held = cardsAt(game, 'stolen').filter(fits);
  const vital = held.filter((card) => isUnder(game, 'vital', card));
  const lost = vital.filter((card) => askYesOrNo(game, { ask: 'hits-yours', name: game.defOf(card).name }));
  const reached = cardsAt(game, 'battlefield').filter(fits);
  const hit = touchable(game, reached);
  for (const card of hit.length < reached.length ? reached : [])
    if (isUnder(game, 'untouchable', card)) game.note(`Only its own ability can affect ${game.defOf(card).name}.`);
  if (hit.length === 0) game.note('The Horde has nothing that this hits.');
  const cards = [...hit, ...lost];
  const size = amount ?? 0;
  if (how === 'damage') warnOfProtection(game, cards);
  if (!sized) takeAway(game, cards, how);
  else
    act(
      game,
      reporting(),
      how === 'damage' ? { do: 'damage', what, amount: size } : { do: 'modify', what, power: -size, toughness: -size },
      { zone: 'battlefield', cards },
    );
  const other = held.find((card) => card.def >= 0 && !vital.includes(card));
  if (other) game.notice({ about: 'also-yours', def: other.def });
}

function edict(game: Game, { count = 1, what: filter = CREATURE }: MoveOf<'edict'>): void {
  const able = edictChoices(game, reporting(), { do: 'edict', who: 'target-opponent', amount: count, filter });
  if (able.length === 0) game.note('The Horde has nothing of that kind to sacrifice.');
  takeAway(game, choose(game, able, count, 'sacrifice'), 'sacrifice');
}

export const REMOVAL: Handlers<'remove' | 'wipe' | 'edict'> = {
  remove: { run: remove, playsOn: true },
  wipe: { run: wipe, playsOn: true },
  edict: { run: edict, playsOn: true },
};
