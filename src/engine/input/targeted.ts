import type { Permanent } from '../../model/permanent.js';
import { followsReport } from '../../model/support.js';
import type { Game } from '../game.js';
import { ask } from '../flow/ask.js';
import { covers, watchersOf } from '../statics/active.js';
import { fireWatchers, see } from '../triggers/fire.js';

const [SPELL, ABILITY, NEITHER] = ['a spell', 'an ability', 'no target'];

/** A report does not say whether it targets, so that is asked where a card of the Horde's watches. Call it before any change. */
export function noteTargeting(game: Game, cards: readonly Permanent[], seat?: number): void {
  const all = watchersOf(game, 'targeted').filter(({ you, ability }) => you === 'horde' && followsReport(ability));
  const watchers = cards.flatMap((card) =>
    all.filter(
      (watcher) =>
        'group' in watcher.ability.trigger && covers(game, watcher, watcher.ability.trigger.group, see(game, card)),
    ),
  );
  const [first] = watchers;
  if (!first) return;
  const text = `${game.defOf(first.card).name} watches for targeting. What targeted that card?`;
  const answer = ask(game, {
    ask: 'worded',
    text,
    choices: [SPELL, ABILITY, NEITHER],
    default: SPELL,
    source: first.card.def,
  });
  const seeing = watchers.filter(
    ({ ability: { trigger } }) =>
      answer === SPELL || (answer === ABILITY && !('aimer' in trigger && trigger.aimer?.spellsOnly)),
  );
  fireWatchers(game, seeing, 1, { player: seat ?? 'team' });
}
