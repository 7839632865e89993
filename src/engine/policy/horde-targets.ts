import type { ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import type { Permanent } from '../../model/permanent.js';
import type { Purpose } from '../../model/prompt.js';
import type { Zone } from '../../model/state.js';
import { YOURS } from '../board/stacks.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import { byLabel, choose, comparing } from './choose.js';
import type { Choice, Chosen } from './chooser.js';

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

/** What the Horde's effect falls on, where its text leaves a choice. */
export function hordeTargets(game: Game, context: Context, choice: Choice): Chosen {
  const { effect, zone, own, paper, count } = choice;
  if (!sidesOf(effect).yours) return aimAtPlayers(game, context, choice);
  const random = 'random' in effect.what && effect.what.random;
  if (game.rules.choices.asks && !random) return { cards: askedFor(game, context, choice), unseen: paper };
  return {
    cards: random ? sample(game, own, count) : choose(game, own, count, purposeOf(effect, zone)),
    unseen: paper,
  };
}
