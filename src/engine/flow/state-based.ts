import { controllerOf, isOnSide } from '../../model/controller.js';
import { LOYALTY, MINUS_ONE, PLUS_ONE } from '../../model/effect.js';
import type { Cause } from '../../model/event.js';
import type { FrameOf } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { readsItsCounters } from '../../model/relevance.js';
import { leaveCombat } from '../board/cards.js';
import { moveOf, type ZoneMove } from '../changes/change.js';
import { settleControl } from '../changes/control.js';
import { destructions } from '../changes/destruction.js';
import { endEffects, withCounters } from '../changes/permanents.js';
import { propose } from '../changes/propose.js';
import type { Game } from '../game.js';
import { boardOf } from '../statics/board.js';
import { traitsOf } from '../statics/layers.js';
import { isProtected, matches } from '../statics/matching.js';
import { isUnder, olderWorlds } from '../statics/restrictions.js';
import type { Traits } from '../statics/traits.js';
import { askCreatures } from './ask.js';

/** Whether a creature is 0/0 only because the bot cannot read its size. The table is asked for that before it dies. */
function awaitsSize(game: Game, card: Permanent): boolean {
  if (card.unsized !== undefined) return card.unsized;
  const { toughness, abilities } = game.defOf(card);
  const unread = abilities.some(
    (ability) => ability.kind === 'unread' && !ability.activated && ability.after === undefined,
  );
  if (toughness !== 0 || !unread || card.effects || card.counters) return false;
  card.unsized = true;
  game.state.triggered.unshift({ do: 'size', id: card.id });
  return true;
}

export function askSize(game: Game, { id }: FrameOf<'size'>): void {
  const card = game.state.zones.battlefield.find((each) => each.id === id);
  if (!card) return;
  const [size] = traitsOf(game, card).toughness > 0 ? [] : askCreatures(game, { ask: 'size' }, card.def, 'done');
  card.unsized = false;
  game.touch();
  if (!size) return;
  const base = { power: size.power ?? 0, toughness: size.toughness ?? 0 };
  propose(game, { kind: 'modify', cards: [card], effect: { base, until: 'forever' } });
}

/** A player's creature that counts their paper cards, or whose size is unread, may be bigger than the bot can see. */
function sizeIsKnown(game: Game, card: Permanent, { abilities }: Traits): boolean {
  if (card.effects?.some(({ base }) => base)) return true;
  const def = game.defOf(card);
  const counted =
    def.abilities.some((each) => each.kind === 'replacement' && each.would === 'enter') && readsItsCounters(def);
  const unread = def.toughness === 0 && !card.counters && !counted;
  return card.controller === undefined || (!unread && !abilities.some(({ kind }) => kind === 'size'));
}

/** Whether it is on nothing, is on something that it may not be on, or has become a creature (CR 704.5m to 704.5p). */
function isAdrift(
  game: Game,
  card: Permanent,
  traits: Traits,
  hosts: ReadonlyMap<number | undefined, Permanent> | undefined,
): boolean {
  const host = hosts?.get(card.attachedTo);
  if (!host || traits.creature) return true;
  const worn = traitsOf(game, host);
  const enchant = game.defOf(card).abilities.find((ability) => ability.kind === 'enchant');
  // A creature that the players described for the Horde to take has more to it than they typed.
  const described = host.owner !== undefined && host.def >= 0 && !host.made;
  const fits = enchant && !described ? matches(enchant.group.filter, host, worn, { self: card }) : worn.creature;
  const sided = !enchant || isOnSide(enchant.group.side, controllerOf(card), controllerOf(host), game.allied);
  return !fits || !sided || isProtected(worn, { card, traits });
}

/** Opposite counters cancel, Equipment falls off, and what is no longer a creature leaves combat. */
function tidy(game: Game, card: Permanent, adrift: boolean): void {
  if (!traitsOf(game, card).creature) leaveCombat(card);
  if (adrift) card.attachedTo = undefined;
  const pairs = Math.min(card.counters?.[PLUS_ONE] ?? 0, card.counters?.[MINUS_ONE] ?? 0);
  card.counters = withCounters(withCounters(card.counters, PLUS_ONE, -pairs), MINUS_ONE, -pairs);
  game.touch();
}

/** The legend rule is for each controller. Cards that are only known to be the team's may be two players'. */
function legendKey(game: Game, card: Permanent, { legendary, name }: Traits): string | undefined {
  if (!legendary || (card.controller === 'team' && game.state.seats.length > 1)) return undefined;
  return isUnder(game, 'no-legend-rule', card) ? undefined : `${controllerOf(card)} ${name}`;
}

function endWithSources(game: Game): void {
  const { battlefield } = game.state.zones;
  if (!battlefield.some(({ effects }) => effects?.some(({ until }) => until === 'source'))) return;
  const present = new Set(battlefield.map(({ since }) => since));
  endEffects(game, battlefield, ({ until, source }) => until === 'source' && !present.has(source));
}

/** One check of the state-based actions (CR 704.5), which all happen at once. */
export function checkStateBased(game: Game): void {
  endWithSources(game);
  settleControl(game);
  const { battlefield } = game.state.zones;
  const hosts = boardOf(game).hosts && new Map(battlefield.map((card) => [card.since, card]));
  const moves: ZoneMove[] = [];
  const damaged: Permanent[] = [];
  const untidy: { readonly card: Permanent; readonly adrift: boolean }[] = [];
  let legends: Set<string> | undefined;
  const bury = (card: Permanent, cause: Cause): void => {
    // Proposing it would only be turned down, aloud, at every check.
    if (isUnder(game, 'cannot-leave', card)) return;
    moves.push(moveOf(card, { from: 'battlefield', to: 'graveyard', cause, by: 'rule' }));
  };
  const worlds = olderWorlds(game);
  game.work += battlefield.length;
  for (const card of battlefield) {
    if (card.phased) continue;
    const traits = traitsOf(game, card);
    const { creature, toughness } = traits;
    const { damage, deathtouched, counters } = card;
    const lethal =
      creature &&
      (deathtouched === true || (damage !== undefined && damage >= toughness && sizeIsKnown(game, card, traits)));
    const adrift = card.attachedTo !== undefined && card.attachedTo > 0 && isAdrift(game, card, traits, hosts);
    const legend = legendKey(game, card, traits);
    // Its damage stays marked, so it dies at the first check after it is free to.
    if ((lethal || toughness <= 0) && isUnder(game, 'cannot-leave', card)) card.deathtouched = undefined;
    else if (creature && toughness <= 0 && sizeIsKnown(game, card, traits) && !awaitsSize(game, card))
      bury(card, 'toughness');
    else if (lethal && !traits.keywords.includes('indestructible')) damaged.push(card);
    else if (
      (card.def < 0 || game.defOf(card).loyalty !== undefined) &&
      traits.types.includes('planeswalker') &&
      !counters?.[LOYALTY]
    )
      bury(card, 'rule');
    else if (worlds.includes(card)) bury(card, 'rule');
    else if (adrift && traits.subtypes.includes('Aura')) bury(card, 'rule');
    else if (legend !== undefined && legends?.has(legend)) bury(card, 'legend');
    else if (legend !== undefined) (legends ??= new Set()).add(legend);
    card.deathtouched &&= undefined;
    const paired = counters?.[PLUS_ONE] !== undefined && counters[MINUS_ONE] !== undefined;
    if (paired || adrift || (card.attacking && !creature)) untidy.push({ card, adrift });
  }
  if (moves.length + damaged.length > 0)
    propose(game, { kind: 'move', moves: [...moves, ...destructions(game, damaged, { cause: 'damage', by: 'rule' })] });
  // What died is remembered as it was, with both kinds of counter (CR 704.8).
  for (const { card, adrift } of untidy) if (!game.departed.has(card.since ?? 0)) tidy(game, card, adrift);
}
