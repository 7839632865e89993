import type { Traits } from '../../engine/index.js';
import { bears, powerOf, toughnessOf, type Creature } from './player.js';

/** What a Horde creature deals to one that it meets in combat is enough to kill it. */
export function slays({ power, keywords }: Pick<Traits, 'power' | 'keywords'>, creature: Creature): boolean {
  if (power <= 0) return false;
  return (
    keywords.includes('deathtouch') || power * (keywords.includes('double strike') ? 2 : 1) >= toughnessOf(creature)
  );
}

/** What the creature deals back, which is nothing if it is struck down first. */
export function dealtTo(traits: Traits, creature: Creature): number {
  const first = traits.keywords.includes('first strike') || traits.keywords.includes('double strike');
  return first && slays(traits, creature) ? 0 : powerOf(creature);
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
