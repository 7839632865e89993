import { COLOR_NAMES, COLORS } from '../../model/card.js';
import { LIMITS } from '../../model/limits.js';
import type { MoveOf } from '../../model/move.js';
import { Objection } from '../../model/objection.js';
import { Refusal } from '../../model/refusal.js';
import type { Game } from '../game.js';
import { roll } from '../random.js';
import { actionOf } from '../rules/queries.js';
import { playersCast } from '../spells/countering.js';
import type { Handlers } from './handler.js';

function reportSpell(game: Game, { colors, count = 1 }: MoveOf<'spell'>): void {
  if (count > LIMITS.reported) throw new Objection({ why: 'too-many', what: 'spells', most: LIMITS.reported });
  const words = [
    ...COLORS.filter((color) => colors.includes(color)).map((color) => COLOR_NAMES[color]),
    ...(['artifact', 'colorless'] as const).filter((kind) => colors.includes(kind)),
  ];
  const waiting = game.state.triggered.length;
  playersCast(game, colors, count);
  const noticed = game.state.triggered.length > waiting ? '' : " Nothing of the Horde's reacts.";
  game.note(`You cast ${count} ${words.join(' ')} spell${count === 1 ? '' : 's'}.${noticed}`);
}

function pickOne(game: Game, { count }: MoveOf<'pick'>): void {
  game.note(`The Horde picks ${roll(game, count) + 1} of ${count}, at random.`);
}

function setHold(game: Game, { neverResponds, on }: MoveOf<'hold'>): void {
  const { state } = game;
  if (on && neverResponds) throw new Refusal('Hold stops the Horde so that you can respond. Choose one or the other.');
  state.hold = on ?? (neverResponds === undefined ? !state.hold : state.hold && !neverResponds);
  state.neverResponds = (!state.hold && (neverResponds ?? state.neverResponds)) || undefined;
  if (state.hold) game.note('Hold is on: the Horde stops at its upkeep, at each spell and before attacking.');
  else if (state.neverResponds) game.note('You never respond: only a question or an attack stops the Horde.');
  else
    game.note(neverResponds === undefined ? 'Hold is off.' : 'The Horde stops before a spell that changes your cards.');
}

function act(game: Game, move: MoveOf<'action'>): void {
  const action = actionOf(game, move.action);
  if (!action) throw new Objection({ why: 'no-action', rules: game.rules.set.id, action: move.action });
  action.run(game, move);
}

export const TABLE: Handlers<'spell' | 'pick' | 'hold' | 'action'> = {
  spell: { run: reportSpell, playsOn: true, adds: true },
  pick: { run: pickOne, keepsResponses: true },
  hold: { run: setHold, keepsResponses: true, adds: true },
  action: { run: act, adds: true },
};
