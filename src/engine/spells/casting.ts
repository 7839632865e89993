import { abilitiesOf, type Cost } from '../../model/ability.js';
import type { Frame, FrameOf } from '../../model/frame.js';
import { followsCombat, isCombatTrick } from '../../model/harm.js';
import { manaValue } from '../../model/mana.js';
import type { Permanent } from '../../model/permanent.js';
import type { Zone } from '../../model/state.js';
import { PAPER } from '../board/cards.js';
import { record, recordCards, recordedFor } from '../board/history.js';
import type { Actor } from '../changes/change.js';
import { moveCards } from '../changes/propose.js';
import { tellModes } from '../effects/compound.js';
import type { Game } from '../game.js';
import { activeOfKind, covers, restrictionsOf, type Active, type RestrictionOf } from '../statics/active.js';
import { manaPaid } from '../statics/mana-paid.js';
import { nameOf } from '../statics/holders.js';
import { traitsIn } from '../statics/layers.js';
import { matches, type Known } from '../statics/matching.js';
import { banOnLikeSpell, isBarredInCombat, isUnder } from '../statics/restrictions.js';
import { printedTraits } from '../statics/traits.js';
import { fire, fireExpends, type Occurrence } from '../triggers/fire.js';
import { canPay, pay } from './costs.js';
import { onStack } from './countering.js';
import { earlyModes, fireTargeted, ownTargets, watchesCasts } from './declaring.js';
import { isPointless, paysKicker } from './prices.js';
import { aimedEffects, changesPaper, lacksOwnTarget, missingTarget, onlyKillsItsOwn, UNSUITED } from './targets.js';

type Ban = Active<RestrictionOf<'no-cast'>>;

function spellsSoFar(game: Game): Known[] {
  return game.state.turn.spells.map((def) => ({ card: { ...PAPER, def }, traits: printedTraits(game.def(def)) }));
}

/** The bans on the Horde's spells that have come into force, by the number that it has cast. */
function bans(game: Game): Ban[] {
  return restrictionsOf(game, 'no-cast').filter((ban) => {
    const { group, most = 0 } = ban.ability;
    const binds = group.side === 'all' || (group.side === 'you') === (ban.you === 'horde');
    return binds && (most === 0 || spellsSoFar(game).filter((spell) => covers(game, ban, group, spell)).length >= most);
  });
}

function whose(game: Game, ban: Active): string {
  return game.defOf(ban.card).reported ? 'your effect' : nameOf(game, ban);
}

function blanketBan(game: Game): Ban | undefined {
  return bans(game).find(({ ability: { group } }) => group.filter.is === 'all' && group.filter.filters.length === 0);
}

/** Whether the Horde may cast at all. Says so when it may not. */
export function mayCast(game: Game): boolean {
  const ban = blanketBan(game);
  if (ban) game.note(`The Horde cannot cast ${ban.ability.most ? 'more ' : ''}spells, by ${whose(game, ban)}.`);
  return !ban;
}

/** Shows the cards, and returns the work of casting them one at a time. */
export function reveal(game: Game, cards: readonly Permanent[], from: Zone, by: Actor = 'rule'): Frame[] {
  const open = from === 'graveyard' ? cards.filter((card) => !isUnder(game, 'no-graveyard-cast', card)) : cards;
  if (open.length < cards.length) game.note('The Horde cannot cast that from its graveyard.');
  const shown = moveCards(game, open, { from, to: 'stack', cause: 'reveal', by });
  const waiting = new Set(game.state.zones.stack.slice(-shown.length));
  return shown
    .filter((card) => waiting.has(card))
    .map((card) => {
      const flashback =
        from === 'graveyard' && abilitiesOf(game.defOf(card), 'graveyard-cast').some((ability) => ability.flashback);
      return { do: 'cast', id: card.id, from, ...(flashback && { exileAfter: true }) };
    });
}

function additionalCosts(game: Game, card: Permanent, flashback = false): Cost[] {
  const def = game.defOf(card);
  const ways = flashback ? abilitiesOf(def, 'graveyard-cast') : [];
  return [...abilitiesOf(def, 'additional-cost'), ...ways].flatMap(({ costs = [] }) => costs);
}

/** What the players' cards add to its cost. The Horde's own taxes are no burden to it. */
function taxOn(game: Game, spell: Known): number {
  return activeOfKind(game, 'tax')
    .filter((tax) => tax.you !== 'horde' && !tax.ability.targeting && covers(game, tax, tax.ability.group, spell))
    .reduce((sum, { ability }) => sum + manaValue(ability.mana), 0);
}

/** Why this card cannot be cast, as far as the bot can see. */
export function obstacleTo(game: Game, card: Permanent, flashback = false): string | undefined {
  const def = game.defOf(card);
  if (def.abilities.length > 0) {
    const aimed = aimedEffects(def);
    if (lacksOwnTarget(game, { self: card, you: 'horde' }, aimed)) return missingTarget(aimed);
    if (onlyKillsItsOwn(game, card, aimed)) return UNSUITED;
    const costs = additionalCosts(game, card, flashback);
    if (!canPay(game, card, costs)) return 'its additional cost cannot be paid';
    if (costs.length > 0 && isPointless(game, card)) return 'it would pay its additional cost for nothing';
  }
  const spell = { card, traits: printedTraits(def) };
  const tax = taxOn(game, spell);
  if (tax > 0 && game.rules.mana.affords(game, tax) < 1) return `it cannot pay your tax of ${tax}`;
  const ban =
    bans(game).find((each) => !game.defOf(each.card).reported && covers(game, each, each.ability.group, spell)) ??
    banOnLikeSpell(game, spell);
  return ban && `${whose(game, ban)} forbids it`;
}

function announce(game: Game, card: Permanent, from: Zone, kicked = false): void {
  const def = game.defOf(card);
  const { mana } = game.rules;
  const [kicker] = abilitiesOf(def, 'kicker');
  if (def.cost.includes('X')) card.x = card.free ? 0 : mana.x(game, def);
  if (kicker) card.kicks = kicked ? 1 + Number(kicker.twice ?? false) : 0;
  card.castTurn = game.state.turn.number;
  if (card.castFrom === 'exile') recordCards(game, 'exile-played', [card]);
  const why = kicker
    ? mana.why?.(game, manaValue(kicker.mana))
    : card.x === undefined || card.free
      ? undefined
      : mana.why?.(game);
  game.emit({ type: 'cast', def: card.def, from, x: card.x, kicked: kicker && card.kicks !== 0, why });
}

/** Returns a card that may not be cast, and those revealed behind it, to where they were. */
function putBack(game: Game, card: Permanent, to: Zone): void {
  const { agenda, zones } = game.state;
  const behind = new Set(agenda.flatMap((frame) => (frame.do === 'cast' && frame.from === to ? [frame.id] : [])));
  const cards = [card, ...zones.stack.filter(({ id }) => behind.has(id))];
  const route = { from: 'stack', to, cause: 'rule', by: 'rule', why: 'it could not cast them' } as const;
  moveCards(game, to === 'library' ? cards.reverse() : cards, route);
}

function fireCast(game: Game, card: Permanent): void {
  const isFirst: Occurrence['isFirst'] = ({ trigger }) =>
    'group' in trigger && !spellsSoFar(game).some((spell) => matches(trigger.group.filter, spell.card, spell.traits));
  fire(game, 'cast', [{ card, traits: traitsIn(game, card, 'stack'), controller: 'horde', isFirst }]);
  fireExpends(game, () => {
    const before = spellsSoFar(game).reduce(
      (sum, { traits }) => sum + traits.manaValue,
      recordedFor(game, 'extra', 'horde'),
    );
    return [before, before + manaPaid(game, card)];
  });
  if (card.x || card.kicks) record(game, 'extra', 'horde', manaPaid(game, card) - manaValue(game.defOf(card).cost));
  game.state.turn.spells.push(card.def);
}

/** Cascade and discover say where the card goes if it is not cast (CR 702.85a and 701.57a). */
const UNCAST = {
  graveyard: { to: 'graveyard', cause: 'unusable' },
  bottom: { to: 'library', position: 'bottom', cause: 'rule' },
  hand: { to: 'hand', cause: 'rule' },
} as const;

/** Shows again a card that an effect took back into its hand while it waited, unless it has gone. */
function showAgain(game: Game, { id, from, late }: FrameOf<'cast'>): void {
  const held = from === 'hand' && !late ? game.state.zones.hand.filter((card) => card.id === id) : [];
  if (held.length > 0 && !blanketBan(game)) game.schedule(reveal(game, held, 'hand'));
}

export function cast(game: Game, frame: FrameOf<'cast'>): void {
  const { id, from, exileAfter, late } = frame;
  const card = onStack(game, id);
  if (!card) return showAgain(game, frame);
  // Its hand is now one card smaller, which a size may count.
  if (from === 'hand') game.touch();
  const def = game.defOf(card);
  if (def.types.includes('land')) {
    announce(game, card, from);
    moveCards(game, [card], { from: 'stack', to: 'battlefield', cause: 'resolve', by: 'horde' });
    return;
  }
  if (!mayCast(game)) {
    // A trick that has waited for the attack would only wait again next turn.
    if (late) moveCards(game, [card], { from: 'stack', to: 'graveyard', cause: 'rule', by: 'rule' });
    else putBack(game, card, from);
    return;
  }
  if (
    !late &&
    isCombatTrick(def) &&
    game.state.agenda.some((each) => each.do === 'attack') &&
    !isBarredInCombat(game)
  ) {
    game.note(`${def.name} waits until attackers are declared.`);
    game.state.delayed.push({ at: 'attack', frame: { ...frame, late: true } });
    return;
  }
  if (
    followsCombat(def) &&
    !game.state.turn.marks.includes('attacked') &&
    game.state.agenda.some((each) => each.do === 'attack')
  ) {
    if (!late) game.note(`${def.name} waits until after combat.`);
    game.state.delayed.push({ at: 'this-main', frame: { ...frame, late: true } });
    return;
  }
  const flashback = from === 'graveyard' && exileAfter === true;
  const why = obstacleTo(game, card, flashback);
  if (why !== undefined) {
    game.emit({ type: 'unusable', def: card.def, why });
    moveCards(game, [card], { from: 'stack', by: 'rule', ...UNCAST[frame.uncast ?? 'graveyard'] });
    return;
  }
  const owed = additionalCosts(game, card, flashback);
  const kicked = paysKicker(game, card, owed);
  const costs = kicked ? [...owed, ...abilitiesOf(def, 'kicker').flatMap((kicker) => kicker.costs ?? [])] : owed;
  const modes = def.abilities.length > 0 ? earlyModes(game, { ...card, kicks: Number(kicked) }) : undefined;
  const labels = modes?.map(({ label }) => label);
  const shows = costs.length === 0 && (game.state.hold || changesPaper(game, card) || watchesCasts(game));
  const targets = shows ? ownTargets(game, { ...card, modes: labels, kicks: Number(kicked) }) : [];
  const paid = pay(game, card, 'stack', costs);
  announce(game, card, from, kicked);
  if (modes) {
    card.modes = labels;
    tellModes(game, { self: card, you: 'horde' }, modes);
  }
  game.schedule([
    {
      do: 'resolve',
      id,
      ...(exileAfter && { exileAfter }),
      ...(paid.length > 0 && { paid }),
      ...(targets.length > 0 && { targets }),
    },
  ]);
  fireCast(game, card);
  fireTargeted(game, targets);
}
