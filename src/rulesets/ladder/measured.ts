import { createHash } from 'node:crypto';
import { isDeepStrictEqual } from 'node:util';
import type { Deck } from '../../model/card.js';
import { RUNGS, type Rung } from '../../model/difficulty.js';
import type { Footing, Ladder, Matchup } from '../../model/ladder.js';
import { findRuleSet } from '../built-in.js';
import measured from './measured.json' with { type: 'json' };

/** A row that `npm run ladders` writes. Shares are in thousandths. */
export interface MeasuredRow {
  readonly rules: string;
  readonly deck: string;
  readonly players: number;
  readonly list: string;
  readonly games: number;
  readonly notches: readonly number[];
  readonly bossFrom: number;
  readonly wins: readonly number[];
  readonly normal: number;
}

export const MEASURED: readonly MeasuredRow[] = measured;

/** For a rule set of which nothing has been measured. */
const EVENLY_SPACED = { notches: RUNGS.map((_, place) => 5 * (place - 8)), bossFrom: 9 };

function digestOf(value: unknown): string {
  return createHash('sha256').update(JSON.stringify(value)).digest('base64url').slice(0, 12);
}

const listDigests = new WeakMap<Deck['entries'], string>();

/** The same for the same cards, whatever the deck's name or order, and whichever catalogue they were read from. */
export function listDigest({ entries }: Deck): string {
  const known = listDigests.get(entries);
  if (known !== undefined) return known;
  const counts = new Map<string, number>();
  for (const { card, count } of entries) {
    const { name, power, toughness, keywords, abilities, rewritten, token } = card;
    const key = JSON.stringify([name, power, toughness, token && keywords.toSorted(), rewritten && abilities]);
    counts.set(key, (counts.get(key) ?? 0) + count);
  }
  const digest = digestOf([...counts].sort(([a], [b]) => (a < b ? -1 : 1)));
  listDigests.set(entries, digest);
  return digest;
}

let edition: string | undefined;

/** A release that measures its own ladders again has changed the levers or the players, so kept ones lapse with it. */
export function ladderKey({ rules, deck, players }: Matchup): string {
  return `${(edition ??= digestOf(MEASURED))} ${digestOf(rules)} ${listDigest(deck)} ${players}`;
}

/** The ladder that ships with the bot, for built-in rules and a built-in deck, or exact copies of them. */
export function measuredLadder({ rules, deck, players }: Matchup): Ladder | undefined {
  if (!isDeepStrictEqual(findRuleSet(rules.id)?.sheet, rules)) return undefined;
  const list = listDigest(deck);
  const row = MEASURED.find((each) => each.rules === rules.id && each.players === players && each.list === list);
  return (
    row && {
      notches: row.notches,
      bossFrom: row.bossFrom,
      wins: row.wins.map((won) => won / 1000),
      normal: row.normal / 1000,
    }
  );
}

/** With no ladder of its own, a matchup borrows that of the built-in rule set that it started from, with that one's deck, at the nearest size of table. */
export function footingOf(matchup: Matchup, rung: Rung, ladder = measuredLadder(matchup)): Footing {
  const on = ({ notches, bossFrom }: Pick<Ladder, 'notches' | 'bossFrom'>): Footing => ({
    notch: notches[RUNGS.indexOf(rung)] ?? 0,
    boss: Number(rung) >= bossFrom,
  });
  if (ladder) return on(ladder);
  const { players } = matchup;
  const rules = findRuleSet(matchup.rules.from ?? matchup.rules.id) ?? matchup.rules;
  const [nearest] = MEASURED.filter((row) => row.rules === rules.id && row.deck === rules.deck).sort(
    (a, b) => Math.abs(a.players - players) - Math.abs(b.players - players),
  );
  return { ...on(nearest ?? EVENLY_SPACED), borrowedFrom: rules.deck };
}
