import type { CardDef, Deck } from '../../model/card.js';
import type { Difficulty } from '../../model/difficulty.js';
import type { GameEvent } from '../../model/event.js';
import { LIMITS } from '../../model/limits.js';
import { Refusal } from '../../model/refusal.js';
import type { GameState, Setup } from '../../model/state.js';
import { newCard } from '../board/cards.js';
import { commitToMemory } from '../board/memory.js';
import { Game, identityOf } from '../game.js';
import { sample, seeded, shuffled } from '../random.js';
import { whyUnfit } from '../rules/queries.js';
import type { RuleSet } from '../rules/rule-set.js';
import { runAgenda } from './agenda.js';

/** What a game is dealt from. The caller has checked that it fits the rule set. */
export interface Deal extends Pick<Setup, 'players' | 'seed' | 'house' | 'settings' | 'footing'> {
  readonly deck: Deck;
  /** Finds the cards that the parts bring. */
  readonly findCard: (name: string) => CardDef | undefined;
  readonly difficulty: Difficulty;
  /** Said as the game begins. */
  readonly notes?: readonly string[];
  readonly life?: number;
  readonly library?: number;
  /** Keeps the whole list in its written order, top first. */
  readonly stacked?: boolean;
  readonly hold?: boolean;
  readonly neverResponds?: boolean;
  /** What the table picked, by the key of the part's `pick`. */
  readonly picks?: Readonly<Record<string, readonly string[]>>;
}

/** The fields that come and go are there from the start, so that every state has one hidden class. */
function blankState({ players, seed, hold = false, neverResponds, picks }: Deal): GameState {
  return {
    random: seeded(seed),
    clock: 0,
    moves: 0,
    extraCards: [],
    yourCards: [],
    zones: { library: [], hand: [], stack: [], battlefield: [], graveyard: [], exile: [], command: [] },
    seats: Array.from({ length: players }, () => ({ status: 'in' })),
    party: players,
    life: [],
    poison: [],
    offsets: {},
    counters: {},
    lists: { ...picks },
    turn: {
      side: 'players',
      number: 0,
      playerTurns: 0,
      hordeTurns: 0,
      extra: 0,
      spells: [],
      marks: [],
      seat: undefined,
      resumes: undefined,
      defender: undefined,
      departures: undefined,
      history: undefined,
    },
    hold,
    neverResponds,
    groups: undefined,
    askTies: false,
    agenda: [],
    triggered: [],
    delayed: [],
    recent: [],
    checkpoints: [],
    countered: [],
    prompt: { kind: 'turn' },
    lifeSince: undefined,
    assault: undefined,
    blockers: undefined,
    result: undefined,
  };
}

/** A random subset, or whole extra copies of the list and then a random part of one. Either keeps the share of tokens. */
function resized(game: Game, list: readonly number[], size: number): number[] {
  const whole: number[] = [];
  while (whole.length + list.length <= size) whole.push(...list);
  const part = size - whole.length;
  const tokens = list.filter((def) => game.def(def).token);
  const spells = list.filter((def) => !game.def(def).token);
  const tokenCount = Math.round((part * tokens.length) / list.length);
  return [...whole, ...sample(game, tokens, tokenCount), ...sample(game, spells, part - tokenCount)];
}

interface Undealt {
  readonly game: Game;
  /** The cards that are played, as places in `setup.cards`. */
  readonly list: readonly number[];
  /** Those that wait in the command zone. */
  readonly aside: readonly number[];
  readonly reserved: Deck['entries'];
  /** The library's size, unless the table gives one. */
  readonly size: number;
}

function undealt(set: RuleSet, deal: Deal): Undealt {
  const { players, seed, deck, house, settings, difficulty, footing } = deal;
  const unfit = whyUnfit(set.rulesFor(house, difficulty), deck);
  if (unfit !== undefined) throw new Refusal(unfit);
  const cards: CardDef[] = [];
  const indexes = new Map<string, number>();
  const pin = (card: CardDef): number => {
    const index = indexes.get(identityOf(card)) ?? cards.push(card) - 1;
    indexes.set(identityOf(card), index);
    return index;
  };
  const fixed: Record<string, number> = {};
  const deals = set.rulesFor(house, difficulty).parts.flatMap((part) => part.deal ?? []);
  for (const name of deals.flatMap((each) => each.cards ?? [])) {
    const card = deal.findCard(name);
    if (!card) throw new Refusal(`The rule set "${set.id}" needs the card "${name}", which is not built in.`);
    fixed[name] = pin(card);
  }
  const reserved = deck.entries.filter(({ card }) => deals.some(({ reserves }) => reserves?.includes(card.name)));
  const played = deck.entries.filter((entry) => !reserved.includes(entry));
  const list: number[] = [];
  for (const { card, count } of played) list.push(...new Array<number>(count).fill(pin(card)));
  const aside = deals.flatMap((each) => each.setsAside?.(played) ?? []).map(pin);
  for (const def of aside) list.splice(list.indexOf(def), 1);
  if (list.length === 0) throw new Refusal(`${set.id} sets every card of that deck aside. Pick another deck.`);

  const setup = { rules: set.sheet, house, difficulty, settings, players, seed, deck: deck.name, cards, fixed };
  const game = new Game(set, { ...setup, ...(footing && { footing }) }, blankState(deal));
  const size = deals.reduce((usual, each) => each.librarySize?.(game, usual) ?? usual, list.length);
  return { game, list, aside, reserved, size };
}

/** What the rules would start the players' life and the library at. */
export function usualSizes(set: RuleSet, deal: Deal): { readonly life: number; readonly library: number } {
  const { game, size } = undealt(set, deal);
  return { life: game.rules.life.start(game), library: size };
}

/** Sets a game up and runs it to its first stop. */
export function dealGame(set: RuleSet, deal: Deal): { readonly game: Game; readonly events: GameEvent[] } {
  const { players, stacked, difficulty } = deal;
  const { game, list, aside, reserved, size: usual } = undealt(set, deal);
  const { state, rules } = game;
  const { parts } = rules;
  const deals = parts.flatMap((part) => part.deal ?? []);
  const size = deal.library ?? usual;
  if (!Number.isInteger(size) || size < 1 || size > LIMITS.deckCards)
    throw new Refusal(`library must be a whole number from 1 to ${LIMITS.deckCards}, not ${size}.`);
  const library = stacked ? list.slice(0, deal.library).reverse() : shuffled(game, resized(game, list, size));
  state.zones.library = library.map((def) => newCard(game.tick(), def));
  state.zones.command = aside.map((def) => ({ ...newCard(game.tick(), def), phased: true }));
  state.life = new Array<number>(game.sharesLife ? 1 : players).fill(deal.life ?? rules.life.start(game));
  state.poison = state.life.map(() => 0);
  for (const { card } of reserved) game.note(`The rules bring their own ${card.name}, so the deck's is left out.`);
  const summary = set.levelSummary(difficulty, (name) => game.setting(name));
  if (summary !== undefined) game.note(`Difficulty ${difficulty}: ${summary}`);
  for (const note of deal.notes ?? []) game.note(note);
  if (!stacked) for (const each of deals) each.arrange?.(game);
  else if (deals.some((each) => each.arrange !== undefined))
    game.note('A stacked deck keeps its order, worst cards and all.');
  for (const part of parts) part.start?.(game);
  game.touch();
  const [unplayable] = parts.flatMap((part) => part.unplayable?.(game) ?? []);
  if (unplayable !== undefined) throw new Refusal(unplayable);
  runAgenda(game);
  commitToMemory(game);
  return { game, events: game.events };
}
