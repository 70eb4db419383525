import type * as Api from 'obsidian';

type Listener = (...data: never[]) => unknown;

export interface EventRef {
  source: Events;
  name: string;
  callback: Listener;
  context: unknown;
}

export class Events implements Pick<Api.Events, 'on' | 'off' | 'offref' | 'trigger'> {
  readonly listeners = new Set<EventRef>();

  on(name: string, callback: Listener, context?: unknown): EventRef {
    const ref = { source: this, name, callback, context };
    this.listeners.add(ref);
    return ref;
  }

  off(name: string, callback: Listener): void {
    for (const ref of this.listeners) if (ref.name === name && ref.callback === callback) this.offref(ref);
  }

  offref(ref: EventRef): void {
    this.listeners.delete(ref);
  }

  trigger(name: string, ...data: unknown[]): void {
    for (const ref of [...this.listeners].filter((each) => each.name === name)) {
      try {
        Reflect.apply(ref.callback, ref.context, data);
      } catch (error) {
        // A faulty listener fails the test, but not the write that it was told about.
        void Promise.reject(error);
      }
    }
  }
}
