export function enableReplays(root) {
  for (const replay of root.querySelectorAll(".replay")) {
    const slider = replay.querySelector("input");
    const moves = replay.querySelector(".moves");
    const show = (wanted) => {
      slider.value = wanted;
      const ply = slider.valueAsNumber;
      for (const part of replay.querySelectorAll("[data-plies]")) {
        const [first, end] = part.dataset.plies.split(" ").map(Number);
        part.setAttribute("display", first <= ply && ply < end ? "inline" : "none");
      }
      moves.querySelector(".current")?.classList.remove("current");
      const move = moves.children[ply - 1];
      move?.classList.add("current");
      moves.scrollTop = move ? move.offsetTop - moves.clientHeight / 2 : 0;
    };
    const steps = { start: -slider.max, back: -1, forward: 1, end: +slider.max };
    slider.addEventListener("input", () => show(slider.value));
    replay.addEventListener("click", ({ target }) => {
      if (target.dataset.action) show(slider.valueAsNumber + steps[target.dataset.action]);
      if (target.dataset.ply) show(target.dataset.ply);
    });
    replay.addEventListener("keydown", (event) => {
      const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
      if (step && !event.altKey) {
        event.preventDefault();
        show(slider.valueAsNumber + step);
      }
    });
    replay.querySelector(".controls").hidden = false;
  }
}
