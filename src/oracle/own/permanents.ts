import type { Ability } from '../../model/ability.js';
import type { Effect } from '../../model/effect.js';
import { isAbility } from '../../model/keyword.js';
import { eventsLeftBy } from '../../model/own-events.js';
import type { Amount } from '../../model/selector.js';
import { assisted } from '../abilities/triggered.js';
import { chapter, effectsIn, LEVEL, unread } from '../compile.js';
import { body } from '../effects/sentences.js';
import type { Line } from '../lines.js';
import { linked } from '../links.js';
import { map, parseAll } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { THIS, whenever } from '../phrases/terms.js';
import type { Meaning, Text } from '../scope.js';
import { isOwnBusiness, isOwnEvent } from './business.js';
import { abilityOf, effectsOf, readAround, readAs, theirs, type Reader } from './reading.js';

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

/**
 * An event that was not read, but lies among its player's own cards, is theirs to report like any other there.
 * One that was `timed` keeps its trigger.
 */
function toldTrigger(reader: Reader, { tokens }: Line, timed: Text | undefined): Text | undefined {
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
  const text = untokenize(event.slice(1)).replaceAll('~', reader.card.name);
  if (!effects) return undefined;
  const [known, ...others] = timed?.filter(isAbility) ?? [];
  if (known?.kind === 'triggered' && others.length === 0) return [{ ...known, effects }];
  return [{ kind: 'triggered', trigger: { on: 'told', text }, effects }];
}

const LIMITED = /^(boast|exhaust|power-up|max speed|solved) — [^.]*:/i;

/** Their own business has no effects to run, yet other cards may be watching what it does as the card enters. */
function onArrival({ text, tokens }: Line, found: Text): Text {
  const effect: Effect = { do: 'assist', text, own: true };
  const own = found.some((each) => isAbility(each) && each.kind === 'unread' && each.own);
  const arrives = /^When(ever)? ~ enters\b/.test(tokens.join(' '));
  return own && arrives && eventsLeftBy(effect).length > 0 ? [whenever('enters', THIS, effect)] : [];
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
  // The grammar does not know that Equipment, and an Aura that gives a boon, go on its player's own creatures.
  if ((bestowed || /equipped creature|enchanted [^"]*"/i.test(text)) && isOwnBusiness(tokens, reader))
    return theirs(text);
  if (bestowed) return [{ kind: 'unread', text, after: 'bestow' }];
  // The bot does not police when, or how often, a player uses an ability.
  const plain = LIMITED.test(tokens.join(' ')) ? { text, tokens: tokens.slice(tokens.indexOf('—') + 1) } : line;
  const whole = abilityOf(reader, plain);
  if (whole) return [...whole, ...onArrival(line, whole)];
  const timed = readAs(
    reader,
    map(assisted, (build) => build(text)),
    tokens,
  );
  return toldTrigger(reader, line, timed) ?? timed ?? [unread(text)];
}

export function permanentText(reader: Reader, lines: readonly Line[]): Text {
  const levelled = lines.findIndex(({ text }) => LEVEL.test(text));
  const textOf = (line: Line, index: number): Text => {
    if (levelled < 0 || index < levelled) return permanentLine(reader, line, lines);
    const tokens = line.tokens.slice(line.tokens.indexOf('|') + 1);
    return isOwnBusiness(tokens, reader) ? theirs(line.text) : [unread(line.text, true)];
  };
  return linked(lines.map((line, index) => ({ printed: line.text, text: textOf(line, index) })));
}
