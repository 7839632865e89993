import type { CardDef } from '../model/card.js';
import { UNNAMED_CARD } from '../model/emblem.js';
import type { GameEvent, Notice } from '../model/event.js';
import type { Answer, Frame } from '../model/frame.js';
import { keywordName } from '../model/keyword.js';
import { LIMITS } from '../model/limits.js';
import { Objection } from '../model/objection.js';
import { UNNAMED, type Card } from '../model/permanent.js';
import type { Countering, GameState, Setup } from '../model/state.js';
import { mergeInto } from './flow/merging.js';
import type { Rules, RuleSet } from './rules/rule-set.js';
import type { Board } from './statics/board.js';
import type { Known } from './statics/matching.js';

const identities = new WeakMap<CardDef, string>();

/** Equal for two definitions that play alike, however they were written. */
export function identityOf(card: CardDef): string {
  let identity = identities.get(card);
  if (identity === undefined) {
    const { name, cost, types, subtypes, colors, power, toughness, token, keywords, abilities, x, rarity } = card;
    const sets = [types, subtypes, colors, keywords.map(keywordName)].map((set) => set.toSorted());
    identity = JSON.stringify([name, cost, sets, power, toughness, token === true, x, abilities, rarity]);
    identities.set(card, identity);
  }
  return identity;
}

function placeAmong(cards: readonly CardDef[], card: CardDef): number {
  return cards.findIndex(
    (other) => other === card || (other.name === card.name && identityOf(other) === identityOf(card)),
  );
}

/** A counterspell's way back: the spell that it goes to, and the Hold that applies from there on. */
export interface Rewind {
  readonly countering: Countering;
  readonly past: number;
  readonly hold: boolean;
  readonly neverResponds?: boolean;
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
  /** What the current move has cost, in cards looked at. Whatever does the work adds to it. */
  work = 0;
  /** How many spells and triggers in a row led to the running frame. */
  depth = 0;
  /** The running frame's answers, and how many it has used. */
  answers: readonly Answer[] = [];
  answered = 0;
  /** The running frame has come to a stop, and waits there. */
  stopped = false;
  /** The permanents that have left in this move, as they last were, by their `since`. */
  readonly departed = new Map<number, Known>();
  /** This move's checkpoint, and how many spells have resolved since. */
  base: { readonly key: number; past: number } | undefined;
  /** Set while a counterspell plays the turn again, with the other spells to counter as they come. */
  rewind: Rewind | undefined;
  doomed: Countering[] = [];

  constructor(
    set: RuleSet,
    readonly setup: Setup,
    public state: GameState,
  ) {
    this.rules = set.rulesFor(setup.house, setup.difficulty);
  }

  def(index: number): CardDef {
    const { cards } = this.setup;
    if (index === UNNAMED) return UNNAMED_CARD;
    const card =
      index < 0 ? this.state.yourCards[-2 - index] : (cards[index] ?? this.state.extraCards[index - cards.length]);
    if (!card) throw new Error(`The game has no card definition ${index}.`);
    return card;
  }

  defOf(card: Card): CardDef {
    return this.def(card.def);
  }

  /** The index of one of the Horde's definitions, which is added to the game if it is new. */
  indexOf(card: CardDef): number {
    const { extraCards } = this.state;
    const pinned = placeAmong(this.setup.cards, card);
    if (pinned >= 0) return pinned;
    const extra = placeAmong(extraCards, card);
    if (extra >= 0) return this.setup.cards.length + extra;
    if (extraCards.length >= LIMITS.extraCards)
      throw new Objection({ why: 'too-many', what: 'kinds', most: LIMITS.extraCards });
    this.state.extraCards = [...extraCards, card];
    return this.setup.cards.length + extraCards.length;
  }

  /** The same, for a card of the players' own. */
  yourIndexOf(card: CardDef): number {
    const { yourCards } = this.state;
    const known = placeAmong(yourCards, card);
    if (known >= 0) return -2 - known;
    if (yourCards.length >= LIMITS.yourCards)
      throw new Objection({ why: 'too-many', what: 'your-cards', most: LIMITS.yourCards });
    this.state.yourCards = [...yourCards, card];
    return -2 - yourCards.length;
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

  /** Whether the players are a team, who share their turns and are not each other's opponents. */
  get allied(): boolean {
    return this.rules.schedule.shared;
  }

  /** Whether they have one total of life, and one of poison. A team may have one each. */
  get sharesLife(): boolean {
    return this.rules.life.shared;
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
    this.work += marks.length / 8;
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
    if (!mergeInto(this.events.at(-1), event)) this.events.push(event);
    for (const part of this.rules.having.on) part.on?.(this, event);
  }

  note(text: string): void {
    this.emit({ type: 'note', text });
  }

  warn(text: string): void {
    this.emit({ type: 'note', text, warning: true });
  }

  /** A warning that the players have to act on with their own cards. */
  tell(text: string): void {
    this.emit({ type: 'note', text, warning: true, order: true });
  }

  notice(notice: Notice): void {
    this.emit({ type: 'notice', notice });
  }
}
