import type { Ability } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import { COMBAT_LIMITS, type Combatant, type Entrant, type Sized } from '../../model/combat.js';
import type { Modification } from '../../model/alteration.js';
import { distinctKeywords } from '../../model/keyword.js';
import { Objection } from '../../model/objection.js';
import type { Permanent } from '../../model/permanent.js';
import { newCard } from '../board/cards.js';
import { cardsAt } from '../board/places.js';
import { stacksOf } from '../board/stacks.js';
import type { Game } from '../game.js';
import { explain, traitsOnEntering } from '../statics/layers.js';

/*
 * The players' creatures in a combat or a fight. A paper one is lent to the battlefield for that long, so that statics,
 * damage, deaths and triggers treat it as they do any permanent.
 */

/** A printed `*` that was not read is kept as unread text, with the `*` in it. */
function isSize(ability: Ability): boolean {
  return ability.kind === 'size' || (ability.kind === 'unread' && ability.text.includes('*'));
}

function counts({ abilities }: Pick<CardDef, 'abilities'>): boolean {
  return abilities.some(isSize);
}

/** A paper card, with what was typed after its name written onto it. */
function asGiven({ card, size, grant = [] }: Combatant): CardDef {
  const keywords = distinctKeywords([...card.keywords, ...grant]);
  if (size) {
    const types = card.types.includes('creature') ? card.types : [...card.types, 'creature' as const];
    return { ...card, ...size, types, keywords, abilities: card.abilities.filter((each) => !isSize(each)) };
  }
  if (!card.types.includes('creature')) throw new Objection({ why: 'combat', problem: 'no-creature', name: card.name });
  // A card that is printed with no toughness lives by its counters.
  if (counts(card) || (card.toughness === 0 && card.abilities.length > 0))
    throw new Objection({ why: 'combat', problem: 'needs-size', name: card.name });
  return grant.length > 0 ? { ...card, keywords } : card;
}

/** What was typed after a tracked permanent's name holds for the turn. */
function withGiven(game: Game, card: Permanent, { size, grant }: Entrant): Permanent['effects'] {
  if (!size && !grant?.length) return card.effects;
  const shape = size && { base: size, addTypes: ['creature' as const] };
  const given: Modification = { ...shape, grant, since: game.state.clock, until: 'turn' };
  return [...(card.effects ?? []), given];
}

/** The tracked permanent that it is, while a player still has that. */
function trackedAs(game: Game, { since }: Entrant): Permanent | undefined {
  if (since === undefined) return undefined;
  return game.state.zones.battlefield.find(
    (card) => card.since === since && card.controller !== undefined && !card.phased,
  );
}

function lentCard(id: number, { def, seat }: Entrant): Permanent {
  return { ...newCard(id, def, undefined, seat), controller: seat, since: id, lent: true };
}

/** The permanent that it will be, for looking at. It changes nothing. */
export function standIn(game: Game, entrant: Entrant): Permanent {
  const card = trackedAs(game, entrant);
  return card ? { ...card, effects: withGiven(game, card, entrant) } : lentCard(game.state.clock + 1, entrant);
}

export function sizeOf(game: Game, card: Permanent): Sized {
  const { power, toughness } = traitsOnEntering(game, card);
  const [, ...changes] = card.lent ? explain(game, card) : [];
  const by = [...new Set(changes.filter((each) => each.power !== 0 || each.toughness !== 0).map(({ from }) => from))];
  return { def: card.def, power, toughness, ...(by.length > 0 && { by }) };
}

/** The tracked permanents that it may mean, the seat's own first. Rivals do not fight with each other's. */
function namesakes(game: Game, { card, ref }: Combatant, seat: number): readonly Permanent[] {
  if (ref !== undefined) {
    const stack = stacksOf(game, 'stolen').find((each) => each.ref === ref);
    if (!stack) throw new Objection({ why: 'stale-ref' });
    return stack.cards;
  }
  const isOwn = ({ controller }: Permanent): boolean => controller === seat || controller === 'team';
  return cardsAt(game, 'stolen')
    .filter((each) => game.defOf(each).name === card.name && !each.phased && !each.lent && (game.allied || isOwn(each)))
    .sort((a, b) => Number(isOwn(b)) - Number(isOwn(a)));
}

function entrantOf(game: Game, given: Combatant, seat: number, busy: readonly Entrant[]): Entrant {
  const { name, legendary } = given.card;
  const taken = new Objection({ why: 'combat', problem: 'taken', name });
  const tracked = namesakes(game, given, seat);
  if (tracked.length === 0) {
    if (legendary && busy.some((each) => each.seat === seat && game.def(each.def).name === name)) throw taken;
    return { def: game.yourIndexOf(asGiven(given)), seat };
  }
  const card = tracked.find(({ since }) => !busy.some((each) => each.since === since));
  if (!card) throw taken;
  const { size, grant } = given;
  const traits = traitsOnEntering(game, card);
  const unknown = (counts(traits) || traits.toughness <= 0) && !card.effects?.some(({ base }) => base);
  if (!size && !traits.creature) throw new Objection({ why: 'combat', problem: 'no-creature', name });
  if (!size && unknown) throw new Objection({ why: 'combat', problem: 'needs-size', name });
  return {
    def: card.def,
    seat: typeof card.controller === 'number' ? card.controller : seat,
    since: card.since,
    size,
    grant,
  };
}

/** Looks each up, or refuses. `busy` are in this combat already. */
export function entrantsOf(
  game: Game,
  given: readonly Combatant[],
  seat: number,
  busy: readonly Entrant[] = [],
): Entrant[] {
  if (busy.length + given.length > COMBAT_LIMITS.creatures) throw new Objection({ why: 'combat', problem: 'crowd' });
  const all = [...busy];
  for (const each of given) {
    const entrant = entrantOf(game, each, seat, all);
    const { toughness, by } = sizeOf(game, standIn(game, entrant));
    if (toughness <= 0) throw new Objection({ why: 'combat', problem: 'no-toughness', name: each.card.name, by });
    all.push(entrant);
  }
  return all.slice(busy.length);
}

/** It does not enter: it was there all along. There is none where it has left, or its player has. */
export function bringIn(game: Game, entrant: Entrant): Permanent | undefined {
  const tracked = trackedAs(game, entrant);
  game.touch();
  if (tracked) tracked.effects = withGiven(game, tracked, entrant);
  if (entrant.since !== undefined || game.state.seats[entrant.seat]?.status !== 'in') return tracked;
  const card = lentCard(game.tick(), entrant);
  game.state.zones.battlefield.push(card);
  return card;
}

/** Gives lent cards back, without their leaving play. One that the Horde has taken meanwhile stays. */
export function release(game: Game, which: (card: Permanent) => boolean): void {
  const { zones } = game.state;
  const lent = new Set(zones.battlefield.filter((card) => card.lent && which(card)));
  zones.battlefield = zones.battlefield.filter((card) => !lent.has(card) || card.controller === undefined);
  for (const card of lent) card.lent = undefined;
  game.touch();
}
