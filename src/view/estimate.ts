import { difficultyWords } from '../model/difficulty.js';
import type { Estimate } from '../model/estimate.js';
import type { Box } from './screen.js';
import { safe } from './text/markdown.js';
import { counted, present } from './text/phrases.js';

const BAR = 14;
const MOST_TURNS = 15;
/** A turn that fewer of the games reached is too noisy to chart. */
const LEAST_SHARE = 0.05;
const MOST_DEFAULTED = 5;

const CHART_TITLE = 'Median attack by Horde turn, before blocks';

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function estimateLines(estimate: Estimate): string[] {
  const { games, players, winRate, interval, length, unfinished, turnCap, difficulty, rules } = estimate;
  return [
    `${counted(players, 'scripted player')} won ${percent(winRate)} of ${counted(games, 'game')} of ${rules} at ${difficultyWords(difficulty)} ` +
      `(95% interval ${percent(interval[0])} to ${percent(interval[1])}).`,
    `A game lasts ${counted(length.median, 'Horde turn')}, and 8 in 10 last ${length.p10} to ${length.p90}.`,
    ...(unfinished > 0 ? [`Unfinished at the cap of ${turnCap} turns a player: ${unfinished}.`] : []),
    'These are scripts with casual Commander decks, not people. Use the figure to compare decks and levels.',
  ];
}

/** The bars lead, and their two shades are equally wide, so they line up in any font. A long game is charted at every few turns. */
function attackChart({ attackByTurn, games }: Estimate): string[] {
  const reached = attackByTurn.filter((turn) => turn.games >= games * LEAST_SHARE);
  const step = Math.ceil(reached.length / MOST_TURNS);
  const shown = reached.filter((_, index) => index % step === 0);
  const most = Math.max(1, ...shown.map(({ attack }) => attack));
  return shown.map(({ turn, attack }) => {
    const bar = '█'.repeat(Math.round((BAR * attack) / most));
    return `${bar.padEnd(BAR, '░')} turn ${turn}: ${attack}`;
  });
}

/** Plain text that names cards. */
function defaultedLine({ defaulted, manual }: Estimate): string | undefined {
  const all = [...new Set([...defaulted.map(({ name }) => name), ...manual])];
  if (all.length === 0) return undefined;
  const more = all.length > MOST_DEFAULTED ? ` and ${all.length - MOST_DEFAULTED} more` : '';
  return `The deck may be harder than this, since some text was not played: ${all.slice(0, MOST_DEFAULTED).join('; ')}${more}.`;
}

/** Plain text. With a `most`, each thing names only so many of its cards. */
function ignoredLines({ ignored: { kinds, deck } }: Estimate, most = Infinity): string[] {
  const unheeded = deck.map(({ what, cards }) => {
    const more = cards.length > most ? ` and ${cards.length - most} more` : '';
    return `${what} (${cards.slice(0, most).join('; ')}${more})`;
  });
  return present([
    unheeded.length > 0 && `In this deck they ignore ${unheeded.join(', ')}.`,
    `Of a precon's cards they do not play ${kinds.join(', ')}.`,
  ]);
}

/** For `deck show`. Text stands for the reason that there is no estimate. */
export function estimateBox(estimate: Estimate | string): Box {
  if (typeof estimate === 'string') return { title: 'No estimate', tone: 'plain', body: safe(estimate, 300) };
  const deadliest = estimate.deadliest.slice(0, 3).map(({ name }) => name);
  const sentences = present([
    ...estimateLines(estimate),
    deadliest.length > 0 && `Deadliest: ${deadliest.join('; ')}.`,
    defaultedLine(estimate),
  ]);
  const chart = attackChart(estimate);
  const ignored = ignoredLines(estimate, 1).map((line) => safe(line, 700));
  const lines = [
    ...sentences.map((line) => safe(line, 300)),
    ...ignored,
    ...(chart.length > 0 ? ['', CHART_TITLE, ...chart] : []),
  ];
  return { title: 'How hard it is', tone: 'plain', body: lines.join('\n') };
}

/** The whole report, for a terminal. */
export function estimateText(estimate: Estimate): string {
  const { deck, seed, won, lost, unfinished, turnCap, seconds, deadliest } = estimate;
  const defaulted = defaultedLine(estimate);
  return [
    `Deck ${deck}, seed ${seed}: ${won} won, ${lost} lost, ${unfinished} unfinished at ${turnCap} turns a player, in ${seconds.toFixed(1)} s.`,
    ...estimateLines(estimate),
    '',
    CHART_TITLE,
    ...attackChart(estimate),
    '',
    'Deadliest cards, in an average game',
    '  Life  Kills  Card',
    ...deadliest.map(
      ({ name, damage, kills }) => `${damage.toFixed(1).padStart(6)} ${kills.toFixed(1).padStart(6)}  ${name}`,
    ),
    '',
    ...present([defaulted, ...ignoredLines(estimate)]),
  ].join('\n');
}
