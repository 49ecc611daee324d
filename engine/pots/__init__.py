"""Building and paying pots, with or without a hand behind them."""
