import { applyMove, cardsAt, Game, isUnder, traitsOf } from '../../src/engine/index.js';
import { isVisitor } from '../../src/model/permanent.js';
import { ZONES, type Setup } from '../../src/model/state.js';

const setups = new WeakMap<Setup, Setup>();

/** As the store loads it: the setup is read once, and the state each time. */
export function reloaded({ rules, setup, state }: Game) {
  const saved = setups.get(setup) ?? JSON.parse(JSON.stringify(setup));
  setups.set(setup, saved).set(saved, saved);
  return new Game(rules.set, saved, JSON.parse(JSON.stringify(state)));
}

/** The ids of the cards that are somewhere all game: not made tokens, nor the players' own. */
export function lastingIds({ state }: Game) {
  return ZONES.flatMap((zone) => state.zones[zone].filter((card) => !isVisitor(card)).map(({ id }) => id)).sort(
    (a, b) => a - b,
  );
}

/** What is wrong with the zones and prompt of a game that waits for its players. `ids` is its `lastingIds` at the start. */
export function brokenState(game: Game, ids: readonly number[]): string[] {
  const { zones, prompt, agenda, result, triggered, delayed } = game.state;
  const problems: string[] = [];
  // Plain loops, since the soak spends a good part of its time here.
  const places = new Uint8Array(game.state.clock + 1);
  for (const zone of ZONES) {
    const shared = zone === 'battlefield' || zone === 'command' || zone === 'stack';
    for (const card of zones[zone]) {
      if (places[card.id]!++ > 0) problems.push('a card is in two zones');
      if (card.made && zone !== 'battlefield' && zone !== 'command')
        problems.push('a made token outlived the battlefield');
      if (!shared && (card.owner ?? card.controller) !== undefined) problems.push(`a player's card is in the ${zone}`);
    }
  }
  if (!game.setup.house.includes('tokens-vanish') && ids.some((id) => !places[id]))
    problems.push('a card is in no zone');

  // A combat trick waits on the stack, for as long as an attack is still to come.
  const tricks = agenda.some((frame) => frame.do === 'attack') ? delayed.filter(({ at }) => at === 'attack') : [];
  const isCast = (id: number) =>
    [...agenda, ...triggered, ...tricks.map(({ frame }) => frame)].some((frame) =>
      frame.do === 'land' ? frame.context.self.id === id : 'id' in frame && frame.id === id,
    );
  if (zones.stack.some(({ id }) => !isCast(id))) problems.push('a card is stuck on the stack');
  if ((prompt.kind === 'over') !== (result !== undefined)) problems.push('the result and the prompt disagree');
  if (prompt.kind === 'turn' && zones.battlefield.some(({ attacking }) => attacking))
    problems.push('a creature attacks outside combat');
  if ((prompt.kind === 'turn' || prompt.kind === 'blocks') && zones.battlefield.some(({ lent }) => lent))
    problems.push('a lent creature outlived its combat');
  if (prompt.kind === 'blocks' && !zones.battlefield.some(({ attacking }) => attacking))
    problems.push('blocks are awaited with no attacker');

  return problems;
}

/** `brokenState`, and the slower checks that need a reloaded copy. */
export function brokenInvariants(game: Game, ids: readonly number[]): string[] {
  const { prompt } = game.state;
  const problems = brokenState(game, ids);
  const fresh = reloaded(game);
  const copies = cardsAt(fresh, 'battlefield');
  for (const [index, card] of cardsAt(game, 'battlefield').entries()) {
    const traits = traitsOf(game, card);
    const again = traitsOf(fresh, copies[index]!);
    if (traits.power !== again.power || traits.toughness !== again.toughness)
      problems.push(`${traits.name} has a stale size`);
    const dying = traits.creature && traits.toughness <= 0 && !isUnder(game, 'cannot-leave', card);
    if ((prompt.kind === 'turn' || prompt.kind === 'blocks') && dying) problems.push(`${traits.name} should be dead`);
  }
  if (prompt.kind === 'question') {
    for (const answer of [undefined, ...prompt.question.choices]) {
      try {
        applyMove(reloaded(game), { type: 'next', answer });
      } catch (error) {
        problems.push(`"${prompt.question.ask}" cannot be answered with ${answer}: ${String(error)}`);
      }
    }
  }
  return problems;
}

function freeze(value: unknown) {
  if (typeof value !== 'object' || value === null || Object.isFrozen(value)) return;
  Object.values(Object.freeze(value)).forEach(freeze);
}

/** Freezes the checkpoints, and all that a state shares with its `copyOf`, so that editing any of it throws. */
export function freezeShared({ setup, state }: Game) {
  const { random, recent, checkpoints, countered, prompt, result, lists, agenda, triggered, delayed } = state;
  const held = ZONES.flatMap((zone) => state.zones[zone].flatMap((card): unknown[] => Object.values(card)));
  freeze([setup, random, recent, checkpoints, state.assault, countered, prompt, result, Object.values(lists), held]);
  freeze([...state.extraCards, ...state.yourCards, ...agenda, ...triggered, ...delayed]);
}
