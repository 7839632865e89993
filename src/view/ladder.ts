import type { Game, RuleSet } from '../engine/index.js';
import {
  DIFFICULTIES,
  difficultyWords,
  EVEN_RUNG,
  isRung,
  RUNG_WINS,
  rungBeside,
  RUNGS,
  type Rung,
} from '../model/difficulty.js';
import type { LobbyView } from './inputs.js';
import { run } from './intents.js';
import type { Button } from './screen.js';
import { bold, safe } from './text/markdown.js';
import { present } from './text/phrases.js';

/** Typed or picked, it means the even rung. */
export const EVEN = 'even';

/** Odds within this of half are even enough. */
const NEAR_EVEN = 0.1;

/** An estimate is good to a few points, so more digits would mislead. */
function roughly(share: number): string {
  if (share < 0.025) return 'almost none';
  return share > 0.975 ? 'nearly all' : `about ${5 * Math.round(20 * share)}%`;
}

export function rungMeaning(rung: Rung): string {
  return `Scripted players win ${roughly(RUNG_WINS[rung])}`;
}

export interface DifficultyChoice {
  readonly value: string;
  readonly label: string;
  readonly summary: string;
}

export function difficultyChoices(set: RuleSet): DifficultyChoice[] {
  return [
    {
      value: EVEN,
      label: `An even match: rung ${EVEN_RUNG}`,
      summary: 'Fitted to these rules, this deck and your number',
    },
    ...DIFFICULTIES.flatMap((name) => {
      const summary = name === 'normal' ? 'The rules as written.' : set.levelSummary(name);
      return summary === undefined ? [] : [{ value: name, label: name, summary }];
    }),
    ...RUNGS.map((rung) => ({ value: rung, label: `Rung ${rung}`, summary: rungMeaning(rung) })),
  ];
}

/** Markdown, for the lobby. */
export function difficultyLines({ difficulty = 'normal', odds, beaten }: LobbyView): string[] {
  const changes = odds?.changes === undefined ? '' : `: ${safe(odds.changes, 300)}`;
  const { wins, players = 1 } = odds ?? {};
  const table = players === 1 ? 'A lone scripted player wins' : `${players} scripted players win`;
  const uneven = !isRung(difficulty) && (wins === undefined || Math.abs(wins - 0.5) > NEAR_EVEN);
  const outlook = present([
    wins !== undefined ? `${table} ${roughly(wins)} of such games.` : odds?.pending && 'Working them out…',
    uneven && `Rung ${EVEN_RUNG}, under Difficulty, is an even match.`,
  ]);
  return present([
    difficulty !== 'normal' && `${bold('Difficulty')} ${difficultyWords(difficulty)}${changes}`,
    outlook.length > 0 && `${bold('Odds')} ${outlook.join(' ')}`,
    odds?.borrowedFrom !== undefined &&
      `This game is not measured yet, so it has the rungs of ${safe(odds.borrowedFrom, 60)}.`,
    beaten !== undefined && `Your best against this deck is rung ${beaten}.`,
  ]);
}

/** Up after a win and down after a loss. A game at a named level leads onto the ladder. */
export function nextRungButton({ setup: { difficulty }, state: { result } }: Game): Button | undefined {
  if (!result) return undefined;
  const won = result.outcome === 'won';
  const rung = isRung(difficulty) ? rungBeside(difficulty, won ? 1 : -1) : EVEN_RUNG;
  const lead = !isRung(difficulty) ? 'An even match:' : won ? 'Up to' : 'Down to';
  return rung && { label: `${lead} rung ${rung}`, intent: run('game rematch', { difficulty: rung }), style: 'success' };
}
