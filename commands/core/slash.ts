import {
  SlashCommandBuilder,
  SlashCommandSubcommandBuilder,
  SlashCommandSubcommandGroupBuilder,
} from '@discordjs/builders';
import type { ApplicationCommandOptionBase } from '@discordjs/builders';
import {
  ApplicationIntegrationType,
  InteractionContextType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord-api-types/v10';
import { COMMANDS, GROUPS } from '../list.js';
import type { Command } from './command.js';

function subcommand(name: string, { description, options }: Command): SlashCommandSubcommandBuilder {
  const built = new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
  for (const [key, option] of Object.entries(options)) {
    const filled = <Builder extends ApplicationCommandOptionBase>(builder: Builder): Builder =>
      builder
        .setName(key)
        .setDescription(option.description)
        .setRequired(option.required ?? false);
    if (option.type === 'integer') built.addIntegerOption(filled);
    else if (option.type === 'boolean') built.addBooleanOption(filled);
    else if (option.type === 'attachment') built.addAttachmentOption(filled);
    else built.addStringOption((builder) => filled(builder).setAutocomplete(option.suggest !== undefined));
  }
  return built;
}

/** `/horde`, as Discord registers it. */
export function slashCommand(): RESTPostAPIChatInputApplicationCommandsJSONBody {
  const horde = new SlashCommandBuilder()
    .setName('horde')
    .setDescription('Play Horde Magic against the bot')
    .setContexts(InteractionContextType.Guild, InteractionContextType.BotDM)
    // Installed to a user, it would start games in servers that the bot is not in, and those are not kept.
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
  const listed = COMMANDS.filter(({ hidden }) => !hidden);
  for (const each of listed.filter(({ name }) => !name.includes(' '))) horde.addSubcommand(subcommand(each.name, each));
  for (const [name, description] of Object.entries(GROUPS)) {
    const group = new SlashCommandSubcommandGroupBuilder().setName(name).setDescription(description);
    for (const each of listed.filter((member) => member.name.startsWith(`${name} `)))
      group.addSubcommand(subcommand(each.name.slice(name.length + 1), each));
    horde.addSubcommandGroup(group);
  }
  return horde.toJSON();
}
