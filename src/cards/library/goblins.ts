import type { CardDef } from '../../model/card.js';

export const GOBLIN_CARDS: readonly CardDef[] = [];
