import { abilitiesOf, type Ability } from './ability.js';
import type { Alteration } from './alteration.js';
import type { CardDef } from './card.js';
import type { Effect, EffectOf } from './effect.js';
import { isCombatTrick, isHarmful, sidesOf } from './harm.js';
import type { Reason } from './idle-reasons.js';
import { takesEvery, type Scene } from './idle-scene.js';
import { onlyBoostsBy } from './idle-sizes.js';
import type { Keyword } from './keyword.js';
import type { Group, Side, Who } from './selector.js';
import { hasTest, piecesOf } from './walk.js';

/* What only harms the Horde, or helps the players. */

const LOSSES: readonly Effect['do'][] = ['destroy', 'exile', 'sacrifice', 'tap', 'freeze', 'skip-untap', 'damage'];
const PLAYERS: readonly Who[] = ['each-opponent', 'target-opponent', 'some-opponent', 'defender'];
/** More cards than this may be meant to empty a library. */
const WELCOME_DRAW = 3;

export function onlyShrinks(change: Alteration): boolean {
  return onlyBoostsBy(change, (half) => typeof half === 'number' && half < 0);
}

/** Whether it only takes evasion from both sides, which costs the players nothing against a Horde that never blocks. */
export function onlyGrounds(change: Alteration, side: Side | undefined, { habits }: Scene): boolean {
  const { lose, ...rest } = change;
  const isEvasion = (keyword: Keyword): boolean =>
    typeof keyword === 'string' ? keyword === 'flying' : keyword.words.endsWith('walk');
  return side === 'all' && !habits.blocks && lose?.every(isEvasion) === true && onlyBoostsBy(rest, () => false);
}

function ofPlayerEffect(effect: Extract<Effect, { who: Who }>, { habits, it }: Scene): Reason | undefined {
  const { who } = effect;
  const isTheirs = PLAYERS.includes(who) || (who === 'that-player' && it?.side === 'opponents');
  const isGift =
    effect.do === 'gain-life' ||
    (effect.do === 'draw' && typeof effect.amount === 'number' && effect.amount <= WELCOME_DRAW);
  if (isTheirs) return isGift ? 'gift' : undefined;
  if (effect.do === 'gain-life' && !habits.hasLife)
    return who === 'you' || who === 'target-player' ? 'life' : 'nothing';
  if (who !== 'you') return undefined;
  if (effect.do === 'set-life') return typeof effect.amount === 'number' && !habits.hasLife ? 'harm' : undefined;
  // Where its library is not its life, a mill only stocks its graveyard.
  if (effect.do === 'mill' || effect.do === 'mill-until') return habits.hasLife ? undefined : 'harm';
  return isHarmful(effect) ? 'harm' : undefined;
}

function ofResizing(effect: EffectOf<'modify'>, { it, spell }: Scene): Reason | undefined {
  const { what, toughness = 0 } = effect;
  if (what.pick === 'it' && !what.name && it?.side === 'opponents')
    return onlyBoostsBy(effect, (half) => typeof half === 'number' && half > 0) ? 'gift' : undefined;
  const blunts = spell && toughness === 0 && onlyShrinks(effect) && what.pick === 'each';
  return blunts && hasAllItsCreatures(what.group) ? 'weakens' : undefined;
}

/** Whether all that an option does is to send others of the Horde's own permanents to its hand, which it declines. */
export function onlyRecalls({ effects, otherwise }: EffectOf<'may'>, { it }: Scene): boolean {
  const [effect, other] = effects;
  if (effect?.do !== 'bounce' || other || otherwise) return false;
  const { what } = effect;
  if ('group' in what) return what.group.side === 'you' && !what.group.zone;
  return what.pick === 'it' && what.inPlay === true && it?.side === 'you';
}

export function ofHarm(effect: Effect, scene: Scene): Reason | undefined {
  if ('who' in effect) return ofPlayerEffect(effect, scene);
  if (effect.do === 'dig') {
    const isSearch = !effect.from && !effect.until && effect.depth === undefined;
    const takesAny = effect.filter.is === 'all' && effect.filter.filters.length === 0;
    if (isSearch && takesAny && effect.to === 'top') return 'shuffles';
    const takesAll = isSearch && effect.take === undefined;
    return takesAll && effect.to === 'exile' ? 'harm' : undefined;
  }
  if (effect.do === 'counter') return scene.it?.side === 'you' ? 'harm' : undefined;
  if (!('what' in effect)) return undefined;
  const { what } = effect;
  const resized = effect.do === 'modify' ? ofResizing(effect, scene) : undefined;
  if (resized) return resized;
  if (!('group' in what)) {
    const isOwn = what.pick === 'self' || (what.pick === 'it' && !what.name && scene.it?.side === 'you');
    return isOwn && LOSSES.includes(effect.do) ? 'harm' : undefined;
  }
  // A spell is cast before the attack, which what it returns to hand then misses.
  const recalls = effect.do === 'bounce' && !what.group.zone && scene.spell !== undefined;
  const isLoss = LOSSES.includes(effect.do) || recalls || (effect.do === 'modify' && onlyShrinks(effect));
  return what.group.side === 'you' && isLoss && !hasTest(what.group.filter, ({ is }) => is === 'it')
    ? 'harm'
    : undefined;
}

/** Whether these would be bad for a player who was given them. */
export function burdens(abilities: readonly Ability[]): boolean {
  const standing = abilities.filter(({ kind }) => kind !== 'activated');
  return (
    standing.some((each) => each.kind === 'restriction' || (each.kind === 'continuous' && onlyShrinks(each))) ||
    piecesOf({ abilities: standing }).effects.some(isHarmful)
  );
}

function hasAllItsCreatures({ side, filter, whose }: Group): boolean {
  return side !== 'opponents' && !whose && takesEvery(filter) === true;
}

/** Whether a spell takes the Horde's own attackers away for the turn, and nothing of the players' for longer. */
function skipsAttack(effects: readonly Effect[]): boolean {
  const [first, next, ...rest] = effects;
  if (!first || !('what' in first) || !('group' in first.what) || rest.length > 0) return false;
  const { pick, group } = first.what;
  if (first.do === 'tap') return !next && pick === 'each' && hasAllItsCreatures(group);
  if (next?.do === 'phase-out') return next.what.pick === 'it' && pick === 'target' && !sidesOf(first).theirs;
  const returns = next?.do === 'later' && next.effects.every((each) => each.do === 'reanimate' && !each.counters);
  return first.do === 'exile' && group.side === 'you' && !group.zone && returns;
}

/** The same for what a spell leaves in force through the attack that follows it. */
function ofLasting(ability: Ability): Reason | undefined {
  if (ability.kind !== 'triggered') return bannedBy(ability).some(hasAllItsCreatures) ? 'stalls' : undefined;
  const { trigger, effects, condition } = ability;
  const kills = effects.some((effect) => effect.do === 'destroy' && effect.what.pick === 'it');
  return kills && !condition && trigger.on === 'tapped' && hasAllItsCreatures(trigger.group) ? 'slays' : undefined;
}

function bannedBy(ability: Ability): Group[] {
  if (ability.kind !== 'restriction' || ability.rule !== 'no-attack') return [];
  return ability.condition || ability.onYou || ability.than ? [] : [ability.group];
}

/** Which of the Horde's own creatures it is sure to keep from attacking, by a ban or by a spell that only taps. */
export function keptHomeBy(card: CardDef): Group[] {
  const [only, ...rest] = abilitiesOf(card, 'spell').flatMap(({ effects }) => effects);
  const tapped = only?.do === 'tap' && only.what.pick === 'each' && rest.length === 0 ? [only.what.group] : [];
  return [...tapped, ...card.abilities.flatMap(bannedBy)].filter(({ side, whose }) => side !== 'opponents' && !whose);
}

function ofRuinous(ability: Ability, card: CardDef, { habits }: Scene): Reason | undefined {
  if (ability.kind === 'spell') {
    if (isCombatTrick(card)) return undefined;
    const lasting = ability.effects.flatMap((effect) => (effect.do === 'emblem' ? effect.card.abilities : []));
    return skipsAttack(ability.effects) ? 'stalls' : lasting.map(ofLasting).find(Boolean);
  }
  if (ability.kind === 'triggered') {
    const sets = ability.effects.some(
      (effect) => effect.do === 'set-life' && effect.who === 'you' && typeof effect.amount === 'number',
    );
    const isSure = ability.trigger.on === 'enters' || ability.trigger.on === 'step';
    return sets && isSure && !ability.condition && !habits.hasLife ? 'mills' : undefined;
  }
  if (ability.kind === 'replacement' && ability.would === 'damage') {
    const { from, times, group, side, condition, combat } = ability;
    const isSure = times === 0 && !group && !side && !condition && combat !== false;
    return isSure && from?.side === 'you' && hasAllItsCreatures(from) ? 'blunts' : undefined;
  }
  if (ability.kind !== 'restriction' || ability.condition || !('group' in ability)) return undefined;
  if (!hasAllItsCreatures(ability.group)) return undefined;
  if (ability.rule === 'no-cast') return ability.most === undefined ? 'locks' : undefined;
  if (ability.rule === 'no-untap')
    return piecesOf(card).effects.some((effect) => effect.do === 'untap') ? undefined : 'stalls';
  return bannedBy(ability).length > 0 ? 'stalls' : undefined;
}

/** Why it takes away the Horde's means of winning, whatever else it does. */
export function ofRuin(card: CardDef, scene: Scene): Reason | undefined {
  return card.abilities.map((ability) => ofRuinous(ability, card, scene)).find(Boolean);
}
