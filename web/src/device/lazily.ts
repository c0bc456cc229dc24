/**
 * Browsers remember that a module failed to load, so only a reload can try again. It costs
 * nothing, since a reload returns to the same seat, and it also picks up a new release.
 */
export function lazily<T>(load: () => Promise<T>): () => Promise<T> {
  let failed = false;
  return async () => {
    if (failed && (await fetch("/config.json")).ok) location.reload();
    return load().catch((error) => {
      failed = true;
      throw error;
    });
  };
}
