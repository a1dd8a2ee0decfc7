import { appCard, linkCard, tokenCard } from "../account/devices.js";
import { emailCard } from "../account/email.js";
import { noticeCard } from "../account/notices.js";
import { recoveryCard, signInAddressNote } from "../account/recovery.js";
import { deleteAccount, signInLink, signOutButton } from "../account/signing.js";
import { icon } from "../board/art.js";
import { unprintedCardsWarning } from "../clubs/cards.js";
import { call } from "../core/api.js";
import { fill, h } from "../core/dom.js";
import { nameAmong, t, word } from "../core/i18n.js";
import { forgetKept, keptField } from "../core/kept.js";
import { live } from "../core/live.js";
import { myGames, onMyGames } from "../core/my-games.js";
import { render } from "../core/render.js";
import { mayPlay, session, updateSession } from "../core/session.js";
import { onStored } from "../core/storage.js";
import { DAY, dateOf, duration, lengthSelect, secondsUntil, timeIn, wholeDays } from "../core/time.js";
import {
  ask,
  button,
  card,
  check,
  complain,
  download,
  field,
  form,
  nameInput,
  riskyButton,
  row,
  stack,
  toast,
} from "../core/ui.js";
import { ratingText } from "../people/list.js";
import { resultsCard } from "../people/results.js";
import { signInCard } from "./signin.js";

/** @typedef {Schemas["Account"]} Account */

const VACATION_DAYS = 14;

/** @type {Page} */
export async function settingsScreen(root, _, signal) {
  if (!session()) return fill(root, signInCard("#/settings"));
  const source = await live(signal, async ({ get, getList, reload, redraw }) => {
    // A pupil's leader looks after the account.
    const owner = session()?.scope === "account" && !session()?.pupil_of;
    /** @type {[Account, Schemas["Results"], {items: Schemas["Token"][]}]} */
    const [me, results, { items: tokens }] = await Promise.all([
      get("/me"),
      get("/me/results"),
      owner ? getList("/me/tokens") : { items: [] },
    ]);
    const cards = () => [
      resultsCard(results),
      owner && nameCard(me.name, reload),
      me.pupil_of ? pupilCard(me) : listingCard(me, owner, reload),
      !owner && !me.pupil_of && limitedCard(me.scope),
      owner && linkCard(tokens, redraw),
      owner && recoveryCard(reload),
      mayPlay() && !me.pupil_of && noticeCard(),
      owner && me.email_available && emailCard(me, reload),
      session()?.scope === "account" && rollingCard(me.auto_roll, reload),
      vacationCard(me.vacation_until, vacationsIn(myGames().filter(({ status }) => status === "active")), reload),
      owner && tokenCard(tokens, reload),
      appCard(tokens, reload),
      leavingCard(owner),
    ];
    render(root, () =>
      stack([
        signInAddressNote(me),
        h("div", { class: "heading" }, h("h1", {}, icon("mole-yellow"), t("My burrow"))),
        h(
          "div",
          { class: "settings" },
          cards().map((each) => h("div", {}, each)),
        ),
      ]),
    );
  });
  onMyGames(source.redraw, signal);
  onStored("notices", source.redraw, signal);
}

/** @param {Account} me @param {boolean} owner @param {() => unknown} reload */
function listingCard({ id, listed, rating }, owner, reload) {
  /** @param {boolean} wanted */
  const list = (wanted) => call("PATCH", "/me", { listed: wanted }).then(reload);
  const change = listed
    ? button(t("Hide me again"), () => list(false))
    : button(
        t("List me"),
        async () =>
          (await ask(
            t(
              "Strangers will see your name and rating, and can challenge you. If you are a child, ask a grown-up first.",
            ),
            t("List me"),
          )) && list(true),
      );
  return card(
    t("Who can find me?"),
    h("p", {}, h("a", { href: `#/players/${id}` }, t("My profile")), ` · ${ratingText(rating)}`),
    h(
      "p",
      {},
      listed
        ? t("You are listed: anybody can see your name and rating, and challenge you.")
        : t("Only those who have played you, and the members of your clubs, can see your profile and challenge you."),
    ),
    owner && change,
  );
}

/** @param {string} scope */
const limitedCard = (scope) =>
  card(
    t("This device"),
    h("p", {}, t("This device may {scope}. To change your account here, sign in.", { scope: word("scope", scope) })),
    signInLink(),
  );

/** @param {Account} me */
const pupilCard = ({ pupil_of: club }) =>
  card(
    t("Who can find me?"),
    h("p", {}, t("Only your club sees your name. Its leader looks after your account, and can give you a new card.")),
    h("p", {}, h("a", { href: `#/clubs/${club}` }, t("To the club"))),
  );

/** @param {string} current @param {() => unknown} reload */
function nameCard(current, reload) {
  const name = keptField("name", nameInput(current));
  const save = async () => {
    const sent = name.value;
    updateSession({ name: (await call("PATCH", "/me", { name: sent })).name });
    await reload();
    if (name.value === sent) forgetKept("name");
    toast(t("Saved!"));
  };
  return card(t("Name"), form(save, row(field(t("What is your name?"), name), h("button", {}, t("Save")))));
}

/** @param {boolean} isOn @param {() => Promise<void>} reload */
function rollingCard(isOn, reload) {
  const save = async (/** @type {{target: HTMLInputElement}} */ { target }) => {
    const wanted = target.checked;
    await call("PATCH", "/me", { auto_roll: wanted }).then(() => toast(t("Saved!")), complain);
    // The box then shows what the server has, unless it has been tapped again.
    if (target.checked === wanted) forgetKept("auto-roll");
    await reload().catch(complain);
  };
  const box = keptField("auto-roll", h("input", { type: "checkbox", role: "switch", checked: isOn, onchange: save }));
  return card(
    t("Rolling"),
    check(t("Roll for me"), box),
    h("p", {}, t("The die is rolled as soon as your turn begins, and the notice of your turn says what you rolled.")),
  );
}

/** For each game with vacations in which the account races, what it has left there. @param {Game[]} games */
const vacationsIn = (games) =>
  games.flatMap(({ id, players, my_seats: seats }) => {
    const vacation = seats.map((seat) => players[seat]).find(({ rank }) => rank === null)?.vacation;
    if (!vacation) return [];
    const { until, seconds_left: seconds } = vacation;
    const names = players.map(({ seat }) => nameAmong(players, seat)).join(" · ");
    return [{ id, names, seconds, until: until && secondsUntil(until) > 0 ? until : null }];
  });

/** @param {string | null} away @param {ReturnType<typeof vacationsIn>} allowances @param {() => unknown} reload */
function vacationCard(away, allowances, reload) {
  // No more days are offered than some game has left.
  const daysLeft = allowances.map(({ seconds }) => Math.ceil((seconds - 60) / DAY));
  const most = allowances.length ? Math.max(1, ...daysLeft) : VACATION_DAYS;
  const length = keptField(`vacation-of-${most}`, lengthSelect(wholeDays(most), most * DAY));
  const toggle = () =>
    (away ? call("DELETE", "/me/vacation") : call("PUT", "/me/vacation", { until: timeIn(Number(length.value)) })).then(
      reload,
    );
  /** @param {(typeof allowances)[number]} allowance */
  const state = ({ until, seconds }) => {
    if (until) return t("The clock is stopped until {date} at the latest", { date: dateOf(until) });
    return seconds < 60
      ? t("No vacation left: the clock runs")
      : t("Vacation left: {time}", { time: duration(seconds) });
  };
  const isUsedUp = !away && allowances.length > 0 && allowances.every(({ seconds }) => seconds < 60);
  return card(
    t("Vacation"),
    h(
      "p",
      {},
      away
        ? t("You are on vacation until {date}.", { date: dateOf(away) })
        : allowances.length
          ? t("Stops your clock in these games, for as long as each has vacation left.")
          : t("Stops your clock in games with a day or more per turn. You have no such game just now."),
    ),
    allowances.length > 0 &&
      h(
        "ul",
        { class: "tokens" },
        allowances.map((each) =>
          h(
            "li",
            {},
            h("span", { class: "who" }, h("a", { href: `#/games/${each.id}` }, each.names), h("span", {}, state(each))),
          ),
        ),
      ),
    !isUsedUp && !away && mayPlay() && field(t("For how long?"), length),
    !isUsedUp && button(away ? t("I am back") : t("Go on vacation"), toggle, { class: "plays", "data-do": "vacation" }),
  );
}

/** @param {boolean} owner */
function leavingCard(owner) {
  return card(
    t("Account"),
    row(
      owner &&
        button(t("Download my data"), async () => download("mucki-export.json", await call("GET", "/me/export"))),
      signOutButton(),
      owner &&
        riskyButton(
          t("Delete my account"),
          t("This gives up your running games and cannot be undone."),
          deleteAccount,
          { class: "risky", more: unprintedCardsWarning },
        ),
    ),
  );
}
