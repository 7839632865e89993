import { cardsAt, type Game } from '../../engine/for-parts.js';
import type { Ability } from '../../model/ability.js';
import type { CardDef } from '../../model/card.js';
import { emblemOf } from '../../model/emblem.js';
import { onlySelf, type Group } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { definePart } from '../loading/define-part.js';

/** An Aura was aimed at its creature, so what it does to that one stands. */
function sweepsHorde({ side, filter }: Group): boolean {
  return side !== 'you' && !onlySelf(filter) && !hasTest(filter, ({ is }) => is === 'attached');
}

/** Whether this ability of a player's keeps the Horde's creatures from attacking, or has them enter tapped. */
function holdsBack(ability: Ability): boolean {
  if (ability.kind === 'replacement')
    return ability.would === 'enter' && ability.tapped === true && sweepsHorde(ability.group);
  if (ability.kind === 'continuous')
    return (
      (ability.grant ?? []).some((each) => each === 'defender' || each === "can't attack") && sweepsHorde(ability.group)
    );
  if (ability.kind !== 'restriction') return false;
  if (ability.rule === 'attack-limit') return ability.side !== 'you';
  return (ability.rule === 'no-attack' || ability.rule === 'attack-tax') && sweepsHorde(ability.group);
}

function ignoredIn(cards: readonly CardDef[]): string[] {
  const names = cards.filter(({ abilities }) => abilities.some(holdsBack)).map(({ name }) => name);
  return [...new Set(names)].map((name) => `${name} cannot keep the Horde from attacking, or make it enter tapped.`);
}

function theirs(game: Game): CardDef[] {
  return cardsAt(game, 'stolen').map((card) => game.defOf(card));
}

/** The players' static abilities never hold its attack back. What targets, or lasts for a turn, still does. */
export const ignoresAttackStatics = definePart({
  id: 'ignores-attack-statics',
  params: {},
  part: () => ({
    ignores: ({ controller, until = 'forever' }, ability) =>
      controller !== undefined && until === 'forever' && holdsBack(ability),
    forbids(_, report) {
      if (report.type !== 'effect' || report.brief || !emblemOf(report.lasting).abilities.some(holdsBack))
        return undefined;
      return 'Under these rules the Horde ignores static effects that stop its attack or make it enter tapped. Report this only if a spell or an activated ability does it for one turn.';
    },
    replace(game, change) {
      if (change.kind !== 'move') return change;
      const entering = change.moves.filter(({ to, controller }) => to === 'battlefield' && controller !== undefined);
      for (const text of ignoredIn(entering.map(({ card }) => game.defOf(card)))) game.warn(text);
      return change;
    },
    panel: (game) => ({
      lines: ignoredIn(theirs(game)).map((text) => ({ text, applies: game.state.prompt.kind === 'blocks' })),
    }),
  }),
});
