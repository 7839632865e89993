import { abilitiesOf, type Ability, type Cost } from '../../model/ability.js';
import { isPermanentCard, type CardDef } from '../../model/card.js';
import { isPlayer } from '../../model/controller.js';
import { LOYALTY, PLUS_ONE, type Effect } from '../../model/effect.js';
import type { Context, Frame, FrameOf } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { abilityMatters, goesOnMattering } from '../../model/relevance.js';
import { onlySelf } from '../../model/selector.js';
import { ON_PAPER } from '../board/cards.js';
import { moveOf } from '../changes/change.js';
import { chooseOnEntering } from '../changes/entering.js';
import { moveCards } from '../changes/propose.js';
import { relocate } from '../changes/zones.js';
import { reserveTargets, subjectsOf } from '../effects/subjects.js';
import type { Game } from '../game.js';
import { needs } from '../rules/queries.js';
import { traitsIn } from '../statics/layers.js';
import { askOffset } from '../statics/witness.js';
import { fire } from '../triggers/fire.js';
import { effectsOfPaying } from './costs.js';
import { onStack } from './countering.js';
import { markNamed } from './named.js';
import { auraAim } from '../../model/aura-aim.js';

/* A player's own card, from the stack to the battlefield or back to paper. */

/** Among a cast's numbers: the life that was paid for its mana, and 1 where it was evoked. */
export const LIFE_PAID = 'life-paid';
export const EVOKED = 'evoked';

/** The bot does not police a player's mana, tapping or hand. */
export function playersCosts(costs: readonly Cost[]): Effect[] {
  return costs.filter(({ pay }) => !['tap', 'discard', 'exile-dead'].includes(pay)).flatMap(effectsOfPaying);
}

/** What a cost took is a paper card, of which the effects may ask. */
export function withPaid(context: Context, costs: readonly Cost[]): Context {
  if (!costs.some(({ pay }) => pay === 'sacrifice' || pay === 'exile-dead' || pay === 'discard')) return context;
  const paid = { cards: [], unseen: true };
  return { ...context, objects: { ...context.objects, it: paid, paid } };
}

/** The text that the table has to apply itself, from the moment that the card is cast. */
export function unreadOnCasting(card: CardDef): string[] {
  return abilitiesOf(card, 'unread').flatMap(({ own, activated, after, text }) =>
    own === true || activated === true || after !== undefined ? [] : [text],
  );
}

/** The card's own triggers take the targets and modes that were named with it. */
export function passChoices(game: Game, { self, named, objects }: Context): void {
  const pass = (frame: Frame): Frame => {
    if (frame.do !== 'trigger' || frame.context.self.id !== self.id || frame.context.named) return frame;
    const target = objects?.target && { target: objects.target };
    return { ...frame, context: { ...frame.context, named, objects: { ...frame.context.objects, ...target } } };
  };
  game.state.triggered = game.state.triggered.map(pass);
}

export function play(game: Game, { context: given, effects, overloaded }: FrameOf<'play'>): void {
  const { you, named } = given;
  const card = { ...given.self, id: game.tick(), castTurn: game.state.turn.number };
  const def = game.defOf(card);
  const life = given.numbers?.[LIFE_PAID] ?? 0;
  const costs: Cost[] = abilitiesOf(def, 'additional-cost').flatMap((ability) => ability.costs);
  if (life > 0) costs.push({ pay: 'life', count: life });
  const context = { ...given, self: { ...card } };
  game.state.zones.stack.push(card);
  const seat = typeof you === 'number' ? you : undefined;
  const modes = named?.modes?.length ? named.modes : undefined;
  game.emit({
    type: 'played',
    def: card.def,
    seat,
    x: card.x,
    kicked: card.kicks ? true : undefined,
    overloaded,
    modes,
  });
  if (abilitiesOf(def, 'unread').some(({ own, after }) => !own && after !== undefined))
    game.notice({ about: 'other-way', def: card.def });
  game.schedule([
    { do: 'effects', context, effects: playersCosts(costs) },
    { do: 'land', context: withPaid(context, costs), effects },
  ]);
  if (def.types.includes('land')) return;
  markNamed(game, you, card);
  const first = game.mark(`cast ${you}`);
  fire(game, 'cast', [{ card, traits: traitsIn(game, card, 'stack'), controller: you, isFirst: () => first }]);
  passChoices(game, context);
}

/** The `since` of what an Aura enters on, or nothing where it has no target. It may ask. */
function hostFor(game: Game, context: Context, card: Permanent): number | undefined {
  const aim = auraAim(game.defOf(card));
  const triggers = abilitiesOf(game.defOf(card), 'triggered').filter(({ trigger }) => trigger.on === 'enters');
  const reserved =
    aim && aim.what.pick === 'target' && aim.what.group.side !== 'opponents'
      ? reserveTargets(
          context,
          aim,
          triggers.flatMap(({ effects }) => effects),
        )
      : undefined;
  const { cards = [], unseen = false } = aim ? subjectsOf(game, context, aim) : {};
  if (reserved) context.objects = { ...context.objects, target: reserved };
  return cards[0]?.since ?? (unseen ? ON_PAPER : undefined);
}

export function land(game: Game, frame: FrameOf<'land'>): void {
  const context = { ...frame.context };
  const { you } = context;
  const card = onStack(game, context.self.id);
  if (!card || !isPlayer(you) || chooseOnEntering(game, frame, card)) return;
  const def = game.defOf(card);
  const attachedTo = hostFor(game, context, card);
  const adrift = auraAim(def) !== undefined && attachedTo === undefined;
  if (adrift) game.note(`${def.name} has no target, and does nothing.`);
  if (!isPermanentCard(def) || adrift) {
    game.schedule([
      { do: 'effects', context, effects: frame.effects },
      { do: 'finish', id: card.id },
    ]);
    return;
  }
  if (attachedTo !== ON_PAPER) askOffset(game, card.def)?.();
  const loyalty = def.types.includes('planeswalker') ? (def.loyalty ?? card.x ?? 1) : 0;
  const counters = loyalty > 0 ? { [LOYALTY]: loyalty } : undefined;
  const route = {
    from: 'stack',
    to: 'battlefield',
    controller: you,
    cause: 'resolve',
    by: you,
    attachedTo,
    counters,
  } as const;
  for (const entered of moveCards(game, [card], route)) entered.stale = loyalty > 0 || undefined;
  passChoices(game, context);
  // What the bot could not read of it is shown once, and again whenever it is used.
  const text = unreadOnCasting(def).join(' ');
  const shown: Frame[] = text === '' ? [] : [{ do: 'trigger', context, effects: [{ do: 'assist', text }] }];
  const entered = game.state.zones.battlefield.find(({ id }) => id === card.id);
  if (entered && context.numbers?.[EVOKED])
    shown.push({
      do: 'trigger',
      context: { ...context, self: { ...entered }, spell: false },
      effects: playersCosts([{ pay: 'sacrifice-self' }]),
    });
  game.schedule([...shown, { do: 'forget', id: card.id }]);
}

function holdsSomething(game: Game, { since, exiled, attachedTo }: Permanent): boolean {
  const lends = game.state.zones.battlefield.some(({ effects }) => effects?.some(({ source }) => source === since));
  return lends || exiled !== undefined || (attachedTo ?? ON_PAPER) !== ON_PAPER;
}

/** Whether it changes the power that its controller's other creatures arrive with. */
function strengthensOthers(ability: Ability): boolean {
  const adds =
    ability.kind === 'continuous'
      ? Boolean(ability.power)
      : ability.kind === 'replacement' && ability.would === 'enter' && ability.counters?.counter === PLUS_ONE;
  const group = 'group' in ability ? ability.group : undefined;
  return adds && group?.side === 'you' && !onlySelf(group.filter);
}

/** Once its entering is over, a permanent that can do no more to the Horde is left to its player. */
export function forget(game: Game, { id }: FrameOf<'forget'>): void {
  const card = game.state.zones.battlefield.find((each) => each.id === id);
  if (!card) return;
  const def = game.defOf(card);
  const host = card.attachedTo
    ? game.state.zones.battlefield.find(({ since }) => since === card.attachedTo)
    : undefined;
  // An Aura on a paper card changes only that card, whatever it would do to one of the Horde's.
  const own =
    card.attachedTo === ON_PAPER
      ? {
          ...def,
          abilities: def.abilities.filter((each) => each.kind !== 'continuous' || each.abilities?.some(abilityMatters)),
        }
      : def;
  if (
    goesOnMattering(own) ||
    holdsSomething(game, card) ||
    (needs(game, 'arrivals') && def.abilities.some(strengthensOthers))
  )
    game.emit({ type: 'stays', def: card.def, on: host?.def });
  else relocate(game, [moveOf(card, { from: 'battlefield', to: 'exile', cause: 'rule', by: 'rule' })]);
}
