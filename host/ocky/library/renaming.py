"""Giving players another name in every game."""

from ocky.errors import Problem, refusals_in
from ocky.library.edits import Draft, KeptDraft
from ocky.library.filters import require_player, with_player
from ocky.library.folder import Library
from ocky.library.locking import OWN_FOLDER, contents
from ocky.textfile import write_atomically
from ocky_core.setup import Setup
from ocky_core.text import quoted
from ocky_stats.spelling import player_key

UNFINISHED = f"{OWN_FOLDER}/renaming"


def _note(old_names: list[str], new: str) -> bytes:
    return "\n".join(map(player_key, [*old_names, new])).encode()


def save(library: Library, drafts: list[Draft], old_names: list[str], new: str) -> None:
    """If it is stopped, both names are in use, and the note tells `plan` that they are one."""
    write_atomically(library.root / UNFINISHED, _note(old_names, new))
    for draft in drafts:
        draft.save()
    (library.root / UNFINISHED).unlink()


def plan(library: Library, old_names: list[str], new: str, merging: bool) -> list[Draft]:
    """Every edit, checked. Nothing is saved here, so one refusal leaves all games as they were."""
    with refusals_in(f"{quoted(new)} cannot be a name"):
        Setup("tally").set("player", new)
    was_begun = contents(library.root / UNFINISHED) == _note(old_names, new)
    for name in old_names if not was_begun else ():
        require_player(name, library.files)
    only_respelt = player_key(new) in map(player_key, old_names)
    if not (merging or only_respelt or was_begun) and with_player(new, library.files):
        raise Problem(f"{new} is already a player; if they are one person, use ocky players merge")
    files = {entry.file for name in old_names for entry in with_player(name, library.files)}
    drafts = []
    for file in sorted(files):
        draft = KeptDraft.open(library.root / file)
        before = draft.text
        draft.rename(old_names, new)
        if draft.text != before:
            drafts.append(draft)
    return drafts
