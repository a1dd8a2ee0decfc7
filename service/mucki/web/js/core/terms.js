/** The words for the API's values and the page's own choices, by group. */
import { inContext, t } from "./words.js";

/** @typedef {import("./words.js").Facts} Facts */

/** They are functions, because the language may change. @type {Record<string, (facts: Facts) => Record<string, string>>} */
const TERMS = {
  bot: () => ({ easy: t("Easy bot"), normal: t("Normal bot"), hard: t("Hard bot"), master: t("Master bot") }),
  colour: () => ({ red: t("red"), blue: t("blue"), green: t("green"), yellow: t("yellow") }),
  way: () => ({
    bot: t("Play a bot"),
    friend: t("Invite a friend"),
    family: t("Share this device"),
    public: t("Open a table"),
    someone: t("Play someone"),
    classmate: t("Play a classmate"),
  }),
  kind: () => ({ me: t("Someone on this device"), bot: t("A bot"), open: t("Someone elsewhere") }),
  level: () => ({ easy: t("Easy"), normal: t("Normal"), hard: t("Hard"), master: t("Master") }),
  board: () => ({ garden: t("Garden"), crossroads: t("Crossroads"), orchard: t("Orchard") }),
  variant: () => ({
    junior: t("Junior: no danger cards"),
    standard: t("One danger card per player"),
    expert: t("Expert: six danger cards"),
  }),
  finish: () => ({ first: t("with the first mole home"), all: t("when all have a place") }),
  late_danger: () => ({ hold: t("is kept for the next turn"), place_now: t("is placed at once") }),
  on_timeout: () => ({ bot: t("a bot plays that turn"), resign: t("the player loses") }),
  timeout: () => ({
    bot: t("If time runs out, a bot plays that turn"),
    resign: t("If time runs out, you lose the game"),
  }),
  terrain: () => ({ soil: t("soil"), rock: t("rock"), start: t("start"), finish: t("finish") }),
  side: () => ({
    N: inContext("side of a card", "up"),
    E: inContext("side of a card", "right"),
    S: inContext("side of a card", "down"),
    W: inContext("side of a card", "left"),
  }),
  card: () => ({
    straight: t("straight"),
    curve: t("curve"),
    tee: t("tee"),
    cross: t("cross"),
    danger: t("danger card"),
  }),
  mark: () => ({
    start: t("start here"),
    run: t("run here"),
    turn: t("turn this card"),
    lift: t("pick this card up"),
    lay: t("put the card here"),
  }),
  place: () => ({ 1: t("1st place"), 2: t("2nd place"), 3: t("3rd place"), 4: t("4th place") }),
  do: (facts) => ({
    choose_start: t("Pick a molehill to start from."),
    roll: t("Your turn! Roll the die."),
    act: t("Turn or move a card."),
    draw: t("Draw a card to dig a tunnel."),
    run: t("Tap a paw to run."),
    run_or_dig: t("Tap a paw to run, or dig on."),
    turn: t("Tap a card to turn it."),
    lift: t("Tap the card that you want to move."),
    put_down: t("Where should the card go?"),
    place_tunnel: t("Turn your card, then tap where it goes."),
    place_danger: t("A danger card! Tap the cell that it should block."),
    confirm: t("Happy with your move?"),
    take_tool: t("Tap “{tool}”.", facts),
  }),
  tool: () => ({ draw: t("Draw"), run: t("Run"), turn: t("Turn"), lift: t("Move") }),
  reaction: () => ({
    well_dug: t("Well dug!"),
    good_luck: t("Good luck!"),
    good_game: t("Good game!"),
    oops: t("Oops!"),
    wow: t("Wow!"),
    thanks: t("Thanks!"),
  }),
  proposal: () => ({
    take_back: t("Take-back"),
    pause: t("Pause"),
    resume: t("Ending the pause"),
    abort: t("Calling the game off"),
  }),
  asking: (facts) => ({
    take_back: t("{name} asks to take a move back.", facts),
    pause: t("{name} asks for a pause until {time}.", facts),
    resume: t("{name} asks to end the pause.", facts),
    abort: t("{name} asks to call the game off, so that it does not count.", facts),
  }),
  outcome: (facts) => ({
    accepted: t("{proposal}: accepted", facts),
    declined: t("{proposal}: declined", facts),
    withdrawn: t("{proposal}: withdrawn", facts),
    overtaken: t("{proposal}: the game has moved on", facts),
    expired: t("{proposal}: not answered in time", facts),
  }),
  verdict: () => ({
    best: t("Very well played."),
    good: t("A good move."),
    mistake: t("There was a better move."),
    blunder: t("A much better move was hiding here."),
  }),
  better: (facts) => ({
    choose_start: t("Start on {cell}.", facts),
    draw: t("Draw a card."),
    run: t("Run to {cell}.", facts),
    pass_under: t("Slip under to {cell}.", facts),
    rotate: t("Turn {cell}.", facts),
    place_tunnel: t("Lay the card on {cell}.", facts),
    place_danger: t("Block {cell}.", facts),
    move_tunnel: t("Move {from} to {cell}.", facts),
    move_danger: t("Move the danger from {from} to {cell}.", facts),
  }),
  motive: () => ({
    start: t("From there, the way to a finish is short."),
    block: t("That makes the way longer for another mole."),
    danger: t("There, the danger card is not in your way."),
    finish: t("This move takes you to the finish!"),
  }),
  departure: () => ({
    left: t("You have left this table"),
    removed: t("The host has removed you from this table"),
    declined: t("You have said no to this game"),
    uninvited: t("Your seat has gone to a bot"),
    ended: t("This game is over, and is no longer kept"),
  }),
  role: () => ({ leader: t("Leader"), member: t("Member"), pupil: t("Pupil") }),
  shorten: () => ({ initial: t("Shortened: Ada L."), first: t("Left out: Ada"), none: t("In full: Ada Lovelace") }),
  system: () => ({ swiss: t("Swiss"), round_robin: t("Round robin") }),
  system_help: () => ({
    swiss: t("In each round, players with about the same points meet. Nobody is knocked out. For up to 200."),
    round_robin: t("Everybody meets everybody once, so eight players need seven rounds. For up to 20."),
  }),
  advance: () => ({ manual: t("when I say so"), auto: t("by itself") }),
  settlement: () => ({ draw: t("Half a point each"), void: t("No points") }),
  tournament: () => ({ waiting: t("Not started yet"), finished: t("Final standings"), aborted: t("Ended early") }),
  tiebreak: () => ({
    swiss: t(
      "A win or a free round is 1 point. With equal points, whoever’s opponents have more points is ahead (Buchholz).",
    ),
    round_robin: t(
      "A win is 1 point. With equal points, whoever beat the players with more points is ahead (Sonneborn-Berger). If somebody leaves before playing half their games, none of their games count.",
    ),
  }),
  result: () => ({ won: t("won"), lost: t("lost"), undecided: t("undecided") }),
  scope: () => ({ read: t("only look"), play: t("play"), account: t("do everything") }),
  code: () => ({
    insufficient_scope: t("This device may not do that."),
    not_found: t("Nothing here but a rock."),
    stale_version: t("The game has moved on. Have another look."),
    internal_error: t("Something went wrong. Try again."),
    game_not_finished: t("The coach looks only at games that were played to their end."),
    unreachable: t("The server cannot be reached. Try again soon."),
  }),
  notices: () => ({
    off: t("This device can tell you when it is your turn, even with the game closed."),
    on: t("This device tells you of your turn, an invitation, a result, and when time is running out."),
    blocked: t("The browser does not allow notices. You can allow them in its settings for this site."),
    need_https: t("Notices need an address that begins with https, and a window that is not private."),
    need_install: t(
      "This browser has no notices. On an iPhone or iPad, add the game to the Home Screen, and sign in there with a link code.",
    ),
  }),
  consent_from: () => ({
    site: t("This website asks to use your account"),
    loopback: t("A program on this device asks to use your account"),
    app: t("An app on this device asks to use your account"),
  }),
};

/**
 * Gives "" for a value that a later release added.
 * @param {string} group @param {string | null | undefined} value @param {Facts} facts
 */
export const word = (group, value, facts = {}) => TERMS[group](facts)[value ?? ""] ?? "";
