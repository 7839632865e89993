import { creature, legendary } from '../../src/cards/dsl/cards.js';
import type { CardDef, Rarity } from '../../src/model/card.js';
import { compileCard, compileText, compileYours } from '../../src/oracle/index.js';
import { scenario, type Board, type Scenario } from '../support/scenario.js';

export const waves = (board?: Board) => scenario('waves', { library: ['40 Death Baron'], ...board });

/** A 1/1 of the Horde's with this text. */
export function minion(name: string, rarity: Rarity | undefined, text = ''): CardDef {
  return { ...compileText(text, creature(name, '{B}', 'Imp', [1, 1])), rarity };
}

export function spell(name: string, rarity: Rarity, type_line: string, oracle_text: string, more: object = {}) {
  return compileCard({ name, rarity, type_line, oracle_text, mana_cost: '{B}', ...more });
}

/** A rare that neither attacks nor blocks, so that a turn has nothing else in it. */
export const IDOL = minion('Idol', 'rare', "~ can't attack or block.");

export const FIEND = minion('Cackling Fiend', 'common', 'When ~ enters, each opponent discards a card.');

export const QUEEN: CardDef = {
  ...compileText(
    '{2}: Create a 1/1 colorless Sliver creature token.',
    legendary(creature('Sliver Queen', '{W}{U}{B}{R}{G}', 'Sliver', [7, 7])),
  ),
  rarity: 'rare',
};

/** A player casts a card with this text. */
export function castYours(table: Scenario, type_line: string, oracle_text: string, targets?: string[]) {
  const card = compileYours({ name: 'Edict of Peace', mana_cost: '{W}', type_line, oracle_text });
  return table.do({ type: 'cast', card, ...(targets && { targets }) });
}

/** The Horde's turn, through to the players' next. */
export function wholeTurn(table: Scenario) {
  table.hordeTurn();
  return table.waiting === 'blocks' ? table.take() : table;
}
