/** The sheet of cards to print. No card is on the page until it is known to have an address that tablets can use. */
import { icon } from "../board/art.js";
import { forgetCodes, loadCards, pupilCard, unprintedCodes } from "../clubs/cards.js";
import { fill, h, moveOn } from "../core/dom.js";
import { t } from "../core/i18n.js";
import { keptField } from "../core/kept.js";
import { button, field, form, riskyButton, row } from "../core/ui.js";
import { deadEnd } from "./signin.js";

const START_FOR_TABLETS = "mucki serve --host 0.0.0.0";

/** @param {string} club */
const toClub = (club) => h("a", { class: "button", href: `#/clubs/${club}` }, t("To the club"));

/** @type {Page} */
export async function cardsScreen(root, club, signal) {
  const codes = unprintedCodes(club);
  // Another tab may add cards meanwhile, and those are not on this sheet.
  const forgetThese = () => forgetCodes(club, (_, code) => codes.includes(code));
  const { items: cards, network_addresses: suggestions } = await loadCards(club, codes, undefined, signal);
  if (!cards.length) {
    forgetThese();
    const why = t("A code is shown only once. On the club’s page you can make new cards.");
    return fill(root, deadEnd(t("No cards to print"), why, toClub(club)));
  }
  if (cards[0].url) return fill(root, sheet(club, cards, forgetThese));

  /** @param {Schemas["PupilCard"][]} chosen */
  const showSheet = (chosen) =>
    fill(root, sheet(club, chosen, forgetThese, addressNote(chosen[0]?.url, askForAddress)));
  /** @param {string} address */
  const useAddress = async (address) => showSheet((await loadCards(club, codes, address, signal)).items);
  // The answer is not stored, because a computer's address may change from one lesson to the next.
  const askForAddress = () =>
    fill(
      root,
      addressQuestion(club, suggestions, useAddress, () => showSheet(cards)),
    );
  askForAddress();
}

/**
 * For a server that the leader reaches at a loopback address, such as 127.0.0.1.
 * @param {string} club @param {string[]} suggestions Empty if the server listens only on its own computer.
 * @param {(address: string) => Promise<void>} useAddress @param {() => void} useCodesOnly
 */
function addressQuestion(club, suggestions, useAddress, useCodesOnly) {
  const attributes = { required: true, inputmode: "url", autocapitalize: "off", spellcheck: "false" };
  const address = keptField("address", h("input", attributes));
  const addressForm = form(
    () => useAddress(address.value.trim()),
    row(field(t("Address for the tablets"), address), h("button", {}, t("Use this address"))),
  );
  return h(
    "div",
    { class: "card setup" },
    h("h1", {}, icon("letter"), t("Which address do the tablets use?")),
    h(
      "p",
      {},
      t("{address} works only on this computer, so a tablet could not use a card with it.", { address: location.host }),
    ),
    suggestions.length > 0
      ? [
          h("p", {}, t("Choose this computer’s address in the tablets’ network, or type another.")),
          row(suggestions.map((each) => button(each, () => useAddress(each), { class: "primary" }))),
          addressForm,
        ]
      : [
          h(
            "p",
            {},
            t(
              "No tablet can reach this server yet. Connect this computer to the tablets’ network, start the server again with the option shown here, and reload this page. Your cards are kept.",
            ),
          ),
          h("p", { class: "secret" }, START_FOR_TABLETS),
          h("details", {}, h("summary", {}, t("The tablets already reach it, such as through a proxy")), addressForm),
        ],
    row(toClub(club), button(t("Make cards for this computer only"), useCodesOnly, { class: "quiet" })),
  );
}

/** @param {string | null} url A card's. @param {() => void} change */
const addressNote = (url, change) =>
  h(
    "p",
    {},
    url
      ? t("These cards lead to {address}. Open that address on a tablet before you print.", {
          address: new URL(url).origin,
        })
      : t("These cards have no QR code, and work only on this computer."),
    " ",
    button(t("Change the address"), change, { class: "quiet" }),
  );

/** @param {string} club @param {Schemas["PupilCard"][]} cards @param {() => void} forget @param {Child} [note] */
function sheet(club, cards, forget, note) {
  const done = () => {
    forget();
    moveOn(`#/clubs/${club}`);
  };
  const instructions = h(
    "div",
    { class: "card unprinted" },
    h("h1", {}, icon("letter"), t("Cards to print")),
    h(
      "p",
      {},
      t(
        "Print them, cut them out, and give each child theirs. A card signs its child in, so treat it like a key. Only this device has these codes.",
      ),
    ),
    note,
    row(
      button(t("Print"), () => print(), { class: "primary big" }),
      riskyButton(
        t("They are printed"),
        t("This device then forgets the codes. If a card gets lost, you can make a new one."),
        done,
        { class: "" },
      ),
      toClub(club),
    ),
  );
  return h("div", { class: "stack sheet" }, instructions, h("ul", { class: "pupil-cards" }, cards.map(pupilCard)));
}
