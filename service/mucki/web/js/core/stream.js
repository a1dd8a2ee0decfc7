/** Follows server-sent events. `EventSource` cannot send the token. */
import { commonHeaders, noteAnswer, showConnection, urlToRead } from "./api.js";
import { onWake, pauseAfterBreak } from "./waking.js";

const SILENCE = 25_000; // Over two of the server's heartbeats.

/**
 * @typedef {object} Follower
 * @property {() => string} path Under /v1, with the place from which to resume. It is asked for each connection.
 * @property {(item: any) => unknown} onItem Gets null for a heartbeat.
 * @property {(status: number) => unknown} onRefusal The server has answered, but not with a stream.
 */

/**
 * Keeps a stream open until the signal fires. Gives a function that connects anew at once.
 * @param {Follower} follower @param {AbortSignal} signal
 */
export function followStream(follower, signal) {
  let connection = new AbortController();
  const reconnect = () => connection.abort();
  signal.addEventListener("abort", reconnect);
  onWake(reconnect, signal);

  async function run() {
    for (let failures = 0; !signal.aborted;) {
      connection = new AbortController();
      const { wasOpen, wait } = await readStream(follower, connection.signal);
      if (connection.signal.aborted) continue;
      failures = wasOpen ? 0 : failures + 1;
      await pauseAfterBreak(failures, wait, connection.signal);
    }
  }
  run();
  return reconnect;
}

/**
 * Reads until the stream ends, breaks or falls silent, or the signal fires.
 * @param {Follower} follower @param {AbortSignal} signal
 * @returns {Promise<{wasOpen: boolean, wait: number}>} `wait` is how many milliseconds the server asks for, or 0.
 */
async function readStream({ path, onItem, onRefusal }, signal) {
  const [connection, outcome] = [new AbortController(), { wasOpen: false, wait: 0 }];
  const close = () => connection.abort();
  signal.addEventListener("abort", close, { signal: connection.signal });
  let watchdog = setTimeout(close, SILENCE);
  try {
    const [headers, askedAt] = [commonHeaders(), Date.now()];
    const response = await fetch(urlToRead(path()), { headers, signal: connection.signal, cache: "no-store" });
    if (!noteAnswer(response, headers, askedAt)) return outcome;
    if (response.status !== 200 || !response.body) {
      onRefusal(response.status);
      return { wasOpen: false, wait: Number(response.headers.get("Retry-After")) * 1000 };
    }
    outcome.wasOpen = true;
    const reader = response.body.pipeThrough(new TextDecoderStream()).getReader();
    for (let unfinished = ""; ;) {
      const { done, value } = await reader.read();
      if (done || signal.aborted) break;
      clearTimeout(watchdog);
      watchdog = setTimeout(close, SILENCE);
      const messages = (unfinished + value).split("\n\n");
      unfinished = messages.pop() ?? "";
      for (const message of messages) {
        outcome.wait = Number(/(?:^|\n)retry: *(\d+)/.exec(message)?.[1] ?? outcome.wait);
        if (!signal.aborted) onItem(JSON.parse(/(?:^|\n)data:([^\n]*)/.exec(message)?.[1] ?? "null"));
      }
    }
  } catch {
    if (!outcome.wasOpen && !signal.aborted) showConnection(false);
  } finally {
    clearTimeout(watchdog);
    close();
  }
  return outcome;
}
