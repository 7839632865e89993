import type { Ability } from './ability.js';
import type { CardDef } from './card.js';
import { allEffects } from './effect.js';

/** `auto`: the bot runs it all. `assisted`: it knows when, stops and shows the text. `manual`: some text is unread. */
export type Support = 'auto' | 'assisted' | 'manual';

/** What the Horde does under a rule set, and so which text can matter. */
export interface Habits {
  readonly activates: 'never' | 'to-regenerate' | 'always';
  readonly blocks: boolean;
}

const ORDER: readonly Support[] = ['auto', 'assisted', 'manual'];

function worst(levels: readonly Support[]): Support {
  return ORDER.findLast((level) => levels.includes(level)) ?? 'auto';
}

function isUsed({ activates }: Habits, text: string): boolean {
  return activates === 'always' || (activates === 'to-regenerate' && /regenerate/i.test(text));
}

/** Whether this ability can do anything at all under these habits. */
export function matters(ability: Ability, habits: Habits): boolean {
  if (ability.kind === 'inert') return false;
  if (ability.kind === 'unread') return !ability.activated || isUsed(habits, ability.text);
  if (ability.kind === 'activated') return isUsed(habits, JSON.stringify(ability.effects));
  return ability.kind !== 'triggered' || ability.trigger.on !== 'blocks' || habits.blocks;
}

function supportOfAbility(ability: Ability, habits: Habits): Support {
  if (!matters(ability, habits)) return 'auto';
  if (ability.kind === 'unread') return 'manual';
  if (ability.kind === 'anthem') return supportOf({ abilities: ability.abilities ?? [] }, habits);
  if (!('effects' in ability)) return 'auto';
  const levels = allEffects(ability.effects).map((effect) => {
    return effect.do === 'assist' ? 'assisted' : effect.do === 'create' ? supportOf(effect.token, habits) : 'auto';
  });
  // Spells are reported anyway. Nothing else on the players' side is, so they must remember to set it off.
  const unseen =
    ability.kind === 'triggered' &&
    'group' in ability.trigger &&
    ability.trigger.group.side === 'opponents' &&
    ability.trigger.on !== 'cast';
  const unrun = ability.kind === 'activated' && habits.activates === 'to-regenerate' && levels.includes('assisted');
  return worst([...levels, unseen ? 'assisted' : 'auto', unrun ? 'manual' : 'auto']);
}

export function supportOf({ abilities }: Pick<CardDef, 'abilities'>, habits: Habits): Support {
  return worst(abilities.map((ability) => supportOfAbility(ability, habits)));
}
