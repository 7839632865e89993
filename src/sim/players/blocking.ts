import { attackTotal, hitsOf, stacksOf, sumOf, type Stack, type Traits } from '../../engine/index.js';
import { creaturesOfAll, lifeAt, playersAt, type Match } from '../match.js';
import { dealtTo, diesTo, mayBlock, slays } from './duel.js';
import { MODEL } from './model.js';
import { lose, toughnessOf, type Creature } from './player.js';

interface Attacker {
  readonly stack: Stack;
  blockers: readonly Creature[];
}

/** Picks blockers for one attacker from those able, who come smallest first. */
type Tactic = (traits: Traits, able: readonly Creature[]) => readonly (Creature | undefined)[];

function dealtBy(traits: Traits, blockers: readonly Creature[]): number {
  return blockers.reduce((sum, blocker) => sum + dealtTo(traits, blocker), 0);
}

const killAndLive: Tactic = (traits, able) => [
  able.find((each) => !slays(traits, each) && diesTo(traits, dealtTo(traits, each))),
];
const gangUp: Tactic = (traits, able) => {
  const pair = able.slice(-2);
  return diesTo(traits, dealtBy(traits, pair)) ? pair : [];
};
const wall: Tactic = (traits, able) => [able.find((each) => !slays(traits, each))];
const trade: Tactic = (traits, able) => [able.find((each) => diesTo(traits, dealtTo(traits, each)))];
const fairTrade: Tactic = (traits, able) =>
  trade(
    traits,
    able.filter(({ power }) => power <= traits.power),
  );
const chump: Tactic = (traits, able) => able.slice(0, traits.keywords.includes('menace') ? 2 : 1);

function planBlocks(match: Match, attackers: readonly Attacker[]): void {
  const { defender } = match.game.state.turn;
  let free = creaturesOfAll(playersAt(match, defender))
    .filter(({ tapped }) => !tapped)
    .sort((a, b) => a.power - b.power);
  let lifeLeft = lifeAt(match, defender) - attackTotal(match.game);
  const use = (tactic: Tactic, below = Infinity): void => {
    let hopeless: Stack | undefined;
    for (const attacker of attackers) {
      if (free.length === 0 || lifeLeft >= below) return;
      if (attacker.blockers.length > 0 || attacker.stack === hopeless) continue;
      const { traits } = attacker.stack;
      const able = free.filter((each) => mayBlock(each, traits));
      const blockers = tactic(traits, able).filter((each) => each !== undefined);
      if (blockers.length < (traits.keywords.includes('menace') ? 2 : 1)) {
        hopeless = attacker.stack;
        continue;
      }
      attacker.blockers = blockers;
      free = free.filter((each) => !blockers.includes(each));
      lifeLeft += Math.min(traits.power, traits.keywords.includes('trample') ? toughnessIn(blockers) : Infinity);
    }
  };
  // Facing death, the biggest attackers are stopped first, at any price.
  if (lifeLeft <= 0) use((traits, able) => killAndLive(traits, able).map((each) => each ?? able[0]), 1);
  use(killAndLive);
  use(fairTrade);
  use(gangUp);
  use(wall);
  use(trade, match.startingLife * MODEL.lowLife);
  use(chump, MODEL.lastLife);
}

function toughnessIn(blockers: readonly Creature[]): number {
  return blockers.reduce((sum, blocker) => sum + toughnessOf(blocker), 0);
}

/** An attacker kills the highest-power blocker that it can, and then the next. */
function casualties(traits: Traits, blockers: readonly Creature[]): Creature[] {
  let { power } = traits;
  return blockers
    .toSorted((a, b) => b.power - a.power)
    .filter((blocker) => {
      if (!slays({ power, keywords: traits.keywords }, blocker)) return false;
      power -= traits.keywords.includes('deathtouch') ? 1 : toughnessOf(blocker);
      return true;
    });
}

function reportBlocks(match: Match, { ref, traits }: Stack, blocks: readonly (readonly Creature[])[]): void {
  const kills = (blockers: readonly Creature[]): boolean => diesTo(traits, dealtBy(traits, blockers));
  if (!traits.keywords.includes('trample')) {
    match.report({ type: 'block', attacker: ref, count: blocks.length, killed: blocks.filter(kills).length });
    return;
  }
  for (const blockers of blocks) {
    const [killed, absorbed] = [Number(kills(blockers)), toughnessIn(blockers)];
    match.report({ type: 'block', attacker: ref, count: 1, killed, absorbed, blockers: blockers.length });
  }
}

/** Blocks the Horde's attack, and takes the rest. */
export function defend(match: Match): void {
  const { game, ledger } = match;
  const stacks = stacksOf(game)
    .filter(({ card }) => card.attacking)
    .sort((a, b) => b.traits.power - a.traits.power);
  const attackers: Attacker[] = [];
  for (const stack of stacks) attackers.push(...stack.cards.map(() => ({ stack, blockers: [] })));
  planBlocks(match, attackers);
  const blocked = attackers.filter(({ blockers }) => blockers.length > 0);
  for (const stack of stacks) {
    const blocks = blocked.filter((attacker) => attacker.stack === stack).map(({ blockers }) => blockers);
    if (blocks.length === 0) continue;
    reportBlocks(match, stack, blocks);
    const dead: Creature[] = [];
    for (const blockers of blocks) dead.push(...casualties(stack.traits, blockers));
    for (const creature of dead) lose(creature);
    ledger.blame(stack.traits.name, 0, dead.length);
  }
  const hits = [...hitsOf(game, true), ...hitsOf(game, false)];
  // Damage past the last life is no harm, and one huge swing would drown every other card's.
  const share = Math.min(1, Math.max(0, lifeAt(match, game.state.turn.defender)) / sumOf(hits));
  for (const { attacker, amount } of hits) ledger.blame(game.defOf(attacker).name, amount * share, 0);
  match.report({ type: 'take' });
}
