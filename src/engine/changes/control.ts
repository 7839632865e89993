import { controllerOf, type Controller } from '../../model/controller.js';
import type { Permanent } from '../../model/permanent.js';
import { leaveCombat } from '../board/cards.js';
import { groupedBy } from '../board/tally.js';
import type { Game } from '../game.js';
import { boardOf, lookAtOwn, timesApplied, type Static } from '../statics/board.js';
import { isUnder } from '../statics/restrictions.js';
import type { ChangeOf } from './change.js';
import { changed } from './permanents.js';
import { relocate } from './zones.js';

/** A change of control is no zone change: counters and damage stay, and nothing triggers. */
function handOver(game: Game, cards: readonly Permanent[], to: Controller, source?: number): void {
  const moving = new Set(cards.filter((card) => controllerOf(card) !== to));
  if (moving.size === 0) return;
  const { zones, turn } = game.state;
  zones.battlefield = [...zones.battlefield.filter((card) => !moving.has(card)), ...moving];
  for (const card of moving) {
    leaveCombat(card);
    card.controller = to === 'horde' ? undefined : to;
    card.bearer = undefined;
    card.arrived = turn.hordeTurns;
    card.sick = true;
  }
  const isTheirs = [...moving].every(({ owner }) => owner !== undefined);
  changed(game, [...moving], { kind: to !== 'horde' ? 'steal' : isTheirs ? 'seize' : 'return' }, source);
}

/** An effect that lasts is met at every check, so this is said once a turn. */
function resists(game: Game, card: Permanent, to: Controller): boolean {
  if (to === 'horde' || !isUnder(game, 'unstealable', card)) return false;
  if (game.mark(`unstealable ${card.id}`)) game.warn(`${game.defOf(card).name} cannot be stolen.`);
  return true;
}

export function giveControl(game: Game, { cards: wanted, to, source }: ChangeOf<'control'>): void {
  const cards = wanted.filter((card) => !resists(game, card, to));
  // It is the latest, so it outranks every effect that is there already.
  for (const card of cards) card.claim &&= { by: to, since: game.tick() };
  handOver(game, cards, to, source);
}

function claimsOn(game: Game, card: Permanent, statics: readonly Static[]): NonNullable<Permanent['claim']>[] {
  const own = (card.effects ?? []).flatMap(({ control, by = 'horde', since }) =>
    control ? [{ by, since: since + 0.5 }] : [],
  );
  const standing = statics.filter((effect) => timesApplied(game, effect, card, lookAtOwn(game, card)) > 0);
  return [...own, ...standing.map(({ you, stamp }) => ({ by: you, since: stamp }))];
}

/** Layer 2: the latest effect says who controls each permanent. A creature that was only described is not kept track of once it is back. */
export function settleControl(game: Game): void {
  const statics = boardOf(game).statics.filter(({ alteration }) => alteration.control);
  const due: { readonly card: Permanent; readonly to: Controller }[] = [];
  for (const card of game.state.zones.battlefield) {
    if (statics.length === 0 && !card.claim && !card.effects?.some(({ control }) => control)) continue;
    const claims = claimsOn(game, card, statics);
    const claim = card.claim ?? { by: controllerOf(card), since: 0 };
    const { by: to } = claims.reduce((latest, each) => (each.since >= latest.since ? each : latest), claim);
    card.claim = claims.length > 0 ? claim : undefined;
    if (to !== controllerOf(card) && !resists(game, card, to)) due.push({ card, to });
  }
  if (due.length === 0) return;
  for (const [to, all] of groupedBy(due, (each) => each.to)) {
    const cards = all.map(({ card }) => card);
    const home = cards.filter(({ def, owner }) => to !== 'horde' && owner !== undefined && def >= 0);
    for (const card of home) {
      const { def, counters = {}, effects = [] } = card;
      const alterations = effects.flatMap(({ until, since, by, source, ...rest }) => (until === 'forever' ? rest : []));
      relocate(game, [{ card, from: 'battlefield', to: 'exile', cause: 'rule', by: 'rule' }]);
      game.notice({ about: 'back', def, counters, alterations });
    }
    handOver(
      game,
      cards.filter((card) => !home.includes(card)),
      to,
    );
  }
}
