import { readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { COMMANDS, slashCommand } from '../../commands/index.js';
import { lastingEffects } from '../../src/engine/index.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { formOf, panelScreen } from '../../src/view/index.js';
import { channel, refusal, textOf } from '../support/channel.js';
import { codedLine } from '../support/coded-deck.js';

/** Three Zombies and a Walking Corpse are attacking two players. */
function inCombat() {
  const table = channel();
  table.play('Ann', 'start players:2 setup_turns:1', 'next');
  return table;
}

const corpse = (facts) => ({
  battlefield: expect.arrayContaining([expect.objectContaining({ name: 'Walking Corpse', ...facts })]),
});

describe('what Discord registers', () => {
  const size = ({ name, description, options = [] }) =>
    name.length + description.length + options.reduce((sum, option) => sum + size(option), 0);
  const everyList = ({ options = [] }) => [options, ...options.flatMap(everyList)];

  test('has at most 25 entries, and leaves room for 500 characters', () => {
    expect(slashCommand().options!.length).toBeLessThanOrEqual(25);
    expect(size(slashCommand())).toBeLessThanOrEqual(7500);
  });

  test('has required options first, and nothing that only controls run', () => {
    for (const options of everyList(slashCommand())) {
      const required = options.map((option) => Number(option.required === true));
      expect(required).toEqual(required.toSorted().reverse());
    }
    expect(JSON.stringify(slashCommand())).not.toMatch(/"name":"(lobby|blocks)"/);
  });

  test('is all in the manual', () => {
    const rows = readFileSync('docs/commands.md', 'utf8').split('\n');
    for (const { name, options } of COMMANDS.filter(({ hidden }) => !hidden)) {
      const row = rows.find((line) => line.startsWith(`| \`${name}\``));
      for (const word of [name, ...Object.keys(options)]) expect(row).toContain(`\`${word}\``);
      if (options.do) for (const { value } of channel().complete(name, 'do')) expect(row).toContain(value);
    }
  });
});

test.each([
  [['damage 4 3 5'], { graveyard: 12 }],
  [['damage 1 x 6'], { graveyard: 6 }],
  [['damage 2 target:corpse'], { attack: 6, graveyard: 1 }],
  [['life −2', 'life + 10'], { life: [48] }],
  [['life =1,000'], { life: [1000] }],
  [['block zombies count:2 killed:all', 'take'], { life: [36], graveyard: 2 }],
  [['block zombie killed:true', 'take'], { life: [34], graveyard: 1 }],
  [['block zombie', 'blocks clear'], { attack: 8 }],
  [['take fog:yes'], { life: [40], waiting: 'turn' }],
  [['take 3 lifelink:1'], { life: [38] }],
  [['remove target:Walking Corpse how:EXILE'], { exile: 1 }],
  [['remove corpse gift:3/3 Beast'], { battlefield: [{ name: 'Zombie' }, { name: 'Beast', power: 3 }] }],
  [['wipe damge amount:2 except:nontoken'], { battlefield: [{ name: 'Walking Corpse' }] }],
  [['counter to:exile'], { exile: 1, attack: 6 }],
  [['edict 2'], { attack: 4 }],
  [['creature corpse do:pump value:+2/+2'], corpse({ power: 4 })],
  [['creature corpse do:untap'], corpse({ tapped: false })],
  [['zone mill count:3', 'zone exile'], { graveyard: 0, exile: 3 }],
  [['effect shrink value:1'], { attack: 4 }],
  [['effect shrink value:1', 'effect end'], { attack: 8 }],
  [['fix add card:2 Zombie tokens value:graveyard'], { graveyard: 2 }],
  [['fix add card:Bad Moon'], { attack: 12 }],
  [['fix move card:Zombie value:hand count:2 from:library'], { hand: 2, library: 54 }],
  [['fix set card:life value:7'], { life: [7] }],
  [['fix set value:life=9'], { life: [9] }],
  [['fix set value:life=1,000'], { life: [1000] }],
  [['fix set card:life–5'], { life: [35] }],
  [['damage 1,000x0 2'], { graveyard: 2 }],
  [['damage 1,2,3'], { graveyard: 6 }],
  [['fix skip'], { waiting: 'turn', life: [40] }],
  [['player poison count:30'], { result: 'lost' }],
  [['take', 'game hold on:true', 'next'], { attack: 0, library: 56 }],
])('%j', (lines, expected) => {
  const table = inCombat();
  table.play('Ann', ...lines);
  expect(table.game).toMatchObject(expected);
});

test('Threat counts the sources that an amount lists, and a rule set’s own actions reach it', () => {
  const table = channel({ list: null });
  table.play('Ann', 'start rules:wilds players:2', 'damage 1x3 0 2', 'threat big count:2', 'game backpack');
  expect(table.game.counters.threat).toBe(7);
  expect(table.complete('game backpack', 'tool').length).toBeGreaterThan(0);
});

test.each([
  ['damage -3', /whole numbers from 0 up/],
  ['damage 2.5', /whole numbers/],
  ['damage 99999999999999999999', /whole number from 0 to/],
  ['damage 100000x100000', /too much/],
  ['damage 4 3 sources:5', /lists 2 sources/],
  ['damage', /amount is missing/],
  ['life lots', /\+4, -2 or =30/],
  ['block Zombie count:0', /count must be/],
  ['block Zombie count:4', /3 Zombie attacking/],
  ['block Zombie first_strike:maybe', /true or false/],
  ['remove Dragon', /no "Dragon".*Zombie/],
  ['remove Zombie how:b', /bounce, bottom/],
  ['wipe warp', /cannot be "warp"/],
  ['fix add card:Black Lotus', /"Black Lotus" is not built in/],
  ['fix move card:Zombie', /value:graveyard/],
  ['fix set value:life 2.5', /number cannot be "2.5"/],
  ['fix set value:life=-2', /number cannot be "=-2"/],
  ['damage 2,000x1,000,000', /too much/],
  ['fix skip count:many', /count must be/],
  ['player out who:0', /no seat/],
  ['threat big', /classic rules have no threat/],
  ['start difficulty:impossible', /Choose from: easy, normal, hard, brutal/],
  ['start rules:chess', /classic, solo/],
  [`walker ${'x'.repeat(101)} loyalty:3`, /too long/],
])('"%s" is refused with its cause, and changes nothing', (line, message) => {
  const table = inCombat();
  const before = table.horde.look('main')!;
  expect(refusal(table.type('Ann', line))).toMatch(message);
  expect(table.horde.look('main')!.stamp).toEqual(before.stamp);
});

test.each([
  ['Ally', 'Allies'],
  ['Harpy', 'harpies'],
  ['Mouse', 'Mice'],
  ['Fungus', 'Fungi'],
])('%s can be typed in the plural that the panel uses, %s', (type, many) => {
  const table = channel();
  table.play('Ann', 'start players:2', `fix add card:1/1 ${type} count:3`, 'fix add card:Zombie');
  table.play('Ann', `wipe destroy except:${many}`, `remove ${many} count:2`);
  expect(table.game.battlefield).toMatchObject([{ name: type, count: 1 }]);
});

test('a form’s fields are text, and a blank one is left out', () => {
  const table = inCombat();
  const fields = { attacker: 'Zombie', count: ' 3 ', killed: '', first_strike: 'true' };
  const reply = table.horde.submit(
    table.caller('Ann'),
    { submit: { command: 'block', options: {} } },
    fields,
    table.panel,
  );
  expect([reply.kind, table.game.attack]).toEqual(['edit', 2]);
});

test('help and a zone’s page are private, and help needs no game', () => {
  expect(textOf(channel().type('Ann', 'help damage'))).toContain('sources');
  const table = inCombat();
  table.play('Ann', 'remove corpse');
  const page = table.type('Eve', 'zone view');
  expect([page.kind, textOf(page)]).toEqual(['private', expect.stringContaining('Walking Corpse')]);
});

test.each(RULE_SETS.map(({ id }) => id))(
  'in %s, every control and form names a real command and its options',
  (rules) => {
    const table = channel({ list: null, stacked: false });
    table.play('Ann', `${codedLine(rules)} players:2 seed:3 life:200`);
    const check = (command: string, names: string[]) => {
      const found = COMMANDS.find(({ name }) => name === command);
      expect(found, command).toBeDefined();
      expect(Object.keys(found!.options)).toEqual(expect.arrayContaining(names));
    };
    for (let moves = 0; moves < 25; moves++) {
      const view = table.view();
      for (const { intent } of panelScreen(view).rows.flatMap((row) =>
        row.kind === 'menu' ? row.items : row.buttons,
      )) {
        if (intent.kind === 'run') check(intent.command, Object.keys(intent.options));
        if (intent.kind !== 'form' || table.press('Ann', intent).kind !== 'form') continue;
        const { submit, fields } = formOf(view, intent.form, intent.argument);
        check(submit.command, [...Object.keys(submit.options), ...fields.map(({ name }) => name)]);
      }
      if (table.game.waiting === 'over') break;
      table.play('Ann', moves === 23 ? 'game end' : table.game.waiting === 'blocks' ? 'take' : 'next');
    }
  },
);

describe('autocomplete', () => {
  const names = (choices) => choices.map(({ name }) => name);

  test('offers the board, and a choice works as the option’s value', () => {
    const table = inCombat();
    expect(names(table.complete('remove', 'target'))).toEqual([
      'Zombie · A · 2/2 · ×3 · attacking',
      'Walking Corpse · B · 2/2 · attacking',
    ]);
    table.play('Ann', `block ${table.complete('block walkng corpse', 'attacker')[0]!.value}`);
    expect(table.game.attack).toBe(6);
    table.play('Ann', `counter ${table.complete('counter walk', 'spell')[0]!.value}`);
    expect(table.game.graveyard).toBe(1);
  });

  test('offers seats, effects and the rule set’s house rules', () => {
    const table = inCombat();
    table.play('Ann', 'effect attack-tax value:2', 'effect shrink value:1');
    expect(names(table.complete('life', 'player'))).toEqual(['1 · Ann', '2 · free seat', 'horde']);
    table.play('Ann', `effect end value:${table.complete('effect end value:shr', 'value')[0]!.value}`);
    expect(lastingEffects(table.view().game)).toMatchObject([{ kind: 'attack-tax' }]);
    expect(names(table.complete('start rules:ffa house:tokens-vanish,def', 'house'))).toEqual([
      'tokens-vanish,defender-walkers',
    ]);
  });

  test('never offers a hidden card, and is empty with no game', () => {
    expect(inCombat().complete('zone take zone:library', 'card')).toEqual([]);
    expect(channel().complete('remove', 'target')).toEqual([]);
  });

  test('stays within 25 choices', () => {
    expect(inCombat().complete('fix add', 'card')).toHaveLength(25);
  });
});
