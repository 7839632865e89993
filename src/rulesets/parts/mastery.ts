import type { ZoneMove } from '../../engine/change.js';
import { pick } from '../../engine/choose.js';
import { addToCounter, counterValue, type Counter } from '../../engine/counters.js';
import type { Game } from '../../engine/game.js';
import { propose } from '../../engine/propose.js';
import { sample, shuffled } from '../../engine/random.js';
import type { Part, Policy } from '../../engine/rules.js';
import { mayCast, reveal } from '../../engine/spells.js';
import type { Permanent, Zone } from '../../model/state.js';
import { task } from './casting.js';
import { placeFixedCard } from './opening.js';
import { isPhylactery } from './phylacteries.js';

const MASTERY = "Lich's Mastery";
const LIFE: Counter = { key: 'life', label: 'His life', least: -Infinity };
const CHEAPEST: Policy = { by: [['least', 'manaValue']], ties: 'players', prefer: [['most', 'power']] };
const ANY: Policy = { by: [], ties: 'players' };

function masteryOf(game: Game): Permanent | undefined {
  return game.state.zones.battlefield.find(({ id }) => id === game.state.counters['mastery-id']);
}

/** Hand at random, graveyard from the bottom, permanents from the cheapest, Phylacteries, and last the Mastery. */
function exileInOrder(game: Game, [amount = 0]: readonly number[]): void {
  const mastery = masteryOf(game);
  if (!mastery) return;
  const { hand, graveyard, battlefield } = game.state.zones;
  const others = battlefield.filter((card) => card !== mastery);
  const moves: ZoneMove[] = [];
  const exile = (from: Zone, choose: (count: number) => readonly Permanent[]): void => {
    for (const card of choose(amount - moves.length))
      moves.push({ card, from, to: 'exile', cause: 'exile', by: 'rule', source: mastery.def });
  };
  exile('hand', (count) => sample(game, hand, count));
  exile('graveyard', (count) => graveyard.slice(0, count));
  exile('battlefield', (count) =>
    pick(
      game,
      others.filter((card) => !isPhylactery(game.defOf(card))),
      count,
      CHEAPEST,
      'battlefield',
      'is exiled',
    ),
  );
  exile('battlefield', (count) =>
    pick(
      game,
      others.filter((card) => isPhylactery(game.defOf(card))),
      count,
      ANY,
      'battlefield',
      'Phylactery is exiled',
    ),
  );
  exile('battlefield', (count) => (count > 0 ? [mastery] : []));
  propose(game, { kind: 'move', moves });
}

function damageToWin({ state: { zones } }: Game): number {
  return zones.hand.length + zones.graveyard.length + zones.battlefield.length;
}

/** Life lost exiles what he has, life gained draws, and the players win when the Mastery itself goes. */
export function lichsMastery(): Part {
  return {
    cards: [MASTERY],
    setsAside: ({ name }) => name === MASTERY,
    settable: { 'horde-life': LIFE },
    slots: {
      damage: {
        infect: false,
        total: (game) => counterValue(game, LIFE),
        lose(game, amount) {
          addToCounter(game, LIFE, -amount);
          // Where he gains and loses at once, the players would have him exile first.
          game.state.triggered.unshift(task('mastery-exile', amount));
        },
        gain(game, amount) {
          addToCounter(game, LIFE, amount);
          game.trigger('mastery-draw', amount);
        },
      },
      ending: { decked: 'loses', won: (game) => (masteryOf(game) ? undefined : `${MASTERY} is gone.`) },
    },
    start(game) {
      placeFixedCard(game, MASTERY, 'battlefield');
      game.state.counters['mastery-id'] = game.state.zones.battlefield.at(-1)?.id ?? 0;
    },
    shields: (game, { id }) =>
      id === game.state.counters['mastery-id'] ? `Only its own ability can affect ${MASTERY}.` : undefined,
    tasks: {
      'mastery-exile': exileInOrder,
      'mastery-draw'(game, [count = 0]) {
        propose(game, { kind: 'draw', count, by: 'rule', source: game.fixed(MASTERY) });
      },
    },
    panel: (game) => ({
      counters: [
        { key: 'toWin', label: 'Damage to win', value: masteryOf(game) ? damageToWin(game) : 0 },
        { key: 'life', label: LIFE.label, value: counterValue(game, LIFE) },
      ],
    }),
  };
}

/** He opens with a hand and a few cards milled, refills each turn, and casts at random down to a full hand. */
export function hiddenHand({
  hand,
  mill,
  refill,
}: {
  readonly hand: number;
  readonly mill: number;
  readonly refill: number;
}): Part {
  const castDown = (game: Game): void => {
    const held = game.state.zones.hand;
    if (held.length <= game.setting('hand') || !masteryOf(game) || !mayCast(game)) return;
    game.schedule([...reveal(game, sample(game, held, 1), 'hand'), task('cast-down')]);
  };
  return {
    settings: { hand, 'opening-mill': mill, refill },
    slots: { wave: castDown },
    tasks: { 'cast-down': castDown },
    start(game) {
      propose(game, { kind: 'draw', count: game.setting('hand'), by: 'rule' });
      propose(game, { kind: 'mill', count: game.setting('opening-mill'), by: 'rule' });
    },
    step(game, step) {
      const count = game.setting('refill') + game.state.party - game.state.zones.hand.length;
      if (step === 'draw' && count > 0) propose(game, { kind: 'draw', count, by: 'rule' });
    },
  };
}

/** The graveyard's order matters, so nobody chooses it for cards that arrive together. */
export function shuffledIntoGraveyard(): Part {
  return {
    replace(game, change) {
      const together = change.kind === 'move' && change.moves.filter(({ to }) => to === 'graveyard').length > 1;
      return together ? { kind: 'move', moves: shuffled(game, change.moves) } : change;
    },
  };
}
