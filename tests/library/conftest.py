import pytest

from tests.support.cli import ocky, ocky_json


class LibraryFolder:
    """A library folder to put games in."""

    def __init__(self, root):
        self.root = root
        root.mkdir()

    def __str__(self):
        return str(self.root)

    def put(self, name, text):
        path = self.root / f"{name}.ocky"
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(text.encode())
        return path

    def tally(self, name, scores, *headers, events=("end",)):
        players = [f"player: {player}" for player in scores]
        unscored = None in scores.values()
        played = "" if unscored else "round " + " | ".join(map(str, scores.values()))
        return self.put(name, "\n".join(["game: tally", *players, *headers, played, *events, ""]))

    def games(self):
        return {path.name: path.read_text("utf-8") for path in self.root.glob("*.ocky")}

    def standings(self):
        found = ocky_json("stats", "--library", self)
        return {one["name"]: [one["played"], one["won"]] for one in found}

    def contents(self):
        files = (path for path in self.root.rglob("*") if path.is_file() and path.name != "lock")
        return {path: path.read_bytes() for path in files}


@pytest.fixture(autouse=True)
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("OCKY_CACHE", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def library(tmp_path):
    return LibraryFolder(tmp_path / "library")


@pytest.fixture
def bring(library, tmp_path):
    """Saves rows that are written with " / " between them, and imports the file."""

    def run(text, *flags, name="log.csv", status=0):
        if text is not None:
            (tmp_path / name).write_text(text.replace(" / ", "\n") + "\n", "utf-8")
        return ocky("import", tmp_path / name, "--library", library, *flags, status=status).output

    return run
