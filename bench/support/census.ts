import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { groupedBy } from '../../src/engine/board/tally.js';
import type { PrintedCard } from '../../src/oracle/index.js';
import type { PlayerCard } from '../../src/sim/players/cards.js';
import { classified } from './precon-card.js';

export interface Census {
  readonly decks: number;
  readonly commander: PlayerCard;
  readonly rows: readonly (readonly [count: number, card: PlayerCard])[];
}

const DEAREST = 8;

/** Each list's cards, one for each copy, with its commander first. */
export function preconsIn(all: readonly PrintedCard[], folder: string): PrintedCard[][] {
  const byName = new Map([
    ...all.map((card) => [card.name.replace(/ \/\/ .*/, ''), card] as const),
    ...all.map((card) => [card.name, card] as const),
  ]);
  return readdirSync(folder)
    .sort()
    .map((file) =>
      readFileSync(join(folder, file), 'utf8')
        .trim()
        .split(/\r?\n/)
        .flatMap((line) => {
          const [, count, name = ''] = /^(\d+) (.+)$/.exec(line) ?? [];
          const card = byName.get(name);
          if (!card) throw new Error(`${file} has a line that names no card: ${line}`);
          return new Array<PrintedCard>(Number(count)).fill(card);
        }),
    );
}

/** Cards of one kind make one row. Creatures with nothing else to them are told apart by cost, to keep the curve. */
function kindOf({ type, cost, has = [], does, each }: PlayerCard): string {
  const plain = type === 'creature' && !does && has.every((keyword) => keyword === 'flying');
  return [does ?? '', type, each === undefined ? '' : 'each', has.join(), plain ? Math.min(cost, DEAREST) : ''].join(
    ' ',
  );
}

/** The first of them, with each number the mean of them all. */
function averaged(cards: readonly PlayerCard[]): PlayerCard {
  const [first] = cards;
  if (!first) throw new Error('There are no cards to count.');
  const mean = (of: (card: PlayerCard) => number | undefined): number =>
    Math.round(cards.reduce((sum, card) => sum + (of(card) ?? 0), 0) / cards.length);
  const { type, size, has = [], does, by, token, each } = first;
  return {
    type,
    cost: mean(({ cost }) => cost),
    ...(size && { size: [mean((card) => card.size?.[0]), mean((card) => card.size?.[1])] }),
    ...(has.length > 0 && { has }),
    ...(does && { does }),
    ...(by !== undefined && { by: mean((card) => card.by) }),
    ...(token !== undefined && { token: mean((card) => card.token) }),
    ...(each !== undefined && { each: mean((card) => card.each) }),
  };
}

export function censusOf(precons: readonly (readonly PrintedCard[])[]): Census {
  const decks = precons.map((cards) => cards.map(classified));
  const bodies = decks.flatMap(([first]) =>
    first?.size ? [{ type: first.type, cost: first.cost, size: first.size }] : [],
  );
  const kinds = [
    ...groupedBy(
      decks.flatMap((cards) => cards.slice(1)),
      kindOf,
    ),
  ].sort(([a], [b]) => (a < b ? -1 : 1));
  return {
    decks: decks.length,
    commander: averaged(bodies),
    rows: kinds.map(([, cards]) => [cards.length, averaged(cards)]),
  };
}
