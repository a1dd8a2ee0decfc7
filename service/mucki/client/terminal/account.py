"""The menu's commands about the player's account: rolling automatically, vacations, the e-mail address, signing out."""

from mucki.client import Client
from mucki.client.shapes import Account
from mucki.client.terminal import tokens
from mucki.client.terminal.screen import Quit, Screen
from mucki.client.terminal.times import end_after_days, local_time
from mucki.notation import NotUnderstood, complete, words_of

_LONGEST_VACATION_DAYS = 14


def check_manages_account(me: Account, task: str) -> None:
    """Refuses a command that needs the scope `account`, if the token lacks it. `task` is such as "Lift the block"."""
    if me["scope"] != "account":
        raise NotUnderstood(
            f"This terminal may only play. {task} on the device where you made your account. "
            "Or type signout, and sign in with your recovery code."
        )


def auto_roll(client: Client, screen: Screen, typed: str) -> None:
    me = client.me()
    if wishes := [complete(word, ("on", "off")) for word in words_of(typed) if word != "roll"]:
        check_manages_account(me, "Change autoroll")
        me = client.set_auto_roll(wishes[0] == "on")
    if me["auto_roll"]:
        screen.say(
            "Autoroll is on: from your next turn, the server rolls for you. To roll yourself, type autoroll off."
        )
    else:
        screen.say("Autoroll is off. To have the server roll when your turn begins, type autoroll on.")


def vacation(client: Client, screen: Screen, typed: str) -> None:
    if typed.lower() in ("off", "end", "over", "back"):
        is_away = client.me()["vacation_until"]
        client.end_vacation()
        screen.say("Welcome back! Your clocks run again." if is_away else "You are not on vacation.")
        return
    started = client.start_vacation(end_after_days(typed, "vacation", _LONGEST_VACATION_DAYS))
    tell_of_vacation(screen, started["until"])
    screen.say(f"It stops your clock in games with a day or more per turn. Games stopped now: {len(started['games'])}.")


def tell_of_vacation(screen: Screen, until: str | None) -> None:
    if until:
        screen.say(f"You are on vacation until {local_time(until)}. To come back sooner, type vacation off.", "cyan")


def email(client: Client, screen: Screen, typed: str) -> None:
    me = client.me()
    if not me["email_available"]:
        raise NotUnderstood("This server sends no mail.")
    check_manages_account(me, "Set your e-mail address")
    if typed:
        me = client.set_email(typed)
    if not me["email"]:
        screen.say("To get mail when it is your turn, and to sign in by mail, type email and your address.")
    elif me["email_refused"]:
        screen.complain(f"The last mail to {me['email']} was refused. Check the address, and set it again.")
    elif me["sign_in_email"] and me["email_notices"]:
        screen.say(f"{me['email']} gets mail when it is your turn, and can sign in.")
    elif typed:
        screen.say(f"Open the link in the mail to {me['email']}. Then that address gets notices, and can sign in.")
    else:
        lack = "gets no notices" if me["sign_in_email"] else "cannot sign in yet"
        screen.say(f"{me['email']} {lack}. For a new link that confirms it, type email {me['email']}")


def sign_out(client: Client, screen: Screen) -> None:
    me = client.me()
    ways = ["your card" if me["pupil_of"] else "your recovery code", "a link code from a device that is signed in"]
    if me["sign_in_email"] and me["email_available"]:
        ways.append(f"a mail to {me['sign_in_email']}")
    elif me["email_confirmed"] and me["scope"] != "account":  # Such a token is not told whether the address signs in.
        ways.append("a mail, if your address is confirmed for signing in")
    screen.complain(f"To get back in, you need {', or '.join(ways)}. Otherwise you lose your account and its games.")
    if not screen.agrees("Sign out?"):
        screen.say("You stay signed in.")
        return
    client.sign_out()
    tokens.forget(client.url)
    screen.say("You are signed out.")
    raise Quit
