import type { CardDef } from '../../model/card.js';

export const ARTIFACT_CARDS: readonly CardDef[] = [];
