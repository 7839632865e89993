import type { CardDef } from '../model/card.js';
import { Refusal } from '../model/refusal.js';
import type { Known, Shelf } from './shelf.js';
import { plain } from './spelling.js';

/** Looking for close names reads every name there is, so a list of nothing but misses must not do it for each. */
const MOST_SEARCHES = 60;
/** Typed rules text can be far slower to compile than a real card's. */
const MOST_TEXTS = 100;
const MOST_REWRITES = 300;

const ornament = ({ card }: Known): number => card.keywords.length + card.abilities.length;

/** What a row takes from the rest of its list: the tokens that the cards make, and a share of the slow work. */
export class Around {
  private readonly tokens = new Map<string, Known[]>();
  private readonly searched = new Set<string>();
  private readonly compiled = new Set<string>();
  private readonly rewrites = new Set<string>();

  constructor(
    readonly shelf: Shelf,
    made: Iterable<Known>,
  ) {
    for (const token of [...made].sort((a, b) => ornament(a) - ornament(b))) {
      const name = plain(token.card.name);
      this.tokens.set(name, [...this.made(name), token]);
    }
  }

  /** The plainest first. */
  made(name: string): readonly Known[] {
    return this.tokens.get(plain(name)) ?? [];
  }

  closeTo(name: string): readonly string[] {
    if (this.searched.size < MOST_SEARCHES) this.searched.add(name);
    return this.searched.has(name) ? this.shelf.closeTo(name) : [];
  }

  rewritten(name: string, rewrite: string, original?: Known): CardDef {
    const key = JSON.stringify([name, rewrite]);
    if (this.rewrites.size < MOST_REWRITES) this.rewrites.add(key);
    if (this.rewrites.has(key)) return this.shelf.rewritten(name, rewrite, original);
    throw new Refusal(`A list may have ${MOST_REWRITES} different rewrites at most. Drop this line, or its rewrite.`);
  }

  compileText(text: string, card: CardDef): CardDef {
    const key = JSON.stringify([text, card]);
    if (this.compiled.size < MOST_TEXTS) this.compiled.add(key);
    if (this.compiled.has(key)) return this.shelf.compileText(text, card);
    throw new Refusal(
      `A list may give rules text to ${MOST_TEXTS} kinds of token at most. Drop this line, or its text.`,
    );
  }
}
