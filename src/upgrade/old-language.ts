/*
 * The cards of format 1, where "you" is always the Horde. Only what differs from today's model is spelt out. Its filters,
 * groups, subjects, amounts, triggers and costs are all among today's, and mean the same.
 */
import type { AbilityOf } from '../model/ability.js';
import type { CardDef } from '../model/card.js';
import type { CreateEffect, Effect, EffectOf, FightEffect } from '../model/effect.js';
import type { Amount, Condition, Filter, Group, Side, Subject } from '../model/selector.js';

/** Today's type, but for these fields. */
export type But<Today, Fields> = Omit<Today, keyof Fields> & Readonly<Fields>;

export type OldCondition =
  | Exclude<Condition, { if: 'died' | 'all' | 'any' | 'not' }>
  | Readonly<{ if: 'died' }>
  | Readonly<{ if: 'all' | 'any'; conditions: readonly OldCondition[] }>
  | Readonly<{ if: 'not'; condition: OldCondition }>;

type OldEffects = readonly OldEffect[];

type ChangedEffect =
  | Readonly<{ do: 'pump'; what: Subject; power: Amount; toughness: Amount; grant?: readonly string[] }>
  | Readonly<{ do: 'steal'; filter: Filter; brief?: boolean }>
  /** It stands only in the delayed trigger that a brief steal left. */
  | Readonly<{ do: 'give-back' }>
  | But<CreateEffect, { token: OldCard }>
  | But<FightEffect, { boost?: { power: number; toughness: number; condition?: OldCondition } }>
  | Readonly<{ do: 'if'; condition: OldCondition; then: OldEffects; otherwise?: OldEffects }>
  | Readonly<{ do: 'repeat'; times: Amount; effects: OldEffects }>
  | Readonly<{ do: 'later'; at: EffectOf<'later'>['at']; effects: OldEffects }>
  | Readonly<{ do: 'modes'; count: number; modes: readonly { label: string; effects: OldEffects }[] }>;

export type OldEffect =
  ChangedEffect | Exclude<Effect, { do: 'create' | 'fight' | 'if' | 'repeat' | 'later' | 'modes' }>;

export type OldAbility =
  | AbilityOf<'size' | 'kicker' | 'additional-cost' | 'unread' | 'inert' | 'reminder'>
  | Readonly<{ kind: 'spell'; effects: OldEffects }>
  | Readonly<{ kind: 'chapter'; chapters: readonly number[]; effects: OldEffects }>
  | (Omit<AbilityOf<'activated'>, 'effects'> & Readonly<{ effects: OldEffects }>)
  | (Omit<AbilityOf<'triggered'>, 'when' | 'condition' | 'effects'> &
      Readonly<{ when?: OldCondition; condition?: OldCondition; effects: OldEffects }>)
  | But<AbilityOf<'graveyard-cast'>, { condition?: OldCondition }>
  | Readonly<{
      kind: 'anthem';
      group: Group;
      power?: Amount;
      toughness?: Amount;
      grant?: readonly string[];
      abilities?: readonly OldAbility[];
      each?: boolean;
      condition?: OldCondition;
    }>
  /** It is a creature only while this holds. */
  | Readonly<{ kind: 'awake'; condition: OldCondition }>
  /** `counters` are +1/+1 counters. */
  | Readonly<{ kind: 'multiplies'; what: 'tokens' | 'counters'; filter: Filter; plus: number; times: number }>
  | Readonly<{ kind: 'life-gain'; side: Side; instead: 'nothing' | 'lose' }>
  /** Damage to it is prevented, and removes a +1/+1 counter. */
  | Readonly<{ kind: 'phantom' }>
  | Readonly<{
      kind: 'enters-with';
      tapped?: boolean;
      counters?: { counter: string; count: Amount };
      condition?: OldCondition;
    }>;

export interface OldCard extends Omit<CardDef, 'keywords' | 'abilities'> {
  /** As a creature's line shows them. */
  readonly keywords: readonly string[];
  readonly abilities: readonly OldAbility[];
}
