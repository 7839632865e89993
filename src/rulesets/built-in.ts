import type { RuleSet } from '../engine/index.js';
import { classic } from './classic.js';
import { ffa } from './ffa.js';
import { goblins } from './goblins.js';
import { hydra } from './hydra.js';
import { lich } from './lich.js';
import { minotaurs } from './minotaurs.js';
import { solo } from './solo.js';
import { waves } from './waves.js';
import { wilds } from './wilds.js';
import { xenagos } from './xenagos.js';

/** The first is the default. */
export const RULE_SETS: readonly RuleSet[] = [
  classic,
  solo,
  goblins,
  ffa,
  lich,
  wilds,
  waves,
  hydra,
  minotaurs,
  xenagos,
];

export function findRuleSet(id: string): RuleSet | undefined {
  return RULE_SETS.find((set) => set.id === id);
}
