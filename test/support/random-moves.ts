import { INVENTED_PLAYERS_CARDS } from './players-cards.js';
import { targetsFor } from '../../src/engine/index.js';
import type { CardDef } from '../../src/model/card.js';
import { OUR_EVENTS } from '../../src/model/move.js';
import { uniformInt } from 'pure-rand/distribution/uniformInt';
import { xoroshiro128plus } from 'pure-rand/generator/xoroshiro128plus';
import { counterableSpells, settableNames, stacksOf, suggestionsFor, type Game } from '../../src/engine/index.js';
import { describedCreature, readAnswer } from '../../src/input/index.js';
import { LASTING_KINDS } from '../../src/model/emblem.js';
import { CREATURE_VERBS, REMOVALS, SWEEPS, type Move } from '../../src/model/move.js';
import { Refusal } from '../../src/model/refusal.js';
import { PLACES, type Place } from '../../src/model/state.js';
import { typedMove, type WordedMove } from '../../src/upgrade/worded-moves.js';

const SIZES = [
  '4/4 lifelink',
  '1/1 deathtouch',
  '2/2 first strike',
  '3/3 double strike trample',
  '2/3 infect',
  '1/2 indestructible',
];

/** Seeded moves of every kind but `fix-add`: mostly ones that fit the board, and some that must be refused. */
export function randomMoves(seed: number, cards: readonly CardDef[] = INVENTED_PLAYERS_CARDS) {
  const generator = xoroshiro128plus(seed);
  generator.jump();
  const int = (least: number, most: number) => uniformInt(generator, least, most);
  const oneOf = <T>(items: readonly T[]) => items[int(0, items.length - 1)]!;
  const maybe = <T>(value: T) => (int(0, 2) === 0 ? value : undefined);

  const nameIn = (game: Game, zone: Place) => {
    const stacks = stacksOf(game, zone);
    if (stacks.length === 0 || int(0, 19) === 0) return 'Nothing Of The Sort';
    const stack = oneOf(stacks);
    return oneOf([stack.ref, stack.label, stack.traits.name]);
  };

  const creatures = cards.filter(({ types }) => types.includes('creature'));
  const combatant = () => ({
    card: int(0, 3) === 0 ? oneOf(creatures) : describedCreature(oneOf(SIZES), { token: false }),
  });
  const combatants = () => Array.from({ length: int(1, 2) }, combatant);

  function forward(game: Game): Move {
    const { prompt } = game.state;
    if (prompt.kind === 'blocks') return { type: 'take', fog: int(0, 3) === 0 };
    if (prompt.kind !== 'question') return { type: 'next' };
    if (prompt.question.sized && int(0, 1) === 0) return { type: 'next', combatant: combatant() };
    const typed = { number: String(int(0, 6)), creatures: 'Serra Angel 4/4 flying; 2 Soldier 1/1', colors: 'ub' };
    const { choices, typed: kind } = prompt.question;
    return readAnswer(prompt, (kind && maybe(typed[kind])) ?? oneOf(choices));
  }

  function worded(game: Game): WordedMove {
    const target = () => nameIn(game, int(0, 9) === 0 ? 'stolen' : 'battlefield');
    const seat = int(0, game.state.seats.length);
    const count = maybe(int(1, 3));
    const zone = oneOf(['library', 'hand', 'graveyard', 'exile'] as const);
    const action = oneOf(['threat', 'backpack', 'relic']);
    const how = oneOf([...REMOVALS.filter((each) => each !== 'warp'), 'damage', 'shrink'] as const);
    const words = () => maybe(oneOf(['Zombie', 'nontoken', 'power>=3', 'black or flying', 'artifact', '???']));
    return oneOf<() => WordedMove>([
      () => ({ type: 'damage', amount: int(0, 12), sources: maybe(int(1, 3)) }),
      () => ({ type: 'damage', amount: int(1, 9), sources: 1 }),
      () => ({
        type: 'damage',
        amount: int(1, 6),
        kind: oneOf(['infect', 'life-loss', 'damage'] as const),
        target: maybe(target()),
      }),
      () => ({
        type: 'life',
        op: oneOf(['+', '+', '-', '=', undefined] as const),
        amount: int(1, 30),
        who: maybe(oneOf([seat, 'horde'] as const)),
      }),
      () => ({
        type: 'block',
        attacker: target(),
        count,
        killed: maybe(1),
        absorbed: maybe(int(1, 4)),
        firstStrike: maybe(true),
      }),
      () => ({ type: 'block', attacker: target(), killed: 1 }),
      () => ({ type: 'damage', amount: int(0, 9), blocked: [{ target: target(), count, amount: int(0, 4) }] }),
      () => ({ type: 'clear-blocks' }),
      () => ({ type: 'remove', target: target(), count, how: oneOf(REMOVALS), gift: maybe('3/3 Beast') }),
      () => ({ type: 'remove', target: target() }),
      () => ({
        type: 'wipe',
        how,
        amount: how === 'damage' || how === 'shrink' ? int(1, 4) : undefined,
        what: maybe(oneOf(SWEEPS)),
        only: words(),
        except: words(),
      }),
      () => ({ type: 'edict', count, what: words() }),
      () => ({
        type: 'creature',
        target: target(),
        verb: oneOf(CREATURE_VERBS),
        value: oneOf(['2', '+2/+2', '-1', '0/1', '0/1 Insect indestructible']),
      }),
      () => ({
        type: 'creature',
        target: target(),
        verb: oneOf(['steal', 'return', 'blank', 'freeze', 'tap', 'untap', 'lock', 'free', 'goad'] as const),
      }),
      () => ({
        type: 'zone',
        verb: oneOf(['mill', 'exile', 'take', 'draw', 'discard', 'peek', 'shuffle', 'return'] as const),
        zone: maybe(zone),
        count,
        card: maybe(nameIn(game, zone)),
      }),
      () => ({
        type: 'effect',
        verb: oneOf(LASTING_KINDS),
        value: oneOf(['1', '2', 'flying', '']),
        brief: int(0, 3) > 0,
      }),
      () => ({ type: 'effect', verb: 'end', value: oneOf(['1', 'all']) }),
      () => ({ type: 'walker', name: oneOf(['Jace', 'Liliana', 'Gideon']), loyalty: int(0, 5), manaValue: int(2, 5) }),
      () => ({ type: 'spell', colors: oneOf(['b', 'ub', 'a', 'wrg', 'x']), count }),
      () => ({
        type: 'player',
        verb: oneOf(['join', 'join', 'leave', 'poison', 'extra-turn', 'decked'] as const),
        seat: maybe(seat),
      }),
      () => ({
        type: 'counter',
        spell: maybe(oneOf([...counterableSpells(game).map(({ ref }) => ref), 'Zombie'])),
        unlessPays: maybe(3),
        colors: maybe('u'),
      }),
      () => ({ type: 'counter', to: oneOf(['graveyard', 'exile', 'hand', 'top', 'bottom', 'shuffle'] as const) }),
      () => ({ type: 'action', action, value: oneOf([...suggestionsFor(game, action), '']) }),
      () => ({ type: 'fix-move', card: nameIn(game, oneOf(PLACES)), to: oneOf([...PLACES, 'bottom'] as const) }),
      () => ({
        type: 'fix-set',
        name: oneOf(settableNames(game)),
        change: { op: oneOf(['+', '-', '='] as const), amount: int(1, 6) },
      }),
      () =>
        oneOf<WordedMove>([
          { type: 'fix-skip' },
          { type: 'skip-setup' },
          { type: 'hold' },
          { type: 'horde-turn' },
          { type: 'pick', count: 2 },
          { type: 'take' },
          { type: 'next' },
        ]),
    ])();
  }

  function withTheirCards(game: Game): Move {
    const seat = int(0, game.state.seats.length - 1);
    const card = oneOf(cards);
    const legal = targetsFor(game, card, seat);
    const anywhere = () => (int(0, 3) === 0 ? [nameIn(game, oneOf(['battlefield', 'stolen'] as const))] : undefined);
    const x = int(0, 5) === 0 ? int(0, 4) : undefined;
    const count = maybe(int(1, 3));
    return oneOf<() => Move>([
      () => ({ type: 'cast', card, seat }),
      () => ({ type: 'cast', card, seat, targets: legal.length > 0 ? [oneOf(legal)] : undefined }),
      () => ({
        type: 'cast',
        card,
        seat,
        x,
        targets: anywhere(),
        modes: maybe([oneOf(['1', '2', 'kicked', 'overload'])]),
      }),
      () => ({
        type: 'use',
        card: nameIn(game, 'stolen'),
        seat,
        ability: maybe(int(1, 2)),
        targets: anywhere(),
        x,
        count,
      }),
      () => ({ type: 'block', attacker: nameIn(game, 'battlefield'), count, with: combatants(), seat }),
      () => ({ type: 'block', attacker: nameIn(game, 'battlefield'), with: combatants(), seat }),
      () => ({ type: 'damage', amount: 0, attackers: combatants(), seat }),
      () => ({
        type: 'damage',
        amount: int(1, 5),
        seat,
        ...oneOf([{ lifelink: int(1, 3) }, { kind: 'drain' } as const]),
      }),
      () => ({
        type: 'remove',
        target: nameIn(game, 'battlefield'),
        others: [nameIn(game, oneOf(['battlefield', 'stolen'] as const))],
      }),
      () => ({ type: 'ours', event: oneOf(OUR_EVENTS), seat, count, watched: maybe(true) }),
    ])();
  }

  /** Text that cannot be read never reaches the engine, so another move is drawn. */
  function report(game: Game): Move {
    if (int(0, 2) === 0) return withTheirCards(game);
    try {
      const move = typedMove(game, worded(game));
      if (move.type !== 'walker') return move;
      return { ...move, loyalty: { ...move.loyalty, op: oneOf(['=', '=', '+', '-'] as const) } };
    } catch (error) {
      if (error instanceof Refusal) return report(game);
      throw error;
    }
  }

  return {
    int,
    oneOf,
    report,
    /** The move that takes the game on. It is never refused. */
    forward,
    any: (game: Game) => (int(0, 9) < 4 ? forward(game) : report(game)),
    askTies: () => int(0, 3) === 0,
  };
}
