/** Letting others watch a game. The server shows a link only once, so this device keeps the one that it made. */
import { call, getList, isProblem, postOnce } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { live } from "../core/live.js";
import { render } from "../core/render.js";
import { ownKey } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { bringIntoView } from "../core/taps.js";
import { button, complain, copyable, riskyButton, row } from "../core/ui.js";
import { hasDroppedOut } from "./status.js";

const MOST_KEPT = 50;

/** @returns {Schemas["NewShare"][]} */
const keptLinks = () => recall(ownKey("shares")) ?? [];

/** Call `draw` when the game has changed. @param {import("./table.js").Table} table */
export function sharingCard(table) {
  const { path, signal } = table;
  const element = h("section", { class: "card sharing plays" });
  /** All the players' shares of the game. @type {string[]} */
  let shares = [];
  let isOpen = false;
  const ownLink = () => keptLinks().find(({ id }) => shares.includes(id))?.url;

  /** @param {{items: {id: string}[]}} list */
  function show({ items }) {
    shares = items.map(({ id }) => id);
    draw();
  }

  const load = async () => show(await getList(`${path}/shares`, signal));

  async function share() {
    if (!ownLink()) {
      const made = await postOnce(`${path}/shares`, {}, signal);
      remember(ownKey("shares"), [...keptLinks(), made].slice(-MOST_KEPT));
      shares.push(made.id);
    }
    isOpen = true;
    draw();
    bringIntoView(element);
    // The phone's own list of apps. Where there is none, or it is closed, the link is there to be copied.
    navigator.share?.({ url: ownLink() }).catch(() => {});
  }

  async function stop() {
    await load();
    for (const id of shares)
      await call("DELETE", `${path}/shares/${id}`).catch((error) => isProblem(error, "not_found") || complain(error));
    await load();
  }

  function draw() {
    const { stored } = table;
    const link = isOpen && ownLink();
    element.hidden = hasDroppedOut(stored);
    render(element, () => [
      h(
        "p",
        { class: "fine" },
        shares.length ? t("This game is shared: whoever has a link can watch.") : t("Let others watch this game."),
        " ",
        stored.visibility === "public"
          ? t("The game is public, so anybody can see the names.")
          : t("They see colours, and no names."),
      ),
      link && copyable(t("Link for watching"), link),
      row(
        (!link || "share" in navigator) && button(t("Share"), share, { "data-do": "share" }),
        shares.length > 0 &&
          riskyButton(
            t("Stop sharing"),
            t("Stop sharing? Every link for watching this game stops working, also those of the other players."),
            stop,
          ),
      ),
    ]);
  }

  live(signal, async (source) => show(await source.getList(`${path}/shares`))).catch(complain);
  return { element, draw };
}
