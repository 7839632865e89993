import type { Ability } from '../model/ability.js';
import type { CardDef } from '../model/card.js';
import { PLUS_ONE, type Effect } from '../model/effect.js';
import { label, type Keyword } from '../model/keyword.js';
import type { Condition, Group } from '../model/selector.js';
import { readKeyword } from '../oracle/index.js';
import type { OldAbility, OldCard, OldCondition, OldEffect } from './old-language.js';

const ITSELF: Group = { side: 'you', filter: { is: 'self' } };

/** It keeps its words, which are on the panel and in the ids of posted buttons. */
export function upgradeKeyword(words: string): Keyword {
  const read = readKeyword(words) ?? label(words);
  return typeof read === 'string' ? read : { ...read, words };
}

function upgradeCondition(old: OldCondition): Condition {
  if ('conditions' in old) return { ...old, conditions: old.conditions.map(upgradeCondition) };
  if (old.if === 'not') return { ...old, condition: upgradeCondition(old.condition) };
  return old.if === 'died' ? { if: 'died', side: 'you' } : old;
}

/** The same, with any condition that it has upgraded. */
export function withCondition<T extends { readonly condition?: OldCondition }>({
  condition,
  ...rest
}: T): Omit<T, 'condition'> & { readonly condition?: Condition } {
  return condition ? { ...rest, condition: upgradeCondition(condition) } : rest;
}

function withGrant<T extends { readonly grant?: readonly string[] }>({
  grant,
  ...rest
}: T): Omit<T, 'grant'> & { readonly grant?: readonly Keyword[] } {
  return grant ? { ...rest, grant: grant.map(upgradeKeyword) } : rest;
}

/** None for `give-back`, which is now the end of a change of control's duration. */
function upgradeEffect(old: OldEffect): Effect | undefined {
  switch (old.do) {
    case 'pump':
      return { ...withGrant(old), do: 'modify' };
    case 'steal':
      return {
        do: 'control',
        what: { pick: 'target', group: { side: 'opponents', filter: old.filter } },
        ...(old.brief && { until: 'turn' }),
      };
    case 'give-back':
      return undefined;
    case 'create':
      return { ...old, token: upgradeCard(old.token) };
    case 'fight': {
      const { boost, ...rest } = old;
      return boost ? { ...rest, boost: withCondition(boost) } : rest;
    }
    case 'if':
      return {
        do: 'if',
        condition: upgradeCondition(old.condition),
        effects: upgradeEffects(old.then),
        ...(old.otherwise && { otherwise: upgradeEffects(old.otherwise) }),
      };
    case 'repeat':
    case 'later':
      return { ...old, effects: upgradeEffects(old.effects) };
    case 'modes':
      return { ...old, modes: old.modes.map((mode) => ({ ...mode, effects: upgradeEffects(mode.effects) })) };
    default:
      return old;
  }
}

export function upgradeEffects(old: readonly OldEffect[]): Effect[] {
  return old.flatMap((effect) => upgradeEffect(effect) ?? []);
}

/** One for one, since frames and events name an ability by its place on the card. */
function upgradeAbility(old: OldAbility): Ability {
  switch (old.kind) {
    case 'spell':
    case 'chapter':
    case 'activated':
      return { ...old, effects: upgradeEffects(old.effects) };
    case 'triggered': {
      const { when, effects, ...rest } = withCondition(old);
      return { ...rest, ...(when && { when: upgradeCondition(when) }), effects: upgradeEffects(effects) };
    }
    case 'graveyard-cast':
      return withCondition(old);
    case 'anthem': {
      const { abilities, ...rest } = withGrant(withCondition(old));
      return { ...rest, kind: 'continuous', ...(abilities && { abilities: abilities.map(upgradeAbility) }) };
    }
    case 'awake': {
      const condition = upgradeCondition({ if: 'not', condition: old.condition });
      return { kind: 'continuous', group: ITSELF, loseTypes: ['creature'], condition };
    }
    case 'multiplies': {
      const { what, filter, plus, times } = old;
      const scaled = { kind: 'replacement', group: { side: 'you', filter }, plus, times } as const;
      return what === 'tokens' ? { ...scaled, would: 'create' } : { ...scaled, would: 'counters', counter: PLUS_ONE };
    }
    case 'life-gain':
      return { kind: 'replacement', would: 'gain-life', side: old.side, times: old.instead === 'lose' ? -1 : 0 };
    case 'phantom':
      return { kind: 'replacement', would: 'damage', group: ITSELF, times: 0, removes: PLUS_ONE };
    case 'enters-with':
      return { ...withCondition(old), kind: 'replacement', would: 'enter', group: ITSELF };
    case 'size':
    case 'kicker':
    case 'additional-cost':
    case 'unread':
    case 'inert':
    case 'reminder':
      return old;
  }
}

/** It does what it did. Its printed text is not read again, so what was left to the table still is. */
export function upgradeCard(old: OldCard): CardDef {
  return { ...old, keywords: old.keywords.map(upgradeKeyword), abilities: old.abilities.map(upgradeAbility) };
}
