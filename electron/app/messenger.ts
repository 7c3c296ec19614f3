import { CHANNELS, type DesktopEvent } from '@shared/requests/bridge';
import type { WebContents } from 'electron';

/** Tells the window of events, and holds them while it is not yet listening. */
export class Messenger {
  #listener: WebContents | undefined;
  #held: DesktopEvent[] = [];
  /** Unlike other events, this one stays true across a reload. */
  #saving: DesktopEvent | undefined;

  tell(event: DesktopEvent): void {
    if (event.kind === 'saving') this.#saving = event;
    if (this.#listener?.isDestroyed() === false) this.#listener.send(CHANNELS.event, event);
    else this.#held.push(event);
  }

  connect(listener: WebContents): void {
    this.#listener = listener;
    for (const event of [...this.#held.splice(0), this.#saving]) if (event) this.tell(event);
  }

  disconnect(): void {
    this.#listener = undefined;
  }
}
