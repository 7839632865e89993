import { moveCards, type Game } from '../../engine/for-parts.js';
import type { CardDef } from '../../model/card.js';
import type { MoveOf } from '../../model/move.js';
import type { Permanent } from '../../model/permanent.js';
import { Refusal } from '../../model/refusal.js';
import { mostDangerous } from '../danger.js';
import { definePart } from '../loading/define-part.js';

/** The number of the turn for which the players have switched it on. */
const BURNING = 'burning-turn';

function isBurning({ state }: Game): boolean {
  return state.counters[BURNING] === state.turn.number && state.zones.graveyard.length > 0;
}

function worksFromGraveyard({ abilities }: CardDef): boolean {
  return abilities.some((each) => each.kind === 'graveyard-cast' || ('zone' in each && each.zone === 'graveyard'));
}

/** What the players would pick: cards that can come back by themselves, then the most dangerous. */
function worstBodies(game: Game, count: number): Permanent[] {
  const works = (card: Permanent): number => Number(worksFromGraveyard(game.defOf(card)));
  return mostDangerous(game.state.zones.graveyard, (card) => game.defOf(card))
    .sort((a, b) => works(b) - works(a))
    .slice(0, count);
}

function choose(game: Game, { verb }: MoveOf<'action'>): void {
  const on = verb === 'switch' ? !isBurning(game) : verb === 'on';
  if (on && game.state.zones.graveyard.length === 0)
    throw new Refusal('Its graveyard is empty, so there is nothing to burn.');
  game.state.counters[BURNING] = on ? game.state.turn.number : -1;
  game.note(on ? 'For the rest of this turn, damage exiles from its graveyard first.' : 'Damage mills again.');
}

/** While the players have it switched on, each life that the Horde loses exiles a card from its graveyard, and mills none. */
export const burningBodies = definePart({
  id: 'burning-bodies',
  params: {},
  needs: 'milling',
  keeps: [BURNING],
  part: () => ({
    says: { summary: () => 'your damage may exile from its graveyard instead of milling' },
    actions: { burn: { run: choose } },
    replace(game, change) {
      if (change.kind !== 'mill' || change.by !== 'rule' || !isBurning(game)) return change;
      const bodies = worstBodies(game, change.count);
      moveCards(game, bodies, { from: 'graveyard', to: 'exile', cause: 'exile', by: 'rule', why: 'burnt' });
      // Or the next damage would burn what this one goes on to mill.
      if (game.state.zones.graveyard.length === 0) game.state.counters[BURNING] = -1;
      return bodies.length < change.count ? { ...change, count: change.count - bodies.length } : undefined;
    },
    panel(game) {
      if (game.state.zones.graveyard.length === 0) return {};
      const on = isBurning(game);
      const rare = game.state.turn.side === 'horde' && !on;
      return {
        actions: [{ label: on ? 'Mill again' : 'Burn bodies', command: 'game burn', options: { on: !on }, rare }],
        lines: on ? [{ text: 'Burning: damage exiles from its graveyard, worst first.', applies: true }] : [],
      };
    },
  }),
});
