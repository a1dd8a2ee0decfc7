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
      "data-do": id,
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
    h("legend", {}, t("Which pupils play?")),
    pupils.map(({ name }, i) => check(name, boxes[i])),
    pupils.length > 2 && button(t("All or none"), toggle, { class: "quiet" }),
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
        label: t("{name} wins!", { name: entrantName(each) }),
        body: { result: "win", winner: each.account },
      })),
      { label: t("Half a point each"), body: { result: "draw" } },
      { label: t("No points"), body: { result: "void" } },
    ];
    const labels = results.map(({ label }) => label);
    const chosen =
      results[await choose(t("This ends the game now. How should it count?"), t("Settle"), t("Result"), labels)];
    if (chosen) await post(`games/${pairing.game}/settle`, chosen.body);
  };
  return (
    isRunning(pairing) && button(t("Settle"), settle, { class: "quiet plays", "data-do": `settle-${pairing.game}` })
  );
}

/** @param {Tournament} tournament @param {Schemas["Standing"][]} standings @param {Post} post @param {AbortSignal} signal */
export function organiserCard({ id, club, code, status, round, rounds }, standings, post, signal) {
  const isWaiting = status === "waiting";
  const stillIn = byName(standings.filter(({ account, withdrawn }) => account && !withdrawn));
  const enter = async () => {
    const pupils = (await membersOf(club ?? "", signal)).filter(isPupil);
    const missing = pupils.filter((pupil) => stillIn.every(({ account }) => account !== pupil.id));
    if (!missing.length) return toast(t("No pupil is left to enter."));
    const choice = pupilChoice(missing);
    if (await ask(t("Enter pupils"), t("Enter pupils"), { more: choice.element }))
      await post("join", { entrants: choice.read() });
  };
  const takeOut = async () => {
    const question = isWaiting
      ? t("Who is not playing?")
      : t("Who is leaving? They lose a running game and cannot come back.");
    const chosen = stillIn[await choose(question, t("Take somebody out"), t("Name"), stillIn.map(entrantName))];
    if (chosen) await post("withdraw", { account: chosen.account });
  };
  const start = async () => (await ask(t("Start now? Nobody can enter afterwards."), t("Start"))) && post("start");
  return card(
    t("You run this tournament"),
    h(
      "p",
      {},
      isWaiting
        ? club
          ? t(
              "The club’s members can enter by themselves. Start when everybody is signed in, as the clocks run at once.",
            )
          : t("Send this link to the players. Start when they have all entered.")
        : t("Each round begins by itself when the last game ends. If a game is stuck, settle it in the list of games."),
    ),
    code && copyable(t("Invite link"), `${location.origin}/#/tournaments/${id}/${code}`),
    row(
      isWaiting && button(t("Start"), start, { class: "primary big", "data-do": "start" }),
      isWaiting && club && button(t("Enter pupils"), enter),
      code && riskyButton(t("New invite"), t("The old link and code will stop working."), () => post("code")),
      !isWaiting &&
        round !== rounds &&
        riskyButton(t("Make this the last round"), t("The tournament then ends with this round."), () =>
          post("last-round"),
        ),
      stillIn.length > 0 && button(t("Take somebody out"), takeOut, { class: "quiet" }),
      riskyButton(
        t("Stop it now"),
        t(
          "Stop the tournament now? Finished games keep their points. Running games, and a free round in this round, give none.",
        ),
        () => post("abort"),
      ),
    ),
  );
}
