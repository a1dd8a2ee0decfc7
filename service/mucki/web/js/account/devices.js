/** The settings' cards on the ways into an account. */
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t, word } from "../core/i18n.js";
import { forgetKept, kept, keptField } from "../core/kept.js";
import { bringIntoView } from "../core/taps.js";
import { dateOf, secondsUntil } from "../core/time.js";
import {
  askName,
  button,
  card,
  complain,
  copyable,
  field,
  form,
  nameInput,
  riskyButton,
  row,
  select,
} from "../core/ui.js";

const SCOPES = ["read", "play", "account"];

const newToken = () => kept("new-token", () => ({ id: "", token: "", scope: "" }));

/** @param {string} scope */
const rightsOf = (scope) =>
  h("p", { class: "fine" }, t("Whoever uses it may {scope}.", { scope: word("scope", scope) }));

/**
 * Only the code on the screen is valid, and it gives what the choice beside it says.
 * @param {Schemas["Token"][]} tokens @param {() => unknown} redraw
 */
export function linkCard(tokens, redraw) {
  const made = kept("link-code", () => ({
    code: "",
    scope: "",
    expires_at: "",
    known: [""],
    revoked: Promise.resolve(),
  }));
  const revoke = () => {
    made.code = "";
    redraw();
    // In order, or a slow request would revoke the next code.
    const send = () => call("DELETE", "/me/link-codes", undefined, { repeat: true });
    return (made.revoked = made.revoked.then(send).catch(complain));
  };
  const scope = keptField("link-scope", select("scope", SCOPES, "account"));
  scope.onchange = revoke;
  // A new device, other than a token that was made on this page, has used the code up.
  if (tokens.some(({ id }) => !made.known.includes(id) && id !== newToken().id)) made.code = "";
  made.known = tokens.map(({ id }) => id);
  const make = async () => {
    await revoke();
    const { revoked } = made;
    const link = await call("POST", "/me/link-codes", { scope: scope.value });
    if (revoked !== made.revoked) return revoke(); // The choice has changed meanwhile.
    Object.assign(made, link);
    setTimeout(redraw, secondsUntil(made.expires_at) * 1000 + 1000);
    await redraw();
    return bringIntoView(...document.querySelectorAll(".link-code"));
  };
  const isShown = made.code && secondsUntil(made.expires_at) > 0;
  return card(
    t("Another device"),
    h("p", {}, t("Choose “Sign in” there and type a link code. It works once, for ten minutes.")),
    row(field(t("It may"), scope), button(t("Make a link code"), make)),
    h(
      "div",
      { class: "link-code", role: "status" },
      isShown && [h("p", { class: "secret" }, made.code), rightsOf(made.scope)],
    ),
  );
}

/** @param {string} name @param {Schemas["Token"]} token */
const holder = (name, token) =>
  h(
    "span",
    { class: "who" },
    h("strong", {}, h("bdi", {}, name), token.current && ` (${t("this device")})`),
    h("small", {}, `${word("scope", token.scope)} · ${t("since {date}", { date: dateOf(token.created_at) })}`),
  );

/** @param {Schemas["Token"]} token @param {() => unknown} reload */
function tokenLine(token, reload) {
  const [name, path] = [token.name ?? t("Browser"), `/me/tokens/${token.id}`];
  const rename = async () => {
    const wanted = await askName(t("What should it be called?"), name, t("Device’s name"));
    if (wanted) await call("PATCH", path, { name: wanted }).then(reload);
  };
  return h(
    "li",
    {},
    holder(name, token),
    row(
      button(t("Rename"), rename, { class: "quiet" }),
      !token.current &&
        riskyButton(
          t("Revoke"),
          t("Take access away from “{name}”?", { name }),
          () => call("DELETE", path).then(reload),
          { about: path },
        ),
    ),
  );
}

/** @param {Schemas["Token"][]} tokens */
const oldestFirst = (tokens) => [...tokens].sort((a, b) => a.created_at.localeCompare(b.created_at));

/** An app has a token for each sign-in, and goes with them all. @param {Schemas["Token"][]} tokens @param {() => unknown} reload */
export function appCard(tokens, reload) {
  /** @param {string} name */
  const line = (name) => {
    const its = oldestFirst(tokens.filter(({ app }) => app === name));
    const scope = its.some((token) => token.scope === "play") ? "play" : "read";
    const revoke = () => Promise.all(its.map(({ id }) => call("DELETE", `/me/tokens/${id}`))).finally(reload);
    return h(
      "li",
      {},
      holder(name, { ...its[0], scope }),
      riskyButton(
        t("Revoke"),
        t("Remove {name}? It can then no longer see your games, play, or be told of them.", { name }),
        revoke,
      ),
    );
  };
  const apps = [...new Set(oldestFirst(tokens).flatMap(({ app }) => app ?? []))];
  return (
    apps.length > 0 &&
    card(
      t("Apps that you let in"),
      h("p", {}, t("Other people made these. Remove any that you do not use.")),
      h("ul", { class: "tokens" }, apps.map(line)),
    )
  );
}

/** @param {Schemas["Token"][]} tokens @param {() => unknown} reload */
export function tokenCard(tokens, reload) {
  const name = keptField("token-name", nameInput());
  const scope = keptField("token-scope", select("scope", SCOPES, "play"));
  const made = newToken();
  const make = async () => {
    Object.assign(made, await call("POST", "/me/tokens", { name: name.value, scope: scope.value }));
    forgetKept("token-");
    await reload();
    bringIntoView(...document.querySelectorAll(".new-token"));
  };
  return card(
    t("Devices and tokens"),
    h(
      "ul",
      { class: "tokens" },
      oldestFirst(tokens).map((token) => !token.app && tokenLine(token, reload)),
    ),
    form(make, row(field(t("App’s name"), name), field(t("It may"), scope), h("button", {}, t("Make a token")))),
    tokens.some(({ id }) => id === made.id) &&
      h("div", { class: "new-token" }, copyable(t("Your token, shown only once"), made.token), rightsOf(made.scope)),
  );
}
