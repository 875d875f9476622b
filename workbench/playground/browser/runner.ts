import type { Progress, Reply, Request } from '../protocol';

/** The page's end of the worker. It takes one request at a time. */
export class Runner {
  private worker: Worker | undefined;
  private job: { listen(progress: Progress): void; finish(failure?: string): void } | undefined;

  /** The worker starts loading at once, so that it is ready by the first request. */
  constructor() {
    this.worker = this.start();
  }

  get isBusy(): boolean {
    return this.job !== undefined;
  }

  /** Resolves when the request is done or stopped, with the reason if it could not be carried out. */
  ask(request: Request, listen: (progress: Progress) => void): Promise<string | undefined> {
    this.stop();
    return new Promise((finish) => {
      this.job = { listen, finish };
      (this.worker ??= this.start()).postMessage(request);
    });
  }

  /** A busy worker hears no messages, so the only way to stop it is to end it. */
  stop(): void {
    if (this.isBusy) this.discard();
  }

  private start(): Worker {
    const worker = new Worker(new URL('worker.js', import.meta.url));
    worker.onmessage = ({ data }: MessageEvent<Reply>): void => {
      if (worker !== this.worker) return;
      if (data.kind === 'done') this.finish(data.failure);
      else this.job?.listen(data);
    };
    worker.onerror = ({ message }): void => {
      if (worker === this.worker) this.discard(message || 'The interpreter could not be loaded.');
    };
    return worker;
  }

  private discard(failure?: string): void {
    this.worker?.terminate();
    this.worker = undefined;
    this.finish(failure);
  }

  private finish(failure?: string): void {
    const { job } = this;
    this.job = undefined;
    job?.finish(failure);
  }
}
