import { manaValue } from '../../src/model/mana.js';
import type { PrintedCard, PrintedFace } from '../../src/oracle/index.js';
import { withoutReminders } from '../../src/oracle/parsing/tokenize.js';
import { BODY_KEYWORDS, type Deed, type PlayerCard } from '../../src/sim/players/cards.js';

/** What stands for X, a printed `*`, and any amount that depends on the game. */
const UNKNOWN = 3;

const TYPES = ['land', 'creature', 'planeswalker', 'instant', 'sorcery', 'artifact', 'enchantment'] as const;
const NUMBERS = ['no', 'one', 'two', 'three', 'four', 'five', 'six', 'seven'];

const TARGET = String.raw`(?:up to \w+ |x |another |other )*target`;
const NOT_OURS = String.raw`(?![^.]*(?:\bcards?\b|you control\b))`;

/** A card does the first of these that one of its lines matches. The first group that matches is the amount. */
const DEEDS: readonly (readonly [Deed, RegExp])[] = [
  ['counter', /counter target (?!activated|instant)[^.]*spell/],
  ['fog', /prevent all combat damage that would be dealt (?:to you )?this turn|your life total can't change/],
  ['banish', /exile all creatures/],
  ['wipe', /destroy all (?:other |nontoken |non\w+, non\w+ |artifacts, )?creatures(?! with flying)|destroy the rest/],
  ['sweep', /deals (\w+) damage to each (?:other )?creature(?! with flying)|(?:all|other) creatures get -\w+\/-(\w+)/],
  ['vindicate', new RegExp(`(?:destroy|exile) ${TARGET} (?:nonland )?permanent${NOT_OURS}|owner of target permanent`)],
  ['exile', new RegExp(`exile ${TARGET} [a-z ]*creature${NOT_OURS}|put target creature on the bottom`)],
  ['destroy', new RegExp(`destroy ${TARGET} [a-z ,]*(?<!non)creature(?! with flying)${NOT_OURS}`)],
  [
    'burn',
    /deals (\w+) damage (?:divided|to (?:any target|target creature(?! with flying)|each of them))|target creature gets -\w+\/-(\w+)|fights (?:another )?target/,
  ],
  ['shatter', new RegExp(`(?:destroy|exile) ${TARGET} (?:artifact|enchantment|noncreature)${NOT_OURS}`)],
  ['edict', /(?:each (?:other )?player|each opponent|target player|target opponent) sacrifices (\w+) creature/],
  [
    'overrun',
    /creatures you control (?:gain \w+ and )?get \+(\w+)\/[^.]*until end of turn|until end of turn, creatures you control [^.]*get \+(\w+)/,
  ],
  ['drain', /(?:opponent|player) loses (\w+) life[^.]*(?:\.| and) you gain|^extort/],
  [
    'ping',
    /(?:each|target) opponent loses (\w+) life|deals (\w+) damage to (?:each opponent|target (?:player|opponent))/,
  ],
  [
    'tokens',
    /(?:^|[,.:•] |you |you may |then |and )create (\w+) [^.]*creature tokens?|(?:^|[,.:] )(?:create (\w+) tokens? that|populate)/,
  ],
  ['anthem', /^(?:other )?(?:\w+ )?(?:creatures|creature tokens) you control get \+([1-9])\/\+[1-9](?![^.]*until)/],
  [
    'ramp',
    /\badd(?:s an additional)? ((?:\{\w\})+|\w+)|search your library for (?:up to )?(\w+) [^.]*(?:land|forest|plains)[^.]*onto the battlefield/,
  ],
  ['gain', /(?:you|target player) (?:may )?gains? (\w+) life|you gain life equal/],
  ['draw', /(?:^|[,.:•] |you |you may |then |and |target player )draws? (\w+) cards?|draw cards equal/],
  ['recur', /(?:return|put) [^.]*(?:creature|permanent|target) cards? [^.]*graveyard (?:to|onto)/],
  ['gear', /(?:equipped|enchanted) creature gets \+([1-9])|put (\w+) \+1\/\+1 counters? on (?:target|each)/],
];

const REPEATABLE: readonly Deed[] = ['tokens', 'gain', 'drain', 'ping', 'draw'];
const UNMEASURED: readonly Deed[] = [
  'counter',
  'fog',
  'banish',
  'wipe',
  'vindicate',
  'exile',
  'destroy',
  'shatter',
  'recur',
];

function amountIn(word: string | undefined): number {
  if (word === undefined) return UNKNOWN;
  if (word.startsWith('{')) return word.split('{').length - 1;
  if (word === 'a' || word === 'an') return 1;
  if (/^\d+$/.test(word)) return Number(word);
  return NUMBERS.includes(word) ? NUMBERS.indexOf(word) : UNKNOWN;
}

function costOf(mana: string): number {
  const symbols = mana.toUpperCase().match(/\{[^TQ}]+\}/g) ?? [];
  return manaValue(symbols.join('')) + (symbols.includes('{X}') ? UNKNOWN : 0);
}

/** The mana that the line takes each time, if it can be used turn after turn. */
function priceOf(line: string): number | undefined {
  if (/^(?:[^.]*— )?(?:whenever|at the beginning|extort)/.test(line)) return 0;
  const [, price] = /^([^.:"]*):/.exec(line) ?? [];
  return price === undefined || /sacrifice (?:~|this)|exile|discard/.test(price) ? undefined : costOf(price);
}

function deedOf(lines: readonly string[], type: PlayerCard['type']): Partial<PlayerCard> {
  for (const [does, pattern] of DEEDS) {
    for (const line of lines) {
      const found = pattern.exec(line);
      if (!found) continue;
      if (UNMEASURED.includes(does)) return { does };
      const word = line.startsWith('extort')
        ? 'one'
        : (found[1] ?? found[2] ?? (does === 'tokens' ? 'one' : undefined));
      const scales = /^[^.]*for each/.test(line.slice(found.index));
      // A Signet's own price comes off what it adds.
      const price = does === 'ramp' && found[1] ? (priceOf(line) ?? 0) : 0;
      const by = Math.max(1, (scales ? UNKNOWN : amountIn(word)) - price);
      const stays = type !== 'instant' && type !== 'sorcery';
      const each = stays && REPEATABLE.includes(does) ? priceOf(line) : undefined;
      const token = does === 'tokens' ? Math.max(1, amountIn(/(\w+)\/\w+ /.exec(found[0])?.[1])) : undefined;
      return { does, by, token, each };
    }
  }
  return {};
}

function sizeOf({ power, toughness }: PrintedFace, text: string): [number, number] {
  const counters = /enters with (\w+) \+1\/\+1 counter/.exec(text);
  const size = (printed: string | null | undefined): number =>
    amountIn(printed ?? '0') + (counters ? amountIn(counters[1]) : 0);
  return size(toughness) > 0 ? [size(power), size(toughness)] : [UNKNOWN, UNKNOWN];
}

/** A printed card as the scripted players would play it, by its front face. */
export function classified(card: PrintedCard): PlayerCard {
  const face = card.card_faces?.[0] ?? card;
  const type = TYPES.find((each) => face.type_line?.toLowerCase().includes(each)) ?? 'enchantment';
  const text = withoutReminders(face.oracle_text ?? '')
    .replaceAll(face.name, '~')
    .toLowerCase();
  const lines = text.split('\n').map((line) => line.trim());
  if (type === 'land') return { type, cost: 0, ...(/enters, you gain 1 life/.test(text) && { does: 'gain', by: 1 }) };
  const cost = costOf(face.mana_cost?.split(' // ')[0] ?? '');
  if (type === 'planeswalker') return { type, cost };
  if (type !== 'creature') return { type, cost, ...deedOf(lines, type) };
  const printed = lines.filter((line) => !/[."]$/.test(line)).flatMap((line) => line.split(', '));
  const has = BODY_KEYWORDS.filter((keyword) => printed.includes(keyword));
  return { type, cost, size: sizeOf(face, text), has, ...deedOf(lines, type) };
}
