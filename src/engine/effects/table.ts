import { AIM_WORDS } from '../../model/aim.js';
import type { Effect } from '../../model/effect.js';
import type { Context } from '../../model/frame.js';
import { Refusal } from '../../model/refusal.js';
import { ask, askCreatures, askNumber } from '../ask.js';
import type { Game } from '../game.js';
import { stillInPlay } from '../matching.js';
import { creations } from '../propose.js';
import { relocate } from '../zones.js';
import { instruct } from './players.js';

export function askTable(game: Game, context: Context, effect: Extract<Effect, { do: 'ask' }>): void {
  const source = context.self.def;
  const text = `${game.def(source).name}: ${effect.text}`;
  context.result =
    effect.answer === 'number'
      ? askNumber(game, text, [0, 1, 2, 3, 4], 0, source)
      : Number(ask(game, { text, choices: ['no', 'yes'], default: 'no', source }) === 'yes');
}

export function assist(game: Game, { self }: Context, text: string): void {
  const advice = 'The bot cannot run this. Apply it with /horde fix, creature, life or zone, then press done.';
  ask(game, {
    text: `${game.defOf(self).name}: "${text}" ${advice}`,
    choices: ['done'],
    default: 'done',
    source: self.def,
  });
}

/** A change of control, so nothing enters and nothing triggers. Returns false when there was nothing to take. */
export function steal(game: Game, context: Context, effect: Extract<Effect, { do: 'steal' }>): boolean {
  const { name } = game.defOf(context.self);
  const text =
    `${name} takes a creature of yours that its text allows (${AIM_WORDS[game.rules.choices.aim]}). ` +
    'Describe it, such as "Serra Angel 4/4 flying".';
  const [card, ...others] = askCreatures(game, text, context.self.def);
  if (others.length > 0) throw new Refusal(`${name} takes one creature. Describe only that one.`);
  if (!card) return false;
  instruct(game, context, effect);
  const it = relocate(game, creations(game, game.indexOf(card), 1, { by: 'horde', origin: 'taken' })).map((taken) => ({
    ...taken,
  }));
  context.it = it;
  if (effect.brief)
    game.state.delayed.push({
      at: 'end',
      frame: { do: 'trigger', context: { self: context.self, it }, effects: [{ do: 'give-back' }] },
    });
  return true;
}

export function giveBack(game: Game, { it = [] }: Context): void {
  for (const card of it.flatMap((seen) => stillInPlay(game, seen) ?? [])) {
    relocate(game, [{ card, from: 'battlefield', to: 'exile', cause: 'rule', by: 'rule' }]);
    game.warn(`You have ${game.defOf(card).name} back.`);
  }
}
