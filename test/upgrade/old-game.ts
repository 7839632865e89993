import { readFileSync } from 'node:fs';
import { applyMove, Game } from '../../src/engine/index.js';
import type { Move } from '../../src/model/move.js';
import { loadRuleSet } from '../../src/rulesets/index.js';
import { readGameFile } from '../../src/store/index.js';
import { gameJson } from '../../src/view/index.js';

export const CREATURE = { is: 'type', type: 'creature' };
export const SELF = { side: 'you', filter: { is: 'self' } };
export const OURS = { side: 'you', filter: CREATURE };

/** A 2/2 of format 1. */
export const oldCard = (name: string, abilities: object[] = [], more = {}) => ({
  ...{ name, cost: '{2}', types: ['creature'], subtypes: ['Ogre'], colors: ['B'], power: 2, toughness: 2 },
  ...{ keywords: [], abilities, ...more },
});

export const atEnd = (...effects: object[]) => ({
  kind: 'triggered',
  trigger: { on: 'step', step: 'end', whose: 'all' },
  effects,
});

export function oldExport(name: string) {
  const [file] = readFileSync(new URL(`../fixtures/old-exports/${name}.jsonl`, import.meta.url), 'utf8').split('\n');
  return JSON.parse(file!);
}

/** The id, and the timestamp, of the first card that `oldGame` puts out. */
export const FIRST = 1000;

/**
 * A classic game of format 1 in the players' first turn, as this release opens it. Each of `cards` is on the battlefield,
 * with the fields beside it. `edit` changes the old state.
 */
export function oldGame(cards: (object | [object, object])[], edit: (state) => void = () => {}) {
  const old = oldExport('classic-mid-combat');
  const state = structuredClone(old.opening);
  const out = cards.map((card) => (Array.isArray(card) ? card : [card, {}]));
  state.clock = 2 * FIRST;
  state.life = [40];
  state.extraCards = out.map(([card]) => card);
  state.zones.battlefield = out.map(([, fields], index) => ({
    ...{ id: FIRST + index, since: FIRST + index, def: old.setup.cards.length + index },
    ...fields,
  }));
  // Many more setup turns, so that ending this one runs its end step and brings no wave.
  old.setup.settings['setup-turns'] = 9;
  edit(state);

  const file = readGameFile(JSON.stringify({ ...old, moves: [], state }));
  const game = new Game(loadRuleSet(file.setup.rules), file.setup, file.state);
  const json = () => gameJson({ game, ended: false });
  return {
    game,
    json,
    play: (...moves: Move[]) => moves.flatMap((move) => applyMove(game, move)),
    /** Such as `2 Ogre 3/3 flying`. */
    board: () =>
      json().battlefield.map(({ count, name, power, toughness, keywords }) =>
        [count, name, ...(power === null ? [] : [`${power}/${toughness}`]), ...keywords].join(' '),
      ),
  };
}
