import {
  activations,
  canActivate,
  cardsAt,
  habitsUnder,
  loyaltyUses,
  playersOrder,
  traitsOf,
  type Game,
} from '../../engine/for-parts.js';
import { abilitiesOf, type AbilityOf } from '../../model/ability.js';
import { COLORS, type Color } from '../../model/card.js';
import type { Frame } from '../../model/frame.js';
import { isHarmful } from '../../model/harm.js';
import { isIdleAbility } from '../../model/idle.js';
import { payableWith } from '../../model/mana.js';
import { loyaltyCostOf } from '../../model/support.js';
import { dangerOfEffects } from '../danger.js';
import { definePart, FLAG, oneOf } from '../loading/define-part.js';
import { task } from './casting.js';

function inPlayersOrder(game: Game, uses: readonly Frame[]): Frame[] {
  const cards = [...cardsAt(game, 'battlefield'), ...game.state.zones.graveyard];
  const names = new Map(cards.map((card) => [card.id, game.defOf(card).name]));
  const nameOf = (use: Frame): string | undefined => (use.do === 'activate' ? names.get(use.id) : undefined);
  return playersOrder(game, uses, nameOf, { ask: 'worded', text: 'Whose ability is used next?' }, 'board order');
}

export const neverActivates = definePart({
  id: 'never-activates',
  params: {},
  part: () => ({ slots: { activation: { uses: 'never' } } }),
});

/** When casting ends, each ability then on the battlefield or in the graveyard is used once. */
export const activatesEachOnce = definePart({
  id: 'activates-each-once',
  params: {},
  part: () => ({
    slots: { activation: { uses: 'always' } },
    step(game, step) {
      if (step === 'main-end') game.schedule([task('activate-each')]);
    },
    tasks: {
      'activate-each'(game) {
        const uses = [...activations(game, 'battlefield', () => 1), ...activations(game, 'graveyard', () => 1)];
        game.schedule(inPlayersOrder(game, uses));
      },
    },
  }),
});

function savesFor(color: Color): (ability: AbilityOf<'activated'>) => boolean {
  return ({ mana, costs }) => costs.length === 0 && payableWith(mana, color);
}

/** Regenerates whatever it can, for mana of this colour, and activates nothing else. */
export const regenerates = definePart({
  id: 'regenerates',
  params: { color: oneOf(COLORS) },
  part: ({ color }) => ({ slots: { activation: { uses: 'to-regenerate', saves: savesFor(color) } } }),
});

/** A boost or a shield that ends with the turn is no use once combat is over, and may cost it a creature. */
function endsUnused({ effects }: AbilityOf<'activated'>): boolean {
  return effects.every(
    (effect) => effect.do === 'regenerate' || (effect.do === 'modify' && !effect.until && !isHarmful(effect)),
  );
}

/** Of each permanent that it has had since its turn began, the most dangerous ability that it can pay for. */
function bestUses(game: Game): Frame[] {
  const loyal = game.rules.activation.loyalty ? loyaltyUses(game) : [];
  const habits = habitsUnder(game.rules);
  return cardsAt(game, 'battlefield').flatMap((card): Frame[] => {
    if (card.sick || card.phased) return [];
    const use = loyal.find((frame) => frame.do === 'activate' && frame.id === card.id);
    if (use) return [use];
    const { abilities } = traitsOf(game, card);
    const [best] = abilitiesOf({ abilities }, 'activated')
      .filter((each) => (each.zone ?? 'battlefield') === 'battlefield' && loyaltyCostOf(each) === undefined)
      .filter((each) => !endsUnused(each) && !isIdleAbility(each, habits))
      .filter((each) => game.rules.mana.makes(each.mana) && canActivate(game, card, each))
      .sort((a, b) => dangerOfEffects(b.effects) - dangerOfEffects(a.effects));
    return best ? [{ do: 'activate', id: card.id, ability: abilities.indexOf(best), times: 1 }] : [];
  });
}

/**
 * After combat each permanent uses one ability. With `regenerates` it also saves what it can, for mana of that colour. With
 * `loyalty` its planeswalkers wait until then too.
 */
export const activatesAfterCombat = definePart({
  id: 'activates-after-combat',
  params: { regenerates: oneOf(COLORS).optional(), loyalty: FLAG.optional() },
  part: ({ regenerates: color, loyalty }) => ({
    says: { summary: () => "it uses each permanent's ability after combat" },
    slots: { activation: { uses: 'always', loyalty, ...(color && { saves: savesFor(color) }) } },
    step(game, step) {
      if (step === 'second-main') game.schedule([task('activate-after-combat')]);
    },
    tasks: {
      'activate-after-combat'(game) {
        game.schedule(bestUses(game));
      },
    },
  }),
});
