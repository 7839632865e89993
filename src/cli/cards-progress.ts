import type { Progress } from '../scryfall/index.js';

const WIDTH = 30;
const CARDS_A_STEP = 1000;

export interface ProgressBar {
  readonly show: (progress: Progress) => void;
  end(): void;
}

function lineOf({ bytes, size, cards }: Progress): string {
  const read = `${(bytes / 1e6).toFixed(1)} MB, ${cards.toLocaleString('en')} cards`;
  if (size === undefined) return read;
  const share = Math.min(1, bytes / size);
  return `[${'#'.repeat(Math.floor(share * WIDTH)).padEnd(WIDTH, '.')}] ${Math.floor(share * 100)}% ${read}`;
}

/** Redraws one line in a terminal. Anywhere else it writes a line for each quarter. */
export function progressBar(out: { readonly isTTY?: boolean; write(text: string): unknown }): ProgressBar {
  let shown = 0;
  return {
    show(progress) {
      const { bytes, size, cards } = progress;
      const hundredths = size === undefined ? cards / CARDS_A_STEP : (100 * bytes) / size;
      const step = Math.floor(hundredths / (out.isTTY ? 1 : 25));
      if (step === shown || cards === 0) return;
      shown = step;
      out.write(out.isTTY ? `\r${lineOf(progress)}` : `${lineOf(progress)}\n`);
    },
    end() {
      if (out.isTTY && shown > 0) out.write('\n');
    },
  };
}
