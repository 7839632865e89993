import type { CardDef } from '../../model/card.js';
import type { EffectOf, ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import { isIdleMode } from '../../model/idle.js';
import { manaValue } from '../../model/mana.js';
import type { Permanent } from '../../model/permanent.js';
import type { Purpose } from '../../model/prompt.js';
import type { Zone } from '../../model/state.js';
import { YOURS } from '../board/stacks.js';
import { askingScope } from '../effects/context.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import { discardable } from '../rules/discarding.js';
import { habitsUnder } from '../rules/queries.js';
import { canPay, effectsOfPaying } from '../spells/costs.js';
import { holds } from '../statics/conditions.js';
import { byLabel, choose, comparing, playersChoose } from './choose.js';
import type { Choice, Chooser, Chosen, Mode } from './chooser.js';

function purposeOf(effect: ObjectEffect, zone: Zone): Purpose {
  if (zone === 'graveyard') return 'recover';
  if (isHarmful(effect)) return 'sacrifice';
  return effect.do === 'counters' ? 'counters' : 'help';
}

const ANOTHER = 'another card';

/** The players apply the rule set's aim to their own board, and say when it falls on a card that the bot tracks. */
function aimAtPlayers(game: Game, { self, objects }: Context, { theirs, paper, count }: Choice): Chosen {
  if (objects?.target?.unseen && count === 1) return { cards: [], unseen: true };
  const stacks = new Map(
    [...byLabel(game, theirs, 'battlefield')].map(([label, all]) => [label.replace(YOURS, ''), all]),
  );
  const topic = { ask: 'their-target', aim: game.rules.choices.aim, source: self.def } as const;
  const cards: Permanent[] = [];
  while (cards.length < count && stacks.size > 0) {
    const choices = [...(paper ? [ANOTHER] : []), ...stacks.keys()];
    const [first = ANOTHER] = choices;
    const label = choices.length > 1 ? ask(game, { ...topic, choices, default: first }) : first;
    const stack = stacks.get(label);
    if (!stack) break;
    cards.push(...stack.splice(0, 1));
    if (stack.length === 0) stacks.delete(label);
  }
  return { cards, unseen: paper && cards.length < count };
}

/** One question for each card, while there is a choice. The first on offer is what the players most likely want. */
function askedFor(game: Game, { self }: Context, { effect, zone, own, count }: Choice): Permanent[] {
  if (count >= own.length) return [...own];
  const purpose = purposeOf(effect, zone);
  const end = purpose === 'sacrifice' ? 'most' : 'least';
  const compare = comparing(game, zone, [
    [end, 'power'],
    [end, 'toughness'],
  ]);
  const ranked = own.toSorted((a, b) => Number(a.tapped ?? false) - Number(b.tapped ?? false) || compare(a, b));
  const picked: Permanent[] = [];
  while (picked.length < count) {
    const stacks = byLabel(
      game,
      ranked.filter((card) => !picked.includes(card)),
      zone,
    );
    const choices = [...stacks.keys()];
    const [first = ''] = choices;
    const topic = { ask: 'which', purpose, effect, source: self.def } as const;
    const label = choices.length > 1 ? ask(game, { ...topic, choices, default: first }) : first;
    picked.push(...(stacks.get(label) ?? []).slice(0, 1));
  }
  return picked;
}

/** A discard that nothing hangs on, where it would cost cards that are not in its hand. */
function isIdleLoss(game: Game, { effects, otherwise, as }: EffectOf<'may'>): boolean {
  const bare =
    !otherwise &&
    as === undefined &&
    effects.every((each) => each.do === 'discard' && each.who === 'you' && each.as === undefined);
  return bare && discardable(game) > game.state.zones.hand.length;
}

/** At random, but a mode that comes to nothing only makes up the number. */
function usefulFirst(game: Game, card: CardDef, all: readonly Mode[], count: number, repeats = false): Mode[] {
  const habits = habitsUnder(game.rules);
  const idle = all.filter(({ effects }) => isIdleMode(effects, card, habits));
  const useful = all.filter((mode) => !idle.includes(mode));
  if (repeats && useful.length > 0) return Array.from({ length: count }, () => sample(game, useful, 1)).flat();
  return count <= useful.length
    ? sample(game, useful, count)
    : [...useful, ...sample(game, idle, count - useful.length)];
}

/** The Horde's rulings: it takes every option that it can pay for, and picks as its rule set says. */
export const HORDE_CHOOSER: Chooser = {
  objects(game, context, choice) {
    const { effect, zone, own, paper, count } = choice;
    if (!sidesOf(effect).yours) return aimAtPlayers(game, context, choice);
    const random = 'random' in effect.what && effect.what.random;
    if (game.rules.choices.asks && !random) return { cards: askedFor(game, context, choice), unseen: paper };
    return {
      cards: random ? sample(game, own, count) : choose(game, own, count, purposeOf(effect, zone)),
      unseen: paper,
    };
  },

  modes(game, { self }, all, count, _, repeats) {
    const { aim, asks } = game.rules.choices;
    const chosen =
      aim === 'your-choice' || aim === 'worst-for-you' ? [] : usefulFirst(game, game.defOf(self), all, count, repeats);
    while (chosen.length < (repeats && all.length > 0 ? count : Math.min(count, all.length))) {
      const open = repeats ? all : all.filter((mode) => !chosen.includes(mode));
      const choices = open.map((mode) => mode.label);
      const [first = ''] = choices;
      const label =
        asks && choices.length > 1
          ? ask(game, { ask: 'mode', aim, choices, default: first, source: self.def })
          : playersChoose(game, { ask: 'mode', aim }, choices, self.def);
      chosen.push(...open.filter((mode) => mode.label === label).slice(0, 1));
    }
    return chosen;
  },

  takes: (game, context, effect) => !isIdleLoss(game, effect) && holds(askingScope(game, context), effect.condition),

  spends(game, context, { toll }) {
    const { mana } = game.rules;
    if (toll.pay === 'mana') return mana.makes(toll.mana) && mana.pays(game, manaValue(toll.mana)) ? [] : undefined;
    return canPay(game, context.self, [toll]) ? effectsOfPaying(toll) : undefined;
  },
};
