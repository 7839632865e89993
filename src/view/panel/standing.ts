import { blockersOf, lastingEffects, stacksOf, type Game, type PartPanel, type Stack } from '../../engine/index.js';
import type { TableView } from '../inputs.js';
import { present } from '../text/phrases.js';
import { lastingWords } from '../words/lasting.js';
import { cardName, cardsWords, listOf } from '../words/names.js';
import { unreadInPlay } from '../words/support.js';
import { outlookLine } from './blocking.js';
import { reminderLines } from './reminders.js';
import { stackHead, threatWords } from './stack-line.js';

function blockersLine(game: Game, kinds: number): string | false {
  const blockers = game.state.prompt.kind === 'turn' ? blockersOf(game) : [];
  return (
    blockers.length > 0 &&
    `Will block: ${cardsWords(game, blockers, kinds)}. Each takes the highest-power attacker that it can; you break ties. ` +
      'List your attackers in Damage, and the bot blocks and does the sums.'
  );
}

function queueLine(game: Game, kinds: number): string | false {
  const { prompt, zones } = game.state;
  const asking = prompt.kind === 'question' ? zones.stack.find(({ def }) => def === prompt.question.source) : undefined;
  const current = prompt.kind === 'spell' ? prompt.id : asking?.id;
  const waiting = zones.stack.filter(({ id }) => id !== current);
  return waiting.length > 0 && `Still to resolve: ${cardsWords(game, waiting, kinds)}`;
}

/** Plain lines for all that stays true from press to press, the most pressing first. Lists name `kinds` cards. `yours` tells of the players' permanents. */
export function standingLines(
  table: TableView,
  stacks: readonly Stack[],
  panel: Required<PartPanel>,
  kinds: number,
  yours: readonly (string | false)[] = [],
): string[] {
  const { game, seats } = table;
  const { turn } = game.state;
  const command = stacksOf(game, 'command');
  const unread = unreadInPlay(game).map((def): [string, number] => [cardName(game, def), 1]);
  const spellButtons = panel.actions.some((action) => action.command === 'spell');
  return present([
    unread.length > 0 &&
      `Sizes and sums are unverified: the bot does not run all of ${listOf(unread, kinds)}. Apply the rest by hand.`,
    outlookLine(game, kinds),
    queueLine(game, kinds),
    blockersLine(game, kinds),
    turn.extra > 0 && `Extra turns to come: ${turn.extra}`,
    !!turn.hordeExtra && `The Horde's extra turns to come: ${turn.hordeExtra}`,
    ...yours,
    ...lastingEffects(game).map((effect, index) => `Effect ${index + 1}: ${lastingWords(effect, seats)}`),
    ...reminderLines(game, [...stacks, ...command], spellButtons),
    ...command.map((stack) => present([`Command zone: ${stackHead(stack)}`, threatWords(game, stack)]).join(': ')),
    ...panel.lines,
  ]);
}
