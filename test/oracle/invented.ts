import { supportOf } from '../../src/model/support.js';
import { compileCard, type PrintedCard } from '../../src/oracle/index.js';

export function brute(text: string, facts: Partial<PrintedCard> = {}) {
  return compileCard({
    name: 'Brute',
    mana_cost: '{2}{G}',
    type_line: 'Creature — Beast',
    power: '2',
    toughness: '2',
    oracle_text: text,
    ...facts,
  });
}

export const rite = (text: string) =>
  compileCard({ name: 'Rite', mana_cost: '{R}', type_line: 'Sorcery', oracle_text: text });
export const charm = (text: string) =>
  compileCard({ name: 'Charm', mana_cost: '{1}', type_line: 'Enchantment', oracle_text: text });
export const support = (card: Parameters<typeof supportOf>[0]) =>
  supportOf(card, { activates: 'never', blocks: false, gainsLife: true });
