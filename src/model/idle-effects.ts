import { abilitiesOf, type Ability } from './ability.js';
import type { Alteration } from './alteration.js';
import type { CardDef } from './card.js';
import type { CompoundEffect, Effect, ObjectEffect } from './effect.js';
import { deedsIn, needsLand } from './foregone.js';
import { isHarmful } from './harm.js';
import { burdens, ofHarm, onlyGrounds, onlyRecalls } from './idle-harm.js';
import { ofAll, type Reason } from './idle-reasons.js';
import { holds, whyNoMatch, whyUnmet, whyZero, type Scene } from './idle-scene.js';
import { onlyLooks, sizesOf } from './idle-sizes.js';
import { isGuard, missesCombat, missesTurn, needsCombat, needsFresh, waitsForNext } from './idle-timing.js';
import type { Keyword } from './keyword.js';
import type { Side, Who } from './selector.js';
import type { Habits } from './support.js';

/* Effects that come to nothing for a Horde. */

/** A scene, and how to judge the card of a token or an emblem, and an ability that is granted. */
export interface Judging extends Scene {
  readonly ofCard: (card: CardDef) => Reason | undefined;
  readonly ofGranted: (ability: Ability) => Reason | undefined;
}

/** Why it has nothing to act on. */
export function whyNoObject(effect: ObjectEffect, scene: Scene): Reason | undefined {
  const { what } = effect;
  if (!('group' in what)) return what.pick === 'it' && !what.name ? scene.it?.none : undefined;
  const { side, filter } = what.group;
  if (needsLand(filter) && (side === 'you' || !isHarmful(effect))) return 'lands';
  if (scene.spell && missesCombat(effect, scene.spell)) return 'combat';
  if (scene.spell && needsFresh(effect, scene.spell)) return 'fresh';
  return (what.pick === 'each' ? undefined : what.count && whyZero(what.count, scene)) || whyNoMatch(filter, scene);
}

/** Why it takes or makes nothing, so that there is no `it` after it. */
function whyNone(effect: Effect, scene: Scene): Reason | undefined {
  if ('what' in effect) return whyNoObject(effect, scene);
  if (effect.do === 'copy') return effect.of.pick === 'it' && !effect.of.name ? scene.it?.none : undefined;
  if (effect.do === 'edict' && effect.who === 'you' && needsLand(effect.filter)) return 'lands';
  if (effect.do === 'edict' && scene.spell && missesCombat(effect, scene.spell)) return 'combat';
  if (effect.do === 'discard-hand' && effect.who === 'you' && scene.noHand) return 'hand';
  if (effect.do === 'create') return whyZero(effect.count, scene);
  if (effect.do !== 'dig' || effect.rest === 'hand') return undefined;
  if (needsLand(effect.filter)) return 'lands';
  return effect.from === 'hand' ? 'hand' : effect.take ? whyZero(effect.take, scene) : undefined;
}

function whyNoSize(effect: Effect, scene: Scene): Reason | undefined {
  return sizesOf(effect)
    .map((each) => whyZero(each, scene))
    .find(Boolean);
}

function ofKeyword(keyword: Keyword, { hasHaste, hasLife, blocks, activates }: Habits): Reason | undefined {
  if (keyword === 'haste') return hasHaste ? 'haste' : undefined;
  if (keyword === 'lifelink') return hasLife ? undefined : 'life';
  const isForBlocks =
    typeof keyword === 'string'
      ? keyword === 'reach' || (keyword === 'vigilance' && activates !== 'always')
      : /^can block (?!only)/.test(keyword.words);
  return isForBlocks && !blocks ? 'blocks' : undefined;
}

const WEIGHTY = ['control', 'types', 'addTypes', 'loseTypes', 'blank', 'lose', 'base', 'switched', 'mark'] as const;

/** `side` is whose permanents it may fall on. */
export function ofChange(change: Alteration, side: Side | undefined, scene: Judging): Reason | undefined {
  const { power = 0, toughness = 0, grant = [], abilities = [], colors, subtypes, addSubtypes } = change;
  if (WEIGHTY.some((field) => change[field]) || addSubtypes || 'addColors' in change) return undefined;
  if ((colors ?? subtypes) && !scene.spell && !('do' in change && abilities.length > 0)) return undefined;
  if (side !== 'you' && burdens(abilities)) return undefined;
  return ofAll([
    whyZero(power, scene),
    whyZero(toughness, scene),
    ...grant.map((keyword) => ofKeyword(keyword, scene.habits)),
    ...abilities.map(scene.ofGranted),
  ]);
}

const DAY = 1;

const SELF_SERVING: readonly Effect['do'][] = ['untap', 'bounce', 'tuck', 'regenerate', 'counters', 'phase-out'];

/** Whether it only looks after a card that is of no use for itself. Any other use of it is another ability's. */
function servesShell(effect: Effect, { shell }: Scene): boolean {
  if (!shell) return false;
  if (effect.do === 'attach') return true;
  if (effect.do === 'copy') return effect.of.pick === 'self' && !effect.except;
  if (!('what' in effect) || effect.what.pick !== 'self') return false;
  if (effect.do === 'counters' && shell === 'weakling') return !effect.counter.startsWith('+');
  return SELF_SERVING.includes(effect.do);
}

function sideOf(effect: Effect, { it }: Scene): Side | undefined {
  if (effect.do === 'create') return effect.under ? undefined : 'you';
  if (!('what' in effect)) return undefined;
  const { what } = effect;
  if ('group' in what) return what.group.side;
  return what.pick === 'self' ? 'you' : what.pick === 'it' && !what.name ? it?.side : undefined;
}

function ofUntap({ what }: ObjectEffect, { spell, habits }: Scene): Reason | undefined {
  if (!('group' in what) || needsCombat(what.group.filter)) return undefined;
  if (spell) return 'untapped';
  if (what.group.side === 'opponents') return 'gift';
  if (habits.blocks || habits.activates === 'always' || what.group.filter.is === 'attached') return undefined;
  return what.group.side === 'all' && what.pick === 'each' ? 'gift' : 'ready';
}

function ofDeed(effect: Effect, scene: Judging): Reason | undefined {
  const { spell } = scene;
  const size = whyNoSize(effect, scene);
  if (size) return size;
  // Where another trigger may use its counters, that one's reason is the better.
  const isTally = effect.do === 'counters' && scene.shell === 'thing' && servesShell(effect, scene);
  if (isTally && scene.card && abilitiesOf(scene.card, 'triggered').length === 1) return 'activation';
  if (servesShell(effect, scene) || (spell && 'what' in effect && effect.what.pick === 'self')) return 'nothing';
  if (spell && waitsForNext(effect)) return 'next';
  if (spell && missesTurn(effect)) return 'turn';
  if (spell && isGuard(effect)) return 'guard';
  switch (effect.do) {
    case 'untap':
      return ofUntap(effect, scene);
    case 'modify':
      if (effect.what.pick !== 'target' && onlyGrounds(effect, sideOf(effect, scene), scene)) return 'blocks';
      return ofChange(effect, sideOf(effect, scene), scene) ?? ofHarm(effect, scene);
    case 'counter-spell':
      return spell && 'counter';
    case 'emblem':
      return effect.until === 'forever' ? scene.ofCard(effect.card) : undefined;
    case 'create':
      if (effect.under && burdens(effect.token.abilities)) return undefined;
      if (effect.under === 'its-controller' && scene.it?.side === 'opponents') return 'gift';
      return scene.ofCard(effect.token) && 'nothing';
    case 'transform':
    case 'reanimate': {
      const face = effect.do === 'transform' ? effect.into : effect.face;
      return face && scene.shell && scene.ofCard(face) ? 'nothing' : undefined;
    }
    // Only other text reads these, and each card that does so keeps them for itself.
    case 'track':
      if (effect.track === 'daylight' && effect.amount === DAY && scene.shell === 'thing') return 'nothing';
      return effect.track === 'speed' || effect.track === 'blessing' ? 'nothing' : undefined;
    default:
      return ['let', 'choose', 'flip', 'show-hand'].includes(effect.do) || onlyLooks(effect)
        ? 'nothing'
        : ofHarm(effect, scene);
  }
}

function ofCompound(effect: CompoundEffect, scene: Judging): Reason | undefined {
  if (effect.do === 'modes') return ofAll(effect.modes.map((mode) => ofEffects(mode.effects, scene)));
  // Its "you" is a player too, who has lands and a hand.
  if (effect.do === 'by' && (effect.player !== 'each-player' || scene.harmCounts || deedsIn([effect]).some(isHarmful)))
    return undefined;
  const condition = 'condition' in effect ? effect.condition : undefined;
  const never =
    effect.do === 'repeat'
      ? whyZero(effect.times, scene)
      : effect.do === 'for-each' || effect.do === 'upon-death'
        ? scene.it?.none
        : whyUnmet(condition, scene);
  const inner = effect.do === 'for-players' ? { ...scene, it: undefined } : scene;
  const isSure = effect.do === 'if' && holds(condition, scene) === true;
  const otherwise = 'otherwise' in effect && !isSure ? (effect.otherwise ?? []) : [];
  if (!never && effect.do === 'may' && onlyRecalls(effect, scene)) return 'nothing';
  return ofAll([never ?? ofEffects(effect.effects, inner), ofEffects(otherwise, inner)]);
}

/** The Horde, alone or with the players, who do have a use for it. */
const LOOTERS: readonly Who[] = ['you', 'active', 'each-player'];

/** Whether it draws into an empty hand, and `next` discards it all. */
function loots(effect: Effect, next: Effect | undefined, { noHand, habits }: Scene): boolean {
  if (!noHand || habits.millsToDiscard || next?.do !== 'discard' || !LOOTERS.includes(next.who)) return false;
  if (next.who !== 'you' && next.random) return false;
  const [draw, ...more] = deedsIn([effect]).filter((each) => each.do !== 'gain-life');
  if (draw?.do !== 'draw' || draw.who !== next.who || more.length > 0) return false;
  return typeof draw.amount === 'number' && typeof next.amount === 'number' && next.amount >= draw.amount;
}

/** Whether a token of no toughness gets no counters from the `next` effect. */
function isStillborn(effect: Effect, next: Effect | undefined, scene: Scene): boolean {
  if (effect.do !== 'create' || effect.token.toughness !== 0 || effect.toughness !== undefined) return false;
  if (next?.do !== 'counters' || next.what.pick !== 'it' || effect.token.abilities.length > 0) return false;
  return whyZero(next.count, { ...scene, results: undefined }) !== undefined;
}

function fillsHand(effect: Effect): boolean {
  return deedsIn([effect]).some(
    (each) =>
      each.do === 'draw' || each.do === 'bounce' || (each.do === 'dig' && [each.to, each.rest].includes('hand')),
  );
}

export function ofEffects(effects: readonly Effect[], start: Judging): Reason | undefined {
  let scene = start;
  const reasons: Reason[] = [];
  for (const [at, effect] of effects.entries()) {
    const next = effects[at + 1];
    const none = isStillborn(effect, next, scene) ? 'empty' : whyNone(effect, scene);
    const isCompound = 'effects' in effect || effect.do === 'modes';
    const isLoot = loots(effect, next, scene) || (effect.do === 'discard' && reasons.at(-1) === 'loots');
    const reason = none ?? (isLoot ? 'loots' : isCompound ? ofCompound(effect, scene) : ofDeed(effect, scene));
    if (!reason || (scene.harmCounts && ['harm', 'gift', 'loots'].includes(reason))) return undefined;
    reasons.push(effect.do === 'discard-hand' ? 'nothing' : reason);
    const inner = effect.do === 'may' && !effect.otherwise ? effect.effects : [effect];
    const gone = none ?? ofAll(inner.map((each) => whyNone(each, scene)));
    const zero = gone ?? ofAll(inner.map((each) => whyNoSize(each, scene)));
    const results = new Map(scene.results).set('', zero).set(effect.as ?? '', zero);
    // What is done to a useless token is as useless.
    // After an effect on its own card, `it` may still be what set the trigger off.
    const isSelf = 'what' in effect && effect.what.pick === 'self';
    const it = { side: isSelf ? undefined : sideOf(effect, scene), none: effect.do === 'create' ? reason : gone };
    const isNamed =
      isCompound || 'what' in effect || ['create', 'copy', 'dig', 'edict', 'mill', 'discard'].includes(effect.do);
    scene = { ...scene, results, it: isNamed ? it : scene.it, noHand: scene.noHand && !fillsHand(effect) };
  }
  return ofAll(reasons);
}
