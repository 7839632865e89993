import { explain, panelOf, stacksOf, type Game, type Reason, type Stack } from '../../engine/index.js';
import { distinctKeywords, keywordName } from '../../model/keyword.js';
import type { TableView } from '../inputs.js';
import { namedHead, stackState } from '../panel/stack-line.js';
import { standingLines } from '../panel/standing.js';
import { inBoardOrder } from '../panel/threat.js';
import { safe } from '../text/markdown.js';
import { boost, copies, present, series } from '../text/phrases.js';
import { rulesWords } from '../words/cards.js';
import { yourDetailLines } from './yours.js';

const LONGEST_LINE = 1600;

/** `2/2 printed, +1/+1 from Death Baron`. Nothing, when the size is as printed. */
function sumWords([base, ...boosts]: readonly Reason[]): string | false {
  if (!base || (boosts.length === 0 && base.from === 'printed')) return false;
  const sources = new Map<string, Reason & { readonly times: number }>();
  for (const { from, power, toughness, grant = [], copies: times = 1 } of boosts) {
    const earlier = sources.get(from) ?? { power: 0, toughness: 0, times: 0, grant: [] };
    sources.set(from, {
      from,
      power: earlier.power + power,
      toughness: earlier.toughness + toughness,
      grant: distinctKeywords([...(earlier.grant ?? []), ...grant]),
      times: earlier.times + times,
    });
  }
  const steps = [...sources.values()].map(({ from, power, toughness, grant = [], times }) => {
    const gift = series(
      present([
        (power !== 0 || toughness !== 0 || grant.length === 0) && boost(power, toughness),
        ...grant.map(keywordName),
      ]),
    );
    return `${gift} ${from.startsWith('until') || from === 'switched' ? from : `from ${copies(times, from)}`}`;
  });
  return [`${base.power}/${base.toughness} ${base.from.startsWith('its') ? 'by ' : ''}${base.from}`, ...steps].join(
    ', ',
  );
}

function stackLines(game: Game, stack: Stack): string {
  const { card, zone, def, traits } = stack;
  const state = present([
    zone === 'command' && 'in the command zone',
    card.attacking && 'attacking',
    ...stackState(game, stack),
  ]);
  const text = !traits.blank ? rulesWords({ ...game.def(def), keywords: [] }, game) : [];
  const sum = zone === 'battlefield' && sumWords(explain(game, card));
  return present([
    present([namedHead(stack), safe(state.join(', '), 200)]).join(' '),
    sum && safe(`= ${sum}`, 400),
    safe(text.join(' '), 600),
  ]).join('\n');
}

/** Every permanent with the reasons for its size, then everything that stands. */
export function detailLines(table: TableView): string[] {
  const { game } = table;
  const stacks = stacksOf(game);
  const all = [...inBoardOrder(stacks), ...stacksOf(game, 'command')];
  const standing = standingLines(table, stacks, panelOf(game), Infinity).map(({ text }) => safe(text, LONGEST_LINE));
  return [
    ...all.map((stack) => stackLines(game, stack)),
    ...yourDetailLines(table),
    ...standing.map((line, index) => (index === 0 ? `\n${line}` : line)),
  ];
}
