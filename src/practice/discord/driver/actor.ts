import { InteractionType } from 'discord-api-types/v10';
import type { Opening } from '../interactions.js';
import type { Account, Answer, Channel, Message, Modal } from '../model.js';
import type { World } from '../world.js';
import { pressData, selectData, type Matcher } from './controls.js';
import type { Courier } from './courier.js';
import { submissionData, type FieldValues } from './form.js';
import { invocationData, type OptionValues } from './invocation.js';
import { Resolved } from './resolved.js';

export interface User extends Account {
  in(channel: Channel): Actor;
}

/**
 * One user in one channel. Each action is sent before its method returns, so `Promise.all` makes a real race. It
 * resolves with the bot's first answer, and rejects if none comes or if Discord's client would not have sent it.
 */
export class Actor {
  constructor(
    private readonly world: World,
    private readonly courier: Courier,
    readonly user: Account,
    readonly channel: Channel,
  ) {}

  /** The channel as this user sees it, with their own ephemeral messages. */
  get messages(): readonly Message[] {
    return this.world.messages.visible(this.channel.id, this.user.id);
  }

  async command(name: string, options: OptionValues = {}): Promise<Answer> {
    return this.invoke(InteractionType.ApplicationCommand, name, options, undefined);
  }

  /** What has been typed so far is `options[focused]`. */
  async autocomplete(name: string, options: OptionValues, focused: string): Promise<Answer> {
    return this.invoke(InteractionType.ApplicationCommandAutocomplete, name, options, focused);
  }

  /** Finds the button on the copy that it is given, so an old copy presses a button that has since gone. */
  async press(message: Message, button: Matcher): Promise<Answer> {
    const opening = this.opening(InteractionType.MessageComponent, message);
    return this.courier.deliver(`a press of ${String(button)}`, opening, pressData(message, button));
  }

  async select(message: Message, select: Matcher, values: Matcher | readonly Matcher[]): Promise<Answer> {
    const opening = this.opening(InteractionType.MessageComponent, message);
    return this.courier.deliver(`a choice in ${String(select)}`, opening, selectData(message, select, [values].flat()));
  }

  async submit(modal: Modal, values: FieldValues = {}): Promise<Answer> {
    const opening = this.opening(InteractionType.ModalSubmit, modal.source);
    const data = submissionData(modal, values, new Resolved(this.world, this.channel));
    return this.courier.deliver(`the form "${modal.title}"`, opening, data);
  }

  private invoke(
    type: InteractionType,
    name: string,
    values: OptionValues,
    focused: string | undefined,
  ): Promise<Answer> {
    const { user, channel } = this;
    const line = name.trim().replace(/^\//, '');
    const data = invocationData(this.world, { user, channel, line, values, focused });
    return this.courier.deliver(`/${line}`, { type, user, channel, command: line, source: undefined }, data);
  }

  private opening(type: InteractionType, copy: Message | undefined): Opening {
    const { user, channel } = this;
    if (copy && copy.channelId !== channel.id) throw new Error(`That message is not in #${channel.name}.`);
    if (copy?.ephemeral && copy.cause?.user.id !== user.id) throw new Error(`${user.name} cannot see that message.`);
    // The bot is told what the message is now, however stale the screen that was pressed.
    const source = copy && (this.world.messages.find(channel.id, copy.id) ?? copy);
    return { type, user, channel, command: undefined, source };
  }
}
