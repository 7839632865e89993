import { setupTurnsLeft, type Game, type Stack } from '../../engine/index.js';
import { difficultyWords } from '../../model/difficulty.js';
import type { TableView } from '../inputs.js';
import { bold, safe } from '../text/markdown.js';
import { present, series } from '../text/phrases.js';
import { describeCard } from '../words/cards.js';
import { cardName } from '../words/names.js';
import { countedOrder, questionText } from '../words/questions.js';
import { attackersIn } from './threat.js';

/** A whole paragraph in bold is harder to read than none. */
function emphasised(text: string): string {
  return text.length <= 120 ? bold(text) : `**Over to you:** ${safe(text, 900)}`;
}

/** The spell or the question that the game has stopped at, in markdown. It is asked so many `times` in a row. */
export function promptLines({ game, seats }: TableView, times: number): string[] {
  const { prompt } = game.state;
  if (prompt.kind === 'question') {
    const order = countedOrder(game, prompt.question, seats);
    return present([
      emphasised(questionText(game, prompt.question, seats)),
      order && safe(order, 300),
      times > 1 && `This comes ${times} times in a row.`,
    ]);
  }
  if (prompt.kind !== 'spell') return [];
  const aimed = prompt.targets?.map((def) => cardName(game, def)) ?? [];
  return present([
    bold(`${cardName(game, prompt.def)}: resolve or counter?`),
    aimed.length > 0 && safe(`Aimed at its ${series(aimed)}`, 300),
    ...describeCard(game.def(prompt.def), game)
      .slice(0, 8)
      .map((line) => safe(line, 300)),
  ]);
}

function firstTurnWords(game: Game): string {
  const quick = setupTurnsLeft(game) > 0 ? ' **Skip setup** brings the Horde at once.' : '';
  return `Play a turn with your own cards, then press **End turn**. **Cast** tells the bot of one that touches the Horde.${quick}`;
}

/** The deck's name and what to do, for a table that has not read the help: before its first move, and its first block. */
export function hintLines({ game, terminal }: TableView, stacks: readonly Stack[]): string[] {
  const { moves, prompt, turn } = game.state;
  const { deck, rules, difficulty = 'normal' } = game.setup;
  const level = difficulty === 'normal' ? '' : `, on ${difficultyWords(difficulty)}`;
  const [worst] = prompt.kind === 'blocks' && turn.hordeTurns === 1 ? attackersIn(stacks) : [];
  const name = !stacks.some(({ cards }) => cards.some(({ block }) => block)) && worst?.short;
  return present([
    moves === 0 && `The Horde plays the ${bold(deck, 60)} deck, under ${safe(rules.id, 60)} rules${level}.`,
    !terminal && moves === 0 && prompt.kind === 'turn' && firstTurnWords(game),
    !terminal &&
      name &&
      `**Block ${name}** stops one of ${name}. **Kill ${name}** blocks and kills it. Then **Take** the rest.`,
  ]);
}
