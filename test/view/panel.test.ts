import { describe, expect, test } from 'vitest';
import { formOf, gameJson, panelScreen } from '../../src/view/index.js';
import { cardNamed, freshGame, scenario } from '../support/scenario.js';
import { controls, intentOf, labels, liveOf, panelOf, read, totalsOf, viewOf } from './reading.js';

const attack = () =>
  scenario('classic', {
    players: 4,
    battlefield: ['13 Zombie', 'Vengeful Dead'],
    library: ['Filler', '9 Zombie'],
  }).hordeTurn();

describe('controls', () => {
  test("the players' turn", () => {
    expect(labels(panelOf(scenario('wilds')))).toEqual([
      ['Damage', 'Ping 1', 'Cast', 'Mine'],
      ['Remove', 'Wipe', 'Life', 'Hold'],
      ['+1 Big creature', 'Discard −2'],
      'More…',
      ['Undo', 'Details', 'End turn ▶'],
    ]);
  });

  test('an attack', () => {
    expect(labels(panelOf(attack()))).toEqual([
      ['Block B', 'Kill B', 'Block A', 'Kill A'],
      ['My Zombie died', 'Remove'],
      ['Block…', 'Cast', 'Mine', 'Counter'],
      expect.stringContaining('More…'),
      ['Undo', 'Details', 'Take 29 ▶'],
    ]);
  });

  test('a block is one tap, shows on its line, and moves no button', () => {
    const table = attack();
    const before = panelOf(table);
    const attacker = table.stack('Zombie').ref;
    expect(intentOf(before, 'Kill A')).toEqual({ kind: 'run', command: 'block', options: { attacker, killed: 1 } });
    table.block(attacker, { count: 13, killed: 7 });
    expect(read(table)).toContain('A 13× Zombie 2/2 (13 blocked, 7 will die)');
    expect(labels(panelOf(table)).slice(0, 3)).toEqual(labels(before).slice(0, 3));
    // Vengeful Dead deals 3, and each of the seven deaths costs each of four players 1.
    expect(intentOf(panelOf(table), 'Take 31 ▶')).toMatchObject({ command: 'take', advances: true });
  });

  test('a spell that changes paper cards stops with its text, Resolve and a one-tap Counter', () => {
    const table = scenario('classic', { library: ['Plague Wind', '9 Filler'] }).next();
    expect(read(table)).toContain('Destroy your creatures');
    expect(intentOf(panelOf(table), 'Resolve ▶')).toMatchObject({ command: 'next', advances: true });
    expect(intentOf(panelOf(table), 'Counter')).toMatchObject({ kind: 'run', command: 'counter' });
  });

  test('Counter asks which spell when there are several, the latest first', () => {
    const table = scenario('classic', { library: ['2 Zombie', 'Walking Corpse', '9 Filler'] }).hordeTurn();
    expect(intentOf(panelOf(table), 'Counter')).toEqual({ kind: 'form', form: 'counter' });
    expect(formOf(viewOf(table), 'counter').fields[0]).toMatchObject({
      choices: [{ label: 'Walking Corpse' }, { label: 'Zombie' }],
    });
  });

  test('a question has a button a choice, and a form for another number', () => {
    const table = scenario('wilds').damage(3);
    expect(read(table)).toContain(table.question!.text);
    expect(labels(panelOf(table)).at(-1)).toEqual(['1', '2', '3', 'Other…']);
    expect(intentOf(panelOf(table), '2')).toMatchObject({ command: 'next', options: { answer: '2' }, advances: true });
  });

  test('a long choice is answered by its number', () => {
    const table = scenario('classic');
    const choices = ['short', 'L'.repeat(100)];
    const view = viewOf(table);
    const turn = table.state.prompt;
    table.state.prompt = { kind: 'question', question: { ask: 'worded', text: 'Which?', choices, default: 'short' } };
    expect(controls(panelScreen(view)).at(-1)!.intent).toMatchObject({ options: { answer: '#2' } });
    table.state.prompt = turn;
  });

  test('setup can be skipped, and a tie changed', () => {
    const table = freshGame('classic', { deck: ['60 Zombie'] });
    expect(intentOf(panelOf(table), 'Skip setup')).toMatchObject({ command: 'game skip-setup' });
    expect(intentOf(panelOf(table), 'Change')).toBeUndefined();
    expect(
      intentOf(
        panelOf(table, [{ events: [{ type: 'tie', topic: { ask: 'which', purpose: 'sacrifice' }, taken: 'Zombie' }] }]),
        'Change',
      ),
    ).toEqual({
      kind: 'change',
    });
  });

  test('a finished game keeps Undo', () => {
    const table = scenario('classic', { library: ['3 Zombie'] }).damage(3);
    expect(liveOf(panelOf(table)).tone).toBe('won');
    expect(intentOf(panelOf(table), 'Undo')).toMatchObject({ command: 'undo' });
  });

  test('every kind of report can be reached', () => {
    const view = viewOf(attack());
    const commands = [0, 1]
      .flatMap((page) => controls(panelScreen(view, page)))
      .map(({ intent }) => {
        if (intent.kind === 'form') return formOf(view, intent.form, intent.argument).submit.command;
        return intent.kind === 'run' ? intent.command : intent.kind;
      });
    const wanted = 'block take damage life remove wipe counter edict creature zone effect fix walker spell player undo';
    expect(commands).toEqual(expect.arrayContaining(wanted.split(' ')));
  });
});

describe('what it shows', () => {
  test('totals are one line of text', () => {
    const table = scenario('wilds', { counters: { threat: 4 }, graveyard: ['2 Filler'] });
    expect(totalsOf(panelOf(table))).toBe('Life 30 · Library 51 · Graveyard 2 · Threat 4');
  });

  test('each seat has its life and its poison', () => {
    const table = scenario('ffa', { players: 3 }).do({ type: 'player', verb: 'poison', seat: 1, count: 2 });
    expect(totalsOf(panelOf(table))).toContain('Life 40 Ann, 40 Bob (poison 2/10), 40 Seat 3 · ');
  });

  test("cards that count, help or watch the players' own have a reminder", () => {
    const table = scenario('classic', { battlefield: ['Bad Moon', 'Soulless One', 'Vengeful Dead'] });
    const text = read(table.do({ type: 'fix-set', name: 'Soulless One', change: { op: '=', amount: 3 } }));
    expect(text).toContain('Bad Moon: your black creatures get +1/+1 too');
    expect(text).toContain('Soulless One: counts your cards too, taken as 3');
    expect(text).toContain('Vengeful Dead: when a Zombie of yours dies, report it');
  });

  test('walkers, stolen cards and blockers stay on it', () => {
    const table = scenario('lich', { battlefield: ['Walking Corpse', 'Grave Titan'] })
      .do({ type: 'walker', name: 'Jace', loyalty: 4 })
      .do({ type: 'creature', target: 'Grave Titan', verb: 'steal' });
    const text = read(table, []);
    for (const line of ['Yours: Jace 4, its Grave Titan', 'Will block: Walking Corpse.']) expect(text).toContain(line);
  });

  test('an activated ability shows only where the Horde uses it', () => {
    expect(read(scenario('wilds', { battlefield: ['Yew Spirit'] }))).toContain('{2}{G}{G}');
    expect(read(scenario('classic', { battlefield: ['Yew Spirit'] }))).not.toContain('{2}{G}{G}');
  });

  test("a card's line follows the size of the party, whatever was drawn before", () => {
    const table = scenario('classic', { players: 4, battlefield: ['Vengeful Dead'] });
    expect(read(table)).toContain('each Zombie that dies costs you 4');
    table.state.party = 3;
    expect(read(table)).toContain('each Zombie that dies costs you 3');
  });

  test('a card with text that the bot cannot read is flagged', () => {
    const card = { ...cardNamed('Walking Corpse'), abilities: [{ kind: 'unread', text: 'It *dances*.' } as const] };
    expect(read(scenario('classic', { battlefield: [card] }))).toMatch(/not fully run by the bot.*It \*dances\*/);
  });

  test('an attack is unverified beside unread text, and an unread spell shows its text', () => {
    const abilities = [{ kind: 'unread', text: 'It dances.' } as const];
    const [dancer, dance] = [
      { ...cardNamed('Walking Corpse'), abilities },
      { ...cardNamed('Filler'), abilities },
    ];
    const text = read(scenario('classic', { battlefield: [dancer], library: [dance, '9 Filler'] }).hordeTurn());
    expect(text).toContain('1 attacks · you lose 2 of 20 (unverified)');
    expect(text).toContain('Filler ⚠, by hand as it resolves: It dances.');
  });

  test('the Wipe form says what the deaths would cost, and changes nothing', () => {
    const table = scenario('classic', { players: 4, battlefield: ['13 Zombie', 'Vengeful Dead'] });
    const before = structuredClone(viewOf(table).game.state);
    expect(formOf(viewOf(table), 'wipe').fields[0]!.hint).toContain('costs you 56 life (Vengeful Dead)');
    expect(table.state).toEqual(before);
    expect(formOf(viewOf(table.remove('Vengeful Dead')), 'wipe').fields[0]!.hint).toBeUndefined();
  });

  test.each([
    ['classic', 'costs you at least 40 life, which is lethal', 'costs you 60 life ('],
    ['ffa', 'which is lethal', 'as much as 30 life ('],
  ])('in %s, the Wipe form calls a cost lethal only if it would be', (rules, mortal, guarded) => {
    const table = scenario(rules, { players: 2, battlefield: ['29 Zombie', 'Vengeful Dead'] });
    const hint = () => formOf(viewOf(table), 'wipe').fields[0]!.hint;
    for (const seat of [0, 1])
      table.do({ type: 'fix-set', name: 'life', change: { op: '=', amount: rules === 'ffa' ? 20 : 40 }, seat });
    expect(hint()).toContain(mortal);
    for (const seat of [0, 1]) table.do({ type: 'effect', verb: 'cant-lose', seat });
    expect(hint()).toContain(guarded);
  });

  test('a form for attackers that have gone is refused', () => {
    const table = attack();
    const { ref } = table.stack('Zombie');
    expect(() => formOf(viewOf(table.take()), 'block', ref)).toThrow(/no longer attacking/);
  });

  test('the JSON has final numbers, and none for a non-creature', () => {
    const table = scenario('classic', { players: 2, battlefield: ['2 Zombie', 'Bad Moon'] }).hordeTurn();
    expect(gameJson(table)).toEqual({
      ...{ rules: 'classic', players: 2, hordeTurn: 1, waiting: 'blocks', result: null, question: null, life: [40] },
      ...{ library: 49, hand: 0, graveyard: 1, exile: 0, attack: 6, counters: {}, yours: [] },
      battlefield: [
        { name: 'Zombie', count: 2, power: 3, toughness: 3, tapped: true, keywords: [] },
        { name: 'Bad Moon', count: 1, power: null, toughness: null, tapped: false, keywords: [] },
      ],
    });
    expect(gameJson({ game: table.game, ended: true })).toMatchObject({ waiting: 'over', result: null, attack: 0 });
  });
});
