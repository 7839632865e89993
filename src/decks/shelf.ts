import { BUILT_IN_CARDS, BUILT_IN_TOKENS } from '../cards/index.js';
import { MASTERY } from '../cards/library/lich/phylacteries.js';
import { GEAR } from '../cards/library/wilds/gear.js';
import type { CardDef, Rarity } from '../model/card.js';
import { Refusal } from '../model/refusal.js';
import { compileCard, compileRewrite, compileText, type PrintedCard } from '../oracle/index.js';
import { describe, type Description, type Size } from './description.js';
import type { Row } from './rows.js';
import { likenesses, likenessOf, type Likeness } from './similar.js';
import type { CardSource } from './source.js';
import { editsBetween, plain } from './spelling.js';

/** A definition with its size as printed, which may hold a `*`. */
export interface Known {
  readonly card: CardDef;
  readonly size?: Size;
}

/** Their own rule sets run the rest of these, so in any other deck the definition would be wrong in silence. */
const PARTIAL: ReadonlySet<CardDef> = new Set([...GEAR, MASTERY]);

export function knownOf(card: CardDef): Known {
  if (card.power === undefined) return { card };
  const starred = card.abilities.find((ability) => ability.kind === 'size');
  const part = (name: keyof Size): string => (starred?.[name] === undefined ? String(card[name]) : '*');
  return { card, size: { power: part('power'), toughness: part('toughness') } };
}

function compiled(printed: PrintedCard): Known {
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

/** Works out each key's value once. */
class Memo<T> {
  private readonly known = new Map<string, { readonly value: T }>();

  of(key: string, work: () => T): T {
    const found = this.known.get(key) ?? { value: work() };
    this.known.set(key, found);
    return found.value;
  }
}

/** Everything that a list can choose from. It remembers all that is slow to find, so a second reading is quick. */
export class Shelf {
  private readonly cards = new Memo<Known | undefined>();
  private readonly tokens = new Memo<Known[]>();
  private readonly made = new Memo<Known[]>();
  private readonly printings = new Memo<Known | undefined>();
  private readonly rarities = new Memo<Rarity | undefined>();
  private readonly compiled = new Memo<Known>();
  private readonly close = new Memo<string[]>();
  private readonly descriptions = new Memo<Description>();
  private readonly texts = new Memo<CardDef>();
  private readonly rewrites = new Memo<CardDef | Refusal>();
  private likenesses?: WeakRef<readonly Likeness[]>;

  /** Without a source, only built-in cards and described tokens are known. */
  constructor(private readonly source?: CardSource) {}

  get hasCatalogue(): boolean {
    return this.source !== undefined;
  }

  /** Never a token. A built-in definition wins over the compiled one. */
  card(name: string): Known | undefined {
    return this.cards.of(name, () => this.find(name));
  }

  builtInTokens(name: string): Known[] {
    return (TOKENS.get(plain(name)) ?? []).map(knownOf);
  }

  catalogueTokens(name: string): Known[] {
    return this.tokens.of(name, () => this.source?.tokens(name).map((each) => this.token(each)) ?? []);
  }

  /** Those that the catalogue says a card makes. Equal tokens are one object. */
  tokensMadeBy(card: string): Known[] {
    return this.made.of(card, () => this.source?.tokensMadeBy(card).map((each) => this.token(each)) ?? []);
  }

  printing(row: Row, name: string): Known | undefined {
    return this.printings.of(JSON.stringify([row.id, row.set, row.number, name]), () => {
      const printed = this.source?.printing(row, name);
      return printed && this.token(printed);
    });
  }

  /** The card in the printing that its row names, which decides its rarity. */
  asPrinted(row: Row, card: CardDef): CardDef {
    if (card.token || !this.source || (row.id ?? row.set) === undefined) return card;
    const { id, set, number } = row;
    const rarity = this.rarities.of(JSON.stringify([id, set, number, card.name]), () =>
      this.source?.rarity(row, card.name),
    );
    if (rarity === card.rarity) return card;
    const printing = set !== undefined && { printing: { set, number, ...(!rarity && { unchecked: true }) } };
    return { ...card, ...(rarity && { rarity }), ...printing };
  }

  hasToken(name: string): boolean {
    return this.catalogueTokens(name).length > 0 || TOKENS.has(plain(name));
  }

  closeTo(name: string): string[] {
    return this.close.of(name, () => {
      const builtIn = [...BUILT_IN_CARDS, ...BUILT_IN_TOKENS].map((card) => card.name);
      const near = builtIn.filter((each) => editsBetween(name, each) <= Math.min(2, name.length / 3));
      return [...new Set([...(this.source?.closeTo(name) ?? []), ...near])];
    });
  }

  /** Whether a name that is not known may well be a real card's. */
  isWorded(name: string): boolean {
    return this.source?.isWorded(name) ?? true;
  }

  printed(name: string): PrintedCard | undefined {
    return this.source?.card(name);
  }

  /** It is too large to remember, so it is read afresh unless it is still about. */
  everyCard(): readonly Likeness[] {
    const all =
      this.likenesses?.deref() ??
      (this.source ? likenesses(this.source.everyCard()) : BUILT_IN_CARDS.map((card) => likenessOf(card, '')));
    this.likenesses = new WeakRef(all);
    return all;
  }

  rewritten(name: string, rewrite: string, original?: Known): CardDef {
    const read = this.rewrites.of(JSON.stringify([name, rewrite, original]), () => {
      try {
        return compileRewrite(name, rewrite, original);
      } catch (error) {
        if (error instanceof Refusal) return error;
        throw error;
      }
    });
    if (read instanceof Refusal) throw read;
    return read;
  }

  describe(written: string): Description {
    return this.descriptions.of(written, () => describe(written));
  }

  compileText(text: string, card: CardDef): CardDef {
    return this.texts.of(JSON.stringify([text, card]), () => compileText(text, card));
  }

  private token(printed: PrintedCard): Known {
    return this.compiled.of(JSON.stringify(printed), () => compiled(printed));
  }

  private find(name: string): Known | undefined {
    const printed = this.source?.card(name);
    const [builtIn] = CARDS.get(plain(printed?.name ?? name)) ?? [];
    const rarity = printed?.rarity ?? builtIn?.rarity;
    if (builtIn && !PARTIAL.has(builtIn)) return knownOf(rarity === builtIn.rarity ? builtIn : { ...builtIn, rarity });
    return printed ? compiled(printed) : builtIn && knownOf(withUnread(builtIn));
  }
}
