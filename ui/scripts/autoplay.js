// At the practice table, frames play by themselves and a clock can press a button.

class Autoplay {
  constructor(player) {
    this.player = player;
  }

  schedule() {
    const { player } = this;
    clearTimeout(this.timer);
    if (player.deck?.pace === undefined) return;
    if (player.atEnd) this.tick(performance.now());
    else if (!player.deck.partial) this.timer = setTimeout(() => player.show(player.step + 1), player.deck.pace);
  }

  tick(last) {
    const { element, deck } = this.player;
    const button = element?.querySelector("[data-clock]");
    if (!button) return;
    if (this.turn !== deck.id + button.dataset.clock) {
      this.turn = deck.id + button.dataset.clock;
      this.left = button.dataset.clock * 1000;
    }
    // The clock stands still behind a locked screen, and over any long gap.
    const now = performance.now();
    if (!document.hidden && now - last < 1000) this.left -= now - last;
    element.querySelector(".status").textContent = `${Math.max(0, Math.ceil(this.left / 1000))} seconds left`;
    if (this.left > 0) this.timer = setTimeout(() => this.tick(now), 200);
    else button.click();
  }
}
