import {
  bossWords,
  closestWords,
  endingWords,
  hurtWords,
  lastStandWords,
  openingWords,
  turningWords,
} from './highlights.js';
import type { TurnTotals } from '../model/highlights.js';
import type { RecapView, TableView } from './inputs.js';
import { heightOf } from './phone.js';
import type { Chart, RecapPicture } from './pictures/picture.js';
import { bold, clip, safe } from './text/markdown.js';
import { counted, present } from './text/phrases.js';
import { PLAYER_LENGTH, seatName } from './words/names.js';

/** Players come and go, so there may have been more of them than there are seats. */
const MOST_NAMED = 8;

const TITLES = { won: 'You win', lost: 'You lose', ended: 'Game ended' };

function turnsWords({ game }: TableView): string {
  const { hordeTurns } = game.state.turn;
  return hordeTurns === 0 ? "Over before the Horde's first turn" : counted(hordeTurns, 'Horde turn');
}

function damageOf({ damage }: RecapView): RecapPicture['damage'] {
  const named = damage.map(({ name, amount }) => ({ name: clip(name, PLAYER_LENGTH), amount }));
  if (named.length <= MOST_NAMED) return named;
  const rest = named.splice(MOST_NAMED - 1);
  return [...named, { name: `${rest.length} others`, amount: rest.reduce((sum, { amount }) => sum + amount, 0) }];
}

interface Line {
  readonly text: string;
  /** Where there is no room for all, the highest goes first. */
  readonly spare: number;
}

function told(label: string, words: string | undefined, spare: number): Line | undefined {
  return words === undefined ? undefined : { text: `**${label}** ${safe(words, 300)}`, spare };
}

/** The game's story in markdown, in as many lines as fit that height in pixels. */
export function recapLines(table: TableView, recap: RecapView, height = Infinity): string[] {
  const { biggest, highlights } = recap;
  const dealt = damageOf(recap).map(({ name, amount }) => `${name} ${amount}`);
  const attack =
    biggest &&
    `${biggest.damage},${biggest.count > 0 ? ` from ${counted(biggest.count, 'creature')}` : ''} on turn ${biggest.turn}`;
  const lines = present([
    told('Recap', `${turnsWords(table)}.`, 0),
    told('Opening', openingWords(table, highlights), 9),
    told('Turning point', turningWords(table, highlights), 6),
    told('Closest call', closestWords(table, highlights), 5),
    told('Biggest attack', attack, 2) ?? { text: 'The Horde never attacked.', spare: 2 },
    told('Boss', bossWords(table, highlights), 4),
    told('Last stand', lastStandWords(table, highlights), 7),
    told('Hurt most', hurtWords(table, highlights), 8),
    told('The end', endingWords(table, highlights), 1),
    told('Damage to the Horde', dealt.join(' · ') || undefined, 3) ?? { text: 'Nobody damaged the Horde.', spare: 3 },
  ]);
  let left = height;
  const kept = lines.toSorted((a, b) => a.spare - b.spare).filter(({ text }) => (left -= heightOf(text)) >= 0);
  return lines.filter((line) => kept.includes(line)).map(({ text }) => text);
}

export function recapFooter({ game: { setup } }: TableView): string {
  return `${setup.rules.id} · ${clip(setup.deck, 60)} · seed ${setup.seed}`;
}

function chartsOf({ game, seats }: TableView, turns: readonly TurnTotals[]): Chart[] {
  const line = (valueAt: (totals: TurnTotals) => number | undefined, name?: string): Chart['lines'][number] => ({
    name,
    values: turns.map((totals) => valueAt(totals) ?? null),
  });
  const lives = game.state.life.map((_, seat) =>
    line(({ life }) => life[seat], game.rules.life.shared ? undefined : seatName(seats, seat)),
  );
  const labels = new Set(turns.flatMap(({ counters }) => Object.keys(counters)));
  return [
    { title: 'Life', kind: 'life', lines: lives },
    { title: 'Library', kind: 'library', lines: [line(({ library }) => library)] },
    { title: 'Attack', kind: 'attack', lines: [line(({ attack }) => attack)] },
    ...[...labels].map((title): Chart => ({
      title,
      kind: 'counter',
      lines: [line(({ counters }) => counters[title])],
    })),
  ];
}

function nameOf({ turn }: TurnTotals, index: number): string {
  return turn > 0 ? String(turn) : index === 0 ? 'Start' : 'End';
}

export function recapPicture(table: TableView, recap: RecapView): RecapPicture {
  const outcome = table.game.state.result?.outcome ?? 'ended';
  const turns = recap.byTurn();
  return {
    kind: 'recap',
    outcome,
    title: TITLES[outcome],
    subtitle: present([turnsWords(table), recap.biggest && `biggest attack ${recap.biggest.damage}`]).join(' · '),
    turns: turns.map(nameOf),
    charts: chartsOf(table, turns),
    damage: damageOf(recap),
  };
}

/** The recap's charts in words, a line a turn, and then the whole story, of which a panel may have left some out. */
export function byTurnLines(table: TableView): string[] {
  if (!table.recap) return ['The totals of each turn are here once the game is over.'];
  const turns = table.recap.byTurn();
  const charts = chartsOf(table, turns);
  const lines = turns.map((totals, index) => {
    const said = charts.map(({ title, lines }) => {
      const values = lines.flatMap(({ name, values: { [index]: value = null } }) =>
        value === null ? [] : [present([String(value), name]).join(' ')],
      );
      return values.length > 0 && `${title} ${values.join(', ')}`;
    });
    const name = nameOf(totals, index);
    return `${bold(totals.turn > 0 ? `Turn ${name}` : name)} ${safe(present(said).join(' · '))}`;
  });
  return [...lines, ...recapLines(table, table.recap)];
}
