import { habitsOf } from '../engine/index.js';
import { Refusal } from '../model/refusal.js';
import { coverage, type Coverage, type Shares } from '../oracle/index.js';
import { classic } from '../rulesets/classic.js';
import { NO_CATALOGUE_HELP, printedOf } from '../scryfall/index.js';
import { cardSources } from './cards-sources.js';
import { loadSettings } from './settings.js';

const LEVELS = ['auto', 'assisted', 'manual'] as const;

function row(label: string, cells: readonly string[]): string {
  return label.padEnd(10) + cells.map((cell) => cell.padStart(16)).join('');
}

function sharesRow(label: string, shares: Shares): string {
  const share = (count: number): string => `${count} (${((100 * count) / (shares.total || 1)).toFixed(1)}%)`;
  return row(label, [String(shares.total), ...LEVELS.map((level) => share(shares[level]))]);
}

function tableOf({ all, creatures, unread }: Coverage): string {
  return [
    row(classic.id, ['cards', ...LEVELS]),
    sharesRow('All', all),
    sharesRow('Creatures', creatures),
    ...(unread.length > 0 ? ['', 'The commonest text that is not read:'] : []),
    ...unread.map(({ text, count }) => `${String(count).padStart(6)}  ${text}`),
  ].join('\n');
}

/** `horde cards coverage`. */
export function showCoverage({ json }: { readonly json?: boolean }): void {
  const cards = cardSources(loadSettings()).catalogue.cards();
  if (cards.length === 0) throw new Refusal(NO_CATALOGUE_HELP);
  const found = coverage(cards.map(printedOf), habitsOf(classic));
  console.log(json ? JSON.stringify({ rules: classic.id, ...found }) : tableOf(found));
}
