"""The parts list: its totals, and whether it buys what the circuit needs."""

import csv
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import zip_longest

from hardware.tools import circuit
from hardware.tools.checks import Check, none_of
from hardware.tools.files import HARDWARE, BuildError
from ocky.textfile import separator_of

SOURCE = HARDWARE / "bom.csv"
GROUPS = {
    "scores": "Scores only, no soldering",
    "knock": "with the knock sensor and buzzer",
    "battery": "and batteries: the full build",
    "case": "and a case that you print",
}
BUDGET = 25


@dataclass(frozen=True)
class Item:
    group: str
    references: list[str]
    quantity: int
    value: str
    dollars: float  # for all of them


def read(text: str) -> list[Item]:
    items = []
    rows = csv.reader(text.splitlines(), delimiter=separator_of(text), skipinitialspace=True)
    header = [name.strip().lower() for name in next(rows, [])]
    for cells in rows:
        row = {name: cell.strip() for name, cell in zip_longest(header, cells, fillvalue="")}
        if not any(row.values()):
            continue
        try:
            if row["build"] not in GROUPS:
                raise ValueError(f"build must be one of {', '.join(GROUPS)}")
            for column in ("part", "maker", "part_number", "alternatives"):
                if not row[column]:
                    raise ValueError(f"{column} is empty")
            count = int(row["quantity"])
            dollars = count * float(row["estimated_usd_each"])
            items.append(
                Item(row["build"], row["references"].split(), count, row["value"], dollars)
            )
        except KeyError as column:
            raise BuildError(f"bom.csv:1: there is no column {column}") from None
        except ValueError as fault:
            raise BuildError(f"bom.csv:{rows.line_num}: {fault}") from None
    return items


def running_totals(items: list[Item]) -> dict[str, float]:
    totals, total = {}, 0.0
    for group in GROUPS:
        total += sum(item.dollars for item in items if item.group == group)
        totals[group] = round(total, 2)
    return totals


def faults(items: list[Item]) -> Iterator[str]:
    listed = {name: item.value for item in items for name in item.references}
    fitted = {"U1": "Pico"} | {part.reference: part.value for part in circuit.PARTS}
    for name in sorted(listed.keys() | fitted.keys()):
        if listed.get(name) != fitted.get(name):
            yield f"{name} is {listed.get(name)} in bom.csv and {fitted.get(name)} in the circuit"
    for item in items:
        if item.references and item.quantity != len(item.references):
            yield f"bom.csv buys {item.quantity} for {' '.join(item.references)}"


def checks(items: list[Item]) -> Iterator[Check]:
    yield none_of("Parts that differ between the list and the circuit", faults(items))
    cost = running_totals(items)["battery"]
    yield Check("Estimated cost of the full build", cost, "USD", most=BUDGET, digits=2)
