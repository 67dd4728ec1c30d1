"""The power budget. docs/reference/circuit.md gives the source of each figure."""

from collections.abc import Iterator

from hardware.tools.checks import Check

RAIL_VOLTS = 3.3
CLOCK_RATIO = 200 / 48 * 1.15 / 1.1  # the data sheet's core figures are for 48 MHz and 1.1 V

# Typical and greatest mA.
ON_THE_RAIL = {
    "RP2040 core, never sleeping": (9.4 * CLOCK_RATIO, 14.7 * CLOCK_RATIO),
    "RP2040 pins and USB": (1.2 + 1.4, 4.3 + 2.0),
    "Flash and ADC (an allowance)": (2.0, 5.0),
    "Sensor's bias": (RAIL_VOLTS / 440, RAIL_VOLTS / 418),
    "Buzzer (silent, or at its peak)": (0.0, RAIL_VOLTS / 0.95),
}
DISPLAY = (40.0, 60.0)  # straight from VSYS

EFFICIENCY = 0.8  # of the Pico's converter
DIODE_VOLTS = 0.3
CELLS, CELL_VOLTS, FLAT_CELL_VOLTS, CELL_MAH = 3, 1.2, 1.0, 800
USB_VOLTS = 5.0


def drawn(volts: float) -> tuple[float, float]:
    """The typical and the greatest mA from a supply of so many volts."""
    ratio = RAIL_VOLTS / (volts - DIODE_VOLTS) / EFFICIENCY
    typical, most = (sum(load[n] for load in ON_THE_RAIL.values()) * ratio for n in (0, 1))
    return typical + DISPLAY[0], most + DISPLAY[1]


def table() -> list[tuple[str, str, str]]:
    loads = {f"{name}, at 3.3 V": load for name, load in ON_THE_RAIL.items()}
    loads["Display, fully lit"] = DISPLAY
    rows = [(name, f"{a:.2g} mA", f"{b:.2g} mA") for name, (a, b) in loads.items()]
    cells = drawn(CELLS * CELL_VOLTS)
    for name, (a, b) in (("USB", drawn(USB_VOLTS)), ("three half-used AAA cells", cells)):
        rows.append((f"**From {name}**", f"**{a:.0f} mA**", f"**{b:.0f} mA**"))
    life = [f"**{CELL_MAH / load:.0f} hours**" for load in cells]
    return [("Load", "Typical", "Greatest"), *rows, ("**One set of cells**", life[0], life[1])]


def checks() -> Iterator[Check]:
    yield Check("Greatest current from USB", drawn(USB_VOLTS)[1], "mA", most=250)
    flat = CELLS * FLAT_CELL_VOLTS - DIODE_VOLTS
    yield Check("VSYS with flat cells", flat, "V", least=2.6, digits=1)
    hours = CELL_MAH / drawn(CELLS * CELL_VOLTS)[1]
    yield Check("Shortest battery life", hours, "hours", least=4, digits=1)
