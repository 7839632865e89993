import { ComponentType } from 'discord-api-types/v10';
import type { Select } from '../discord/limits/components.js';
import type { ShownMessage } from '../protocol.js';

/** As Discord's apps do at their worst, a select keeps its choice until it has another id, and the same choice again sends nothing. */
export class Choices {
  private readonly kept = new Map<string, Map<number, readonly string[]>>();

  of(seat: number, message: string, { custom_id }: Select): readonly string[] {
    return this.kept.get(`${message} ${custom_id}`)?.get(seat) ?? [];
  }

  /** Whether it is a new choice. */
  make(seat: number, message: string, select: Select, values: readonly string[]): boolean {
    if (values.length > 0 && this.of(seat, message, select).join() === values.join()) return false;
    const key = `${message} ${select.custom_id}`;
    this.kept.set(key, new Map(this.kept.get(key)).set(seat, values));
    return true;
  }

  forgetGone(messages: readonly ShownMessage[]): void {
    const shown = messages.flatMap(({ id, components }) =>
      components.flatMap((row) =>
        row.components.flatMap((one) => (one.type === ComponentType.StringSelect ? `${id} ${one.custom_id}` : [])),
      ),
    );
    for (const key of this.kept.keys()) if (!shown.includes(key)) this.kept.delete(key);
  }
}
