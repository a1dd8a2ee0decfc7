/** Calls the public API. Whatever is safe to repeat is repeated until the server answers. */
import { byId, fill, h, sleep } from "./dom.js";
import { language, t } from "./i18n.js";
import { loseSession, session } from "./session.js";
import { noteServerTime } from "./time.js";
import { noteBreak } from "./waking.js";

const PATIENCE = 15_000;
const MOST_FAULTS = 3;

export class Problem extends Error {
  /** @param {Partial<Schemas["Problem"]> & {code: string}} body */
  constructor(body) {
    super(body.detail ?? body.code);
    this.code = body.code;
    this.title = body.title;
    this.errors = body.errors ?? {};
    this.game = body.game;
    this.body = body;
  }
}

/** @param {unknown} error @param {string[]} codes Without any, whatever its code. */
export const isProblem = (error, ...codes) => error instanceof Problem && (!codes.length || codes.includes(error.code));

export const randomHex = () => toHex(crypto.getRandomValues(new Uint8Array(16)));

/** @param {Uint8Array} bytes */
export const toHex = (bytes) => Array.from(bytes, (byte) => byte.toString(16).padStart(2, "0")).join("");

/** @returns {Record<string, string>} */
export const commonHeaders = (token = session()?.token) => ({
  "Accept-Language": language(),
  ...(token && { Authorization: `Bearer ${token}` }),
});

/** @type {{path: string, code: string} | null} */
let share = null;

/** Until the signal fires, the game is read by this code. @param {string} game @param {string} code @param {AbortSignal} signal */
export function readByShare(game, code, signal) {
  share = { path: `/games/${game}`, code };
  signal.addEventListener("abort", () => (share = null));
}

export const isReadByShare = () => share !== null;

/** @param {string} path Under /v1. */
export const urlToRead = (path) =>
  share && path.startsWith(share.path)
    ? `/v1${path}${path.includes("?") ? "&" : "?"}share=${share.code}`
    : `/v1${path}`;

/** @param {boolean} connected */
export function showConnection(connected) {
  const banner = byId("connection");
  if (connected) fill(banner);
  else if (!banner.firstChild)
    fill(banner, h("p", { class: "toast" }, t("The connection is gone. Digging a way back…")));
}

/**
 * For a stream or a long poll, which `call` does not make. Gives false if the answer is a proxy's, and not the server's.
 * @param {Response} response @param {Record<string, string>} sent The request's headers. @param {number} [askedAt] Unless it has waited.
 */
export function noteAnswer({ status, headers }, sent, askedAt) {
  const isFromServer = status <= 500 || headers.has("X-Request-Id");
  showConnection(isFromServer);
  if (askedAt) noteServerTime(headers.get("Date"), askedAt);
  if (status === 401 && sent.Authorization === commonHeaders().Authorization) loseSession();
  return isFromServer;
}

/** @param {string} url @param {RequestInit} request Gives null if no answer came from the service itself. */
async function attempt(url, request) {
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), PATIENCE);
  try {
    const askedAt = Date.now();
    const response = await fetch(url, { ...request, cache: "no-store", signal: giveUp.signal });
    noteServerTime(response.headers.get("Date"), askedAt);
    const isFile = response.headers.get("Content-Type")?.startsWith("text/csv");
    const body = response.status === 204 ? null : await (isFile ? response.blob() : response.json());
    const { ok, status, headers } = response;
    return { ok, status, body, etag: headers.get("ETag"), wait: Number(headers.get("Retry-After")) };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * A `patient` call waits out a rate limit. Of any other refusal the person should hear.
 * @typedef {{key?: string, repeat?: boolean, patient?: boolean, token?: string, signal?: AbortSignal}} Options
 */

/**
 * @param {string} method @param {string} path Under /v1. @param {unknown} [body] A Blob, or what is sent as JSON.
 * @param {Options} options @returns {Promise<any>}
 */
export const call = async (method, path, body, options = {}) => (await send(method, path, body, options)).body;

/** @param {string} method @param {string} path @param {unknown} body @param {Options} options */
async function send(method, path, body, options) {
  const { key, repeat = Boolean(key), patient = false, token = session()?.token, signal } = options;
  const [type, content] = body instanceof Blob ? [body.type, body] : ["application/json", JSON.stringify(body)];
  const headers = { ...commonHeaders(token), "Content-Type": type, ...(key && { "Idempotency-Key": key }) };
  const url = method === "GET" ? urlToRead(path) : `/v1${path}`;
  for (let tries = 1, faults = 0; ; tries++) {
    signal?.throwIfAborted();
    const answer = await attempt(url, { method, headers, body: content });
    signal?.throwIfAborted();
    if (answer && answer.status <= 500 && answer.status !== 408) {
      showConnection(true);
      if (answer.ok) return { body: answer.body, etag: answer.etag };
      if (answer.status === 401 && path !== "/sessions" && token && token === session()?.token) loseSession();
      const mayPass = answer.status === 500 ? repeat && ++faults < MOST_FAULTS : answer.status === 429 && patient;
      if (!mayPass) throw new Problem(answer.body);
    } else if (repeat) {
      showConnection(false);
      noteBreak();
    } else throw new Problem({ code: "unreachable" });
    await sleep(answer?.wait ? answer.wait * 1000 : Math.min(300 * tries, 3000));
  }
}

/** @param {string} path @param {AbortSignal} [signal] */
export const getWithTag = (path, signal) =>
  send("GET", path, undefined, { repeat: true, patient: !/^\/invites|\/analysis$/.test(path), signal });

/** @param {string} path @param {AbortSignal} [signal] @returns {Promise<any>} */
export const get = async (path, signal) => (await getWithTag(path, signal)).body;

/** A write that takes an Idempotency-Key. @param {string} path @param {unknown} body @param {AbortSignal} [signal] */
export const postOnce = (path, body, signal) => call("POST", path, body, { key: randomHex(), signal });

/** @typedef {{most?: number, after?: number | string}} Stretch */

/** The items of a list, up to a number of them. @param {string} path @param {AbortSignal} signal @param {Stretch} [stretch] */
export const getList = (path, signal, stretch) => allPages((page) => get(page, signal), path, stretch);

/** @param {(path: string) => Promise<any>} getPage @param {string} path @param {Stretch} stretch */
export async function allPages(getPage, path, { most = Infinity, after } = {}) {
  /** @type {any[]} */
  const items = [];
  let firstPage;
  do {
    const cursor = after ? `&after=${encodeURIComponent(after)}` : "";
    const limit = Math.min(most - items.length, 500);
    const page = await getPage(`${path}${path.includes("?") ? "&" : "?"}limit=${limit}${cursor}`);
    items.push(...page.items);
    [after, firstPage] = [page.next, firstPage ?? page];
  } while (after && items.length < most);
  return { items, hasMore: Boolean(after), firstPage };
}
