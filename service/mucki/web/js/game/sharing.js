/** Letting others watch a game. The server shows a link only once, so this device keeps the one that it made. */
import { call, getList, isProblem, postOnce } from "../core/api.js";
import { h, redrawing } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keepCurrent } from "../core/live.js";
import { ownKey } from "../core/session.js";
import { recall, remember } from "../core/storage.js";
import { button, complain, copyable, riskyButton, row } from "../core/ui.js";

const MOST_KEPT = 50;

/** @returns {Schemas["NewShare"][]} */
const keptLinks = () => recall(ownKey("shares")) ?? [];

/** @param {import("./table.js").Table} table */
export function sharingCard({ path, signal, stored }) {
  const element = h("section", { class: "card sharing plays" });
  const redraw = redrawing(element);
  /** All the players' shares of the game. @type {string[]} */
  let shares = [];
  let isOpen = false;
  const ownLink = () => keptLinks().find(({ id }) => shares.includes(id))?.url;

  async function load() {
    shares = (await getList(`${path}/shares`, signal)).items.map(({ id }) => id);
    draw();
  }

  async function share() {
    if (!ownLink()) {
      const made = await postOnce(`${path}/shares`, {}, signal);
      remember(ownKey("shares"), [...keptLinks(), made].slice(-MOST_KEPT));
      shares.push(made.id);
    }
    isOpen = true;
    draw();
    element.scrollIntoView({ block: "nearest" });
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
    const link = isOpen && ownLink();
    redraw([shares.length > 0, link], () => [
      h(
        "p",
        { class: "fine" },
        t(shares.length ? "shared" : "share_help"),
        " ",
        t(`watchers_see.${stored.visibility}`),
      ),
      link && copyable(t("share_link"), link),
      row(
        (!link || "share" in navigator) && button(t("share"), share, { "data-do": "share" }),
        shares.length > 0 && riskyButton(t("stop_sharing"), t("stop_sharing_sure"), stop),
      ),
    ]);
  }

  draw();
  keepCurrent(load, signal, { when: () => false, everySeconds: 30 }).catch(complain);
  return element;
}
