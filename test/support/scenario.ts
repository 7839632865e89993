import { onTestFinished } from 'vitest';
import { sorcery } from '../../src/cards/dsl/cards.js';
import { CHALLENGE_CARDS, findBuiltInCard } from '../../src/cards/index.js';
import { applyMove, attackTotal, cardsAt, panelOf, stacksOf, type Game, type RuleSet } from '../../src/engine/index.js';
import { describedCreature, slipsIn } from '../../src/input/index.js';
import type { CardDef } from '../../src/model/card.js';
import type { GameEvent } from '../../src/model/event.js';
import type { Move } from '../../src/model/move.js';
import { isVisitor } from '../../src/model/permanent.js';
import { Refusal } from '../../src/model/refusal.js';
import type { Place, Zone } from '../../src/model/state.js';
import { findRuleSet, startGame } from '../../src/rulesets/index.js';
import { typedMove, type WordedMove } from '../../src/upgrade/worded-moves.js';
import { messageOf, noticeText, questionText } from '../../src/view/index.js';

/** A spell that does nothing, to pad a library or a hand. */
export const FILLER = sorcery('Filler', '{1}', []);

/** `'Death Baron'`, `'3 Zombie'`, `'40 Filler'`, a described token such as `'2 Wurm 6/6 trample'`, or a definition. */
export type Listed = string | CardDef | [number, CardDef];

export interface Board {
  players?: number;
  seed?: number;
  house?: string[];
  life?: number;
  hold?: boolean;
  /** The rule set's own, such as `{ threat: 4 }`. */
  counters?: Record<string, number>;
  /** Top first, above the Relic where there is one. 50 Filler unless given. */
  library?: Listed[];
  /** Oldest first. */
  graveyard?: Listed[];
  hand?: Listed[];
  /** Untapped, and there since before the turn. Tokens here began in the deck. Lich's Mastery is there too, but not the Hydra's first Heads. */
  battlefield?: Listed[];
}

export function cardNamed(name: string): CardDef {
  if (name === 'Filler') return FILLER;
  const known = findBuiltInCard(name) ?? CHALLENGE_CARDS.find((card) => card.name === name);
  return known ?? describedCreature(name, { token: true });
}

export function cardsOf(list: Listed[]): CardDef[] {
  return list.flatMap((entry) => {
    if (Array.isArray(entry)) return new Array<CardDef>(entry[0]).fill(entry[1]);
    if (typeof entry !== 'string') return [entry];
    const [, count = '1', name] = /^(?:(\d+) )?(.+)$/.exec(entry)!;
    return new Array<CardDef>(Number(count)).fill(cardNamed(name!));
  });
}

type Options<T extends WordedMove['type']> = Omit<Extract<WordedMove, { type: T }>, 'type'>;

/** Only a typed move holds an object, or an action's verb. */
function isWorded(move: WordedMove | Move): move is WordedMove {
  return !(move.type === 'action' && 'verb' in move) && Object.values(move).every((value) => typeof value !== 'object');
}

/** Makes a move whose values may be text, as a command would. A refusal keeps its class, and is put into words. */
export function makeMove(game: Game, given: WordedMove | Move, options?: { askTies?: boolean }) {
  try {
    const move = isWorded(given) ? typedMove(game, given) : given;
    return [...slipsIn(game, move), ...applyMove(game, move, options)];
  } catch (error) {
    if (error instanceof Refusal) error.message = messageOf(error);
    throw error;
  }
}

/** A game driven as players would drive it. A question that the test neither reads nor answers fails it. */
export class Scenario {
  private questionRead = false;

  constructor(
    readonly game: Game,
    /** What the last move did. */
    public events: GameEvent[],
  ) {
    onTestFinished(() => this.failOnSurprise());
  }

  private failOnSurprise() {
    const { prompt } = this.state;
    if (prompt.kind === 'question' && !this.questionRead)
      throw new Error(`Unexpected question: ${questionText(this.game, prompt.question)}`);
  }

  /** `askTies` is the Change button: undo, then the same move with it. */
  do(move: WordedMove | Move, options?: { askTies?: boolean }) {
    if (move.type !== 'next' || move.answer === undefined) this.failOnSurprise();
    this.events = makeMove(this.game, move, options);
    this.questionRead = false;
    return this;
  }

  /** One press of End turn or Resolve. */
  next = () => this.do({ type: 'next' });
  answer = (answer: string | number) => this.do({ type: 'next', answer: String(answer) });
  damage = (amount: number, rest?: Omit<Options<'damage'>, 'amount'>) => this.do({ type: 'damage', amount, ...rest });
  block = (attacker: string, rest?: Omit<Options<'block'>, 'attacker'>) =>
    this.do({ type: 'block', attacker, ...rest });
  take = (options?: Options<'take'>) => this.do({ type: 'take', ...options });
  remove = (target: string, rest?: Omit<Options<'remove'>, 'target'>) => this.do({ type: 'remove', target, ...rest });
  wipe = (options: Options<'wipe'>) => this.do({ type: 'wipe', ...options });
  counter = (options?: Options<'counter'>) => this.do({ type: 'counter', ...options });
  action = (action: string, value?: string, count?: number) => this.do({ type: 'action', action, value, count });

  /** Ends the players' turn and resolves every spell, up to the next question, attack or turn. `events` has it all. */
  hordeTurn() {
    const events = this.next().events;
    while (this.waiting === 'spell') events.push(...this.next().events);
    this.events = events;
    return this;
  }

  get state() {
    return this.game.state;
  }
  get waiting() {
    return this.state.prompt.kind;
  }
  get question() {
    this.questionRead = true;
    const { prompt } = this.state;
    if (prompt.kind !== 'question') return undefined;
    return { ...prompt.question, text: questionText(this.game, prompt.question) };
  }
  get result() {
    return this.state.result?.outcome;
  }
  /** The shared total, or the first seat's. */
  get life() {
    return this.state.life[0];
  }
  get attack() {
    return this.waiting === 'blocks' ? attackTotal(this.game) : 0;
  }
  get counters() {
    return Object.fromEntries(panelOf(this.game).counters.map(({ key, value }) => [key, value]));
  }
  /** Such as `['Death Baron 2/2', '3 Zombie 3/3', 'Bad Moon']`, in order of arrival, tapped or not. */
  get battlefield() {
    const counts = new Map<string, number>();
    for (const { traits, cards } of stacksOf(this.game)) {
      const line = traits.creature ? `${traits.name} ${traits.power}/${traits.toughness}` : traits.name;
      counts.set(line, (counts.get(line) ?? 0) + cards.length);
    }
    return [...counts].map(([line, count]) => (count > 1 ? `${count} ${line}` : line));
  }
  /** Top first. */
  get library() {
    return this.names('library').reverse();
  }
  /** Oldest first. */
  get graveyard() {
    return this.names('graveyard');
  }
  get hand() {
    return this.names('hand');
  }
  get exile() {
    return this.names('exile');
  }
  /** The names of the spells that the last move cast. */
  get cast() {
    return this.eventsOf('cast').map(({ def }) => this.game.def(def).name);
  }
  /** What the last move told the players to do to their own cards. */
  get instructions() {
    return this.eventsOf('instruction').map(({ source, ...rest }) => ({ ...rest, source: this.game.def(source).name }));
  }
  get notes() {
    return this.events
      .flatMap((event) =>
        event.type === 'note' ? [event.text] : event.type === 'notice' ? [noticeText(this.game, event.notice)] : [],
      )
      .join('\n');
  }

  names(place: Place) {
    return cardsAt(this.game, place).map((card) => this.game.defOf(card).name);
  }

  /** The first stack of this name on the battlefield. */
  stack(name: string) {
    const found = stacksOf(this.game).find(({ label, traits }) => label === name || traits.name === name);
    if (!found) throw new Error(`No ${name} is on the battlefield.`);
    return found;
  }

  eventsOf<T extends GameEvent['type']>(type: T) {
    return this.events.filter((event): event is GameEvent & { type: T } => event.type === type);
  }
}

type Start = Partial<Omit<Parameters<typeof startGame>[1], 'deck'>> & { deck: Listed[] };

function ruleSetOf(rules: string | RuleSet) {
  return typeof rules === 'string' ? findRuleSet(rules)! : rules;
}

/** What a rule set cannot be played without, which is added to a list that lacks it. */
const NEEDED: Readonly<Record<string, string>> = { hydra: 'Hydra Head', xenagos: 'Xenagos Ascended' };

export function fitFor(rules: string | RuleSet, list: Listed[]): Listed[] {
  const needed = NEEDED[ruleSetOf(rules).deck];
  return needed === undefined || cardsOf(list).some(({ name }) => name === needed) ? list : [...list, needed];
}

/** A game from its true start, with this list stacked top first unless `stacked` is false. */
export function freshGame(rules: string | RuleSet, { deck, ...options }: Start) {
  const set = ruleSetOf(rules);
  const entries = cardsOf(fitFor(set, deck)).map((card) => ({ card, count: 1 }));
  const defaults = { players: set.players.min, seed: 1, stacked: true, findCard: findBuiltInCard };
  const { game, events } = startGame(set, { ...defaults, ...options, deck: { name: 'test', entries } });
  return new Scenario(game, events);
}

/** A game in the players' turn, with the Horde's first turn next and its zones as given. */
export function scenario(rules: string | RuleSet, board: Board = {}) {
  const { library = ['50 Filler'], graveyard = [], hand = [], battlefield = [], counters, hold, ...options } = board;
  const set = ruleSetOf(rules);
  const table = freshGame(set, { ...options, deck: ['100 Filler'], setupTurns: set.id === 'ffa' ? 0 : 1 });
  const { game, state } = table;
  const make = (list: Listed[]) => cardsOf(list).map((card) => ({ id: game.tick(), def: game.indexOf(card) }));
  const fixed = (zone: Zone) => state.zones[zone].filter((card) => !isVisitor(card) && game.defOf(card) !== FILLER);
  state.zones.library = [...fixed('library'), ...make(library).reverse()];
  state.zones.graveyard = make(graveyard);
  state.zones.hand = make(hand);
  state.zones.battlefield = [
    ...(set.id === 'hydra' && board.battlefield ? [] : fixed('battlefield')),
    ...make(battlefield).map((card) => ({ ...card, since: game.tick() })),
  ];
  Object.assign(state.counters, counters);
  state.hold = hold ?? false;
  game.touch();
  return table;
}
