import { abilitiesOf } from '../../model/ability.js';
import { blinkOf } from '../../model/uses.js';
import type { ObjectEffect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import type { Permanent } from '../../model/permanent.js';
import type { Purpose } from '../../model/prompt.js';
import type { Zone } from '../../model/state.js';
import { goesByIt } from '../../model/uses.js';
import { piecesOf } from '../../model/walk.js';
import { YOURS } from '../board/stacks.js';
import { groupedBy } from '../board/tally.js';
import { ask } from '../flow/ask.js';
import type { Game } from '../game.js';
import { sample } from '../random.js';
import { byLabel, choose, chooseDead, comparing, isLeftToPlayers } from './choose.js';
import type { Choice, Chosen } from './chooser.js';
import { DEATH, judgeOfDead, judgeOfPermanents, type Judge } from './benefit.js';
import { diesIfAimedAt, isSecondLegend, unwasted } from './waste.js';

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

/** Picks from those that it is worth most to, and goes on to the next only to make up the number. */
function byWorth(
  cards: readonly Permanent[],
  count: number,
  judge: Judge,
  take: (alike: readonly Permanent[], count: number, worth: number) => Permanent[],
): Permanent[] {
  let picked: Permanent[] = [];
  for (const [worth, alike] of [...groupedBy(cards, judge)].sort(([a], [b]) => b - a))
    if (picked.length < count) picked = picked.concat(take(alike, count - picked.length, worth));
  return picked;
}

function ownPicks(game: Game, context: Context, choice: Choice): Permanent[] {
  const { effect, zone, own, count, rest } = choice;
  const purpose = purposeOf(effect, zone);
  const plainly = (cards: readonly Permanent[]): Permanent[] =>
    game.rules.choices.asks ? askedFor(game, context, { ...choice, own: cards }) : choose(game, cards, count, purpose);
  if (effect.do === 'reanimate') {
    const kept = unwasted(game, own, (card) => isSecondLegend(game, game.defOf(card)));
    if (kept.length < own.length && kept.length >= count) return plainly(kept);
  }
  if (!rest) return plainly(own);
  if (zone === 'graveyard') {
    const isPrice = effect.do === 'exile' && !effect.linked && !goesByIt(rest);
    if (!isPrice || isLeftToPlayers(game)) return plainly(own);
    return byWorth(own, count, judgeOfDead(game, rest), (alike, most) => chooseDead(game, alike, most));
  }
  game.work += 2 * own.length;
  const ofEffect = judgeOfPermanents(game, context, effect, rest);
  const judge: Judge = (card) =>
    effect.what.pick === 'target' && diesIfAimedAt(game, context, card) ? DEATH : ofEffect(card);
  const open = 'optional' in effect.what && effect.what.optional ? own.filter((card) => judge(card) >= 0) : own;
  if (isLeftToPlayers(game)) return plainly(open);
  // One that comes back with a counter is helped, even if it misses an attack.
  const grows = blinkOf(effect, rest)?.back.counters !== undefined;
  return byWorth(open, count, judge, (alike, most, worth) =>
    choose(game, alike, most, (worth > 0 || grows) && purpose === 'sacrifice' ? 'help' : purpose),
  );
}

/** What the Horde's effect falls on, where its text leaves a choice. */
export function hordeTargets(game: Game, context: Context, choice: Choice): Chosen {
  const { effect, own, paper, count } = choice;
  if (!sidesOf(effect).yours) return aimAtPlayers(game, context, choice);
  const random = 'random' in effect.what && effect.what.random;
  return { cards: random ? sample(game, own, count) : ownPicks(game, context, choice), unseen: paper };
}

/** A card whose triggers work on itself is not given up to its own text while another will do. */
export function sparingSource(
  game: Game,
  { self }: Context,
  able: readonly Permanent[],
  count: number,
): readonly Permanent[] {
  const others = able.filter(({ id }) => id !== self.id);
  if (others.length < count || others.length === able.length || isLeftToPlayers(game)) return able;
  const { subjects } = piecesOf({ abilities: abilitiesOf(game.defOf(self), 'triggered') });
  return subjects.some(({ pick }) => pick === 'self') ? others : able;
}
