/** Blocking somebody, and taking that back. */
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { marked, t } from "../core/i18n.js";
import { LiveList } from "../core/lists.js";
import { session } from "../core/session.js";
import { button, riskyButton, toast } from "../core/ui.js";

/** @param {string} account @param {string} name @param {() => unknown} reload */
export const blockButton = (account, name, reload) =>
  riskyButton(t("block"), t("block_sure", { name }), async () => {
    await call("PUT", `/me/blocks/${account}`, {});
    await reload();
    toast(t("is_blocked", { name }));
  });

/** @param {string} account @param {() => unknown} reload */
export const unblockButton = (account, reload) =>
  session()?.scope === "account" && button(t("unblock"), () => call("DELETE", `/me/blocks/${account}`).then(reload));

/** @param {() => unknown} reload @returns {LiveList<Schemas["Block"]>} */
export const blockList = (reload) =>
  new LiveList(t("blocked"), ({ id, name, bot }) =>
    h("div", { class: "heading" }, h("bdi", {}, marked(name ?? t("nameless"), bot)), unblockButton(id, reload)),
  );
