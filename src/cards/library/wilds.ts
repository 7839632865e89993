import type { CardDef } from '../../model/card.js';

export const WILDS_CARDS: readonly CardDef[] = [];
