import type { Estimate } from '../model/estimate.js';

const BAR = 20;
const MOST_TURNS = 15;
/** A turn that fewer of the games reached is too noisy to chart. */
const LEAST_SHARE = 0.05;
const MOST_DEFAULTED = 5;

function percent(share: number): string {
  return `${Math.round(share * 100)}%`;
}

function counted(count: number, what: string): string {
  return `${count} ${what}${count === 1 ? '' : 's'}`;
}

/** Sentences that hold no name of a user's, so they are safe as plain text and as markdown. */
export function estimateLines(estimate: Estimate): string[] {
  const { games, players, winRate, interval, length, unfinished, turnCap, difficulty, rules } = estimate;
  return [
    `${counted(players, 'scripted player')} won ${percent(winRate)} of ${counted(games, 'game')} of ${rules} at ${difficulty} ` +
      `(95% interval ${percent(interval[0])} to ${percent(interval[1])}).`,
    `A game lasts ${counted(length.median, 'Horde turn')}, and 8 in 10 last ${length.p10} to ${length.p90}.`,
    ...(unfinished > 0 ? [`Unfinished at the cap of ${turnCap} turns a player: ${unfinished}.`] : []),
    'These are scripts with casual Commander decks, not people. Use the figure to compare decks and levels.',
  ];
}

/** Text bars for a fixed-width font. A long game is charted at every few turns. */
export function attackChart({ attackByTurn, games }: Estimate): string[] {
  const reached = attackByTurn.filter((turn) => turn.games >= games * LEAST_SHARE);
  const step = Math.ceil(reached.length / MOST_TURNS);
  const shown = reached.filter((_, index) => index % step === 0);
  const most = Math.max(1, ...shown.map(({ attack }) => attack));
  return shown.map(({ turn, attack }) => {
    const bar = '█'.repeat(Math.round((BAR * attack) / most));
    return `${String(turn).padStart(3)} ${bar.padEnd(BAR, '·')} ${Math.round(attack)}`;
  });
}

/** Plain text that names cards. */
export function defaultedLine({ defaulted }: Estimate): string | undefined {
  if (defaulted.length === 0) return undefined;
  const names = defaulted.slice(0, MOST_DEFAULTED).map(({ name }) => name);
  const more = defaulted.length > names.length ? ` and ${defaulted.length - names.length} more` : '';
  return `The script ignores some of ${names.join('; ')}${more}, so the deck may be harder than this.`;
}

/** The whole report, for a terminal. */
export function estimateText(estimate: Estimate): string {
  const { deck, seed, won, lost, unfinished, turnCap, seconds, deadliest } = estimate;
  const defaulted = defaultedLine(estimate);
  return [
    `Deck ${deck}, seed ${seed}: ${won} won, ${lost} lost, ${unfinished} unfinished at ${turnCap} turns a player, in ${seconds.toFixed(1)} s.`,
    ...estimateLines(estimate),
    '',
    'Attack by Horde turn, before blocks',
    ...attackChart(estimate),
    '',
    'Deadliest cards, in an average game',
    '  Life  Kills  Card',
    ...deadliest.map(
      ({ name, damage, kills }) => `${damage.toFixed(1).padStart(6)} ${kills.toFixed(1).padStart(6)}  ${name}`,
    ),
    ...(defaulted === undefined ? [] : ['', defaulted]),
  ].join('\n');
}
