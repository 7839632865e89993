import type { LineEdit } from '../decks/edits.js';
import { merged, tokenTotalOf, totalOf, type ListedEntry } from '../decks/list.js';
import { noteWords } from '../decks/notes.js';
import { standingAsPlayers, standingOf, type Standing } from '../decks/players-card.js';
import type { Problem } from '../decks/rows.js';
import type { CardDef, Color } from '../model/card.js';
import { idleIn } from '../model/idle-in-deck.js';
import { keywordName } from '../model/keyword.js';
import { Refusal } from '../model/refusal.js';
import { supportOf, type Support } from '../model/support.js';
import { findRuleSet, RULE_SETS } from '../rulesets/index.js';
import { houseOf } from '../rulesets/options.js';
import { NO_CATALOGUE_HELP, printedOf } from '../scryfall/index.js';
import type { DeckSide } from '../table/decks/reading.js';
import { standardOf, type Standard } from '../table/rules/judging.js';
import { entryWords, totalsWords } from '../view/deck.js';
import { remembered } from '../view/remembered.js';
import { inertJson } from '../view/text/inert.js';
import { oneLine } from '../view/text/markdown.js';
import { FLAG } from '../view/words/support.js';
import { cardSources } from './cards-sources.js';
import { readListFile, type ReadFile } from './deck-file.js';
import { loadSettings } from './settings.js';

export interface CheckOptions {
  readonly rules: string;
  readonly house?: string;
  readonly side?: DeckSide;
  readonly json?: boolean;
  readonly mend?: boolean;
}

const LEVELS: readonly Support[] = ['auto', 'assisted', 'manual'];

interface CardJson {
  readonly name: string;
  readonly count: number;
  readonly token: boolean;
  readonly power: string | null;
  readonly toughness: string | null;
  readonly support: Support;
  /** For the players' side. */
  readonly matters?: boolean;
  /** Why an `auto` card would do nothing for the Horde. */
  readonly idle?: string;
  readonly rewritten?: true;
  readonly colors: readonly Color[];
  readonly keywords: readonly string[];
}

interface Mended {
  readonly dropped: number;
  readonly swapped: number;
}

function mendedBy(mends: readonly LineEdit[]): Mended {
  const swapped = mends.filter(({ mended }) => mended === 'swapped').length;
  return { dropped: mends.length - swapped, swapped };
}

interface CheckJson {
  readonly ok: boolean;
  readonly total: number;
  readonly tokens: number;
  readonly notes: readonly string[];
  readonly problems: readonly Problem[];
  readonly cards: readonly CardJson[];
  /** With `--mend`: how many lines lost unread text, and how many got another card. */
  readonly mended?: Mended;
}

/** What a report says of each card and of the whole, which depends on whose deck it is. */
interface Judge {
  readonly json: (entry: ListedEntry) => Pick<CardJson, 'support' | 'matters' | 'rewritten' | 'idle'>;
  readonly line: (entry: ListedEntry) => string;
  readonly totals: (entries: readonly ListedEntry[]) => string[];
}

function hordeJudge({ rules, habits }: Standard, deck: readonly ListedEntry[]): Judge {
  const whyIdle = idleIn(deck, habits);
  return {
    json: ({ card }) => ({
      support: supportOf(card, habits),
      idle: whyIdle(card),
      ...(card.rewritten && { rewritten: true }),
    }),
    line: (entry) => entryWords(entry, habits, whyIdle),
    totals: (entries) => totalsWords({ entries, rules, habits }),
  };
}

function playersJudge(): Judge {
  const { catalogue } = cardSources(loadSettings());
  const standing = remembered((card: CardDef): Standing => {
    const found = catalogue.card(card.name);
    return found ? standingAsPlayers(printedOf(found)) : standingOf([card]);
  });
  return {
    json: ({ card }) => {
      const { support, matters, rewritten } = standing(card);
      return { support, matters, ...(rewritten && { rewritten }) };
    },
    line: ({ card, count }) => {
      const { support, matters, rewritten } = standing(card);
      const level = `${support}${support === 'manual' ? ` ${FLAG}` : ''}${rewritten ? ', rewritten' : ''}`;
      return `${count}× ${card.name} · ${matters ? level : 'yours alone'}`;
    },
    totals: (entries) => {
      const mattering = entries.filter(({ card }) => standing(card).matters);
      const levels = LEVELS.map(
        (level) => `${totalOf(mattering.filter(({ card }) => standing(card).support === level))} ${level}`,
      );
      return [
        `Cards: ${totalOf(entries)}. Of those, ${totalOf(mattering)} can touch the Horde or a total: ${levels.join(', ')}.`,
      ];
    },
  };
}

function cardJson(entry: ListedEntry, judge: Judge): CardJson {
  const { card, count, size } = entry;
  const { name, token = false, colors, keywords } = card;
  const { power = null, toughness = null } = size ?? {};
  return { name, count, token, power, toughness, ...judge.json(entry), colors, keywords: keywords.map(keywordName) };
}

function jsonOf({ entries, notes, problems, mends }: ReadFile, judge: Judge): CheckJson {
  return {
    ok: problems.length === 0,
    total: totalOf(entries),
    tokens: tokenTotalOf(entries),
    notes: notes.map(noteWords),
    problems,
    cards: merged(entries).map((entry) => cardJson(entry, judge)),
    mended: mends && mendedBy(mends),
  };
}

function textOf({ entries, notes, problems, mends }: ReadFile, judge: Judge): string {
  const { dropped, swapped } = mendedBy(mends ?? []);
  const blocks = [
    merged(entries).map(judge.line),
    notes.map(noteWords),
    problems.map(({ line, text, message }) => `Problem on line ${line} (${text}): ${message}`),
    [
      ...judge.totals(entries),
      ...(mends ? [`Mended lines: ${dropped} lost unread text, and ${swapped} got another card.`] : []),
    ],
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(oneLine).join('\n'))
    .join('\n\n');
}

/** `horde deck check`. Prints the report, then refuses if any line is not understood. */
export async function checkDeck(path: string, options: CheckOptions): Promise<void> {
  const { rules, house, side, json = false, mend } = options;
  const set = findRuleSet(rules.toLowerCase());
  if (!set)
    throw new Refusal(`There are no rules "${rules}". Choose from: ${RULE_SETS.map(({ id }) => id).join(', ')}.`);
  if (mend && side === 'players') throw new Refusal("Only a Horde's deck is mended. Leave out --mend or --side.");
  const standard = standardOf(set, houseOf(set, { house: house?.split(/[\s,;]+/).filter(Boolean) }).house);
  const judgeOf = (deck: readonly ListedEntry[]): Judge =>
    side === 'players' ? playersJudge() : hordeJudge(standard, deck);
  const read = await readListFile(path, side, mend ? standard.habits : undefined).catch((error: unknown) => {
    // A script gets JSON even for a list that is refused whole, which is a problem on no one line.
    const problems = error instanceof Refusal && [{ line: 0, text: '', message: error.message }];
    if (json && problems) console.log(inertJson(jsonOf({ entries: [], notes: [], extras: [], problems }, judgeOf([]))));
    throw error;
  });
  const judge = judgeOf(read.entries);
  console.log(json ? inertJson(jsonOf(read, judge)) : textOf(read, judge));
  const [first, ...others] = read.problems;
  if (first) {
    const more = others.length > 0 ? ` The report has ${others.length} more.` : '';
    throw new Refusal(
      oneLine(`Line ${first.line}: ${first.message}${more}${read.lacksCatalogue ? ` ${NO_CATALOGUE_HELP}` : ''}`),
    );
  }
}
