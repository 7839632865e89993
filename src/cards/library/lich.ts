import type { CardDef } from '../../model/card.js';

export const LICH_CARDS: readonly CardDef[] = [];
