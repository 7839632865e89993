import { isDeepStrictEqual } from 'node:util';
import { COLOR_NAMES } from '../../model/card.js';
import type { Amount } from '../../model/selector.js';
import type { Doing } from '../../model/tracks.js';
import { boost } from '../text/phrases.js';
import { counterName, nounOf, STAT_WORDS, whoseWords } from './filters.js';
import { everyWords, graveyardWords, groupWords, ownWords, sideOf, whoOf } from './groups.js';
import { kickedWords } from './kicked.js';
import type { Voice } from './voice.js';

/** A card's own words, in which "you" is whoever controls it. */
export function quoted(text: string, { card, controller }: Voice): string {
  const reading = controller === 'horde' && /\byou/i.test(text) ? ' (“you” is the Horde)' : '';
  return `“${text.replaceAll('~', card.name)}”${reading}`;
}

const VARIETIES = {
  colors: 'colours',
  names: 'different names',
  types: 'card types',
  power: 'different powers',
  manaValue: 'different mana values',
  party: 'party members',
  domain: 'basic land types',
};

/** What each is counted among, and what happened to those. */
const DOINGS: Readonly<Record<Doing, readonly [string, string]>> = {
  drawn: ['cards', 'drawn'],
  discarded: ['cards', 'discarded'],
  entered: ['creatures', 'that entered'],
  created: ['tokens', 'created'],
  sacrificed: ['permanents', 'sacrificed'],
  left: ['permanents', 'that left play'],
  unburied: ['cards', 'that left the graveyard'],
  died: ['permanents', 'that died'],
  buried: ['cards', 'that went to the graveyard'],
  attacked: ['creatures', 'that attacked'],
  'exile-played': ['cards', 'played from exile'],
};

export function amountWords(amount: Amount, voice: Voice): string {
  if (typeof amount === 'number') return String(amount);
  switch (amount.of) {
    case 'x':
      return 'X';
    case 'event':
      return voice.event ?? 'the amount that set it off';
    case 'result': {
      if (amount.name === 'roll') return 'the roll';
      const known = amount.name === undefined ? undefined : voice.known?.[amount.name];
      if (amount.name === undefined && voice.result) return voice.result;
      return known === undefined
        ? 'the total from that'
        : bracketed(known, {
            ...voice,
            known: Object.fromEntries(Object.entries(voice.known ?? {}).filter(([name]) => name !== amount.name)),
          });
    }
    case 'track':
      return `${ownWords(voice)} ${amount.track}`;
    case 'done': {
      const [usual, deed] = DOINGS[amount.doing];
      const kind = amount.filter && nounOf(amount.filter, { many: true, ...(usual === 'cards' && { head: 'card' }) });
      return `${ownWords(voice)} ${kind ?? usual} ${deed} this turn`;
    }
    case 'paid':
      return `the ${amount.colors ? 'colours of ' : ''}mana spent on it`;
    case 'spent':
      return 'the mana spent on that spell';
    case 'last-spells':
      return `${ownWords(voice)} spells in its turn just gone`;
    case 'cards':
      return `${nounOf(amount.filter, { head: 'card', many: true })} in ${ownWords(voice)} ${amount.zone}`;
    case 'cast':
      return `${ownWords(voice)} ${nounOf(amount.filter, { head: 'spell', many: true })} this turn`;
    case 'kicks':
      return `times ${kickedWords(voice.card)}`;
    case 'opponents':
      return voice.controller === 'horde' ? 'players' : 'your opponents';
    case 'other-defenders':
      return "the attacked player's teammates";
    case 'life':
      return `${ownWords(voice)} life`;
    case 'hand':
      return `cards in ${ownWords(voice)} hand`;
    case 'player':
      if (amount.has === 'lost') return `the life that ${whoOf(amount.whose, voice).words} lost this turn`;
      return `the ${amount.has === 'hand' || amount.has === 'library' ? `cards in ${amount.has}` : amount.has} of ${whoOf(amount.whose, voice).words}`;
    case 'most-poison':
      return "a player's poison";
    case 'lives':
      return `the ${amount.end === 'most' ? 'highest' : 'lowest'} life of ${sideOf(amount.side, voice).words}`;
    case 'gained':
    case 'lost':
      return `the life that ${sideOf(amount.side, voice).words} ${amount.of} this turn`;
    case 'deaths':
      return `this turn's deaths among ${everyWords({ side: amount.side, filter: { is: 'type', type: 'creature' } }, voice)}`;
    case 'variety':
      return `${VARIETIES[amount.among]} among ${everyWords(amount.group, voice)}`;
    case 'told':
      return quoted(amount.text, voice);
    case 'excess':
      return `${amountWords(amount.amount, voice)} - ${bracketed(amount.than, voice)}`;
    case 'count':
      return amount.group.zone ? groupWords(amount.group, voice, { many: true }) : everyWords(amount.group, voice);
    case 'stat':
      return `${whoseWords(amount, voice.self)} ${STAT_WORDS[amount.stat]}`;
    case 'trait':
      if (amount.trait === 'blockers') return `${whoseWords(amount)} blockers`;
      if (amount.trait === 'sources') return 'the sources of that damage';
      return amount.trait === 'colors'
        ? `${whoseWords(amount)} colours`
        : `${whoseWords(amount)} toughness less its damage`;
    case 'taken':
      return `those of ${amount.whose ? "that player's" : voice.controller === 'horde' ? 'its own' : 'yours'} that went this way`;
    case 'spells':
      return `${amount.anyones ? 'all' : ownWords(voice)} spells this turn`;
    case 'card-types':
      return `card types in ${graveyardWords('you', voice)}`;
    case 'total':
      return `the total ${STAT_WORDS[amount.stat]} of ${everyWords(amount.group, voice)}`;
    case 'greatest':
      return `the ${amount.least ? 'lowest' : 'top'} ${STAT_WORDS[amount.stat]} among ${everyWords(amount.group, voice)}`;
    case 'counters':
      return `${whoseWords(amount, voice.self)} ${counterName(amount.counter)}s`;
    case 'devotion':
      return `${ownWords(voice)} devotion to ${COLOR_NAMES[amount.color]}${amount.and ? ` and ${COLOR_NAMES[amount.and]}` : ''}`;
    case 'sum':
      return (
        differenceWords(amount.amounts, voice) ?? amount.amounts.map((each) => amountWords(each, voice)).join(' + ')
      );
    case 'times':
      return `${amount.factor} × ${bracketed(amount.amount, voice)}`;
    case 'half':
      return `half of ${bracketed(amount.amount, voice)}, rounded ${amount.round}`;
  }
}

/** An excess is never below 0, so one each way round is a difference, and does not cancel out as it would seem to. */
function differenceWords([one, other, ...more]: readonly Amount[], voice: Voice): string | undefined {
  if (typeof one !== 'object' || one.of !== 'excess' || more.length > 0) return undefined;
  if (!isDeepStrictEqual(other, { of: 'excess', amount: one.than, than: one.amount })) return undefined;
  return `the difference between ${bracketed(one.amount, voice)} and ${bracketed(one.than, voice)}`;
}

function bracketed(amount: Amount, voice: Voice): string {
  const words = amountWords(amount, voice);
  return typeof amount !== 'number' && (amount.of === 'sum' || amount.of === 'excess') ? `(${words})` : words;
}

/** A number as it is. Anything else is a letter, with `legend` to say what that stands for. */
interface Term {
  readonly symbol: string;
  readonly legend?: string;
}

function termOf(amount: Amount, letter: string, voice: Voice): Term {
  if (typeof amount === 'number' || amount.of === 'x') return { symbol: amountWords(amount, voice) };
  if (amount.of !== 'times' || typeof amount.amount === 'number' || amount.amount.of === 'times')
    return { symbol: letter, legend: `${letter} = ${amountWords(amount, voice)}` };
  const inner = termOf(amount.amount, letter, voice);
  const factor = Math.abs(amount.factor) === 1 ? String(amount.factor).replace('1', '') : amount.factor;
  return { ...inner, symbol: `${factor}${inner.symbol}` };
}

function explained(phrase: string, terms: readonly Term[]): string {
  const legends = [...new Set(terms.flatMap(({ legend }) => legend ?? []))];
  return legends.length === 0 ? phrase : `${phrase} (${legends.join(', ')})`;
}

/** `draws 2`, or `draws N (N = Horde Zombies)`. */
export function withAmount(amount: Amount, voice: Voice, phrase: (symbol: string) => string): string {
  const term = termOf(amount, 'N', voice);
  return explained(phrase(term.symbol), [term]);
}

function termsOf(power: Amount, toughness: Amount, voice: Voice): [Term, Term] {
  const [first, second] = [termOf(power, 'N', voice), termOf(toughness, 'N', voice)];
  return [first, !first.legend || first.legend === second.legend ? second : termOf(toughness, 'M', voice)];
}

/** A size such as `N/N`. */
export function withSize(power: Amount, toughness: Amount, voice: Voice, phrase: (size: string) => string): string {
  const terms = termsOf(power, toughness, voice);
  return explained(phrase(terms.map(({ symbol }) => symbol).join('/')), terms);
}

/** A change of size such as `+N/+0`. */
export function withBoost(power: Amount, toughness: Amount, voice: Voice, phrase: (change: string) => string): string {
  if (typeof power === 'number' && typeof toughness === 'number') return phrase(boost(power, toughness));
  const terms = termsOf(power, toughness, voice);
  return explained(
    phrase(terms.map(({ symbol }) => (symbol.startsWith('-') ? symbol : `+${symbol}`)).join('/')),
    terms,
  );
}
