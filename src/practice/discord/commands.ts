import { ApplicationCommandType } from 'discord-api-types/v10';
import type { Clock } from './clock.js';
import { Refused } from './errors.js';
import type { Journal } from './journal.js';
import type { CommandBody, CommandOption } from './limits/command.js';
import type { Snowflakes } from './snowflakes.js';

const CREATIONS_A_DAY = 200;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface RegisteredCommand extends CommandBody {
  readonly id: string;
  readonly application_id: string;
  readonly version: string;
  readonly guild_id?: string;
}

/** Discord forgets defaults, so a bot that compares its commands with the echo naively registers on every start. */
function withoutDefaults(options: CommandOption[] | null | undefined): CommandOption[] | undefined {
  if (!options?.length) return undefined;
  return options.map((option) => ({
    type: option.type,
    name: option.name,
    description: option.description,
    required: option.required || undefined,
    autocomplete: option.autocomplete || undefined,
    choices: option.choices?.length ? option.choices : undefined,
    options: withoutDefaults(option.options),
    min_value: option.min_value ?? undefined,
    max_value: option.max_value ?? undefined,
    min_length: option.min_length ?? undefined,
    max_length: option.max_length ?? undefined,
    channel_types: option.channel_types?.length ? option.channel_types : undefined,
  }));
}

/** The application's slash commands. A `guildId` of `undefined` means the global ones. */
export class Commands {
  overwrites = 0;
  private readonly byScope = new Map<string | undefined, RegisteredCommand[]>();
  private readonly creationTimes = new Map<string | undefined, number[]>();

  constructor(
    private readonly applicationId: string,
    private readonly ids: Snowflakes,
    private readonly clock: Clock,
    private readonly journal: Journal,
  ) {}

  list(guildId: string | undefined): readonly RegisteredCommand[] {
    return this.byScope.get(guildId) ?? [];
  }

  availableIn(guildId: string | undefined): readonly RegisteredCommand[] {
    return guildId === undefined ? this.list(undefined) : [...this.list(guildId), ...this.list(undefined)];
  }

  overwrite(guildId: string | undefined, bodies: readonly CommandBody[]): readonly RegisteredCommand[] {
    const known = new Map(this.list(guildId).map(({ name, id }) => [name, id]));
    this.spendCreations(guildId, bodies.filter(({ name }) => !known.has(name)).length);

    const commands = bodies.map((body): RegisteredCommand => ({
      id: known.get(body.name) ?? this.ids.next(),
      application_id: this.applicationId,
      version: this.ids.next(),
      type: ApplicationCommandType.ChatInput,
      name: body.name,
      description: body.description,
      options: withoutDefaults(body.options),
      default_member_permissions: body.default_member_permissions ?? null,
      nsfw: body.nsfw ?? false,
      ...(guildId === undefined
        ? {
            dm_permission: body.dm_permission ?? true,
            contexts: body.contexts ?? null,
            integration_types: body.integration_types ?? [0],
          }
        : { guild_id: guildId }),
    }));
    this.byScope.set(guildId, commands);
    this.overwrites += 1;
    this.journal.emit({ kind: 'commands-changed', guildId });
    return commands;
  }

  private spendCreations(guildId: string | undefined, count: number): void {
    const now = this.clock.now();
    const today = (this.creationTimes.get(guildId) ?? []).filter((time) => now - time < DAY_MS);
    if (today.length + count > CREATIONS_A_DAY) throw new Refused('tooManyCreations');
    this.creationTimes.set(guildId, [...today, ...Array.from({ length: count }, () => now)]);
  }
}
