import { describe, expect, it } from 'vitest';
import { artifact, artifactCreature } from '../../src/cards/dsl/cards.js';
import { PHYLACTERIES } from '../../src/cards/library/lich/phylacteries.js';
import { panelOf } from '../../src/engine/index.js';
import { scenario, type Board } from '../support/scenario.js';

const MASTERY = "Lich's Mastery";
const HORN = "Demon's Horn";
const lich = (board?: Board) => scenario('lich', board);
const spell = (colors: string) => ({ type: 'spell', colors }) as const;

describe('Phylacteries', () => {
  it('each give his creatures +1/+0', () => {
    expect(lich({ battlefield: [...PHYLACTERIES.slice(0, 3), 'Zombie'] }).battlefield).toContain('Zombie 5/2');
  });

  it('are all noncreature artifacts, in any list', () => {
    expect(
      lich({ battlefield: [artifact('Rock', '{1}', []), artifactCreature('Toy', '{1}', '', [1, 1])] }).battlefield,
    ).toContain('Toy 2/1');
  });

  it('are cast when milled or discarded', () => {
    const table = lich({ library: [HORN, 'Filler'], hand: ["Kraken's Eye"] });
    expect(table.do({ type: 'zone', verb: 'mill' }).cast).toEqual([HORN]);
    expect(table.do({ type: 'zone', verb: 'discard' }).battlefield).toEqual([MASTERY, HORN, "Kraken's Eye"]);
  });

  it('are not cast when destroyed, countered or exiled', () => {
    expect(lich({ battlefield: [HORN] }).remove(HORN).graveyard).toEqual([HORN]);
    expect(
      lich({ library: [HORN] })
        .do({ type: 'zone', verb: 'mill' })
        .counter().graveyard,
    ).toEqual([HORN]);
    expect(lich({ hand: [HORN] }).damage(1).exile).toEqual([HORN]);
  });

  it('are exiled and not cast when milled under Rest in Peace', () => {
    const table = lich({ library: [HORN] })
      .do({ type: 'effect', verb: 'exile-instead' })
      .do({ type: 'zone', verb: 'mill' });
    expect([table.exile, table.cast]).toEqual([[HORN], []]);
  });

  it('wait for the spell that milled them to finish', () => {
    const table = lich({
      house: ['refill=0', 'hand=0'],
      hand: ['Corpse Churn'],
      library: [HORN, '2 Filler'],
    }).hordeTurn();
    const order = table.events.flatMap((event) =>
      event.type === 'cast' ? ['cast'] : event.type === 'moved' && event.cause === 'resolve' ? [event.to] : [],
    );
    expect(order).toEqual(['cast', 'graveyard', 'cast', 'battlefield']);
  });

  it("gain for the players' counterspell, not for his own spell, and he casts on", () => {
    const table = lich({ hold: true, hand: ['9 Undead Servant'], battlefield: [HORN, "Kraken's Eye"] })
      .next()
      .answer('continue');
    expect([table.cast, table.hand.length, table.counters.life]).toEqual([['Undead Servant'], 8, 0]);
    table.counter({ colors: 'u' });
    expect(table.counters.life).toBe(1);
    expect(table.eventsOf('moved').filter(({ cause }) => cause === 'draw')).toMatchObject([{ count: 1 }]);
    expect([table.cast.length, table.hand.length, table.graveyard]).toEqual([1, 8, ['Undead Servant']]);
  });

  it('gain as much when the counterspell comes after the whole wave was shown', () => {
    const table = lich({
      hand: ['9 Walking Corpse'],
      library: ['9 Walking Corpse'],
      battlefield: [HORN, "Kraken's Eye"],
    })
      .hordeTurn()
      .counter({ colors: 'u' });
    expect([table.counters.life, table.hand.length, table.graveyard.length]).toEqual([1, 7, 1]);
    expect(table.battlefield).toContain('2 Walking Corpse 4/2');
  });

  it('draw three for a black and green artifact with all six out, and the cards wait', () => {
    const table = lich({ hand: ['7 Filler'], battlefield: [...PHYLACTERIES] }).do(spell('bga'));
    expect([table.hand.length, table.cast]).toEqual([10, []]);
  });

  it('save him from a Lightning Bolt for exactly enough', () => {
    const table = lich({ graveyard: ['Filler'], battlefield: ["Dragon's Claw"] });
    expect(table.counters.toWin).toBe(3);
    table.do(spell('r')).damage(3);
    expect([table.exile.length, table.battlefield, table.result]).toEqual([3, [MASTERY], undefined]);
  });

  it('still give +1/+0 when stolen, but gain him nothing', () => {
    const table = lich({ battlefield: [HORN, 'Zombie'] })
      .do({ type: 'creature', target: HORN, verb: 'steal' })
      .do(spell('b'));
    expect([table.battlefield, table.counters.life]).toEqual([[MASTERY, 'Zombie 3/2'], 0]);
  });

  it('each put a button on the panel while he has them', () => {
    const table = lich({ battlefield: [HORN, "Golem's Heart"] });
    const colors = () => panelOf(table.game).actions.map(({ options }) => options.colors);
    expect(colors()).toEqual(['b', 'a']);
    table.remove(HORN);
    expect(colors()).toEqual(['a']);
  });
});
