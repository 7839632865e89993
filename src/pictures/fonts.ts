import { createRequire } from 'node:module';
import { GlobalFonts } from '@napi-rs/canvas';

/** Fontsource cuts a font into one file a script and weight, and each needs a family name of its own. */
const SCRIPTS = ['latin', 'latin-ext', 'cyrillic', 'cyrillic-ext', 'greek', 'vietnamese', 'devanagari'];
const WEIGHTS = [400, 700] as const;

/** Plain, but it has every other script in one small file. */
const LAST_RESORT = 'horde-unifont';

export type Weight = (typeof WEIGHTS)[number];

const familyOf = (script: string, weight: Weight): string => `horde-${script}-${weight}`;

function register(file: string, family: string): void {
  const path = createRequire(import.meta.url).resolve(file);
  if (!GlobalFonts.registerFromPath(path, family)) throw new Error(`The font ${path} cannot be read.`);
}

export function loadFonts(): void {
  if (GlobalFonts.has(LAST_RESORT)) return;
  for (const weight of WEIGHTS) {
    for (const script of SCRIPTS)
      register(`@fontsource/noto-sans/files/noto-sans-${script}-${weight}-normal.woff2`, familyOf(script, weight));
  }
  register('@fontsource/unifont/files/unifont-latin-400-normal.woff2', LAST_RESORT);
}

export function fontOf(size: number, weight: Weight): string {
  return `${size}px ${[...SCRIPTS.map((script) => familyOf(script, weight)), LAST_RESORT].join(', ')}`;
}
