import { applyMove, Game, traitsOf } from '../../src/engine/index.js';
import { ZONES } from '../../src/model/state.js';

export function reloaded(game: Game) {
  return new Game(game.rules.set, JSON.parse(JSON.stringify(game.setup)), JSON.parse(JSON.stringify(game.state)));
}

/** The ids of the cards that are somewhere all game: not made tokens, nor creatures taken from players. */
export function lastingIds({ state }: Game) {
  return ZONES.flatMap((zone) => state.zones[zone].filter(({ origin }) => !origin).map(({ id }) => id)).sort(
    (a, b) => a - b,
  );
}

/** What is wrong with the zones and prompt of a game that waits for its players. `ids` is its `lastingIds` at the start. */
export function brokenState(game: Game, ids: readonly number[]): string[] {
  const { zones, prompt, agenda, result, triggered } = game.state;
  const problems: string[] = [];
  const all = ZONES.flatMap((zone) => zones[zone]);
  const present = new Set(all.map(({ id }) => id));
  if (present.size < all.length) problems.push('a card is in two zones');
  if (!game.setup.house.includes('tokens-vanish') && ids.some((id) => !present.has(id)))
    problems.push('a card is in no zone');
  const elsewhere = ZONES.filter((zone) => zone !== 'battlefield' && zone !== 'stolen').flatMap((zone) => zones[zone]);
  if (elsewhere.some(({ origin }) => origin)) problems.push('a made token outlived the battlefield');

  const casting = new Set([...agenda, ...triggered].flatMap((frame) => ('id' in frame ? [frame.id] : [])));
  if (zones.stack.some(({ id }) => !casting.has(id))) problems.push('a card is stuck on the stack');
  if ((prompt.kind === 'over') !== (result !== undefined)) problems.push('the result and the prompt disagree');
  if (prompt.kind === 'turn' && zones.battlefield.some(({ attacking }) => attacking))
    problems.push('a creature attacks outside combat');
  if (prompt.kind === 'blocks' && !zones.battlefield.some(({ attacking }) => attacking))
    problems.push('blocks are awaited with no attacker');

  return problems;
}

/** `brokenState`, and the slower checks that need a reloaded copy. */
export function brokenInvariants(game: Game, ids: readonly number[]): string[] {
  const { zones, prompt } = game.state;
  const problems = brokenState(game, ids);
  const fresh = reloaded(game);
  for (const [index, card] of zones.battlefield.entries()) {
    const traits = traitsOf(game, card);
    const again = traitsOf(fresh, fresh.state.zones.battlefield[index]!);
    if (traits.power !== again.power || traits.toughness !== again.toughness)
      problems.push(`${traits.name} has a stale size`);
    if ((prompt.kind === 'turn' || prompt.kind === 'blocks') && traits.creature && traits.toughness <= 0)
      problems.push(`${traits.name} should be dead`);
  }
  if (prompt.kind === 'question') {
    for (const answer of [undefined, ...prompt.question.choices]) {
      try {
        applyMove(reloaded(game), { type: 'next', answer });
      } catch (error) {
        problems.push(`"${prompt.question.text}" cannot be answered with ${answer}: ${String(error)}`);
      }
    }
  }
  return problems;
}
