import {
  blockersOf,
  lastingEffects,
  nextSeat,
  stacksOf,
  type Game,
  type PartPanel,
  type Stack,
} from '../../engine/index.js';
import type { LastingEffect } from '../../model/emblem.js';
import type { TableView } from '../inputs.js';
import { capitalised, present } from '../text/phrases.js';
import { lastingWords } from '../words/lasting.js';
import { cardName, cardsWords, listOf, seatName } from '../words/names.js';
import { unreadInPlay } from '../words/support.js';
import { trackWords } from '../words/tracks.js';
import { reminderLines, type Reminder } from './reminders.js';
import { isNew, stackHead, threatWords } from './stack-line.js';

function blockersLine(game: Game, kinds: number): string | false {
  const { prompt, turn } = game.state;
  const blockers = prompt.kind === 'turn' ? blockersOf(game) : [];
  const apart = game.rules.blocking === 'defenders';
  // A defender may come at any turn, so there it is always said.
  const how = apart
    ? ' Each takes your strongest unblocked attacker.'
    : turn.hordeTurns > 1
      ? ''
      : ' Each takes the highest-power attacker that it can; you break ties.';
  return (
    blockers.length > 0 && `Will block: ${cardsWords(game, blockers, kinds)}.${how} List your attackers in Damage.`
  );
}

function queueLine(game: Game, kinds: number): string | false {
  const { prompt, zones } = game.state;
  const asking = prompt.kind === 'question' ? zones.stack.find(({ def }) => def === prompt.question.source) : undefined;
  const current = prompt.kind === 'spell' ? prompt.id : asking?.id;
  const waiting = zones.stack.filter(({ id }) => id !== current);
  return waiting.length > 0 && `Still to resolve: ${cardsWords(game, waiting, kinds)}`;
}

/** Where each takes a turn alone. */
function nextLine({ game, seats }: TableView): string | false {
  const { extra, hordeExtra = 0, seat } = game.state.turn;
  const next = seat === undefined || extra + hordeExtra > 0 ? undefined : nextSeat(game);
  if (!next) return false;
  const [name, { hordeTurns }] = [seatName(seats, next.seat), next];
  const more = hordeTurns > (game.state.turn.side === 'horde' ? 0 : 1) ? ' It follows empty seats too.' : '';
  if (hordeTurns === 0) return `Next: ${name}.`;
  return `Next: the Horde${hordeTurns > 1 ? ` ${hordeTurns} times` : ''}, then ${name}.${more}`;
}

const AT_AN_ATTACK: readonly LastingEffect['kind'][] = [
  'attack-limit',
  'attack-only',
  'attack-tax',
  'life-locked',
  'cant-lose',
];

function effectLines({ game, seats, log }: TableView): Reminder[] {
  const begun = log.flatMap(({ events = [] }) =>
    events.flatMap((event) => (event.type === 'effect' ? event.effect.kind : [])),
  );
  return lastingEffects(game).map((effect, index) => ({
    text: `Effect ${index + 1}: ${lastingWords(effect, seats)}`,
    applies:
      effect.kind === 'reminder' ||
      begun.includes(effect.kind) ||
      (game.state.prompt.kind === 'blocks' && AT_AN_ATTACK.includes(effect.kind)),
  }));
}

/** Plain lines for all that stays true from press to press, the most pressing first. Lists name `kinds` cards. `yours` tells of the players' permanents. */
export function standingLines(
  table: TableView,
  stacks: readonly Stack[],
  panel: Required<PartPanel>,
  kinds: number,
  yours: readonly (string | false)[] = [],
): Reminder[] {
  const { game } = table;
  const { turn } = game.state;
  const command = stacksOf(game, 'command').filter(({ card }) => !card.phased);
  const unread = unreadInPlay(game).map((def): [string, number] => [cardName(game, def), 1]);
  const spellButtons = panel.actions.some((action) => action.command === 'spell');
  const now = present([
    unread.length > 0 &&
      `Sizes and sums are unverified: the bot does not run all of ${listOf(unread, kinds)}. Apply the rest by hand.`,
    trackWords(game).length > 0 && capitalised(`${trackWords(game).join('; ')}.`),
    queueLine(game, kinds),
    blockersLine(game, kinds),
    turn.extra > 0 && `Extra turns to come: ${turn.extra}`,
    !!turn.hordeExtra && `The Horde's extra turns to come: ${turn.hordeExtra}`,
    nextLine(table),
    ...yours,
  ]);
  return [
    ...now.map((text) => ({ text, applies: true })),
    ...effectLines(table),
    ...reminderLines(game, [...stacks.filter(({ card }) => !card.phased), ...command], spellButtons),
    ...command.map((stack) => ({
      text: present([`Command zone: ${stackHead(stack)}`, threatWords(game, stack)]).join(': '),
      applies: isNew(game, stack),
    })),
    ...panel.lines,
  ];
}
