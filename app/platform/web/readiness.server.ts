let ready: Promise<unknown> = Promise.resolve();

/** Under `remix-serve` and the dev server, requests can arrive while the paper is still starting. */
export function holdRequestsUntil(started: Promise<unknown>): void {
  ready = started;
}

export function whenReady(): Promise<unknown> {
  return ready;
}
