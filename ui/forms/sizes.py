"""The quick sizes of a bet or raise, as their buttons name them."""

from engine.play.sizing import Size

SIZE_LABELS = {Size.MIN: "Min", Size.HALF_POT: "½ Pot", Size.POT: "Pot", Size.ALL_IN: "All in"}
