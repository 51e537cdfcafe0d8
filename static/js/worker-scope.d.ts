// The little of a service worker's world that worker.js uses. TypeScript's own clashes with the DOM's.

interface LastingEvent {
  waitUntil(work: Promise<unknown>): void;
}

export interface FetchEvent extends LastingEvent {
  request: Request;
  preloadResponse?: Promise<Response | undefined>;
  respondWith(response: Promise<Response>): void;
}

interface Events {
  install: LastingEvent;
  activate: LastingEvent;
  fetch: FetchEvent;
  message: LastingEvent & { data: { files: string[]; replay: string | null; person: string } };
}

export interface Scope {
  registration: ServiceWorkerRegistration;
  skipWaiting(): Promise<void>;
  addEventListener<K extends keyof Events>(type: K, listener: (event: Events[K]) => void): void;
}

declare global {
  /** Set by /service-worker.js. */
  const RELEASE: { name: string; offlinePage: string; signOut: string };
}
