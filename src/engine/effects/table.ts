import { isPermanentCard } from '../../model/card.js';
import type { EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { fallenBlockers } from '../board/history.js';
import { ask, askNumber, askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { roll, sample } from '../random.js';
import { namedThisTurn } from '../spells/named.js';
import { fireFor } from '../triggers/fire.js';
import { setResult } from './context.js';
import { whoseTurn } from './referents.js';

function seenSoFar(game: Game, { you, self }: Context, { seen }: EffectOf<'ask'>): number {
  if (seen === undefined || seen === 'more blockers') return 0;
  if (seen === 'dead blockers') return fallenBlockers(game, self);
  const all =
    seen === 'spells'
      ? namedThisTurn(game).length + game.state.turn.spells.length
      : namedThisTurn(game, you).filter((card) => !isPermanentCard(game.defOf(card))).length;
  return Math.max(0, all - 1);
}

export function askTable(game: Game, context: Context, effect: EffectOf<'ask'>): void {
  const { block } = context.self;
  const blockers = effect.seen === 'more blockers' ? (block?.by?.length ?? block?.blockers) : undefined;
  if (blockers !== undefined) {
    setResult(context, blockers - 1);
    return;
  }
  const source = context.self.def;
  const topic = { ask: 'worded', text: `${game.def(source).name}: ${effect.text}`, ...whoseTurn(context) } as const;
  const number = effect.answer === 'number';
  setResult(
    context,
    number
      ? askNumber(game, topic, [0, 1, 2, 3, 4], seenSoFar(game, context, effect), source)
      : Number(askYesOrNo(game, topic, source, effect.likely ? 'yes' : 'no')),
  );
}

export function assist(game: Game, { self }: Context, text: string): void {
  ask(game, { ask: 'assist', text, choices: ['done'], default: 'done', source: self.def });
}

export function flip(game: Game, context: Context, sides?: number): void {
  if (sides !== undefined) {
    const rolled = roll(game, sides) + 1;
    game.note(`${game.defOf(context.self).name} rolls ${rolled} on a d${sides}.`);
    setResult(context, rolled);
    if (context.you === 'horde') fireFor(game, 'rolls', 'horde', rolled);
    return;
  }
  const [won] = sample(game, [true, false], 1);
  game.note(`${game.defOf(context.self).name} ${won ? 'wins' : 'loses'} the flip.`);
  setResult(context, Number(won));
  if (won && context.you === 'horde') fireFor(game, 'wins-flip', 'horde');
}
