import type { Ability, Trigger } from '../../model/ability.js';
import type { CombatNotice } from '../../model/combat.js';
import { controllerOf, isOnSide } from '../../model/controller.js';
import type { Permanent } from '../../model/permanent.js';
import { abilityMatters, goesOnMattering, reachesHorde } from '../../model/relevance.js';
import { onlySelf, type Filter, type Group } from '../../model/selector.js';
import { allEffects, hasTest } from '../../model/walk.js';
import { RULE } from '../board/cards.js';
import type { Game } from '../game.js';
import { covers, watchersOf, type Active } from '../statics/active.js';
import { boardOf } from '../statics/board.js';
import type { Known } from '../statics/matching.js';
import type { Traits } from '../statics/traits.js';
import { cannotBlock, evasionOf, fewestBlockers, JUDGED_LABELS } from './evasion.js';

/* The table outranks the bot, so it takes the creatures as they are given, and says where its sums may be wrong. */

/** Each once. */
export function voice(game: Game, doubts: readonly CombatNotice[]): void {
  for (const doubt of new Map(doubts.map((each) => [JSON.stringify(each), each])).values()) game.notice(doubt);
}

const about = 'combat';
const UNSAID: readonly Filter['is'][] = ['subtype', 'color', 'colorless', 'multicolored', 'token', 'legendary'];

/** A card whose static ability or trigger would treat a bare size otherwise if it knew more of it. */
function curious(game: Game, card: Permanent): Permanent | undefined {
  const asks = ({ you }: Pick<Active, 'you'>, { side, filter }: Group): boolean =>
    isOnSide(side, you, controllerOf(card), game.allied) && hasTest(filter, ({ is }) => UNSAID.includes(is));
  const watchers = (['dies', 'blocks', 'attacks', 'hits'] as const)
    .filter((on) => on === 'dies' || (on === 'blocks') !== (card.attacking === true))
    .flatMap((on) => watchersOf(game, on));
  const found =
    boardOf(game).statics.find((each) => asks(each, each.alteration.group)) ??
    watchers.find((each) => 'group' in each.ability.trigger && asks(each, each.ability.trigger.group));
  return found && found.card !== RULE ? found.card : undefined;
}

const IN_COMBAT: readonly Trigger['on'][] = ['attacks', 'blocks', 'blocked', 'damaged'];

/** A trigger that no combat sets off, or a keyword that is paid for. */
const ELSEWHEN =
  /^([^.]* — )?(When|At the beginning)(?![^,]*\b(attack|block|combat|damage|dies|tapped))|^\w+ (\{[^}]*\})+$/;

/** Text that is left to the player, and could change a combat. */
function isUnrun(ability: Ability): boolean {
  if (ability.kind === 'unread')
    return !ability.activated && ability.after === undefined && !(ability.own && ELSEWHEN.test(ability.text));
  const fights = ability.kind === 'triggered' && IN_COMBAT.includes(ability.trigger.on);
  return fights && allEffects(ability.effects).some((effect) => effect.do === 'assist');
}

/** A trigger in combat that helps a creature of its player's choice, which is left to them. */
function helpsAnother(ability: Ability): boolean {
  if (ability.kind !== 'triggered' || !IN_COMBAT.includes(ability.trigger.on)) return false;
  return allEffects(ability.effects).some(
    (effect) =>
      (effect.do === 'modify' || effect.do === 'counters') && effect.what.pick === 'target' && !reachesHorde([effect]),
  );
}

/** What the bot does not know of one of the players' creatures. */
export function doubtsOf(game: Game, { card, traits }: Known): CombatNotice[] {
  const def = game.defOf(card);
  const { name } = def;
  const doubts: CombatNotice[] = [];
  if (traits.abilities.some(isUnrun)) doubts.push({ about, doubt: 'unread', name });
  const isToldOf = (each: Ability): boolean =>
    each.kind === 'triggered' &&
    each.trigger.on === 'told' &&
    /^(?!.*\battacks?\b).*\b(damage|block)/.test(each.trigger.text) &&
    abilityMatters(each);
  if (!card.lent && traits.abilities.some(isToldOf)) doubts.push({ about, doubt: 'told', name });
  if (traits.abilities.some(helpsAnother)) doubts.push({ about, doubt: 'instructed', name });
  if (!card.lent) return doubts;
  const leads = def.abilities.some((each) => each.kind === 'continuous' && !onlySelf(each.group.filter));
  if (leads || goesOnMattering(def)) doubts.push({ about, doubt: 'visiting', name });
  const other = def.subtypes.length + def.colors.length === 0 && !def.token ? curious(game, card) : undefined;
  // Once a turn is enough, since a lord may stand there all game.
  if (other && game.mark(`curious ${other.def}`))
    doubts.push({ about, doubt: 'undescribed', name: game.defOf(other).name });
  return doubts;
}

/** Rules of blocking that the bot only shows, such as landwalk. */
export function unjudged({ name, keywords }: Traits): CombatNotice[] {
  return keywords.flatMap((each) =>
    typeof each === 'object' && each.is === 'label' && !JUDGED_LABELS.includes(each.words)
      ? [{ about, doubt: 'evasion', name, keyword: each.words }]
      : [],
  );
}

/** What may be wrong with the players' block of this attacker. */
export function doubtsOfBlock(game: Game, attacker: Traits, blockers: readonly Known[]): CombatNotice[] {
  const short = blockers.length < fewestBlockers(attacker) ? 'menace' : undefined;
  return blockers.flatMap((blocker) => {
    const { name } = blocker.traits;
    const keyword = evasionOf(attacker, blocker) ?? short;
    const doubts = [...doubtsOf(game, blocker), ...unjudged(attacker), ...unjudged(blocker.traits)];
    if (cannotBlock(game, blocker.card, blocker.traits)) return [{ about, doubt: 'cannot-block', name }, ...doubts];
    return keyword === undefined
      ? doubts
      : [{ about, doubt: 'illegal', name, other: attacker.name, keyword }, ...doubts];
  });
}

/** Whether being blocked changes this attacker or its blockers before damage, as flanking and bushido do. */
export function changesWhenBlocked(game: Game, attacker: Known): boolean {
  return watchersOf(game, 'blocked').some(
    (each) =>
      'group' in each.ability.trigger &&
      covers(game, each, each.ability.trigger.group, attacker) &&
      allEffects(each.ability.effects).some((effect) => ['modify', 'counters', 'damage'].includes(effect.do)),
  );
}

/** A trigger of this move has told the players to change creatures, and the bot found none of these to change. */
export function doubtsOfInstructions(game: Game): CombatNotice[] {
  const { events } = game;
  const done = new Set(events.map((event) => (event.type === 'changed' || event.type === 'moved') && event.source));
  return events.flatMap((event) =>
    event.type === 'instruction' && 'what' in event.effect && !done.has(event.source)
      ? [{ about, doubt: 'instructed', name: game.def(event.source).name }]
      : [],
  );
}
