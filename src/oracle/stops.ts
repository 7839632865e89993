import type { Ability } from '../model/ability.js';
import { isPermanentCard } from '../model/card.js';
import { isAbility } from '../model/keyword.js';
import type { Stop } from '../model/stop.js';
import { cardsWithin } from '../model/support.js';
import { allEffects } from '../model/walk.js';
import { ability, chapter } from './compile.js';
import { body } from './effects/sentences.js';
import type { Facts } from './facts.js';
import { linesOf } from './lines.js';
import { parseAll, reachOf } from './parsing/combinators.js';
import { MOST_TOKENS, untokenize } from './parsing/tokenize.js';
import type { Text } from './scope.js';

function unrunIn(each: Ability): string[] {
  if (each.kind === 'unread') return each.own ? [] : [each.text];
  if (each.kind === 'continuous') return unrunText(each.abilities ?? []);
  return allEffects('effects' in each ? each.effects : []).flatMap((effect) => {
    return effect.do === 'assist'
      ? [effect.text]
      : cardsWithin(effect).flatMap(({ abilities }) => unrunText(abilities));
  });
}

/** The words of all that is left to the table, each once. */
export function unrunText(text: Text): string[] {
  return [...new Set(text.filter(isAbility).flatMap(unrunIn))];
}

export function stopIn(text: string, card: Facts): Stop {
  const whole = linesOf(text, card).flatMap((line) => line.tokens);
  const tokens = whole.slice(0, MOST_TOKENS);
  const effects = parseAll(chapter, tokens)[0]?.tokens ?? (isPermanentCard(card) ? [] : tokens);
  const reached = Math.max(
    reachOf(ability, tokens),
    effects.length > 0 ? tokens.length - effects.length + reachOf(body, effects) : 0,
  );
  // A sentence that ends too soon is shown by its last word.
  const at = whole[reached] === '.' || whole[reached] === ',' ? Math.max(0, reached - 1) : reached;
  const words = (from: number, to?: number): string => untokenize(whole.slice(from, to));
  return { before: words(0, at), word: words(at, at + 1), after: words(at + 1) };
}
