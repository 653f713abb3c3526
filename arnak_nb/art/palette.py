"""The one palette of cards, figures and widgets, in a light and a dark theme."""

from dataclasses import asdict, dataclass


@dataclass(frozen=True, slots=True)
class Palette:
    """Colours by their job.

    `paper`, `panel`, `raised` and every `_fill` are grounds. `line` and `sea` only decorate,
    and `edge` outlines controls. All the rest may be text on any ground.
    """

    paper: str
    panel: str
    raised: str
    ink: str
    muted: str
    line: str
    edge: str
    accent: str
    on_accent: str
    focus: str
    lit: str
    lit_fill: str
    good: str
    good_fill: str
    bad: str
    bad_fill: str

    item: str
    item_fill: str
    artifact: str
    artifact_fill: str
    starting: str
    starting_fill: str
    fear: str
    fear_fill: str

    sea: str
    shore_fill: str
    jungle_fill: str
    highland_fill: str

    coin: str
    compass: str
    tablet: str
    arrowhead: str
    jewel: str

    player_0: str
    player_1: str
    player_2: str
    player_3: str
    rival: str

    def colours(self) -> dict[str, str]:
        """Every colour, under the name of its CSS variable less the `--ak-`."""
        return {job.replace("_", "-"): colour for job, colour in asdict(self).items()}

    @property
    def players(self) -> tuple[str, ...]:
        """The colours of the seats."""
        return self.player_0, self.player_1, self.player_2, self.player_3


# No two light colours are the same, so that a figure can be made dark by swapping them.
LIGHT = Palette(
    paper="#faf5e9", panel="#f1e9d6", raised="#fffdf7",
    ink="#2a2118", muted="#5f5342", line="#d6c9ac", edge="#85765c",
    accent="#17614f", on_accent="#fefefe", focus="#1553b8",
    lit="#814d00", lit_fill="#fff1bd",
    good="#1c6330", good_fill="#ddf0da", bad="#a3231b", bad_fill="#fbe2dc",
    item="#7d4716", item_fill="#f9e9cc", artifact="#28509b", artifact_fill="#dfe9fa",
    starting="#455c36", starting_fill="#ebf0dc", fear="#633a78", fear_fill="#eadff0",
    sea="#b5dcdc", shore_fill="#f0e0b4", jungle_fill="#c9e0b0", highland_fill="#c5dac8",
    coin="#755300", compass="#06625f", tablet="#6f5335", arrowhead="#2152a8", jewel="#a51d3a",
    player_0="#005a94", player_1="#8f4300", player_2="#00634a", player_3="#8f3170",
    rival="#52565c",
)  # fmt: skip

DARK = Palette(
    paper="#171c1b", panel="#212826", raised="#2b3331",
    ink="#f3ecdc", muted="#bdb8a6", line="#414b47", edge="#87928a",
    accent="#6fd3b4", on_accent="#10201b", focus="#8fbcff",
    lit="#ffcf5c", lit_fill="#463b1a",
    good="#8fdb9c", good_fill="#1d3824", bad="#ffa197", bad_fill="#48221f",
    item="#eebb80", item_fill="#3d2f1f", artifact="#a3c2ff", artifact_fill="#212f4b",
    starting="#b7d19c", starting_fill="#2b3524", fear="#d5b0ea", fear_fill="#34263e",
    sea="#14303a", shore_fill="#373325", jungle_fill="#203622", highland_fill="#1b2c28",
    coin="#f5c542", compass="#55d0c8", tablet="#dcc39a", arrowhead="#8db9ff", jewel="#ff9aa8",
    player_0="#72bdf5", player_1="#f7aa4a", player_2="#56d3a6", player_3="#f0a0d4",
    rival="#b6bcc4",
)  # fmt: skip

THEMES = {"light": LIGHT, "dark": DARK}
# For each light colour, the dark one that does its job.
DARKENED = dict(zip(LIGHT.colours().values(), DARK.colours().values(), strict=True))

# These three have the same letter widths, which figures rely on to fit their text.
FONT = "Arial, Helvetica, 'Liberation Sans', sans-serif"
