import { expect, test } from 'vitest';
import { cardsAt, lastingEffects, stacksOf, walkersOf } from '../../src/engine/index.js';
import { readGameFile } from '../../src/store/index.js';
import { CREATURE, FIRST, oldCard, oldExport, oldGame, OURS } from './old-game.js';

const OGRE = oldCard('Ogre', [], { keywords: ['menace'] });
const END_TURN = { type: 'next' } as const;
const DRAIN = { do: 'lose-life', who: 'target-opponent', amount: 1 };
const asking = (text: string, choices: string[], more = {}) => ({
  kind: 'question',
  question: { text, choices, default: choices[0], ...more },
});

test('what was on a creature still is, and only its pump ends with the turn', () => {
  const shape = { power: 0, toughness: 1, keywords: ['indestructible'] };
  const pump = { power: 3, toughness: 3, grant: ['flying'] };
  const { board, play } = oldGame([[OGRE, { shape, pump, blanked: FIRST + 5, counters: { '+1/+1': 1 } }]]);
  expect(board()).toEqual(['1 Ogre 4/5 indestructible flying']);

  play(END_TURN);
  expect(board()).toEqual(['1 Ogre 1/2 indestructible']);
  play({ type: 'creature', target: 'Ogre', change: { verb: 'free' } });
  expect(board()).toEqual(['1 Ogre 3/3 menace']);
});

test('a made token and a taken creature never reach the graveyard', () => {
  const { json, play } = oldGame([[OGRE, { origin: 'made' }], [oldCard('Angel'), { origin: 'taken' }], oldCard('Rat')]);
  play({ type: 'wipe', how: 'destroy' });

  expect(json().graveyard).toBe(1);
});

test('a stolen card is the team’s, and can be given back', () => {
  const { game, board, play } = oldGame([OGRE], ({ zones }) => (zones.stolen = zones.battlefield.splice(0)));
  expect([board(), stacksOf(game, 'stolen').map(({ label }) => label)]).toEqual([[], ['Ogre (yours)']]);

  play({ type: 'creature', target: 'Ogre', change: { verb: 'return' } });
  expect(board()).toEqual(['1 Ogre 2/2 menace']);
});

test('a creature that the Horde had until end of turn goes back then', () => {
  const { game, board, play } = oldGame([[oldCard('Angel'), { origin: 'taken' }]], (state) => {
    const [angel] = state.zones.battlefield;
    const frame = { do: 'trigger', context: { self: angel, it: [angel] }, effects: [{ do: 'give-back' }] };
    state.delayed = [{ at: 'end', frame }];
  });
  expect(board()).toEqual(['1 Angel 2/2']);

  play(END_TURN);
  expect([board(), cardsAt(game, 'stolen')]).toEqual([[], []]);
});

test('planeswalkers and lasting effects keep their order, and go on working', () => {
  const effects = [
    { kind: 'shrink', amount: 1, brief: true },
    { kind: 'reminder', text: 'Monarch' },
  ];
  const walkers = [
    { name: 'Nissa', loyalty: 5, manaValue: 4, stale: true },
    { name: 'Jace', loyalty: 3, manaValue: 3 },
  ];
  const { game, board } = oldGame([OGRE], (state) => Object.assign(state, { effects, walkers }));
  const ids = Object.values(game.state.zones).flatMap((cards) => cards.map(({ id }) => id));

  expect(board()).toEqual(['1 Ogre 1/1 menace']);
  expect(lastingEffects(game)).toEqual(effects);
  expect(walkersOf(game).map(({ card, ...walker }) => ({ ...walker, stale: card.stale }))).toEqual(walkers);
  expect([new Set(ids).size, Math.max(...ids)]).toEqual([ids.length, game.state.clock]);
});

test('a once-a-turn ability that has been used stays used', () => {
  const trigger = { on: 'dies', group: OURS };
  const watcher = oldCard('Mourner', [{ kind: 'triggered', trigger, oncePerTurn: true, effects: [DRAIN] }]);
  const lifeAfter = (marks: string[]) => {
    const { json, play } = oldGame([watcher, OGRE], ({ turn }) => (turn.marks = marks));
    play({ type: 'remove', target: 'Ogre' });
    return json().life;
  };

  expect([lifeAfter([]), lifeAfter([`${FIRST} ${JSON.stringify([trigger, DRAIN.do])}`])]).toEqual([[39], [40]]);
});

test('frames behind a question keep what they knew', () => {
  const { json, board, play } = oldGame([OGRE, oldCard('Rat')], (state) => {
    const [self, rat] = state.zones.battlefield;
    const context = { self, it: [{ ...self, id: 1, since: 1 }], sizes: { 1: { power: 7, toughness: 7 } }, event: 10 };
    const amount = { of: 'sum', amounts: [{ of: 'stat', stat: 'power', subject: 'it' }, { of: 'event' }] };
    state.agenda.push(
      { do: 'hurt', ids: [rat.id], amount: 2 },
      {
        do: 'effects',
        context,
        effects: [
          { do: 'assist', text: 'Juggle.' },
          { ...DRAIN, amount },
        ],
      },
    );
    state.prompt = asking('Ogre: "Juggle."', ['done']);
  });
  expect(json().question).toEqual({ text: 'Ogre: "Juggle."', choices: ['done'] });

  play({ type: 'next', answer: 'done' });
  expect([json().life, board()]).toEqual([[40 - 7 - 10], ['1 Ogre 2/2 menace']]);
});

test('creatures that were typed as an answer are still that answer', () => {
  const { game } = oldGame([OGRE], (state) => {
    const context = { self: state.zones.battlefield[0] };
    const effects = [{ do: 'steal', filter: CREATURE }];
    state.agenda.push({ do: 'effects', context, effects, answers: ['Ogre#2', 'Angel 4/4 flying'] });
  });

  expect(game.state.agenda.at(-1)!.answers).toMatchObject([
    'Ogre#2',
    { creatures: [{ name: 'Angel', power: 4, keywords: ['flying'] }] },
  ]);
});

test('a counterspell goes back to a checkpoint whose lasting effects differ from the present’s', () => {
  const { game, board, play } = oldGame([OGRE], (state) => {
    const [ogre] = state.zones.battlefield;
    const checkpoint = structuredClone(state);
    checkpoint.zones = { ...checkpoint.zones, battlefield: [], stack: [{ id: ogre.id, def: ogre.def }] };
    checkpoint.agenda.push({ do: 'resolve', id: ogre.id });
    checkpoint.effects = [{ kind: 'no-spells', brief: true }, { kind: 'cant-lose' }];
    state.effects = [{ kind: 'cant-lose' }];
    state.recent = [{ id: ogre.id, def: ogre.def, checkpoint }];
  });
  play({ type: 'counter' });

  expect([board(), lastingEffects(game).map(({ kind }) => kind)]).toEqual([[], ['no-spells', 'cant-lose']]);
});

test('a Relic that was phased out still is', () => {
  const old = oldExport('wilds-relic');
  const [relic] = old.state.zones.stolen;
  old.state.counters['relic-phased'] = 1;
  const { zones, counters } = readGameFile(JSON.stringify(old)).state;

  expect(zones.battlefield.find(({ id }) => id === relic.id)).toMatchObject({ controller: 'team', phased: true });
  expect(counters).not.toHaveProperty('relic-phased');
});

test('typed words in a move are read against the game’s cards, and those that fit none do not spoil the file', () => {
  const old = oldExport('classic-mid-combat');
  old.state.extraCards.push(oldCard('Agent 47'));
  old.moves = ['agent 47', 'agent 99'].map((only) => ({ kind: 'move', move: { type: 'wipe', how: 'exile', only } }));

  expect(readGameFile(JSON.stringify(old)).moves.map(({ move }) => move.only)).toEqual([
    { is: 'named', name: 'Agent 47' },
    { is: 'told', text: 'agent 99' },
  ]);
});

test.each([
  ['a rule set that format 1 never had', (old) => (old.setup.rules = 'other')],
  ['an ability that it never had', (old) => old.setup.cards[0].abilities.push({ kind: 'enchant', group: OURS })],
  ['no stolen zone', (old) => delete old.state.zones.stolen],
])('a file with %s is damaged', (_, damage) => {
  const old = oldExport('classic-mid-combat');
  damage(old);

  expect(() => readGameFile(JSON.stringify(old))).toThrow(/damaged/);
});

test('a waiting trigger finds its source, whose size format 1 had noted in case it left', () => {
  const { board, play } = oldGame([OGRE], (state) => {
    const [ogre] = state.zones.battlefield;
    const context = { self: ogre, it: [ogre], sizes: { [ogre.id]: { power: 2, toughness: 2 } } };
    const effects = [{ do: 'counters', what: { pick: 'self' }, counter: '+1/+1', count: 1 }];
    state.delayed = [{ at: 'end', frame: { do: 'trigger', context, effects } }];
  });
  play(END_TURN);

  expect(board()).toEqual(['1 Ogre 3/3 menace']);
});
