import {
  holds,
  isUnder,
  mayCast,
  obstacleTo,
  reveal,
  scopeOf,
  type Game,
  type Part,
  type ZoneMove,
} from '../../engine/for-parts.js';
import { abilitiesOf } from '../../model/ability.js';
import type { Frame } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { definePart } from '../loading/define-part.js';

export function task(name: string, ...values: number[]): Frame {
  return { do: 'task', task: name, values };
}

function notCastThisTurn(game: Game, cards: readonly Permanent[]): Permanent[] {
  return cards.filter(({ castTurn }) => castTurn !== game.state.turn.number);
}

/** Whether a wave that is drawn is on its way through the hand. It goes by there even where the Horde has none. */
export function isWavesOwn({ by, source }: Pick<ZoneMove, 'by' | 'source'>): boolean {
  return by === 'rule' && source === undefined;
}

/** The work of casting the hand in the order in which it arrived, but for what `handWaitsATurn` holds back. */
export function recastHand(game: Game): Frame[] {
  const cards = notCastThisTurn(game, game.state.zones.hand);
  return cards.length > 0 && mayCast(game) ? reveal(game, cards, 'hand') : [];
}

/** For a wave that is made for a Horde with no hand. Under other rules, what is bounced or drawn would be held for ever. */
export const CASTS_ITS_HAND_TOO = {
  step(game, step) {
    if (step === 'main-end' && game.state.zones.hand.length > 0) game.schedule([task('cast-what-is-held')]);
  },
  tasks: {
    'cast-what-is-held'(game) {
      game.schedule(recastHand(game));
    },
  },
} satisfies Part;

/** A card bounced during the Horde's turn is not cast again until the next. */
export const handWaitsATurn = definePart({
  id: 'hand-waits-a-turn',
  params: {},
  part: () => ({
    moved(game, { to, cause }, card) {
      if (to === 'hand' && cause === 'bounce') card.castTurn = game.state.turn.number;
    },
  }),
});

/** The graveyard's cards that could be cast, creatures first. */
export function castableFromGraveyard(game: Game): Permanent[] {
  const isCreature = (card: Permanent): number => Number(game.defOf(card).types.includes('creature'));
  return game.state.zones.graveyard
    .filter((card) => {
      const ways = abilitiesOf(game.defOf(card), 'graveyard-cast');
      const open = ways.some(
        ({ mana, condition }) =>
          game.rules.mana.makes(mana) && holds(scopeOf(game, { self: card, you: 'horde' }), condition),
      );
      return open && !isUnder(game, 'no-graveyard-cast', card) && obstacleTo(game, card, true) === undefined;
    })
    .sort((a, b) => isCreature(b) - isCreature(a));
}

/** After its wave the Horde casts all that it can from its graveyard, but no card twice in a turn. */
export const graveyardCasting = definePart({
  id: 'graveyard-casting',
  params: {},
  part: () => ({
    step(game, step) {
      if (step === 'main-end') game.schedule([task('cast-from-graveyard')]);
    },
    tasks: {
      'cast-from-graveyard'(game) {
        const next = notCastThisTurn(game, castableFromGraveyard(game)).slice(0, 1);
        if (next.length > 0 && mayCast(game))
          game.schedule([...reveal(game, next, 'graveyard'), task('cast-from-graveyard')]);
      },
    },
  }),
});
