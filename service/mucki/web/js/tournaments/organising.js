/** What an organiser does: enter pupils, start, settle a game, take somebody out, and call it off. */
import { byName, isPupil, membersOf } from "../clubs/list.js";
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { kept } from "../core/kept.js";
import { ask, button, card, check, copyable, field, riskyButton, row, toast } from "../core/ui.js";
import { isRunning } from "./pairings.js";
import { entrantName } from "./standings.js";

/** @typedef {(verb: string, body?: unknown) => Promise<unknown>} Post To the tournament, and then loads it again. */

/** @param {string} id @param {() => unknown} reload @returns {Post} */
export const posting =
  (id, reload) =>
  (verb, body = {}) =>
    call("POST", `/tournaments/${id}/${verb}`, body).finally(reload);

/** A box for each, ticked at first. @param {Schemas["Member"][]} pupils */
export function pupilChoice(pupils) {
  const absent = kept("absent", () => new Set());
  const boxes = pupils.map(({ id }) =>
    h("input", {
      type: "checkbox",
      checked: !absent.has(id),
      onchange: ({ target }) => absent[target.checked ? "delete" : "add"](id),
    }),
  );
  const toggle = () => {
    const wanted = !boxes.every(({ checked }) => checked);
    for (const box of boxes) Object.assign(box, { checked: wanted }).dispatchEvent(new Event("change"));
  };
  const element = h(
    "fieldset",
    { class: "choose-pupils" },
    h("legend", {}, t("which_pupils")),
    pupils.map(({ name }, i) => check(name, boxes[i])),
    pupils.length > 2 && button(t("all_or_none"), toggle, { class: "quiet" }),
  );
  return { element, read: () => pupils.map(({ id }) => id).filter((id) => !absent.has(id)) };
}

/** @param {string} question @param {string} yes @param {string} label @param {string[]} choices @returns {Promise<number>} -1 for none. */
async function choose(question, yes, label, choices) {
  const options = ["", ...choices].map((choice, i) => h("option", { value: i || "" }, choice));
  const choice = h("select", { required: true }, options);
  return (await ask(question, yes, { more: field(label, choice), risky: true })) ? choice.selectedIndex - 1 : -1;
}

/** @param {Schemas["RoundPairing"]} pairing @param {Post} post */
export function settleButton(pairing, post) {
  const settle = async () => {
    const results = [
      ...pairing.players.map((each) => ({
        label: t("wins", { name: entrantName(each) }),
        body: { result: "win", winner: each.account },
      })),
      { label: t("settle_draw"), body: { result: "draw" } },
      { label: t("settle_void"), body: { result: "void" } },
    ];
    const labels = results.map(({ label }) => label);
    const chosen = results[await choose(t("settle_sure"), t("settle"), t("settle_result"), labels)];
    if (chosen) await post(`games/${pairing.game}/settle`, chosen.body);
  };
  return isRunning(pairing) && button(t("settle"), settle, { class: "quiet plays", "data-do": `settle-${pairing.game}` });
}

/** @param {Tournament} tournament @param {Schemas["Standing"][]} standings @param {Post} post @param {AbortSignal} signal */
export function organiserCard({ id, club, code, status, round, rounds }, standings, post, signal) {
  const isWaiting = status === "waiting";
  const stillIn = byName(standings.filter(({ account, withdrawn }) => account && !withdrawn));
  const enter = async () => {
    const pupils = (await membersOf(club ?? "", signal)).filter(isPupil);
    const missing = pupils.filter((pupil) => stillIn.every(({ account }) => account !== pupil.id));
    if (!missing.length) return toast(t("all_entered"));
    const choice = pupilChoice(missing);
    if (await ask(t("enter_pupils"), t("enter_pupils"), { more: choice.element }))
      await post("join", { entrants: choice.read() });
  };
  const takeOut = async () => {
    const question = t(isWaiting ? "take_out_waiting" : "take_out_sure");
    const chosen = stillIn[await choose(question, t("take_out"), t("name"), stillIn.map(entrantName))];
    if (chosen) await post("withdraw", { account: chosen.account });
  };
  const start = async () => (await ask(t("start_tournament_sure"), t("start_tournament"))) && post("start");
  return card(
    t("organising"),
    h("p", {}, t(isWaiting ? (club ? "club_entry_help" : "link_entry_help") : "organiser_help")),
    code && copyable(t("invite_link"), `${location.origin}/#/tournaments/${id}/${code}`),
    row(
      isWaiting && button(t("start_tournament"), start, { class: "primary big", "data-do": "start" }),
      isWaiting && club && button(t("enter_pupils"), enter),
      code && riskyButton(t("new_invite"), t("new_invite_sure"), () => post("code")),
      !isWaiting && round !== rounds && riskyButton(t("last_round"), t("last_round_sure"), () => post("last-round")),
      stillIn.length > 0 && button(t("take_out"), takeOut, { class: "quiet" }),
      riskyButton(t("call_off"), t("call_off_sure"), () => post("abort")),
    ),
  );
}
