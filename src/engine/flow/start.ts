import type { CardDef, Deck } from '../model/card.js';
import type { Difficulty } from '../model/difficulty.js';
import type { GameEvent } from '../model/event.js';
import { LIMITS } from '../model/limits.js';
import { Refusal } from '../model/refusal.js';
import type { GameState, Setup } from '../model/state.js';
import { runAgenda } from './agenda.js';
import { assemble } from './assembly.js';
import { newCard } from './cards.js';
import { Game, identityOf } from './game.js';
import { sample, seeded, shuffled } from './random.js';
import type { RuleSet } from './rule-set.js';

export interface StartOptions {
  readonly players: number;
  readonly seed: number;
  readonly deck: Deck;
  /** Finds the cards that the parts bring. */
  readonly findCard: (name: string) => CardDef | undefined;
  /** Ids of house rules, and overrides such as `emblem-step=8`. */
  readonly house?: readonly string[];
  readonly difficulty?: Difficulty;
  readonly life?: number;
  readonly library?: number;
  readonly setupTurns?: number;
  /** Keeps the whole list in its written order, top first. */
  readonly stacked?: boolean;
  readonly hold?: boolean;
}

const MOST_SETUP_TURNS = 50;
const LARGEST_SETTING = 1000;

function checked(name: string, value: number, least: number, most: number): number {
  if (Number.isInteger(value) && value >= least && value <= most) return value;
  throw new Refusal(`${name} must be a whole number from ${least} to ${most}, not ${value}.`);
}

function houseOf(set: RuleSet, options: StartOptions): Pick<Setup, 'house' | 'settings'> {
  const words = (options.house ?? []).map((word) => word.trim().toLowerCase());
  const house = [...new Set(words.filter((word) => !word.includes('=')))];
  const unfit = house.find((id) => !set.house.some((rule) => rule.id === id));
  if (unfit !== undefined) {
    throw new Refusal(
      `The house rule "${unfit}" does not fit ${set.id}, which takes: ${set.house.map(({ id }) => id).join(', ') || 'none'}.`,
    );
  }
  const { difficulty = 'normal' } = options;
  const level = set.levels?.[difficulty];
  if (!level && difficulty !== 'normal')
    throw new Refusal(`${set.id} has no ${difficulty} level. Leave the difficulty out.`);
  const sources = [...assemble(set, house, difficulty).parts, ...(level ? [level] : [])];
  const settings = new Map(sources.flatMap((source) => Object.entries(source.settings ?? {})));
  for (const [name = '', value = ''] of words
    .filter((word) => word.includes('='))
    .map((word) => word.split(/=(.*)/s))) {
    if (!settings.has(name))
      throw new Refusal(`${set.id} has no setting "${name}". It has: ${[...settings.keys()].join(', ')}.`);
    if (!/^\d+$/.test(value)) throw new Refusal(`${name} must be a whole number, not "${value}".`);
    settings.set(name, checked(name, Number(value), 0, LARGEST_SETTING));
  }
  // A seat that joins later starts from the setting.
  if (options.life !== undefined && settings.has('life')) settings.set('life', options.life);
  if (options.setupTurns !== undefined) settings.set('setup-turns', options.setupTurns);
  checked('setup_turns', settings.get('setup-turns') ?? 0, 0, MOST_SETUP_TURNS);
  return { house, settings: Object.fromEntries(settings) };
}

function blankState({ players, seed, hold = false }: StartOptions): GameState {
  return {
    random: seeded(seed),
    clock: 0,
    moves: 0,
    extraCards: [],
    zones: { library: [], hand: [], stack: [], battlefield: [], graveyard: [], exile: [], command: [], stolen: [] },
    seats: Array.from({ length: players }, () => ({ status: 'in' })),
    party: players,
    life: [],
    poison: [],
    walkers: [],
    effects: [],
    offsets: {},
    counters: {},
    lists: {},
    turn: { side: 'players', number: 0, playerTurns: 0, hordeTurns: 0, extra: 0, spells: [], marks: [] },
    hold,
    askTies: false,
    agenda: [],
    triggered: [],
    delayed: [],
    recent: [],
    countered: [],
    prompt: { kind: 'turn' },
  };
}

/** A random subset, or whole extra copies of the list and then a random part of one. Either keeps the share of tokens. */
function resized(game: Game, list: readonly number[], size: number): number[] {
  const whole = Array.from({ length: Math.floor(size / list.length) }, () => list).flat();
  const part = size - whole.length;
  const tokens = list.filter((def) => game.def(def).token);
  const spells = list.filter((def) => !game.def(def).token);
  const tokenCount = Math.round((part * tokens.length) / list.length);
  return [...whole, ...sample(game, tokens, tokenCount), ...sample(game, spells, part - tokenCount)];
}

/** Sets a game up and runs it to its first stop. Refuses options that do not fit the rule set. */
export function startGame(set: RuleSet, options: StartOptions): { readonly game: Game; readonly events: GameEvent[] } {
  const { players, seed, deck, stacked, difficulty = 'normal' } = options;
  const { min, max } = set.players;
  if (!Number.isInteger(players) || players < min || players > max) {
    throw new Refusal(
      `${set.id} is for ${min} to ${max} players, not ${players}. Change players, or pick other rules.`,
    );
  }
  const { house, settings } = houseOf(set, options);
  const life = options.life === undefined ? undefined : checked('life', options.life, 1, LIMITS.amount);
  checked(
    "The deck's size",
    deck.entries.reduce((sum, { count }) => sum + count, 0),
    1,
    LIMITS.deckCards,
  );

  const cards: CardDef[] = [];
  const indexes = new Map<string, number>();
  const pin = (card: CardDef): number => {
    const index = indexes.get(identityOf(card)) ?? cards.push(card) - 1;
    indexes.set(identityOf(card), index);
    return index;
  };
  const fixed: Record<string, number> = {};
  const { parts } = assemble(set, house, difficulty);
  for (const name of parts.flatMap((part) => part.cards ?? [])) {
    const card = options.findCard(name);
    if (!card) throw new Error(`The rule set "${set.id}" needs the card "${name}".`);
    fixed[name] = pin(card);
  }
  const played = deck.entries.filter(({ card }) => !parts.some((part) => part.setsAside?.(card)));
  const list = played.flatMap(({ card, count }) => new Array<number>(count).fill(pin(card)));
  if (list.length === 0) throw new Refusal(`${set.id} sets every card of that deck aside. Pick another deck.`);

  const game = new Game(
    set,
    { rules: set.id, house, difficulty, settings, players, seed, deck: deck.name, cards, fixed },
    blankState(options),
  );
  const { state, rules } = game;
  const usual = parts.reduce((size, part) => part.librarySize?.(game, size) ?? size, list.length);
  const size = checked('library', options.library ?? usual, 1, LIMITS.deckCards);
  const library = stacked ? list.slice(0, options.library).reverse() : shuffled(game, resized(game, list, size));
  state.zones.library = library.map((def) => newCard(game.tick(), def));
  state.life = new Array<number>(rules.life.shared ? 1 : players).fill(life ?? rules.life.start(game));
  state.poison = state.life.map(() => 0);
  for (const { card } of deck.entries.filter((entry) => !played.includes(entry)))
    game.note(`The rules bring their own ${card.name}, so the deck's is left out.`);
  const summary = set.levels?.[difficulty]?.summary((name) => game.setting(name));
  if (summary !== undefined) game.note(`Difficulty ${difficulty}: ${summary}`);
  if (!stacked) for (const part of parts) part.arrange?.(game);
  else if (parts.some((part) => part.arrange !== undefined))
    game.note('A stacked deck keeps its order, worst cards and all.');
  for (const part of parts) part.start?.(game);
  game.touch();
  runAgenda(game);
  return { game, events: game.events };
}
