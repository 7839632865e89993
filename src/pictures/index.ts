import { fork, type ChildProcess } from 'node:child_process';
import { lowerPriority } from '../threads/priority.js';
import { scriptFor } from '../threads/process.js';
import type { Picture } from '../view/pictures/picture.js';

export interface PainterOptions {
  /** How many pictures may be in hand. More are dropped. */
  readonly queue?: number;
  /** The longest that one may take. */
  readonly patienceMs?: number;
  /** With nothing to draw for this long, the process ends and gives its memory back. */
  readonly idleMs?: number;
}

const LAST_WORDS = 2000;

function openStudio(): ChildProcess {
  const { path, execArgv } = scriptFor('studio', import.meta.url);
  const studio = fork(path, {
    execArgv,
    serialization: 'advanced',
    stdio: ['ignore', 'ignore', 'pipe', 'ipc'],
    // It has no use for the token. Without the host's fonts it starts sooner, and draws the same everywhere.
    env: { ...process.env, DISCORD_TOKEN: '', DISABLE_SYSTEM_FONTS_LOAD: '1' },
  });
  lowerPriority(studio.pid, 'BELOW_NORMAL');
  return studio;
}

/**
 * Draws one picture at a time in a process of its own, started by the first. A thread would keep the event loop as
 * free, but a crash in the canvas's native code would take the bot with it.
 */
export class Painter {
  private studio: ChildProcess | undefined;
  private last: Promise<unknown> = Promise.resolve();
  private inHand = 0;
  private idle: NodeJS.Timeout | undefined;
  private closed = false;

  constructor(private readonly options: PainterOptions = {}) {}

  /** Resolves with the file, or with nothing when the queue is full or the painter closed. `picture` is called in its turn, and may decline. */
  async paint(picture: () => Picture | undefined): Promise<Uint8Array | undefined> {
    const { queue = 16, idleMs = 120_000 } = this.options;
    if (this.inHand >= queue) return undefined;
    clearTimeout(this.idle);
    this.inHand++;
    const mine = this.last.then(() => {
      const wanted = this.closed ? undefined : picture();
      return wanted && this.draw(wanted);
    });
    this.last = mine.catch(() => undefined);
    try {
      return await mine;
    } finally {
      if (--this.inHand === 0) this.idle = setTimeout(() => this.dismiss(), idleMs).unref();
    }
  }

  /** Drops whatever is in hand. */
  close(): void {
    this.closed = true;
    this.dismiss();
  }

  private dismiss(): void {
    this.studio?.kill('SIGKILL');
    this.studio = undefined;
  }

  private draw(picture: Picture): Promise<Uint8Array | undefined> {
    const { patienceMs = 30_000 } = this.options;
    // An error between pictures has nobody to tell: the next picture finds the process gone, and starts another.
    if (!this.studio?.connected) this.studio = openStudio().on('error', () => undefined);
    const { studio } = this;
    let said = '';
    return new Promise((resolve, reject) => {
      const hear = (chunk: Buffer): void => void (said = (said + chunk.toString()).slice(-LAST_WORDS));
      const finish = (file: unknown): void => {
        clearTimeout(timer);
        studio.off('message', finish).off('close', finish).off('error', finish).stderr?.off('data', hear);
        if (file instanceof Uint8Array) return resolve(file);
        this.dismiss();
        if (this.closed) resolve(undefined);
        else reject(new Error(`The picture was not drawn (${String(file)}). ${said}`.trim()));
      };
      const timer = setTimeout(finish, patienceMs, 'it took too long');
      studio.on('message', finish).on('close', finish).on('error', finish).stderr?.on('data', hear);
      studio.send(picture);
    });
  }
}
