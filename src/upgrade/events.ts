import type { GameEvent, PermanentChange } from '../model/event.js';
import { upgradeEffects, upgradeKeyword } from './cards.js';
import type { OldChange, OldEvent } from './old-game.js';

function upgradeChange(old: OldChange): PermanentChange {
  switch (old.kind) {
    case 'pump': {
      const { power, toughness, grant } = old;
      return { kind: 'modify', alteration: { power, toughness, grant: grant.map(upgradeKeyword) }, until: 'turn' };
    }
    case 'set':
      return { kind: 'modify', alteration: { base: { power: old.power, toughness: old.toughness } }, until: 'forever' };
    case 'blank':
      return { kind: 'modify', alteration: { blank: true }, until: 'forever' };
    default:
      return old;
  }
}

function upgradeEvent(old: OldEvent): GameEvent | GameEvent[] {
  switch (old.type) {
    case 'changed':
      return { ...old, change: upgradeChange(old.change) };
    case 'instruction':
      return upgradeEffects([old.effect]).map((effect) => ({ ...old, effect }));
    case 'tie': {
      const [, text = old.text, taken = ''] = /^(.*) Your choice; taken as (.*)\.$/s.exec(old.text) ?? [];
      return { type: 'tie', topic: { ask: 'worded', text }, taken };
    }
    default:
      return old;
  }
}

export function upgradeEvents(old: readonly OldEvent[]): GameEvent[] {
  return old.flatMap(upgradeEvent);
}
