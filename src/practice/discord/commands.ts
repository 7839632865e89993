import { ApplicationCommandType, EntryPointCommandHandlerType } from 'discord-api-types/v10';
import type { Clock } from './clock.js';
import { Refused } from './errors.js';
import type { Journal } from './journal.js';
import type { CommandBody, CommandOption } from './limits/command.js';
import type { Snowflakes } from './snowflakes.js';

const CREATIONS_A_DAY = 200;
const DAY_MS = 24 * 60 * 60 * 1000;

export interface RegisteredCommand extends Omit<CommandBody, 'type'> {
  readonly type: ApplicationCommandType;
  readonly handler?: EntryPointCommandHandlerType;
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

const isSlash = ({ type }: RegisteredCommand): boolean => type === ApplicationCommandType.ChatInput;

/** The application's slash commands. A `guildId` of `undefined` means the global ones. */
export class Commands {
  /** How often a bot has written one command, or a whole list. */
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
    const all = guildId === undefined ? this.list(undefined) : [...this.list(guildId), ...this.list(undefined)];
    return all.filter(isSlash);
  }

  /** The global command that Discord makes when Activities are switched on. */
  addEntryPoint(): void {
    const launch: RegisteredCommand = {
      ...this.registered(undefined, { name: 'launch', description: 'Launch an activity' }),
      type: ApplicationCommandType.PrimaryEntryPoint,
      handler: EntryPointCommandHandlerType.DiscordLaunchActivity,
    };
    this.byScope.set(undefined, [...this.list(undefined), launch]);
  }

  /** Replaces the slash command of this name, if there is one, and no other. */
  upsert(guildId: string | undefined, body: CommandBody): RegisteredCommand {
    this.spendCreations(guildId, [body]);
    const command = this.registered(guildId, body);
    this.keep(guildId, [...this.list(guildId).filter(({ id }) => id !== command.id), command]);
    return command;
  }

  overwrite(guildId: string | undefined, bodies: readonly CommandBody[]): readonly RegisteredCommand[] {
    // The stand-in takes only slash commands, so any list leaves an entry point out.
    if (!this.list(guildId).every(isSlash)) throw new Refused('entryPointRemoved');
    this.spendCreations(guildId, bodies);
    this.keep(
      guildId,
      bodies.map((body) => this.registered(guildId, body)),
    );
    return this.list(guildId);
  }

  private idOf(guildId: string | undefined, name: string): string | undefined {
    return this.list(guildId).find((command) => isSlash(command) && command.name === name)?.id;
  }

  private registered(guildId: string | undefined, body: CommandBody): RegisteredCommand {
    return {
      id: this.idOf(guildId, body.name) ?? this.ids.next(),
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
    };
  }

  private keep(guildId: string | undefined, commands: RegisteredCommand[]): void {
    this.byScope.set(guildId, commands);
    this.overwrites += 1;
    this.journal.emit({ kind: 'commands-changed', guildId });
  }

  private spendCreations(guildId: string | undefined, bodies: readonly CommandBody[]): void {
    const count = bodies.filter(({ name }) => this.idOf(guildId, name) === undefined).length;
    const now = this.clock.now();
    const today = (this.creationTimes.get(guildId) ?? []).filter((time) => now - time < DAY_MS);
    if (today.length + count > CREATIONS_A_DAY) throw new Refused('tooManyCreations');
    this.creationTimes.set(guildId, [...today, ...Array.from({ length: count }, () => now)]);
  }
}
