/** What a person says on sitting down. */
import { randomHex } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { session } from "../core/storage.js";
import { check, field } from "../core/ui.js";
import { nameInput } from "./account.js";

/** @param {string} [initialName] */
export function personFields(initialName) {
  const name = nameInput(initialName);
  const age = h("input", { type: "number", min: 0, max: 150, inputmode: "numeric" });
  const seen = h("input", { type: "checkbox" });
  return {
    name,
    element: h("div", { class: "person" }, field(t("name"), name), field(t("age"), age), check(t("seen_mole"), seen)),
    read: () => ({
      // A seat without a name of its own follows the account's.
      name: name.value.trim() === session()?.name ? undefined : name.value,
      age: age.value ? age.valueAsNumber : undefined,
      seen_mole: seen.checked,
      entropy: randomHex(),
    }),
  };
}
