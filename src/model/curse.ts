import type { Ability } from './ability.js';
import { isBurden } from './burden.js';
import type { CardDef } from './card.js';
import { MINUS_ONE, type Effect } from './effect.js';
import { isHandicap, isHarmful } from './harm.js';
import type { Keyword } from './keyword.js';
import { onlySelf, type Group } from './selector.js';
import { allEffects, hasTest } from './walk.js';

/** An Aura that sets power this high is meant as a gift. */
const GIFTED_POWER = 4;
const SHACKLES: readonly Keyword[] = ["doesn't untap", "can't activate"];

function isHost(group: Group | undefined): boolean {
  return group !== undefined && hasTest(group.filter, ({ is }) => is === 'attached');
}

/** `itIsHost` is whether the ability is set off by the enchanted permanent, or by its controller's turn. */
function hurtsHost(effect: Effect, itIsHost: boolean): boolean {
  if (!isHarmful(effect)) return false;
  if ('what' in effect)
    return 'group' in effect.what ? isHost(effect.what.group) : effect.what.pick === 'it' && itIsHost;
  return 'who' in effect && itIsHost && (effect.who === 'its-controller' || effect.who === 'that-player');
}

function curses(ability: Ability): boolean {
  switch (ability.kind) {
    case 'continuous': {
      const { group, base, types, grant = [], abilities = [] } = ability;
      const shackles = grant.some((keyword) => SHACKLES.includes(keyword)) || abilities.some(isBurden);
      const demeans = base ? base.power < GIFTED_POWER : types !== undefined;
      return !onlySelf(group.filter) && (isHandicap(ability) || demeans || shackles);
    }
    case 'restriction':
      return ability.rule === 'no-attack' || ability.rule === 'no-block' || ability.rule === 'attack-tax';
    case 'replacement':
      return ability.would === 'damage' && ability.times === 0 && isHost(ability.from);
    case 'triggered': {
      const { trigger, effects } = ability;
      const itIsHost = 'group' in trigger ? isHost(trigger.group) : 'whose' in trigger && trigger.whose === 'host';
      return allEffects(effects).some((effect) => hurtsHost(effect, itIsHost));
    }
    case 'activated':
      return allEffects(ability.effects).some((effect) => hurtsHost(effect, false));
    default:
      return false;
  }
}

function strengthens(ability: Ability): boolean {
  if (ability.kind !== 'continuous' || ability.condition || !isHost(ability.group)) return false;
  const { power = 0, toughness = 0 } = ability;
  return typeof power === 'number' && typeof toughness === 'number' && power > 0 && power + toughness > 0;
}

/** One damage, or one -1/-1 counter. */
function isScratch(effect: Effect): boolean {
  return effect.do === 'damage'
    ? effect.amount === 1
    : effect.do === 'counters' && effect.counter === MINUS_ONE && effect.count === 1;
}

/** Whether it is bad enough to outweigh a boost. A scratch or a tap as it enters is not, nor is what leaves it free to attack. */
function outweighs(ability: Ability): boolean {
  const isGrave = (keyword: Keyword): boolean => keyword !== "can't block";
  if (ability.kind === 'continuous') {
    const toughness = strengthens(ability) ? 0 : ability.toughness;
    return curses({ ...ability, toughness, grant: ability.grant?.filter(isGrave) });
  }
  if (ability.kind !== 'triggered') return curses(ability);
  const effects = ability.effects.flatMap((effect): Effect[] => {
    if (isScratch(effect)) return [];
    if (ability.trigger.on !== 'enters') return [effect];
    if (effect.do === 'modify') return [{ ...effect, grant: effect.grant?.filter(isGrave) }];
    return effect.do === 'tap' ? [] : [effect];
  });
  return curses({ ...ability, effects });
}

/** Whether an Aura is bad for what it is on, so that it goes on an opponent's permanent unless its caster says. */
export function isCurse({ abilities }: Pick<CardDef, 'abilities'>): boolean {
  // What gives its creature flying or size is a gift, whatever may be activated later.
  const gives = abilities.some(
    (each) =>
      each.kind === 'continuous' &&
      isHost(each.group) &&
      (!!each.grant?.length || !!each.power || !!each.toughness) &&
      !curses(each),
  );
  const judged = gives ? abilities.filter(({ kind }) => kind !== 'activated') : abilities;
  return judged.some(abilities.some(strengthens) ? outweighs : curses);
}
