import { onlySelf } from '../../model/selector.js';
import { map, oneOf, rule, words, wordsUntil, type Parser } from '../parsing/combinators.js';
import { untokenize } from '../parsing/tokenize.js';
import { counterKind } from '../phrases/atoms.js';
import { ATTACHED, CREATURE } from '../phrases/terms.js';
import { emit, insist, mention, type Scope } from '../scope.js';
import { actor, type Event } from './happenings.js';
import { onlyYours } from './yours.js';

/* Events among a player's own cards, which the bot never sees. Their words need only say what the effects refer to. */

const anyWords = wordsUntil(/^[,.:]$|^when(ever)?$/);

/** The Horde's doings, and whatever else the bot sees, are never left to a button. */
const SEEN =
  /\b(enters?|dies?|leaves?) (the battlefield )?(or|and)\b|\b(or|and) (enters?|dies?|leaves?|is put)\b|^(lose|gain|are|become) |^cycle ~|^exploits/;

export function told(tokens: readonly string[]): ReturnType<Event> {
  return { trigger: { on: 'told', text: untokenize(tokens).replaceAll("~'s", 'its').replaceAll('~', 'it') } };
}

function setUp(scope: Scope, deed: string): void {
  insist(!SEEN.test(deed));
  if (/\b(damage|one or more)\b/.test(deed)) scope.much = { of: 'event' };
  if (/\b(a player|an opponent)\b/.test(deed)) scope.player = 'that-player';
  if (/^(attacks?|deals combat|becomes blocked)\b/.test(deed)) scope.combat = true;
  if (/^(is turned face up|becomes monstrous)$/.test(deed)) scope.x = () => ({ of: 'event' });
}

const ON_A_CREATURE = /^deals (combat )?damage to a creature$/;

export const ownEvent: Parser<Event> = oneOf<Event>(
  map(
    rule`one or more ${counterKind} counters are put on ${actor}`((_, who) => who),
    (who, tokens) =>
      onlyYours((scope) => {
        insist(who.group(scope).side === 'you');
        scope.much = { of: 'event' };
        return told(tokens);
      }),
  ),
  map(words('a creature dealt damage by ~ this turn dies'), (_, tokens) => onlyYours(() => told(tokens))),
  map(
    rule`${actor} leaves? your graveyard [during your turn]`(() => true),
    (_, tokens) => onlyYours(() => told(tokens)),
  ),
  map(
    rule`you ${anyWords}`((deed) => deed.join(' ')),
    (deed, tokens) =>
      onlyYours((scope) => {
        setUp(scope, deed);
        if (/^(cast|activate) .* targets? ~$/.test(deed)) scope.it = { is: 'self' };
        return told(tokens);
      }),
  ),
  map(
    rule`${actor} ${anyWords}`((who, deed) => ({ who, deed: deed.join(' ') })),
    ({ who, deed }, tokens) =>
      onlyYours((scope) => {
        const group = who.group(scope);
        insist(group.side === 'you' || group === ATTACHED);
        insist(/^(is|are|becomes?|deals?|attacks?|blocks?|\w+s$)\b/.test(deed));
        setUp(scope, deed);
        // With a second object in the event, "it" could be either.
        const alone = !/\b(an?|another|one or more) (?!player|opponent)/.test(deed) && !who.together;
        if (ON_A_CREATURE.test(deed)) {
          emit(scope, {
            do: 'choose',
            harm: true,
            what: { pick: 'one', group: { side: 'opponents', filter: CREATURE } },
          });
          mention(scope, { is: 'theirs' });
          scope.it = { is: 'lost' };
        } else if (alone && onlySelf(group.filter)) scope.it = { is: 'self' };
        else if (alone) mention(scope, group === ATTACHED ? { is: 'either' } : { is: 'ours' });
        return told(tokens);
      }),
  ),
);
