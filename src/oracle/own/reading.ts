import type { Effect } from '../../model/effect.js';
import { isAbility } from '../../model/keyword.js';
import { activated, unreadActivation } from '../abilities/activated.js';
import { idleAbility } from '../abilities/idle.js';
import { activatedKeyword, keywordLine } from '../abilities/keywords.js';
import { enchant, staticAbility } from '../abilities/statics.js';
import { triggered } from '../abilities/triggered.js';
import { read, unread } from '../compile.js';
import type { Facts } from '../facts.js';
import type { Line } from '../lines.js';
import { map, oneOf, parseAll, type Parser } from '../parsing/combinators.js';
import type { Meaning, Scope, Text } from '../scope.js';
import type { Bonds } from './bonds.js';
import { isOwnBusiness } from './business.js';
import { withAsides } from './spans.js';

/* Rules text as a player's. What is their own business needs no reading, and so does not stop the rest being read. */

export interface Reader extends Bonds {
  readonly card: Facts;
  /** Reads a quoted ability. */
  readonly quote: Scope['quote'];
}

export function readAs<T>(
  { card, quote }: Reader,
  parser: Parser<Meaning<T>>,
  tokens: readonly string[],
): T | undefined {
  return read(parser, tokens, card, quote);
}

export function readAround<T>(reader: Reader, parser: Parser<Meaning<T>>, tokens: readonly string[]): T | undefined {
  for (const shorter of withAsides(tokens, reader)) {
    const found = readAs(reader, parser, shorter);
    if (found) return found;
  }
  return undefined;
}

export function effectsOf(reader: Reader, parser: Parser<Meaning<Effect[]>>, { text, tokens }: Line): Effect[] {
  const whole = readAs(reader, parser, tokens);
  if (whole) return whole;
  if (isOwnBusiness(tokens, reader)) return [{ do: 'assist', text, own: true }];
  return readAround(reader, parser, tokens) ?? [{ do: 'assist', text }];
}

export function theirs(text: string): Text {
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

export function abilityOf(reader: Reader, line: Line): Text | undefined {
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
  if (tokens[0] === 'Flashback') return [{ kind: 'unread', text, after: 'flashback' }];
  if (parseAll(activatedKeyword, tokens).length > 0) return [unread(text, true)];
  const activation = unreadActivation(tokens, text);
  if (activation?.some((each) => isAbility(each) && each.kind === 'alternative'))
    return [{ kind: 'unread', text, after: 'a use from the hand' }];
  return (
    readAround(reader, parser, tokens) ?? (activation && (isLeftUnread(activation) ? activation : [unread(text, true)]))
  );
}
