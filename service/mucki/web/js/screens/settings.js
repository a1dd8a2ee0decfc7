import { icon } from "../board/art.js";
import { call, get, getAll } from "../core/api.js";
import { fill, go, h } from "../core/dom.js";
import { fromNow, t, word } from "../core/i18n.js";
import { forgetSession, remember, session } from "../core/storage.js";
import { ask, button, card, copyable, download, field, form, row, select, toast } from "../core/ui.js";
import { nameInput } from "./account.js";
import { signInCard } from "./signin.js";

const SCOPES = ["read", "play", "account"];
const reload = () => go("#/settings");

/** @type {Page} */
export async function settingsScreen(root, _, signal) {
  if (!session()) return fill(root, signInCard("#/settings"));
  const [me, results] = await Promise.all([get("/me", signal), get("/me/results", signal)]);
  const owner = me.scope === "account";
  fill(
    root,
    h(
      "div",
      { class: "stack" },
      h("div", { class: "heading" }, h("h1", {}, icon("mole-yellow"), t("settings"))),
      h(
        "div",
        { class: "settings" },
        card(
          t("results"),
          h(
            "dl",
            { class: "score" },
            ["won", "lost", "undecided"].map((kind) =>
              h("div", {}, h("dt", {}, word("result", kind)), h("dd", {}, String(results[kind]))),
            ),
          ),
        ),
        owner && [nameCard(me.name), linkCard(), recoveryCard(), me.email_available && emailCard(me)],
        vacationCard(me.vacation_until),
        owner && (await tokenCard(signal)),
        leavingCard(owner),
      ),
    ),
  );
}

/** @param {string} current */
function nameCard(current) {
  const name = nameInput(current);
  const save = async () => {
    const me = await call("PATCH", "/me", { name: name.value });
    remember("session", { ...session(), name: me.name });
    toast(t("saved"));
  };
  return card(t("name"), form(save, row(field(t("your_name"), name), h("button", {}, t("save")))));
}

function linkCard() {
  const scope = select("scope", SCOPES, "account");
  const shown = h("div", { role: "status" });
  const make = async () => {
    const { code } = await call("POST", "/me/link-codes", { scope: scope.value });
    fill(shown, h("p", { class: "secret" }, code));
  };
  return card(
    t("other_device"),
    h("p", {}, t("link_help")),
    row(field(t("scope"), scope), button(t("make_link_code"), make)),
    shown,
  );
}

function recoveryCard() {
  const replace = async () => {
    if (!(await ask(t("recovery_sure"), t("new_recovery")))) return;
    remember("recovery", (await call("POST", "/me/recovery-code", {})).recovery_code);
    reload();
  };
  return card(t("recovery_code"), h("p", {}, t("recovery_lost")), button(t("new_recovery"), replace));
}

/** @param {{email: string | null, email_confirmed: boolean, email_refused: boolean}} me */
function emailCard({ email, email_confirmed: confirmed, email_refused: refused }) {
  const state = refused ? "email_refused" : confirmed ? "email_confirmed" : "email_unconfirmed";
  const address = h("input", { type: "email", required: true, autocomplete: "email", value: email });
  return card(
    t("email"),
    h("p", {}, t(email ? state : "email_help")),
    form(
      () => call("PUT", "/me/email", { email: address.value }).then(reload),
      row(field(t("email"), address), h("button", {}, t("save"))),
    ),
    email && button(t("remove"), () => call("DELETE", "/me/email").then(reload), { class: "quiet" }),
  );
}

/** @param {string | null} until */
function vacationCard(until) {
  const toggle = () => call(until ? "DELETE" : "PUT", "/me/vacation").then(reload);
  return card(
    t("vacation"),
    h("p", {}, until ? t("vacation_until", { when: fromNow(until) }) : t("vacation_help")),
    button(t(until ? "vacation_end" : "vacation_start"), toggle),
  );
}

/** @param {AbortSignal} signal */
async function tokenCard(signal) {
  const list = h("ul", { class: "tokens" });
  /** @returns {Promise<void>} */
  const load = async () =>
    fill(
      list,
      (await getAll("/me/tokens", signal)).map((token) =>
        h(
          "li",
          {},
          h(
            "span",
            { class: "who" },
            h("bdi", {}, token.name ?? t("browser")),
            h("small", {}, `${word("scope", token.scope)} · ${fromNow(token.created_at)}`),
          ),
          token.current
            ? h("small", {}, t("this_device"))
            : button(t("revoke"), () => call("DELETE", `/me/tokens/${token.id}`).then(load), { class: "quiet" }),
        ),
      ),
    );
  await load();
  const [name, scope, shown] = [nameInput(), select("scope", SCOPES, "play"), h("div")];
  const make = async () => {
    const { token } = await call("POST", "/me/tokens", { name: name.value, scope: scope.value });
    fill(shown, copyable(t("token_once"), token));
    await load();
  };
  return card(
    t("tokens"),
    list,
    form(make, row(field(t("token_name"), name), field(t("scope"), scope), h("button", {}, t("make_token")))),
    shown,
  );
}

/** @param {boolean} owner */
function leavingCard(owner) {
  /** @param {string} label @param {string} question @param {string} path */
  const farewell = (label, question, path) =>
    button(
      label,
      async () => {
        if (!(await ask(question, label))) return;
        await call("DELETE", path);
        forgetSession();
        go("#/");
      },
      { class: path === "/me" && "risky" },
    );
  return card(
    t("account"),
    row(
      owner && button(t("export"), async () => download("mucki-export.json", await call("GET", "/me/export"))),
      farewell(t("sign_out"), t("sign_out_sure"), "/me/tokens/current"),
      owner && farewell(t("delete"), t("delete_sure"), "/me"),
    ),
  );
}
