/** Blocking somebody, and taking that back. */
import { call } from "../core/api.js";
import { h } from "../core/dom.js";
import { marked, t } from "../core/i18n.js";
import { LiveList } from "../core/lists.js";
import { live } from "../core/live.js";
import { session } from "../core/session.js";
import { button, complain, riskyButton, toast } from "../core/ui.js";

/** @param {string} account @param {string} name @param {() => unknown} reload */
const blockButton = (account, name, reload) =>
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
    { about: `block ${account}` },
  );

/** @param {string} account @param {() => unknown} reload */
const unblockButton = (account, reload) =>
  session()?.scope === "account" && button(t("Unblock"), () => call("DELETE", `/me/blocks/${account}`).then(reload));

/** Block, or for somebody who is blocked, that fact and Unblock. @param {string} account @param {string} name @param {boolean} isBlocked @param {() => unknown} reload */
export const blockChoice = (account, name, isBlocked, reload) =>
  isBlocked
    ? [h("p", { class: "fine" }, t("You have blocked {name}.", { name })), unblockButton(account, reload)]
    : blockButton(account, name, reload);

/** Whom the account has blocked. */
export class Blocked {
  /** @type {string[]} */
  accounts = [];
  /** @type {Promise<import("../core/live.js").Source | void> | undefined} */
  #source;

  /** Reads the list and keeps it current. Further calls do nothing. @param {() => unknown} onChange @param {AbortSignal} signal */
  follow(onChange, signal) {
    this.#source ??= live(signal, async ({ getList }) => {
      this.accounts = (await getList("/me/blocks")).items.map(({ id }) => id);
      onChange();
    }).catch(complain);
  }

  async reload() {
    await (await this.#source)?.reload();
  }
}

/** @param {() => unknown} reload @returns {LiveList<Schemas["Block"]>} */
export const blockList = (reload) =>
  new LiveList(t("Blocked"), ({ id, name, bot }) =>
    h("div", { class: "heading" }, h("bdi", {}, marked(name ?? t("A mole"), bot)), unblockButton(id, reload)),
  );
