import type { CardDef } from '../../model/card.js';
import { BEASTS } from './wilds/beasts.js';
import { GEAR } from './wilds/gear.js';
import { SCALING } from './wilds/scaling.js';
import { SPELLS } from './wilds/spells.js';

export const WILDS_CARDS: readonly CardDef[] = [...BEASTS, ...SCALING, ...SPELLS, ...GEAR];
