import { describe, expect, onTestFinished, test } from 'vitest';
import { openHorde } from '../../commands/index.js';
import { findBuiltInCard } from '../../src/cards/index.js';
import { readLine } from '../../src/cli/line.js';
import type { Trigger } from '../../src/model/ability.js';
import { compileYours } from '../../src/oracle/index.js';
import { gameJson, type Screen } from '../../src/view/index.js';
import { catalogueOf, invented } from '../support/scryfall-catalogue.js';

/* Each trigger that the grammar reads for a player is run by the engine or has a button. Each one here gives 100 life. */

const BUTTON = 'button';
const KILL = 'remove target:Zombie';
const ROUND = ['next', 'take'];
const BLOCKED = ['next', 'block attacker:Zombie with:0/9', 'take'];
const WATCHER_DIES = 'remove target:Watcher';

/** Each event, with a button or with moves that make it happen. */
const KINDS: Record<Trigger['on'], Record<string, typeof BUTTON | readonly string[]>> = {
  enters: {
    'When this creature enters': [],
    'Whenever another creature you control enters': BUTTON,
    'Whenever a land you control enters': BUTTON,
    'Whenever a creature an opponent controls enters': ROUND,
  },
  dies: {
    'When this creature dies': [WATCHER_DIES],
    'Whenever another creature you control dies': BUTTON,
    'Whenever a creature an opponent controls dies': [KILL],
  },
  leaves: {
    'When this creature leaves the battlefield': [`${WATCHER_DIES} how:exile`],
    'Whenever another creature you control leaves the battlefield': BUTTON,
    'Whenever a creature an opponent controls leaves the battlefield': [`${KILL} how:exile`],
  },
  attacks: {
    'Whenever this creature attacks': BUTTON,
    'Whenever a creature you control attacks': BUTTON,
    'Whenever you attack': BUTTON,
    'Whenever a creature attacks you': ROUND,
  },
  blocked: {
    'Whenever this creature becomes blocked': BUTTON,
    'Whenever a creature you control becomes blocked': BUTTON,
    'Whenever a creature an opponent controls becomes blocked': BLOCKED,
  },
  blocks: {
    'Whenever this creature blocks': BUTTON,
    'Whenever a Wall you control blocks': BUTTON,
    'Whenever a creature you control blocks': BLOCKED,
  },
  hits: {
    'Whenever this creature deals combat damage to a player': BUTTON,
    'Whenever a creature you control deals combat damage to a player': BUTTON,
    'Whenever a creature you control deals damage to an opponent': BUTTON,
    'Whenever a creature deals combat damage to you': ROUND,
  },
  deals: {
    'Whenever this creature deals damage': BUTTON,
    'Whenever a creature you control deals combat damage': BUTTON,
    'Whenever a creature an opponent controls deals combat damage': ROUND,
  },
  damaged: {
    'Whenever this creature is dealt damage': BUTTON,
    'Whenever a creature you control is dealt damage': BUTTON,
    'Whenever a creature an opponent controls is dealt damage': ['damage amount:1 target:Zombie'],
  },
  sacrificed: {
    'When you sacrifice this creature': [`${WATCHER_DIES} how:sacrifice`],
    'Whenever you sacrifice an artifact': BUTTON,
    'Whenever an opponent sacrifices a creature': [`${KILL} how:sacrifice`],
  },
  buried: {
    'When this creature is put into a graveyard from anywhere': [WATCHER_DIES],
    'Whenever a land card is put into your graveyard from anywhere': BUTTON,
    "Whenever an artifact card is put into an opponent's graveyard from anywhere": ['damage amount:3'],
  },
  tapped: {
    'Whenever this creature becomes tapped': BUTTON,
    'Whenever a creature you control becomes tapped': BUTTON,
    'Whenever a creature an opponent controls becomes tapped': ROUND,
  },
  targeted: {
    'When this creature becomes the target of a spell': BUTTON,
    'Whenever a creature an opponent controls becomes the target of a spell or ability you control': BUTTON,
  },
  cast: {
    'When you cast this spell': [],
    'Whenever you cast an instant spell': BUTTON,
    'Whenever a player casts their second spell each turn': BUTTON,
    'Whenever an opponent casts a spell': ROUND,
  },
  'gains-life': { 'Whenever you gain life': ['life +1'] },
  'loses-life': { 'Whenever you lose life': ['life -1'], 'Whenever an opponent loses life': ['damage amount:1'] },
  tempted: { 'Whenever the Ring tempts you': BUTTON },
  draws: { 'Whenever you draw a card': BUTTON, 'Whenever an opponent draws a card': ['zone do:draw'] },
  discards: {
    'Whenever you discard a card': BUTTON,
    'Whenever an opponent discards a card': ['zone do:draw', 'zone do:discard'],
  },
  step: Object.fromEntries(
    ['upkeep', 'draw step', 'first main phase', 'second main phase', 'end step']
      .flatMap((step) => [`your ${step}`, `each opponent's ${step}`])
      .concat('combat on your turn', "combat on each opponent's turn")
      .map((step) => [`At the beginning of ${step}`, ROUND]),
  ),
  told: { 'Whenever you scry': BUTTON },
};

/** The panel's first control for a player's ability or for one of their unseen events. */
function buttonOn({ rows }: Screen) {
  const intents = rows.flatMap((row) => (row.kind === 'buttons' ? row.buttons : row.items).map(({ intent }) => intent));
  return intents.filter((each) => each.kind === 'run').find(({ command }) => /^game (use|ours)$/.test(command));
}

/** The players' life once they have cast the card, and then pressed its button or made the moves. */
async function lifeAfter(card: object, how: typeof BUTTON | readonly string[]): Promise<number> {
  const deck = { name: 'test', entries: [{ card: findBuiltInCard('Sol Ring')!, count: 40 }] };
  const catalogue = await catalogueOf([card]);
  const horde = openHorde({ databasePath: ':memory:', everySeat: true, stacked: true, catalogue, deck });
  onTestFinished(() => horde.close());
  const game = () => gameJson(horde.look('table')!.view);
  let inputs = 0;
  const run = (invocation: ReturnType<typeof readLine>): Screen => {
    const caller = { channel: 'table', user: { id: 'ann', name: 'Ann' }, manageMessages: true };
    const reply = horde.run({ ...caller, interaction: String(++inputs) }, invocation);
    if (!('screen' in reply)) throw new Error(JSON.stringify(reply));
    return ['spell', 'question'].includes(game().waiting) ? run(readLine('next')) : reply.screen;
  };
  run(readLine('start players:2 setup_turns:1 library:40'));
  run(readLine('fix do:add card:Zombie count:2 value:battlefield'));
  run(readLine('fix do:add card:Zombie value:top'));
  const button = buttonOn(run(readLine('cast card:Watcher')));
  if (how === BUTTON) run(button!);
  else for (const line of how) run(readLine(line));
  return game().life[0]!;
}

describe.each(Object.entries(KINDS))('%s', (on, events) => {
  test.each(Object.entries(events))('%s', async (event, how) => {
    const printed = {
      name: 'Watcher',
      type_line: 'Creature — Bear',
      power: '2',
      toughness: '2',
      oracle_text: `${event}, you gain 100 life. This ability triggers only once each turn.`,
    };
    expect(compileYours(printed).abilities).toMatchObject([{ kind: 'triggered', trigger: { on } }]);
    expect(await lifeAfter(invented('Watcher', printed), how)).toBeGreaterThan(100);
  });
});
