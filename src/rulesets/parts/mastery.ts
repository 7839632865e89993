import {
  addToCounter,
  cardsAt,
  counterValue,
  extraWaves,
  isReprieved,
  mayCast,
  moveCards,
  pick,
  propose,
  reveal,
  sample,
  shuffled,
  type Counter,
  type Game,
  type Policy,
  type ZoneMove,
} from '../../engine/for-parts.js';
import type { Permanent } from '../../model/permanent.js';
import type { Zone } from '../../model/state.js';
import { mostDangerous } from '../danger.js';
import { definePart, whole } from '../loading/define-part.js';
import { isBossWaiting } from './boss.js';
import { task } from './casting.js';
import { isCunning } from './choices.js';
import { placeFixedCard } from './opening.js';
import { isPhylactery } from './phylacteries.js';
import { onCard } from './rule-abilities.js';

const MASTERY = "Lich's Mastery";
const rulesOnMastery = onCard(MASTERY, [['untouchable', 'all']]);
const LIFE: Counter = { key: 'life', label: 'His life', least: -Infinity };
const CHEAPEST: Policy = { by: [['least', 'manaValue']], ties: 'players', prefer: [['most', 'power']] };
const ANY: Policy = { by: [], ties: 'players' };

function masteryOf(game: Game): Permanent | undefined {
  return cardsAt(game, 'battlefield').find(({ id }) => id === game.state.counters['mastery-id']);
}

/** Hand at random, graveyard from the bottom, permanents from the cheapest, Phylacteries, and last the Mastery. */
function exileInOrder(game: Game, [amount = 0]: readonly number[]): void {
  const mastery = masteryOf(game);
  if (!mastery) return;
  const { hand, graveyard } = game.state.zones;
  const others = cardsAt(game, 'battlefield').filter((card) => card !== mastery);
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
      { ask: 'worded', text: 'Which is exiled?' },
    ),
  );
  exile('battlefield', (count) =>
    pick(
      game,
      others.filter((card) => isPhylactery(game.defOf(card))),
      count,
      ANY,
      'battlefield',
      { ask: 'worded', text: 'Which Phylactery is exiled?' },
    ),
  );
  const reachesMastery = moves.length < amount;
  propose(game, { kind: 'move', moves });
  // With the Mastery gone, damage could do nothing about what the win still waits for.
  if (!reachesMastery) return;
  if (isReprieved(game)) game.note(`${MASTERY} holds until you have faced what is coming.`);
  else
    moveCards(game, [mastery], { from: 'battlefield', to: 'exile', cause: 'exile', by: 'rule', source: mastery.def });
}

function damageToWin(game: Game): number {
  const { hand, graveyard } = game.state.zones;
  return hand.length + graveyard.length + cardsAt(game, 'battlefield').length;
}

/** Life lost exiles what he has, life gained draws, and the players win when the Mastery itself goes. */
export const lichsMastery = definePart({
  id: 'lichs-mastery',
  params: {},
  keeps: ['mastery-id'],
  part: () => ({
    deal: { cards: [MASTERY], reserves: [MASTERY] },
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
      game.state.counters['mastery-id'] = placeFixedCard(game, MASTERY, 'battlefield');
    },
    abilities: (game) => rulesOnMastery(game.state.counters['mastery-id']),
    tasks: {
      'mastery-exile': exileInOrder,
      'mastery-draw'(game, [count = 0]) {
        propose(game, { kind: 'draw', count, by: 'rule', source: game.fixed(MASTERY) });
      },
    },
    panel: (game) => ({
      counters: [
        {
          key: 'toWin',
          label: 'Damage to win',
          value: masteryOf(game) ? damageToWin(game) : 0,
          ...(isBossWaiting(game) && { detail: 'and the boss, who must come first' }),
        },
        { key: 'life', label: LIFE.label, value: counterValue(game, LIFE) },
      ],
    }),
  }),
});

/** He opens with a hand and a few cards milled, refills each turn, draws a card for each extra wave, and casts at random down to a full hand. */
export const hiddenHand = definePart({
  id: 'hidden-hand',
  params: { hand: whole(0), mill: whole(0), refill: whole(0) },
  requires: [lichsMastery.id],
  role: 'hand',
  part({ hand, mill, refill }) {
    const castDown = (game: Game): void => {
      const held = game.state.zones.hand;
      if (held.length <= game.setting('hand') || !masteryOf(game) || !mayCast(game)) return;
      const next = isCunning(game)
        ? mostDangerous(held, (card) => game.defOf(card)).slice(0, 1)
        : sample(game, held, 1);
      game.schedule([...reveal(game, next, 'hand'), task('cast-down')]);
    };
    return {
      settings: { hand, 'opening-mill': mill, refill },
      says: {
        settings: {
          hand: (cards) => `he keeps a hand of ${cards}`,
          'opening-mill': (cards) => `he starts by milling ${cards}`,
          refill: (cards) => `he draws up to ${cards} plus one a player`,
        },
      },
      slots: { wave: castDown },
      tasks: { 'cast-down': castDown },
      start(game) {
        propose(game, { kind: 'draw', count: game.setting('hand'), by: 'rule' });
        propose(game, { kind: 'mill', count: game.setting('opening-mill'), by: 'rule' });
      },
      step(game, step) {
        if (step !== 'draw') return;
        const short = Math.max(0, game.setting('refill') + game.state.party - game.state.zones.hand.length);
        const cast = Math.max(0, game.setting('refill') + game.state.party - game.setting('hand'));
        const count = short + extraWaves(game, cast);
        if (count > 0) propose(game, { kind: 'draw', count, by: 'rule' });
      },
    };
  },
});

/** The graveyard's order matters, so nobody chooses it for cards that arrive together. */
export const shuffledIntoGraveyard = definePart({
  id: 'shuffled-into-graveyard',
  params: {},
  part: () => ({
    replace(game, change) {
      if (change.kind !== 'move' || change.moves.length < 2) return change;
      // The players' own cards go to their graveyards, so they take no random draw.
      const its = change.moves.filter(({ card }) => card.def >= 0);
      if (its.filter(({ to }) => to === 'graveyard').length < 2) return change;
      return { kind: 'move', moves: [...shuffled(game, its), ...change.moves.filter(({ card }) => card.def < 0)] };
    },
  }),
});
