import { LRUCache } from 'lru-cache';
import { Refusal } from '../model/refusal.js';

const MINUTE_MS = 60_000;
const WAITS_MS = 10 * MINUTE_MS;
const DECLINED_MS = 60 * MINUTE_MS;
const MOST_WAITING = 5;

const INSTEAD = 'A player can also seat you, with /horde player do:join and your name as who.';

interface Knock {
  readonly user: string;
  readonly until: number;
  readonly declined: boolean;
}

/**
 * Who has lately asked to join each game, so that asking cannot flood its channel. A request's buttons need none of this,
 * so it is not stored.
 */
export class Knocks {
  private readonly byGame = new LRUCache<number, readonly Knock[]>({ max: 5000, ttl: DECLINED_MS, ttlAutopurge: true });

  /** Counts a request, or refuses it. */
  ask(game: number, user: string, now: number): void {
    const recent = (this.byGame.get(game) ?? []).filter(({ until }) => until > now);
    const own = recent.find((knock) => knock.user === user);
    if (own?.declined) throw new Refusal(`The table said no. You can ask again in an hour. ${INSTEAD}`);
    if (own) throw new Refusal(`You have asked already, and the table has yet to answer. ${INSTEAD}`);
    if (recent.filter(({ declined }) => !declined).length >= MOST_WAITING)
      throw new Refusal(`${MOST_WAITING} others are waiting for the table's answer. Ask again later. ${INSTEAD}`);
    this.byGame.set(game, [...recent, { user, until: now + WAITS_MS, declined: false }]);
  }

  answer(game: number, user: string, now: number, declined: boolean): void {
    const others = (this.byGame.get(game) ?? []).filter((knock) => knock.user !== user);
    this.byGame.set(game, declined ? [...others, { user, until: now + DECLINED_MS, declined }] : others);
  }

  forget(user: string): void {
    for (const [game, knocks] of [...this.byGame.entries()]) {
      // The request still counts as waiting, or being forgotten would be a way to ask without end.
      const blanked = knocks.map((knock) => (knock.user === user ? { ...knock, user: '', declined: false } : knock));
      if (knocks.some((knock) => knock.user === user)) this.byGame.set(game, blanked, { noUpdateTTL: true });
    }
  }
}
