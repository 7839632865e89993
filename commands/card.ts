import { BUILT_IN_CARDS, BUILT_IN_TOKENS } from '../src/cards/index.js';
import type { CardDef } from '../src/model/card.js';
import { compileCard } from '../src/oracle/index.js';
import { classic } from '../src/rulesets/classic.js';
import {
  faceNamed,
  findPrinting,
  nameKey,
  printedOf,
  type Catalogue,
  type CatalogueCard,
} from '../src/scryfall/index.js';
import { readableSitting, ruleSetOf, type Table } from '../src/table/index.js';
import { cardScreen } from '../src/view/index.js';
import { cardNames, cardSearch, LONGEST_NAME, noSuchCard, playersCard } from './core/card-names.js';
import { command } from './core/command.js';
import { oneOf, quoted, required, text } from './core/options.js';
import { shownPrivately } from './core/screens.js';

const SIDES = ['horde', 'players'] as const;

interface Found {
  readonly card: CardDef;
  readonly printing?: CatalogueCard;
}

/** The game's own definitions come first, since they are what the bot plays in this channel. */
function definedCards(table: Table | undefined): CardDef[] {
  return [...(table?.game.setup.cards ?? []), ...BUILT_IN_CARDS, ...BUILT_IN_TOKENS];
}

/** A name that is both is the card, unless the word "token" follows it. */
function find(name: string, defined: readonly CardDef[], catalogue: Catalogue | undefined): Found | undefined {
  function among(key: string, token: boolean): Found | undefined {
    const printing = token ? catalogue?.tokens(key)[0] : catalogue?.card(name);
    const keys = [key, nameKey(printing?.name ?? key)];
    const card = defined.find((each) => (each.token ?? false) === token && keys.includes(nameKey(each.name)));
    if (card) return { card, printing: catalogue && findPrinting(catalogue, card) };
    return printing && { card: compileCard(printedOf(printing)), printing };
  }
  const key = nameKey(name);
  return among(key, false) ?? among(key, true) ?? among(key.replace(/ tokens?$/, ''), true);
}

export const card = command({
  name: 'card',
  description: 'Look up a card, and what the bot would do with it',
  options: {
    name: { ...required(text("The card's name", cardNames, LONGEST_NAME)), narrowsItself: true },
    side: oneOf('Whose card it is', SIDES),
  },
  lasts: 'anywhere',
  run(get, context) {
    const { catalogue } = context;
    const typed = get('name');
    const sitting = readableSitting(context);
    const defined = definedCards(sitting?.phase === 'game' ? sitting : undefined);
    const hasCatalogue = catalogue?.info() !== undefined;

    const exact = find(typed, defined, catalogue);
    const meant = exact ? [typed] : cardSearch.meant(typed, catalogue);
    const [name = typed] = meant;
    const found = exact ?? (meant.length === 1 ? find(name, defined, catalogue) : undefined);
    if (!found) throw noSuchCard(typed, meant, catalogue);

    const { printing } = found;
    const yours = get('side') === 'players';
    const card = yours && !found.card.token ? playersCard(name, catalogue) : found.card;
    const namesakes = card.token ? (catalogue?.tokens(card.name).length ?? 0) : 0;
    const notes = [
      ...(exact ? [] : [`Read ${quoted(typed)} as ${name}.`]),
      ...(namesakes > 1 ? [`${namesakes} different tokens have this name.`] : []),
      ...(hasCatalogue ? [] : ['Pictures and printed text need the card catalogue.']),
    ];
    const rules = sitting?.phase === 'game' ? sitting.game.rules.set : sitting ? ruleSetOf(sitting.choices) : classic;
    const picture = printing ? faceNamed(printing, name).picture : card.printed?.picture;
    return shownPrivately(sitting, cardScreen({ card, yours, rules, faces: printing?.faces ?? [], picture, notes }));
  },
});
