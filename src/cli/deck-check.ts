import { merged, tokenTotalOf, totalOf, type ListedEntry, type ReadList } from '../decks/list.js';
import { noteWords } from '../decks/notes.js';
import type { Problem } from '../decks/rows.js';
import { habitsOf, type RuleSet } from '../engine/index.js';
import type { Color } from '../model/card.js';
import { keywordName } from '../model/keyword.js';
import { Refusal } from '../model/refusal.js';
import { supportOf, type Habits, type Support } from '../model/support.js';
import { findRuleSet, RULE_SETS } from '../rulesets/index.js';
import { entryWords, totalsWords } from '../view/deck.js';
import { oneLine } from '../view/text/markdown.js';
import { readListFile } from './deck-file.js';

export interface CheckOptions {
  readonly rules: string;
  readonly json?: boolean;
}

interface CardJson {
  readonly name: string;
  readonly count: number;
  readonly token: boolean;
  readonly power: string | null;
  readonly toughness: string | null;
  readonly support: Support;
  readonly colors: readonly Color[];
  readonly keywords: readonly string[];
}

interface CheckJson {
  readonly ok: boolean;
  readonly total: number;
  readonly tokens: number;
  readonly notes: readonly string[];
  readonly problems: readonly Problem[];
  readonly cards: readonly CardJson[];
}

function cardJson({ card, count, size }: ListedEntry, habits: Habits): CardJson {
  const { name, token = false, colors, keywords } = card;
  const { power = null, toughness = null } = size ?? {};
  return {
    name,
    count,
    token,
    power,
    toughness,
    support: supportOf(card, habits),
    colors,
    keywords: keywords.map(keywordName),
  };
}

function jsonOf({ entries, notes, problems }: ReadList, set: RuleSet): CheckJson {
  const habits = habitsOf(set);
  return {
    ok: problems.length === 0,
    total: totalOf(entries),
    tokens: tokenTotalOf(entries),
    notes: notes.map(noteWords),
    problems,
    cards: merged(entries).map((entry) => cardJson(entry, habits)),
  };
}

function textOf({ entries, notes, problems }: ReadList, set: RuleSet): string {
  const habits = habitsOf(set);
  const blocks = [
    merged(entries).map((entry) => entryWords(entry, habits)),
    notes.map(noteWords),
    problems.map(({ line, text, message }) => `Problem on line ${line} (${text}): ${message}`),
    totalsWords({ entries, rules: set.id, habits }),
  ];
  return blocks
    .filter((lines) => lines.length > 0)
    .map((lines) => lines.map(oneLine).join('\n'))
    .join('\n\n');
}

/** `horde deck check`. Prints the report, then refuses if any line is not understood. */
export async function checkDeck(path: string, { rules, json = false }: CheckOptions): Promise<void> {
  const set = findRuleSet(rules.toLowerCase());
  if (!set)
    throw new Refusal(`There are no rules "${rules}". Choose from: ${RULE_SETS.map(({ id }) => id).join(', ')}.`);
  const read = await readListFile(path).catch((error: unknown) => {
    // A script gets JSON even for a list that is refused whole, which is a problem on no one line.
    const problems = error instanceof Refusal && [{ line: 0, text: '', message: error.message }];
    if (json && problems) console.log(JSON.stringify(jsonOf({ entries: [], notes: [], extras: [], problems }, set)));
    throw error;
  });
  console.log(json ? JSON.stringify(jsonOf(read, set)) : textOf(read, set));
  const [first, ...others] = read.problems;
  if (first) {
    const more = others.length > 0 ? ` The report has ${others.length} more.` : '';
    throw new Refusal(oneLine(`Line ${first.line}: ${first.message}${more}`));
  }
}
