import type { Traits } from '../../engine/index.js';
import type { Effect, EffectOf } from '../../model/effect.js';
import { hasTest } from '../../model/walk.js';
import { bears, powerOf, toughnessOf, type Creature } from './player.js';

/** It shrinks whatever blocks its source, as flanking does. The players allow for that as they block. */
export function isFlanking(effect: Effect): effect is EffectOf<'modify'> {
  if (effect.do !== 'modify' || !('group' in effect.what) || typeof effect.toughness !== 'number') return false;
  return effect.toughness < 0 && hasTest(effect.what.group.filter, ({ is }) => is === 'blocker');
}

/** How much smaller its blockers get. */
export function flankingOf({ abilities }: Traits): number {
  let shrink = 0;
  for (const ability of abilities)
    if (ability.kind === 'triggered' && ability.trigger.on === 'blocked')
      for (const effect of ability.effects) if (isFlanking(effect)) shrink -= Number(effect.toughness);
  return shrink;
}

/** What a Horde creature deals to one that it meets in combat is enough to kill it. */
export function slays(
  { power, keywords }: Pick<Traits, 'power' | 'keywords'>,
  creature: Creature,
  shrink = 0,
): boolean {
  const toughness = toughnessOf(creature) - shrink;
  if (power <= 0) return toughness <= 0;
  return keywords.includes('deathtouch') || power * (keywords.includes('double strike') ? 2 : 1) >= toughness;
}

/** What the creature deals back, which is nothing if it is struck down first. */
export function dealtTo(traits: Traits, creature: Creature): number {
  const first = traits.keywords.includes('first strike') || traits.keywords.includes('double strike');
  const shrink = flankingOf(traits);
  const down = toughnessOf(creature) <= shrink || (first && slays(traits, creature, shrink));
  return down ? 0 : Math.max(0, powerOf(creature) - shrink);
}

export function diesTo({ toughness, keywords }: Traits, damage: number): boolean {
  return damage >= toughness && !keywords.includes('indestructible');
}

/** Whether these blockers kill it between them. */
export function fallsTo(traits: Traits, blockers: readonly Creature[]): boolean {
  let damage = 0;
  for (const blocker of blockers) {
    const dealt = dealtTo(traits, blocker);
    damage += dealt > 0 && bears(blocker, 'deathtouch') ? Infinity : dealt;
  }
  return diesTo(traits, damage);
}

export function mayBlock(creature: Creature, { keywords, colors, power }: Traits): boolean {
  for (const keyword of keywords) {
    if (keyword === "can't be blocked" || keyword === 'shadow' || keyword === 'horsemanship') return false;
    if (keyword === 'flying' && !bears(creature, 'flying') && !bears(creature, 'reach')) return false;
    if (keyword === 'fear' && creature.owner.colors[0] !== 'B') return false;
    if (keyword === 'intimidate' && !colors.some((color) => color === creature.owner.colors[0])) return false;
    if (keyword === 'skulk' && powerOf(creature) > power) return false;
  }
  return true;
}
