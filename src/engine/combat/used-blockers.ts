import { COMBAT_LIMITS, type Combatant, type Entrant, type UsedBlocker } from '../../model/combat.js';
import { cardsAt } from '../board/places.js';
import { shortened } from '../board/stacks.js';
import { identityOf, type Game } from '../game.js';

/** A blocker that can be used again. Its `ref` means the same creature after any undo, so buttons carry it. */
export interface ReadyBlocker extends UsedBlocker, Pick<Combatant, 'card'> {
  readonly ref: string;
}

/** Those that this seat has used, or else any seat: first the ones of the latest combat. */
export function usedBlockers(game: Game, seat?: number): ReadyBlocker[] {
  const inPlay = ({ def }: UsedBlocker): boolean => cardsAt(game, 'stolen').some((card) => card.def === def);
  return (game.state.blockers ?? [])
    .filter((each) => (seat ?? each.seat) === each.seat && (!each.tracked || inPlay(each)))
    .map((each) => {
      const card = game.def(each.def);
      return { ...each, card, ref: `@b.${shortened(identityOf(card))}` };
    });
}

function usedOf(entrants: readonly Entrant[]): UsedBlocker[] {
  return entrants.map(({ seat, def, since }) => ({ seat, def, ...(since !== undefined && { tracked: true }) }));
}

/** Each once, where it first stands. A seat that has too many loses its last, but none that is `fresh`. */
function keep(game: Game, all: readonly UsedBlocker[], fresh: readonly UsedBlocker[]): void {
  const keyOf = ({ seat, def }: UsedBlocker): string => `${seat} ${def}`;
  const distinct = [...new Map(all.map((each) => [keyOf(each), each])).values()];
  const wanted = new Set(fresh.map(keyOf));
  const ranked = distinct.toSorted((a, b) => Number(wanted.has(keyOf(b))) - Number(wanted.has(keyOf(a))));
  game.state.blockers = distinct.filter(
    (each) => ranked.filter(({ seat }) => seat === each.seat).indexOf(each) < COMBAT_LIMITS.remembered,
  );
}

/** New ones go last, so that no button moves while the players are blocking. */
export function rememberBlockers(game: Game, entrants: readonly Entrant[]): void {
  const used = usedOf(entrants);
  keep(game, [...(game.state.blockers ?? []), ...used], used);
}

/** Once blocks are final, these go first. */
export function promoteBlockers(game: Game, entrants: readonly Entrant[]): void {
  const used = usedOf(entrants);
  keep(game, [...used, ...(game.state.blockers ?? [])], used);
}
