/** Runs a use of the browser's storage. Null where that is turned off or full. */
export function attempt<Result>(use: () => Result): Result | null {
  try {
    return use();
  } catch {
    return null;
  }
}
