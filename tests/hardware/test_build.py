"""The parts list, the guide, and how the build reports."""

import csv
import re

import pytest

from hardware.tools import bom, build, circuit
from hardware.tools.checks import Check
from hardware.tools.files import HARDWARE, BuildError, run

PARTS_LIST = bom.SOURCE.read_text("utf-8")


def test_the_list_buys_what_the_circuit_needs_within_the_budget():
    assert [check for check in bom.checks(bom.read(PARTS_LIST)) if not check.passed] == []


def test_a_listed_value_that_differs_from_the_circuits_is_caught():
    items = bom.read(PARTS_LIST.replace(",47k,", ",4k7,"))
    assert list(bom.faults(items)) == ["R1 is 4k7 in bom.csv and 47k in the circuit"]


def test_the_list_reads_the_same_as_a_spreadsheet_may_save_it():
    rows = list(csv.reader(PARTS_LIST.splitlines()))
    rows[0] = [name.title() for name in rows[0]]
    saved = "\r\n;;\r\n".join("; ".join(row) for row in rows)
    assert bom.read(saved) == bom.read(PARTS_LIST)


def test_a_price_that_is_no_number_is_reported_with_its_line():
    with pytest.raises(BuildError, match=r"bom\.csv:2: .*'five'"):
        bom.read(PARTS_LIST.replace("5.00", "five"))


@pytest.mark.parametrize(
    "page", [build.GUIDE, build.DESIGN, HARDWARE / "README.md"], ids=lambda p: p.name
)
def test_a_page_says_that_nothing_was_built_and_its_links_work(page):
    text = page.read_text("utf-8")
    assert "checked by simulation and has not been built" in text
    links = re.findall(r"\]\(([^)#]+)[^)]*\)", text)
    assert links
    assert [link for link in links if not (page.parent / link).exists()] == []


def test_the_guide_names_only_holes_that_hold_a_leg():
    holes = [hole for part in circuit.PARTS for hole in part.holes]
    holes += map(circuit.pico_hole, circuit.PICO_NETS)
    named = set(re.findall(r"\b\d\d?[a-h]\b", build.GUIDE.read_text("utf-8")))
    assert len(named) > 8
    assert named <= set(map(circuit.hole_name, holes))


@pytest.mark.parametrize(("value", "status"), [(1, 0), (3, 1), (float("nan"), 1)])
def test_the_build_fails_unless_every_figure_is_within_its_limit(monkeypatch, value, status):
    monkeypatch.setattr(build, "STEPS", {"only": lambda: iter([Check("It", value, most=2)])})
    assert build.main([]) == status


@pytest.mark.parametrize(
    ("ci", "samples", "status", "words"),
    [("", "absent", 0, "skipped"), ("1", "absent", 1, "no skips"), ("1", "none", 0, "skipped")],
)
def test_absent_recordings_are_skipped_in_ci_only_if_it_says_that_it_has_none(
    ci, samples, status, words, monkeypatch, capsys
):
    monkeypatch.setenv("OCKY_SAMPLES", samples)
    monkeypatch.setenv("CI", ci)
    assert build.main(["recordings"]) == status
    printed = "".join(capsys.readouterr())
    assert words in printed
    assert "set OCKY_SAMPLES" in printed


def test_a_missing_tool_is_named():
    with pytest.raises(BuildError, match="no-such-tool is not installed"):
        run(["no-such-tool"])
