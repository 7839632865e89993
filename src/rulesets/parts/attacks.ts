import { ask, has, isUnder, lethalTo, targeted, traitsOf, type Game } from '../../engine/for-parts.js';
import type { MoveOf } from '../../model/move.js';
import { Refusal } from '../../model/refusal.js';
import { definePart, oneOf, whole } from '../loading/define-part.js';
import { ITS_CREATURES } from './rule-abilities.js';

export const allHaveHaste = definePart({
  id: 'all-have-haste',
  params: {},
  part: () => ({
    abilities: [{ from: 'the rules', ability: { kind: 'restriction', rule: 'haste', group: ITS_CREATURES } }],
  }),
});

/** A creature that enters with this toughness or less can attack that turn. */
export const smallOnesHaveHaste = definePart({
  id: 'small-ones-have-haste',
  params: { toughness: whole(0) },
  part: ({ toughness }) => ({
    settings: { 'haste-toughness': toughness },
    says: {
      settings: { 'haste-toughness': (value) => `creatures that enter with toughness ${value} or less have haste` },
    },
    moved(game, { to }, card) {
      if (to !== 'battlefield' || card.controller !== undefined) return;
      const traits = traitsOf(game, card);
      if (traits.creature && traits.toughness <= game.setting('haste-toughness')) card.hasty = true;
    },
  }),
});

const CANCEL = 'cancel';
/** With Cancel and the way to type another, they fill two rows of a phone. */
const MOST_AMOUNTS = 6;

/** Asks for the damage, so that an attack takes two taps and no typing. */
function attackCreature(game: Game, { names: [name = ''] = [] }: MoveOf<'action'>): void {
  if (game.state.turn.side !== 'players' || game.state.result)
    throw new Refusal('You can attack only in your own turn.');
  const { label, card, ref } = targeted(game, name).stack;
  if (!isUnder(game, 'attackable', card)) throw new Refusal(`${label} is not a creature that you can attack.`);
  const lethal = Math.max(1, lethalTo(game, card));
  const less = Array.from({ length: Math.min(lethal, MOST_AMOUNTS) - 1 }, (_, place) => place + 1);
  const fate = has(game, card, 'indestructible') ? 'It is indestructible.' : `${lethal} is lethal.`;
  const text = `How much damage does ${label} take? ${fate} Add up all who attack it.`;
  const choices = [...[...less, lethal].map(String), CANCEL];
  const answer = ask(game, { ask: 'worded', text, choices, default: CANCEL, typed: 'number' });
  if (answer === CANCEL) game.note('Nothing is attacked.');
  else game.schedule([{ do: 'report', report: { type: 'damage', amount: Number(answer), target: ref } }]);
}

export const creaturesMayBeAttacked = definePart({
  id: 'creatures-may-be-attacked',
  params: {},
  part: () => ({
    abilities: [{ from: 'the rules', ability: { kind: 'restriction', rule: 'attackable', group: ITS_CREATURES } }],
    actions: { attack: { run: attackCreature } },
  }),
});

/** Its creatures stay at home, unless a card says that they must attack. */
export const attacksWhenSent = definePart({
  id: 'attacks-when-sent',
  params: {},
  part: () => ({
    says: { summary: () => 'its creatures attack only when a card sends them' },
    abilities: [{ from: 'the rules', ability: { kind: 'restriction', rule: 'stays-home', group: ITS_CREATURES } }],
  }),
});

export const blocks = definePart({
  id: 'blocks',
  params: { how: oneOf(['never', 'forced', 'biggest', 'defenders']) },
  part: ({ how }) => ({ slots: { blocking: how } }),
});
