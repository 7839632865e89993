import type { Ability } from '../../model/ability.js';
import { isPermanentCard } from '../../model/card.js';
import type { Effect } from '../../model/effect.js';
import { isAbility } from '../../model/keyword.js';
import type { Amount } from '../../model/selector.js';
import { activated, unreadActivation } from '../abilities/activated.js';
import { idleAbility } from '../abilities/idle.js';
import { activatedKeyword, keywordLine } from '../abilities/keywords.js';
import { enchant, staticAbility } from '../abilities/statics.js';
import { assisted, triggered } from '../abilities/triggered.js';
import { chapter, effectsIn, isInstruction, LEVEL, read, suitsSpell, unread } from '../compile.js';
import { spentBy } from '../effects/payments.js';
import { body } from '../effects/sentences.js';
import type { Facts } from '../facts.js';
import { linesOf, type Line } from '../lines.js';
import { linked } from '../links.js';
import { map, oneOf, parseAll, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import type { Meaning, Text } from '../scope.js';
import { isOwnBusiness, isOwnEvent } from './business.js';
import { withAsides } from './spans.js';

/* Rules text as a player's. What is their own business needs no reading, and so does not stop the rest being read. */

interface Reader {
  readonly card: Facts;
  readonly ties: readonly string[];
}

function readAs<T>({ card, ties }: Reader, parser: Parser<Meaning<T>>, tokens: readonly string[]): T | undefined {
  return read(parser, tokens, card, (text, facts) => yourText(text, facts, ties));
}

function readAround<T>(reader: Reader, parser: Parser<Meaning<T>>, tokens: readonly string[]): T | undefined {
  for (const shorter of withAsides(tokens, reader.ties)) {
    const found = readAs(reader, parser, shorter);
    if (found) return found;
  }
  return undefined;
}

function effectsOf(reader: Reader, parser: Parser<Meaning<Effect[]>>, { text, tokens }: Line): Effect[] {
  const whole = readAs(reader, parser, tokens);
  if (whole) return whole;
  if (isOwnBusiness(tokens, reader)) return [{ do: 'assist', text, own: true }];
  return readAround(reader, parser, tokens) ?? [{ do: 'assist', text }];
}

function theirs(text: string): Text {
  return [{ kind: 'unread', text, own: true }];
}

/** The Horde never pays in another way, so such a line is passed over unread. A player may, and with life. */
function otherWay({ text, tokens }: Line, found: Text): Text {
  const idle = found.some(
    (each) => isAbility(each) && ((each.kind === 'alternative' && !each.use) || each.kind === 'inert'),
  );
  const costsLife = /\b(pay|gains?) (\S+|half your) life\b|\/P\}/i.test(tokens.join(' '));
  return idle && costsLife ? [...found, { kind: 'unread', text, after: 'another cost' }] : found;
}

function isLeftUnread(found: Text): boolean {
  return found.some((each) => isAbility(each) && each.kind === 'unread');
}

function abilityOf(reader: Reader, line: Line): Text | undefined {
  const { text, tokens } = line;
  const parser = oneOf<Meaning<Text>>(
    map(keywordLine, (found) => () => found),
    triggered,
    activated,
    staticAbility,
    enchant,
    map(idleAbility, (idle) => () => [idle(text)]),
  );
  const whole = readAs(reader, parser, tokens);
  if (whole && !isLeftUnread(whole)) return otherWay(line, whole);
  if (isOwnBusiness(tokens, reader)) return theirs(text);
  if (whole) return whole;
  if (parseAll(activatedKeyword, tokens).length > 0) return [unread(text, true)];
  const activation = unreadActivation(tokens, text);
  if (activation?.some((each) => isAbility(each) && each.kind === 'alternative'))
    return [{ kind: 'unread', text, after: 'a use from the hand' }];
  return (
    readAround(reader, parser, tokens) ?? (activation && (isLeftUnread(activation) ? activation : [unread(text, true)]))
  );
}

function loyaltyAbility(reader: Reader, { text, tokens }: Line): Ability | undefined {
  const [price = '', colon, ...after] = tokens;
  if (colon !== ':' || !/^([+-](\d+|X)|0)$/.test(price)) return undefined;
  const x: Amount = { of: 'x' };
  const count = price === '+X' ? x : price === '-X' ? ({ of: 'times', amount: x, factor: -1 } as const) : Number(price);
  const parser = map(body, (deed): Meaning<Effect[]> => (scope) => {
    scope.it = { is: 'self' };
    if (price.endsWith('X')) scope.x = () => x;
    deed(scope);
    return scope.effects;
  });
  const effects = effectsOf(reader, parser, { text: text.replace(/^[^:]*: /, ''), tokens: after });
  return { kind: 'activated', mana: '', costs: [{ pay: 'loyalty', count }], effects };
}

/** An event that was not read, but lies among its player's own cards, is theirs to report like any other there. */
function toldTrigger(reader: Reader, { tokens }: Line): Text | undefined {
  const comma = tokens.indexOf(',');
  const event = tokens.slice(0, comma);
  if (comma < 0 || !isOwnEvent(event)) return undefined;
  const parser = map(body, (deed): Meaning<Effect[]> => (scope) => {
    if (event[1] === '~') scope.it = { is: 'self' };
    deed(scope);
    return scope.effects;
  });
  const after = tokens.slice(comma + 1);
  const effects = readAs(reader, parser, after) ?? readAround(reader, parser, after);
  const text = untokenize(event).replaceAll('~', reader.card.name);
  return effects && [{ kind: 'triggered', trigger: { on: 'told', text }, effects }];
}

function permanentLine(reader: Reader, line: Line, all: readonly Line[]): Text {
  const { text, tokens } = line;
  const { subtypes, types } = reader.card;
  const [saga] = subtypes.includes('Saga') ? parseAll(chapter, tokens) : [];
  if (saga) {
    const effects = effectsOf(reader, effectsIn('battlefield'), { text, tokens: saga.tokens });
    return [{ kind: 'chapter', chapters: saga.chapters, effects }];
  }
  const loyal = types.includes('planeswalker') && loyaltyAbility(reader, line);
  if (loyal) return [loyal];
  const bestowed = /enchanted creature/i.test(text) && all.some((each) => each.tokens[0] === 'Bestow');
  // The grammar does not know that Equipment is only ever on its player's own creatures.
  if ((bestowed || /equipped creature/i.test(text)) && isOwnBusiness(tokens, reader)) return theirs(text);
  if (bestowed) return [{ kind: 'unread', text, after: 'bestow' }];
  return (
    abilityOf(reader, line) ??
    toldTrigger(reader, line) ??
    readAs(
      reader,
      map(assisted, (build) => build(text)),
      tokens,
    ) ?? [unread(text)]
  );
}

function permanentText(reader: Reader, lines: readonly Line[]): Text {
  const levelled = lines.findIndex(({ text }) => LEVEL.test(text));
  const textOf = (line: Line, index: number): Text => {
    if (levelled < 0 || index < levelled) return permanentLine(reader, line, lines);
    const tokens = line.tokens.slice(line.tokens.indexOf('|') + 1);
    return isOwnBusiness(tokens, reader) ? theirs(line.text) : [unread(line.text, true)];
  };
  return linked(lines.map((line, index) => ({ printed: line.text, text: textOf(line, index) })));
}

function stopsSpell(entry: Text[number]): boolean {
  return isAbility(entry) && entry.kind === 'unread' && !entry.own && !entry.activated && !entry.after;
}

/** Its instructions are read as one, since a later line may change an earlier. */
function spellText(reader: Reader, lines: readonly Line[]): Text {
  const sorted = lines.map((line) => {
    const text = abilityOf(reader, line);
    const own = text?.some((each) => isAbility(each) && each.kind === 'unread' && each.own);
    const instructs = isInstruction(line) && !line.tokens.includes(':');
    if (text?.every(suitsSpell) && !(own && instructs)) return { line, text };
    if (instructs) return { line };
    return { line, text: isOwnBusiness(line.tokens, reader) ? theirs(line.text) : [unread(line.text)] };
  });
  const others = sorted.flatMap(({ text }) => text ?? []);
  const orders = sorted.flatMap(({ line, text }) => (text ? [] : [line]));
  if (orders.length === 0) return others;
  const text = orders.map((line) => line.text).join(' ');
  const tokens = orders.flatMap((line) => line.tokens);
  const costs = others.flatMap((each) => (isAbility(each) && each.kind === 'additional-cost' ? each.costs : []));
  // A line that was not read may change what the others do.
  const effects: Effect[] = others.some(stopsSpell)
    ? [{ do: 'assist', text }]
    : effectsOf(reader, effectsIn('stack', spentBy(costs)), { text, tokens });
  return [{ kind: 'spell', effects }, ...others];
}

/** The keywords and abilities of a player's rules text. No text with one of the `ties` in it is left as their own. */
export function yourText(text: string, card: Facts, ties: readonly string[]): Text {
  const lines = linesOf(text, card);
  const reader: Reader = { card: { ...card, yours: true }, ties };
  return isPermanentCard(card) ? permanentText(reader, lines) : spellText(reader, lines);
}
