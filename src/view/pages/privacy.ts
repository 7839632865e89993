import { run } from '../intents.js';
import type { HostDetails } from '../inputs.js';
import type { Screen } from '../screen.js';
import { safe } from '../text/markdown.js';

/** PRIVACY.md, in brief. */
const POLICY = [
  'The bot cannot read your messages. It stores your Discord id and display name, your moves, what you type in its commands and forms, and the decks and rules that you save.',
  'A lobby is closed after 30 days with no move, and a game is ended after 180. Its moves are deleted 30 days after it ends, which leaves a record that names no player.',
  "A server's decks and rules stay until they are deleted, or until 30 days after the bot leaves. Your own decks stay for 365 days after you last play.",
  'The bot sends nothing about you to anyone but Discord. Its host can read what is stored, and may keep backups and logs.',
  '**/horde game forget** erases you, in every server.',
];

const ERASES = [
  'This erases, in every server and DM of this bot:',
  '• your id and name, and the names and notes that you typed in games',
  '• your own decks, and your imports in review',
  '• the Horde decks and rule sets that you saved, which **nobody can then choose again**',
  '',
  'Games go on, and your seat in them becomes free. Messages that are already in Discord stay.',
  '**It cannot be undone.** To keep everything, dismiss this message.',
];

export function privacyLines(host: HostDetails = {}): string[] {
  const { contact } = host;
  return [
    ...POLICY,
    contact === undefined ? 'For anything else, ask whoever added the bot.' : `Its host: ${safe(contact, 400)}`,
    ...privacyLink(host),
  ];
}

export function privacyLink({ privacyUrl }: HostDetails = {}): string[] {
  return privacyUrl === undefined ? [] : [`[Privacy policy](${privacyUrl})`];
}

export function forgetScreen(confirmed: string): Screen {
  return {
    boxes: [{ title: 'Erase your data?', tone: 'question', body: ERASES.join('\n') }],
    rows: [{ kind: 'buttons', buttons: [{ label: 'Erase my data', intent: run(confirmed), style: 'danger' }] }],
  };
}

export function forgottenText(done: boolean): string {
  return done
    ? 'Your data is erased. If you play again, the bot stores your id and name afresh.'
    : 'Your data is still being erased. That finishes by itself, even if the bot restarts.';
}
