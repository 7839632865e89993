import type { Permanent } from '../../model/permanent.js';
import { keywordName, RING_BEARER, SKULKING, type PlainKeyword } from '../../model/keyword.js';
import { numberOf } from '../effects/context.js';
import type { Game } from '../game.js';
import { covers, restrictionsOf } from '../statics/active.js';
import { isProtected, type Known } from '../statics/matching.js';
import type { Traits } from '../statics/traits.js';

type Meets = (blocker: Traits, attacker: Traits) => boolean;

function withAny(...wanted: PlainKeyword[]): Meets {
  return ({ keywords }) => wanted.some((each) => keywords.includes(each));
}

/** What a blocker has to be, for each way of evading (CR 702). */
const EVASIONS: readonly (readonly [PlainKeyword, Meets])[] = [
  ["can't be blocked", () => false],
  ['flying', withAny('flying', 'reach')],
  ['shadow', withAny('shadow')],
  ['horsemanship', withAny('horsemanship')],
  ['fear', ({ types, colors }) => types.includes('artifact') || colors.includes('B')],
  [
    'intimidate',
    (own, { colors }) => own.types.includes('artifact') || colors.some((each) => own.colors.includes(each)),
  ],
  ['skulk', (own, { power }) => own.power <= power],
];

/** Labels that leave nothing about a block to the table. */
export const JUDGED_LABELS: readonly string[] = [RING_BEARER, SKULKING];

/** What the attacker has that keeps this creature from blocking it, menace aside. */
export function evasionOf(attacker: Traits, blocker: Known): string | undefined {
  const { keywords } = attacker;
  const [evasion] = EVASIONS.find(([each, meets]) => keywords.includes(each) && !meets(blocker.traits, attacker)) ?? [];
  if (evasion) return evasion;
  if (blocker.traits.power > attacker.power && keywords.some((each) => keywordName(each) === SKULKING))
    return `"${SKULKING}"`;
  if (blocker.traits.keywords.includes('shadow') && !keywords.includes('shadow')) return 'no shadow';
  const guard = keywords.find((each) => isProtected({ ...attacker, keywords: [each] }, blocker));
  return typeof guard === 'object' ? guard.words : undefined;
}

/** Gives whether a rule keeps one creature from blocking another. It may ask. */
export function blockingBans(game: Game): (blocker: Known, attacker: Known) => boolean {
  const bans = restrictionsOf(game, 'no-block-of').map((ban) => {
    const { than } = ban.ability;
    return { ban, least: than === undefined ? Infinity : numberOf(game, { self: ban.card, you: ban.you }, than) };
  });
  return (blocker, attacker) =>
    bans.some(
      ({ ban, least }) =>
        blocker.traits.power < least &&
        covers(game, ban, ban.ability.group, blocker) &&
        covers(game, ban, ban.ability.attackers, attacker),
    );
}

export function fewestBlockers({ keywords }: Traits): number {
  return keywords.includes('menace') ? 2 : 1;
}

export function cannotBlock(game: Game, card: Permanent, traits: Traits): boolean {
  if (card.locked === true || traits.keywords.includes("can't block")) return true;
  return restrictionsOf(game, 'no-block').some((active) =>
    covers(game, active, active.ability.group, { card, traits }),
  );
}
