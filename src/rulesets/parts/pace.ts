import { definePart, whole } from '../loading/define-part.js';

function paceWords(percent: number): string {
  return `it casts at ${percent}% of its usual pace`;
}

/** Scales each turn's waves, or cards, after other parts have added theirs. Fractions add up over the turns. */
export const pacedWaves = definePart({
  id: 'paced-waves',
  params: { percent: whole(0).default(150) },
  part: ({ percent }) => ({
    settings: { pace: percent },
    says: { settings: { pace: paceWords }, summary: (setting) => paceWords(setting('pace')) },
    pace: (game) => game.setting('pace') / 100,
    panel: (game) => ({ lines: [{ text: `Pace: ${paceWords(game.setting('pace'))}.`, applies: false }] }),
  }),
});
