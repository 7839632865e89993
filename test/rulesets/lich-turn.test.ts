import { describe, expect, it } from 'vitest';
import { whenThis } from '../../src/cards/dsl/abilities.js';
import { creature } from '../../src/cards/dsl/cards.js';
import { SELF } from '../../src/cards/dsl/selectors.js';
import { blockersOf, panelOf, walkersOf } from '../../src/engine/index.js';
import { PLUS_ONE } from '../../src/model/effect.js';
import { scenario, type Board, type Scenario } from '../support/scenario.js';

const lich = (board?: Board) => scenario('lich', board);
const drawn = (table: Scenario) =>
  table.eventsOf('moved').reduce((sum, { cause, count }) => sum + (cause === 'draw' ? count : 0), 0);
const blockers = (table: Scenario) => blockersOf(table.game).map((card) => table.game.defOf(card).name);

/** His turn from a hand of this size, under the first seed that has him pick this card first. */
function leadingWith(card: string, size: number, board: Board = {}) {
  for (let seed = 1; seed < 200; seed++) {
    const table = lich({ ...board, seed, house: ['refill=0'], hand: [card, `${size - 1} Filler`] }).hordeTurn();
    const first = table.eventsOf('moved').find(({ cause }) => cause === 'reveal')?.cards[0];
    if (first && table.game.def(first.def).name === card) return table;
    if (table.question) table.answer(table.question.default);
  }
  throw new Error(`He never picked ${card} first.`);
}

describe('his draw', () => {
  it.each([
    [1, 0, 9],
    [4, 2, 10],
    [1, 11, 0],
  ])('with %i players and %i in hand is %i', (players, hand, count) => {
    expect(drawn(lich({ players, hand: [`${hand} Filler`] }).hordeTurn())).toBe(count);
  });

  it('is nothing from an empty library, and he neither loses nor casts below seven', () => {
    const table = lich({ library: [], hand: ['8 Filler'] }).hordeTurn();
    expect([table.cast.length, table.hand.length, table.result]).toEqual([1, 7, undefined]);
  });

  it('from lifelink waits in his hand, with no limit', () => {
    const table = lich({ battlefield: ['2 Child of Night'] })
      .hordeTurn()
      .take();
    expect([table.hand.length, table.cast, table.waiting]).toEqual([11, [], 'turn']);
  });
});

describe('his spells', () => {
  it.each([
    [1, 2],
    [2, 3],
    [3, 4],
    [4, 5],
  ])('against %i players number %i', (players, spells) => {
    expect(lich({ players }).hordeTurn().cast).toHaveLength(spells);
  });

  it('number five when Essence Drain leads from a hand of nine', () => {
    const table = leadingWith('Essence Drain', 9);
    expect(table.question?.text).toMatch(/creature, planeswalker or player of yours \(your choice\)/);
    table.answer('player');
    expect([table.life, table.counters.life, drawn(table), table.cast.length]).toEqual([27, 3, 3, 4]);
  });

  it('include an Essence Drain at a planeswalker', () => {
    const table = lich({ house: ['refill=0'], hand: ['8 Essence Drain'], library: [] });
    table.do({ type: 'walker', name: 'Jace', loyalty: 5 }).hordeTurn().answer('Jace');
    expect([walkersOf(table.game)[0]?.loyalty, table.life, table.counters.life]).toEqual([2, 30, 3]);
  });

  it('gain nothing when Essence Drain loses its target', () => {
    const table = leadingWith('Essence Drain', 9).answer('target removed');
    expect([table.life, table.counters.life, table.cast]).toEqual([30, 0, ['Filler']]);
  });

  it.each([
    ['Delirium Skeins', 5],
    ['Miasmic Mummy', 7],
  ])('stop when %s takes a hand of nine to %i', (card, left) => {
    const table = leadingWith(card, 9);
    expect([table.cast, table.hand.length]).toEqual([[card], left]);
    expect(table.eventsOf('tie')).toEqual([]);
  });

  it('go on when Disentomb refills a hand of eight', () => {
    expect(leadingWith('Disentomb', 8, { graveyard: ['Bogstomper'] }).cast).toHaveLength(2);
  });

  it('go on past a card with no target, which is buried uncast', () => {
    const table = leadingWith('Disentomb', 9);
    expect([table.cast, table.graveyard]).toEqual([['Filler'], ['Disentomb', 'Filler']]);
  });

  it('are kicked once, with X as 0', () => {
    const kicks = whenThis('enters', { do: 'counters', what: SELF, counter: PLUS_ONE, count: { of: 'kicks' } });
    const hydra = creature('Hydra', '{X}{B}', '', [1, 1], [{ kind: 'kicker', mana: '{9}' }, kicks]);
    const table = lich({ house: ['refill=0'], hand: [[8, hydra]] }).hordeTurn();
    expect(table.eventsOf('cast')).toMatchObject([{ x: 0, kicked: true }]);
    expect(table.battlefield).toContain('Hydra 2/2');
  });
});

describe('what he takes from graveyards', () => {
  /** The card is his only spell, and his hand holds nothing else. */
  const casting = (card: string, board: Board) => {
    const table = lich({ house: ['refill=0', 'hand=0'], hand: [card], ...board });
    return table.hordeTurn();
  };
  const graveyard = ['Walking Corpse', 'Gravewaker', 'Undead Servant'];

  it.each([
    ['Disentomb', ['Bogstomper']],
    ['Soul Salvage', ['Bogstomper', 'Undead Servant']],
  ])('%s returns his dearest creatures', (card, returned) => {
    const table = casting(card, { graveyard: ['Walking Corpse', 'Bogstomper', 'Undead Servant'] });
    expect(table.cast.slice(1).sort()).toEqual(returned);
  });

  it('Corpse Churn chooses after milling', () => {
    expect(
      casting('Corpse Churn', { graveyard: ['Walking Corpse'], library: ['2 Filler', 'Bogstomper'] }).cast,
    ).toEqual(['Corpse Churn', 'Bogstomper']);
  });

  it('the players break a tie in mana value', () => {
    const table = lich({ house: ['refill=0', 'hand=0'], hand: ['Disentomb'], graveyard: [...graveyard, 'Bogstomper'] });
    table.do({ type: 'next' }, { askTies: true });
    expect(table.question?.choices.toSorted()).toEqual(['Bogstomper', 'Gravewaker']);
    expect(table.answer('Bogstomper').cast).toEqual(['Bogstomper']);
  });

  it.each([
    [0, '6/6'],
    [2, '8/8'],
  ])('Necromantic Summons with %i spells buried takes your dearer creature as a %s', (spells, size) => {
    const table = casting('Necromantic Summons', {
      graveyard: ['Walking Corpse', 'Undead Servant', `${spells} Murder`],
    });
    expect(table.question?.text).toMatch(/Undead Servant \(mana value 4\)/);
    expect(table.answer('Colossal Dreadmaw 6/6 trample').battlefield).toEqual([
      "Lich's Mastery",
      `Colossal Dreadmaw ${size}`,
    ]);
  });

  it('Necromantic Summons takes his own best when you have none dearer', () => {
    const table = casting('Necromantic Summons', { graveyard: ['Undead Servant', 'Walking Corpse'] }).answer('none');
    expect(table.battlefield).toContain('Undead Servant 3/2');
  });
});

describe('taxes', () => {
  const corpses = { hand: ['9 Walking Corpse'] };

  it('on his spells or his attackers stop nothing', () => {
    const table = lich(corpses)
      .do({ type: 'effect', verb: 'spell-tax', value: '1' })
      .do({ type: 'effect', verb: 'attack-tax', value: '2' });
    expect(table.hordeTurn().attack).toBe(4);
  });

  it.each([
    [3, 1],
    [1, 1],
    [0, 0],
  ])('of %i from a counterspell counter %i spells', (unlessPays, countered) => {
    expect(lich(corpses).hordeTurn().counter({ unlessPays }).graveyard).toHaveLength(countered);
  });
});

describe('his abilities', () => {
  const idle = { house: ['refill=0'], hand: ['7 Filler'] };
  const used = (table: Scenario) => table.eventsOf('activated').map(({ def }) => table.game.def(def).name);

  it('are each used once, the battlefield first, even when he cast nothing', () => {
    const table = lich({
      ...idle,
      battlefield: ['Dread Shade', 'Vampire Neonate'],
      graveyard: ['Sanitarium Skeleton'],
    }).hordeTurn();
    expect(used(table)).toEqual(['Dread Shade', 'Vampire Neonate', 'Sanitarium Skeleton']);
    expect([table.cast, table.hand.length]).toEqual([[], 9]);
    expect(table.eventsOf('attack')).toMatchObject([{ count: 1, damage: 4 }]);
  });

  it('include those of a creature that he has just cast', () => {
    expect(used(lich({ hand: ['9 Vampire Neonate'] }).hordeTurn())).toEqual(['Vampire Neonate', 'Vampire Neonate']);
  });

  it('leave out a creature that arrives after they were listed', () => {
    expect(used(lich({ ...idle, battlefield: ['Gravewaker'], graveyard: ['Dread Shade'] }).hordeTurn())).toEqual([
      'Gravewaker',
    ]);
  });

  it('go in the order that the players choose', () => {
    const board = { ...idle, battlefield: ['Gravewaker'], graveyard: ['Sanitarium Skeleton'] };
    const usual = lich(board).hordeTurn();
    expect([used(usual), usual.eventsOf('tie').length]).toEqual([['Gravewaker'], 1]);
    const table = lich(board).do({ type: 'next' }, { askTies: true });
    expect(table.question?.choices).toEqual(['board order', 'Gravewaker', 'Sanitarium Skeleton']);
    expect(used(table.answer('Sanitarium Skeleton'))).toEqual(['Sanitarium Skeleton']);
  });

  it('never harm his own creatures', () => {
    const table = lich({ battlefield: ['Festering Goblin', 'Child of Night'] }).remove('Festering Goblin');
    expect(table.battlefield).toEqual(["Lich's Mastery", 'Child of Night 2/1']);
    expect(table.instructions).toMatchObject([{ source: 'Festering Goblin', aim: 'your-choice' }]);
  });
});

describe('his attack', () => {
  function attackOnWalkers(power: number) {
    const table = lich({ battlefield: [`Horror ${power}/1`] }).hordeTurn();
    for (const name of ['Gideon', 'Liliana', 'Jace']) table.do({ type: 'walker', name, loyalty: 2 });
    return table;
  }

  it('runs through planeswalkers in the order that the players name', () => {
    const table = attackOnWalkers(5).do({ type: 'take' }, { askTies: true }).answer('Jace').answer('Liliana');
    expect(walkersOf(table.game)).toMatchObject([{ name: 'Gideon', loyalty: 1 }]);
    expect(table.life).toBe(30);
  });

  it('takes no random draw for the planeswalkers that die together, since they are not his cards', () => {
    const table = attackOnWalkers(6);
    const { random } = table.state;
    expect([walkersOf(table.take().game), table.state.random]).toEqual([[], random]);
  });

  it('reaches the team with what the planeswalkers do not absorb', () => {
    const table = attackOnWalkers(8).take();
    expect([walkersOf(table.game), table.life]).toEqual([[], 28]);
  });

  it('tells several blockers that the strongest that can die does', () => {
    const table = lich({ battlefield: ['Horror 3/3'] }).hordeTurn();
    expect(
      panelOf(table.game)
        .lines.map(({ text }) => text)
        .join(),
    ).toMatch(/highest.power/);
    expect(table.block('Horror', { blockers: 3, killed: 1 }).take().life).toBe(30);
  });
});

describe('his blocks', () => {
  it('come only from creatures that are untapped and able', () => {
    const table = lich({ battlefield: ['Walking Corpse', 'Imperious Oligarch', 'Doomed Dissenter'] })
      .hordeTurn()
      .take();
    table
      .remove('Doomed Dissenter')
      .do({ type: 'fix-add', card: creature('Coward', '{B}', '', [2, 2], ["can't block"]) });
    expect(blockers(table)).toEqual(['Imperious Oligarch', 'Zombie']);
  });

  it('gang up on one attacker while the rest hit him', () => {
    const table = lich({ graveyard: ['10 Filler'], battlefield: ['2 Zombie'] });
    expect(blockers(table)).toEqual(['Zombie', 'Zombie']);
    table.do({ type: 'creature', target: 'Zombie', verb: 'blocked', value: '2', count: 2 });
    expect(table.notes).toMatch(/deals 2/);
    expect([table.damage(7).counters.life, table.battlefield]).toEqual([-7, ["Lich's Mastery"]]);
  });

  it('draw him cards with lifelink', () => {
    const table = lich({ battlefield: ['Child of Night'] }).do({
      type: 'creature',
      target: 'Child of Night',
      verb: 'blocked',
      value: '4',
    });
    expect([table.hand.length, table.graveyard]).toEqual([2, ['Child of Night']]);
  });
});
