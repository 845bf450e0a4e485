// Steps through a game in a folder of static pages. The address ends in the move, as `#move-12`.

(() => {
  const moves = [...document.querySelectorAll(".move-list a")];
  if (moves.length === 0) return;

  function shownMove() {
    const asked = Number(location.hash.replace("#move-", ""));
    return asked >= 1 ? Math.min(asked, moves.length) : moves.length;
  }

  /** @param {Element} link */
  function targetOf(link) {
    if (link.id === "step-first") return 1;
    if (link.id === "step-back") return Math.max(1, shownMove() - 1);
    if (link.id === "step-on") return Math.min(moves.length, shownMove() + 1);
    if (link.id === "step-last") return moves.length;
    return moves.indexOf(link) + 1;
  }

  function draw() {
    const number = shownMove();
    document.getElementById("game")?.classList.toggle("is-stepping", number < moves.length);
    for (const [index, link] of moves.entries()) {
      link.ariaCurrent = index + 1 === number ? "step" : null;
    }
    for (const stone of document.querySelectorAll(".game-board .stones > g")) {
      const own = Number(stone.textContent);
      stone.setAttribute("visibility", own > number ? "hidden" : "visible");
      stone.classList.toggle("latest", own === number && number < moves.length);
    }
  }

  document.addEventListener("click", (event) => {
    const link = event.target instanceof Element ? event.target.closest("a") : null;
    const target = link ? targetOf(link) : 0;
    if (!target) return;
    event.preventDefault();
    location.replace(`#move-${target}`);
  });
  document.addEventListener("keydown", (event) => {
    const link = [...document.querySelectorAll("#stepper a")].find(
      (step) => step.getAttribute("data-key") === event.key,
    );
    if (!(link instanceof HTMLElement) || event.altKey || event.ctrlKey || event.metaKey) return;
    event.preventDefault();
    link.click();
  });
  addEventListener("hashchange", draw);
  draw();
})();
