/** What a person says on sitting down. */
import { randomHex } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keptField } from "../core/kept.js";
import { session } from "../core/session.js";
import { check, field, nameInput } from "../core/ui.js";

/** @param {string} key Tells the seat from the screen's others. @param {string} [initialName] */
export function personFields(key, initialName) {
  const name = keptField(`${key}-name`, nameInput(initialName));
  if (session()?.pupil_of) Object.assign(name, { readOnly: true, value: session()?.name });
  const age = keptField(`${key}-age`, h("input", { type: "number", min: 0, max: 150, inputmode: "numeric" }));
  const seen = keptField(`${key}-seen`, h("input", { type: "checkbox" }));
  const claims = [field(t("Age (optional)"), age), check(t("I have seen a real mole"), seen)];
  for (const each of claims) each.classList.add("claim");
  return {
    name,
    element: h("div", { class: "person" }, field(t("Name"), name), claims),
    read: () => ({
      // A seat without a name of its own follows the account's.
      name: name.value.trim() === session()?.name ? undefined : name.value,
      age: age.value && !age.closest(".drawn") ? age.valueAsNumber : undefined,
      seen_mole: seen.checked,
      entropy: randomHex(),
    }),
  };
}
