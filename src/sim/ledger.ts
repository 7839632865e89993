export interface Harm {
  damage: number;
  kills: number;
}

/** What a batch of games adds up as it goes. */
export class Ledger {
  /** By card name. */
  readonly harm = new Map<string, Harm>();
  /** For each Horde turn, the games that reached it and the sum of their attacks. */
  readonly turns: { games: number; attack: number }[] = [];
  /** Questions and instructions that the players had no rule for, by card name. */
  readonly defaults = new Map<string, number>();

  blame(name: string, damage: number, kills: number): void {
    const harm = this.harm.get(name) ?? { damage: 0, kills: 0 };
    harm.damage += damage;
    harm.kills += kills;
    this.harm.set(name, harm);
  }

  turn(number: number): { games: number; attack: number } {
    return (this.turns[number - 1] ??= { games: 0, attack: 0 });
  }

  defaulted(name: string): void {
    this.defaults.set(name, (this.defaults.get(name) ?? 0) + 1);
  }
}
