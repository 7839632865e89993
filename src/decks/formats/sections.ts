/** Where the lines under a heading belong. */
export interface Section {
  /** Why its lines are left out, if they are. */
  readonly outside?: string;
  readonly tokens?: boolean;
  readonly commander?: boolean;
}

export const ABOUT = "the deck's description";
export const SIDEBOARD = 'the sideboard';
const KEPT_OUTSIDE = 'cards that are kept outside the deck';

const OUTSIDE: readonly (readonly [RegExp, string])[] = [
  [/^(side ?(board|deck)?|sb)( cards)?$/, SIDEBOARD],
  [/^(maybe ?(board)?|considering|acquireboard|wish ?(list|board))( cards)?$/, 'the maybeboard'],
  [/^companions?$/, 'a companion, which starts outside the deck'],
  [/^too strong$/, 'Too Strong, which repeats cards of the main list'],
  [/^(available tokens|(weak|powerfull?) permanents)$/, "the app's extra cards, which are outside the deck"],
  [/^(about|metadata)$/, ABOUT],
  [/^(planes|schemes|attractions|stickers)$/, KEPT_OUTSIDE],
];

const GROUP_WORDS = `main(board|deck)? deck(list)? list library commanders? cards? names? tokens? nontokens? creatures?
  spells? instants? sorcery sorceries enchantments? artifacts? planeswalkers? battles? lands? permanents? others? extras
  boss(es)? total`;
const GROUPS = new RegExp(`^(${GROUP_WORDS.replace(/\s+/g, '|')})$`);
const JOINERS = /^(and|for|the|of|horde|non|noncreature|nonland|legendary|board|count|quantity|qty)$/;

function wordsOf(title: string): string[] {
  return title.toLowerCase().match(/\p{L}+/gu) ?? [];
}

/** What any title means for the lines that it covers: a heading, a category or a board's name. */
export function sectionNamed(title: string): Section {
  // Forge's sections. Without their brackets, these are a token and a card.
  if (/^\[(avatar|conspiracy)\]$/i.test(title)) return { outside: KEPT_OUTSIDE };
  const words = wordsOf(title).join(' ');
  const outside = OUTSIDE.find(([pattern]) => pattern.test(words))?.[1];
  if (/^(commanders?|command zone)$/.test(words)) return { commander: true };
  return outside === undefined ? { tokens: /(?<!non )\btokens?\b/.test(words) } : { outside };
}

/** Whether these words can only be a heading, such as `Sorceries/Instants - 25` or `40 Elf-themed spells`. */
export function isHeading(text: string): boolean {
  if (/[\d*]\s*\/\s*[\d*]/.test(text)) return false;
  // There is a token of this name.
  if (/^\d+x? library$/i.test(text)) return false;
  const words = wordsOf(text.replace(/[\p{L}]{1,20}[- ]themed\b|(?<=\d)x\b|\bx(?= ?\d)/giu, ''));
  if (sectionNamed(text).outside !== undefined) return true;
  return words.some((word) => GROUPS.test(word)) && words.every((word) => GROUPS.test(word) || JOINERS.test(word));
}

/** Archidekt's categories, such as `Maybeboard{noDeck}{noPrice},Ramp`. The first decides where a card is. */
export function sectionOfCategories(categories: string, isToken: boolean): Section & { readonly extra?: boolean } {
  const [first = ''] = categories.split(',');
  const title = first.replace(/\{\w*\}/g, '');
  const section = /^companion$/i.test(title) ? {} : sectionNamed(title);
  if (section.outside !== undefined || !/\{noDeck\}/i.test(first)) return section;
  return isToken || section.tokens ? { ...section, extra: true } : { outside: 'a category that is not in the deck' };
}
