import type { CardDef } from '../../model/card.js';
import type { Game } from '../game.js';

/** What few decks call for, and every other game is spared the work of. */
interface DeckNeeds {
  /** A card counts what the Horde has done this turn. */
  readonly doings: boolean;
  /** A card has a trigger that works from the graveyard. */
  readonly graveyard: boolean;
}

const ofCards = new WeakMap<CardDef, DeckNeeds>();

function needsOfCard(card: CardDef): DeckNeeds {
  let needs = ofCards.get(card);
  if (!needs) {
    // Its tokens, faces and emblems count too, which no walk of the language enters.
    const doings = /"done"|"if":"entered"|"on":"draws"/.test(JSON.stringify(card.abilities));
    needs = { doings, graveyard: card.abilities.some((each) => each.kind === 'triggered' && each.zone !== undefined) };
    ofCards.set(card, needs);
  }
  return needs;
}

const ofLists = new WeakMap<readonly CardDef[], DeckNeeds>();

function needsOf(cards: readonly CardDef[]): DeckNeeds {
  let needs = ofLists.get(cards);
  if (!needs) {
    const all = cards.map(needsOfCard);
    needs = { doings: all.some(({ doings }) => doings), graveyard: all.some(({ graveyard }) => graveyard) };
    ofLists.set(cards, needs);
  }
  return needs;
}

export function isNeeded({ setup, state }: Game, what: keyof DeckNeeds): boolean {
  return needsOf(setup.cards)[what] || (state.extraCards.length > 0 && needsOf(state.extraCards)[what]);
}
