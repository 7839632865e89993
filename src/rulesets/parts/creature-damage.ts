import {
  ask,
  byLabel,
  creaturesOf,
  has,
  lethalTo,
  propose,
  traitsOf,
  unnamedSource,
  type Blow,
  type Game,
} from '../../engine/for-parts.js';
import { bounded } from '../../model/limits.js';
import type { Permanent } from '../../model/permanent.js';
import { definePart, FLAG } from '../loading/define-part.js';
import { dealNeeding, isOfKind, KIND, kindWords } from './kinds.js';

const TASK = 'life-loss-to-creature';

/** The toughest that the hit kills, or else the nearest to death. `left` is what each can still take. */
function bestFirst(game: Game, left: ReadonlyMap<Permanent, number>, amount: number): Permanent[] {
  const rank = ([card, lethal]: [Permanent, number]): number =>
    lethal <= 0 || has(game, card, 'indestructible') ? Number.MAX_SAFE_INTEGER : lethal <= amount ? -lethal : lethal;
  return [...left].sort((a, b) => rank(a) - rank(b)).map(([card]) => card);
}

/** Each hit goes whole to one of the `takers`. It may ask. */
function turnedAside(game: Game, blows: readonly Blow[], takers: readonly Permanent[], noun: string): Blow[] {
  const left = new Map(takers.map((card) => [card, lethalTo(game, card)]));
  return blows.flatMap((blow): Blow[] => {
    const { to, amount, from } = blow;
    if (to !== 'horde' || amount <= 0) return [blow];
    const stacks = byLabel(game, bestFirst(game, left, amount), 'battlefield');
    const choices = [...stacks.keys()];
    const [first = ''] = choices;
    const text = `Which ${noun} takes the ${amount} damage? One hit cannot be split.`;
    const [card] =
      stacks.get(choices.length > 1 ? ask(game, { ask: 'worded', text, choices, default: first }) : first) ?? [];
    if (!card) {
      game.note(`No ${noun} is there to take that ${amount} damage, so it is lost.`);
      return [];
    }
    left.set(card, from.traits.keywords.includes('deathtouch') ? 0 : (left.get(card) ?? 0) - amount);
    return [{ from, to: [card], amount }];
  });
}

/**
 * The Horde has no life total. Damage to it is dealt to one of its creatures of a kind, which the players pick. Its loss of
 * life is such damage too if `lifeLoss` says so, and otherwise does nothing.
 */
export const damageGoesToCreature = definePart({
  id: 'damage-goes-to-creature',
  params: { ...KIND, lifeLoss: FLAG },
  part({ lifeLoss, ...kind }) {
    const noun = kindWords(kind, 'creature');
    const takers = (game: Game): Permanent[] =>
      creaturesOf(game).filter((card) => isOfKind(kind, traitsOf(game, card)));
    return {
      says: { summary: () => `damage to it goes to ${kind.name ?? `a ${noun} of your choice`}` },
      deal: dealNeeding(kind),
      slots: {
        damage: {
          infect: false,
          takers,
          total: (game) => takers(game).reduce((sum, card) => sum + lethalTo(game, card), 0),
          lose(game, amount) {
            // One effect may have changed other totals by now, so it is too late in this frame to ask.
            if (lifeLoss) game.trigger(TASK, amount);
            else game.note('The Horde has no life total, so losing life does nothing to it.');
          },
        },
      },
      replace(game, change) {
        if (change.kind !== 'damage' || !change.blows.some(({ to }) => to === 'horde')) return change;
        const { times = 1 } = change;
        const blows = change.blows.map((blow) => ({ ...blow, amount: bounded(blow.amount * times) }));
        return { ...change, times: 1, blows: turnedAside(game, blows, takers(game), noun) };
      },
      tasks: {
        [TASK](game, [amount = 0]) {
          propose(game, { kind: 'damage', blows: [{ from: unnamedSource(false), to: 'horde', amount }] });
        },
      },
    };
  },
});
