import { describedCreatures } from '../input/index.js';
import type { Answer, Context, Frame, FrameOf } from '../model/frame.js';
import type { Seen } from '../model/permanent.js';
import { upgradeEffects, withCondition } from './cards.js';
import { upgradeReport, type CardsOfGame } from './moves.js';
import type { OldContext, OldFrame, OldPermanent } from './old-game.js';
import { upgradePermanent } from './permanents.js';

/** The `since` of each permanent that is on the battlefield. */
type Present = ReadonlySet<number | undefined>;

function upgradeContext({ self, it, sizes, event, result, ...rest }: OldContext, present: Present): Context {
  const seen = (card: OldPermanent): Seen => {
    // Format 1 noted sizes in case the permanent left, but now only one that has left has them.
    const last = present.has(card.since) ? undefined : sizes?.[card.id];
    return { ...upgradePermanent(card), ...(last && { last }) };
  };
  // Only a trigger noted sizes, and it noted none when a spell of the players' set it off.
  const unseen = sizes !== undefined && Object.keys(sizes).length === 0 && it?.length === 0;
  return {
    ...rest,
    self: seen(self),
    you: 'horde',
    ...(it && { objects: { it: { cards: it.map(seen), ...(unseen && { unseen }) } } }),
    numbers: { ...(event !== undefined && { event }), ...(result !== undefined && { result }) },
  };
}

function upgradeAnswer(frame: OldFrame, answer: string): Answer {
  // A spell that paid its way past a counterspell was let through with this word.
  if (frame.do === 'resolve' && answer === 'resolve') return 'go';
  const takes = frame.do === 'effects' && ['steal', 'reanimate'].includes(frame.effects[0]?.do ?? '');
  return takes && /\d\s*\/\s*\d/.test(answer) ? { creatures: describedCreatures(answer) } : answer;
}

export function pauseOf({ text, always }: OldFrame & { do: 'pause' }): FrameOf<'pause'>['at'] {
  if (always) return 'loop';
  return text.includes('upkeep') ? 'upkeep' : 'attack';
}

function upgradeWork(old: OldFrame, cardsOfGame: CardsOfGame, present: Present): Frame {
  switch (old.do) {
    case 'pause':
      return { do: 'pause', at: pauseOf(old) };
    case 'trigger':
      return {
        ...withCondition(old),
        context: upgradeContext(old.context, present),
        effects: upgradeEffects(old.effects),
      };
    case 'effects':
      return { ...old, context: upgradeContext(old.context, present), effects: upgradeEffects(old.effects) };
    case 'hurt':
      return { do: 'damage', amount: 0, sources: 0, infect: false, wounds: [{ ids: old.ids, amount: old.amount }] };
    case 'report':
      return { do: 'report', report: upgradeReport(old.report, cardsOfGame) };
    default:
      return old;
  }
}

export function upgradeFrame(old: OldFrame, cardsOfGame: CardsOfGame, present: Present): Frame {
  const answers = old.answers?.map((answer) => upgradeAnswer(old, answer));
  return { ...upgradeWork(old, cardsOfGame, present), ...(answers && { answers }) };
}

/** The creatures that this frame was to give back to the players. */
export function borrowedBy(frame: OldFrame): readonly OldPermanent[] {
  const waits = (frame.do === 'trigger' || frame.do === 'effects') && frame.effects[0]?.do === 'give-back';
  return waits ? (frame.context.it ?? []) : [];
}
