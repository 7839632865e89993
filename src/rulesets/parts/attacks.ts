import { traitsOf } from '../../engine/for-parts.js';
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

export const creaturesMayBeAttacked = definePart({
  id: 'creatures-may-be-attacked',
  params: {},
  part: () => ({
    abilities: [{ from: 'the rules', ability: { kind: 'restriction', rule: 'attackable', group: ITS_CREATURES } }],
  }),
});

export const blocks = definePart({
  id: 'blocks',
  params: { how: oneOf(['never', 'forced', 'biggest']) },
  part: ({ how }) => ({ slots: { blocking: how } }),
});
