/** Calls the public API. Whatever is safe to repeat is repeated until the server answers. */
import { byId, fill, h, sleep } from "./dom.js";
import { language, t } from "./i18n.js";
import { loseSession, session } from "./session.js";
import { noteServerTime } from "./time.js";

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
function showConnection(connected) {
  const banner = byId("connection");
  if (connected) fill(banner);
  else if (!banner.firstChild) fill(banner, h("p", { class: "toast" }, t("reconnecting")));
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
    return { ok: response.ok, status: response.status, body, wait: Number(response.headers.get("Retry-After")) };
  } catch {
    return null;
  } finally {
    clearTimeout(timer);
  }
}

/**
 * @param {string} method @param {string} path Under /v1. @param {unknown} [body] A Blob, or what is sent as JSON.
 * @param {{key?: string, repeat?: boolean, patient?: boolean, token?: string, signal?: AbortSignal}} options A `patient`
 * call waits out a rate limit. Of any other refusal the person should hear.
 * @returns {Promise<any>}
 */
export async function call(method, path, body, options = {}) {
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
      if (answer.ok) return answer.body;
      if (answer.status === 401 && path !== "/sessions" && token && token === session()?.token) loseSession();
      const mayPass = answer.status === 500 ? repeat && ++faults < MOST_FAULTS : answer.status === 429 && patient;
      if (!mayPass) throw new Problem(answer.body);
    } else if (repeat) showConnection(false);
    else throw new Problem({ code: "unreachable" });
    await sleep(answer?.wait ? answer.wait * 1000 : Math.min(300 * tries, 3000));
  }
}

/** @param {string} path @param {AbortSignal} [signal] */
export const get = (path, signal) =>
  call("GET", path, undefined, { repeat: true, patient: !path.startsWith("/invites"), signal });

/** A write that takes an Idempotency-Key. @param {string} path @param {unknown} body @param {AbortSignal} [signal] */
export const postOnce = (path, body, signal) => call("POST", path, body, { key: randomHex(), signal });

/**
 * The items of a list, up to a number of them.
 * @param {string} path @param {AbortSignal} signal @param {{most?: number, after?: number | string}} options
 */
export async function getList(path, signal, { most = Infinity, after } = {}) {
  const items = [];
  do {
    const cursor = after ? `&after=${encodeURIComponent(after)}` : "";
    const limit = Math.min(most - items.length, 500);
    /** @type {{items: any[], next: string | number}} */
    const page = await get(`${path}${path.includes("?") ? "&" : "?"}limit=${limit}${cursor}`, signal);
    items.push(...page.items);
    after = page.next;
  } while (after && items.length < most);
  return { items, hasMore: Boolean(after) };
}
