import { localSettings } from "../account/account.js";
import { appCard, linkCard, recoveryCard, tokenCard, unwrittenCode } from "../account/devices.js";
import { noticeCard, noticeState } from "../account/notices.js";
import { icon } from "../board/art.js";
import { call, get, getList } from "../core/api.js";
import { fill, go, h, redrawing } from "../core/dom.js";
import { LANGUAGES, nameAmong, t } from "../core/i18n.js";
import { forgetKept, keptField } from "../core/kept.js";
import { keepCurrent } from "../core/live.js";
import { loseSession, mayPlay, session, updateSession } from "../core/session.js";
import { onStored, recallAll, remember } from "../core/storage.js";
import { dateOf, duration, secondsUntil } from "../core/time.js";
import { ask, button, card, download, field, form, nameInput, riskyButton, row, toast } from "../core/ui.js";
import { ratingText } from "../people/list.js";
import { resultsCard } from "../people/results.js";
import { signInCard } from "./signin.js";

/** @typedef {Schemas["Account"]} Account */

/** @type {Page} */
export async function settingsScreen(root, _, signal) {
  if (!session()) return fill(root, signInCard("#/settings"));
  const slots = Array.from({ length: 11 }, () => h("div"));
  const [score, name, listing, link, recovery, notices, email, vacation, devices, apps, leaving] = slots.map(redrawing);
  let loadAgain = async () => {};
  const reload = () => loadAgain();
  const showNotices = () => notices(noticeState(), () => mayPlay() && !session()?.pupil_of && noticeCard());
  onStored("notices", showNotices, signal);
  const load = async () => {
    // A pupil's leader looks after the account.
    const owner = session()?.scope === "account" && !session()?.pupil_of;
    /** @type {[Account, Schemas["Results"], {items: Game[]}, {items: Schemas["Token"][]}]} */
    const [me, results, { items: games }, { items: tokens }] = await Promise.all([
      get("/me", signal),
      get("/me/results", signal),
      getList("/me/games?status=active", signal),
      owner ? getList("/me/tokens", signal) : { items: [] },
    ]);
    const allowances = vacationsIn(games);
    score(results, () => resultsCard(results));
    listing([me.listed, me.rating], () => (me.pupil_of ? pupilCard(me) : listingCard(me, owner, reload)));
    name(me.name, () => owner && nameCard(me.name));
    link(
      tokens.map(({ id }) => id),
      () => owner && linkCard(tokens),
    );
    recovery(owner, () => owner && recoveryCard());
    showNotices();
    email(me, () => owner && me.email_available && emailCard(me, reload));
    vacation([me.vacation_until, allowances], () => vacationCard(me.vacation_until, allowances, reload));
    devices(tokens, () => owner && tokenCard(tokens, reload));
    apps(tokens, () => appCard(tokens, reload));
    leaving(owner, () => leavingCard(owner));
  };
  loadAgain = await keepCurrent(load, signal, { everySeconds: 5 });
  const heading = h("div", { class: "heading" }, h("h1", {}, icon("mole-yellow"), t("settings")));
  fill(root, h("div", { class: "stack" }, heading, h("div", { class: "settings" }, slots)));
}

/** @param {Account} me @param {boolean} owner @param {() => unknown} reload */
function listingCard({ id, listed, rating }, owner, reload) {
  /** @param {boolean} wanted */
  const list = (wanted) => call("PATCH", "/me", { listed: wanted }).then(reload);
  const change = listed
    ? button(t("unlist_me"), () => list(false))
    : button(t("list_me"), async () => (await ask(t("list_me_sure"), t("list_me"))) && list(true));
  return card(
    t("who_sees_me"),
    h("p", {}, h("a", { href: `#/players/${id}` }, t("my_profile")), ` · ${ratingText(rating)}`),
    h("p", {}, t(listed ? "listed" : "unlisted")),
    owner && change,
  );
}

/** @param {Account} me */
const pupilCard = ({ pupil_of: club }) =>
  card(t("who_sees_me"), h("p", {}, t("pupil_account")), h("p", {}, h("a", { href: `#/clubs/${club}` }, t("to_club"))));

/** @param {string} current */
function nameCard(current) {
  const name = keptField("name", nameInput(current));
  const save = async () => {
    const sent = name.value;
    forgetKept("name");
    updateSession({ name: (await call("PATCH", "/me", { name: sent })).name });
    toast(t("saved"));
  };
  return card(t("name"), form(save, row(field(t("your_name"), name), h("button", {}, t("save")))));
}

/** @param {Account} me @param {() => unknown} reload */
function emailCard({ email, email_confirmed: confirmed, email_refused: refused, language, time_zone: zone }, reload) {
  const state = refused ? "email_refused" : confirmed ? "email_confirmed" : "email_unconfirmed";
  const address = keptField(
    "email",
    h("input", { type: "email", required: true, autocomplete: "email", value: email }),
  );
  /** @param {string} method @param {string} path @param {unknown} [body] */
  const send = async (method, path, body) => {
    await call(method, path, body);
    forgetKept("email");
    await reload();
  };
  const local = localSettings();
  return card(
    t("email"),
    h("p", {}, t(email ? state : "email_help")),
    form(
      () => send("PUT", "/me/email", { email: address.value }),
      row(field(t("email"), address), h("button", {}, t("save"))),
    ),
    h(
      "p",
      { class: "fine" },
      t("email_language", { language: Reflect.get(LANGUAGES, language) ?? language, zone: zone ?? "" }),
    ),
    row(
      (language !== local.language || zone !== local.time_zone) &&
        button(t("like_this_device"), () => send("PATCH", "/me", local), { class: "quiet" }),
      email && riskyButton(t("remove"), t("email_remove_sure"), () => send("DELETE", "/me/email")),
    ),
  );
}

/** For each game with vacations in which the account races, what it has left there. @param {Game[]} games */
const vacationsIn = (games) =>
  games.flatMap(({ id, players, my_seats: seats }) => {
    const vacation = seats.map((seat) => players[seat]).find(({ rank }) => rank === null)?.vacation;
    if (!vacation) return [];
    const { until, seconds_left: seconds } = vacation;
    const names = players.map(({ seat }) => nameAmong(players, seat)).join(" · ");
    return [{ id, names, seconds, until: until && secondsUntil(until) > 0 ? until : null }];
  });

/** @param {string | null} away @param {ReturnType<typeof vacationsIn>} allowances @param {() => unknown} reload */
function vacationCard(away, allowances, reload) {
  const toggle = () => call(away ? "DELETE" : "PUT", "/me/vacation").then(reload);
  /** @param {(typeof allowances)[number]} allowance */
  const state = ({ until, seconds }) => {
    if (until) return t("vacation_stopped", { date: dateOf(until) });
    return seconds < 60 ? t("vacation_none") : t("vacation_left", { time: duration(seconds) });
  };
  const isUsedUp = !away && allowances.length > 0 && allowances.every(({ seconds }) => seconds < 60);
  return card(
    t("vacation"),
    h("p", {}, t(away ? "vacation_on" : allowances.length ? "vacation_help" : "vacation_unneeded")),
    allowances.length > 0 &&
      h(
        "ul",
        { class: "tokens" },
        allowances.map((each) =>
          h(
            "li",
            {},
            h("span", { class: "who" }, h("a", { href: `#/games/${each.id}` }, each.names), h("span", {}, state(each))),
          ),
        ),
      ),
    !isUsedUp && button(t(away ? "vacation_end" : "vacation_start"), toggle, { class: "plays", "data-do": "vacation" }),
  );
}

/** @param {string} path Deleting it ends the token. */
async function leave(path) {
  updateSession({ leaving: true });
  try {
    await call("DELETE", path);
  } catch (error) {
    updateSession({ leaving: false });
    throw error;
  }
  loseSession();
  go("#/");
}

/** @param {boolean} owner */
function leavingCard(owner) {
  const signOut = async () => {
    const question = t(session()?.pupil_of ? "sign_out_pupil" : "sign_out_sure");
    if (await ask(question, t("sign_out"), { more: unwrittenCode(), risky: true })) await leave("/me/tokens/current");
  };
  const deleteAccount = async () => {
    const id = session()?.id ?? "-";
    await leave("/me");
    for (const [key] of recallAll("")) if (key.includes(id)) remember(key, null);
  };
  return card(
    t("account"),
    row(
      owner && button(t("export"), async () => download("mucki-export.json", await call("GET", "/me/export"))),
      button(t("sign_out"), signOut),
      owner && riskyButton(t("delete"), t("delete_sure"), deleteAccount, { class: "risky" }),
    ),
  );
}
