import { isPermanentCard } from '../../model/card.js';
import { describedCreature } from '../../model/described.js';
import type { MoveOf, Removal, Sweep } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import type { Filter } from '../../model/selector.js';
import type { Permanent, Zone } from '../../model/state.js';
import { choose } from '../choose.js';
import { destroy } from '../destruction.js';
import type { Game } from '../game.js';
import { traitsOf } from '../layers.js';
import { matches } from '../matching.js';
import { alter, damageCreatures, shieldOf, unshielded } from '../permanents.js';
import { create, moveCards, type Route } from '../propose.js';
import { traitsIn } from '../stacks.js';
import { tally } from '../tally.js';
import { topOfLibrary } from '../zones.js';
import { filterFromWords, namesCardType } from './filter-words.js';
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

const ROUTES: Readonly<Record<Removal, Pick<Route, 'to' | 'cause' | 'position'>>> = {
  destroy: { to: 'graveyard', cause: 'destroy' },
  'no-regeneration': { to: 'graveyard', cause: 'destroy' },
  sacrifice: { to: 'graveyard', cause: 'sacrifice' },
  exile: { to: 'exile', cause: 'exile' },
  bounce: { to: 'hand', cause: 'bounce' },
  top: { to: 'library', cause: 'tuck', position: 'top' },
  bottom: { to: 'library', cause: 'tuck', position: 'bottom' },
  shuffle: { to: 'library', cause: 'tuck', position: 'shuffle' },
  warp: { to: 'library', cause: 'tuck', position: 'shuffle' },
};

/** The log speaks of the Horde's zones, which these cards never reach. */
function tellOfStrays(game: Game, gone: readonly Permanent[], to: Zone): void {
  for (const name of new Set(gone.filter(({ origin }) => origin === 'taken').map((card) => game.defOf(card).name)))
    game.warn(`${name} is your card, so it goes to ${to === 'exile' ? to : `its owner's ${to}`}.`);
  const made = gone.filter(({ origin }) => origin === 'made').length;
  if (made > 0 && (to === 'hand' || to === 'library'))
    game.note(
      made === 1 ? 'A token that an effect made vanishes instead.' : `${made} tokens that effects made vanish instead.`,
    );
}

function takeAway(game: Game, cards: readonly Permanent[], from: Zone, how: Removal): void {
  const asTheyWere = cards.filter(({ origin }) => origin).map((card) => ({ ...card }));
  if (from === 'battlefield' && ROUTES[how].cause === 'destroy') {
    destroy(game, cards, { cause: 'destroy', by: 'players', noRegeneration: how === 'no-regeneration' });
  } else {
    moveCards(game, cards, { ...ROUTES[how], from, by: 'players' });
  }
  if (asTheyWere.length === 0) return;
  const staying = new Set(game.state.zones[from].map(({ id }) => id));
  tellOfStrays(
    game,
    asTheyWere.filter(({ id }) => !staying.has(id)),
    ROUTES[how].to,
  );
}

function warpIn(game: Game): void {
  const top = topOfLibrary(game, 1);
  if (top.some((card) => isPermanentCard(game.defOf(card)))) {
    moveCards(game, top, { from: 'library', to: 'battlefield', cause: 'reanimate', by: 'players' });
  } else if (top.length > 0) {
    game.emit({ type: 'shown', zone: 'library', cards: tally(top) });
  }
}

export function remove(game: Game, { target, count = 1, how = 'destroy', gift }: MoveOf<'remove'>): void {
  const { stack, cards } = targeted(game, target, count);
  const token = gift === undefined ? undefined : game.indexOf(describedCreature(gift, { token: true }));
  if (how !== 'sacrifice' && stack.zone === 'battlefield') warnIfUntargetable(game, stack);
  takeAway(game, cards, stack.zone, how);
  if (how === 'warp') warpIn(game);
  if (token !== undefined) create(game, token, count, { by: 'players' });
}

function fitting(game: Game, filters: readonly Filter[]): Permanent[] {
  return game.state.zones.battlefield.filter((card) => matches({ is: 'all', filters }, card, traitsOf(game, card)));
}

export function wipe(game: Game, { how, amount, what = 'creatures', only, except }: MoveOf<'wipe'>): void {
  const sized = how === 'damage' || how === 'shrink';
  if (sized && !amount) throw new Refusal(`A ${how} wipe needs an amount of 1 or more, such as amount:3.`);
  if (!sized && amount !== undefined)
    throw new Refusal(`An amount goes with how:damage or how:shrink, not ${how}. Leave it out.`);
  const filters = [SWEPT[what], ...(sized ? [CREATURE] : [])];
  if (only !== undefined) filters.push(filterFromWords(game, only));
  if (except !== undefined) filters.push({ is: 'not', filter: filterFromWords(game, except) });
  const reached = fitting(game, filters);
  const cards = unshielded(game, reached);

  for (const card of reached) {
    const shield = shieldOf(game, card);
    if (shield !== undefined) game.note(shield);
  }
  if (cards.length === 0) game.note('The Horde has nothing that this hits.');
  const guarded = cards.find(
    (card) => how === 'damage' && traitsOf(game, card).keywords.some((keyword) => keyword.startsWith('protection')),
  );
  if (guarded)
    game.warn(`${game.defOf(guarded).name} has protection. If that stops your damage, undo and name it in except.`);
  if (how === 'damage') damageCreatures(game, cards, amount ?? 0);
  else if (how === 'shrink')
    alter(game, cards, { kind: 'pump', power: -(amount ?? 0), toughness: -(amount ?? 0), grant: [] });
  else takeAway(game, cards, 'battlefield', how);

  const held = game.state.zones.stolen.filter((card) =>
    matches({ is: 'all', filters }, card, traitsIn(game, card, 'stolen')),
  );
  const [first] = held;
  if (first)
    game.warn(`You control the Horde's ${game.defOf(first).name}. If this hit that too, report it with /horde remove.`);
}

export function edict(game: Game, { count = 1, what }: MoveOf<'edict'>): void {
  const named = what === undefined ? [] : [filterFromWords(game, what)];
  const able = unshielded(
    game,
    fitting(game, what !== undefined && namesCardType(what) ? named : [CREATURE, ...named]),
  );
  if (able.length === 0) game.note('The Horde has nothing of that kind to sacrifice.');
  takeAway(game, choose(game, able, count, 'sacrifice'), 'battlefield', 'sacrifice');
}
