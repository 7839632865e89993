import { BUILT_IN_CARDS, BUILT_IN_TOKENS } from '../cards/index.js';
import { MASTERY } from '../cards/library/lich/phylacteries.js';
import { GEAR } from '../cards/library/wilds/gear.js';
import type { CardDef } from '../model/card.js';
import { compileCard, type PrintedCard } from '../oracle/index.js';
import type { Size } from './description.js';
import type { CardSource } from './source.js';
import { editsBetween, plain } from './spelling.js';

/** A definition with its size as printed, which may hold a `*`. */
export interface Known {
  readonly card: CardDef;
  readonly size?: Size;
}

/** Their own rule sets run the rest of these, so in any other deck the definition would be wrong in silence. */
const PARTIAL: ReadonlySet<CardDef> = new Set([...GEAR, MASTERY]);

/** Looking for close names reads every name there is, so a list of nothing but misses must not do it for each. */
const MOST_SEARCHES = 60;

export function knownOf(card: CardDef): Known {
  if (card.power === undefined) return { card };
  const starred = card.abilities.find((ability) => ability.kind === 'size');
  const part = (name: keyof Size): string => (starred?.[name] === undefined ? String(card[name]) : '*');
  return { card, size: { power: part('power'), toughness: part('toughness') } };
}

export function compiled(printed: PrintedCard): Known {
  const { power, toughness } = printed.card_faces?.[0] ?? printed;
  return { card: compileCard(printed), size: power && toughness ? { power, toughness } : undefined };
}

function byName(cards: readonly CardDef[]): Map<string, CardDef[]> {
  const named = new Map<string, CardDef[]>();
  for (const card of cards) named.set(plain(card.name), [...(named.get(plain(card.name)) ?? []), card]);
  return named;
}

const CARDS = byName(BUILT_IN_CARDS);
const TOKENS = byName(BUILT_IN_TOKENS);

function withUnread(card: CardDef): CardDef {
  const text = 'The bot knows only part of this card without the card catalogue.';
  return { ...card, abilities: [...card.abilities, { kind: 'unread', text }] };
}

/** Everything that one reading of a list can choose from. Each card is compiled once. */
export class Shelf {
  private readonly cards = new Map<string, Known | undefined>();
  private readonly tokens = new Map<string, Known[]>();
  private searches = 0;

  constructor(readonly source?: CardSource) {}

  /** Never a token. A built-in definition wins over the compiled one. */
  card(name: string): Known | undefined {
    if (!this.cards.has(name)) this.cards.set(name, this.find(name));
    return this.cards.get(name);
  }

  builtInTokens(name: string): Known[] {
    return (TOKENS.get(plain(name)) ?? []).map(knownOf);
  }

  catalogueTokens(name: string): Known[] {
    const tokens = this.tokens.get(name) ?? this.source?.tokens(name).map(compiled) ?? [];
    this.tokens.set(name, tokens);
    return tokens;
  }

  hasToken(name: string): boolean {
    return TOKENS.has(plain(name)) || this.catalogueTokens(name).length > 0;
  }

  closeTo(name: string): string[] {
    if (++this.searches > MOST_SEARCHES) return [];
    const builtIn = [...BUILT_IN_CARDS, ...BUILT_IN_TOKENS].map((card) => card.name);
    const near = builtIn.filter((each) => editsBetween(name, each) <= Math.min(2, name.length / 3));
    return [...new Set([...(this.source?.closeTo(name) ?? []), ...near])];
  }

  private find(name: string): Known | undefined {
    const printed = this.source?.card(name);
    const [builtIn] = CARDS.get(plain(printed?.name ?? name)) ?? [];
    if (builtIn && !PARTIAL.has(builtIn)) return knownOf(builtIn);
    return printed ? compiled(printed) : builtIn && knownOf(withUnread(builtIn));
  }
}
