/** Reads server-sent events. `EventSource` cannot send the token. */
import { commonHeaders, urlToRead } from "./api.js";

const SILENCE = 25_000; // Over two of the server's heartbeats.

/**
 * Reads until the stream ends, breaks or falls silent, or the signal fires. It is for the caller to resume.
 * @param {string} path Under /v1. @param {(item: any) => unknown} onItem Gets null for a heartbeat.
 * @param {AbortSignal} signal
 * @returns {Promise<number>} The milliseconds that a refusal asks to wait, or 0.
 */
export async function readStream(path, onItem, signal) {
  const connection = new AbortController();
  const close = () => connection.abort();
  signal.addEventListener("abort", close, { signal: connection.signal });
  let watchdog = setTimeout(close, SILENCE);
  try {
    const request = { headers: commonHeaders(), signal: connection.signal };
    const response = await fetch(urlToRead(path), { ...request, cache: "no-store" });
    if (!response.ok || !response.body) return Number(response.headers.get("Retry-After")) * 1000 || 0;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    let unfinished = "";
    for (;;) {
      const { done, value } = await reader.read();
      if (done || signal.aborted) break;
      clearTimeout(watchdog);
      watchdog = setTimeout(close, SILENCE);
      const messages = (unfinished + value).split("\n\n");
      unfinished = messages.pop() ?? "";
      for (const message of messages) onItem(JSON.parse(/(?:^|\n)data:([^\n]*)/.exec(message)?.[1] ?? "null"));
    }
  } catch {
    // A break is one more way to end.
  } finally {
    clearTimeout(watchdog);
    close();
  }
  return 0;
}
