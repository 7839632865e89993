export interface Harm {
  damage: number;
  kills: number;
}

/** What a batch of games adds up as it goes. */
export class Ledger {
  /** By card name. */
  readonly harm = new Map<string, Harm>();
  /** For each Horde turn, the attack in every game that reached it. */
  readonly attacks: number[][] = [];
  /** Questions and instructions that the players had no rule for, by card name. */
  readonly defaults = new Map<string, number>();

  blame(name: string, damage: number, kills: number): void {
    const harm = this.harm.get(name) ?? { damage: 0, kills: 0 };
    harm.damage += damage;
    harm.kills += kills;
    this.harm.set(name, harm);
  }

  beginTurn(number: number): void {
    (this.attacks[number - 1] ??= []).push(0);
  }

  attack(turn: number, damage: number): void {
    const attacks = this.attacks[turn - 1];
    attacks?.push((attacks.pop() ?? 0) + damage);
  }

  defaulted(name: string): void {
    this.defaults.set(name, (this.defaults.get(name) ?? 0) + 1);
  }
}
