import { isPermanentCard } from '../../model/card.js';
import type { EffectOf } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { Objection } from '../../model/objection.js';
import { relocate } from '../changes/zones.js';
import { ask, askCreatures, askNumber, askYesOrNo } from '../flow/ask.js';
import type { Game } from '../game.js';
import { roll, sample } from '../random.js';
import { namedThisTurn } from '../spells/named.js';
import { scopeOf } from '../statics/layers.js';
import { mostPicked } from '../statics/limits.js';
import { fireFor } from '../triggers/fire.js';
import { bind, instruct, setResult } from './context.js';
import { takings } from './making.js';
import { act } from './objects.js';
import { mayFitCreature } from './paper.js';
import { whoseTurn } from './referents.js';
import { subjectsOf } from './subjects.js';

function earlierSpells(game: Game, { you }: Context, { seen }: EffectOf<'ask'>): number {
  if (seen === undefined) return 0;
  const all =
    seen === 'spells'
      ? namedThisTurn(game).length + game.state.turn.spells.length
      : namedThisTurn(game, you).filter((card) => !isPermanentCard(game.defOf(card))).length;
  return Math.max(0, all - 1);
}

export function askTable(game: Game, context: Context, effect: EffectOf<'ask'>): void {
  const source = context.self.def;
  const topic = { ask: 'worded', text: `${game.def(source).name}: ${effect.text}`, ...whoseTurn(context) } as const;
  const number = effect.answer === 'number';
  setResult(
    context,
    number
      ? askNumber(game, topic, [0, 1, 2, 3, 4], earlierSpells(game, context, effect), source)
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

/** A paper creature that the Horde takes is described, and then tracked. Returns false when there was nothing to take. */
export function takeControl(game: Game, context: Context, effect: EffectOf<'control'>): boolean {
  const { self, you } = context;
  const found = subjectsOf(game, context, effect);
  const most = mostPicked(scopeOf(game, context), effect.what);
  const many = effect.what.pick === 'each' ? { all: true } : most > 1 && { most };
  const topic = { ask: 'steal', aim: game.rules.choices.aim, ...many } as const;
  const fits = !('group' in effect.what) || mayFitCreature(effect.what.group.filter);
  const described = found.unseen && you === 'horde' && fits ? askCreatures(game, topic, self.def) : [];
  if (described.length > 1 && effect.what.pick !== 'each' && !('count' in effect.what))
    throw new Objection({ why: 'one-creature', name: game.defOf(self).name });
  const moves = takings(game, described, { to: 'battlefield', controller: 'team', cause: 'take', by: you });
  if (moves.length > 0 || (found.unseen && you === 'horde' && !fits)) instruct(game, context, effect);
  const cards = [...found.cards, ...relocate(game, moves)];
  const zone = moves.length > 0 ? 'battlefield' : found.zone;
  setResult(context, act(game, context, effect, { ...found, zone, cards }));
  bind(context, cards);
  if (found.countered) return false;
  return cards.length > 0 || !fits || you !== 'horde' || effect.what.pick !== 'target';
}
