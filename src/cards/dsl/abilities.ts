import type { Ability, AbilityOf, Cost, Happening, Step } from '../../model/ability.js';
import { COLOR_NAMES, type CardDef, type Color } from '../../model/card.js';
import { PLUS_ONE, type CreateEffect, type Effect } from '../../model/effect.js';
import type { Keyword } from '../../model/keyword.js';
import type { Amount, Condition, Group, Side } from '../../model/selector.js';
import { color, not, SELF, THIS } from './selectors.js';

export function spell(...effects: Effect[]): Ability {
  return { kind: 'spell', effects };
}

export function whenever(on: Happening, group: Group, ...effects: Effect[]): AbilityOf<'triggered'> {
  return { kind: 'triggered', trigger: { on, group }, effects };
}

export function whenThis(on: Happening, ...effects: Effect[]): AbilityOf<'triggered'> {
  return whenever(on, THIS, ...effects);
}

export function at(step: Step, whose: Side, ...effects: Effect[]): AbilityOf<'triggered'> {
  return { kind: 'triggered', trigger: { on: 'step', step, whose }, effects };
}

export function activated(mana: string, costs: readonly Cost[], ...effects: Effect[]): AbilityOf<'activated'> {
  return { kind: 'activated', mana, costs, effects };
}

export function anthem(group: Group, boost: Omit<AbilityOf<'continuous'>, 'kind' | 'group'>): Ability {
  return { kind: 'continuous', group, ...boost };
}

export function flashback(mana: string): Ability {
  return { kind: 'graveyard-cast', mana, flashback: true };
}

export function echo(mana: string): Ability {
  const effects: Effect[] = [{ do: 'sacrifice', what: SELF }];
  return {
    ...at('upkeep', 'you', { do: 'unless', payer: 'you', toll: { pay: 'mana', mana }, effects }),
    condition: { if: 'new' },
  };
}

export function inert(label: string): Ability {
  return { kind: 'inert', label };
}

export function protection(letter: Color): Keyword {
  return { is: 'protection', from: color(letter), words: `protection from ${COLOR_NAMES[letter]}` };
}

export const ENTERS_TAPPED: Ability = { kind: 'replacement', would: 'enter', group: THIS, tapped: true };

export const MUST_ATTACK: Ability = { kind: 'restriction', rule: 'must-attack', group: THIS };

/** That many +1/+1 counters. */
export function entersWith(count: Amount, condition?: Condition): Ability {
  const counters = { counter: PLUS_ONE, count };
  return { kind: 'replacement', would: 'enter', group: THIS, counters, ...(condition && { condition }) };
}

/** Undying with +1/+1 counters, and persist with -1/-1. */
export function returnsOnce(counter: string = PLUS_ONE): Ability {
  return {
    ...whenThis('dies', { do: 'reanimate', what: SELF, under: 'owner', counters: { counter, count: 1 } }),
    condition: { if: 'matches', subject: 'self', filter: not({ is: 'countered', counter }) },
  };
}

export function create(
  count: Amount,
  token: CardDef,
  how: Pick<CreateEffect, 'tapped' | 'attacking' | 'along'> = {},
): Effect {
  return { do: 'create', token, count, ...how };
}

export function may(...effects: Effect[]): Effect {
  return { do: 'may', effects };
}
