import type { CardDef } from '../../model/card.js';
import { CREATURES } from './zombies/creatures.js';
import { LORDS } from './zombies/lords.js';
import { SPELLS } from './zombies/spells.js';

export const ZOMBIE_CARDS: readonly CardDef[] = [...CREATURES, ...LORDS, ...SPELLS];
