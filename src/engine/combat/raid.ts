import type { Entrant } from '../../model/combat.js';
import type { FrameOf } from '../../model/frame.js';
import type { Permanent } from '../../model/permanent.js';
import { leaveCombat } from '../board/cards.js';
import { groupedBy } from '../board/tally.js';
import type { Blow } from '../changes/change.js';
import { fireTapped } from '../changes/permanents.js';
import { propose } from '../changes/propose.js';
import type { Game } from '../game.js';
import { playersChoose } from '../policy/choose.js';
import type { Known } from '../statics/matching.js';
import { fire, fireDelayed, see } from '../triggers/fire.js';
import { doubtsOf, doubtsOfInstructions, unjudged, voice } from './doubts.js';
import { bringIn, release, sizeOf } from './entrants.js';
import { blockingBans, evasionOf, fewestBlockers } from './evasion.js';
import { dealer, exchange, labelOf, tramplesOver } from './exchange.js';
import { attackersOf, blockersOf } from './forecast.js';
import { firstStrikers, strikeOf } from './timing.js';

/* The players' attack, where they have given its creatures: the bot declares the Horde's blocks and deals the damage. */

export function declareRaid(game: Game, entrants: readonly Entrant[]): void {
  const cards = entrants.flatMap((entrant) => bringIn(game, entrant) ?? []);
  for (const card of cards) card.attacking = true;
  game.touch();
  const attackers = cards.map((card) => see(game, card));
  game.emit({ type: 'combat', deed: 'attack', attackers: cards.map((card) => sizeOf(game, card)) });
  voice(
    game,
    attackers.flatMap((each) => doubtsOf(game, each)),
  );
  game.schedule((['horde-blocks', 'damage', 'end'] as const).map((step) => ({ do: 'combat', step })));
  fireTapped(
    game,
    attackers.filter(({ traits }) => !traits.keywords.includes('vigilance')).map(({ card }) => card),
  );
  fire(game, 'attacks', attackers);
}

/** Sends each of the `free` that can block one of these equally strong attackers at it. It may ask. */
function blocksOn(
  game: Game,
  tier: readonly Known[],
  free: readonly Known[],
  isBanned: ReturnType<typeof blockingBans>,
): Map<Known, Known> {
  const blocks = new Map<Known, Known>();
  const gangsUp = game.rules.blocking !== 'defenders';
  game.work += tier.length * free.length;
  const posts = tier.map((attacker) => ({
    attacker,
    able: new Set(
      free.filter((blocker) => evasionOf(attacker.traits, blocker) === undefined && !isBanned(blocker, attacker)),
    ),
    wanted: fewestBlockers(attacker.traits),
  }));
  for (const blocker of free) {
    const open = posts.filter(
      ({ able, wanted }) => able.has(blocker) && able.size >= wanted && (gangsUp || wanted > 0),
    );
    // A block of a creature with menace that has been begun has to be finished.
    const begun = open.filter(({ attacker, wanted }) => wanted > 0 && wanted < fewestBlockers(attacker.traits));
    const choices = groupedBy(begun.length > 0 ? begun : open, ({ attacker }) => labelOf(attacker));
    const topic = { ask: 'combat', choice: 'block', name: blocker.traits.name } as const;
    const [post] = choices.get(playersChoose(game, topic, [...choices.keys()])) ?? [];
    for (const { able } of posts) able.delete(blocker);
    if (!post) continue;
    post.wanted--;
    blocks.set(blocker, post.attacker);
  }
  return blocks;
}

/** Each of its creatures blocks the highest-power attacker that it can. By default, of several, the toughest. */
function declareBlocks(game: Game): void {
  const seen = (card: Permanent): ReturnType<typeof see> => see(game, card);
  const able = blockersOf(game).map(seen);
  if (able.length === 0) return;
  const attackers = attackersOf(game)
    .map(seen)
    .sort(({ traits: a }, { traits: b }) => b.power - a.power || b.toughness - a.toughness);
  const isBanned = blockingBans(game);
  const blocks = new Map<Known, Known>();
  for (const tier of groupedBy(attackers, ({ traits }) => traits.power).values()) {
    const free = able.filter((blocker) => !blocks.has(blocker));
    for (const [blocker, attacker] of blocksOn(game, tier, free, isBanned)) blocks.set(blocker, attacker);
  }
  for (const [{ card }, { card: attacker }] of blocks) {
    card.blocking = attacker.since;
    attacker.block = {};
    game.emit({ type: 'combat', deed: 'horde-block', def: card.def, attacker: attacker.def });
  }
  game.touch();
  voice(
    game,
    [...attackers, ...able].flatMap(({ traits }) => unjudged(traits)),
  );
  fire(
    game,
    'blocks',
    able.filter((blocker) => blocks.has(blocker)),
  );
  fire(
    game,
    'blocked',
    attackers.filter(({ card }) => card.block),
  );
}

function dealDamage(game: Game, struck: readonly number[] | undefined): void {
  const step = { first: !struck, struck: struck && new Set(struck) };
  const blows = attackersOf(game).flatMap((card): Blow[] => {
    const from = dealer(game, card);
    if (!card.block) return [{ from, to: 'horde', amount: strikeOf(card, from.traits, step) }];
    return [{ from, to: 'horde', amount: tramplesOver(game, card, step) }, ...exchange(game, card, step)];
  });
  const early = firstStrikers(game);
  if (!struck) voice(game, doubtsOfInstructions(game));
  if (blows.some(({ amount }) => amount > 0)) propose(game, { kind: 'damage', blows, combat: true });
  if (!struck) game.schedule([{ do: 'combat', step: 'damage', struck: early }]);
}

/** One step of a combat that the bot works out for both sides. The Horde's own attack needs only the last. */
export function runCombatStep(game: Game, frame: FrameOf<'combat'>): void {
  switch (frame.step) {
    case 'horde-blocks':
      declareBlocks(game);
      break;
    case 'damage':
      dealDamage(game, frame.struck);
      break;
    case 'end':
      fireDelayed(game, 'end-of-combat');
      game.schedule([{ do: 'combat', step: 'leave' }]);
      break;
    case 'leave':
      for (const card of game.state.zones.battlefield) leaveCombat(card);
      release(game, () => true);
      break;
    case 'release':
      release(game, ({ id }) => frame.ids.includes(id));
      break;
  }
}
