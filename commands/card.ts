import { BUILT_IN_CARDS, BUILT_IN_TOKENS, CHALLENGE_CARDS } from '../src/cards/index.js';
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
import { findRules, readableSitting, type Sitting, type Table } from '../src/table/index.js';
import { standardOf, type Standard } from '../src/table/rules/judging.js';
import { cardScreen } from '../src/view/index.js';
import { cardNames, cardSearch, LONGEST_NAME, noSuchCard, playersCard, surelyMeant } from './core/card-names.js';
import { command, type Context } from './core/command.js';
import type { Reply } from './core/reply.js';
import { describe, type Description } from '../src/decks/description.js';
import { fits, tokenWords } from '../src/decks/tokens.js';
import { oneOf, quoted, required, text, whole } from './core/options.js';
import { shownPrivately } from './core/screens.js';
import { identityOfEntry } from '../src/decks/list.js';
import { knownOf } from '../src/decks/shelf.js';
import { withSingulars } from '../src/decks/spelling.js';
import { tokenChoice } from '../src/view/card.js';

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
  const found = among(key, false) ?? among(key, true) ?? among(key.replace(/ tokens?$/, ''), true);
  const challenge = CHALLENGE_CARDS.find((card) => nameKey(card.name) === key);
  return found ?? (challenge && { card: challenge });
}

/** The tokens that a name or a description fits, such as `4/4 Beast token`. Those of the game come first. */
function tokensLike(typed: string, defined: readonly CardDef[], catalogue: Catalogue | undefined): Found[] {
  const said = describe(typed);
  const titled = { ...said, colors: undefined, types: [], subtypes: [] };
  const fitting = (description: Description, name: string): Found[] =>
    withSingulars(name)
      .flatMap((each): Found[] => [
        ...defined
          .filter((card) => card.token && nameKey(card.name) === nameKey(each))
          .map((card) => ({ card, printing: catalogue && findPrinting(catalogue, card) })),
        ...(catalogue?.tokens(each) ?? []).map((printing) => ({ card: compileCard(printedOf(printing)), printing })),
      ])
      .filter((found) => fits(description, knownOf(found.card)));
  const all = [...fitting(titled, said.title), ...fitting(said, said.name)];
  return all.filter(
    (found, index) => all.findIndex((each) => identityOfEntry(each) === identityOfEntry(found)) === index,
  );
}

function standardHere(context: Context, sitting: Sitting | undefined): Standard {
  if (sitting?.phase === 'game') return standardOf(sitting.game.rules.set, sitting.game.setup.house);
  const chosen = sitting && findRules(context, sitting.choices.rules);
  return chosen ? standardOf(chosen, sitting.choices.house) : standardOf(context.rules ?? classic);
}

function showCard(context: Context, typed: string, yours: boolean, which = 0): Reply {
  const { catalogue } = context;
  const sitting = readableSitting(context);
  // A player's card is never the challenge card of the same name.
  const defined = definedCards(sitting?.phase === 'game' ? sitting : undefined).filter(
    (card) => !(yours && card.challenge),
  );
  const hasCatalogue = catalogue?.info() !== undefined;

  const named = find(typed, defined, catalogue);
  const tokens = named && !named.card.token ? [] : tokensLike(typed, defined, catalogue);
  const chosen = tokens[which];
  const exact = chosen ?? named;
  const meant = exact ? [typed] : cardSearch.meant(typed, catalogue);
  const name = exact ? typed : (surelyMeant(typed, meant, catalogue) ?? '');
  const found = exact ?? (name === '' ? undefined : find(name, defined, catalogue));
  if (!found) throw noSuchCard(typed, meant, catalogue);

  const { printing } = found;
  const card = yours && !found.card.token ? playersCard(name, catalogue) : found.card;
  const notes = [
    ...(exact ? [] : [`Read ${quoted(typed)} as ${name}.`]),
    ...(card.token ? [`This is the ${tokenWords(knownOf(card))}.`] : []),
    ...(tokens.length > 1 ? [`${tokens.length} different tokens fit this name.`] : []),
    ...(hasCatalogue ? [] : ['Pictures and printed text need the card catalogue.']),
  ];
  const picture = printing ? faceNamed(printing, name).picture : card.printed?.picture;
  const others = tokens.map((each) => tokenWords(knownOf(each.card)));
  const faces = card.rewritten && !yours ? [] : (printing?.faces ?? []);
  const screen = cardScreen({ card, yours, ...standardHere(context, sitting), faces, picture, notes });
  return shownPrivately(sitting, { ...screen, rows: [...screen.rows, ...tokenChoice(typed, others)] });
}

const nameOption = { ...required(text("The card's name", cardNames, LONGEST_NAME)), narrowsItself: true };

export const card = command({
  name: 'card',
  description: 'Look up a card, and what the bot would do with it',
  options: { name: nameOption, side: oneOf('Whose card it is', SIDES) },
  lasts: 'anywhere',
  run: (get, context) => showCard(context, get('name'), get('side') === 'players'),
});

export const otherToken = command({
  name: 'token',
  description: 'Another token of that name',
  options: { name: nameOption, which: whole('Its place among them') },
  hidden: true,
  lasts: 'anywhere',
  run: (get, context) => showCard(context, get('name'), false, get('which')),
});
