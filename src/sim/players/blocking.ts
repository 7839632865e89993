import { attackTotal, hitsOf, stacksOf, sumOf, type Stack, type Traits } from '../../engine/index.js';
import { creaturesOfAll, lifeAt, playersAt, type Match } from '../match.js';
import { damageOf, harmOf, isSpent, lowMargin, marginOf, type Totals } from './danger.js';
import { dealtTo, fallsTo, flankingOf, mayBlock, slays } from './duel.js';
import { ambush, fog } from './instants.js';
import { MODEL } from './model.js';
import { bears, lose, powerOf, toughnessOf, wither, type Creature } from './player.js';
import { tellNews } from './reporting.js';
import { resize } from './statics.js';

interface Attacker {
  readonly stack: Stack;
  blockers: readonly Creature[];
}

/** Picks blockers for one attacker from those able, who come smallest first. */
type Tactic = (traits: Traits, able: readonly Creature[]) => readonly (Creature | undefined)[];

const ALIVE: Totals = { life: 1, poison: 1 };
const LAST: Totals = { life: MODEL.lastLife, poison: MODEL.lastPoison };

function outlives(traits: Traits, blocker: Creature): boolean {
  return !slays(traits, blocker, flankingOf(traits));
}

const killAndLive: Tactic = (traits, able) => [able.find((each) => outlives(traits, each) && fallsTo(traits, [each]))];
const gangUp: Tactic = (traits, able) => {
  const pair = able.slice(-2);
  return fallsTo(traits, pair) ? pair : [];
};
/** As many as it takes, from the biggest down. */
const swarm: Tactic = (traits, able) => {
  if (!fallsTo(traits, able)) return [];
  let count = 2;
  while (!fallsTo(traits, able.slice(-count))) count++;
  return able.slice(-count);
};
const wall: Tactic = (traits, able) => [able.find((each) => outlives(traits, each))];
const trade: Tactic = (traits, able) => [able.find((each) => fallsTo(traits, [each]))];
const fairTrade: Tactic = (traits, able) =>
  trade(
    traits,
    able.filter(({ power }) => power <= traits.power),
  );
const chump: Tactic = (traits, able) => able.slice(0, traits.keywords.includes('menace') ? 2 : 1);
const lastDitch: Tactic = (traits, able) => {
  const [killer] = traits.keywords.includes('menace') ? [] : killAndLive(traits, able);
  return killer ? [killer] : chump(traits, able);
};

/** What they will have left if nothing is blocked. */
function marginAfter(match: Match, attackers: readonly Attacker[]): Totals {
  const left = marginOf(match, match.game.state.turn.defender);
  left.life -= attackTotal(match.game);
  for (const { stack } of attackers) {
    left.poison -= harmOf(stack.traits).poison;
    // The attack's total counts infect damage, which takes no life.
    if (stack.traits.keywords.includes('infect')) left.life += damageOf(stack.traits);
  }
  return left;
}

/** Returns what they will have left. */
function planBlocks(match: Match, attackers: readonly Attacker[]): Totals {
  let free = creaturesOfAll(playersAt(match, match.game.state.turn.defender))
    .filter(({ tapped }) => !tapped)
    .sort((a, b) => powerOf(a) - powerOf(b));
  const left = marginAfter(match, attackers);
  /** With `below`, only against what takes from a total that would end up under it. */
  const use = (tactic: Tactic, below?: Totals): void => {
    let hopeless: Stack | undefined;
    for (const attacker of attackers) {
      if (free.length === 0) return;
      if (attacker.blockers.length > 0 || attacker.stack === hopeless) continue;
      const { traits } = attacker.stack;
      const harm = harmOf(traits);
      const needed =
        !below || (harm.life > 0 && left.life < below.life) || (harm.poison > 0 && left.poison < below.poison);
      const able = needed ? free.filter((each) => mayBlock(each, traits)) : [];
      const blockers = tactic(traits, able).filter((each) => each !== undefined);
      if (blockers.length < (traits.keywords.includes('menace') ? 2 : 1)) {
        hopeless = attacker.stack;
        continue;
      }
      attacker.blockers = blockers;
      free = free.filter((each) => !blockers.includes(each));
      const rest = harmOf(traits, toughnessIn(blockers));
      left.life += harm.life - rest.life;
      left.poison += harm.poison - rest.poison;
    }
  };
  // Facing death, the biggest attackers are stopped first, at any price.
  use(lastDitch, ALIVE);
  use(killAndLive);
  use(fairTrade);
  use(gangUp);
  // The Horde's last creatures have to die, whatever it costs.
  if (isSpent(match.game)) use(swarm);
  use(wall);
  use(trade, lowMargin(match));
  use(chump, LAST);
  return left;
}

function toughnessIn(blockers: readonly Creature[]): number {
  return blockers.reduce((sum, blocker) => sum + toughnessOf(blocker), 0);
}

/** An attacker kills the highest-power blocker that it can, and then the next. */
function casualties(traits: Traits, blockers: readonly Creature[]): Creature[] {
  let { power } = traits;
  const shrink = flankingOf(traits);
  return blockers
    .toSorted((a, b) => b.power - a.power)
    .filter((blocker) => {
      if (!slays({ power, keywords: traits.keywords }, blocker, shrink)) return false;
      power -= traits.keywords.includes('deathtouch') ? 1 : Math.max(0, toughnessOf(blocker) - shrink);
      return true;
    });
}

function reportBlocks(match: Match, { ref, traits }: Stack, blocks: readonly (readonly Creature[])[]): void {
  const kills = (blockers: readonly Creature[]): boolean => fallsTo(traits, blockers);
  if (!traits.keywords.includes('trample')) {
    match.report({ type: 'block', attacker: ref, count: blocks.length, killed: blocks.filter(kills).length });
    return;
  }
  for (const blockers of blocks) {
    const [killed, absorbed] = [Number(kills(blockers)), toughnessIn(blockers)];
    match.report({ type: 'block', attacker: ref, count: 1, killed, absorbed, blockers: blockers.length });
  }
}

/** Deals the attacker's damage to its blockers. Returns how many die. */
function strikeBlockers(traits: Traits, blockers: readonly Creature[]): number {
  const dead = casualties(traits, blockers);
  const survivor = blockers.find((blocker) => !dead.includes(blocker));
  const spare = traits.power - toughnessIn(dead);
  if (survivor && spare > 0 && (traits.keywords.includes('infect') || traits.keywords.includes('wither')))
    wither(survivor, spare);
  for (const creature of dead) lose(creature);
  return dead.length;
}

/** Answers the Horde's attack with instants, blocks it, and takes the rest. */
export function defend(match: Match): void {
  const { game, ledger } = match;
  const { number } = game.state.turn;
  const isAttacked = (): boolean => game.state.prompt.kind === 'blocks' && game.state.turn.number === number;
  resize(match);
  tellNews(match);
  ambush(match);
  if (!isAttacked()) return;
  const stacks = stacksOf(game)
    .filter(({ card }) => card.attacking)
    .sort((a, b) => b.traits.power - a.traits.power);
  const attackers: Attacker[] = [];
  for (const stack of stacks) attackers.push(...stack.cards.map(() => ({ stack, blockers: [] })));
  const left = planBlocks(match, attackers);
  if ((left.life < LAST.life || left.poison < LAST.poison) && fog(match)) return;
  let lifelink = 0;
  const blocked = attackers.filter(({ blockers }) => blockers.length > 0);
  for (const stack of stacks) {
    const blocks = blocked.filter((attacker) => attacker.stack === stack).map(({ blockers }) => blockers);
    if (blocks.length === 0) continue;
    reportBlocks(match, stack, blocks);
    for (const blockers of blocks) {
      for (const blocker of blockers) if (bears(blocker, 'lifelink')) lifelink += dealtTo(stack.traits, blocker);
      ledger.blame(stack.traits.name, 0, strikeBlockers(stack.traits, blockers));
    }
  }
  const hits = [...hitsOf(game, true), ...hitsOf(game, false)];
  // Damage past the last life is no harm, and one huge swing would drown every other card's.
  const share = Math.min(1, Math.max(0, lifeAt(match, game.state.turn.defender)) / sumOf(hits));
  for (const { attacker, amount } of hits) ledger.blame(game.defOf(attacker).name, amount * share, 0);
  match.report({ type: 'take', ...(lifelink > 0 && { lifelink, seat: game.state.turn.defender }) });
}
