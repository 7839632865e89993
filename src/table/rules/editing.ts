import type { RuleSet } from '../../engine/index.js';
import { Refusal } from '../../model/refusal.js';
import { loadRuleSet } from '../../rulesets/index.js';
import { settingsOf, swapped, wayIn, waysFor } from '../../rulesets/own/index.js';
import type { Aspect, RulesDraft, Way } from '../../rulesets/own/index.js';
import type { RulesRecord } from '../../store/rule-sets.js';
import { builtInCalled } from '../decks/offer.js';
import { builtInMeant, findSavedDeck } from '../decks/saved.js';
import type { Visit } from '../sitting.js';
import { draftOf, savedRules } from './offer.js';
import { refuseUnlessOwner, trialGame } from './saved.js';

/* Each edit is a new draft, for `saveRules` to check. */

export interface OpenRules {
  readonly record: RulesRecord;
  readonly draft: RulesDraft;
  readonly set: RuleSet;
}

export function openRules(visit: Visit, id: number): OpenRules {
  const record = savedRules(visit).find((each) => each.id === id);
  if (!record) throw new Refusal('Those rules have been deleted. Use /horde deck rules to make others.');
  refuseUnlessOwner(visit, record, 'change');
  const draft = draftOf(visit, record);
  return { record, draft, set: loadRuleSet(draft) };
}

export interface Swap extends Way {
  readonly draft: RulesDraft;
  readonly set: RuleSet;
}

/** The way that it has now, and each other that loads and deals. */
export function swapsFor(visit: Visit, { draft, set }: Omit<OpenRules, 'record'>, aspect: Aspect): Swap[] {
  return waysFor(set, aspect).flatMap((way) => {
    if (way.label === wayIn(set, aspect).label) return [{ ...way, draft, set }];
    const changed = swapped(draft, set, aspect, way);
    try {
      const game = trialGame(visit, changed);
      const { set: after, damage } = game.rules;
      // Damage that goes to a Head is no use against a deck that has none.
      const isIdle = aspect === 'damage' && damage.takers?.(game).length === 0;
      return !isIdle && wayIn(after, aspect).label === way.label ? [{ ...way, draft: changed, set: after }] : [];
    } catch (error) {
      if (error instanceof Refusal) return [];
      throw error;
    }
  });
}

/** A number that is back at its usual value is forgotten. */
export function withNumbers({ draft, set }: OpenRules, numbers: Readonly<Record<string, number>>): RulesDraft {
  const usual = new Map(settingsOf(set).map((setting) => [setting.name, setting.usual]));
  const settings = Object.entries({ ...draft.settings, ...numbers }).filter(
    ([name, value]) => usual.get(name) !== value,
  );
  return { ...draft, settings: Object.fromEntries(settings) };
}

/** A house rule that is switched off takes its numbers with it. */
export function withHouseRules({ draft, set }: OpenRules, on: readonly string[]): RulesDraft {
  const namesIn = (rules: RuleSet): string[] => settingsOf(rules).map(({ name }) => name);
  const [before, after] = [namesIn(set), namesIn(loadRuleSet({ ...draft, on }))];
  const settings = Object.entries(draft.settings ?? {}).filter(
    ([name]) => after.includes(name) || !before.includes(name),
  );
  return { ...draft, on: [...on], settings: Object.fromEntries(settings) };
}

export function withMostPlayers({ draft, set }: OpenRules, max: number): RulesDraft {
  const { min, usual } = set.players;
  return max === set.players.max ? draft : { ...draft, players: { min, max, usual: usual && Math.min(usual, max) } };
}

/** `name` is one that the lobby offers. */
export function withDeck(visit: Visit, draft: RulesDraft, name: string): RulesDraft {
  const builtIn = builtInCalled(visit, name);
  if (builtIn === undefined && builtInMeant(name) !== undefined)
    throw new Refusal(`In a rule set "${name}" would mean the built-in deck. Import yours under another name.`);
  return { ...draft, deck: builtIn ?? name };
}

/** For a file, which may come from another server. */
export function refuseIfDeckUnknown(visit: Visit, { deck }: RulesDraft): void {
  if (deck !== undefined && builtInMeant(deck) === undefined && !findSavedDeck(visit, deck))
    throw new Refusal(
      `Those rules play the deck "${deck}", which is not here. Import it first, or change "deck" in the file.`,
    );
}
