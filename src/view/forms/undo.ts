import { Refusal } from '../../model/refusal.js';
import type { TableView } from '../inputs.js';
import { DISCORD } from '../limits.js';
import { standingLog } from '../log/rewinds.js';
import { storyOf } from '../log/story.js';
import type { Form } from '../screen.js';
import { clip } from '../text/markdown.js';
import { counted, present } from '../text/phrases.js';
import { select, type Choice } from './fields.js';

/** Picking a step takes back it and all that came after. */
export function undoForm({ game, seats, undoable }: TableView): Form {
  const { steps = [], inTurn = 0 } = undoable?.(DISCORD.menuItems - 1) ?? {};
  if (steps.length === 0) throw new Refusal('There is nothing to undo: this is how the game began.');
  const told = standingLog(steps.toReversed()).reverse();
  const choices = told.map(({ by, text = '', events }, index): Choice => {
    const story = storyOf({ game, seats, kinds: 2 }, events).filter((sentence) => !sentence.startsWith('('));
    return {
      value: String(index + 1),
      label: clip(story.join(' ') || text, DISCORD.itemText),
      description: present([counted(index + 1, 'step'), by && clip(by, 40)]).join(' · '),
    };
  });
  const toStart = inTurn > 0 && {
    value: 'turn',
    label: 'To the start of this turn',
    description: counted(inTurn, 'step'),
  };
  const hint = 'That step goes, and all after it. The same cards come back.';
  return {
    title: 'Undo several steps',
    fields: [select('steps', 'Take back', present([toStart, ...choices]), { required: true, hint })],
    submit: { command: 'undo', options: {} },
    advances: true,
  };
}
