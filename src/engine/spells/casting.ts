import { abilitiesOf, type Cost } from '../model/ability.js';
import { COLORS, isPermanentCard } from '../model/card.js';
import type { Frame, FrameOf } from '../model/frame.js';
import { manaValue } from '../model/mana.js';
import type { Countering, Permanent, Zone } from '../model/state.js';
import { ask, waitFor } from './ask.js';
import type { Actor } from './change.js';
import { copyOf } from './copy.js';
import { canPay, pay } from './costs.js';
import type { Game } from './game.js';
import { matches } from './matching.js';
import { moveCards, propose, type Route } from './propose.js';
import { inForce, totalOf } from './seats.js';
import { changesPaper, lacksOwnTarget, needsTheirTarget, spellEffects, withoutTheirTarget } from './targets.js';
import { printedTraits } from './traits.js';
import { fire, type Seen } from './triggers.js';

/** A wave longer than this keeps checkpoints for its last spells only, since each is a copy of the game. */
const MOST_CHECKPOINTS = 40;

function onStack(game: Game, id: number): Permanent | undefined {
  return game.state.zones.stack.find((card) => card.id === id);
}

/** Whether the Horde may cast at all. Says so when it may not. */
export function mayCast(game: Game): boolean {
  if (!inForce(game, 'no-spells')) return true;
  game.note('The Horde cannot cast spells, by your effect.');
  return false;
}

/** Shows the cards, and returns the work of casting them one at a time. */
export function reveal(game: Game, cards: readonly Permanent[], from: Zone, by: Actor = 'rule'): Frame[] {
  return moveCards(game, cards, { from, to: 'stack', cause: 'reveal', by })
    .filter((card) => game.state.zones.stack.includes(card))
    .map((card) => {
      const flashback =
        from === 'graveyard' && abilitiesOf(game.defOf(card), 'graveyard-cast').some((ability) => ability.flashback);
      return { do: 'cast', id: card.id, from, ...(flashback && { exileAfter: true }) };
    });
}

function additionalCosts(game: Game, card: Permanent): Cost[] {
  return abilitiesOf(game.defOf(card), 'additional-cost').flatMap(({ costs }) => costs);
}

/** Why this card cannot be cast, as far as the Horde's own side shows. */
export function obstacleTo(game: Game, card: Permanent): string | undefined {
  if (game.defOf(card).abilities.length > 0) {
    if (lacksOwnTarget(game, card, spellEffects(game.defOf(card)))) return 'it has no legal target';
    if (!canPay(game, card, additionalCosts(game, card))) return 'its additional cost cannot be paid';
  }
  const tax = totalOf(game, 'spell-tax');
  return tax > 0 && game.rules.mana.affords(game, tax) < 1 ? `it cannot pay your tax of ${tax}` : undefined;
}

function announce(game: Game, card: Permanent, from: Zone): void {
  const def = game.defOf(card);
  const { mana } = game.rules;
  const [kicker] = abilitiesOf(def, 'kicker');
  if (def.cost.includes('X')) card.x = mana.x(game, def);
  if (kicker) card.kicks = mana.kicks(game, kicker.mana) ? 1 : 0;
  card.castTurn = game.state.turn.number;
  const why = kicker ? mana.why?.(game, manaValue(kicker.mana)) : card.x === undefined ? undefined : mana.why?.(game);
  game.emit({ type: 'cast', def: card.def, from, x: card.x, kicked: kicker && card.kicks === 1, why });
}

/** Returns a card that may not be cast, and those revealed behind it, to where they were. */
function putBack(game: Game, card: Permanent, to: Zone): void {
  const { agenda, zones } = game.state;
  const behind = new Set(agenda.flatMap((frame) => (frame.do === 'cast' && frame.from === to ? [frame.id] : [])));
  const cards = [card, ...zones.stack.filter(({ id }) => behind.has(id))];
  const route = { from: 'stack', to, cause: 'rule', by: 'rule', why: 'it could not cast them' } as const;
  moveCards(game, to === 'library' ? cards.reverse() : cards, route);
}

export function cast(game: Game, { id, from, exileAfter }: FrameOf<'cast'>): void {
  const card = onStack(game, id);
  if (!card) return;
  const def = game.defOf(card);
  if (def.types.includes('land')) {
    announce(game, card, from);
    moveCards(game, [card], { from: 'stack', to: 'battlefield', cause: 'resolve', by: 'horde' });
    return;
  }
  if (!mayCast(game)) {
    putBack(game, card, from);
    return;
  }
  const why = obstacleTo(game, card);
  if (why !== undefined) {
    game.emit({ type: 'unusable', def: card.def, why });
    moveCards(game, [card], { from: 'stack', to: 'graveyard', cause: 'unusable', by: 'rule' });
    return;
  }
  pay(game, card, 'stack', additionalCosts(game, card));
  announce(game, card, from);
  game.schedule([{ do: 'resolve', id, ...(exileAfter && { exileAfter }) }]);

  const { spells } = game.state.turn;
  const isFirst: Seen['isFirst'] = ({ trigger }) =>
    'group' in trigger &&
    !spells.some((earlier) => matches(trigger.group.filter, { id: 0, def: earlier }, printedTraits(game.def(earlier))));
  fire(game, 'cast', [{ card, traits: printedTraits(def), isFirst }]);
  spells.push(card.def);
}

/** A player's spell, known only by its letters: `wubrg`, and `a` for an artifact. */
export function playersCast(game: Game, letters: string, count: number): void {
  const traits = printedTraits({
    name: '',
    cost: '',
    types: letters.includes('a') ? ['artifact'] : [],
    subtypes: [],
    colors: COLORS.filter((color) => letters.includes(color.toLowerCase())),
    keywords: [],
    abilities: [],
  });
  fire(
    game,
    'cast',
    Array.from({ length: count }, () => ({ card: { id: 0, def: 0 }, traits, theirs: true })),
  );
}

/** `source` is the Horde's own card, where that did the countering. */
export function counterSpell(game: Game, { id, to }: Countering, source?: number): void {
  const card = onStack(game, id);
  if (!card) return;
  if (game.defOf(card).keywords.includes("can't be countered")) {
    game.note(`${game.defOf(card).name} can't be countered.`);
    return;
  }
  const flashedBack = game.state.agenda.some((frame) => frame.do === 'resolve' && frame.id === id && frame.exileAfter);
  const where: Pick<Route, 'to' | 'position'> = flashedBack
    ? { to: 'exile' }
    : to === 'top' || to === 'bottom' || to === 'shuffle'
      ? { to: 'library', position: to }
      : { to };
  const by = source === undefined ? 'players' : 'horde';
  propose(game, { kind: 'move', moves: [{ ...where, card, from: 'stack', cause: 'counter', by, source }] });
}

/** The players' counterspell, which is a spell of theirs too. */
export function playersCounter(game: Game, countering: Countering): void {
  if (countering.colors) playersCast(game, countering.colors, 1);
  counterSpell(game, countering);
  game.state.countered = [...game.state.countered, countering];
}

function remember(game: Game, card: Permanent, frame: Frame, stopped: boolean): void {
  const { state } = game;
  if (!game.keepsCheckpoints) return;
  const spell = { id: card.id, def: card.def };
  if (stopped) {
    state.recent = [...state.recent, { ...spell, closedAt: state.moves }];
  } else if (state.zones.stack.length <= MOST_CHECKPOINTS) {
    const checkpoint = { ...copyOf(state), agenda: [...state.agenda, frame] };
    state.recent = [...state.recent.slice(1 - MOST_CHECKPOINTS), { ...spell, checkpoint }];
  }
}

export function resolve(game: Game, frame: FrameOf<'resolve'>): void {
  const card = onStack(game, frame.id);
  if (!card) return;
  const doomed = game.doomed.find(({ id }) => id === card.id);
  if (doomed) {
    game.doomed = game.doomed.filter((other) => other !== doomed);
    game.schedule([frame]);
    playersCounter(game, doomed);
    return;
  }
  const def = game.defOf(card);
  const stops = game.state.hold || changesPaper(game, card);
  if (stops) waitFor(game, { kind: 'spell', id: card.id, def: card.def });

  let effects = spellEffects(def);
  if (needsTheirTarget(effects) && (effects.length > 1 || game.rules.parts.some((part) => part.countsMisses))) {
    const text = `${def.name} needs a target among your cards. Is there one?`;
    const answer = ask(game, {
      text,
      choices: ['yes', 'no target', 'target removed'],
      default: 'yes',
      source: card.def,
    });
    if (answer === 'no target') game.emit({ type: 'unusable', def: card.def, why: 'it has no legal target' });
    if (answer !== 'yes') effects = answer === 'no target' ? [] : withoutTheirTarget(game, card, effects);
  } else if (lacksOwnTarget(game, card, effects)) {
    game.note(`${def.name} has lost its target, and does nothing.`);
    effects = [];
  }
  remember(game, card, frame, stops);
  if (isPermanentCard(def)) {
    moveCards(game, [card], { from: 'stack', to: 'battlefield', cause: 'resolve', by: 'horde' });
    return;
  }
  game.schedule([
    { do: 'effects', context: { self: { ...card }, spell: true }, effects },
    { do: 'finish', id: card.id, ...(frame.exileAfter && { exileAfter: true }) },
  ]);
}

export function finish(game: Game, { id, exileAfter }: FrameOf<'finish'>): void {
  const card = onStack(game, id);
  if (card)
    moveCards(game, [card], { from: 'stack', to: exileAfter ? 'exile' : 'graveyard', cause: 'resolve', by: 'horde' });
}
