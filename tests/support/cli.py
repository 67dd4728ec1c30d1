"""Runs the `ocky` command as a user would."""

import json

from click.testing import CliRunner

from ocky.cli import ocky as group

# A script that runs ocky. Its last argument is how many files are put in place before it dies.
KILLED_AT_A_RENAME = """
import os, signal, sys
from ocky.cli import main
from ocky.link import client
client.GREETING_PATIENCE = client.PATIENCE
renames = iter(range(int(sys.argv.pop()), -1, -1))
def watch(event, _):
    if event == "os.rename" and not next(renames):
        os.kill(os.getpid(), signal.SIGKILL)
sys.addaudithook(watch)
main()
"""


def ocky(*args, status=0, stdin=None):
    result = CliRunner().invoke(group, [str(a) for a in args], stdin, catch_exceptions=False)
    assert result.exit_code == status, result.output
    return result


def ocky_json(*args):
    return [json.loads(line) for line in ocky(*args, "--json").stdout.splitlines()]
