import type { RuleSet } from '../src/engine/index.js';
import { DIFFICULTIES, EVEN_RUNG, isRung, RUNGS, type Difficulty } from '../src/model/difficulty.js';
import { Refusal } from '../src/model/refusal.js';
import { classic } from '../src/rulesets/classic.js';
import type { Choices } from '../src/store/index.js';
import { deckKey } from '../src/table/decks/names.js';
import { findSavedDeck } from '../src/table/decks/saved.js';
import {
  decksOnOffer,
  findRules,
  rulesCalled,
  rulesOnOffer,
  start as startSitting,
  type Visit,
} from '../src/table/index.js';
import { findSavedRules } from '../src/table/rules/offer.js';
import { EVEN, rungMeaning } from '../src/view/ladder.js';
import { command } from './core/command.js';
import { option, pick, quoted, text, whole } from './core/options.js';
import { shown } from './core/screens.js';
import { several } from './core/suggestions.js';

export const rulesOption = text('The rule set; classic if not given', ({ visit }) =>
  rulesOnOffer(visit).map(({ id, summary }) => ({ name: `${id}: ${summary}`, value: id })),
);

function readDifficulty(typed: string, name: string): Difficulty {
  // A number is never forgiven as a typo of another.
  const number = /^(?:rung|level)?\s*([+-]?[\d.,]+)(?:\s*(?:\/|of)\s*10)?$/i.exec(typed)?.[1];
  if (number === undefined) {
    const word = pick([...DIFFICULTIES, EVEN] as const, String, typed, name);
    return word === EVEN ? EVEN_RUNG : word;
  }
  const rung = String(Number(number));
  if (isRung(rung)) return rung;
  throw new Refusal(`${name} cannot be ${quoted(typed)}. Give a rung from 1 to 10, or ${DIFFICULTIES.join(', ')}.`);
}

export const difficultyOption = option(
  {
    type: 'string',
    description: 'A level, or 1 to 10; 5 is an even match',
    suggest: () => [...DIFFICULTIES, ...RUNGS.map((rung) => ({ name: `${rung}: ${rungMeaning(rung)}`, value: rung }))],
  },
  readDifficulty,
);

/** "Night" and "Night 3" are names of their own, and not ways to write "Night 2". */
function mayBeSibling(typed: string, name: string): boolean {
  const wordsOf = (text: string): string[] => deckKey(text).match(/\p{L}+|\p{N}+/gu) ?? [];
  const [some, all] = [wordsOf(typed), wordsOf(name)];
  const digits = (words: readonly string[]): string => words.join('').replace(/\P{N}/gu, '');
  return (some.length < all.length && some.every((word) => all.includes(word))) || digits(some) !== digits(all);
}

export function deckNamed(visit: Visit, typed: string): string {
  const names = [...new Set(decksOnOffer(visit).map(({ name }) => name))];
  // Two imported names may differ only by punctuation, which `pick` forgives.
  const meant = names.find((name) => name.toLowerCase() === typed.toLowerCase()) ?? pick(names, String, typed, 'deck');
  if (findSavedDeck(visit, meant) && mayBeSibling(typed, meant))
    throw new Refusal(`There is no deck ${quoted(typed)} here. If you mean ${quoted(meant)}, give its whole name.`);
  return meant;
}

export function rulesNamed(visit: Visit, typed: string): RuleSet {
  const ids = rulesOnOffer(visit).map(({ id }) => id);
  const meant = ids.find((id) => deckKey(id) === deckKey(typed)) ?? pick(ids, String, typed, 'rules');
  if (findSavedRules(visit, meant) && mayBeSibling(typed, meant))
    throw new Refusal(`There is no rule set ${quoted(typed)} here. If you mean ${quoted(meant)}, give its whole name.`);
  return rulesCalled(visit, meant);
}

const houseRules = several(({ visit, given }) => {
  const { house, on = [] } = findRules(visit, String(given.rules)) ?? classic;
  return house.map(({ id }) => id).filter((id) => !on.includes(id));
});

function houseWords(typed: string): string[] {
  return typed
    .toLowerCase()
    .replace(/\s*=\s*/g, '=')
    .split(/[\s,;]+/)
    .filter((word) => word !== '');
}

export const start = command({
  name: 'start',
  description: 'Open a lobby, or begin a game',
  options: {
    rules: rulesOption,
    players: whole('How many play; begins at once'),
    deck: text("The Horde's deck", ({ visit }) => decksOnOffer(visit).map(({ name }) => name)),
    difficulty: difficultyOption,
    house: text('House rules, with commas between', houseRules, 300),
    life: whole('Your starting life', 1),
    library: whole("Cards in the Horde's library", 1),
    setup_turns: whole("Your turns before the Horde's first"),
    seed: whole('The same seed deals the same game', 0, Number.MAX_SAFE_INTEGER),
  },
  run(get, context) {
    const [rules, deck, difficulty, house] = [get('rules'), get('deck'), get('difficulty'), get('house')];
    const [life, library, setupTurns, seed] = [get('life'), get('library'), get('setup_turns'), get('seed')];
    const usual: Choices = {
      rules: (context.rules ?? classic).id,
      difficulty: 'normal',
      ...(difficulty === undefined && { difficultyLeft: true }),
      house: [],
      hold: false,
    };
    const typed = {
      ...(rules !== undefined && { rules: rulesNamed(context, rules).id }),
      ...(deck !== undefined && { deck: deckNamed(context, deck) }),
      ...(difficulty !== undefined && { difficulty }),
      ...(house !== undefined && { house: houseWords(house) }),
      ...(life !== undefined && { life }),
      ...(library !== undefined && { library }),
      ...(setupTurns !== undefined && { setupTurns }),
      ...(seed !== undefined && { seed }),
    };
    return shown(context, startSitting(context, usual, typed, get('players')));
  },
});
