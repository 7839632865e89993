import { describe, expect, test } from 'vitest';
import { stacksOf } from '../../src/engine/index.js';
import { RULE_SETS } from '../../src/rulesets/index.js';
import { formOf, panelScreen } from '../../src/view/index.js';
import { channel, control, refusal, textOf } from '../support/channel.js';
import { controls, labels, liveOf } from './reading.js';
import { codedLine } from '../support/coded-deck.js';

/** Its waves are wasted spells. */
function table(start: string, ...lines: string[]) {
  const game = channel({ list: '60 Disentomb' });
  game.play('Ann', `start ${start.includes('setup_turns') ? '' : 'setup_turns:1'} ${start}`, ...lines);
  const screen = () => panelScreen(game.view());
  return Object.assign(game, {
    screen,
    live: () => `${liveOf(screen()).title}\n${liveOf(screen()).body}`,
    choose: (label: string) => game.press('Ann', controls(screen()).find((each) => each.label === label)!.intent),
    names: () =>
      stacksOf(game.view().game)
        .map(({ short, cards, traits }) => `${short} ${cards.length} ${traits.name}`)
        .sort(),
  });
}

const adding = (card: string, count = 1) => `fix add card:${card} count:${count}`;

describe('the number', () => {
  test('leaves out what goes at a planeswalker, which is said apart', () => {
    const game = table('players:1 life:7', adding('Zombie', 4), 'walker name:Jace loyalty:4', 'next');
    if (game.game.waiting === 'question') game.play('Ann', 'next');
    expect(game.live()).toMatch(/4 attack · you lose 4 of 7\n[^]*Jace takes 4 and dies/);
    game.choose('Take 4 ▶');
    expect(game.game.life).toEqual([3]);
  });

  test("in ffa names the seat whose planeswalker is attacked, and not the defender's", () => {
    const game = table('rules:ffa players:2 seed:1 setup_turns:0', adding('Rat 2/2 haste', 2));
    game.play('Bob', 'walker name:Jace loyalty:5', 'next');
    if (game.game.waiting === 'question') game.play('Ann', 'next');
    expect(game.live()).toMatch(/2 attack Bob's Jace\n[^]*Bob's Jace takes 4\. Only Bob may block for it/);
    game.choose('Take 0 ▶');
    expect(textOf(game.type('Ann', 'game log'))).toContain("2 attack Bob's Jace, for 4 in all");
  });

  test('looks lethal when it is, by life or by poison, and not when you cannot lose', () => {
    const game = table('players:1 life:4', adding('Zombie', 2), 'next');
    expect([liveOf(game.screen()).title, liveOf(game.screen()).tone]).toEqual([
      expect.stringMatching(/^☠ LETHAL.*lose 4 of 4/),
      'lethal',
    ]);
    game.choose('Block A');
    expect(game.live()).not.toContain('LETHAL');
    expect(table('players:1 life:4', adding('Zombie', 2), 'effect cant-lose', 'next').live()).not.toContain('LETHAL');
    const poisoned = table('players:1', adding('Crusader 10/10 infect'), 'next');
    expect(poisoned.live()).toMatch(/LETHAL.*you get 10 poison/);
    expect(labels(poisoned.screen()).at(-1)).toContain('Take 10 poison ☠');
  });

  // Nothing attacks in hydra, whose own tests hold its bite to the same.
  test.each(RULE_SETS.filter(({ id }) => id !== 'hydra'))(
    'is the life that Take then costs, through games of $id',
    ({ id, players }) => {
      let checked = 0;
      for (let seed = 1; seed <= 3; seed++) {
        const game = channel({ list: null, stacked: false });
        game.play('Ann', `${codedLine(id)} players:${Math.max(2, players.min)} seed:${seed} life:300`);
        for (let moves = 0; moves < 45 && !game.game.result; moves++) {
          if (game.game.waiting !== 'blocks') {
            game.play('Ann', moves % 7 === 3 ? `walker name:Jace${moves} loyalty:3` : 'next');
            continue;
          }
          const { ref } = stacksOf(game.view().game).findLast(({ card }) => card.attacking)!;
          game.play('Ann', `block attacker:${ref} ${['killed:1 absorbed:1', 'with:3/3 lifelink'][moves % 2]}`);
          if (game.game.waiting !== 'blocks') continue;
          const { title } = liveOf(panelScreen(game.view()));
          const [, verb, amount = 0] = /(lose|gain)s? (\d+)/.exec(title) ?? [];
          const seat = game.view().game.state.turn.defender ?? 0;
          const before = game.game.life[seat]!;
          const lives: number[] = [];
          game.play('Ann', 'take');
          // Life as the combat left it, before anything of the next turn.
          for (let ended = false; !ended;) {
            for (const event of game.view().log.at(-1)!.events!) {
              ended ||= event.type === 'turn' || event.type === 'over';
              if (!ended && event.type === 'life' && (event.seat ?? 0) === seat) lives.push(event.total);
            }
            if (!ended) game.play('Ann', 'next');
          }
          expect(before - (lives.at(-1) ?? before), title).toBe(verb === 'gain' ? -amount : Number(amount));
          checked++;
        }
      }
      expect(checked).toBeGreaterThan(8);
    },
  );
});

test('the worst attacker leads, a swarm is never left out, and the rest is one line', () => {
  const small = Array.from({ length: 9 }, (_, index) => adding(`Ogre${index} 3/3`));
  const game = table(
    'players:4',
    adding('Rat 1/1', 30),
    ...small,
    adding('Wurm 6/6'),
    adding('Dragon 5/5 flying'),
    adding('Wall 0/4 defender', 4),
    'next',
  );
  const lines = liveOf(game.screen()).body.split('\n');
  expect(lines.slice(0, 3)).toEqual([
    expect.stringContaining('Dragon'),
    expect.stringContaining('30× Rat'),
    expect.stringContaining('Wurm'),
  ]);
  expect(game.live()).toMatch(/^\d more attack for \d+ · 4 stay home$/m);
});

describe('a short name', () => {
  test('stays through a split, a pump, combat, a merge and an undo, and is not reused at once', () => {
    const game = table('players:2 life:900', adding('Walking Corpse'), adding('Zombie', 4), adding('Zombie Giant'));
    expect(game.names()).toEqual(['A 1 Walking Corpse', 'B 4 Zombie', 'C 1 Zombie Giant']);
    game.play('Ann', 'creature target:b do:tap');
    expect(game.names()).toEqual(['A 1 Walking Corpse', 'B 3 Zombie', 'C 1 Zombie Giant', 'D 1 Zombie']);
    game.play('Ann', 'remove target:A gift:3/3 Beast', 'wipe how:shrink amount:1', 'next');
    expect(game.names()).toEqual(['B 4 Zombie', 'C 1 Zombie Giant', 'E 1 Beast']);
    game.play('Ann', 'block attacker:B killed:1', 'take');
    expect(game.names()).toEqual(['B 3 Zombie', 'C 1 Zombie Giant', 'E 1 Beast']);
    game.play('Ann', 'undo steps:5');
    expect(game.names()).toContain('A 1 Walking Corpse');
  });

  test('outranks a name that starts with it, in a command and in an answer', () => {
    const game = table('players:2', adding('Zombie Giant'), adding('Angel 4/4'), adding('Bat 1/1'), adding('Crab 1/1'));
    game.play('Ann', 'remove target:B');
    expect(game.names()).toEqual(['A 1 Zombie Giant', 'C 1 Bat', 'D 1 Crab']);
    game.play('Ann', 'cast card:Murder', 'next answer:C');
    game.play('Ann', 'cast card:Murder target:a');
    expect(game.names()).toEqual(['D 1 Crab']);
  });

  test('survives a counterspell that goes back', () => {
    const game = channel({ list: '1 Zombie\n1 Walking Corpse\n30 Disentomb' });
    game.play('Ann', 'start players:2 setup_turns:1', 'next', 'counter spell:A');
    expect(stacksOf(game.view().game).map(({ short, label }) => [short, label])).toEqual([['B', 'Walking Corpse']]);
  });
});

describe('a blocked twin', () => {
  const blocked = () => table('players:2', adding('Zombie', 3), 'next', 'block A');

  test.each([
    'remove target:A blocked',
    'remove target:blocked zombie',
    'damage amount:2 target:Zombie (blocked)',
    'cast card:Murder target:A blocked',
  ])('is named by %j', (line) => {
    const game = blocked();
    game.play('Ann', line, 'take');
    expect(game.game.life).toEqual([36]);
  });

  test("is a choice of its own in a form and in a card's question", () => {
    const game = blocked();
    const [field] = formOf(game.view(), 'remove').fields;
    const choices = field!.kind === 'select' ? field!.choices : [];
    expect(choices.map(({ label }) => label)).toEqual(['2× Zombie (unblocked) 2/2 · A', 'Zombie (blocked) 2/2 · A']);
    game.play('Ann', `remove target:${choices[1]!.value}`);
    expect(game.game.attack).toBe(4);
    game.play('Ann', 'undo', 'cast card:Murder');
    expect(game.game.question?.choices).toEqual(['Zombie (unblocked)', 'Zombie (blocked)', 'none']);
  });

  test('is not meant by the bare name, and the panel says so', () => {
    const game = blocked();
    expect(textOf(game.type('Ann', 'remove Zombie'))).toContain(
      'That was an unblocked Zombie. For a blocked one, undo and name it "A blocked"',
    );
  });

  test('can be turned into a kill, back again, or unblocked, each alone', () => {
    const game = blocked();
    game.choose('Block A');
    game.choose('One blocked A dies');
    expect(game.live()).toContain('2 blocked, 1 will die');
    game.choose('Unblock one A');
    expect(game.live()).toContain('1 blocked, 1 will die');
    game.choose('One blocked A survives');
    for (const label of ['Block A', 'Block A', 'Kill A']) game.choose(label);
    expect(game.live()).toContain('3 blocked, 1 will die');
    game.play('Ann', 'block attacker:A clear:true count:3');
    expect(refusal(game.press('Ann', control('block attacker:A clear:true')))).toContain('No Zombie is blocked');
  });
});
