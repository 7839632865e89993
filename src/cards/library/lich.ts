import type { CardDef } from '../../model/card.js';
import { CREATURES } from './lich/creatures.js';
import { MASTERY, PHYLACTERIES } from './lich/phylacteries.js';
import { SPELLS } from './lich/spells.js';

export const LICH_CARDS: readonly CardDef[] = [MASTERY, ...PHYLACTERIES, ...CREATURES, ...SPELLS];
