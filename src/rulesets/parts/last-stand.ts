import { isUnder, livingSeats, mayCast, obstacleTo, reveal, type Game } from '../../engine/for-parts.js';
import type { Permanent } from '../../model/permanent.js';
import { dangerOf, mostDangerous } from '../danger.js';
import { definePart, MOST_PLAYERS } from '../loading/define-part.js';
import { task } from './casting.js';

const MADE = 'last-stand-made';
/** How many of its cards may be other than creatures. With a whole library in the graveyard, one spell may bring it all back. */
const SPELLS = 'stand-spells';

function isDue({ state }: Game): boolean {
  return state.zones.library.length === 0 && state.counters[MADE] === undefined;
}

/** The worst of the milled cards that it can cast, one a player. A legend that it would lose at once is passed over. */
function defenders(game: Game): Permanent[] {
  const { graveyard, battlefield } = game.state.zones;
  const milled = graveyard.filter((card) => card.milled && dangerOf(game.defOf(card)) > 0);
  const taken = battlefield.filter(({ controller }) => controller === undefined);
  const [chosen, wanted] = [new Array<Permanent>(), livingSeats(game).length];
  for (const card of mostDangerous(milled, (each) => game.defOf(each))) {
    if (chosen.length === wanted) break;
    const { legendary, types } = game.defOf(card);
    if (types.includes('land') || (legendary && [...taken, ...chosen].some(({ def }) => def === card.def))) continue;
    const spells = chosen.filter((each) => !game.defOf(each).types.includes('creature')).length;
    if (!types.includes('creature') && spells >= game.setting(SPELLS)) continue;
    if (!isUnder(game, 'no-graveyard-cast', card) && obstacleTo(game, card) === undefined) chosen.push(card);
  }
  return chosen;
}

function namesOf(game: Game, cards: readonly Permanent[]): string {
  const counts = new Map<number, number>();
  for (const { def } of cards) counts.set(def, (counts.get(def) ?? 0) + 1);
  const names = [...counts].map(([def, count]) => `${count > 1 ? `${count}× ` : ''}${game.def(def).name}`);
  return new Intl.ListFormat('en-GB').format(names);
}

function makeStand(game: Game): void {
  if (!isDue(game)) return;
  const cards = defenders(game);
  game.state.counters[MADE] = 1;
  if (cards.length === 0 || !mayCast(game)) {
    game.note('Its last stand comes to nothing: it can cast no milled card.');
    return;
  }
  const text = `The Horde makes its last stand, with ${namesOf(game, cards)}.`;
  game.emit({
    type: 'note',
    text,
    warning: true,
    milestone: { what: 'last-stand', defs: cards.map(({ def }) => def) },
  });
  game.schedule(reveal(game, cards, 'graveyard'));
}

/** In its first main phase with an empty library, the Horde casts the worst of its milled cards. The win waits for that. */
export const castsLastStand = definePart({
  id: 'last-stand',
  params: {},
  keeps: [MADE],
  part: () => ({
    settings: { [SPELLS]: MOST_PLAYERS },
    says: {
      summary: () => 'it makes a last stand when its library is empty',
      settings: {
        [SPELLS]: (most) =>
          `its last stand has ${most === 0 ? 'only creatures' : `at most ${most} other than creatures`}`,
      },
    },
    moved(_, { to, cause }, card) {
      if (cause === 'mill' && to === 'graveyard') card.milled = true;
    },
    step(game, step) {
      if (step === 'main-end' && isDue(game)) game.schedule([task('last-stand')]);
    },
    tasks: { 'last-stand': makeStand },
    reprieve: (game) => isDue(game) && defenders(game).length > 0,
    panel(game) {
      if (game.state.counters[MADE] !== undefined) return {};
      if (!isDue(game))
        return { lines: [{ text: 'When its library is empty, the Horde makes a last stand.', applies: false }] };
      const cards = defenders(game);
      const text = `Last stand: on its next turn the Horde casts ${namesOf(game, cards)} from its graveyard.`;
      return { lines: cards.length > 0 ? [{ text, applies: game.state.prompt.kind === 'turn' }] : [] };
    },
  }),
});
