/** Blocking somebody, and taking that back. */
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { marked, t } from "../core/i18n.js";
import { LiveList } from "../core/lists.js";
import { session } from "../core/session.js";
import { button, riskyButton, toast } from "../core/ui.js";

/** @param {string} account @param {string} name @param {() => unknown} reload */
export const blockButton = (account, name, reload) =>
  riskyButton(
    t("Block"),
    t("Block {name}? You will not be seated together again, and they are not told. A game that has begun goes on.", {
      name,
    }),
    async () => {
      await call("PUT", `/me/blocks/${account}`, {});
      await reload();
      toast(t("You have blocked {name}.", { name }));
    },
  );

/** @param {string} account @param {() => unknown} reload */
export const unblockButton = (account, reload) =>
  session()?.scope === "account" && button(t("Unblock"), () => call("DELETE", `/me/blocks/${account}`).then(reload));

/** @param {() => unknown} reload @returns {LiveList<Schemas["Block"]>} */
export const blockList = (reload) =>
  new LiveList(t("Blocked"), ({ id, name, bot }) =>
    h("div", { class: "heading" }, h("bdi", {}, marked(name ?? t("A mole"), bot)), unblockButton(id, reload)),
  );
