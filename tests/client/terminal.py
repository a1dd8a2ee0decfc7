"""Drives `mucki play` in a pseudo-terminal. The fixture `play` starts one."""

import re
import signal

import pexpect


class Terminal(pexpect.spawn):
    def __init__(self, *arguments, **options):
        # Tests started as a shell's background job ignore Ctrl-C, and the program would inherit that.
        super().__init__(*arguments, preexec_fn=lambda: signal.signal(signal.SIGINT, signal.SIG_DFL), **options)

    def type(self, line, answer):
        self.expect(r"(move|menu|or code|up code|mail code|or no)> ")
        self.type_while_waiting(line, answer)

    def type_while_waiting(self, line, answer):
        """While another player is on turn, the prompt appears only after the line."""
        self.sendline(line)
        self.expect(answer)

    def finish(self):
        """Gives the exit status."""
        self.expect(pexpect.EOF)
        self.close()
        return self.exitstatus

    @property
    def text(self):
        return re.sub(r"\x1b\[[0-9;?]*[a-zA-Z]", "", self.logfile_read.getvalue())


def signed_in(play, server, caller, *arguments):
    terminal = play("--server", server.url, *arguments)
    terminal.type(caller.post("/v1/me/link-codes")["code"].lower(), f"Hello, {caller.account['name']}")
    return terminal
