import { describe, expect, test } from 'vitest';
import { stacksOf } from '../../src/engine/index.js';
import { channel, refusal, textOf } from '../support/channel.js';
import { freshGame, scenario } from '../support/scenario.js';
import { controls, expectFits, labels, liveOf, panelOf, read, totalsOf } from './reading.js';

const REVELERS = [
  '2 Rollicking Throng',
  '3 Ecstatic Piper',
  'Pheres-Band Revelers',
  'Maddened Oread',
  'Serpent Dancers',
  'Wild Maenads',
];

describe('a player is called by name', () => {
  const hydra = (top: string) => scenario('hydra', { players: 2, library: [top, '20 Filler'] });

  test('in a choice that is theirs', () => {
    const game = hydra('Distract the Hydra').hordeTurn();
    expect(game.question?.ask).toBe('may');
    expect(read(game)).toMatch(/Ann chooses\. Yes: Ann sacrifices.*No: Ann loses 3/);
  });

  test('in the warning of a lethal bite', () => {
    const game = hydra('Filler');
    game.state.life[1] = 3;
    expect(game.hordeTurn().question?.ask).toBe('hit');
    expect(read(game)).toContain('That is lethal to Bob.');
  });

  test('on the button that picks them, in the answer that is typed, and in a refusal', () => {
    const table = channel();
    table.play('Ann', 'start rules:ffa players:3');
    table.play('Bob', 'life change:+1');
    table.play('Cy', 'life change:+1');
    const asked = table.type('Ann', 'cast card:Pierce Strider');
    expect('screen' in asked && labels(asked.screen).at(-1)).toEqual(['Horde', 'Bob', 'Cy']);
    expect(textOf(table.type('Ann', 'next answer:cy'))).toContain('Cy loses 3 life');
    table.play('Ann', 'player do:out who:2');
    expect(refusal(table.type('Ann', 'player do:out who:2'))).toContain('Bob is out already');
  });
});

test("an elite Head's line keeps its end-step trigger once it is no longer new", () => {
  const game = scenario('hydra', { battlefield: ['Snapping Fang Head'], life: 40 }).hordeTurn();
  expect(game.question?.ask).toBe('hit');
  expect(liveOf(panelOf(game.take())).body).toMatch(/Snapping Fang Head 0\/8.*end step.* 1 damage/);
});

describe('in a crowd of Revelers', () => {
  /** Nine groups, since a damaged creature stands apart. */
  const crowd = () =>
    scenario('xenagos', { battlefield: REVELERS, library: ['20 Filler'] })
      .hordeTurn()
      .take()
      .damage(1, { target: 'Ecstatic Piper' })
      .damage(1, { target: 'Rollicking Throng' });
  const attackButtons = (screen: ReturnType<typeof panelOf>) =>
    controls({ ...screen, rows: screen.rows.filter(({ kind }) => kind === 'buttons') })
      .filter(({ intent }) => intent.kind === 'run' && intent.command === 'game attack')
      .map(({ label }) => label.replace('Attack ', ''));

  test('each group has a line, and a button with its letter', () => {
    const game = crowd();
    const screen = panelOf(game);
    expectFits(screen);
    const letters = stacksOf(game.game).map(({ short }) => short!);
    expect(letters).toHaveLength(9);
    expect(attackButtons(screen).sort()).toEqual(letters.sort());
    for (const letter of letters) expect(liveOf(screen).body).toContain(`**${letter}** `);
  });

  test('a group whose line has no room is attacked by its name', () => {
    const warning = (count: number) => ({ type: 'note', text: `Mind this, ${count}.`, warning: true }) as const;
    const screen = panelOf(crowd(), [{ by: 'Ann', events: Array.from({ length: 10 }, (_, each) => warning(each)) }]);
    expectFits(screen);
    const { body } = liveOf(screen);
    expect(body).toContain('more creatures');
    const [lettered, named] = [true, false].map((is) =>
      attackButtons(screen).filter((each) => (each.length === 1) === is),
    );
    for (const letter of lettered!) expect(body).toContain(`**${letter}** `);
    expect(named).not.toEqual([]);
  });
});

describe('a recap', () => {
  test("counts a God's creatures as what was left, and not his library", () => {
    const table = channel({ list: null });
    table.play('Ann', 'start rules:xenagos players:1');
    expect(textOf(table.type('Ann', 'game concede'))).toContain('You conceded, with 3 creatures to go');
  });

  test('says "Your" of the card of a player who is called You', () => {
    const table = channel({ list: '3 Walking Corpse' });
    table.play('You', 'start players:1');
    expect(textOf(table.type('You', 'cast card:Pierce Strider'))).toContain('Your Pierce Strider finished it');
  });
});

test('"Damage to win" says that a boss has yet to come', () => {
  const deck = ['Walking Corpse', '40 Filler'];
  expect(totalsOf(panelOf(freshGame('lich', { deck, house: ['boss'] })))).toContain('to win 13 (and the boss');
  expect(totalsOf(panelOf(freshGame('lich', { deck })))).not.toContain('boss');
});

test.each([
  ['Swallow the Hero Whole', "until the Horde's next turn, when a Horde Head leaves play"],
  ['Rip to Pieces', 'for each Horde Reveler, each of you takes 1 damage'],
  ['Consuming Rage', 'after combat, destroy each of those'],
])('%s says whom it touches, and for how long', (name, words) => {
  const table = channel();
  table.play('Ann', 'start players:1');
  expect(textOf(table.type('Ann', `card name:${name}`))).toContain(words);
});
