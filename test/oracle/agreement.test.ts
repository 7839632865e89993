import { expect, test } from 'vitest';
import { BUILT_IN_CARDS } from '../../src/cards/index.js';
import type { CardDef } from '../../src/model/card.js';
import type { Effect, ObjectEffect } from '../../src/model/effect.js';
import { isHarmful, sidesOf } from '../../src/model/harm.js';
import { supportOf } from '../../src/model/support.js';
import { compileCard } from '../../src/oracle/index.js';
import { GEAR } from '../../src/cards/library/wilds/gear.js';
import { hasSharedData } from '../support/shared-data.js';
import { catalogue } from './catalogue.js';

/** What is the players' to use or to obey is left out of these definitions: the tools in the Wilds, and a reminder. */
const PARTIAL = [...GEAR.map(({ name }) => name), 'Goblin Assault'];

type Node = Record<string, unknown>;
const text = (value: unknown) => JSON.stringify(value);
const sorted = (values: unknown[]) => values.toSorted((a, b) => text(a).localeCompare(text(b)));

/** One spelling for forms that the engine runs alike. */
function normal(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(normal);
  if (typeof value !== 'object' || value === null) return value;
  const entries = Object.entries(value).filter(([, each]) => each !== undefined && each !== false);
  const node: Node = Object.fromEntries(entries.map(([key, each]) => [key, normal(each)]).toSorted());
  for (const key of ['filters', 'abilities', 'keywords', 'grant', 'types', 'colors', 'costs'])
    if (Array.isArray(node[key])) node[key] = sorted(node[key]);
  // Their words are each author's own, and the bot acts on neither.
  if (Array.isArray(node.abilities))
    node.abilities = (node.abilities as Node[]).filter(({ kind }) => kind !== 'inert' && kind !== 'reminder');
  if (node.kind === 'continuous') for (const half of ['power', 'toughness']) if (node[half] === 0) delete node[half];
  // It matters only if the card dies in answer to its own ability.
  delete node.inPlay;
  // A target that may be either side's goes to the side that the Horde aims at.
  const { what } = value as ObjectEffect;
  if (typeof what === 'object' && 'group' in what && what.pick === 'target') {
    const { yours, theirs } = sidesOf(value as ObjectEffect);
    ((node.what as Node).group as Node).side = yours && theirs ? 'all' : yours ? 'you' : 'opponents';
  }
  // A built-in card names the opponent whom the Horde would aim at.
  if (node.who === 'target-player' && isHarmful(value as Effect)) node.who = 'target-opponent';
  // Only a target can be missed.
  if (node.pick === 'one') delete node.optional;
  // A creature of the players' is always another creature.
  if (node.do === 'fight') node.victim = text(node.victim).match(/creature|flying/g);
  // The Horde owns its own cards.
  if (node.do === 'reanimate' && !sidesOf(value as ObjectEffect).theirs) delete node.under;
  return node;
}

const behaviour = ({ keywords, abilities }: CardDef) => normal({ keywords, abilities });

test.skipIf(!hasSharedData)(
  'the compiler agrees with every built-in card that it reads in full',
  { timeout: 120_000 },
  () => {
    const printed = new Map(
      catalogue()
        .filter(({ type_line }) => !type_line?.includes('Token'))
        .map((card) => [card.name, card]),
    );
    const read = BUILT_IN_CARDS.filter((card) => !PARTIAL.includes(card.name)).flatMap((card) => {
      const source = printed.get(card.name);
      const compiled = source && compileCard(source);
      return compiled && supportOf(compiled, { activates: 'always', blocks: true, gainsLife: true }) === 'auto'
        ? [{ card, compiled }]
        : [];
    });
    for (const { card, compiled } of read) expect.soft(behaviour(compiled), card.name).toEqual(behaviour(card));
    expect(read.length).toBeGreaterThan(BUILT_IN_CARDS.length * 0.7);
  },
);
