import { abilitiesOf } from '../../model/ability.js';
import { isCurse } from '../../model/curse.js';
import { LOYALTY, PLUS_ONE, SHIELD, type ObjectEffect } from '../../model/effect.js';
import { isHarmful, sidesOf } from '../../model/harm.js';
import type { Keyword } from '../../model/keyword.js';
import type { Permanent } from '../../model/permanent.js';
import { onlySelf } from '../../model/selector.js';
import { hasTest } from '../../model/walk.js';
import { candidatesBySide } from '../effects/candidates.js';
import { lethalTo, scopeOf, traitsOf } from '../statics/layers.js';
import { isUnder } from '../statics/restrictions.js';
import { boundTo, knownAs } from '../statics/scope.js';
import { ofBlink } from './benefit.js';
import { OWN, sidesOfIt, THEIRS, usesLife, type Outlook, type Worth } from './outlook.js';

/* What an effect on permanents, or on cards in graveyards, is worth to the Horde. */

function wants(outlook: Outlook, card: Permanent, keyword: Keyword): boolean {
  const { game, habits } = outlook;
  if (traitsOf(game, card).keywords.includes(keyword)) return false;
  if (keyword === 'haste') return card.sick === true && !isUnder(game, 'haste', card);
  if (keyword === 'lifelink') return usesLife(outlook);
  return (keyword !== 'vigilance' && keyword !== 'reach') || habits.blocks;
}

const GRANTING: readonly string[] = ['do', 'what', 'until', 'grant', 'as'];

/** Whether help would do anything for this permanent of its own. */
function helps(outlook: Outlook, effect: ObjectEffect, card: Permanent): boolean {
  const { game, context, habits } = outlook;
  if (effect.do === 'untap') return card.tapped === true && (!card.attacking || habits.blocks);
  if (effect.do === 'counters') return effect.counter !== LOYALTY || card.id !== context.self.id;
  if (effect.do !== 'modify' || Object.entries(effect).some(([key, value]) => value && !GRANTING.includes(key)))
    return true;
  return (effect.grant ?? []).some((keyword) => wants(outlook, card, keyword)) && traitsOf(game, card).creature;
}

/** Whether harm would cost it anything on this permanent of its own. */
function hurts({ game }: Outlook, effect: ObjectEffect, card: Permanent): boolean {
  if (effect.do === 'damage') return typeof effect.amount !== 'number' || effect.amount >= lethalTo(game, card);
  if (effect.do === 'tap') return !card.tapped && traitsOf(game, card).creature;
  if (effect.do === 'counters' && typeof effect.count === 'number' && effect.count < 0)
    return [PLUS_ONE, LOYALTY, SHIELD].includes(effect.counter);
  // It takes a blocked creature out of harm's way, and always exerts.
  if (effect.do === 'withdraw') return false;
  return effect.do !== 'skip-untap' || effect.what.pick !== 'self';
}

function isWorthReturning({ game }: Outlook, card: Permanent): boolean {
  return abilitiesOf(traitsOf(game, card), 'triggered').some(
    ({ trigger }) => trigger.on === 'enters' && onlySelf(trigger.group.filter),
  );
}

/** Whether its front face is no stronger, and does nothing as it is turned up. */
function isBetterTurned({ game }: Outlook, card: Permanent): boolean {
  const front = game.def(card.home ?? card.def);
  const acts = abilitiesOf(front, 'triggered').some(({ trigger }) => trigger.on === 'transformed');
  return !acts && (front.power ?? 0) <= (game.defOf(card).power ?? 0);
}

/** An Aura stays on the stronger creature. */
function isStepDown({ game, context }: Outlook, cards: readonly Permanent[]): boolean {
  const host =
    game.defOf(context.self).subtypes.includes('Aura') && knownAs(scopeOf(game, context), { subject: 'host' });
  return !!host && cards.every((card) => traitsOf(game, card).power <= host.traits.power);
}

function isWornCurse({ game, context: { self } }: Outlook): boolean {
  const card = game.defOf(self);
  return self.attachedTo !== undefined && card.subtypes.includes('Aura') && isCurse(card);
}

/** Whether "it" is only tokens that an effect made, which are no cards and cannot come back. */
function isGoneForGood({ context, renamed }: Outlook, name: string | undefined): boolean {
  const { cards, unseen } = boundTo(context, name);
  return (name !== undefined || !renamed) && !unseen && cards.length > 0 && cards.every(({ made }) => made);
}

export function ofObjects(outlook: Outlook, effect: ObjectEffect): Worth[] {
  const { game, context, fresh, it } = outlook;
  const { what } = effect;
  const seen = candidatesBySide(game, context, effect);
  const earlier = what.pick === 'it' && what.name === undefined ? it : undefined;
  const sides = 'group' in what ? { own: sidesOf(effect).yours, theirs: sidesOf(effect).theirs } : OWN;
  const { own, theirs } = what.pick === 'it' ? sidesOfIt(outlook) : sides;
  const isUnknown = ('group' in what && what.group.filter.is === 'attached') || (seen.own.length === 0 && !fresh);
  const cards = earlier ? earlier.cards : isUnknown ? undefined : seen.own;
  const inPlay = earlier !== undefined || seen.unseen === true || seen.zone === 'battlefield';
  const any = (test: (card: Permanent) => boolean): boolean => own && (cards?.some(test) ?? true);
  outlook.it = { own, theirs, cards: inPlay ? cards : undefined, exiled: effect.do === 'exile' && inPlay };
  if (theirs && what.pick !== 'each') outlook.player = THEIRS;

  if (effect.do === 'choose') return [];
  // Harm to a card of the players' and its namesakes is no sweep.
  if (it?.theirs && isHarmful(effect) && 'group' in what && hasTest(what.group.filter, ({ is }) => is === 'namesake'))
    return ['gain'];
  if (effect.do === 'reanimate' && it?.exiled && it.own && !('group' in what)) {
    const improves = effect.face !== undefined || effect.counters !== undefined;
    const blink = { back: effect, waits: outlook.late === true, shelters: false };
    const gains = (card: Permanent): boolean =>
      !card.made && (improves || (isWorthReturning(outlook, card) && ofBlink(game, card, blink) > 0));
    return (it.cards?.some(gains) ?? improves) ? ['gain'] : [];
  }
  if (effect.do === 'reanimate' && what.pick === 'it' && isGoneForGood(outlook, what.name)) return [];
  if (what.pick === 'linked' || ('group' in what && what.group.filter.is === 'attached')) return ['gain'];
  if (effect.do === 'reanimate' || effect.do === 'cast') {
    outlook.it = OWN;
    const isNew = ({ castTurn }: Permanent): boolean => effect.do !== 'cast' || castTurn !== game.state.turn.number;
    return theirs || !('group' in what) || any(isNew) ? ['gain'] : [];
  }
  if (effect.do === 'transform' && !effect.into && !theirs && cards?.every((card) => isBetterTurned(outlook, card)))
    return ['harm'];
  if (!inPlay) {
    if (effect.do === 'exile') return theirs ? ['gain'] : any(() => true) ? ['price'] : [];
    return theirs || any(() => true) ? ['gain'] : [];
  }
  // It would be cast again, and has no attack to miss.
  const isRenewed = (card: Permanent): boolean => !traitsOf(game, card).creature && isWorthReturning(outlook, card);
  if (effect.do === 'bounce' && what.pick === 'self' && any(isRenewed)) return ['gain'];
  if (effect.do === 'attach' && !theirs && cards && isStepDown(outlook, cards)) return ['harm'];
  // It began on the players' best, and the bot cannot see whether a newcomer is better.
  if (effect.do === 'attach' && what.pick === 'it' && theirs && isWornCurse(outlook)) return ['harm'];
  if (isHarmful(effect) || (effect.do === 'attach' && theirs && isCurse(game.defOf(context.self)))) {
    if (!any((card) => hurts(outlook, effect, card))) return theirs ? ['gain'] : [];
    return theirs ? ['sweep'] : ['harm'];
  }
  if (what.pick === 'self' && outlook.found.has('ruin')) return [];
  return any((card) => helps(outlook, effect, card)) ? ['gain'] : theirs ? ['harm'] : [];
}
