import type { CardDef } from '../model/card.js';
import type { GameEvent } from '../model/event.js';
import type { Frame } from '../model/frame.js';
import { LIMITS } from '../model/limits.js';
import { Refusal } from '../model/refusal.js';
import type { Card, Countering, GameState, Setup } from '../model/state.js';
import { assemble, type Rules } from './assembly.js';
import type { Board } from './layers.js';
import type { RuleSet } from './rule-set.js';

const identities = new WeakMap<CardDef, string>();

/** Equal for two definitions that play alike, however they were written. */
export function identityOf(card: CardDef): string {
  let identity = identities.get(card);
  if (identity === undefined) {
    const { name, cost, types, subtypes, colors, power, toughness, token, keywords, abilities, x } = card;
    const sets = [types, subtypes, colors, keywords].map((set) => set.toSorted());
    identity = JSON.stringify([name, cost, sets, power, toughness, token === true, x, abilities]);
    identities.set(card, identity);
  }
  return identity;
}

/** A game's saved parts, its rules, and the scratch space of the move in hand. Only `setup` and `state` are saved. */
export class Game {
  readonly rules: Rules;
  /** What the current move has done so far. */
  events: GameEvent[] = [];
  /** Batch games, which never counter a spell after the fact, switch this off. */
  keepsCheckpoints = true;
  /** Derived from the state, and `stale` after a `touch`. */
  board: Board | undefined;
  stale = true;
  /** Whether anything has changed since state-based actions were checked. */
  unsettled = true;
  /** How many cards the current move has looked through. It is what stops a loop on a huge board in time. */
  looked = 0;
  /** The answers that the running frame has not yet used. */
  answers: string[] = [];
  /** Spells to counter as they come, while a counterspell plays the turn again. */
  doomed: Countering[] = [];

  constructor(
    set: RuleSet,
    readonly setup: Setup,
    public state: GameState,
  ) {
    this.rules = assemble(set, setup.house, setup.difficulty);
  }

  def(index: number): CardDef {
    const { cards } = this.setup;
    const card = cards[index] ?? this.state.extraCards[index - cards.length];
    if (!card) throw new Error(`The game has no card definition ${index}.`);
    return card;
  }

  defOf(card: Card): CardDef {
    return this.def(card.def);
  }

  /** The index of a definition, which is added to the game if it is new. */
  indexOf(card: CardDef): number {
    const identity = identityOf(card);
    const { extraCards } = this.state;
    const same = (other: CardDef): boolean => other.name === card.name && identityOf(other) === identity;
    const pinned = this.setup.cards.findIndex(same);
    if (pinned >= 0) return pinned;
    const extra = extraCards.findIndex(same);
    if (extra < 0 && extraCards.length >= LIMITS.extraCards) {
      throw new Refusal(`A game holds at most ${LIMITS.extraCards} kinds of added card. Reuse one that it has.`);
    }
    return this.setup.cards.length + (extra >= 0 ? extra : extraCards.push(card) - 1);
  }

  /** The definition of a card that the rule set brings. */
  fixed(name: string): number {
    const index = this.setup.fixed[name];
    if (index === undefined) throw new Error(`The game did not pin "${name}".`);
    return index;
  }

  /** A pinned number. A game that began before the setting existed gets its default. */
  setting(name: string): number {
    const value =
      this.setup.settings[name] ??
      this.rules.parts.find((part) => part.settings?.[name] !== undefined)?.settings?.[name];
    if (value === undefined) throw new Error(`No part has the setting "${name}".`);
    return value;
  }

  tick(): number {
    return ++this.state.clock;
  }

  /** Call after changing anything that power, toughness or keywords may depend on. */
  touch(): void {
    this.stale = true;
    this.unsettled = true;
  }

  /** Records that something has happened this turn. Returns false when it already had. */
  mark(what: string): boolean {
    const { marks } = this.state.turn;
    if (marks.includes(what)) return false;
    marks.push(what);
    this.touch();
    return true;
  }

  /** Puts work at the front of the agenda, to be done in the order given. */
  schedule(frames: readonly Frame[]): void {
    for (const frame of frames.toReversed()) this.state.agenda.push(frame);
  }

  /** Queues a part's task to run like a trigger, once the current effect has finished. */
  trigger(task: string, ...values: number[]): void {
    this.state.triggered.push({ do: 'task', task, values });
  }

  emit(event: GameEvent): void {
    if (!this.merge(event)) this.events.push(event);
    for (const part of this.rules.having.on) part.on?.(this, event);
  }

  note(text: string): void {
    this.emit({ type: 'note', text });
  }

  warn(text: string): void {
    this.emit({ type: 'note', text, warning: true });
  }

  /** A thousand copies of one trigger leave one event. */
  private merge(event: GameEvent): boolean {
    const last = this.events.at(-1);
    if (event.type === 'instruction' && last?.type === 'instruction') {
      const same = last.source === event.source && last.seat === event.seat;
      if (!same || JSON.stringify(last.effect) !== JSON.stringify(event.effect)) return false;
      last.times += event.times;
      return true;
    }
    if (event.type === 'life' && last?.type === 'life' && event.source !== undefined) {
      if (last.source !== event.source || last.seat !== event.seat || last.change * event.change < 0) return false;
      last.change += event.change;
      last.total = event.total;
      return true;
    }
    if (
      event.type === 'activated' &&
      last?.type === 'activated' &&
      last.def === event.def &&
      last.ability === event.ability
    ) {
      last.times += event.times;
      return true;
    }
    return event.type === 'note' && last?.type === 'note' && last.text === event.text;
  }
}
