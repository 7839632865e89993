import { randomBytes } from 'node:crypto';
import type { AutocompleteInteraction, Interaction } from 'discord.js';
import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Choice, Horde, Later, Reply, Shown, Stamp } from '../../commands/index.js';
import type { CardImages } from '../pictures/card-images.js';
import type { Screen } from '../view/screen.js';
import { Boards } from './boards.js';
import * as delivery from './delivery.js';
import type { Door } from './door.js';
import { Illustrator } from './illustrator.js';
import { Lanes } from './lanes.js';
import { messageBody, textBody } from './message.js';
import { modalBody } from './modal.js';
import { isFromPrivate, isRequest, refusal, whoIn, type Request } from './requests.js';
import { renewed, Selects } from './selects.js';
import { Turns } from './turns.js';
import { promptly, withProgress } from './meanwhile.js';

const PATIENCE_MS = 1000;
const STRIPS_AT_ONCE = 10;

const NOT_MADE = 'Something went wrong in the bot, and the game is as it was. Try again, or use /horde fix.';
const NOT_SHOWN = 'The bot could not show its answer, though any move was saved. Use /horde status to see the game.';

/** Takes every interaction to the game, and its reply back to Discord. It never throws, and holds no game. */
export class Router {
  private readonly lanes = new Lanes(PATIENCE_MS);
  private readonly inHand = new Set<Promise<void>>();
  private readonly illustrator: Illustrator;
  private readonly turns: Turns;
  private readonly boards: Boards;
  private readonly selects = new Selects();
  /** Each user's latest refused form. */
  private readonly refusals = new LRUCache<string, Request>(delivery.WHILE_ANSWERABLE);
  private strips = 0;
  private finishing = false;

  constructor(
    private readonly horde: Horde,
    private readonly door: Door,
    private readonly log: Logger,
    private readonly now: () => number = Date.now,
    images?: CardImages,
    stopwatch?: () => number,
  ) {
    this.turns = new Turns(horde, stopwatch);
    this.illustrator = new Illustrator(log, images);
    this.boards = new Boards(horde, this.illustrator, log, now);
  }

  receive(interaction: Interaction): void {
    if (this.door.isRepeat(interaction.id)) return;
    if (interaction.isAutocomplete()) this.hold(this.complete(interaction));
    else if (isRequest(interaction)) this.hold(this.admit(interaction));
  }

  /** Resolves once everything that was received has been answered. Pictures that are not yet drawn are dropped. */
  async finish(): Promise<void> {
    this.finishing = true;
    this.illustrator.close();
    while (this.inHand.size > 0) await Promise.all(this.inHand);
  }

  private hold(work: Promise<void>): void {
    const held = work
      .catch((error: unknown) => this.log.warn({ err: error }, 'An interaction was left unfinished'))
      .finally(() => this.inHand.delete(held));
    this.inHand.add(held);
  }

  private async complete(interaction: AutocompleteInteraction): Promise<void> {
    let choices: Choice[] = [];
    try {
      choices = this.turns.choices(interaction);
    } catch (error) {
      this.log.error({ err: error, channel: interaction.channelId }, 'Autocomplete failed');
    }
    await delivery.suggest(interaction, choices);
  }

  private admit(request: Request): Promise<void> {
    const { door } = this;
    if (!door.isTooFast(request.user.id)) {
      const decide = this.turns.arrived(request);
      return this.lanes.run(request.channelId ?? '', () => this.answer(request, decide));
    }
    return this.show(
      request,
      refusal(`That is over ${door.movesPerSecond} moves in a second. Wait, then send it again.`),
    );
  }

  private async answer(request: Request, decide: () => Promise<Reply>): Promise<void> {
    let reply: Reply | undefined;
    try {
      reply = await decide();
      await this.show(request, reply);
    } catch (error) {
      if (delivery.isUnanswerable(error)) throw error;
      const reference = randomBytes(4).toString('hex');
      const input = 'customId' in request ? request.customId : String(request);
      this.log.error(
        { err: error, reference, channel: request.channelId, input },
        reply ? 'An answer failed' : 'A move failed',
      );
      await delivery.whisper(request, textBody(`${reply ? NOT_SHOWN : NOT_MADE} Reference: ${reference}`));
    }
  }

  private async show(request: Request, reply: Reply): Promise<void> {
    switch (reply.kind) {
      case 'panel': {
        if (reply.pressed) await this.edit(request, reply.pressed);
        else await this.freeSelectFirst(request);
        const followsUp = request.replied;
        const posted = await delivery.post(request, messageBody(reply));
        if (posted !== undefined) this.hold(this.retireOldPanel(request, reply.stamp, posted));
        this.illustrate(request, reply.screen, posted, followsUp);
        this.moved(request);
        this.amendLater(request, reply.later, followsUp ? posted : undefined);
        return;
      }
      case 'edit':
        await this.edit(request, reply);
        // A refusal's own message may now be a page that has to stay.
        if (isFromPrivate(request)) this.refusals.delete(whoIn(request));
        else this.moved(request);
        return;
      case 'board': {
        const followsUp = await this.freeSelectFirst(request);
        const posted = await delivery.post(request, messageBody(reply));
        if (posted !== undefined && request.channelId !== null) this.boards.posted(request, request.channelId, posted);
        this.illustrate(request, reply.screen, posted, followsUp);
        break;
      }
      case 'private': {
        const followsUp = await this.freeSelectFirst(request);
        this.illustrate(request, reply.screen, await delivery.whisper(request, messageBody(reply)), followsUp);
        break;
      }
      case 'text':
        await this.freeSelectFirst(request);
        await delivery.whisper(request, textBody(reply.text, reply.retry));
        if (reply.retry) this.withdrawRefusal(request, request);
        break;
      case 'form':
        await delivery.openForm(request, modalBody(reply.form, reply.stamp));
        this.freeSelect(request);
        return;
      case 'slow':
        if (!reply.soon) await delivery.defer(request, reply.private);
        // Outside the channel's lane, so that play goes on meanwhile.
        this.hold(this.answer(request, () => (reply.soon ? promptly : withProgress)(request, reply.finish)));
        return;
      case 'repeat':
        return;
    }
    if (delivery.isInReach(request)) this.freeSelect(request);
  }

  /** A picture that is on the message already stays there. */
  private async edit(request: Request, shown: Shown): Promise<void> {
    const message = 'message' in request ? request.message : undefined;
    const { picture } = shown.screen;
    const kept = picture && message?.attachments.find(({ name }) => name.startsWith(`${picture.name}.`));
    const body = messageBody(shown);
    const components = renewed(body.components ?? [], request);
    if (message) this.illustrator.replacing(message.id);
    if (message) this.selects.drawn(message.id, components);
    await delivery.edit(request, { ...body, components, kept: kept ? [kept.id] : [] });
    if (!kept) this.illustrate(request, shown.screen, message?.id);
    this.amendLater(request, shown.later);
  }

  /** The edit takes its turn in the channel's lane, so it never lands on a newer answer. Stopping does not wait for the work. */
  private amendLater(request: Request, later: Later | undefined, followUp?: string): void {
    const amend = async (): Promise<void> => {
      const shown = this.finishing ? undefined : this.turns.charge(request, () => later?.redraw());
      if (!shown) return;
      await delivery.amend(request, messageBody(shown), followUp);
      this.amendLater(request, shown.later, followUp);
    };
    later?.work().then(
      () => this.hold(this.lanes.run(request.channelId ?? '', amend)),
      (error: unknown) => this.finishing || this.log.warn({ err: error }, 'An estimate failed'),
    );
  }

  /** Where only the first answer can redraw a select, it does, and the rest follows up. Resolves with whether it did. */
  private async freeSelectFirst(request: Request): Promise<boolean> {
    const rows = request.deferred || delivery.isInReach(request) ? undefined : this.selects.rowsFor(request);
    if (rows) await delivery.answerWithControls(request, rows);
    return rows !== undefined;
  }

  private freeSelect(request: Request): void {
    const stuck = (error: unknown): void => this.log.debug({ err: error }, 'A select keeps its choice');
    this.hold(this.selects.redraw(request).catch(stuck));
  }

  /** What follows a move's answer. */
  private moved(request: Request): void {
    const { channelId: channel } = request;
    this.withdrawRefusal(request);
    if (channel !== null && this.horde.board(channel))
      this.hold(this.turns.charge(request, () => this.boards.refresh(request, channel)));
  }

  /** A form's old refusal would sit under the panel, and make the next try look refused too. */
  private withdrawRefusal(request: Request, next?: Request): void {
    const old = this.refusals.get(whoIn(request));
    this.refusals.set(whoIn(request), next);
    if (old) this.hold(delivery.withdraw(old, this.now()));
  }

  /** Outside the channel's lane, so that play goes on meanwhile. */
  private illustrate(request: Request, { picture }: Screen, message?: string, followsUp?: boolean): void {
    if (picture) this.hold(this.illustrator.follow(request, picture, message, followsUp));
  }

  /** A press on an old panel is harmless, so nothing here is worth a wait, a queue or a word to the players. */
  private async retireOldPanel(request: Request, stamp: Stamp, posted: string): Promise<void> {
    const { channelId: channel } = request;
    const old = channel === null ? undefined : this.horde.rememberPanel(channel, stamp, posted);
    if (old === undefined || this.strips >= STRIPS_AT_ONCE) return;
    if (delivery.isInReach(request)) this.selects.drawn(old, []);
    this.strips += 1;
    try {
      await delivery.setControls(request, old, []);
    } catch (error) {
      this.log.debug({ err: error, channel }, 'An old panel keeps its buttons');
    } finally {
      this.strips -= 1;
    }
  }
}
