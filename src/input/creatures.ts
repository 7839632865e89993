import { capitalised } from '../model/capitalised.js';
import { CARD_TYPES, COLOR_NAMES, COLORS, type CardDef } from '../model/card.js';
import { LIMITS } from '../model/limits.js';
import { Refusal } from '../model/refusal.js';
import { splitKeywords } from './keywords.js';

/**
 * Reads a creature as a player types it: `3/3 green Beast`, `Serra Angel 4/4 flying vigilance`. Words before the size
 * are its name, and words after it its colours, types and keywords. Either stands in for the other.
 */
export function describedCreature(text: string, { token }: { readonly token: boolean }): CardDef {
  if (text.length > LIMITS.name) throw new Refusal(`Describe the creature in at most ${LIMITS.name} characters.`);
  const size = /(?<![\d+-])(\d{1,6})\s*\/\s*(\d{1,6})(?!\d)/.exec(text);
  if (!size) throw new Refusal(`"${text}" has no size. Write it like "3/3 Beast" or "Serra Angel 4/4 flying".`);
  const given = text
    .slice(0, size.index)
    .replace(/[\s,:(]+$/, '')
    .replace(/^\s*(an?(\s+|$))?/i, '');
  const { keywords, words } = splitKeywords(text.slice(size.index + size[0].length));
  const lower = words.map((word) => word.toLowerCase());
  const colors = COLORS.filter((color) => lower.includes(COLOR_NAMES[color]));
  const types = CARD_TYPES.filter(
    (type) => type === 'creature' || (lower.includes(type) && /artifact|enchantment|land/.test(type)),
  );
  const known = new Set<string>([...Object.values(COLOR_NAMES), ...CARD_TYPES]);
  const subtypes = words.filter((word) => !known.has(word.toLowerCase())).map(capitalised);
  return {
    name: given || subtypes.join(' ') || 'Creature',
    cost: '',
    types,
    subtypes: subtypes.length === 0 && token && given ? given.split(/\s+/).map(capitalised) : subtypes,
    colors,
    power: Number(size[1]),
    toughness: Number(size[2]),
    ...(token && { token }),
    keywords,
    abilities: [],
  };
}

/** One creature a line or between semicolons, each with an optional count: `2 Soldier 1/1`. */
export function describedCreatures(text: string): CardDef[] {
  const creatures: CardDef[] = [];
  for (const line of text.split(/[\n;]/).map((part) => part.trim())) {
    if (line === '') continue;
    const [counted = '', count = '1'] = /^(\d+)\s*[x×]?\s+(?!\/)/.exec(line) ?? [];
    if (creatures.length + Number(count) > LIMITS.described)
      throw new Refusal(`List at most ${LIMITS.described} creatures.`);
    const description = line.slice(counted.length);
    if (description.split(/\d\s*\/\s*\d/).length > 2) {
      throw new Refusal(
        `"${description.slice(0, LIMITS.name)}" has two sizes. Put ";" or a new line between creatures.`,
      );
    }
    const creature = describedCreature(description, { token: false });
    creatures.push(...Array.from({ length: Number(count) }, () => creature));
  }
  return creatures;
}
