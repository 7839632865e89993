import type { Ability } from '../model/ability.js';
import { isPermanentCard } from '../model/card.js';
import type { Effect } from '../model/effect.js';
import { needsLand } from '../model/foregone.js';
import { isAbility, isKeyword, keywordName } from '../model/keyword.js';
import { supportOf, ALL_HABITS } from '../model/support.js';
import { countsPlayersCards } from '../model/walk.js';
import { activated, unreadActivation } from './abilities/activated.js';
import { hordeKeywords } from './abilities/horde-keywords.js';
import { hordeStatic } from './abilities/horde-statics.js';
import { idleAbility } from './abilities/idle.js';
import { activatedKeyword, keywordLine } from './abilities/keywords.js';
import { caveatsOf, reminder } from './abilities/reminders.js';
import { enchant, staticAbility } from './abilities/statics.js';
import { withText } from './abilities/tokens.js';
import { assisted, triggered } from './abilities/triggered.js';
import { unusedAbility } from './abilities/unused.js';
import { withModesBought } from './effects/modes.js';
import { spentBy } from './effects/payments.js';
import { body } from './effects/sentences.js';
import type { Facts } from './facts.js';
import { linesOf, type Line } from './lines.js';
import { linked } from './links.js';
import { list, map, oneOf, parseAll, rest, rule, token, type Parser } from './parsing/combinators.js';
import { MOST_TOKENS } from './parsing/tokenize.js';
import { THIS, whenever } from './phrases/terms.js';
import { firstMeant, forHorde, scopeFor, type Meaning, type Scope, type Text } from './scope.js';

/** It is given the line as printed. */
export const ability = oneOf<(text: string) => Meaning<Text>>(
  map(hordeKeywords, (meaning) => () => meaning),
  map(keywordLine, (text) => () => () => text),
  map(reminder, (said) => () => () => [said]),
  map(idleAbility, (idle) => (text) => () => [idle(text)]),
  map(oneOf(triggered, activated, staticAbility, enchant, hordeStatic), (meaning) => () => meaning),
  map(unusedAbility, (idle) => (text) => forHorde(() => [idle(text)])),
);

const NUMERALS = ['i', 'ii', 'iii', 'iv', 'v', 'vi'];
export const chapter = rule`${list(
  token((word) => NUMERALS.indexOf(word) + 1 || undefined),
  ',',
)} — ${rest}`((chapters, tokens) => ({ chapters, tokens }));

export function read<T>(
  parser: Parser<Meaning<T>>,
  tokens: readonly string[],
  card: Facts,
  quote = textOf,
): T | undefined {
  return tokens.length > MOST_TOKENS
    ? undefined
    : firstMeant(parseAll(parser, tokens, card.yours), () => scopeFor(card, quote));
}

export function effectsIn(home: Scope['home'], spent?: Scope['spent']): Parser<Meaning<Effect[]>> {
  return map(body, (deed) => (scope) => {
    scope.home = home;
    scope.spent = spent;
    if (home === 'stack' && scope.card.cost.includes('X')) scope.x = () => ({ of: 'x' });
    deed(scope);
    return scope.effects;
  });
}

export function unread(text: string, activatedOnly = false): Ability {
  return { kind: 'unread', text, ...(activatedOnly && { activated: true }) };
}

function wholeLine({ text, tokens }: Line, card: Facts): Text | undefined {
  if (parseAll(activatedKeyword, tokens).length > 0) return read(hordeKeywords, tokens, card) ?? [unread(text, true)];
  return (
    read(
      map(ability, (build) => build(text)),
      tokens,
      card,
    ) ??
    (card.loyalty !== undefined && /^[+-]?(\d+|X)$/.test(tokens[0] ?? '') ? undefined : unreadActivation(tokens, text))
  );
}

/** Lines that come to nothing while the card has exiled nothing. */
const READS_EXILED =
  /^(As long as [^,]* exiled with ~ , (it|~) |~ gets \+[^.]* for each [^.]* exiled with (~|it) \.$|(When|At )[^.]*, (you may )?(put|return) [^,.]*(exiled with (~|it)|the exiled cards?) [^,.]*\.$)/;

/** Whether the line can matter only after an activated ability has been used. */
function needsActivation({ tokens }: Line, { subtypes, types }: Facts, all: readonly Line[]): boolean {
  const words = tokens.join(' ');
  const attachesItself = all.some(({ text }) =>
    /^(Living weapon|Job select|For Mirrodin)|^(When|At )[^:]*\battach/.test(text),
  );
  if (
    subtypes.includes('Equipment') &&
    /^(When |Whenever |As long as |During your turn , )?equipped creature/i.test(words)
  )
    return !attachesItself;
  if (
    subtypes.includes('Vehicle') &&
    !types.includes('creature') &&
    /^Whenever ~ (attacks|blocks|deals combat damage to a player) ,/.test(words)
  )
    return true;
  const others = all.filter((line) => line.tokens !== tokens);
  const isActivated = (line: Line): boolean => unreadActivation(line.tokens, line.text) !== undefined;
  const exiling = others.filter(({ text }) => /\bexile\b/i.test(text));
  if (READS_EXILED.test(words)) return exiling.length > 0 && exiling.every(isActivated);
  if (/^(Enchanted creature|You control enchanted creature) /.test(words) && !subtypes.includes('Aura'))
    return others.some((line) => isActivated(line) && line.text.includes('becomes an Aura'));
  return /^(When ~ becomes monstrous|As long as ~ is monstrous|Whenever ~ attacks while saddled) ,/.test(words);
}

function permanentLine(line: Line, card: Facts, all: readonly Line[]): Text {
  const { text, tokens } = line;
  const [saga] = card.subtypes.includes('Saga') ? parseAll(chapter, tokens) : [];
  if (saga)
    return [
      {
        kind: 'chapter',
        chapters: saga.chapters,
        effects: read(effectsIn('battlefield'), saga.tokens, card) ?? [{ do: 'assist', text }],
      },
    ];
  if (/^(Whenever e|E)nchanted creature /.test(text) && all.some((each) => each.tokens[0] === 'Bestow'))
    return [{ kind: 'unread', text, after: 'bestow' }];
  if (needsActivation(line, card, all)) {
    const whole = card.subtypes.includes('Equipment') ? wholeLine(line, card) : undefined;
    return whole && supportOf(withText(card, whole), ALL_HABITS) === 'auto' ? whole : [unread(text, true)];
  }
  const whole = wholeLine(line, card);
  if (whole) return card.yours ? whole : [...whole, ...caveatsOf(tokens, whole)];
  return (
    read(
      map(assisted, (build) => build(text)),
      tokens,
      card,
    ) ?? [unread(text)]
  );
}

/** A level's or a station's text is switched on by an activated ability, and runs to the end of the card. */
export const LEVEL = /^(LEVEL \d|STATION \d|\d+\+ \||(\{[^}]*\})+: Level \d)/;

/** Whether it may have no toughness without the players' cards, and so die before anyone reads its reminder. */
function livesOnTheirCards(entry: Text[number]): boolean {
  const size = isAbility(entry) && entry.kind === 'size' ? entry.toughness : undefined;
  if (typeof size !== 'object' || size.of !== 'count') return false;
  const { side, zone, filter } = size.group;
  return side === 'opponents' || (side === 'all' && (zone !== undefined || needsLand(filter)));
}

const COUNT_FIRST = whenever('cast', THIS, {
  do: 'assist',
  text: 'Its size counts your cards. Set that number now, or it may die as it enters.',
});

function permanentText(lines: readonly Line[], card: Facts): Text {
  const levelled = lines.findIndex(({ text }) => LEVEL.test(text));
  const text = linked(
    lines.map((line, index) => ({
      printed: line.text,
      text: levelled >= 0 && index >= levelled ? [unread(line.text, true)] : permanentLine(line, card, lines),
    })),
  );
  // The table can set only one offset for a card.
  const counting = text.filter((each) => isAbility(each) && countsPlayersCards({ abilities: [each] }));
  if (counting.length > 1) return [...text, unread('It counts your cards in more than one way.')];
  return text.some(livesOnTheirCards) ? [...text, COUNT_FIRST] : text;
}

const SPELL_KEYWORDS = [
  "can't be countered",
  'split second',
  'changeling',
  'deathtouch',
  'infect',
  'lifelink',
  'wither',
];

/** What an instant or sorcery can have besides its effects. Its other abilities work from zones that the engine does not watch. */
export function suitsSpell(entry: Text[number]): boolean {
  if (isKeyword(entry)) return SPELL_KEYWORDS.includes(keywordName(entry));
  if (entry.kind === 'triggered')
    return entry.zone !== undefined || (entry.trigger.on === 'cast' && entry.trigger.group.filter.is === 'self');
  if (entry.kind === 'activated') return entry.zone === 'graveyard';
  return ['spell', 'inert', 'alternative', 'kicker', 'additional-cost', 'graveyard-cast', 'unread'].includes(
    entry.kind,
  );
}

export function isInstruction({ text, tokens }: Line): boolean {
  return (
    /[."]$/.test(text) &&
    !/^(As an additional|Cast ~|When(?! you next)|At the beginning of (your(?! next)|each)|\w+ —)/.test(
      tokens.join(' ').replace(/^Choose \w+ —/, ''),
    )
  );
}

/** Its lines are read as one, since a later line may change an earlier. If any is not understood, the bot stops at all of it. */
function spellText(lines: readonly Line[], card: Facts): Text {
  const sorted = lines.map((line) => {
    const text = wholeLine(line, card);
    return { line, text: text?.every(suitsSpell) ? text : isInstruction(line) ? undefined : [unread(line.text)] };
  });
  const others = sorted.flatMap(({ text }) => text ?? []);
  const own = sorted.flatMap(({ line, text }) => (text ? [] : [line]));
  const manual = others.some((each) => isAbility(each) && each.kind === 'unread' && !each.activated && !each.after);
  if (own.length === 0 && !manual) return others;
  const costs = others.flatMap((each) => (isAbility(each) && each.kind === 'additional-cost' ? each.costs : []));
  const effects = manual
    ? undefined
    : read(
        effectsIn('stack', spentBy(costs)),
        own.flatMap(({ tokens }) => tokens),
        card,
      );
  const shown = (manual ? lines : own).map(({ text }) => text).join(' ');
  return effects
    ? withModesBought(effects, others)
    : [{ kind: 'spell', effects: [{ do: 'assist', text: shown }] }, ...others];
}

/** The keywords and abilities of some rules text, on a card with these facts. */
export function textOf(text: string, card: Facts): Text {
  const lines = linesOf(text, card);
  return isPermanentCard(card) ? permanentText(lines, card) : spellText(lines, card);
}
