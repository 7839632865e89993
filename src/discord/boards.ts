import { LRUCache } from 'lru-cache';
import type { Logger } from 'pino';
import type { Horde } from '../../commands/index.js';
import * as delivery from './delivery.js';
import type { Illustrator } from './illustrator.js';
import { messageBody } from './message.js';
import type { Request } from './requests.js';

/** Keeps each channel's `game board` message current. It draws one at a time for a channel, and skips to the newest move. */
export class Boards {
  /** For each board that is being drawn, the newest move since. */
  private readonly drawing = new Map<string, Request | undefined>();
  /** The interaction that posted each board. Only it can take one down where the bot has no permissions. */
  private readonly posters = new LRUCache<string, Request>(delivery.WHILE_ANSWERABLE);

  constructor(
    private readonly horde: Horde,
    private readonly illustrator: Illustrator,
    private readonly log: Logger,
    private readonly now: () => number,
  ) {}

  posted(request: Request, channel: string, message: string): void {
    this.horde.rememberBoard(channel, message);
    this.posters.set(message, request);
  }

  /** For a move that has been answered. It never throws. */
  async refresh(request: Request, channel: string): Promise<void> {
    const busy = this.drawing.has(channel);
    this.drawing.set(channel, request);
    if (busy) return;
    for (let next = this.drawing.get(channel); next; next = this.drawing.get(channel)) {
      this.drawing.set(channel, undefined);
      await this.redraw(next, channel).catch((error: unknown) => {
        this.log.warn({ err: error, channel }, 'The board was not brought up to date');
      });
    }
    this.drawing.delete(channel);
  }

  private async redraw(request: Request, channel: string): Promise<void> {
    const shown = this.horde.drawBoard(channel);
    if (!shown) return;
    const { picture } = shown.screen;
    const leftOut = (error: unknown): undefined => {
      this.log.warn({ err: error, channel }, 'A picture was left out');
    };
    const file = picture && (await this.illustrator.draw(picture).catch(leftOut));
    // It may have been switched off, or posted again, while it was being drawn.
    const board = this.horde.board(channel);
    if (!board) return;
    const { message } = board;
    if (message !== undefined) this.illustrator.replacing(message);
    const body = messageBody({ ...shown, files: file ? [file] : [] });
    if (message !== undefined && (await delivery.replace(request, message, body).catch(() => false))) {
      this.horde.rememberBoard(channel, message);
      return;
    }
    const fresh = await delivery.post(request, body);
    if (fresh !== undefined) this.posted(request, channel, fresh);
    const poster = message === undefined ? undefined : this.posters.get(message);
    if (poster) await delivery.withdraw(poster, this.now(), message);
  }
}
