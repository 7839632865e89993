import type { AbilityOf } from '../../model/ability.js';
import type { Controller } from '../../model/controller.js';
import type { Context, Sighting } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import type { Condition } from '../../model/selector.js';
import type { Game } from '../game.js';
import type { Active } from '../statics/active.js';
import { holds, mayHold } from '../statics/conditions.js';
import { scopeOf } from '../statics/layers.js';
import { readingOf } from '../statics/reading.js';

export type Triggered = AbilityOf<'triggered'>;
export type Watcher = Active<Triggered>;

/** Up to this many triggers from one event are kept one by one, in the order of the board. More are counted. */
export const LISTED_SINGLY = 64;

/** What keeping one card in a waiting trigger costs, beside looking at one. */
export const WORK_A_COPY = 8;

export function readsSubject(ability: Triggered): boolean {
  return readingOf(ability, { abilities: [ability] }).subject;
}

/** What one trigger knows. `event` is its "that much". */
export function contextFor(
  self: Permanent,
  you: Controller,
  depth: number | undefined,
  subjects: readonly Sighting[] | undefined,
  event = subjects?.[0]?.amount,
): Context {
  const cards = subjects?.flatMap(({ card }) => card ?? []) ?? [];
  const unseen = subjects && cards.length < subjects.length ? true : undefined;
  const sources = subjects?.[0]?.sources;
  return {
    self,
    you,
    objects: subjects && { trigger: { cards, unseen } },
    numbers: event === undefined ? undefined : { event, ...(sources && { sources }) },
    player: subjects?.[0]?.player,
    depth,
  };
}

/** Whether it is about an attack whose creatures the players have listed, so that nothing need be asked of those. */
function isListed({ state }: Game, { trigger }: Triggered): boolean {
  return (
    trigger.on === 'attacks' &&
    state.turn.side === 'players' &&
    state.zones.battlefield.some(({ attacking }) => attacking)
  );
}

/** Whether what the ability asks of the moment is so. */
export function isDue(game: Game, ability: Triggered, context: Context): boolean {
  const { when, condition } = ability;
  if (!when && !condition) return true;
  const scope = scopeOf(game, context);
  return (isListed(game, ability) ? holds : mayHold)(scope, when) && mayHold(scope, condition);
}

/** False if it has been used this turn. Two of a card's abilities that watch the same thing each have their own. */
function spendsItsOnce(game: Game, card: Permanent, ability: Triggered): boolean {
  if (ability.sharesOnce) return game.mark(`${card.since ?? card.id} shared`);
  const { on } = ability.trigger;
  const nth = game
    .defOf(card)
    .abilities.filter((each) => each.kind === 'triggered' && each.oncePerTurn && each.trigger.on === on)
    .indexOf(ability);
  return game.mark(`${card.since ?? (ability.zone ? card.id : 0)} ${on}${nth > 0 ? ` ${nth}` : ''}`);
}

/** What is checked as it resolves. That is the first chance to ask a player about the event itself. */
function proviso(game: Game, ability: Triggered, { you }: Context): Condition | undefined {
  const { when, condition } = ability;
  if (!when || you === 'horde' || isListed(game, ability)) return condition;
  return condition ? { if: 'all', conditions: [when, condition] } : when;
}

export function queue(game: Game, ability: Triggered, context: Context): void {
  const { effects, oncePerTurn } = ability;
  const condition = proviso(game, ability, context);
  game.work += WORK_A_COPY;
  if (!isDue(game, ability, context)) return;
  if (oncePerTurn && !spendsItsOnce(game, context.self, ability)) return;
  game.state.triggered.push({ do: 'trigger', context, effects, ...(condition && { condition }) });
}

/** What sets a batch off: so many `times` for each source, or once for each of `subjects`. */
export interface Cause {
  /** That of the first run, but for its source. */
  readonly context: Context;
  readonly times: number;
  readonly subjects?: readonly Sighting[];
  readonly apart?: boolean;
}

/** Queues one ability of several like sources. The caller has checked that it is due. */
export function queueBatch(game: Game, ability: Triggered, cards: readonly Permanent[], cause: Cause): void {
  const { effects, oncePerTurn } = ability;
  const condition = proviso(game, ability, cause.context);
  const able = oncePerTurn ? cards.filter((card) => spendsItsOnce(game, card, ability)) : cards;
  const sources = able.map((card) => ({ ...card }));
  const [self] = sources;
  const times = oncePerTurn ? Math.min(1, cause.times) : cause.times;
  if (!self || times === 0) return;
  game.work += WORK_A_COPY * (sources.length + (cause.subjects?.length ?? 0));
  const context = { ...cause.context, self };
  game.state.triggered.push({
    do: 'triggers',
    ...cause,
    context,
    sources,
    times,
    done: 0,
    effects,
    ...(condition && { condition }),
  });
}
