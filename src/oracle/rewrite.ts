import { capitalised } from '../model/capitalised.js';
import { isPermanentCard, type CardDef } from '../model/card.js';
import { isAbility } from '../model/keyword.js';
import { Refusal } from '../model/refusal.js';
import { withText } from './abilities/tokens.js';
import { gaps } from './card.js';
import { textOf } from './compile.js';
import { factsOf, isDevoid, picksOf, type Facts } from './facts.js';
import { readHeader, type Header } from './header.js';
import { withoutReminders } from './parsing/tokenize.js';
import { subtypeNamed } from './phrases/subtypes.js';
import type { PrintedFace } from './printed.js';
import { stopIn, unrunText } from './stops.js';

/** The card that is rewritten, with its size as printed. */
export interface Original {
  readonly card: CardDef;
  readonly size?: { readonly power: string; readonly toughness: string };
}

/** Each try reads the text again, so these bound the work. */
const MOST_SENTENCES = 30;
const MOST_IN_AN_ABILITY = 8;

/** Whether it gives a type line, and so needs no real card. */
export function invents(rewrite: string): boolean {
  return Boolean(readHeader(rewrite)[0].type_line);
}

function factsFor(name: string, header: Header, original: CardDef | undefined): Facts {
  const type = original && [original.legendary ? 'Legendary' : '', ...original.types].join(' ');
  const facts = factsOf({
    name,
    mana_cost: original?.cost,
    type_line: original && `${type ?? ''} — ${original.subtypes.join(' ')}`,
    power: String(original?.power ?? ''),
    toughness: String(original?.toughness ?? ''),
    colors: header.mana_cost ? undefined : original?.colors,
    ...header,
  });
  const loyalty = header.loyalty ? Number(header.loyalty) : original?.loyalty;
  return {
    ...facts,
    ...(original?.token && { token: true }),
    ...(loyalty !== undefined && facts.types.includes('planeswalker') && { loyalty }),
  };
}

/** The ways in which a card might print what was typed: with or without a full stop, and with capitals on its types. */
function spellings(typed: string): string[] {
  const line = capitalised(typed.replace(/\b(enters?) the battlefield\b/g, '$1').replace(/\bCARDNAME\b/g, '~'))
    .replace(/\{[^}]*\}/g, (symbol) => symbol.toUpperCase())
    .replace(/\s--?\s/g, ' — ');
  const typesToo = line.replace(/\p{L}+/gu, (word) => (subtypeNamed(capitalised(word)) ? capitalised(word) : word));
  return [
    ...new Set([line, typesToo].flatMap((each) => [/[."]$/.test(each) ? each : `${each}.`, each.replace(/\.$/, '')])),
  ];
}

function sentencesOf(part: string): string[] {
  return (part.match(/(?:"[^"]*[^."]"|[^."])*(?:"[^"]*"|[."]|$)/g) ?? []).map((each) => each.trim()).filter(Boolean);
}

function refusalOf(tried: readonly string[], facts: Facts): Refusal {
  const stops = tried.map((each) => stopIn(each, facts)).sort((a, b) => b.before.length - a.before.length);
  const { before = '', word = '' } = stops[0] ?? {};
  const lead = before.split(' ').slice(-5).join(' ');
  if (word !== '')
    return new Refusal(
      `The rewrite stops at "${word}"${lead === '' ? '' : `, after "${lead}"`}. Word it as a Magic card would, or leave that ability out.`,
    );
  return new Refusal(`The bot reads the rewrite up to "${lead}", but cannot run that ability. Try a simpler one.`);
}

/** A full stop may end an ability or only one of its sentences, so the longest run that reads is taken. */
function linesIn(sentences: readonly string[], facts: Facts, earlier: string[]): string[] {
  if (sentences.length === 0) return earlier;
  // A spell's later line may hang on an earlier one.
  const context = isPermanentCard(facts) ? [] : earlier;
  const reads = (line: string): boolean => unrunText(textOf([...context, line].join('\n'), facts)).length === 0;
  for (let count = Math.min(sentences.length, MOST_IN_AN_ABILITY); count > 0; count--) {
    const line = spellings(sentences.slice(0, count).join(' ')).find(reads);
    if (line !== undefined) return linesIn(sentences.slice(count), facts, [...earlier, line]);
  }
  const [first = ''] = sentences;
  const [last] = earlier.slice(-1);
  // The sentence may have been meant to go on from the one before.
  const joined = last?.endsWith('.') ? spellings(`${last} ${first}`).slice(0, 1) : [];
  const goesOn = joined.filter((each) => stopIn(each, facts).before.length > (last?.length ?? 0) + 3);
  throw refusalOf(goesOn.length > 0 ? goesOn : spellings(first), facts);
}

function checkShape(face: PrintedFace, { types, loyalty }: Facts): void {
  const isCreature = types.includes('creature');
  if (types.length === 0)
    throw new Refusal('The rewrite\'s type line names no card type. Add one, such as "Creature".');
  if (isCreature && !face.power) throw new Refusal('A creature needs a size. Put one after its type line, like "3/3".');
  if (!isCreature && face.power)
    throw new Refusal('Only a creature has a size. Begin the rewrite with a type line, like "Creature — Zombie 3/3".');
  if (types.includes('planeswalker') && loyalty === undefined)
    throw new Refusal('A planeswalker needs its loyalty. Put the number after its type line.');
}

/** The card with all of its text replaced. It refuses unless every word is run. */
export function compileRewrite(name: string, rewrite: string, original?: Original): CardDef {
  const [header, text] = readHeader(withoutReminders(rewrite));
  const facts = { ...factsFor(name, header, original?.card), ...picksOf(text) };
  const keepsSize = !header.type_line || facts.types.includes('creature');
  const face = { name, ...(keepsSize && original?.size), ...header };
  checkShape(face, facts);
  const parts = text.split(/\s*\|\s*/).map(sentencesOf);
  if (parts.flat().length > MOST_SENTENCES) throw new Refusal(`A rewrite has ${MOST_SENTENCES} sentences at most.`);
  const lines = parts.reduce<string[]>((earlier, part) => linesIn(part, facts, earlier), []).join('\n');
  const read = textOf(lines, facts);
  const [left] = unrunText(read);
  if (left !== undefined) throw refusalOf([left], facts);
  const implied = gaps(face, facts, read);
  const [gap] = implied.filter(isAbility);
  if (gap?.kind === 'unread')
    throw new Refusal(
      `${gap.text} ${facts.power === undefined ? 'Give it another type.' : 'Begin the rewrite with a size, like "3/3".'}`,
    );
  const picture = original?.card.printed?.picture;
  return {
    ...withText(isDevoid(lines) ? { ...facts, colors: [] } : facts, [...read, ...implied]),
    rewritten: true,
    printed: { text: rewrite, ...(picture !== undefined && { picture }) },
  };
}
