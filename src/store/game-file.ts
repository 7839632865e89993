import { createRequire } from 'node:module';
import { z } from 'zod';
import type { CardDef } from '../model/card.js';
import type { Move } from '../model/move.js';
import { Refusal } from '../model/refusal.js';
import { ZONES, type GameState, type Setup } from '../model/state.js';
import { checked } from './codec.js';
import { unpackState } from './packing.js';
import type { Opening, SaveParts } from './save.js';
import { FORMAT, upgraded } from './upgrades.js';

/** What the players did, with what they later undid. Nothing says who did it. */
export type FileMove =
  | { readonly kind: 'move'; readonly move: Move }
  /** The last move again, asking for its ties. */
  | { readonly kind: 'change' }
  | { readonly kind: 'undo'; readonly steps: number }
  | { readonly kind: 'end' };

/** A game that stands alone, as `/horde game export` gives it. */
export interface GameFile {
  readonly setup: Setup;
  readonly start: Opening;
  /** The state that `moves` begin from. */
  readonly opening: GameState;
  readonly moves: readonly FileMove[];
  readonly state: GameState;
}

const KIND = 'horde-game';

/** A player may have typed a mention or an id into a reminder or a name. */
const DISCORD_ID = /<(?:@[!&]?|#)\d+>|\d{17,20}/g;

const envelope = z.object({ kind: z.literal(KIND), version: z.string().max(40), format: z.int().min(1) });

const contents = z.object({
  setup: z.unknown(),
  start: z.unknown(),
  opening: z.unknown(),
  moves: z.array(
    z.discriminatedUnion('kind', [
      z.object({ kind: z.literal('move'), move: z.unknown() }),
      z.object({ kind: z.literal('change') }),
      z.object({ kind: z.literal('undo'), steps: z.int().min(1) }),
      z.object({ kind: z.literal('end') }),
    ]),
  ),
  state: z.unknown(),
});

export function writeGameFile(file: GameFile): string {
  // An import would put a second package.json in dist, and Node would take that for the package's own.
  const { version } = z.object({ version: z.string() }).parse(createRequire(import.meta.url)('#package'));
  return JSON.stringify({ kind: KIND, version, format: FORMAT, ...file }, (_, value: unknown) =>
    typeof value === 'string' ? value.replace(DISCORD_ID, 'someone') : value,
  );
}

function parsed(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    return undefined;
  }
}

function isDefined({ cards }: Setup, { zones, extraCards, yourCards }: GameState): boolean {
  const known = (def: number): boolean =>
    (def < 0 ? yourCards[-2 - def] : (cards[def] ?? extraCards[def - cards.length])) !== undefined;
  return ZONES.every((zone) => zones[zone].every(({ def }) => known(def)));
}

/** Each piece is read as the part of a save that holds it, so that an old file is upgraded as an old save is. */
function piecesOf(json: unknown, format: number): GameFile {
  let cards: readonly CardDef[] = [];
  const read = <K extends keyof SaveParts>(part: K, value: unknown): SaveParts[K] =>
    checked(part, upgraded(part, value, { format, cardsOfGame: () => cards }));
  const file = contents.parse(json);
  const setup = read('setup', file.setup);
  cards = setup.cards;
  const stateOf = (state: unknown): GameState => {
    const snapshot = read('snapshot', { phase: 'game', state, seats: [] });
    if (snapshot.phase !== 'game') throw new Error('A state is a lobby.');
    const whole = unpackState(snapshot.state, () => {
      throw new Error('A checkpoint is not in the file.');
    });
    if (![whole, ...whole.checkpoints.map((each) => each.state)].every((each) => isDefined(setup, each)))
      throw new Error('A card is not defined.');
    return whole;
  };
  const moveOf = (move: unknown): FileMove => {
    const deed = read('deed', { kind: 'move', move, events: [] });
    if (deed.kind !== 'move') throw new Error('A move is something else.');
    return { kind: 'move', move: deed.move };
  };
  const start = read('deed', file.start);
  if (start.kind !== 'start') throw new Error('The start is something else.');
  const [opening, state] = [stateOf(file.opening), stateOf(file.state)];
  cards = [...setup.cards, ...state.extraCards];
  return {
    setup,
    start,
    opening,
    moves: file.moves.map((each) => (each.kind === 'move' ? moveOf(each.move) : each)),
    state,
  };
}

export const DAMAGED_FILE = 'That game file is damaged. Use /horde game export for a fresh one, and do not edit it.';

/** `upgraded` says that it was written in an earlier format. */
export function readGameFile(text: string): GameFile & { readonly upgraded: boolean } {
  const json = parsed(text);
  const head = envelope.safeParse(json).data;
  if (!head) throw new Refusal('That is not a whole Horde game file. Give one that /horde game export made.');
  if (head.format > FORMAT) throw new Refusal(`That game file is from Horde ${head.version}. Update Horde to open it.`);
  try {
    return { ...piecesOf(json, head.format), upgraded: head.format < FORMAT };
  } catch {
    throw new Refusal(DAMAGED_FILE);
  }
}
