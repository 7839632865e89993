import { abilitiesOf } from './ability.js';
import type { CardDef } from './card.js';
import { isCurse } from './curse.js';
import type { EffectOf } from './effect.js';

/** An Aura's aim, as the effect of attaching it. A harmful one goes on an opponent's permanent, unless a player names their own. */
export function auraAim(card: CardDef): EffectOf<'attach'> | undefined {
  const [enchant] = abilitiesOf(card, 'enchant');
  if (!enchant) return undefined;
  return {
    do: 'attach',
    what: { pick: 'target', group: enchant.group },
    harm: enchant.group.side === 'all' && isCurse(card),
  };
}
