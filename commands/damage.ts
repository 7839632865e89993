import { hasSize, readCombatants } from '../src/input/index.js';
import type { MoveOf } from '../src/model/move.js';
import { LIMITS } from '../src/model/limits.js';
import { Refusal } from '../src/model/refusal.js';
import { justReported, play, seatMeant, tableToActOn, type Table } from '../src/table/index.js';
import { confirmScreen } from '../src/view/index.js';
import { readBlockers, readHits, type Hits } from './core/amounts.js';
import { command, type Context } from './core/command.js';
import { ifGiven, oneOf, option, required, text, whole } from './core/options.js';
import { rosterOf } from './core/roster.js';
import { shown, shownPrivately } from './core/screens.js';
import { seats, stacksIn } from './core/suggestions.js';

const LONGEST_LIST = 1000;

/** Text that may be a list of attackers is left to be read against the table. */
function readAmount(typed: string, name: string): Hits | string {
  return typed.length <= LONGEST_LIST && (hasSize(typed) || /\p{L}{3}/u.test(typed)) ? typed : readHits(typed, name);
}

/** A list of attackers has a size or a whole name in it. Anything else is a slip in a number. */
function attackOf(typed: string, table: Table, { catalogue }: Context): Hits & Pick<MoveOf<'damage'>, 'attackers'> {
  const roster = rosterOf(table, catalogue);
  const pieces = typed.replace(/^\d+\s*[x×]?\s+/, '').split(/[;,]/, 2);
  if (!hasSize(typed) && ![pieces.join(','), ...pieces].some((name) => roster.exact(name.trim())))
    return readHits(typed, 'amount');
  const attackers = readCombatants(typed, roster);
  const power = attackers.reduce((sum, { card, size }) => sum + Math.max(0, (size ?? card).power ?? 0), 0);
  return { amount: Math.min(power, LIMITS.amount), attackers };
}

export const damage = command({
  name: 'damage',
  description: 'Damage the Horde or its creature',
  // The only damage that advances is the answer to "another 7?".
  advancing: 'once',
  options: {
    amount: required(option({ type: 'string', description: '5, 4 3 5, 1x6, or attackers: 4/4 flying' }, readAmount)),
    sources: whole('How many sources dealt it', 1),
    kind: oneOf('Damage, life-loss, drain or infect', ['damage', 'life-loss', 'drain', 'infect'], {
      drain: 'it loses that much life, and you gain it',
    }),
    lifelink: whole('Life that you gain with it'),
    target: text(
      'A creature, instead of the Horde',
      stacksIn(['battlefield'], ({ traits }) => traits.creature),
    ),
    blocked: text('Its blockers and their damage: Spirit 2; 2 Zombie 3', undefined, LONGEST_LIST),
    player: text('Who deals it', seats),
  },
  run(get, context) {
    const given = get('amount');
    const table = tableToActOn(context);
    const { sources: listed, ...hits } = typeof given === 'string' ? attackOf(given, table, context) : given;
    const { amount } = hits;
    const [sources = listed, kind, target, lifelink] = [get('sources'), get('kind'), get('target'), get('lifelink')];
    if (listed !== undefined && sources !== listed)
      throw new Refusal(`The amount lists ${listed} sources, but sources says otherwise. Leave sources out.`);
    const blockers = get('blocked');
    const blocked = ifGiven(blockers, (typed) => readBlockers(typed, 'blocked'));
    const player = get('player');
    const seat = seatMeant(context, table, player);
    const { allied, state } = table.game;
    if ('attackers' in hits && player !== undefined && !allied && seat !== state.turn.seat)
      throw new Refusal('Only the player whose turn it is can attack. Leave out the player.');
    const move = { type: 'damage', ...hits, sources, kind, target, blocked, lifelink, seat } as const;
    const other = context.pressed ? undefined : justReported(context, table, move);
    if (other === undefined) return shown(context, play(context, table, move));

    const options = {
      amount: typeof given === 'string' ? given : amount,
      ...(lifelink !== undefined && { lifelink }),
      ...(sources && { sources }),
      ...(kind && { kind }),
      ...(target && { target }),
      ...(player && { player }),
      ...(blockers && { blocked: blockers }),
    };
    const again = { kind: 'run', command: 'damage', options, advances: true } as const;
    const question = `${other} just reported ${amount} damage, so yours is not counted yet. Is it another ${amount}?`;
    return shownPrivately(table, confirmScreen(question, `Yes, another ${amount}`, again));
  },
});
