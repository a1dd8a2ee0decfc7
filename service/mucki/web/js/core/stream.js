/** A game's stream. Browsers allow six connections to a host for all tabs, so only a visible tab holds one. */
import { authorization } from "./api.js";
import { sleep } from "./dom.js";

const SILENCE = 25_000; // Over two of the server's heartbeats.

/**
 * Calls `onNews` whenever the game may have changed, which includes every break in the stream.
 * @param {string} id @param {() => number} version @param {() => Promise<void>} onNews @param {AbortSignal} signal
 */
export async function follow(id, version, onNews, signal) {
  while (!signal.aborted) {
    if (document.hidden) {
      await new Promise((resolve) => document.addEventListener("visibilitychange", resolve, { once: true, signal }));
    } else {
      await listen(`/v1/games/${id}/stream?after=${version()}`, onNews, signal);
      await sleep(1000);
    }
    if (!signal.aborted) await onNews();
  }
}

/** @param {string} url @param {() => unknown} onNews @param {AbortSignal} signal */
async function listen(url, onNews, signal) {
  const connection = new AbortController();
  const close = () => connection.abort();
  signal.addEventListener("abort", close, { signal: connection.signal });
  document.addEventListener("visibilitychange", close, { signal: connection.signal });
  let watchdog = setTimeout(close, SILENCE);
  try {
    const response = await fetch(url, { headers: authorization(), signal: connection.signal, cache: "no-store" });
    const reader = response.ok && response.body?.getReader();
    while (reader) {
      const { done, value } = await reader.read();
      if (done) break;
      clearTimeout(watchdog);
      watchdog = setTimeout(close, SILENCE);
      // Every event ends with a brace, and no heartbeat has one, however the chunks are cut.
      if (new TextDecoder().decode(value).includes("}")) onNews();
    }
  } catch {
    // The caller resumes.
  } finally {
    clearTimeout(watchdog);
    close();
  }
}
