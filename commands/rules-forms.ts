import { Refusal } from '../src/model/refusal.js';
import { findRuleSet } from '../src/rulesets/index.js';
import {
  ASPECTS,
  describeParts,
  LARGEST_SETTING,
  MOST_PLAYERS,
  settingsOf,
  startedFrom,
  wayIn,
} from '../src/rulesets/own/index.js';
import type { Aspect, RulesDraft } from '../src/rulesets/own/index.js';
import { usualDeck } from '../src/table/decks/offer.js';
import { decksOnOffer } from '../src/table/index.js';
import {
  openRules,
  swapsFor,
  withDeck,
  withHouseRules,
  withMostPlayers,
  withNumbers,
} from '../src/table/rules/editing.js';
import type { OpenRules } from '../src/table/rules/editing.js';
import { draftOf, findSavedRules } from '../src/table/rules/offer.js';
import { requireSavedRules, saveRules } from '../src/table/rules/saved.js';
import type { Form } from '../src/view/index.js';
import { run } from '../src/view/intents.js';
import { houseRulesForm, numbersForm, ownRulesScreen, rulesDeckForm, swapForm } from '../src/view/own-rules.js';
import { ruleSetHelp } from '../src/view/pages/help.js';
import { command, type Command, type Context } from './core/command.js';
import { oneOf, readWhole, required, text, whole } from './core/options.js';
import type { Reply } from './core/reply.js';
import { shownPrivately, stampOf } from './core/screens.js';
import { deckNamed, rulesNamed } from './start.js';

const CHANGED = 'These rules have changed since that form opened. Open it again.';

export function showRules({ record, set }: OpenRules, news: readonly string[] = []): Reply {
  const ways = ASPECTS.map((aspect) => ({ aspect, label: wayIn(set, aspect).label }));
  return shownPrivately(undefined, ownRulesScreen({ id: record.id, set, ways, numbers: settingsOf(set), news }));
}

function saved(context: Context, { record }: OpenRules, draft: RulesDraft, news: readonly string[] = []): Reply {
  return showRules(openRules(context, saveRules(context, record.name, draft).id), ['Saved.', ...news]);
}

/** A select's value holds 100 characters. */
function keyOf({ label }: { readonly label: string }): string {
  return label.slice(0, 100).trim();
}

function swapsForm(context: Context, open: OpenRules, aspect: Aspect): Form {
  const ways = swapsFor(context, open, aspect).map((swap) => ({
    ...swap,
    key: keyOf(swap),
    also: ASPECTS.filter((other) => other !== aspect && wayIn(swap.set, other).label !== wayIn(open.set, other).label),
  }));
  return swapForm(open.record.id, aspect, ways, keyOf(wayIn(open.set, aspect)));
}

const FORMS = ['numbers', 'house', 'deck', ...ASPECTS] as const;

function formFor(context: Context, open: OpenRules, name: (typeof FORMS)[number], page = 0): Form | undefined {
  const { record, set } = open;
  if (name === 'numbers') return numbersForm(record.id, settingsOf(set), page);
  if (name === 'house') return set.house.length > 0 ? houseRulesForm(record.id, set) : undefined;
  if (name === 'deck') return rulesDeckForm(record.id, set, decksOnOffer(context), usualDeck(context, set));
  return swapsForm(context, open, name);
}

const id = required(whole('Which saved rule set', 1, Number.MAX_SAFE_INTEGER));
const other = text('One that is not in the list');
const control = { hidden: true, lasts: 'anywhere' } as const;

/** Its fields are named for the rule set's own settings, so it cannot declare them. */
const numbers: Command = {
  ...control,
  name: 'rules numbers',
  description: "Change a saved rule set's numbers",
  options: { id },
  run(context, { id: which, ...typed }) {
    const open = openRules(context, id.read(which, 'id'));
    const names = settingsOf(open.set).map(({ name }) => name);
    if (Object.keys(typed).some((name) => !names.includes(name))) throw new Refusal(CHANGED);
    const values = Object.entries(typed).map(
      ([name, value]) => [name, readWhole(String(value), name, 0, LARGEST_SETTING)] as const,
    );
    return saved(context, open, withNumbers(open, Object.fromEntries(values)));
  },
};

export const rulesControls: readonly Command[] = [
  command({
    ...control,
    name: 'rules new',
    description: 'Save a copy of a rule set under a new name',
    options: { name: required(text('What to call it')), from: required(text('The rule set to start from')), other },
    run(get, context) {
      if (context.everySeat) throw new Refusal('The terminal keeps no rule sets.');
      const name = get('name');
      if (findSavedRules(context, name))
        throw new Refusal(`There is a rule set "${name}" now. Open it with /horde deck rules.`);
      const from = rulesNamed(context, get('other') ?? get('from')).id;
      const base = findRuleSet(from);
      const draft = base ? startedFrom(base, name) : draftOf(context, requireSavedRules(context, from));
      return showRules(openRules(context, saveRules(context, name, draft).id), ['Saved.']);
    },
  }),
  command({
    ...control,
    name: 'rules form',
    description: 'Open a form that changes a saved rule set',
    options: { id, form: required(oneOf('Which form', FORMS)), page: whole('Which of its numbers') },
    run(get, context) {
      const open = openRules(context, get('id'));
      const form = formFor(context, open, get('form'), get('page'));
      return form ? { kind: 'form', form, stamp: stampOf(undefined) } : showRules(open);
    },
  }),
  numbers,
  command({
    ...control,
    name: 'rules house',
    description: "Set a saved rule set's house rules",
    options: { id, on: text('With ; between them', undefined, 2000) },
    run(get, context) {
      const open = openRules(context, get('id'));
      return saved(context, open, withHouseRules(open, get('on')?.split(';') ?? []));
    },
  }),
  command({
    ...control,
    name: 'rules deck',
    description: "Set a saved rule set's deck and largest table",
    options: { id, deck: required(text('The deck')), other, players: required(text('The most players')) },
    run(get, context) {
      const open = openRules(context, get('id'));
      const most = readWhole(get('players'), '"Most players"', open.set.players.min, MOST_PLAYERS);
      const deck = deckNamed(context, get('other') ?? get('deck'));
      return saved(context, open, withDeck(context, withMostPlayers(open, most), deck));
    },
  }),
  command({
    ...control,
    name: 'rules swap',
    description: 'Swap a part of a saved rule set',
    options: {
      id,
      aspect: required(oneOf('What it governs', ASPECTS)),
      way: required(text('Its words', undefined, 100)),
    },
    run(get, context) {
      const open = openRules(context, get('id'));
      const swap = swapsFor(context, open, get('aspect')).find((each) => keyOf(each) === get('way'));
      if (!swap) throw new Refusal(CHANGED);
      const before = describeParts(open.set);
      const added = describeParts(swap.set).filter((line) => !before.includes(line));
      const off = open.set.on?.filter((rule) => !swap.set.on?.includes(rule)) ?? [];
      return saved(context, open, swap.draft, [...added, ...off.map((rule) => `The house rule ${rule} is off now.`)]);
    },
  }),
  command({
    ...control,
    name: 'rules describe',
    description: 'All that a saved rule set does',
    options: { id },
    run(get, context) {
      const { record, set } = openRules(context, get('id'));
      const back = { label: '◀ Change them', intent: run('rules show', { id: record.id }) };
      return shownPrivately(undefined, {
        ...ruleSetHelp(set, describeParts(set)),
        rows: [{ kind: 'buttons', buttons: [back] }],
      });
    },
  }),
  command({
    ...control,
    name: 'rules show',
    description: 'The page of a saved rule set',
    options: { id },
    run: (get, context) => showRules(openRules(context, get('id'))),
  }),
];
