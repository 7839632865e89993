import { XMLParser, XMLValidator } from 'fast-xml-parser';
import { z } from 'zod';
import { LIMITS } from '../../model/limits.js';
import { Refusal } from '../../model/refusal.js';
import { LONGEST_LINE } from '../limits.js';
import { isTokenSet, nothingParsed, type Parsed } from '../rows.js';
import { collect } from './collect.js';
import { readCount } from './counts.js';
import { sectionNamed } from './sections.js';

const text = z.string().max(LONGEST_LINE);
const mtgo = z.object({
  Deck: z.object({ Cards: z.array(z.object({ Name: text, Quantity: text, Sideboard: text.optional() })) }),
});
const cockatriceCard = z.object({
  name: text,
  number: text,
  setShortName: text.optional(),
  collectorNumber: text.optional(),
});
const cockatrice = z.object({
  cockatrice_deck: z.object({ zone: z.array(z.object({ name: text, card: z.array(cockatriceCard).default([]) })) }),
});

type Card = z.infer<typeof cockatriceCard> & { readonly zone: string };

const parser = new XMLParser({
  ignoreAttributes: false,
  attributeNamePrefix: '',
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Reads &#251;. Its successor is another package.
  htmlEntities: true,
  isArray: (tag, _path, _leaf, isAttribute) => !isAttribute && ['Cards', 'zone', 'card'].includes(tag),
});

/** Neither the validator nor the parser can pause, so a file is held to what a full deck with a sideboard needs. */
const MOST = { characters: 400_000, tags: 5000, attributes: 15_000 };

function refuseIfTooMuch(list: string): void {
  const over = (mark: string, most: number): boolean => list.split(mark, most + 1).length > most;
  if (list.length > MOST.characters || over('<', MOST.tags) || over('=', MOST.attributes))
    throw new Refusal(`That XML holds more than a deck of ${LIMITS.deckCards} cards needs. Export the deck as text.`);
}

function documentOf(list: string): unknown {
  // Neither program writes one, and the entities that it declares can swell a small file without end.
  if (/<!DOCTYPE/i.test(list))
    throw new Refusal("That is a web page or another kind of XML. Use the site's text export.");
  refuseIfTooMuch(list);
  // eslint-disable-next-line @typescript-eslint/no-deprecated -- Its successor is another package, with three more.
  const checked = XMLValidator.validate(list.trimStart());
  if (checked !== true) {
    const line = checked.err.line + list.split('\n').findIndex((each) => each.trim() !== '');
    throw new Refusal(`That XML is broken or cut short near line ${line}. Export the deck again.`);
  }
  try {
    const document: unknown = parser.parse(list);
    return document;
  } catch {
    return undefined;
  }
}

function cardsOf(document: unknown): Card[] {
  const cards =
    mtgo.safeParse(document).data?.Deck.Cards.map(({ Name, Quantity, Sideboard = '' }) => ({
      name: Name,
      number: Quantity,
      zone: /^true$/i.test(Sideboard) ? 'side' : 'main',
    })) ??
    cockatrice
      .safeParse(document)
      .data?.cockatrice_deck.zone.flatMap(({ name, card }) => card.map((one) => ({ ...one, zone: name })));
  if (!cards)
    throw new Refusal('That XML is not an MTGO .dek or a Cockatrice .cod with cards. Export the deck as text.');
  return cards;
}

/** MTGO's `.dek` and Cockatrice's `.cod`. */
export function parseXml(written: readonly string[]): Parsed {
  const parsed = nothingParsed();
  const document = documentOf(written.join('\n'));
  const cards = cardsOf(document);
  const lines = written.flatMap((line, index) => (/<(Cards|card)(\s|$)/.test(line) ? [index + 1] : []));
  const oneALine = lines.length === cards.length;
  if (!oneALine) parsed.notes.push({ message: 'The cards share lines, so "line" numbers count cards instead.' });
  for (const [index, { name, number, zone, setShortName: set, collectorNumber }] of cards.entries()) {
    const { outside, tokens, commander } = sectionNamed(zone);
    collect(parsed, (oneALine ? lines[index] : undefined) ?? index + 1, `${number} ${name}`, () => ({
      name: name.trim(),
      count: readCount(number),
      set,
      number: collectorNumber,
      token: tokens || isTokenSet(set) ? 'marked' : undefined,
      outside,
      ...(commander && { commander }),
    }));
  }
  return parsed;
}
