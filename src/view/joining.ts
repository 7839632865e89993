import type { Intent, Screen } from './screen.js';
import { bold, clip } from './text/markdown.js';

/** Discord's longest name. With an id, it is what a button has room for. */
const LONGEST_NAME = 32;

/** The buttons carry who asked, so they work after a restart. */
export function joinRequestScreen({ id, name }: { readonly id: string; readonly name: string }): Screen {
  // In a button's id, these two take three characters each.
  const options = { id, as: clip(name.replace(/[%|]/g, ' '), LONGEST_NAME) };
  const answer = (command: string): Intent => ({ kind: 'run', command, options });
  return {
    boxes: [
      {
        title: 'Room for one more?',
        tone: 'question',
        body: `${bold(name)} asks to join. Any player may answer, and the game goes on meanwhile.`,
      },
    ],
    rows: [
      {
        kind: 'buttons',
        buttons: [
          { label: 'Let them join', intent: answer('join yes'), style: 'success' },
          { label: 'Decline', intent: answer('join no') },
        ],
      },
    ],
  };
}
