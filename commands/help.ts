import { findRuleSet, RULE_SETS } from '../src/rulesets/index.js';
import { describeParts } from '../src/rulesets/own/index.js';
import { readableSitting, rulesCalled, rulesOnOffer, type Visit } from '../src/table/index.js';
import { helpScreen, helpTopics, type HelpView } from '../src/view/index.js';
import { command, type Command } from './core/command.js';
import { text } from './core/options.js';
import { shownPrivately } from './core/screens.js';

/** Help is one of the commands that it lists, so it is handed a way to get them. */
export function helpAbout(all: () => readonly Command[]): Command {
  const subjects = (visit: Visit): HelpView => ({
    ruleSets: RULE_SETS,
    own: {
      ids: rulesOnOffer(visit).flatMap(({ id }) => (findRuleSet(id) ? [] : [id])),
      load: (id) => rulesCalled(visit, id),
      describe: (set, house) => (findRuleSet(set.id) === set ? undefined : describeParts(set, house)),
    },
    commands: all()
      .filter(({ hidden }) => !hidden)
      .map(({ name, description, options }) => ({
        name,
        description,
        options: Object.entries(options).map(([key, option]) => ({ ...option, name: key })),
      })),
  });
  return command({
    name: 'help',
    description: "This game's rules, and how to play",
    lasts: 'anywhere',
    options: { topic: text('A command or a rule set', ({ visit }) => helpTopics(subjects(visit))) },
    run(get, context) {
      const sitting = readableSitting(context);
      const game = sitting?.phase === 'game' && sitting.record.status === 'playing' ? sitting.game : undefined;
      return shownPrivately(
        sitting,
        helpScreen({ ...subjects(context), host: context.host, game, topic: get('topic') }),
      );
    },
  });
}
