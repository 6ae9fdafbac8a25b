"""The flat colours of the art. The palette holds these and no others."""

INK = "#21160f"
WHITE = "#ffffff"
PAPER = "#fbf0d4"
SAND = "#e6c88f"
DUNE = "#c9a267"
CLAY = "#a97a48"
WOOD = "#7d4e2a"
TEAK = "#57351f"
TABLE = "#38241a"
GOLD = "#ffcf40"
FLAME = "#f58a2e"
FLOOR = "#171a28"
SLATE = "#2e3449"
STONE = "#6b7185"
DIM = "#a9a7b0"
ASH = "#a9b2b5"
NIGHT = "#1c2c54"
DAWN = "#ffb35c"
DEEP = "#14587a"
SEA = "#1b6f92"
LAGOON = "#2f97ad"
SHALLOWS = "#6cc6c8"
LEAF = "#2f7d44"
SKIN = "#ffd9ae"

# Seats keep clear of the goods' four colours, and each is dark enough for a white letter.
SEAT_COLOURS = ("#e2560b", "#6a3bdc", "#08897c", "#c2186b", "#333a48")
SYMBOL_COLOURS = ("#f7f4ec", "#97d68a", "#ffd95c", "#9bd3f5", "#f7a08f", "#cdb4f0")
# Goods are far apart in lightness, so that they differ in grey too.
GOODS_COLOURS = ("#bd0f1a", "#ffe347", "#2a9d3f", "#62b9ff")
