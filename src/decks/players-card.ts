import { STAPLES } from '../cards/staples/index.js';
import type { CardDef } from '../model/card.js';
import { mattersAsYours } from '../model/relevance.js';
import { supportAsYours, worstSupport, type Support } from '../model/support.js';
import { compileYours, facesOf, type PrintedCard, type PrintedFace } from '../oracle/index.js';

function lettersOf(name: string): string {
  return name
    .normalize('NFKD')
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** A card whose text lacks one of its rewrite's keys has been changed since, and is read as it stands. */
function rewrittenText({ name, oracle_text: printed }: PrintedFace): string | undefined {
  const text = printed ?? '';
  const changes = Object.entries(STAPLES.get(name) ?? {});
  if (changes.length === 0 || !changes.every(([key]) => text.includes(key))) return undefined;
  const lines = text.split('\n').map((line) => changes.find(([key]) => line.includes(key))?.[1] ?? line);
  return lines.join('\n');
}

function reworded<T extends PrintedFace>(face: T): T {
  return { ...face, oracle_text: rewrittenText(face) ?? face.oracle_text };
}

/** The card as a player's, with its built-in rewrite if it has one. `typed` picks a face, where it is the name of one. */
export function asPlayers(printed: PrintedCard, typed = ''): CardDef {
  const faces = printed.card_faces ?? [printed];
  const face = faces.find(({ name }) => lettersOf(name) === lettersOf(typed))?.name;
  const card = compileYours(printed, face);
  const whole = card.name === printed.name;
  if (!faces.some((each) => (whole || each.name === card.name) && rewrittenText(each) !== undefined)) return card;
  const rewrite = compileYours({ ...reworded(printed), card_faces: printed.card_faces?.map(reworded) }, face);
  return { ...rewrite, rewritten: true, printed: card.printed };
}

/** One name, or one for each face that can be cast. */
export function castableNames(printed: PrintedCard): string[] {
  return facesOf(printed).map(({ name }) => name);
}

/** What the bot makes of a card as a player's. */
export interface Standing {
  readonly matters: boolean;
  readonly support: Support;
  readonly rewritten: boolean;
}

/** Of a card with these castable faces. */
export function standingOf(faces: readonly CardDef[]): Standing {
  return {
    matters: faces.some(mattersAsYours),
    support: worstSupport(faces.map(supportAsYours)),
    rewritten: faces.some(({ rewritten }) => rewritten),
  };
}

export function standingAsPlayers(printed: PrintedCard): Standing {
  return standingOf(castableNames(printed).map((name) => asPlayers(printed, name)));
}
